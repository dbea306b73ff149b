### What the workshop says.

workshop-workshop = 工坊
workshop-workshop-is = 做一支箭，把它调到与弓相配
workshop-so-far = 已保存 { $kept } 支箭 · { $tuned } 支已调好

## The parts.

workshop-bow = 弓
workshop-shaft = 箭杆
workshop-spine = 挠度
workshop-length = 长度
workshop-point = 箭头
workshop-vanes = 箭羽
workshop-button = 侧垫
workshop-from-a-file = 自定义
workshop-light-carbon = 轻碳杆
workshop-thin-carbon = 细碳杆
workshop-aluminium = 铝杆
workshop-wood = 木杆
workshop-small-vanes = 小胶羽
workshop-large-vanes = 大胶羽
workshop-feathers = 真羽
workshop-long-feathers = 长真羽
workshop-softest = 很软
workshop-soft = 软
workshop-middling = 适中
workshop-firm = 硬
workshop-firmest = 很硬
workshop-shelf = 无，用箭台
workshop-inches = { $number } 英寸
workshop-grains = { $number } 格令
workshop-bow-hint = 弓越强，箭杆就要越硬。
workshop-shaft-hint = 轻的弹道平，细的或重的不易被吹偏。
workshop-spine-hint = 数字越大，箭杆越容易弯。
workshop-length-hint = 箭杆越长，弯得越多。
workshop-point-hint = 箭头越重，箭杆弯得越多，箭也越慢。
workshop-vanes-hint = 大箭羽扶正得快，但更招风。
workshop-button-hint = 箭杆靠着的弹簧。越软，箭就显得越软。

## What it will do.

workshop-tuned = 已调好：箭笔直离弓
workshop-stiff = 对这张弓来说太硬
workshop-weak = 对这张弓来说太软
workshop-strikes = { $verdict }，箭尾会打到弓把
workshop-matched = 挠度合适
workshop-buckles = 箭杆会被压弯，可能折断
workshop-buckles-advice = 这张弓对它来说太强。请换数字小得多的挠度。
workshop-cannot-be-shot = 这支箭射不了
workshop-clears = 它绕过弓把，箭尾留有 { $clearance } 毫米的空隙。
workshop-clears-straight = 它几乎不弯，箭尾留有 { $clearance } 毫米的空隙。
workshop-brushes = 它绕过弓把，箭尾只是轻轻擦过。
workshop-too-short = 对这张弓来说太短
workshop-too-short-advice = 它会从箭台上落下。请加长。
workshop-try-spine = 试试 { $spine } 左右的挠度。
workshop-try-spine-or-point = 试试 { $spine } 左右的挠度，或 { $point } 格令的箭头。
workshop-try-point = 试试 { $point } 格令的箭头。
workshop-try-length = 试试 { $length } 英寸的长度。
workshop-no-remedy = 小改挠度、箭头或长度都调不好。
workshop-slow = 又慢又高
workshop-brisk = 速度中等
workshop-fast = 又快又平
workshop-speed-and-arc = { $speed } 米/秒 · 弧高 { $arc }
workshop-speed-alone = { $speed } 米/秒
workshop-holds = 不怕风
workshop-drifts = 有些风偏
workshop-blown = 容易被吹偏
workshop-drift = 每米/秒 { $drift } 厘米 ({ $distance } 米)
workshop-forgiving = 很宽容
workshop-fair = 还算宽容
workshop-touchy = 很挑撒放
workshop-erratic = 难以预料
workshop-glances = 箭尾擦到弓把
workshop-rough = 撒放不净：偏 { $offset }
workshop-balance = { $mass } 克 · 重心在中点前 { $ahead } %

## The two films.

workshop-the-loose = 撒放
workshop-from-above = 撒放（俯视）
workshop-loose-scale = { $time } 毫秒 · 弯曲放大 { $scale } 倍
workshop-not-loosed = 箭还在工作台上，可以接着改。
workshop-riser = 弓把
workshop-struck = 打到弓把
workshop-bare-test = 光杆对比，{ $distance } 米
workshop-bare-left = 光杆偏左 { $length }
workshop-bare-right = 光杆偏右 { $length }
workshop-reversed-left = 方向反了：光杆偏左 { $length }
workshop-reversed-right = 方向反了：光杆偏右 { $length }
workshop-bare-beside = 光杆与羽箭落在一处
workshop-bare-lost = 光杆飞不到靶

## Keeping and taking.

workshop-keep = 保存
workshop-shoot = 去射
workshop-rack = 我的箭
workshop-name-it = 给这支箭起名
workshop-type-a-name = 输入名字（最多 { $most } 个字符），或选一个现成的。
workshop-pick-a-name = 用这个名字，或另选一个。
workshop-type-one = 输入名字
workshop-suggestions = 红隼,雨燕,飞星,追风,白鹭,鱼鹰,云雀,乌鸦,穿杨,流光,燕隼,苍鹰
workshop-suggestion = 换个名字
workshop-keep-it = 保存
workshop-replace-it = 替换同名的箭
workshop-kept = 已保存为 { $name }。
workshop-nameless = 需要一个名字。
workshop-full = 最多保存 { $most } 支箭。请先删除一支。
workshop-none-kept = 保存的箭会出现在这里。
workshop-is-tuned = 已调好
workshop-not-tuned = 未调好
workshop-pick-a-file = 导入配置文件
workshop-paste-a-file = 粘贴配置文件
workshop-or-drop = 或把文件拖到窗口上
workshop-nothing-to-paste = 剪贴板里没有文字。
workshop-pasted = 粘贴的箭
workshop-to-the-bench = 放到工作台上
workshop-save-a-file = 导出为配置文件
workshop-delete-this = 删除这支箭？
workshop-in-practice = 用它自己的弓
workshop-in-a-match = 打天梯，或与朋友比赛
workshop-on-the-course = 可以用它的站点：{ $stations }
workshop-other-bow = 需要为反曲弓做的箭
workshop-not-stock = 只能用工坊里的部件
workshop-clubs-own = 这张弓原配的箭。
workshop-not-here = 这里不能用工坊的箭。
workshop-your-own = { $name }：你自己做的箭。
workshop-not-won = 先从对手那里赢得这张弓
workshop-not-yet = 还没调好：看看裸杆
workshop-read-it = 偏左是太硬，偏右是太软。换个部件试试。
workshop-read-it-left-handed = 偏右是太硬，偏左是太软。换个部件试试。
