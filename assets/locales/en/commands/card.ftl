### What `card` says.

card-title = Windage card
card-about = { $name }: { $mass } at { $speed }, in air of { $density } kg/m³.
card-one-of-two = { $letter } is { $about }
card-with-a-face = { $about } Face { $face }, with rings { $width } wide.
card-uphill = Shooting { $angle }° uphill. Distances are along the slope.
card-downhill = Shooting { $angle }° downhill. Distances are along the slope.
card-distance = distance
card-wind = wind
card-elevation = elevation °
card-flight-time = flight s
card-hold-left = hold left
card-hold-left-rings = hold left rings
card-winds-note = For wind from the left. With wind from the right, hold as far to the right.

## The path

card-path = path
card-top = top
card-misjudged = misjudged
card-flight = flight
card-speed = speed
card-energy = energy
card-momentum = momentum
card-a-wind = a wind of { $speed } from { $from }
card-ahead = ahead
card-the-right = the right
card-behind = behind
card-the-left = the left
card-path-note =
    Path: above the sight line, with the sight left at its level mark for { $zero }.
    Top: of the arc above that line, with the sight set for each distance.
    Misjudged: how high it hits if you judge the distance { $error } too long.
    Hold left: for { $wind }.
