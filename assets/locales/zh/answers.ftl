### What some things have to say when they are struck, by the names that the course's files give them.

answers-barn = 谷仓这么大，果然射得中
answers-bell = 当——开饭了吗？
answers-cairn = 这堆石头可是有人垒了一整天的
answers-churn = 奶洒了，哭也没用
answers-gate = 请随手关门
answers-hive = 蜜蜂记住你了
answers-house = 咚咚，有人在家吗
answers-lantern = 熄灯了
answers-pail = 一桶踢翻
answers-pumpkin = 今晚喝南瓜汤
answers-scarecrow = 乌鸦纷纷叫好
answers-signpost = 这下条条大路都不通罗马了
answers-swing = 再高点！再高点！
answers-weathercock = 现在风向由你说了算
answers-well = 井井有条，全被你搅了
answers-whirligig = 转起来喽！
answers-tent = 马戏团老板会寄账单来的
answers-stall = 射中摊位可没有奖品
answers-wheel = 请勿向摩天轮射箭
