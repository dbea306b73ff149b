### What the students' commands say.

## Shared.

students-time-column = 时间 s
students-time-axis = 时间，s
students-speed-column = 速率 m/s
students-speed-axis = 速率，m/s
students-distance-column = 距离 m
students-distance-axis = 距离，m
students-energy-column = 能量 J
students-energy = 能量
students-after = { $time } s 后
students-terminal-speed = 收尾速度
students-no-terminal-speed = 无（没有阻力）

## `mass`.

students-part = 部件
students-numbered-part = 部件 { $number }
students-hole = { $name }（孔）
students-sum = 合计
students-mass = 质量
students-centre = 质心
students-the-centre = 质心
students-the-point = 点 { $place }{" "}
students-first-moments = 静矩（一次矩）
students-centre-is = 质心 = Σ m·r ÷ Σ m = { $place } m
students-moment-about = 对沿 { $axis } 方向、过{ $place }的轴的转动惯量，kg m²
students-own = 自身
students-own-and-transfer = 自身 + m·d²
students-share = 占比
students-moment = 转动惯量
students-gyration = 回转半径
students-tensor = 对{ $place }的惯性张量，kg m²（惯性积取负号）
students-principal-axes = 惯性主轴
students-principal-moment = 主转动惯量 kg m²
students-body-key = ◉ 质心。惯性主轴 1、2、3 的转动惯量为 { $moments } kg m²。
students-pivot-key = ◉ 质心。▲ 点 { $place } m。过该点的惯性主轴 1、2、3 的转动惯量为 { $moments } kg m²。
students-drawing = 正在绘图
students-no-direction = --axis 是 0,0,0；轴必须有方向，例如 0,1,0

## `spin`.

students-spin-title = { $name }，初始 ω = { $omega } rad/s
students-on-body-axes = ω 沿随体轴的分量，rad/s
students-on-principal-axes = ω 沿主轴的分量，rad/s
students-least = 最小惯量轴
students-middle = 中间惯量轴
students-greatest = 最大惯量轴
students-momentum = 角动量
students-in-world-axes = { $momentum } kg m²/s（固定坐标系）
students-too-many-turns = --time 是 { $time }；按这个 --omega 和 --torque，转数会超过 { $most } 圈的上限
students-singular = 惯性张量是奇异的（主转动惯量为 { $moments } kg m²）：质量全在一条直线上，绕这条直线的转动无法确定

## `coast`.

students-law-with = { $law }，其中 { $values }
students-closed-form = 解析解
students-integrated = 数值积分
students-fall-title = { $mass } kg 的物体下落，初速度 { $speed } m/s

## `throw`.

students-throw-title = { $mass } kg 的抛体，初速度 { $speed } m/s，仰角 { $angle }°
students-height-column = 高度 m
students-height-axis = 高度，m
students-with-drag = 有阻力
students-without-drag = 无阻力
students-range = 射程 m
students-apex = 最大高度 m
students-flight-time = 飞行时间 s
students-landing-speed = 落地速率 m/s
students-never-aloft = 物体没有离开地面；请让 --speed 和 --elevation 大于 0，或给出 --height
students-too-long-aloft = 物体将在空中停留 { $time } s，超过了 { $most } s 的上限；请检查 --mass、--linear、--quadratic 和 --gravity

## `swing`.

students-body = 物体
students-total-energy-column = 总机械能 J
students-time-step = 时间步长
students-widest-gap = 约束处的最大间隙
students-swing-title = { $name }：共 { $time } s，每隔 { $every } s 画一次位形
students-from-the-side = 侧视：y，m
students-from-above = 俯视：z，m
students-centre-axis = { $name }：质心，m
students-energy-axis = 能量，J
students-total = 总机械能
students-kinetic = 动能
students-potential = 势能
students-too-many-entries = { $rows } 行、每行 { $bodies } 个物体，总数超过了 { $most } 的上限；请加大 --every
students-too-much-work = --time 是 { $time } s；步长为 { $step } s 时，这个文件最多可算 { $most } s。请缩短时间，或加大 --step
students-too-slow = 计算已达 { $most } s 的时限，运动却只算到 { $time } s；请缩短 --time，或让物体慢一些
students-too-quick = 在 { $time } s 时，{ $name } 运动得太快，{ $step } s 的步长跟不上；请让它慢一些、把弹簧调软，或减小 --step
students-anchor-too-far = 在 { $time } s 时，锚点离原点超过了 100 km 的上限；请缩短 --time
students-start-changed = 约束不允许 { $name } 以给定的速度和角速度运动，已按碰撞处理；实际初速度为 { $speed } m/s，角速度为 { $spin } rad/s
students-step-too-long = { $step } s 的 --step 对这个运动来说太长：在 { $time } s 时机械能的误差达到 { $error } J，上限是 { $most } J。请减小 --step，或不指定它
students-no-step-holds = 运动太剧烈，算不了这么长的 --time：即使用限额内最短的步长 { $step } s，在 { $time } s 时机械能的误差仍达到 { $error } J，上限是 { $most } J。请让 --time 在那之前结束，或让物体慢一些
