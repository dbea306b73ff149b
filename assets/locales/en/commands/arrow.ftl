### What `arrow`, `setup` and `fly` say.

arrow-setup = { $name }
    .label = setup
arrow-mass = { $grams } g ({ $grains } gr)
    .label = mass
arrow-balance = { $length } cm from the nock; { $share } % front of centre
    .label = balance
arrow-drag-given = { $drag }, as given
    .label = drag coefficient
arrow-drag-estimated = { $drag }, estimated from the parts
    .label = drag coefficient
arrow-launch-speed = { $speed } m/s ({ $fps } fps)
    .label = launch speed
arrow-flexes = { $first } and { $second } Hz
    .label = flexes at
arrow-quivers = { $first } and { $second } Hz, with { $buried } mm buried
    .label = quivers at

## `setup`

arrow-preset-file = The { $name } preset. Change it, and pass it with --setup.
arrow-preset = preset
arrow-draw = draw
arrow-arrow = arrow
arrow-speed = speed
arrow-how-to-start = To start a file of your own: windage setup recurve > mine.toml

## `fly`

arrow-fly-title = { $name }, { $angle }° up
arrow-fly-setup = setup: { $name }
arrow-downrange = downrange
arrow-up = up
arrow-right = right
arrow-time = time s
arrow-attack = attack °
arrow-downrange-axis = downrange, { $unit }
arrow-up-axis = from the side: up, { $unit }
arrow-right-axis = from above: right, { $unit }
arrow-attack-axis = angle of attack, °
