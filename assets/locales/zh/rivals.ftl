### The ladder and its prizes.

rivals-your-bow = 你的弓
rivals-cabinet = 陈列柜
rivals-prize = 奖品：{ $bow }。{ $nature }
rivals-introduction = { $trade }{ $name }
rivals-quoted = { $name }：“{ $line }”
