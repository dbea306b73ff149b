//! What `games` and `replay` say.

phrases! { "saves":
    FILE, MODE, RULES, RESULT, ARROWS, TOTAL, GOES_ON, NO_GAMES(folder), MATCHES, DIFFERS,
    SAME_PHYSICS(revision), OTHER_PHYSICS(theirs, ours),
}
