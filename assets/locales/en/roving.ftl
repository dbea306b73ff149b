### The roving: its rules, its choices, how a run stands, and how it ended.

roving-is = Ten arrows. How far can you get?
roving-goes-on = At mark { $mark }, with { $arrows }
roving-record = Your record: { $flag }
roving-rules = Walk from mark to mark, with ten arrows. The centre gives your arrow back, and raises your multiplier. Any other hit spends the arrow. A miss spends it, ends the multiplier, and you shoot again.
roving-go-on = Go on
roving-todays = Today's walk
roving-todays-is = The same marks for everyone today
roving-todays-best = Today's best: { $flag }
roving-new = A new walk
roving-new-is = Marks that nobody has seen
roving-same-again = This walk again
roving-plant-your-flag = Send your flag to a friend
roving-route = Walk { $seed }
roving-marks = { $count ->
        [one] 1 mark
       *[other] { $count } marks
    }
roving-arrows = { $count ->
        [one] 1 arrow
       *[other] { $count } arrows
    }
roving-flag = { $marks } · { $total } points
roving-mark = Mark { $number }
roving-multiplier = MULTIPLIER
roving-choose-a-mark = Mark { $number } · { $place }
roving-choose-a-trick = Mark { $number } · A trick shot
roving-choose-a-gift = Take one for the road
roving-the-storm = The storm
roving-safer = Safer
roving-richer = Richer
roving-wind = wind { $speed } m/s
roving-wide = { $width } wide
roving-gusty = gusty
roving-moving = moving
roving-centred = Centre! You keep the arrow
roving-pulled-off = First time! You keep the arrow
roving-spent = A hit, and one arrow spent
roving-lost = One arrow lost. Shoot again
roving-fetched = The dog brings it back. Shoot again
roving-empty = That was your last arrow
roving-last-arrow = Your last arrow. Only the centre gives it back
roving-last-arrow-at-a-trick = Your last arrow
roving-at-your-flag = Your furthest flag stands here
roving-at-their-flag = Your friend's flag stands here
roving-past-your-flag = Further than ever!
roving-past-their-flag = Past your friend's flag!
roving-their-flag = Your friend's flag: { $flag }
roving-new-record = A new record!
roving-best-shot = Best shot: { $card }, for { $points } points
roving-scale-in-ticks = Here a crosswind of { $speed } m/s carries the arrow { $ticks } ticks of your sight.
roving-scale = Here a crosswind of { $speed } m/s carries the arrow { $drift }.
roving-down-the-lane = Lane { $speed }
roving-i-walked = Windage · { $route } · { $flag } { $trail } Come and pass my flag.
roving-walk-with-me = Come roving in Windage, on the same walk.
roving-detour = Detour (1 arrow)
roving-detour-is = Stuck? A detour costs one arrow, and leads to an easy mark.
roving-stake = stake
roving-stake-of = stake ×{ $stake }
roving-sum = { $points } × stake { $stake } × multiplier { $multiplier }
roving-done-late = Done. Only a first try scores in full, and keeps its arrow
roving-your-flag = Your record
roving-friends-flag = Your friend
roving-lies-ahead = { $place } was { $marks } further on.
roving-won = You keep the arrow, and win another!
roving-prize = At ×5, each centre wins you an arrow.
