### The prompts by which the stations teach the game.

coaching-keep-holding = 继续按住，直到圆环合拢。
coaching-shoot = 用鼠标或方向键让绿色准星对准黄心，然后松开。
coaching-shoot-touch = 滑动手指让绿色准星对准黄心，然后抬手。
coaching-shoot-pad = 用摇杆让绿色准星对准黄心，然后松开。
coaching-read-the-dial = 风向盘的箭头指向箭会被吹去的方向。拉弓，往反方向瞄。
coaching-use-the-box = 迎风偏瞄，让方框里的圆点落在黄心上。准星两旁的刻度表示偏了几格。
coaching-aim-off = 迎风偏瞄。准星两旁的刻度表示偏了几格。
coaching-watch-the-ribbons = 飘带显示整条箭道的风。等它们开始下垂时拉弓。
coaching-wait = 飘带垂得最低时放箭。手臂累了就按 X 收弓。
coaching-wait-touch = 飘带垂得最低时放箭。再按一根手指可收弓。
coaching-wait-pad = 飘带垂得最低时放箭。手臂累了就按 B 收弓。
coaching-choose = 这里可以选箭：按 Q 换下一种。
coaching-choose-touch = 这里可以选箭：点“箭”换下一种。
coaching-choose-pad = 这里可以选箭：按 RB 换下一种。
coaching-lead = 把准星停在靶子前方，不等它到就放箭。
coaching-set-the-sight = 用 W、S 或滚轮调瞄准器。箭偏高就调近一些。
coaching-set-the-sight-touch = 用滑块调瞄准器。箭偏高就调近一些。
coaching-set-the-sight-pad = 用方向键的上下调瞄准器。箭偏高就调近一些。
coaching-at-a-paddle = 瞄准叶片，离轴越远越好。
coaching-fly-flatter = 更快的箭飞得更平。
coaching-curve-more = 这支箭飞得太直。换一支更容易被风吹偏的。
coaching-start-wider = 再往右瞄，离墙边远一些。
