//! What `marks` says, beside what it shares with the tape.

phrases! { "marks":
    MARKS_NOTE, GAPS_NOTE, ANOTHER_SPEED(speed, name), LEFT_OUT(mark, distance),
    LIKELIEST(mark, distance), SCATTERED, LEVEL, UPHILL(angle), DOWNHILL(angle),
    TURNS_BACK(distance), POINT_ON(distance), NO_POINT_ON, DISTANCE, MARK, PIN_GAP, GAP, CUT,
    ITS_MARK, MARKS_TITLE(name), GAPS_TITLE(name), ON_A_SLOPE(title, slope), AXIS(name, unit), BAND,
    SHOT_IN, DISAGREES,
}
