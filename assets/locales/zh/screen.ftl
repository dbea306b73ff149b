### What only the window says.

## The HUD.

screen-total = 总分
screen-arrows = 箭数
screen-last-six = 最近六箭
screen-best-six = 最佳六箭
screen-record = 纪录
screen-friends-total = 朋友
screen-to-beat = 目标
screen-beat-that = 朋友射了 { $total } 分，来超过它！
screen-leftward = 左
screen-rightward = 右
screen-set = 第 { $number } 局 · 先得 6 分者胜
screen-shoot-off = 附加赛
screen-seconds-left = { $seconds } 秒
screen-speed-unit = 米/秒
screen-force = { $force } 级风
screen-at-the-loose = 放箭时
screen-full-draw = 满弓
screen-tiring = 手臂开始发抖
screen-lands-here = 落点
screen-target-this-way = 靶
screen-cross-this-way = 十字在这边
screen-passed-here = 箭从这里飞过
screen-struck-here = 撞在这里
screen-landed-here = 落在这里
screen-was-here = 目标当时在这里
screen-still-moving = 还在动
screen-friend-scored = 朋友这一箭 { $score } 分
screen-whose-turn = 轮到{ $name }
screen-your-turn = 轮到你
screen-dial-says = 风向盘：瞄点{ $offset }
screen-rings-left = 偏左 { $rings } 环
screen-rings-right = 偏右 { $rings } 环
screen-rings-high = 、高 { $rings } 环
screen-rings-low = 、低 { $rings } 环
screen-hint-mouse = 按住左键或空格拉弓，移动瞄准，松开放箭。
screen-hint-touch = 按住屏幕拉弓，滑动瞄准，抬手放箭。
screen-hint-pad = 按住 A 或扳机拉弓，用摇杆瞄准，松开放箭。
screen-hint-drawn = 飘带指向箭会被吹去的方向，请往反方向瞄。
screen-hint-cross = 把叉号移到黄心上，然后松开。
screen-hint-diamond = 菱形是上一箭该瞄的位置。风变了吗？
screen-hint-scale = 在这里，每 1 米/秒横风把箭吹偏 { $rings } 环。
screen-hint-box = 方框显示各飘带处的风会把箭吹到哪里。迎风偏瞄，直到圆点落在黄心上。
screen-hint-ribbons = 飘带扬得越高，就要迎风偏得越多。
screen-hint-float = 准星会飘动。等它飘向圆圈中央时放箭。
screen-too-soon = 已收弓。请按住，直到圆环合拢。
screen-slow-motion = 1/{ $slowness } 速度
screen-quiver = 颤动 { $frequency } 赫兹，箭尾振幅 { $amplitude } 毫米
screen-replay = 回放
screen-skip = 跳过
screen-menu = 菜单
screen-back = 返回
screen-play = 播放
screen-pause = 暂停
screen-next-view = 换视角
screen-whole-arc = 全程
screen-from-side = 侧视
screen-from-above = 俯视
screen-balance-point = 重心
screen-weight = 重力 { $force } 牛
screen-drag = 阻力 { $force } 牛
screen-vanes = 箭羽 { $force } 牛
screen-cross-flow = 箭杆侧向风力 { $force } 牛
screen-in-calm-air = 无风时
screen-replay-facts = { $distance } 米 · { $speed } 米/秒 · 攻角 { $attack }° · { $spin } 转/分
screen-arc-facts = 飞出 { $distance } · 高 { $height } · 被吹偏 { $drift }

## Arrows.

screen-arrow = 箭
screen-pulled = 箭已拔出，箭孔还在。

## Home and the ladder.

screen-home = 主页
screen-practice-is = 不限箭数，五环靶，练习看风
screen-practice-so-far = 不限箭数 · 本轮最佳六箭 { $total }
screen-match-is = 与五位对手或朋友打局胜制
screen-match-goes-on = { $name }在等你，局分 { $ours }–{ $theirs }
screen-ladder-so-far = 已战胜 { $beaten }/5 · 下一位：{ $name }
screen-ladder-done = 你已战胜冠军
screen-daily-is = 在今天的风里射十二箭
screen-daily-goes-on = 今天已射 { $shot }/{ $arrows } 箭
screen-daily-done = 今天 { $total } 分 · 连续 { $streak } 天
screen-daily-waits = 再射十二箭，延续 { $streak } 天的纪录
screen-friend-is = 在这台设备上轮流射箭
screen-beaten = 已战胜 · { $about }
screen-locked = 先战胜上一位 · { $about }
screen-goes-on-at = 进行中，局分 { $ours }–{ $theirs }
screen-quit = 退出
screen-play-next = 接下来
screen-begin = 开始
screen-todays-daily = 今天的每日赛
screen-match-against = 比赛：{ $name }
screen-everything-else = 全部模式与设置
screen-try-the-course = 去闯关
screen-keep-practising = 继续练习

