### Each station's title and task, the physics that decides it, and the same in the player's own figures.
### A task may use $distance, $setting, $slope and $best. The last message may also use the figures of the
### player's best arrow that src/words/figures.rs lists, and is left out if the arrow lacks one of them.
### A trick has a hint in place of that.

stations-first-arrow-title = 第一箭
stations-first-arrow-task = 把三支箭射进 { $distance }外的黄心。
stations-first-arrow-physics = 箭一离弦就开始下落，所以瞄准器让它沿弧线飞行。
stations-first-arrow-yours = 你的箭飞了 { $time }，最高时比视线高 { $rise }。

stations-crosswind-title = 横风
stations-crosswind-task = 迎风偏瞄，让风把箭送进黄心。
stations-crosswind-physics = 箭羽使箭头迎向风，阻力再把箭拖向下风。
stations-crosswind-yours = 你的箭在 { $time }里偏了 { $drift }。

stations-lull-title = 风歇
stations-lull-task = 风一阵一阵的。趁飘带垂下时放箭。
stations-lull-physics = 只有飞行那一刻的风才吹得动箭，选对时机就成功了一半。
stations-lull-yours = 你放箭时风速 { $lane }，箭偏了 { $drift }。

stations-wand-title = 射柳
stations-wand-task = 射中木条中线两侧 { $best }以内，高低不论。
stations-wand-physics = 同样的力，箭越重越推不动，所以重箭走得直。
stations-wand-yours = 你的箭重 { $mass }，偏了 { $drift }。

stations-apple-title = 苹果
stations-apple-task = 射穿果核，把苹果劈开。
stations-apple-physics = 苹果拿走了箭五分之一的速度，两半就带着这份动量飞开。
stations-apple-yours = 你的箭带着 { $momentum }的动量，离果核 { $figure }。

stations-clout-title = 射远
stations-clout-task = 把箭抛到 { $distance }外，落在旗子 { $best }以内。
stations-clout-physics = 高处风更大，吹的时间又长，逆风会让箭近好几米。
stations-clout-yours = 你的箭升高 { $rise }，飞了 { $time }。

stations-swinging-title = 摆动靶
stations-swinging-task = 瞄准箭到达时靶子所在的位置。
stations-swinging-physics = 摆在最低点最快，在两端几乎静止。
stations-swinging-yours = 你的箭飞了 { $time }，靶子移动了 { $moved }。

stations-pendulum-title = 冲击摆
stations-pendulum-task = 趁草袋荡开时射中它，把它撞到离静止处 { $best }。
stations-pendulum-physics = 推动草袋的是动量；同一张弓，重箭得到的动量比快箭多。
stations-pendulum-yours = 你的箭重 { $mass }，速度 { $speed }，动量 { $momentum }，撞开了 { $figure }。

stations-sign-title = 偏心招牌
stations-sign-task = 射中招牌，让它只摆不转，转角小于 { $best }。
stations-sign-physics = 穿过质心的力不会使物体转动，而质心总在挂钩的正下方。
stations-sign-yours = 你射在离质心 { $lever }处，招牌转了 { $figure }。

stations-vane-title = 转风标
stations-vane-task = 一箭让风标转上 { $best }。
stations-vane-physics = 角动量等于动量乘力臂，所以重箭射在最外端转得最多。
stations-vane-yours = 你的 { $momentum }动量作用在离轴 { $lever }处，转了 { $figure }。

stations-drop-title = 落靶
stations-drop-task = 你一放箭，靶子就落下。在半空中射中它。
stations-drop-physics = 箭和靶下落得一样快，所以箭杆要直指靶子，准星则在它下方。
stations-drop-yours = 你的箭飞了 { $time }，靶子落下 { $moved }。

stations-dragged-title = 链球
stations-dragged-task = 球被铁链拖着转圈，射中它的中心。
stations-dragged-physics = 铁链只能拉不能推，所以球会向外滚，再被拉回来；到两侧时横移最慢。
stations-dragged-yours = 你的箭飞了 { $time }，球移动了 { $moved }。

stations-uphill-title = 仰射
stations-uphill-task = 靶在 { $distance }外，仰角 { $slope }。请调好瞄准器。
stations-uphill-physics = 在坡上，只有一部分重力使箭道弯曲，所以瞄准器要调得比实际距离近。
stations-uphill-yours = 这 { $distance }约需调到 { $setting }，你调的是 { $sight }。

stations-downhill-title = 俯射
stations-downhill-task = 这个靶没有标距离。自己估计，再调瞄准器。
stations-downhill-physics = 俯射和仰射一样会偏高：起作用的主要是水平距离，第一箭就是你的尺。
stations-downhill-yours = 你调的是 { $sight }，箭离靶心 { $figure }。

