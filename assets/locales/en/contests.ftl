### How a contest stands, and how it ended.

contests-to-win-match = { $score } to win
contests-points-to-win = { $score } to win
contests-to-win-set = { $score } to win the set
contests-to-tie = { $score } to tie the set
contests-to-survive = { $score } to stay in the match
contests-to-be-nearer = { $score } and nearer the centre to win
contests-set-won = Your set, { $ours }–{ $theirs }
contests-set-lost = { $name } takes the set, { $theirs }–{ $ours }
contests-set-tied = The set is tied, { $ours }–{ $theirs }
contests-shoot-again = Too close to call: one more arrow each
contests-you-win = You win, { $ours }–{ $theirs }
contests-they-win = { $name } wins, { $theirs }–{ $ours }
contests-a-tie = A tie, { $ours }–{ $theirs }
contests-out-of = { $total } out of { $most }
contests-bronze = bronze
contests-silver = silver
contests-gold = gold
contests-medal-won = A { $medal } medal
contests-medal-next = It takes { $total } for { $medal }
contests-nothing-lost = You did not drop a point.
contests-wind-cost = Wind cost you most, { $cost } of the { $dropped } points you dropped. Aim further into it when the ribbons lift.
contests-sway-cost = Sway cost you most, { $cost } of the { $dropped } points you dropped. Let the pin settle, and shoot as it floats in.
contests-hold-cost = Your aim cost you most, { $cost } of the { $dropped } points you dropped. You allowed for more wind than there was.
contests-draw-cost = Short draws cost you most, { $cost } of the { $dropped } points you dropped. Wait for the ring to close.
contests-clock-cost = The clock cost you most, { $cost } of the { $dropped } points you dropped.
contests-novice-habit = Never allows for enough wind
contests-club-habit = Chases the last arrow
contests-county-habit = Trusts the dial
contests-national-habit = Waits for a lull
contests-champion-habit = Reads the ribbons
contests-in-a-row = { $golds } golds in a row!
contests-golds = { $golds ->
    [one] An arrow in the gold
   *[other] { $golds } arrows in the gold
}
contests-perfect = { $count ->
    [one] A perfect arrow
   *[other] { $count } perfect arrows
}
contests-improved = You finished stronger
contests-all-scored = Every arrow scored
contests-best-arrow = Your best arrow scored { $score }
contests-learnt = Every miss is a clue
contests-split-one = You split an arrow
contests-found-the-secret = You found the secret
contests-pulled-it-off = You pulled it off
contests-in-par = The crowd goes wild
