//! A roving in the terminal.

use super::*;

/// Takes the first of everything, and misses until the quiver is empty.
fn missing() -> String {
    "take 1\n".to_owned() + &"0 -9\n".repeat(10)
}

#[test]
fn a_choice_waits_for_take_and_says_what_is_wrong_with_any_other_line() {
    let (events, said) =
        Desk::new().play("--mode roving --seed 1", "0 0\ntake 3\ntake 0\nTAKE  2\n");
    let [choice, ready] = &events[..] else {
        panic!("{events:?}");
    };
    assert_eq!(said.matches("is not on offer").count(), 3);
    let options = choice["options"].as_array().unwrap();
    assert!(options.len() == 2 && options.iter().all(|option| option["name"].is_string()));
    assert!(options[0]["stake"] == 1 && number(&options[1]["stake"]) > 1.0);
    assert!(ready["quiver"] == 10 && ready["multiplier"] == 1 && ready["mark_number"] == 1);
    near(&ready["distance_m"], number(&options[1]["distance_m"]), 1.5);
}

#[test]
fn a_dates_run_ends_with_a_line_that_names_no_mark_and_a_link_that_opens_it() {
    let desk = Desk::new();
    let (events, said) = desk.play("--mode roving --date 2027-03-01", missing());
    let end = events.last().unwrap();
    assert!(end["marks"] == 0 && end["arrows"] == 10 && end["mode"] == "roving");
    let line = said
        .lines()
        .find(|line| line.contains("pass my flag"))
        .unwrap();
    assert_eq!(
        line,
        "Windage · 2027-03-01 · 0 marks · 0 points \u{26ab} Come and pass my flag."
    );
    assert_eq!(desk.saved_arrows("roving-1.jsonl"), 10);

    let link = end["link"].as_str().unwrap();
    let (friends, said) = Desk::new().play(&format!("--link '{link}'"), "");
    assert_eq!(friends[0]["options"], events[0]["options"]);
    assert!(link.len() <= 400 && said.contains("Your friend's flag: 0 marks"));
}

#[test]
fn a_seed_and_a_date_together_are_refused() {
    let line = "play --text --data-dir d --mode roving --seed 1 --date 2027-03-01";
    Desk::new().refuses(line, 2, &["--seed", "--date"]);
}

#[test]
fn a_detour_is_refused_until_the_mark_has_been_missed() {
    let (events, said) =
        Desk::new().play("--mode roving --seed 1", "take 2\ndetour\n0 -9\n Detour\n");
    assert_eq!(said.matches("a detour needs").count(), 1);
    let ready = events.iter().filter(|event| event["event"] == "ready");
    let standing: Vec<_> = ready
        .map(|ready| (number(&ready["quiver"]), ready["detour"] == true))
        .collect();
    assert_eq!(standing, [(10.0, false), (9.0, true), (8.0, false)]);
    assert_eq!(events.last().unwrap()["mark_number"], 1);
}
