### All that a tape says, and the assumptions that the page and the command share with it.

tape-title = Sight tape: { $name }
tape-print = Print at 100 % (actual size), and check with a ruler that both bars are 100 mm long.
tape-stick = Set the sight to a mark that you have shot in, and stick the tape with that distance at the pointer.
tape-level = It is for level ground and still air, whatever slope you have asked about.
tape-mark = mark
tape-within = Nineteen times in twenty, the true mark is within the ±.
tape-m = m
tape-yd = yd
tape-list = { $first }, { $second }
tape-sentence = { $label }: { $text }

## The assumptions: each label, and then its phrases

tape-setup = setup
tape-shot-in = shot in
tape-reading = { $mark } at { $distance }
tape-readings = { $count } marks, from { $nearest } to { $furthest }
tape-speed = speed
tape-fitted = { $speed }, fitted to { $count } marks
tape-guessed = { $speed }, from the setup alone: take it as a first guess
tape-eye = eye
tape-above-the-arrow = { $length } above the arrow
tape-from-the-pin = { $length } from the pin
tape-usual = { $lengths } (usual, and not measured)
tape-scale = scale
tape-division = { $length } mm a division
tape-division-from-the-peep = { $length } mm a division, down from the peep
tape-air = air
tape-air-then = air when shot in
tape-sea-level = sea level
tape-altitude = altitude { $height }
tape-humidity = { $share } % humidity
tape-gravity = gravity
tape-model = model
tape-point-mass = a point mass
