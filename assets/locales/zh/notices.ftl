### What the player is told about saves and links.

notices-not-saved = 无法保存本轮（{ $reason }）。你可以继续玩。
notices-set-aside = 存档无法读取，已另存为 { $name }（{ $reason }）。
notices-not-understood = 设置中的 { $keys } 无法识别，没有使用，但会保留。
notices-torn-line = 存档的最后一行不完整，那一箭未计入。
notices-second-game = 另一个游戏正在使用存档，本轮另存为 { $name }。
notices-low-on-room = 浏览器的存储空间快满了。可以在“存档”中下载并删除一些对局。
notices-refused = 无法完成：{ $reason }。
notices-bad-link = 链接中的 { $part } 无法识别，已使用默认设置。
notices-broken-link = 链接已损坏或过长，没有打开。请让对方重新发送。
notices-in-use = 该对局已在另一个窗口中打开。
notices-goes-on-elsewhere = 本该继续的对局已在另一个窗口中打开，所以这是另一局。
notices-salvaged = 存档有一部分损坏（{ $reason }）。其余部分照常继续，原文件保留为 { $name }。
notices-left-alone = { $name } 保持原样（{ $reason }）。你可以继续玩，新的对局照常保存。
notices-restored = 已恢复。新增对局：{ $games }。已有对局：{ $known }。
notices-left-out = 空间不足，最早的 { $games } 局没有存入，但它们的成绩仍然有效。
notices-old-link = 这一回合已经射过了。这是那场对决现在的局面。
notices-earlier-turn = 这是之前的一个回合，那场对决后来又有了进展。
notices-own-link = 这是你自己的链接，要由朋友来打开。这是那场对决现在的局面。
