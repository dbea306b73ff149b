### What `arrow`, `setup` and `fly` say.

arrow-setup = { $name }
    .label = 器材
arrow-mass = { $grams } g（{ $grains } gr）
    .label = 质量
arrow-balance = 距箭尾 { $length } cm；重心前移 { $share }%
    .label = 平衡点
arrow-drag-given = { $drag }，由文件给定
    .label = 阻力系数
arrow-drag-estimated = { $drag }，根据部件估算
    .label = 阻力系数
arrow-launch-speed = { $speed } m/s（{ $fps } fps）
    .label = 初速
arrow-flexes = { $first } 和 { $second } Hz
    .label = 飞行中的振动频率
arrow-quivers = { $first } 和 { $second } Hz，入靶 { $buried } mm
    .label = 中靶后的颤动频率

## `setup`

arrow-preset-file = 预设 { $name }。修改后用 --setup 传入。
arrow-preset = 预设
arrow-draw = 拉力
arrow-arrow = 箭重
arrow-speed = 速度
arrow-how-to-start = 建立自己的文件：windage setup recurve > mine.toml

## `fly`

arrow-fly-title = { $name }，仰角 { $angle }°
arrow-fly-setup = 器材：{ $name }
arrow-downrange = 水平距离
arrow-up = 高度
arrow-right = 向右
arrow-time = 时间 s
arrow-attack = 攻角 °
arrow-downrange-axis = 水平距离（{ $unit }）
arrow-up-axis = 侧视：高度（{ $unit }）
arrow-right-axis = 俯视：向右（{ $unit }）
arrow-attack-axis = 攻角（°）
