### What the workshop says.

workshop-workshop = Workshop
workshop-workshop-is = Build an arrow, and tune it to its bow
workshop-so-far = Arrows kept: { $kept } · tuned: { $tuned }

## The parts.

workshop-bow = Bow
workshop-shaft = Shaft
workshop-spine = Spine
workshop-length = Length
workshop-point = Point
workshop-vanes = Vanes
workshop-button = Button
workshop-from-a-file = Your own
workshop-light-carbon = Light carbon
workshop-thin-carbon = Thin carbon
workshop-aluminium = Aluminium
workshop-wood = Wood
workshop-small-vanes = Small vanes
workshop-large-vanes = Large vanes
workshop-feathers = Feathers
workshop-long-feathers = Long feathers
workshop-softest = Very soft
workshop-soft = Soft
workshop-middling = Medium
workshop-firm = Firm
workshop-firmest = Very firm
workshop-shelf = None: a shelf
workshop-inches = { $number } in
workshop-grains = { $number } grains
workshop-bow-hint = A stronger bow needs a stiffer shaft.
workshop-shaft-hint = Light flies flat. Thin or heavy holds its line.
workshop-spine-hint = The higher the number, the more it bends.
workshop-length-hint = A longer shaft bends more.
workshop-point-hint = A heavier point bends it more, and slows it.
workshop-vanes-hint = Big ones straighten it sooner, but catch the wind.
workshop-button-hint = The spring it rests against. Softer acts weaker.

## What it will do.

workshop-tuned = Tuned: it leaves straight
workshop-stiff = Too stiff for this bow
workshop-weak = Too weak for this bow
workshop-strikes = { $verdict }, and hits the riser
workshop-matched = Matched
workshop-buckles = It buckles, and could break
workshop-buckles-advice = This bow is far too strong for it. Take a much lower spine.
workshop-cannot-be-shot = It cannot be shot
workshop-clears = It bends round the bow, and its tail clears by { $clearance } mm.
workshop-clears-straight = It hardly bends, and its tail clears by { $clearance } mm.
workshop-brushes = It bends round the bow, and its tail only brushes by.
workshop-too-short = Too short for this bow
workshop-too-short-advice = It would fall off the rest. Make it longer.
workshop-try-spine = Try a spine near { $spine }.
workshop-try-spine-or-point = Try a spine near { $spine }, or a point of { $point } grains.
workshop-try-point = Try a point of { $point } grains.
workshop-try-length = Try a length of { $length } in.
workshop-no-remedy = No small change of spine, point or length tunes it.
workshop-slow = Slow and high
workshop-brisk = Fairly quick
workshop-fast = Fast and flat
workshop-speed-and-arc = { $speed } m/s · arc { $arc }
workshop-speed-alone = { $speed } m/s
workshop-holds = Holds its line
workshop-drifts = Drifts a little
workshop-blown = Easily blown
workshop-drift = { $drift } cm per m/s at { $distance } m
workshop-forgiving = Forgiving
workshop-fair = Fairly forgiving
workshop-touchy = Touchy
workshop-erratic = Erratic
workshop-glances = it glances off the riser
workshop-rough = a rough loose: { $offset }
workshop-balance = { $mass } g · balances { $ahead } % ahead of the middle

## The two films.

workshop-the-loose = Leaving the bow
workshop-from-above = The loose (letting go), from above
workshop-loose-scale = { $time } ms · bending drawn ×{ $scale }
workshop-not-loosed = It stays on the bench, and nothing is lost.
workshop-riser = riser
workshop-struck = hits the riser
workshop-bare-test = A bare shaft beside it, at { $distance } m
workshop-bare-left = The bare shaft lands { $length } left
workshop-bare-right = The bare shaft lands { $length } right
workshop-reversed-left = A reversed reading: { $length } left
workshop-reversed-right = A reversed reading: { $length } right
workshop-bare-beside = The bare shaft lands with the other
workshop-bare-lost = The bare shaft never gets there

## Keeping and taking.

workshop-keep = Keep
workshop-shoot = Shoot it
workshop-rack = My arrows
workshop-name-it = Name this arrow
workshop-type-a-name = Type a name of up to { $most } characters, or take a suggestion.
workshop-pick-a-name = Keep this name, or choose another.
workshop-type-one = Type a name
workshop-suggestions = Kestrel,Swift,Merlin,Wren,Heron,Osprey,Lark,Raven,Teal,Snipe,Hobby,Kite
workshop-suggestion = Suggest
workshop-keep-it = Keep it
workshop-replace-it = Replace the arrow of that name
workshop-kept = Kept as { $name }.
workshop-nameless = It needs a name.
workshop-full = You have { $most } arrows, which is the most. Delete one to keep this.
workshop-none-kept = Arrows that you keep will be here.
workshop-is-tuned = tuned
workshop-not-tuned = not tuned
workshop-pick-a-file = Bring in a setup file
workshop-paste-a-file = Paste a setup file
workshop-or-drop = or drop one on this window
workshop-nothing-to-paste = The clipboard holds no text.
workshop-pasted = Pasted
workshop-to-the-bench = Put it on the bench
workshop-save-a-file = Save as a setup file
workshop-delete-this = Delete this arrow?
workshop-in-practice = With its own bow
workshop-in-a-match = On the ladder, or against a friend
workshop-on-the-course = Stations that take it: { $stations }
workshop-other-bow = Needs an arrow for the Recurve
workshop-not-stock = Only for the workshop's own parts
workshop-clubs-own = The arrow that came with this bow.
workshop-not-here = Your workshop arrow cannot be shot here.
workshop-your-own = { $name }: your own arrow.
workshop-not-won = Win this bow from a rival first
workshop-not-yet = Not tuned: read the bare shaft
workshop-read-it = Left means too stiff, and right too weak. Change a part.
workshop-read-it-left-handed = Right means too stiff, and left too weak. Change a part.
