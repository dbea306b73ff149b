### The prompts by which the stations teach the game.

coaching-keep-holding = Keep pressing until the ring closes.
coaching-shoot = Keep the green pin on the gold with the mouse or the arrow keys, and let go.
coaching-shoot-touch = Slide to keep the green pin on the gold, and lift your finger.
coaching-shoot-pad = Keep the green pin on the gold with either stick, and let go.
coaching-read-the-dial = The dial's arrow shows which way the wind will push. Draw, and aim the other way.
coaching-use-the-box = Aim into the wind until the box's dots are on the gold. The ticks beside the pin measure how far.
coaching-aim-off = Aim into the wind. The ticks beside the pin measure how far.
coaching-watch-the-ribbons = The ribbons show the wind down the lane. Draw as they begin to droop.
coaching-wait = Shoot when the ribbons hang lowest. If your arm tires, X cancels.
coaching-wait-touch = Shoot when the ribbons hang lowest. A second finger cancels.
coaching-wait-pad = Shoot when the ribbons hang lowest. If your arm tires, B cancels.
coaching-choose = You have a choice of arrows here: Q takes the next.
coaching-choose-touch = You have a choice of arrows here: tap Arrow for the next.
coaching-choose-pad = You have a choice of arrows here: RB takes the next.
coaching-lead = Aim ahead of the target, keep still, and shoot before it gets there.
coaching-set-the-sight = W and S, or the wheel, set the sight. If the arrow strikes high, set it shorter.
coaching-set-the-sight-touch = Set the sight with its slider. If the arrow strikes high, set it shorter.
coaching-set-the-sight-pad = Up and down on the pad set the sight. If the arrow strikes high, set it shorter.
coaching-at-a-paddle = Aim at a paddle, as far from the axle as you dare.
coaching-fly-flatter = A faster arrow flies flatter.
coaching-curve-more = This arrow flies too straight. Find one that the wind carries further.
coaching-start-wider = Aim further right, well clear of the wall's edge.
