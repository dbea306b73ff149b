//! `backup` and `restore`, and what a data folder survives.

use super::*;

#[test]
fn a_backup_moves_everything_to_another_folder_and_keeps_the_games_in_their_order() {
    let desk = Desk::new();
    desk.play("", "0 0\n0 0\n");
    desk.play("--station 1", "0 0\n".repeat(3));
    desk.feed("touch -d 2020-01-01 d/round.jsonl", "");
    assert_eq!(desk.run("backup all.json --data-dir d").code, Some(0));
    desk.refuses("backup all.json --data-dir d", 2, &["exists already"]);
    for (games, known) in [(2, 0), (0, 2)] {
        let restored = desk.json("restore all.json --data-dir e");
        assert_eq!(
            restored,
            serde_json::json!({"games": games, "known": known, "left_out": 0})
        );
    }
    for name in ["round.jsonl", "course-1.jsonl", "settings.json"] {
        assert_eq!(
            desk.read(&format!("e/{name}")),
            desk.read(&format!("d/{name}"))
        );
    }
    let modified = |name| {
        std::fs::metadata(desk.path(name))
            .unwrap()
            .modified()
            .unwrap()
    };
    assert_eq!(modified("e/round.jsonl"), modified("d/round.jsonl"));
}

#[test]
fn a_file_that_is_damaged_foreign_or_too_large_is_refused_and_nothing_is_touched() {
    let desk = Desk::new();
    desk.play("", "0 0\n0 0\n");
    desk.run("backup all.json --data-dir d");
    desk.write("cut.json", &desk.read("all.json")[..900]);
    desk.write(
        "game.jsonl",
        desk.read("d/round.jsonl").replacen("\"draw\"", "draw", 1),
    );
    let large = std::fs::File::create(desk.path("large.json")).unwrap();
    large.set_len(257 << 20).unwrap();
    for (file, cause) in [
        ("cut.json", "damaged"),
        ("game.jsonl", "line 2"),
        ("samples/gong.toml", "no backup or game"),
        ("large.json", "256 MB"),
    ] {
        desk.refuses(&format!("restore {file} --data-dir e"), 2, &[file, cause]);
    }
    assert!(!desk.path("e").exists());
}

#[test]
fn bytes_that_are_no_text_cost_only_their_line_and_zeroed_settings_cost_no_star() {
    let desk = Desk::new();
    desk.play("--station 1", "0 0\n".repeat(3));
    desk.play("", "0 0\n".repeat(3));
    let round = desk.read("d/round.jsonl");
    let (in_the_second_arrow, _) = round.match_indices("hold_m").nth(1).unwrap();
    let mut round = round.into_bytes();
    round[in_the_second_arrow..][..9].fill(0);
    desk.write("d/round.jsonl", &round);
    desk.write("d/settings.json", [0; 300]);
    desk.play("", "");
    assert_eq!(desk.saved_arrows("round.jsonl"), 2);
    assert_eq!(
        std::fs::read(desk.path("d/round-unreadable-1.jsonl")).unwrap(),
        round
    );
    assert!(
        desk.read("d/settings.json")
            .contains("\"first-arrow normal\": 3")
    );
}

#[test]
fn a_setups_folder_goes_into_no_save_or_card() {
    let desk = Desk::new();
    desk.write("private/bow.toml", desk.read("samples/plain.toml"));
    desk.play("--setup private/bow.toml", "0 0\n");
    desk.run("card --setup private/bow.toml --at 30 --page card.html");
    for file in ["d/round.jsonl", "card.html"] {
        let text = desk.read(file);
        assert!(
            text.contains("bow.toml") && !text.contains("private"),
            "{file}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_gives_one_notice_and_play_goes_on() {
    let ran = Desk::new().feed(&format!("ulimit -f 2; {PLAY}"), "0 0\n".repeat(5));
    assert_eq!(
        (ran.code, ran.out.matches("\"event\":\"hit\"").count()),
        (Some(0), 5)
    );
    assert_eq!(ran.err.matches("cannot be saved").count(), 1, "{}", ran.err);
}
