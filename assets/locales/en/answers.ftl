### What some things have to say when they are struck, by the names that the course's files give them.

answers-barn = You can hit the side of a barn
answers-bell = Bong! Is it dinner time?
answers-cairn = Somebody spent all day on that cairn
answers-churn = No use crying over it
answers-gate = Please shut the gate
answers-hive = The bees have noted your face
answers-house = Knock, knock
answers-lantern = Lights out
answers-pail = You have kicked the bucket
answers-pumpkin = Soup tonight
answers-scarecrow = The crows applaud
answers-signpost = All roads now lead elsewhere
answers-swing = Higher! Higher!
answers-weathercock = Now the wind is wherever you say
answers-well = Well, well, well
answers-whirligig = Wheee!
answers-tent = The ringmaster will send you the bill
answers-stall = No prize for hitting the stall
answers-wheel = Please do not shoot the big wheel
