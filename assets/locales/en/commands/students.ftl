### What the students' commands say.

## Shared.

students-time-column = time s
students-time-axis = time, s
students-speed-column = speed m/s
students-speed-axis = speed, m/s
students-distance-column = distance m
students-distance-axis = distance, m
students-energy-column = energy J
students-energy = energy
students-after = After { $time } s
students-terminal-speed = terminal speed
students-no-terminal-speed = none, without drag

## `mass`.

students-part = part
students-numbered-part = part { $number }
students-hole = { $name } (hole)
students-sum = sum
students-mass = mass
students-centre = centre of mass
students-the-centre = the centre of mass
students-the-point = { $place }
students-first-moments = First moments
students-centre-is = Centre of mass = Σ m·r ÷ Σ m = { $place } m
students-moment-about = Moment about { $axis } through { $place }, kg m²
students-own = own
students-own-and-transfer = own + m·d²
students-share = share
students-moment = moment of inertia
students-gyration = radius of gyration
students-tensor = Tensor about { $place }, kg m², with its products negated
students-principal-axes = Principal axes
students-principal-moment = moment kg m²
students-body-key = ◉ centre of mass.  Principal axes 1, 2, 3, with moments { $moments } kg m².
students-pivot-key = ◉ centre of mass.  ▲ { $place } m.  Principal axes 1, 2, 3 through it, with moments { $moments } kg m².
students-drawing = drawing
students-no-direction = --axis is 0,0,0; it must have a direction, as in 0,1,0

## `spin`.

students-spin-title = { $name }, from ω = { $omega } rad/s
students-on-body-axes = ω on the body's axes, rad/s
students-on-principal-axes = ω on principal axes, rad/s
students-least = least
students-middle = middle
students-greatest = greatest
students-momentum = momentum
students-in-world-axes = { $momentum } kg m²/s, in the world's axes
students-too-many-turns = --time is { $time }; at this --omega and --torque that is over the limit of { $most } turns
students-singular = the inertia tensor is singular (principal moments { $moments } kg m²): all the mass lies on one line, about which the body's turning is undefined

## `coast`.

students-law-with = { $law },  with { $values }
students-closed-form = closed form
students-integrated = integrated
students-fall-title = { $mass } kg, falling from { $speed } m/s

## `throw`.

students-throw-title = { $mass } kg, thrown at { $speed } m/s and { $angle }°
students-height-column = height m
students-height-axis = height, m
students-with-drag = with drag
students-without-drag = without drag
students-range = range m
students-apex = apex m
students-flight-time = time of flight s
students-landing-speed = landing speed m/s
students-never-aloft = it never leaves the ground; give it a --speed and an --elevation above 0, or a --height
students-too-long-aloft = it would be in the air for { $time } s, which is over the limit of { $most } s; check --mass, --linear, --quadratic and --gravity

## `swing`.

students-body = body
students-total-energy-column = total energy J
students-time-step = time step
students-widest-gap = widest gap in the joints
students-swing-title = { $name }: { $time } s, with a pose every { $every } s
students-from-the-side = from the side: y, m
students-from-above = from above: z, m
students-centre-axis = { $name }: centre, m
students-energy-axis = energy, J
students-total = total
students-kinetic = kinetic
students-potential = potential
students-too-many-entries = { $rows } rows of { $bodies } bodies are over the limit of { $most } in all; lengthen --every
students-too-much-work = --time is { $time } s; in steps of { $step } s, the limit for this file is { $most } s. Shorten it, or give a longer --step
students-too-slow = after the limit of { $most } s of work, the motion had only reached { $time } s; shorten --time, or slow the bodies
students-too-quick = at { $time } s, { $name } moves too quickly for a step of { $step } s to follow; slow it, soften its springs, or shorten --step
students-anchor-too-far = at { $time } s an anchor passes the limit of 100 km from the origin; shorten --time
students-start-changed = the joints do not allow the velocity and spin of { $name }, and share them out as they would a blow; it starts at { $speed } m/s and { $spin } rad/s
students-step-too-long = a --step of { $step } s is too long for this motion: at { $time } s the energy is wrong by { $error } J, and the limit is { $most } J. Shorten --step, or leave it out
students-no-step-holds = the motion is too violent to follow for this --time: even with a step of { $step } s, the shortest that the limits allow, at { $time } s the energy is wrong by { $error } J, and the limit is { $most } J. Give a --time that ends before then, or slow the bodies
