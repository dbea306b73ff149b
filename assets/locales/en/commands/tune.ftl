### What `tune` says.

tune-title = { $name }, spine { $spine }: the loose from above
tune-caution = This is a model, and knows nothing of a shaft's strength. Keep to its maker's chart for what is safe.
tune-fingers = fingers
tune-aid = a release aid
tune-shelf = off a shelf
tune-sprung-rest = past a sprung rest
tune-button = past a button
tune-loosed-with = { $kind }, { $rest }
    .label = loosed with
tune-loosed-as-usual = { $kind }, { $rest }, as is usual for this bow
    .label = loosed with
tune-spine-in-pounds = { $spine } ({ $pounds } lb)
tune-matched = matched: a spine of { $spine } suits this bow
    .label = verdict
tune-not-tuned = not tuned: a spine of { $spine } leaves straight, but strikes the riser
    .label = verdict
tune-stiff = stiff: a spine of { $spine } bends too little for this bow
    .label = verdict
tune-weak = weak: a spine of { $spine } bends too much for this bow
    .label = verdict
tune-acts-stiff = stiff: a spine of { $spine } acts stiff in this bow as it is set up
    .label = verdict
tune-acts-weak = weak: a spine of { $spine } acts weak in this bow as it is set up
    .label = verdict

## Advice

tune-better-still = { $change }
    .label = better still
tune-to-clear = { $changes }
    .label = to clear the riser
tune-to-match = { $changes }
    .label = to match it
tune-either = { $first }, or { $second }
tune-no-remedy = no safe spine was found that does, nor a small change to any one part
tune-a-spine = a spine near { $spine }
tune-a-point = a point of { $grains } gr
tune-a-length = a length of { $inches } in
tune-a-pull = { $pounds } lb of pull
tune-a-button = a button of { $spring } N/m
tune-reset-shelf = { $spine } with a centre shot of { $offset } mm
tune-reset-button = { $spine } with a centre shot of { $offset } mm, a button of { $spring } N/m and a preload of { $preload } N

## Figures

tune-left = left
tune-right = right
tune-bare-shaft = { $length } cm { $side } of the fletched one at { $distance } m
    .label = bare shaft
tune-bare-shaft-short = does not get there
    .label = bare shaft
tune-reversed = has reversed: such a shaft usually lands { $side }, so do not tune by where this one lands
    .label = its reading
tune-turning = { $rate } rad/s to the { $side }
    .label = leaves turning
tune-nock-swing = { $swing } mm
    .label = nock swings
tune-on-the-string = { $time } ms
    .label = on the string
tune-strikes = the tail STRIKES it
    .label = riser
tune-brushes = the tail does no more than brush the shelf's strike plate
    .label = riser
tune-clears = the tail clears it by { $gap } mm
    .label = riser
tune-key-with-a-shelf = Sideways motion is ×{ $stretch }. Grey is the riser, brown the shelf's plate, green the nock, and the thin line the string's path.
tune-key-with-a-button = Sideways motion is ×{ $stretch }. Grey is the riser, orange the button, green the nock, and the thin line the string's path.