stations-hedge-title = 树篱背后
stations-hedge-task = 你站在背风处，风向盘不可信。要看飘带。
stations-hedge-physics = 树篱只挡得住紧挨着它的风，而箭很快就飞了出去。
stations-hedge-yours = 风向盘显示 { $dial }，箭道上却达到 { $lane }。

stations-gap-title = 穿堂风
stations-gap-task = 这里没有风向盘，风从谷仓之间灌过来。看飘带。
stations-gap-physics = 气流穿过窄口会加速；越早受到的推力，作用得越久。
stations-gap-yours = 风速达到 { $lane }，把你的箭吹偏 { $drift }。

stations-branch-title = 枝下穿行
stations-branch-task = 树枝挡住了箭的弧线。找一支能从枝下穿过的箭。
stations-branch-physics = 弧线的高度与飞行时间的平方成正比，所以轻而快的箭飞得平。
stations-branch-yours = 你的箭重 { $mass }，最高时比视线高 { $rise }。

stations-wall-title = 绕墙
stations-wall-task = 瞄向墙外，让风把箭弯到墙后。
stations-wall-physics = 风靠阻力带动箭，所以羽毛最大的箭弯得最多。
stations-wall-yours = 你的箭在 { $time }里被吹过 { $drift }。

stations-tins-title = 铁罐阵
stations-tins-task = 把架子上的铁罐全部打下来。
stations-tins-hint = 一支箭只能打掉一个罐子。是什么托着它们？
stations-tins-physics = 一支箭的动量和扔出去的苹果差不多。剩下的是重力干的。

stations-dominoes-title = 多米诺
stations-dominoes-task = 推倒所有骨牌，敲响铃铛。
stations-dominoes-hint = 从最近的一块开始，射它的上部。
stations-dominoes-physics = 骨牌立起来时就存下了能量，传给下一块的比它需要的还多。

stations-sack-title = 沙袋摆锤
stations-sack-task = 撞倒所有奶桶。
stations-sack-hint = 箭能射断绳子。是哪根绳子拉着沙袋？
stations-sack-physics = 沙袋的高度存着能量，是你这支箭的好几倍。你只是把它放了出来。

stations-balloons-title = 一箭三球
stations-balloons-task = 一支箭射破三个气球。
stations-balloons-hint = 等风停下，它们就会前后排成一线。
stations-balloons-physics = 气球皮几乎不耗箭的力气，所以还有的是劲射下一个。

stations-barrel-title = 滚木桶
stations-barrel-task = 把桌上的陶罐全部弄下来。
stations-barrel-hint = 只要斜板一斜，木桶就能办到。
stations-barrel-physics = 支棍经得起压，却经不起推。留住它的只有摩擦力。

stations-see-saw-title = 飞靶
stations-see-saw-task = 射开跷跷板抛起的南瓜。
stations-see-saw-hint = 瞄准它飞到的最高处，在它到达前一点放箭。重来会再抛一次。
stations-see-saw-physics = 抛起的东西在最高处最慢，大部分时间都待在那附近。

stations-hoop-title = 穿过蝴蝶
stations-hoop-task = 穿过圆环，射开后面的苹果。
stations-hoop-hint = 瞄住苹果不动，在圆环露出它之前一点放箭。
stations-hoop-physics = 箭要飞四分之一秒，所以你射的是一个还没到的洞。

stations-ricochet-title = 拐弯箭
stations-ricochet-task = 敲响挡板后面的铜锣。
stations-ricochet-hint = 箭斜着碰上钢板，会擦过去继续飞。
stations-ricochet-physics = 箭撞向钢板的速度只弹回三分之一，所以它离开时比来时更贴近板面。

stations-skittles-title = 九柱戏
stations-skittles-task = 把木瓶全部撞倒。
stations-skittles-hint = 趁球向右摆时，射断挂钩下面一点的绳子。
stations-skittles-physics = 绳子一断，球就照原来的方向飞出去，而它在最低处最快。

stations-tower-title = 倒啦！
stations-tower-task = 把高塔推倒。
stations-tower-hint = 射它的最顶端，或者换一支更重的箭。
stations-tower-physics = 同样的一击，离翻倒的那条边越远，转动的力量越大。

stations-egg-title = 软着陆
stations-egg-task = 让蛋完好地落下来。
stations-egg-hint = 大气球承担了大部分重量。射破两个小的。
stations-egg-physics = 气球的升力等于它排开的空气的重量。只拿掉刚好够的一点，剩下的由空气阻力来刹车。

stations-finale-title = 压轴大戏
stations-finale-task = 引动整个游园会，让铁罐全部落地。
stations-finale-hint = 换了罗宾汉，会射那支巨箭的箭尾。
stations-finale-physics = 每样东西放出的都比得到的多一点，于是一支箭的一推，变成了上百样东西的倒塌。
