### What `tune` says.

tune-title = { $name }，挠度 { $spine }：撒放过程俯视图
tune-caution = 这只是模型，不考虑箭杆的强度。是否安全，请以厂家的选箭表为准。
tune-fingers = 手指撒放
tune-aid = 撒放器
tune-shelf = 箭搭在箭台上
tune-sprung-rest = 弹性箭台
tune-button = 带侧垫
tune-loosed-with = { $kind }，{ $rest }
    .label = 撒放方式
tune-loosed-as-usual = { $kind }，{ $rest }，即这种弓的常见配置
    .label = 撒放方式
tune-spine-in-pounds = { $spine }（{ $pounds } lb）
tune-matched = 匹配：挠度 { $spine } 适合这把弓
    .label = 结论
tune-not-tuned = 未调好：挠度 { $spine } 的箭能笔直离弦，但会碰到弓把
    .label = 结论
tune-stiff = 偏硬：挠度 { $spine } 对这把弓弯得太少
    .label = 结论
tune-weak = 偏软：挠度 { $spine } 对这把弓弯得太多
    .label = 结论
tune-acts-stiff = 偏硬：按现在的配置，挠度 { $spine } 表现得偏硬
    .label = 结论
tune-acts-weak = 偏软：按现在的配置，挠度 { $spine } 表现得偏软
    .label = 结论

## Advice

tune-better-still = { $change }
    .label = 更好的选择
tune-to-clear = { $changes }
    .label = 要避开弓把
tune-to-match = { $changes }
    .label = 要使之匹配
tune-either = { $first }，或{ $second }
tune-no-remedy = 没有找到可行且安全的挠度，单独微调某一部件也不行
tune-a-spine = 挠度约 { $spine } 的箭杆
tune-a-point = 箭头改为 { $grains } gr
tune-a-length = 箭长改为 { $inches } in
tune-a-pull = 拉力改为 { $pounds } lb
tune-a-button = 侧垫弹簧改为 { $spring } N/m
tune-reset-shelf = { $spine }，同时把箭的横向偏移设为 { $offset } mm
tune-reset-button = { $spine }，同时把箭的横向偏移设为 { $offset } mm，侧垫弹簧设为 { $spring } N/m，预压设为 { $preload } N

## Figures

tune-left = 左
tune-right = 右
tune-bare-shaft = 在 { $distance } m 处，比带羽箭偏{ $side } { $length } cm
    .label = 光杆箭
tune-bare-shaft-short = 到不了靶
    .label = 光杆箭
tune-reversed = 方向反了：这样的箭杆通常偏{ $side }，所以不要按这支箭的落点来调
    .label = 光杆箭的读数
tune-turning = 向{ $side } { $rate } rad/s
    .label = 离弦时的偏转
tune-nock-swing = { $swing } mm
    .label = 箭尾摆幅
tune-on-the-string = { $time } ms
    .label = 在弦时间
tune-strikes = 箭尾会撞到弓把
    .label = 弓把
tune-brushes = 箭尾只是轻擦箭台的侧板
    .label = 弓把
tune-clears = 箭尾与它相距 { $gap } mm
    .label = 弓把
tune-key-with-a-shelf = 横向位移放大 { $stretch } 倍。灰色是弓把，棕色是箭台侧板，绿色是箭尾，细线是弦的路径。
tune-key-with-a-button = 横向位移放大 { $stretch } 倍。灰色是弓把，橙色是侧垫，绿色是箭尾，细线是弦的路径。
