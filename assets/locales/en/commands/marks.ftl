### What `marks` says, beside what it shares with the tape.

marks-marks-note =
    Nineteen times in twenty, the true mark is within the ±.
    A pin gap is down from the row above.
marks-gaps-note = Hold the arrow's point this far above the centre, or below it for a minus.
marks-another-speed = these marks need { $speed }, which is far from the speed of { $name }; check --setup and --unit
marks-left-out = the mark of { $mark } at { $distance } disagrees with the others, and is left out; shoot it again
marks-likeliest = these marks disagree, and { $mark } at { $distance } is the likeliest to be wrong; shoot it again, or shoot in another
marks-scattered = these marks do not lie on one curve, and no one of them is to blame; shoot them again
marks-level = level
    .label = slope
marks-uphill = { $angle }° uphill
    .label = slope
marks-downhill = { $angle }° downhill
    .label = slope
marks-turns-back = at { $distance }; any nearer, the pin goes down again
    .label = turns back
marks-point-on = at { $distance }, on the level
    .label = point on
marks-no-point-on = at no distance
    .label = point on
marks-distance = distance
marks-mark = mark
marks-pin-gap = pin gap
marks-gap = gap
marks-cut = shoot it as
marks-its-mark = its mark

## The plot

marks-marks-title = { $name }: sight marks
marks-gaps-title = { $name }: gaps
marks-on-a-slope = { $title }, { $slope }
marks-axis = { $name }, { $unit }
marks-band = mark, and where it lies 19 times in 20
marks-shot-in = shot in
marks-disagrees = disagrees
