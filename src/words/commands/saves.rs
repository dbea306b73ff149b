//! What `games`, `replay` and `backup` say.

phrases! { "saves":
    FILE, MODE, RULES, RESULT, ARROWS, TOTAL, GOES_ON, NO_GAMES(folder), MATCHES, DIFFERS,
    SAME_PHYSICS(revision), OTHER_PHYSICS(theirs, ours), BACKED_UP(file),
}
