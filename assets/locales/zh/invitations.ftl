### What is said to a friend who is sent a link.

invitations-i-shot = 我在 Windage 射了 { $total } 分（满分 { $most }）。同样的风，十二支箭，来赢我吧。
invitations-i-earned = 我在 Windage 拿到了 { $stars }（{ $station }），{ $total } 分（满分 { $most }）。同样的风，三支箭，来赢我吧。
invitations-try-this = 来试试 Windage 的这一站：{ $station }。
invitations-same-wind = 来 Windage，在同样的风里射箭。
invitations-i-did = 我在 Windage 的花式射箭 { $station } 得了 { $stars }。该你了。
