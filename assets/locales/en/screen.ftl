### What only the window says.

## The HUD.

screen-total = TOTAL
screen-arrows = ARROWS
screen-last-six = LAST SIX
screen-best-six = BEST SIX
screen-record = RECORD
screen-friends-total = FRIEND
screen-to-beat = TO BEAT
screen-beat-that = Your friend shot { $total }. Beat that!
screen-leftward = left
screen-rightward = right
screen-set = Set { $number } · first to 6
screen-shoot-off = Shoot-off
screen-seconds-left = { $seconds } s
screen-speed-unit = m/s
screen-force = Force { $force }
screen-at-the-loose = as you shot
screen-full-draw = Full draw
screen-tiring = Your arm is tiring
screen-lands-here = lands here
screen-target-this-way = Target
screen-cross-this-way = the cross is this way
screen-passed-here = arrow passed here
screen-struck-here = struck here
screen-landed-here = landed here
screen-was-here = target was here
screen-still-moving = Still moving
screen-friend-scored = Your friend scored { $score }
screen-whose-turn = { $name } to shoot
screen-your-turn = Your arrow
screen-dial-says = Dial, in rings: aim { $offset }
screen-rings-left = { $rings } left
screen-rings-right = { $rings } right
screen-rings-high = , { $rings } high
screen-rings-low = , { $rings } low
screen-hint-mouse = Press and keep pressing to draw. Move to aim. Let go to shoot.
screen-hint-touch = Touch and keep touching to draw. Slide to aim. Lift to shoot.
screen-hint-pad = Keep A or a trigger pressed to draw. Aim with a stick. Let go to shoot.
screen-hint-drawn = The ribbons show where the wind will push. Aim the other way.
screen-hint-cross = Put the cross on the gold, and let go.
screen-hint-diamond = The diamond was the right aim for the last arrow. Has the wind changed?
screen-hint-scale = Here each m/s of crosswind carries the arrow { $rings } rings.
screen-hint-box = The box shows where each ribbon's wind would carry the arrow. Aim so that its dots are on the gold.
screen-hint-ribbons = The higher the ribbons fly, the further you must aim into the wind.
screen-hint-float = The pin floats. Shoot as it drifts to the middle of its ring.
screen-too-soon = Too soon. Keep pressing until the ring closes.
screen-slow-motion = 1/{ $slowness } speed
screen-quiver = It quivers at { $frequency } Hz, by { $amplitude } mm at its tail
screen-replay = Replay
screen-skip = Skip
screen-menu = Menu
screen-back = Back
screen-play = Play
screen-pause = Pause
screen-next-view = Next view
screen-whole-arc = Whole arc
screen-from-side = From the side
screen-from-above = From above
screen-balance-point = balance point
screen-weight = weight { $force } N
screen-drag = drag { $force } N
screen-vanes = vanes { $force } N
screen-cross-flow = air across the shaft { $force } N
screen-in-calm-air = in calm air
screen-replay-facts = { $distance } m · { $speed } m/s · attack { $attack }° · { $spin } rpm
screen-arc-facts = { $distance } out · { $height } up · blown { $drift } aside

## Arrows.

screen-arrow = Arrow
screen-pulled = The arrows are pulled. Their holes stay.

## Home and the ladder.

screen-home = Home
screen-practice-is = Endless arrows, five rings, and the wind
screen-practice-so-far = Endless arrows · best six this round { $total }
screen-match-is = Sets against five rivals, or a friend
screen-match-goes-on = { $name } is waiting, at { $ours }–{ $theirs }
screen-ladder-so-far = { $beaten } of 5 beaten · next: { $name }
screen-ladder-done = You have beaten the champion
screen-daily-is = Twelve arrows in today's weather
screen-daily-goes-on = { $shot } of today's { $arrows } arrows shot
screen-daily-done = Today { $total } · streak { $streak }
screen-daily-waits = Twelve arrows to keep your streak of { $streak }
screen-friend-is = Take turns on this device
screen-beaten = Beaten · { $about }
screen-locked = Beat the one above · { $about }
screen-goes-on-at = Goes on at { $ours }–{ $theirs }
screen-quit = Quit
screen-play-next = Play next
screen-begin = Play
screen-todays-daily = Today's daily
screen-match-against = Match: { $name }
screen-everything-else = All modes and settings
screen-try-the-course = Try the course
screen-keep-practising = Keep practising

