### What `shoot` and `volley` say.

shoot-unstable = this arrow has no vanes behind its balance point, so it is aimed as a steady arrow would be; this is where it really goes
shoot-title = { $name } at { $distance } m scores { $score }: { $place }
shoot-spot = { $across }, { $up }
shoot-left = { $length } cm left
shoot-right = { $length } cm right
shoot-low = { $length } cm low
shoot-high = { $length } cm high
shoot-short = never reached the face's plane
shoot-none = none
shoot-face = face
shoot-boss = boss
shoot-stand = stand
shoot-ground = ground
shoot-elevation = { $angle }°
    .label = elevation
shoot-azimuth = { $angle }°
    .label = azimuth
shoot-bow-turn = { $angle }°
    .label = bow turn
shoot-stuck = { $thing }, { $depth } cm deep
    .label = hit
shoot-bounced = { $thing }, and bounced
    .label = hit
shoot-score = { $score }
    .label = score
shoot-place = { $place }
    .label = place
shoot-flight = { $time } s, arriving at { $speed } m/s
    .label = flight
shoot-no-quiver = none
    .label = quiver
shoot-quiver = { $hz } Hz, { $swing } mm at the nock
    .label = quiver
shoot-slanted-quiver = { $hz } Hz, { $swing } mm at the nock; the hole gives way by { $slant }°
    .label = quiver
shoot-right-axis = right, cm
shoot-up-axis = up, cm

## `volley`

shoot-shooting = shooting
shoot-volley-title = { $shots } arrows average { $score }; the ellipse holds 95 %
shoot-shots = { $shots }, of which { $crossed } crossed the face's plane
    .label = shots
shoot-middle = { $place }
    .label = middle
shoot-deviation = { $spread }
    .label = deviation
shoot-spread = { $across } cm across, { $up } cm up
shoot-mean-score = { $score } of { $most }
    .label = mean score
shoot-elapsed = { $time } s
    .label = elapsed
