//! The table of phrases. After adding a character that is new to it, run `scripts/fonts`.

use super::Phrase;

macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub const $name: Phrase = Phrase($english, $chinese);)*
        #[cfg(test)]
        pub const ALL: &[Phrase] = &[$($name),*];
    };
}

phrases! {
    // Why an arrow landed where it did.
    HELD: "held {}", "瞄点{}";
    SHORT_DRAW: "the short draw put it {}", "弓未拉满使箭{}";
    WIND_CARRIED: "wind carried it {}", "风把箭吹得{}";
    BOW_TURNED: "the bow turned {}", "弓被风带得{}";
    NOT_FULL: "the draw was not full", "弓未拉满";
    FELL_SHORT: "it came down {} short of the target", "箭落在靶前 {}处";
    TRUE_SHOT: "held on the centre, and nothing moved it", "瞄准靶心，箭没有偏移";
    TUMBLED: "It tumbled: with its weight behind and no vanes, the air turns it round.", "箭翻滚了：重心靠后又没有箭羽，气流会把它掉转过来。";
    LEFT: "{} left", "偏左 {}";
    RIGHT: "{} right", "偏右 {}";
    HIGH: "{} high", "偏高 {}";
    LOW: "{} low", "偏低 {}";
    AND: " and ", "、";
    THEN: "; ", "；";
    STOP: "{}.", "{}。";
    CENTIMETRES: "{} cm", "{} 厘米";
    METRES: "{} m", "{} 米";

    // What it struck.
    GOLD: "Gold!", "正中黄心！";
    POINTS: "{} points", "{} 分";
    ONE_POINT: "1 point", "1 分";
    IN_BOSS: "Miss: in the straw", "脱靶：射中草垫";
    IN_STAND: "Miss: in the stand", "脱靶：射中靶架";
    IN_GROUND: "Miss: in the grass", "脱靶：射入草地";
    BOUNCED: "Miss: it bounced", "脱靶：箭弹开了";
    NEW_BEST: "A new best six: {}", "六箭新纪录：{}";

    // Names.
    EASY: "Easy", "简单";
    NORMAL: "Normal", "普通";
    HARD: "Hard", "困难";
    LONGBOW: "Longbow", "长弓";
    RECURVE: "Recurve", "反曲弓";
    COMPOUND: "Compound", "复合弓";
    BALANCED: "Balanced", "均衡箭";
    HEAVY_POINT: "Heavy point", "重箭头";
    BARE: "Bare shaft", "光杆箭";
    TAIL_HEAVY: "Tail-heavy", "尾重箭";
    OWN_FILE: "Your own", "自定义";

    // The text game.
    TEXT_WELCOME: "Windage. {}", "Windage。{}";
    TEXT_HOW: "Type where to hold the pin, right then up, as in: -12cm 0. Type q to end.", "请输入瞄点，先右后上，例如：-12cm 0。输入 q 结束。";
    TEXT_WIND: "Arrow {}. Wind {} m/s from {}° (force {}): {} m/s {}.", "第 {} 箭。风速 {} 米/秒，来自 {}°（{} 级）：横风 {} 米/秒，{}。";
    TO_THE_RIGHT: "to the right", "吹向右";
    TO_THE_LEFT: "to the left", "吹向左";
    TEXT_HIT: "{} (total {})", "{}（总分 {}）";
    TEXT_SIX: "Last six {}; best six {}.", "最近六箭 {}；最佳六箭 {}。";
    TEXT_TOTAL: "Total {}, arrows {}.", "总分 {}，共 {} 箭。";
    TEXT_BAD_LINE: "No arrow was shot: {}.", "没有放箭：{}。";
    TEXT_NO_WINDOW: "No window can be opened ({}), so the game is played in text.", "无法打开窗口（{}），改用文字模式。";

    // Notices.
    NOT_SAVED: "The round cannot be saved ({}). You can play on.", "无法保存本轮（{}）。你可以继续玩。";
    SET_ASIDE: "A saved file could not be read, and was set aside as {} ({}).", "存档无法读取，已另存为 {}（{}）。";
    TORN_LINE: "The saved round's last line was torn, so that arrow is left out.", "存档的最后一行不完整，那一箭未计入。";
    SECOND_GAME: "Another game is using the saved round, so this one is kept as {}.", "另一个游戏正在使用存档，本轮另存为 {}。";
    REFUSED: "That cannot be done: {}.", "无法完成：{}。";

    // The HUD.
    TOTAL: "TOTAL", "总分";
    ARROWS: "ARROWS", "箭数";
    LAST_SIX: "LAST SIX", "最近六箭";
    BEST_SIX: "BEST SIX", "最佳六箭";
    RECORD: "RECORD", "纪录";
    SPEED_UNIT: "m/s", "米/秒";
    FORCE: "Force {}", "{} 级风";
    FULL_DRAW: "Full draw", "满弓";
    TIRING: "Your arm is tiring", "手臂开始发抖";
    LANDS_HERE: "lands here", "落点";
    TARGET_THIS_WAY: "Target", "靶";
    HINT_MOUSE: "Aim with the mouse or arrow keys. Hold the left button or Space to draw; let go to loose.", "用鼠标或方向键瞄准。按住左键或空格拉弓，松开放箭。";
    HINT_TOUCH: "Touch and hold to draw, slide to aim, and lift to loose.", "按住屏幕拉弓，滑动瞄准，抬手放箭。";
    HINT_DRAWN: "The dial's arrow shows where wind will push: hold the pin the other way. Right click or X lets down.", "风向盘的箭头指向箭会被吹去的方向，请往反方向瞄。右键或 X 收弓。";
    HINT_DRAWN_TOUCH: "The dial's arrow shows where wind will push: hold the pin the other way. A second finger lets down.", "风向盘的箭头指向箭会被吹去的方向，请往反方向瞄。再按一根手指收弓。";
    SLOW_MOTION: "Slow motion, 1/{} speed", "慢动作，1/{} 速度";
    QUIVER: "{} · quivering at {} Hz, {} mm at the nock", "{} · 颤动 {} 赫兹，箭尾振幅 {} 毫米";
    REPLAY: "Replay", "回放";
    ARROW: "Arrow", "箭";
    MENU: "Menu", "菜单";
    BACK: "Back", "返回";
    FROM_SIDE: "From the side", "侧视";
    FROM_ABOVE: "From above", "俯视";
    ARROW_FACTS: "{}: {}.\n{} g, with its balance point {} % of the way from nock to tip.", "{}：{}。\n{} 克，重心在箭尾到箭头的 {} % 处。";
    BALANCED_HABIT: "flies true", "飞行平稳";
    HEAVY_POINT_HABIT: "slower, but drifts less", "速度较慢，但风偏较小";
    BARE_HABIT: "wallows, with no vanes to steady it", "没有箭羽，会左右摇摆";
    TAIL_HEAVY_HABIT: "tumbles, and will miss", "会翻滚，必然脱靶";
    OWN_HABIT: "from your file", "来自你的文件";
    AT_THE_LOOSE: "at the loose", "放箭时";
    PULLED: "The arrows are pulled. Their holes stay.", "箭已拔出，箭孔还在。";
    BALANCE_POINT: "balance point", "重心";
    WEIGHT: "weight {} N", "重力 {} 牛";
    DRAG: "drag {} N", "阻力 {} 牛";
    VANES: "vanes {} N", "箭羽 {} 牛";
    CROSS_FLOW: "air across the shaft {} N", "箭杆侧向风力 {} 牛";
    GHOST: "in calm air", "无风时";
    REPLAY_FACTS: "{} m · {} m/s · attack {}° · {} rpm", "{} 米 · {} 米/秒 · 攻角 {}° · {} 转/分";

    // The menu.
    PAUSED: "Paused", "已暂停";
    RESUME: "Resume", "继续";
    DIFFICULTY: "Difficulty", "难度";
    BOW: "Bow", "弓";
    DISTANCE: "Distance", "距离";
    NEW_ROUND: "New round", "新的一轮";
    PULL_ARROWS: "Pull the arrows", "拔箭";
    SENSITIVITY: "Sensitivity", "灵敏度";
    INVERTED_AIM: "Inverted aim", "上下反转";
    VOLUME: "Volume", "音量";
    REDUCED_MOTION: "Reduced motion", "减少动态效果";
    QUALITY: "Quality", "画质";
    LANGUAGE: "Language", "语言";
    OWN_LANGUAGE: "English", "中文";
    HELP: "Help", "帮助";
    QUIT: "Quit", "退出";
    DOWNLOAD: "Download the round", "下载本轮记录";
    SHARE: "Copy a link to this wind", "复制同风链接";
    SHARED: "The link is in the address bar, and on the clipboard if the browser allows.", "链接已放入地址栏；如浏览器允许，也已复制。";
    ON: "On", "开";
    OFF: "Off", "关";
    QUALITY_LOW: "Low", "低";
    QUALITY_MEDIUM: "Medium", "中";
    QUALITY_HIGH: "High", "高";
    STARTS_ANEW: "Resuming will start a new round.", "继续后将开始新的一轮。";
    HELP_AIM: "Aim|Mouse, arrow keys, or slide a finger", "瞄准|鼠标、方向键或滑动手指";
    HELP_DRAW: "Draw|Hold the left button, Space or a finger", "拉弓|按住左键、空格或屏幕";
    HELP_LOOSE: "Loose|Let go once the ring closes", "放箭|圆环合拢后松开";
    HELP_LET_DOWN: "Let down|Right click, X, or a second finger", "收弓|右键、X 或第二根手指";
    HELP_REPLAY: "Replay|R; again for the view from above", "回放|R；再按一次切换到俯视";
    HELP_ARROW: "Next arrow type|Q; drop a setup file for your own", "换箭|Q；拖入配置文件可用自己的箭";
    HELP_CENTRE: "Pin to the centre|C", "准星回中|C";
    HELP_WIND: "Rings are 8 cm wide and score 5 down to 1; a shaft that cuts a line takes the higher score. The round never ends, so chase your best six in a row.\n\nThe pin is sighted in for calm air. The dial's arrow points where the wind blows, so hold off the other way: for each m/s, about 3 cm on easy, 5 on normal and 7 on hard. Wind in your face drops the arrow a little, and wind from behind lifts it.", "每环宽 8 厘米，从 5 分到 1 分，压线按高分计。一轮没有终点，目标是刷新连续六箭的最好成绩。\n\n准星按无风校准。风向盘的箭头指向风吹去的方向，所以要往反方向瞄：每 1 米/秒，简单难度约 3 厘米，普通 5 厘米，困难 7 厘米。逆风使箭略低，顺风使箭略高。";
}

/// Said only in a browser.
#[cfg(target_arch = "wasm32")]
pub const BAD_LINK: Phrase = Phrase(
    "This link's {} was not understood, so the defaults are used.",
    "链接中的 {} 无法识别，已使用默认设置。",
);
