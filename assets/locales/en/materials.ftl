### What a thing with no name of its own is called, and the sound that it makes.

materials-wood = the timber
materials-straw = the straw
materials-stone = stone
materials-metal = metal
materials-leaves = the leaves
materials-fruit = the fruit
materials-turf = the ground
materials-mark = the mark
materials-hemp = the rope
materials-rubber = the rubber
materials-clay = the pottery
materials-cloth = the cloth
materials-glass = the glass
materials-answer = { $sound } You hit { $thing }
materials-thunk = Thunk!
materials-clang = Clang!
materials-crack = Crack!
materials-rustle = Swish!
materials-splat = Splat!
materials-snap = Snap!
materials-pop = Pop!
materials-smash = Smash!
materials-rip = Rip!
