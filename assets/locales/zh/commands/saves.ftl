### What `games`, `replay` and `backup` say.

saves-file = 文件
saves-mode = 模式
saves-rules = 规则
saves-result = 结果
saves-arrows = 箭数
saves-total = 总分
saves-goes-on = 未结束
saves-no-games = { $folder } 中没有存档。
saves-matches = 是
    .label = 与存档一致
saves-differs = 否
    .label = 与存档一致
saves-same-physics = 第 { $revision } 版
    .label = 物理版本
saves-other-physics = 来自其他物理版本：第 { $theirs } 版，而本程序是第 { $ours } 版
    .label = 物理版本
saves-backed-up = 你的对局、进度、设置和箭已保存到 { $file }。
