//! What `shoot` and `volley` say.

phrases! { "shoot":
    UNSTABLE, TITLE(name, distance, score, place), SPOT(across, up), LEFT(length), RIGHT(length),
    LOW(length), HIGH(length), SHORT, NONE, FACE, BOSS, STAND, GROUND, ELEVATION(angle),
    AZIMUTH(angle), BOW_TURN(angle), STUCK(thing, depth), BOUNCED(thing), SCORE(score),
    PLACE(place), FLIGHT(time, speed), NO_QUIVER, QUIVER(hz, swing),
    SLANTED_QUIVER(hz, swing, slant), RIGHT_AXIS, UP_AXIS, SHOOTING, VOLLEY_TITLE(shots, score),
    SHOTS(shots, crossed), MIDDLE(place), DEVIATION(spread), SPREAD(across, up),
    MEAN_SCORE(score, most), ELAPSED(time),
}
