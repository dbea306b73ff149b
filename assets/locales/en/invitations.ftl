### What is said to a friend who is sent a link.

invitations-i-shot = I shot { $total } out of { $most } at Windage. Same gusts, twelve arrows: beat that.
invitations-i-earned = I earned { $stars } at Windage's station { $station }, with { $total } out of { $most }. Same gusts, three arrows: beat that.
invitations-try-this = Try Windage's station { $station }.
invitations-same-wind = Shoot in my wind at Windage.
invitations-i-did = I earned { $stars } at Windage's trick shot { $station }. Your turn.
