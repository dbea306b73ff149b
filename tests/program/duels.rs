//! A duel in the terminal.

use super::*;

#[test]
fn a_turn_by_link_ends_with_the_link_which_a_friend_opens_and_its_sender_is_told_is_their_own() {
    let desk = Desk::new();
    let (events, said) = desk.play("--mode duel", "take 1\n0 -9\n");
    assert!(said.contains("Send your friend this"), "{said}");
    let end = events.last().unwrap();
    assert_eq!(end["letters"], serde_json::json!([0, 0]));
    let flags = format!("--link '{}'", end["link"].as_str().unwrap());
    let (friends, said) = Desk::new().play(&flags, "");
    assert!(
        said.contains("No shot set") && said.contains("You · Pick a spot"),
        "{said}"
    );
    assert_eq!(
        friends.last().unwrap()["options"].as_array().unwrap().len(),
        3
    );
    assert!(desk.play(&flags, "").1.contains("That link is your own"));
}

#[test]
fn a_link_that_is_cut_short_is_told_from_one_that_is_too_long() {
    let long = "A".repeat(2001);
    for (turn, cause) in [("AAAA", "cut short"), (long.as_str(), "limit of 2000")] {
        let flags = format!("play --text --data-dir d --link '?duel={turn}'");
        Desk::new().refuses(&flags, 2, &[cause]);
    }
}

#[test]
fn players_take_turns_under_their_names_or_numbers() {
    let desk = Desk::new();
    let (events, said) = desk.play(
        "--players 3 --names '小明,{ $name }'",
        "take 1\n0 -9\n".repeat(2),
    );
    let players: Vec<_> = of_kind(&events, "choice")
        .iter()
        .map(|choice| number(&choice["player"]))
        .collect();
    assert_eq!(players, [1.0, 2.0, 3.0]);
    for name in ["小明", "{ $name }", "Player 3"] {
        assert!(said.contains(&format!("{name} · Pick a spot")), "{said}");
    }
    assert_eq!(desk.json("replay d/duel-1.jsonl")["matches"], true);
}

#[test]
fn too_many_players_and_names_that_are_not_one_short_line_are_refused() {
    for (flags, cause) in [
        ("--players 5", "--players"),
        ("--players 1", "--players"),
        ("--names a,b,c,d,e", "5 names"),
        ("--players 2 --names a,b,c", "3 names"),
        ("--names Wolfeschlegelsteinhausen", "16 characters"),
        ("--names 'a\u{1b}[2J'", "one line"),
        ("--mode daily --players 2", "--mode duel"),
    ] {
        Desk::new().refuses(&format!("play --text --data-dir d {flags}"), 2, &[cause]);
    }
}
