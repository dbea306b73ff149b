//! The data folder as a shelf of games.

use super::*;
use std::io::{BufRead, BufReader};

fn files(desk: &Desk) -> Vec<String> {
    let listed = desk.json("games --data-dir d");
    let games = listed["games"].as_array().unwrap().iter();
    let mut files: Vec<String> = games
        .map(|game| game["file"].as_str().unwrap().into())
        .collect();
    files.sort();
    files
}

#[test]
fn every_game_is_listed_and_can_be_resumed_or_deleted() {
    let desk = Desk::new();
    assert!(files(&desk).is_empty() && !desk.path("d").exists());
    desk.play("--seed 1", "0 0\n0 0\n");
    desk.play("--seed 2", "0 0\n");
    desk.play("--rival friend", "0 0\n");
    let total = desk
        .play("--mode daily", "0 0\n".repeat(12))
        .0
        .pop()
        .unwrap()["total"]
        .clone();
    desk.write("d/notes.jsonl", "{}\n");
    assert_eq!(
        files(&desk),
        [
            "daily-1.jsonl",
            "match-1.jsonl",
            "round-1.jsonl",
            "round.jsonl"
        ]
    );
    assert!(
        desk.run("games --data-dir d")
            .err
            .contains("notes.jsonl cannot be read")
    );
    let latest = &desk.json("games --data-dir d")["games"][0];
    assert!(latest["mode"] == "daily" && latest["arrows"] == 12 && latest["finished"] == true);
    assert_eq!(latest["total"], total);

    desk.play("--game round-1.jsonl", "0 0\n");
    assert_eq!(
        (
            desk.saved_arrows("round-1.jsonl"),
            desk.saved_arrows("round.jsonl")
        ),
        (3, 1)
    );
    desk.json("games --data-dir d --delete match-1.jsonl");
    assert_eq!(files(&desk).len(), 3);
    desk.refuses(
        "games --data-dir d --delete settings.json",
        2,
        &["no such game"],
    );
    desk.refuses(
        "play --text --data-dir d --game match-1.jsonl",
        2,
        &["--game"],
    );
}

#[test]
fn a_file_outside_the_folder_is_not_taken_for_the_game_of_the_same_name() {
    let desk = Desk::new();
    desk.play("", "0 0\n");
    desk.write("downloads/round.jsonl", desk.read("d/round.jsonl"));
    for command in ["games --delete", "play --text --game"] {
        let line = format!("{command} downloads/round.jsonl --data-dir d");
        desk.refuses(&line, 2, &["not in the data folder"]);
    }
    desk.play("--game ./d/round.jsonl", "0 0\n");
    assert_eq!(desk.saved_arrows("round.jsonl"), 2);
}

#[test]
fn a_game_that_is_named_and_cannot_be_read_says_why_and_the_settings_are_no_game() {
    let desk = Desk::new();
    desk.write("d/settings.json", "{}");
    desk.write("d/notes.jsonl", "{}\n");
    desk.refuses("play --text --data-dir d --game settings", 2, &["--game"]);
    assert_eq!(desk.read("d/settings.json"), "{}");
    for name in ["notes", "notes-unreadable-1"] {
        let line = format!("play --text --data-dir d --game {name}");
        desk.refuses(&line, 2, &["as notes-unreadable-1.jsonl", "line 1"]);
    }
}

#[test]
fn a_vacuum_round_that_goes_on_says_so() {
    let desk = Desk::new();
    desk.play("--air-density 0 --steady", "0 0\n");
    assert!(
        desk.play("", "")
            .1
            .contains("Unusual: no gusts · in a vacuum.")
    );
}

#[test]
fn one_setup_by_two_paths_has_one_record_and_six_misses_none() {
    let desk = Desk::new();
    let said = desk.play("--setup samples/plain.toml", "5 0\n".repeat(6)).1;
    assert!(!said.contains("new best"));
    for path in ["samples/plain.toml", "./samples/plain.toml"] {
        desk.play(
            &format!("--seed 1 --wind 0 --setup {path}"),
            "0 0\n".repeat(6),
        );
    }
    let settings: Value = serde_json::from_str(&desk.read("d/settings.json")).unwrap();
    assert_eq!(settings["bests"].as_object().unwrap().len(), 1);
}

#[test]
fn the_spare_file_of_a_killed_write_is_cleared_away() {
    let desk = Desk::new();
    desk.write("d/.windage-killed.new", "{ \"version\"");
    desk.play("", "");
    assert!(!desk.path("d/.windage-killed.new").exists());
}

#[test]
fn a_round_saved_again_by_a_windows_editor_goes_on() {
    let desk = Desk::new();
    desk.play("", "0 0\n");
    desk.write(
        "d/round.jsonl",
        utf16(&desk.read("d/round.jsonl").replace('\n', "\r\n")),
    );
    desk.play("", "0 0\n0 0\n");
    assert_eq!(desk.saved_arrows("round.jsonl"), 3);
}

/// Plays `before` lines in a folder that is read-only, and `after` once it is not. Permissions do
/// not stop root, so then the game runs as nobody.
#[cfg(unix)]
fn across_a_spell_of_read_only(desk: &Desk, flags: &str, before: usize, after: usize) -> String {
    use std::os::unix::{fs::MetadataExt, process::CommandExt};
    let chmod = |line: &str| assert_eq!(desk.feed(line, "").code, Some(0));
    // Nobody may not be able to reach the program where it was built.
    chmod("cp \"$(command -v windage)\" game; mkdir -p d; chmod -R a+rX .; chmod -R a-w d");
    let mut command = desk.shell(&format!("./game play --text --events --data-dir d {flags}"));
    if desk.path("d").metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    let mut game = command.spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    let mut events = BufReader::new(game.stdout.take().unwrap()).lines();
    input.write_all("0 0\n".repeat(before).as_bytes()).unwrap();
    events.nth(2 * before).unwrap().unwrap();
    chmod("chmod -R a+w d");
    input.write_all("0 0\n".repeat(after).as_bytes()).unwrap();
    drop(input);
    String::from_utf8(game.wait_with_output().unwrap().stderr).unwrap()
}

#[cfg(unix)]
#[test]
fn a_round_resumed_in_a_read_only_folder_is_saved_once_it_can_be() {
    let desk = Desk::new();
    desk.play("", "0 0\n");
    let said = across_a_spell_of_read_only(&desk, "", 2, 3);
    assert_eq!(said.matches("cannot be saved").count(), 1, "{said}");
    assert_eq!(
        (files(&desk).len(), desk.saved_arrows("round.jsonl")),
        (1, 6)
    );
}

#[cfg(unix)]
#[test]
fn arrows_and_a_record_that_are_owed_are_saved_at_exit() {
    let desk = Desk::new();
    let said = across_a_spell_of_read_only(&desk, "--wind 0", 6, 0);
    assert!(said.contains("cannot be saved"), "{said}");
    assert_eq!(desk.saved_arrows("round.jsonl"), 6);
    assert!(desk.read("d/settings.json").contains("0.0mps text\": 30"));
}

#[test]
fn the_list_gives_the_progress_and_changes_nothing() {
    let desk = Desk::new();
    let stored = r#"{"version": 3, "stars": {"apple normal": 2, "wand easy": 3}, "beaten": ["novice easy", "novice hard"]}"#;
    desk.write("d/settings.json", stored);
    let wanted = serde_json::json!({ "stars": 5, "rivals_beaten": 1, "streak": 0, "arrows": [] });
    assert_eq!(desk.json("games --data-dir d")["progress"], wanted);
    assert_eq!(desk.read("d/settings.json"), stored);
}
