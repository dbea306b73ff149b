### What `card` says.

card-title = Windage 射表
card-about = { $name }：箭重 { $mass }，初速 { $speed }，空气密度 { $density } kg/m³。
card-one-of-two = { $letter } 是 { $about }
card-with-a-face = { $about }靶纸 { $face }，环宽 { $width }。
card-uphill = 上坡 { $angle }°。距离沿坡面量取。
card-downhill = 下坡 { $angle }°。距离沿坡面量取。
card-distance = 距离
card-wind = 风速
card-elevation = 仰角 °
card-flight-time = 飞行时间 s
card-hold-left = 向左瞄
card-hold-left-rings = 向左瞄（环）
card-winds-note = 适用于从左边来的风。风从右边来时，向右瞄同样多。

## The path

card-path = 弹道高
card-top = 最高点
card-misjudged = 估距误差
card-flight = 飞行时间
card-speed = 速度
card-energy = 动能
card-momentum = 动量
card-a-wind = 来自{ $from }的 { $speed } 的风
card-ahead = 前方
card-the-right = 右侧
card-behind = 后方
card-the-left = 左侧
card-path-note =
    弹道高：高出瞄准线的距离，瞄准器保持在平地 { $zero } 的刻度。
    最高点：按各距离调好瞄准器后，弧线高出瞄准线的最大值。
    估距误差：把距离估远 { $error } 时，箭会高出多少。
    向左瞄：对应{ $wind }。
