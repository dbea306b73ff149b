### What a thing with no name of its own is called, and the sound that it makes.

materials-wood = 木头
materials-straw = 稻草
materials-stone = 石头
materials-metal = 金属
materials-leaves = 树叶
materials-fruit = 果子
materials-turf = 地面
materials-mark = 目标
materials-hemp = 绳子
materials-rubber = 橡皮
materials-clay = 陶器
materials-cloth = 布
materials-glass = 玻璃
materials-answer = { $sound }射中了{ $thing }
materials-thunk = 咚！
materials-clang = 当！
materials-crack = 啪！
materials-rustle = 沙沙！
materials-splat = 噗！
materials-snap = 嘣！
materials-pop = 砰！
materials-smash = 哗啦！
materials-rip = 刺啦！
