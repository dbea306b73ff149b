### Each station's title and task, the physics that decides it, and the same in the player's own figures.
### A task may use $distance, $setting, $slope and $best. The last message may also use the figures of the
### player's best arrow that src/words/figures.rs lists, and is left out if the arrow lacks one of them.
### A trick has a hint in place of that.

stations-first-arrow-title = First arrow
stations-first-arrow-task = Put three arrows in the gold, { $distance } away.
stations-first-arrow-physics = An arrow falls from the moment it leaves, so the sight sends it up in an arc.
stations-first-arrow-yours = Yours rose { $rise } above your line of sight, in { $time }.

stations-crosswind-title = Crosswind
stations-crosswind-task = Aim into the wind, and let it carry the arrow to the gold.
stations-crosswind-physics = The vanes turn the arrow into the wind, and then its own drag pulls it downwind.
stations-crosswind-yours = Yours drifted { $drift } in { $time }.

stations-lull-title = The lull
stations-lull-task = The wind comes and goes. Shoot while the ribbons hang.
stations-lull-physics = Only the air of its own short flight can move an arrow, so the moment is half the shot.
stations-lull-yours = You shot in { $lane }, and drifted { $drift }.

stations-wand-title = Split the wand
stations-wand-task = Strike within { $best } of the wand's middle. Height does not count.
stations-wand-physics = The same push moves a heavier arrow less, so weight holds a line.
stations-wand-yours = Yours weighed { $mass }, and drifted { $drift }.

stations-apple-title = The apple
stations-apple-task = Split the apple through its core.
stations-apple-physics = The apple takes a fifth of the arrow's speed, and its halves fly off with that momentum.
stations-apple-yours = Yours brought { $momentum }, and passed { $figure } from the core.

stations-clout-title = Clout
stations-clout-task = Drop an arrow within { $best } of the flag, { $distance } away.
stations-clout-physics = The wind is stronger aloft and has seconds to work, so a headwind costs metres.
stations-clout-yours = Yours climbed { $rise }, and flew for { $time }.

stations-swinging-title = Swinging target
stations-swinging-task = Aim where the target will be when the arrow gets there.
stations-swinging-physics = A pendulum is fastest at the bottom, and all but stands still at each end.
stations-swinging-yours = It moved { $moved } in the { $time } that your arrow flew.

stations-pendulum-title = Heavy hitter
stations-pendulum-task = Strike the sack as it swings away, and drive it { $best } past its rest.
stations-pendulum-physics = Momentum swings the sack, and a bow gives more of it to a heavy arrow than to a fast one.
stations-pendulum-yours = Your { $mass } at { $speed } brought { $momentum }, and swung it { $figure }.

stations-sign-title = Lopsided sign
stations-sign-task = Strike the sign so that it swings, but turns less than { $best }.
stations-sign-physics = A blow through the centre of mass turns nothing, and that centre always hangs under the hook.
stations-sign-yours = You struck { $lever } from it, and the sign turned { $figure }.

stations-vane-title = Spin the vane
stations-vane-task = Spin the vane { $best } with one arrow.
stations-vane-physics = Spin is momentum times leverage, so a heavy arrow at the very tip does most.
stations-vane-yours = Your { $momentum }, { $lever } from the axle, gave { $figure }.

stations-drop-title = The drop
stations-drop-task = The target falls as you shoot. Meet it on the way down.
stations-drop-physics = Arrow and target fall alike, so point the arrow itself at it, and the pin below.
stations-drop-yours = It fell { $moved } in the { $time } that your arrow flew.

stations-dragged-title = Ball and chain
stations-dragged-task = Strike the heart of the ball as its chain drags it round.
stations-dragged-physics = A chain can only pull, so the ball rolls wide and is tugged back. It crosses your view slowest at the sides.
stations-dragged-yours = It moved { $moved } in the { $time } that your arrow flew.

stations-uphill-title = Uphill
stations-uphill-task = The target is { $distance } away, up a slope of { $slope }. Set your sight.
stations-uphill-physics = On a slope only part of gravity bends the path, so set the sight for a little less than the distance.
stations-uphill-yours = These { $distance } need about { $setting }, and you set { $sight }.

stations-downhill-title = Downhill
stations-downhill-task = Nobody has measured this one. Judge it, and set your sight.
stations-downhill-physics = Downhill flies high just as uphill does: it is mostly the level distance that counts, and your first arrow measures it.
stations-downhill-yours = You set { $sight }, and struck { $figure } from the centre.

