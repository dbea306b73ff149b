### What `marks` says, beside what it shares with the tape.

marks-marks-note =
    真实刻度有 95% 的把握落在 ± 范围内。
    间距是准星比上一行低多少。
marks-gaps-note = 正数表示箭尖瞄在靶心上方，负数表示瞄在下方。
marks-another-speed = 这些刻度对应的箭速是 { $speed }，与 { $name } 相差很大；请检查 --setup 和 --unit
marks-left-out = { $distance } 的刻度 { $mark } 与其余的不符，未参与计算；请重新校射
marks-likeliest = 这些刻度互相矛盾，{ $distance } 的 { $mark } 最可能有误；请重新校射，或再实射一个距离
marks-scattered = 这些刻度不在同一条曲线上，也找不出是哪一个有误；请重新校射
marks-level = 平地
    .label = 坡度
marks-uphill = 上坡 { $angle }°
    .label = 坡度
marks-downhill = 下坡 { $angle }°
    .label = 坡度
marks-turns-back = { $distance }；再近，准星又要往下调
    .label = 折返点
marks-point-on = 平地上 { $distance } 处
    .label = 箭尖直瞄
marks-no-point-on = 任何距离都不能
    .label = 箭尖直瞄
marks-distance = 距离
marks-mark = 刻度
marks-pin-gap = 间距
marks-gap = 瞄点偏移
marks-cut = 等效平射
marks-its-mark = 按其刻度

## The plot

marks-marks-title = { $name }：瞄准器刻度
marks-gaps-title = { $name }：瞄点偏移
marks-on-a-slope = { $title }，{ $slope }
marks-axis = { $name }（{ $unit }）
marks-band = 刻度及其 95% 范围
marks-shot-in = 实射
marks-disagrees = 不符
