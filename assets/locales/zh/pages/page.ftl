### What the game's page says, round the game itself.

page-loading = 加载中…
page-failed = 游戏无法启动：{ $reason }
page-stopped = 游戏已停止。刷新页面即可继续本轮。原因：{ $reason }
page-full = 浏览器存储已满
page-refused = 浏览器拒绝存储
page-lost = 浏览器收回了图形资源。若没有恢复，刷新页面即可继续本轮。
page-no-webgl = 本游戏需要 WebGL2，但此浏览器不支持或已将其关闭。请使用较新的 Firefox、Chrome 或 Safari。
page-score = 总分 { $total }，共 { $arrows } 箭
page-marks = 计算真弓的瞄准器刻度
page-copy-by-hand = 浏览器不允许自动复制。请自己复制下面的内容，发给朋友。
page-close = 关闭