## The course.

screen-course-is = { $stations } shots to work out, in four places
screen-course-so-far = { $stars } of { $most } stars · next: { $station }
screen-course-done = All { $stars } stars are yours
screen-last-station = The last station · { $stars } of { $most } stars are yours
screen-stars-of = ★ { $stars } / { $most }
screen-opens-at = opens at ★ { $stars }
screen-map = Course map
screen-retry = Retry
screen-start-over = Start this station over
screen-next-station = Next: { $station }
screen-all-the-stars = All three stars
screen-new-stars = Your best here yet
screen-friends-arrows = Friend
screen-arrow-is = Arrow: { $name }
screen-sight-is = Sight { $distance }
screen-dial-ticks = { $ticks ->
    [one] The dial says: aim { $ticks } tick { $side }
   *[other] The dial says: aim { $ticks } ticks { $side }
}
screen-unmarked-arc-facts = { $height } above your line of sight · blown { $drift } aside
screen-unmarked-replay-facts = { $speed } m/s · attack { $attack }° · { $spin } rpm

## Pausing.

screen-paused = Paused
screen-resume = Resume
screen-pull-arrows = Pull the arrows
screen-new-round = New round
screen-new-match = Start the match afresh
screen-difficulty = Difficulty
screen-bow = Bow
screen-distance = Distance
screen-start = Start
screen-cancel = Cancel
screen-old-round-stays = This round stays in Saved games.
screen-share = Copy a link to this wind
screen-shared = The link is on the clipboard. Your friend opens it from Saved games.
screen-shared-from-page = Paste the link to a friend. It is also in the address bar.

## The shelf.

screen-saved-games = Saved games
screen-saved-game = Saved game
screen-page = Page
screen-unreadable = A file that cannot be read
screen-arrows-and-total = Arrows { $arrows }, total { $total }
screen-in-hand = open now
screen-go-on = Go on with it
screen-look-at = See how it ended
screen-download = Download this game
screen-saved-as = Saved as { $name }
screen-delete = Delete
screen-delete-it = Delete it?
screen-delete-for-good = Delete for good
screen-keep = Keep it
screen-deleted = It is deleted.
screen-paste = Open the link on the clipboard
screen-no-link = There is no Windage link on the clipboard.

## Settings.

screen-settings = Settings
screen-sensitivity = Sensitivity
screen-inverted-aim = Inverted aim
screen-left-handed = Left-handed
screen-volume = Volume
screen-reduced-motion = Reduced motion
screen-quality = Quality
screen-language = Language
screen-own-language = English
screen-sway = Arm sway
screen-aids = Aiming aids
screen-aids-at-first = First games
screen-vibration = Vibration
screen-clock = Match clock
screen-on = On
screen-off = Off
screen-quality-low = Low
screen-quality-medium = Medium
screen-quality-high = High
screen-quality-lowered = The game was running slowly, so its quality has been lowered.

## Endings.

screen-again = Go again
screen-next-rival = Next: { $name }
screen-challenge = Copy a challenge for a friend
screen-answer = Copy a challenge to send back
screen-save-picture = Save a picture of your group
screen-averages = Your arrows averaged { $ours }, and theirs { $theirs }
screen-first-counts = Your first attempt, { $total }, is the one that counts
screen-streak = streak { $streak }
screen-best-daily = your best yet
screen-no-aids = ◆ no aids

## Help.

