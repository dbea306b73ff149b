### What `games`, `replay` and `backup` say.

saves-file = file
saves-mode = mode
saves-rules = rules
saves-result = result
saves-arrows = arrows
saves-total = total
saves-goes-on = goes on
saves-no-games = No games are saved in { $folder }.
saves-matches = yes
    .label = matches
saves-differs = no
    .label = matches
saves-same-physics = revision { $revision }
    .label = physics
saves-other-physics = it comes from other physics: revision { $theirs }, and this release has revision { $ours }
    .label = physics
saves-backed-up = Your games, progress, settings and arrows are in { $file }.
