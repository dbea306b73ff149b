### All that a tape says, and the assumptions that the page and the command share with it.

tape-title = 瞄准器刻度贴：{ $name }
tape-print = 请按 100%（实际大小）打印，并用尺子确认两条校验线都是 100 mm。
tape-stick = 把瞄准器调到一个实射过的刻度，再让贴纸上的该距离对准指针贴好。
tape-level = 本刻度贴适用于无风的平地，不含任何坡度修正。
tape-mark = 刻度
tape-within = 真实刻度有 95% 的把握，落在 ± 范围内。
tape-m = 米
tape-yd = 码
tape-list = { $first }，{ $second }
tape-sentence = { $label }：{ $text }

## The assumptions: each label, and then its phrases

tape-setup = 弓型
tape-shot-in = 实射刻度
tape-reading = { $mark }（{ $distance }）
tape-readings = 共 { $count } 个，从 { $nearest }到 { $furthest }
tape-speed = 箭速
tape-fitted = { $speed }，根据 { $count } 个实射刻度拟合
tape-guessed = { $speed }，仅由器材参数算出，只是初步估计
tape-eye = 眼睛
tape-above-the-arrow = 高出箭杆 { $length }
tape-from-the-pin = 距准星 { $length }
tape-usual = { $lengths }，按常见值，未经测量
tape-scale = 标尺
tape-division = 每格 { $length } mm
tape-division-from-the-peep = 每格 { $length } mm，从眼睛的高度向下量起
tape-air = 空气
tape-air-then = 实射时的空气
tape-sea-level = 海平面
tape-altitude = 海拔 { $height }
tape-humidity = 湿度 { $share }%
tape-gravity = 重力加速度
tape-model = 模型
tape-point-mass = 质点
