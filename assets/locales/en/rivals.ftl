### The ladder and its prizes.

rivals-your-bow = Your bow
rivals-cabinet = Cabinet
rivals-prize = Your prize: the { $bow }. { $nature }
rivals-introduction = { $name }, { $trade }
rivals-quoted = { $name }: "{ $line }"