screen-help = Help
screen-keys-draw = Draw|Keep the left button or Space pressed
screen-keys-aim = Aim|Move the mouse while drawn, or arrow keys
screen-keys-loose = Shoot|Let go once the ring closes
screen-keys-let-down = Cancel|Right click or X
screen-keys-centre = Centre|C puts the pin back on the gold
screen-keys-own-arrow = Own arrow|Drop a setup file on the window
screen-keys-retry = Retry|T, at any moment
screen-keys-arrow = Arrow|Q takes the next kind
screen-keys-sight = Sight|W and S, or the wheel
screen-touch-draw = Draw|Touch, and keep touching
screen-touch-aim = Aim|Slide the same finger
screen-touch-loose = Shoot|Lift once the ring closes
screen-touch-let-down = Cancel|Touch with a second finger
screen-pad-draw = Draw|Keep A or a trigger pressed
screen-pad-aim = Aim|The left stick, or finely the right
screen-pad-let-down = Cancel|B
screen-pad-centre = Centre|Press a stick in
screen-pad-retry = Retry|Y, at any moment
screen-pad-arrow = Arrow|RB takes the next kind
screen-pad-sight = Sight|Up and down, before you draw
screen-about-wind = Wind|Aim into it. The purple diamond was the right aim for the last arrow.
screen-about-aids = Aids|The first games tell you where to aim.
screen-about-words = Words|Archers call the aim a hold, and letting go a loose.
screen-about-practice = Practice|Endless arrows. Chase your best six in a row.
screen-about-course = Course|Stations, trick shots and secrets. Stars open new places.
screen-about-match = Match|Sets of three arrows. Six set points win.
screen-about-daily = Daily|Twelve arrows for a medal, in one wind for all.
screen-about-workshop = Workshop|Build an arrow, and take it to a game.
screen-help-practice = A shaft that cuts a line takes the higher score. The round never ends, so chase your best six in a row.
screen-help-match = Three arrows each make a set: 2 points for winning it, and 1 for a tie. Six points win.
screen-help-daily = Twelve arrows, in the same gusts for everyone. Your first attempt counts.
screen-help-course = Each of three arrows scores up to 3. Totals of { $first }, { $second } and { $third } earn the stars, and stars open the next place.
screen-help-course-wind = Each m/s of crosswind carries this arrow about { $drift }, so aim that far into the wind. The ribbons show it all down the lane.
screen-help-wind = The dial's arrow points where the wind blows, so aim the other way. For this bow, arrow and distance, each m/s across needs { $rings } on the sight's scale of rings, or { $drift }. A headwind drops the arrow a little.
screen-help-no-advice = This arrow does not fly true enough for any advice on the wind.
screen-help-skills = The purple diamond was the right aim for the last arrow, and the purple needle was its wind. The dial and the ribbons show what has changed. The green pin floats about its pale ring and then tires, so choose your moment. An X is an inner ten.

## Backups, and games that cannot go on here

screen-open-a-file = Open a game or a station from a file
screen-backup = Backup
screen-backup-is = One file holds all your games, stars, settings and arrows. It opens on any device, in a browser or on the desktop. Restoring adds to what is here, and takes nothing away.
screen-save-a-backup = Save a backup
screen-restore = Restore a backup
screen-restore-from-downloads = The latest in your downloads
screen-restore-or-drop = The latest in your downloads, or drop one here
screen-no-backup = There is no windage-backup.json in your downloads.
screen-may-be-cleared = This browser may clear your games: back them up
screen-gone = That game is no longer there.
screen-own-arrow-waits = You can shoot that arrow in practice, but not here.
screen-elsewhere = Open in another window
screen-daily-is-lost = Today's first attempt is gone, so another will not count
screen-another-counts = Another attempt at this date is the one that counts
screen-unaided = ◆ { $about }
screen-unaided-is = ◆ no aids, and normal sway or more
screen-round-put-aside = A new round, for this bow. Your last one is in Saved games.
screen-not-copied = The clipboard would not take this. Copy it by hand, or save it.
screen-link = The link
screen-save-the-link = Save it as a file
screen-secrets-of = Secrets { $found } / { $most }
screen-secrets-are = Each station hides one. Look round, and shoot it.
screen-given-back = You get the arrow back, and a stamp.
screen-what-it-did = What it did
screen-look = Look
screen-done-looking = Done
screen-to-the-target = Target
screen-hint-look = Drag to look round. Click on anything to face it. A right click does that at any time.
screen-hint-look-touch = Drag to look round. Tap anything to face it.
screen-hint-calm-mark = The cross is where it would strike with no wind.
screen-keys-turn = Turn|Right-click anything, or arrow keys before you draw
screen-touch-turn = Turn|Tap Look, and then anything
screen-pad-turn = Turn|The left stick, before you draw
screen-clip = Clip
screen-save-clip = Save a clip of your best shot
screen-making-the-clip = Making the clip…
screen-about-roving = Roving|From mark to mark, until your quiver is empty.
screen-about-duel = Duel|Match my shot, on one device or by link.
