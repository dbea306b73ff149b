//! What `arrow`, `setup` and `fly` say.

phrases! { "arrow":
    SETUP(name), MASS(grams, grains), BALANCE(length, share), DRAG_GIVEN(drag),
    DRAG_ESTIMATED(drag), LAUNCH_SPEED(speed, fps), FLEXES(first, second),
    QUIVERS(first, second, buried), PRESET_FILE(name), PRESET, DRAW, ARROW, SPEED, HOW_TO_START,
    FLY_TITLE(name, angle), FLY_SETUP(name), DOWNRANGE, UP, RIGHT, TIME, ATTACK,
    DOWNRANGE_AXIS(unit), UP_AXIS(unit), RIGHT_AXIS(unit), ATTACK_AXIS,
}