stations-hedge-title = Behind the hedge
stations-hedge-task = You stand in shelter, and the dial lies. Trust the ribbons.
stations-hedge-physics = A hedge shelters only the air close behind it, and the arrow soon leaves that.
stations-hedge-yours = The dial read { $dial } while the lane blew up to { $lane }.

stations-gap-title = Between the barns
stations-gap-task = There is no dial here, and wind pours through the gap. Read the ribbons.
stations-gap-physics = Air speeds up through a gap, and a push early in the flight has the longest to act.
stations-gap-yours = It blew up to { $lane }, and carried yours { $drift }.

stations-branch-title = Under the branch
stations-branch-task = The branch hangs in the way of your arc. Find an arrow that flies under it.
stations-branch-physics = An arc's height grows with the square of its time, so a light, fast arrow flies flat.
stations-branch-yours = Your { $mass } arrow rose { $rise } above your line of sight.

stations-wall-title = Round the wall
stations-wall-task = Aim past the wall, and let the wind bend the arrow in behind it.
stations-wall-physics = Wind steers an arrow by its drag, so the one with the greatest feathers curves most.
stations-wall-yours = Yours was carried { $drift } in { $time }.

stations-tins-title = Tin can alley
stations-tins-task = Clear all the tins off their shelf.
stations-tins-hint = One arrow takes out one tin. What holds them all up?
stations-tins-physics = An arrow carries about as much momentum as a thrown apple. Gravity did the rest.

stations-dominoes-title = Dominoes
stations-dominoes-task = Topple every domino, and ring the bell.
stations-dominoes-hint = Start with the nearest, and strike it high.
stations-dominoes-physics = Each domino has energy from being stood up, and gives the next more than it needs.

stations-sack-title = Wrecking sack
stations-sack-task = Knock over all the churns.
stations-sack-hint = An arrow cuts rope. Which rope holds the sack back?
stations-sack-physics = The sack's height is a store of energy, many times your arrow's. You only let it out.

stations-balloons-title = Three in a row
stations-balloons-task = Burst all three balloons with one arrow.
stations-balloons-hint = Wait for a lull, when they stand one behind another.
stations-balloons-physics = A balloon's skin takes almost nothing from an arrow, so it has plenty left for the next.

stations-barrel-title = Roll out the barrel
stations-barrel-task = Bring all the pots down off their table.
stations-barrel-hint = The barrel would do it, if only its ramp sloped.
stations-barrel-physics = A prop is strong from above and weak from the side. Only friction kept it there.

stations-see-saw-title = Pull!
stations-see-saw-task = Split the pumpkin that the see-saw throws.
stations-see-saw-hint = Aim at the top of its flight, and shoot just before it gets there. A retry throws it again.
stations-see-saw-physics = What is thrown spends most of its time near the top, where it is slowest.

stations-hoop-title = Through the butterfly
stations-hoop-task = Thread the hoop, and split the apple behind it.
stations-hoop-hint = Keep your aim on the apple, and shoot just before the hoop uncovers it.
stations-hoop-physics = Your arrow takes a quarter of a second to get there, so you shoot at a hole that has yet to arrive.

stations-ricochet-title = Round the corner
stations-ricochet-task = Ring the gong that is behind the hoarding.
stations-ricochet-hint = An arrow that meets steel at a slant glances on.
stations-ricochet-physics = The plate gives back a third of the speed that the arrow came into it with, so the arrow leaves flatter than it came.

stations-skittles-title = Skittles
stations-skittles-task = Bowl over all the skittles.
stations-skittles-hint = Cut the rope just under its hook, as the ball swings to the right.
stations-skittles-physics = A ball whose rope is cut goes on the way it was going, and it is fastest at the bottom.

stations-tower-title = Timber!
stations-tower-task = Push the tower over.
stations-tower-hint = Strike the very top, or take a heavier arrow.
stations-tower-physics = The same blow turns a thing more, the further it is from the edge that the thing tips on.

stations-egg-title = Soft landing
stations-egg-task = Bring the egg down unbroken.
stations-egg-hint = The big balloon lifts most of it. Burst two small ones.
stations-egg-physics = A balloon lifts the weight of the air that it puts aside. Take away just enough, and drag does the braking.

stations-finale-title = The grand finale
stations-finale-task = Set off the whole fair, and bring down every tin.
stations-finale-hint = Robin Hood would go for the giant arrow's nock.
stations-finale-physics = Each thing set free a little more than it took, and one arrow's push became a hundred things falling.