## The course.

screen-course-is = 四处场地，{ $stations } 道射箭难题
screen-course-so-far = { $stars }/{ $most } 颗星 · 下一站：{ $station }
screen-course-done = { $stars } 颗星已全部到手
screen-last-station = 这是最后一站 · 已得 { $stars }/{ $most } 颗星
screen-stars-of = ★ { $stars } / { $most }
screen-opens-at = ★ { $stars } 开放
screen-map = 闯关地图
screen-retry = 重来
screen-start-over = 重来这一站
screen-next-station = 下一站：{ $station }
screen-all-the-stars = 三星到手
screen-new-stars = 本站个人最佳
screen-friends-arrows = 朋友
screen-arrow-is = 箭：{ $name }
screen-sight-is = 瞄准器 { $distance }
screen-dial-ticks = 风向盘：偏瞄 { $ticks } 格（向{ $side }）
screen-unmarked-arc-facts = 比视线高 { $height } · 被吹偏 { $drift }
screen-unmarked-replay-facts = { $speed } 米/秒 · 攻角 { $attack }° · { $spin } 转/分

## Pausing.

screen-paused = 已暂停
screen-resume = 继续
screen-pull-arrows = 拔箭
screen-new-round = 新的一轮
screen-new-match = 重新开始比赛
screen-difficulty = 难度
screen-bow = 弓
screen-distance = 距离
screen-start = 开始
screen-cancel = 取消
screen-old-round-stays = 当前这一轮会保留在“存档”中。
screen-share = 复制同风链接
screen-shared = 链接已复制。朋友可以在“存档”中打开它。
screen-shared-from-page = 把链接粘贴给朋友。地址栏里也有。

## The shelf.

screen-saved-games = 存档
screen-saved-game = 存档
screen-page = 页
screen-unreadable = 无法读取的文件
screen-arrows-and-total = { $arrows } 箭，{ $total } 分
screen-in-hand = 当前对局
screen-go-on = 继续这一局
screen-look-at = 查看结果
screen-download = 下载这一局
screen-saved-as = 已保存为 { $name }
screen-delete = 删除
screen-delete-it = 要删除吗？
screen-delete-for-good = 永久删除
screen-keep = 保留
screen-deleted = 已删除。
screen-paste = 打开剪贴板中的链接
screen-no-link = 剪贴板中没有 Windage 链接。

## Settings.

screen-settings = 设置
screen-sensitivity = 灵敏度
screen-inverted-aim = 上下反转
screen-left-handed = 左手开弓
screen-volume = 音量
screen-reduced-motion = 减少动态效果
screen-quality = 画质
screen-language = 语言
screen-own-language = 中文
screen-sway = 手臂晃动
screen-aids = 瞄准辅助
screen-aids-at-first = 仅入门时
screen-vibration = 振动
screen-clock = 比赛计时
screen-on = 开
screen-off = 关
screen-quality-low = 低
screen-quality-medium = 中
screen-quality-high = 高
screen-quality-lowered = 游戏运行较慢，已自动降低画质。

## Endings.

screen-again = 再来一次
screen-next-rival = 下一位：{ $name }
screen-challenge = 复制挑战链接给朋友
screen-answer = 复制挑战链接回敬对方
screen-save-picture = 保存箭群图片
screen-averages = 你平均每箭 { $ours } 环，对手 { $theirs } 环
screen-first-counts = 以第一次的成绩 { $total } 分为准
screen-streak = 连续 { $streak } 天
screen-best-daily = 个人最佳
screen-no-aids = ◆ 无辅助

## Help.

