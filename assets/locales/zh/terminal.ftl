### What only the text game says.

terminal-welcome = Windage。{ $rules }
terminal-unusual = 特殊设置：{ $oddities }。
terminal-how = 请输入瞄点，先右后上，例如：-12cm 0。输入 q 结束。
terminal-how-to-wait = 第三个数是满弓后等待的秒数。给出的风是满弓 1 秒时的风。
terminal-advice = 每 1 米/秒横风约使箭偏 { $drift }。
terminal-aid = 风向盘：瞄点{ $offset }。
terminal-rival = { $name }，差点 { $handicap }。{ $habit }。
terminal-wind = 第 { $arrow } 箭。风速 { $speed } 米/秒，来自 { $from }°（{ $force } 级）：横风 { $across } 米/秒，{ $side }。
terminal-to-the-right = 吹向右
terminal-to-the-left = 吹向左
terminal-ribbons = 飘带（由近到远，向右为正，米/秒）：{ $speeds }。
terminal-hit = { $outcome }（总分 { $total }）
terminal-whose = { $name }：{ $outcome }
terminal-six = 最近六箭 { $last }；最佳六箭 { $best }。
terminal-set-points = { $result }。局分：{ $ours }–{ $theirs }。
terminal-ghost = 朋友这一箭 { $score } 分（总分 { $total }）。
terminal-total = 总分 { $total }，共 { $arrows } 箭。
terminal-send =
    想挑战朋友，就把这行命令发给对方：
    windage play --link '{ $link }'
terminal-send-the-turn =
    把这个发给朋友：
    windage play --link '{ $link }'
terminal-bad-line = 没有放箭：{ $reason }。
terminal-no-dial = 第 { $arrow } 箭。
terminal-bands = { $bands }，分别得 1 / 2 / 3 分。总分达到 { $totals } 各得一颗星。
terminal-how-to-choose = 换箭请输入 arrow 加以下名称之一：{ $kinds }。
terminal-how-to-sight = 调瞄准器请输入水平距离，例如：sight 35。
terminal-sight = 瞄准器调在 { $distance }。
terminal-mark = 目标在右 { $right } 米、上 { $up } 米处，速度向右 { $rightwards } 米/秒、向上 { $upwards } 米/秒。
terminal-things = 对准各物的瞄点（向右、向上，单位为米）：
terminal-aim-at-it = 对准它的瞄点（向右、向上，单位为米）。瞄准器按目标的距离调好，它若更远就要瞄高些：
terminal-thing = { "  " }{ $name }：{ $right } { $up }
terminal-no-such-arrow = 本站没有“{ $text }”这种箭，可选：{ $kinds }
terminal-fixed-sight = 本站的瞄准器已经调好
terminal-no-window = 无法打开窗口（{ $reason }），改用文字模式。
terminal-how-to-take = 输入 `take 1`，或者别的编号。
terminal-not-on-offer = 没有“{ $text }”这一项；请输入 `take` 和 1 到 { $count } 的编号
terminal-run = 箭囊里有 { $arrows } · 连击 ×{ $multiplier } · { $total } 分
terminal-windsock = 风向袋：整条箭道向右 { $speed } 米/秒。
terminal-hawks-eye = 鹰眼：箭将在 { $right } { $up } 处遇到它。
terminal-how-to-detour = 也可以输入 `detour`，花一支箭换一个容易的目标。
terminal-no-detour = 射失过这个目标，并且至少还有两支箭，才能绕路
