### What only the text game says.

terminal-welcome = Windage. { $rules }
terminal-unusual = Unusual: { $oddities }.
terminal-how = Type where to aim, right then up, as in: -12cm 0. Type q to end.
terminal-how-to-wait = A third number is the seconds at full draw. The wind is given as it will be after 1 s.
terminal-advice = Each m/s across carries this arrow about { $drift }.
terminal-aid = The dial says: aim { $offset }.
terminal-rival = { $name }, handicap { $handicap }. { $habit }.
terminal-wind = Arrow { $arrow }. Wind { $speed } m/s from { $from }° (force { $force }): { $across } m/s { $side }.
terminal-to-the-right = to the right
terminal-to-the-left = to the left
terminal-ribbons = Ribbons, near to far, in m/s to the right: { $speeds }.
terminal-hit = { $outcome } (total { $total })
terminal-whose = { $name }: { $outcome }
terminal-six = Last six { $last }; best six { $best }.
terminal-set-points = { $result }. Set points: { $ours }–{ $theirs }.
terminal-ghost = Your friend scored { $score } (total { $total }).
terminal-total = Total { $total }, arrows { $arrows }.
terminal-send =
    To challenge a friend, send them this:
    windage play --link '{ $link }'
terminal-send-the-turn =
    Send your friend this:
    windage play --link '{ $link }'
terminal-bad-line = No arrow was shot: { $reason }.
terminal-no-dial = Arrow { $arrow }.
terminal-bands = { $bands } scores 1 / 2 / 3. Totals of { $totals } earn the stars.
terminal-how-to-choose = To change arrows, type arrow and one of: { $kinds }.
terminal-how-to-sight = To set the sight for a level distance, type as in: sight 35.
terminal-sight = The sight is set for { $distance }.
terminal-mark = The mark is { $right } m right and { $up } m up, and moves { $rightwards } m/s right and { $upwards } m/s up.
terminal-things = The aim that points at each thing, in metres right and up:
terminal-aim-at-it = The aim that points at it, in metres right and up. The sight is set for the mark, so aim higher if it is further off:
terminal-thing = { "  " }{ $name }: { $right } { $up }
terminal-no-such-arrow = "{ $text }" is not an arrow of this station, which has { $kinds }
terminal-fixed-sight = the sight is already set for this station
terminal-no-window = No window can be opened ({ $reason }), so the game is played in text.
terminal-how-to-take = Type `take 1`, or the number of another.
terminal-not-on-offer = "{ $text }" is not on offer; type `take` and a number from 1 to { $count }
terminal-run = { $arrows } in the quiver · multiplier ×{ $multiplier } · { $total } points
terminal-windsock = Windsock: { $speed } m/s to the right, down the whole lane.
terminal-hawks-eye = Hawk's eye: the arrow will meet it at { $right } { $up }.
terminal-how-to-detour = Or type `detour`, to pay one arrow for an easy mark.
terminal-no-detour = a detour needs a mark that you have missed, and two arrows in the quiver
