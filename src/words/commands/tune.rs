//! What `tune` says.

phrases! { "tune":
    TITLE(name, spine), CAUTION, FINGERS, AID, SHELF, SPRUNG_REST, BUTTON, LOOSED_WITH(kind, rest),
    LOOSED_AS_USUAL(kind, rest), SPINE_IN_POUNDS(spine, pounds), MATCHED(spine), NOT_TUNED(spine),
    STIFF(spine), WEAK(spine), ACTS_STIFF(spine), ACTS_WEAK(spine), BETTER_STILL(change),
    TO_CLEAR(changes), TO_MATCH(changes), EITHER(first, second), NO_REMEDY, A_SPINE(spine),
    A_POINT(grains), A_LENGTH(inches), A_PULL(pounds), A_BUTTON(spring), RESET_SHELF(spine, offset),
    RESET_BUTTON(spine, offset, spring, preload), LEFT, RIGHT, BARE_SHAFT(length, side, distance),
    BARE_SHAFT_SHORT, REVERSED(side), TURNING(rate, side), NOCK_SWING(swing), ON_THE_STRING(time),
    STRIKES, BRUSHES, CLEARS(gap), KEY_WITH_A_SHELF(stretch), KEY_WITH_A_BUTTON(stretch),
}
