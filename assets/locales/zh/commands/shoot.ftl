### What `shoot` and `volley` say.

shoot-unstable = 这支箭的平衡点之后没有箭羽，因此按稳定的箭来瞄准；以下是它实际的落点
shoot-title = { $name }，{ $distance } m，得 { $score } 分：{ $place }
shoot-spot = { $across }，{ $up }
shoot-left = 偏左 { $length } cm
shoot-right = 偏右 { $length } cm
shoot-low = 偏低 { $length } cm
shoot-high = 偏高 { $length } cm
shoot-short = 未到达靶面
shoot-none = 无
shoot-face = 靶面
shoot-boss = 靶体
shoot-stand = 靶架
shoot-ground = 地面
shoot-elevation = { $angle }°
    .label = 仰角
shoot-azimuth = { $angle }°
    .label = 方位角
shoot-bow-turn = { $angle }°
    .label = 弓的偏转
shoot-stuck = { $thing }，深 { $depth } cm
    .label = 命中
shoot-bounced = { $thing }，被弹开
    .label = 命中
shoot-score = { $score }
    .label = 得分
shoot-place = { $place }
    .label = 落点
shoot-flight = { $time } s，末速 { $speed } m/s
    .label = 飞行
shoot-no-quiver = 无
    .label = 颤动
shoot-quiver = { $hz } Hz，箭尾摆幅 { $swing } mm
    .label = 颤动
shoot-slanted-quiver = { $hz } Hz，箭尾摆幅 { $swing } mm；箭孔被压歪 { $slant }°
    .label = 颤动
shoot-right-axis = 向右（cm）
shoot-up-axis = 向上（cm）

## `volley`

shoot-shooting = 正在射箭
shoot-volley-title = { $shots } 支箭平均 { $score } 分；椭圆包含其中 95%
shoot-shots = { $shots }，其中 { $crossed } 支到达靶面
    .label = 箭数
shoot-middle = { $place }
    .label = 散布中心
shoot-deviation = { $spread }
    .label = 标准差
shoot-spread = 左右 { $across } cm，上下 { $up } cm
shoot-mean-score = { $score }（满分 { $most }）
    .label = 平均得分
shoot-elapsed = { $time } s
    .label = 用时
