### What the player is told about saves and links.

notices-not-saved = The round cannot be saved ({ $reason }). You can play on.
notices-set-aside = A saved file could not be read, and was set aside as { $name } ({ $reason }).
notices-not-understood = Not understood in the settings, so kept but not used: { $keys }.
notices-torn-line = The saved round's last line was torn, so that arrow is left out.
notices-second-game = Another game is using the saved round, so this one is kept as { $name }.
notices-low-on-room = The browser's room is running low. In Saved games you can download some and delete them.
notices-refused = That cannot be done: { $reason }.
notices-bad-link = This link's { $part } was not understood, so the defaults are used.
notices-broken-link = This link is damaged or too long, so it was not opened. Ask for it again.
notices-in-use = That game is open in another window.
notices-goes-on-elsewhere = The game that would have gone on is open in another window, so this is another.
notices-salvaged = Part of a saved game was damaged ({ $reason }). The rest goes on, and the original is kept as { $name }.
notices-left-alone = { $name } is left as it is ({ $reason }). You can play on, and new games are saved.
notices-restored = Restored. New games: { $games }. Already here: { $known }.
notices-left-out = There was no room for the oldest { $games }, but what they won counts.
notices-old-link = That turn has been played. This is where its duel stands now.
notices-earlier-turn = This is an earlier turn. Its duel has gone on since.
notices-own-link = That link is your own, for your friend to open. This is where its duel stands now.
