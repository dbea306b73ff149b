### What an arrow did, and why.

shots-held = aimed { $offset }
shots-swayed = the arm swayed { $offset }
shots-slipped = the hand slipped { $offset }
shots-short-draw = the short draw put it { $offset }
shots-wind-carried = wind carried it { $offset }
shots-bow-turned = the bow turned { $offset }
shots-not-full = the draw was not full
shots-fell-short = it came down { $length } short of the target
shots-true-shot = aimed at the centre, and nothing moved it
shots-tumbled = It tumbled: with its weight behind and no vanes, the air turns it round.
shots-veered = It veered off: with its weight behind and no vanes, the air had begun to turn it round.
shots-left = { $length } left
shots-right = { $length } right
shots-high = { $length } high
shots-low = { $length } low
shots-and = {" "}and{" "}
shots-then = ;{" "}
shots-stop = { $sentence }.
shots-centimetres = { $number } cm
shots-gold = Gold! { $score } points
shots-inner-ten = X! { $score } points
shots-points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
shots-on-paper = Miss: outside the rings
shots-in-boss = Miss: in the straw
shots-in-stand = Miss: in the stand
shots-in-ground = Miss: in the grass
shots-bounced = Miss: it bounced
shots-out-of-time = Out of time
shots-new-best = A new best six: { $total }
shots-glanced = a glance turned it { $offset }
