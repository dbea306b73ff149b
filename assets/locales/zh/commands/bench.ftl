### What `bench` says.

bench-peak-memory = { $megabytes } MB
    .label = 内存峰值
bench-no-peak-memory = 本系统无法得知
    .label = 内存峰值
bench-stl = { $time } s，是十分之一规模的 { $ratio } 倍
    .label = 1,000,000 个三角形，STL
bench-obj = { $time } s，是十分之一规模的 { $ratio } 倍
    .label = 1,000,000 个三角形，OBJ
bench-round = { $time } s，是十分之一规模的 { $ratio } 倍
    .label = 100,000 支箭

## `skill`

bench-ignores = 不看风
bench-last-hold = 照上一箭该瞄的位置瞄
bench-dial = 还看风向盘
bench-ribbons = 还看飘带
bench-moment = 还选择时机
bench-aided = 照提示的瞄点瞄
bench-player = { $days } 次每日挑战平均 { $average }：铜牌 { $bronze }，银牌 { $silver }，金牌 { $gold }
bench-rival = 平均 { $average }，对会看飘带的人 { $matches } 场输 { $losses } 场
bench-stiff = 偏硬的箭
bench-tuned = 调好的箭
bench-weak = 偏软的箭
bench-far-too-weak = 过软的箭
bench-spread = 挠度 { $spine }，在无风时射 { $matches } 场，左右散布 { $spread } cm
bench-still-air = 无风时练习
bench-breeze = 微风中练习
bench-standing = 射 { $arrows } 支箭，靶上的箭平均每箭让人少得 { $cost } 分

## `frames` and `stations`

bench-adapter = { $name }，画质 { $quality }
    .label = 图形适配器
bench-first-frame = { $time } s
    .label = 首帧
bench-rate = 每秒 { $rate } 帧（{ $time } ms）
bench-ready = 待射
bench-drawn = 开弓
bench-flight = 飞行
bench-close-up = 特写
bench-whole-shot = 整个过程
bench-full-scale = 全分辨率
bench-slowest = { $rate }，是中位数的 { $ratio } 倍
    .label = 第 99 百分位
bench-posing = { $time } ms
    .label = 布置一帧
bench-scale = { $scale }
    .label = 场景缩放
bench-growth = 耗时是 100 支之后的 { $ratio } 倍
    .label = 10,000 支箭之后
bench-stolen = 处理器时间的 { $share }%
    .label = 被宿主机占用
bench-station = 每秒 { $rate } 帧，是练习场的 { $share }；物理最多 { $wait } ms；加载 { $time } s（{ $place } { $number }）

## `shelf`

bench-start = { $time } s，是十分之一规模的 { $ratio } 倍
    .label = 有 10,000 局存档时启动
bench-rebuild = { $time } s，是十分之一规模的 { $ratio } 倍
    .label = 同上，并重建进度

## `roving` and `walk`

bench-aims-at-the-centre = 只瞄靶心
bench-always-safer = 会读风；总选稳妥
bench-always-richer = 总选高分
bench-by-the-quiver = 看箭囊选
bench-with-the-multiplier = 看箭囊和连击选
bench-on-every-seed = 同上，全部种子
bench-rover = 中位数 { $median } 个目标（五分之四在 { $low } 到 { $high } 之间，最多 { $most }）；平均 { $points } 分；{ $runs } 局全部结束
bench-cards = 发出 { $cards } 张，{ $unproven } 张未经证明；另有 { $refused } 张被收回
    .label = 牌
bench-gift = 在遇到它的 { $runs } 局最佳游猎中占 { $share } %
bench-dealing = 中位数 { $median } 秒，最多 { $longest } 秒
    .label = 发牌
bench-building = 中位数 { $median } 秒，最多 { $longest } 秒
    .label = 从选牌到第一帧
bench-peaks = { $megabytes } MB
    .label = 第 10、20、30 个目标后的峰值
