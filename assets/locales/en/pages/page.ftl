### What the game's page says, round the game itself.

page-loading = Loading…
page-failed = The game could not start: { $reason }
page-stopped = The game has stopped. Reload the page to go on with your round. The cause: { $reason }
page-full = the browser's storage is full
page-refused = the browser refuses storage
page-lost = The browser took the graphics away. If they do not come back, reload the page to go on with your round.
page-no-webgl = This game needs WebGL2, which this browser lacks or has turned off. Try a current Firefox, Chrome or Safari.
page-score = Total { $total }, arrows { $arrows }
page-marks = Sight marks for a real bow
page-copy-by-hand = The browser would not copy this. Copy it yourself, and send it to a friend.
page-close = Close