screen-help = 帮助
screen-keys-draw = 拉弓|按住左键或空格
screen-keys-aim = 瞄准|拉弓时移动鼠标，或用方向键
screen-keys-loose = 放箭|圆环合拢后松开
screen-keys-let-down = 收弓|右键或 X
screen-keys-centre = 回中|C 使准星回到靶心
screen-keys-own-arrow = 自己的箭|把配置文件拖入窗口
screen-keys-retry = 重来|随时按 T
screen-keys-arrow = 换箭|Q 换下一种
screen-keys-sight = 瞄准器|W、S 或滚轮
screen-touch-draw = 拉弓|按住屏幕
screen-touch-aim = 瞄准|滑动这根手指
screen-touch-loose = 放箭|圆环合拢后抬手
screen-touch-let-down = 收弓|再按一根手指
screen-pad-draw = 拉弓|按住 A 或扳机
screen-pad-aim = 瞄准|左摇杆，右摇杆微调
screen-pad-let-down = 收弓|B
screen-pad-centre = 回中|按下摇杆
screen-pad-retry = 重来|随时按 Y
screen-pad-arrow = 换箭|RB 换下一种
screen-pad-sight = 瞄准器|拉弓前按上、下
screen-about-wind = 风|迎风偏瞄。紫色菱形是上一箭该瞄的位置。
screen-about-aids = 辅助|入门的几局会告诉你瞄哪里。
screen-about-words = 术语|瞄的位置叫瞄点，松弦叫撒放。
screen-about-practice = 练习|箭数不限，刷新连续六箭的纪录。
screen-about-course = 闯关|关卡、花式射箭和秘密。星星能开启新的场地。
screen-about-match = 比赛|三箭一局，先得 6 分者胜。
screen-about-daily = 每日赛|十二箭争奖牌，人人的风都一样。
screen-about-workshop = 工坊|做一支箭，带去比赛。
screen-help-practice = 压线按高分计。一轮没有终点，目标是刷新连续六箭的最好成绩。
screen-help-match = 每人三箭为一局：胜一局得 2 分，平局各得 1 分。先得 6 分者胜。
screen-help-daily = 十二箭，所有人遇到的风都一样。以第一次的成绩为准。
screen-help-course = 三支箭，每支最多 3 分。总分达到 { $first }、{ $second }、{ $third } 各得一颗星，星星可以开启下一处场地。
screen-help-course-wind = 每 1 米/秒横风约使这支箭偏 { $drift }，要迎风偏瞄这么多。飘带显示整条箭道的风。
screen-help-wind = 风向盘的箭头指向风吹去的方向，所以要往反方向瞄。按当前的弓、箭和距离，每 1 米/秒横风要偏 { $rings } 环，即 { $drift }。逆风使箭略低。
screen-help-no-advice = 这支箭飞得不稳，无法给出可靠的修风建议。
screen-help-skills = 紫色菱形是上一箭该瞄的位置，紫色指针是当时的风。风向盘和飘带显示此后的变化。绿色准星绕着浅色圆圈飘动，久了手臂会累，所以要选好时机。X 是内十环。

## Backups, and games that cannot go on here

screen-open-a-file = 打开对局或关卡文件
screen-backup = 备份
screen-backup-is = 一个文件保存你的全部对局、星星、设置和箭，在任何设备的浏览器或桌面版里都能打开。恢复只会添加，不会删掉这里已有的内容。
screen-save-a-backup = 保存备份
screen-restore = 恢复备份
screen-restore-from-downloads = 下载文件夹中最新的一份
screen-restore-or-drop = 下载文件夹中最新的一份，或拖入一份
screen-no-backup = 下载文件夹中没有 windage-backup.json。
screen-may-be-cleared = 浏览器可能清除存档，请保存备份
screen-gone = 该对局已不存在。
screen-own-arrow-waits = 这支箭可以在练习中使用，这里不能用。
screen-elsewhere = 已在另一个窗口中打开
screen-daily-is-lost = 今天第一次的对局已删除，再射不计成绩
screen-another-counts = 这一天以另一次的成绩为准
screen-unaided = ◆ { $about }
screen-unaided-is = ◆ 无辅助，且晃动不低于普通
screen-round-put-aside = 已为这把弓开始新的一轮。上一轮在“存档”中。
screen-not-copied = 无法写入剪贴板。请手动抄写，或保存为文件。
screen-link = 链接
screen-save-the-link = 保存为文件
screen-secrets-of = 秘密 { $found } / { $most }
screen-secrets-are = 每一站都藏着一个。四下看看，把它射下来。
screen-given-back = 这支箭还给你，再送一枚印章。
screen-what-it-did = 后来呢
screen-look = 环顾
screen-done-looking = 好了
screen-to-the-target = 回靶
screen-hint-look = 拖动可以环顾四周。点哪里就转向哪里。任何时候点右键也行。
screen-hint-look-touch = 拖动可以环顾四周。点哪里就转向哪里。
screen-hint-calm-mark = 十字是无风时箭会射中的地方。
screen-keys-turn = 转身|右键点任何东西，或开弓前按方向键
screen-touch-turn = 转身|点“环顾”，再点任何东西
screen-pad-turn = 转身|开弓前推左摇杆
screen-clip = 短片
screen-save-clip = 保存最佳一箭的短片
screen-making-the-clip = 正在制作短片…
screen-about-roving = 游猎|一个目标接一个目标，直到箭囊射空。
screen-about-duel = 对决|照我这一箭射。同一台设备，或互发链接。
