### What `bench` says.

bench-peak-memory = { $megabytes } MB
    .label = peak memory
bench-no-peak-memory = not known on this system
    .label = peak memory
bench-stl = { $time } s, which is { $ratio } times a tenth as many
    .label = 1,000,000 triangles, STL
bench-obj = { $time } s, which is { $ratio } times a tenth as many
    .label = 1,000,000 triangles, OBJ
bench-round = { $time } s, which is { $ratio } times a tenth as many
    .label = 100,000 arrows

## `skill`

bench-ignores = ignores the wind
bench-last-hold = repeats the last arrow's best hold
bench-dial = also reads the dial
bench-ribbons = also reads the ribbons
bench-moment = also chooses the moment
bench-aided = obeys the printed hold
bench-player = averages { $average } over { $days } dailies: { $bronze } bronze, { $silver } silver, { $gold } gold
bench-rival = averages { $average }, and loses { $losses } of { $matches } matches to one who reads the ribbons
bench-stiff = a stiff arrow
bench-tuned = a tuned arrow
bench-weak = a weak arrow
bench-far-too-weak = a far too weak arrow
bench-spread = of spine { $spine } strays { $spread } cm sideways, over { $matches } matches in still air
bench-still-air = practice in still air
bench-breeze = practice in a breeze
bench-standing = loses { $cost } a shot to the arrows that stand in the target, over { $arrows } arrows

## `frames` and `stations`

bench-adapter = { $name }, at { $quality }
    .label = adapter
bench-first-frame = { $time } s
    .label = first frame
bench-rate = { $rate } frames a second ({ $time } ms)
bench-ready = ready
bench-drawn = drawn
bench-flight = flight
bench-close-up = close-up
bench-whole-shot = whole shot
bench-full-scale = at full scale
bench-slowest = { $rate }, { $ratio } times the median
    .label = 99th percentile
bench-posing = { $time } ms
    .label = posing a frame
bench-scale = { $scale }
    .label = scale of the scene
bench-growth = { $ratio } times the cost after 100
    .label = after 10,000 arrows
bench-stolen = { $share } % of the processors' time
    .label = taken by the host
bench-station = { $rate } frames a second, { $share } of practice's; physics { $wait } ms at most; loads in { $time } s ({ $place } { $number })

## `shelf`

bench-start = { $time } s, which is { $ratio } times a tenth as many
    .label = starting with 10,000 games
bench-rebuild = { $time } s, which is { $ratio } times a tenth as many
    .label = the same, with progress to rebuild

## `roving` and `walk`

bench-aims-at-the-centre = aims at the centre
bench-always-safer = reads the wind; always safer
bench-always-richer = always richer
bench-by-the-quiver = by the quiver
bench-with-the-multiplier = by quiver and multiplier
bench-on-every-seed = the same, on every seed
bench-rover = { $median } marks at the median ({ $low } to { $high } in four of five, { $most } at most); { $points } points on average; all { $runs } runs ended
bench-cards = { $cards } offered, { $unproven } with no proof; { $refused } others put back
    .label = cards
bench-gift = in { $share } % of the { $runs } best runs that were offered it
bench-dealing = { $median } s at the median, { $longest } s at most
    .label = dealing the cards
bench-building = { $median } s at the median, { $longest } s at most
    .label = from a card to its first frame
bench-peaks = { $megabytes } MB
    .label = peak after 10, 20 and 30 marks
