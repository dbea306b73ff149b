//! What `card` says.

phrases! { "card":
    TITLE, ABOUT(name, mass, speed, density), ONE_OF_TWO(letter, about),
    WITH_A_FACE(about, face, width), UPHILL(angle), DOWNHILL(angle), DISTANCE, WIND, ELEVATION,
    FLIGHT_TIME, HOLD_LEFT, HOLD_LEFT_RINGS, WINDS_NOTE, PATH, TOP, MISJUDGED, FLIGHT, SPEED,
    ENERGY, MOMENTUM, A_WIND(speed, from), AHEAD, THE_RIGHT, BEHIND, THE_LEFT,
    PATH_NOTE(zero, error, wind),
}
