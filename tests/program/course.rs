//! The course in text, as a person or a script plays it.

use super::*;
use windage_game::Station;

/// The lines that shoot the solution in a station's file.
fn solution(station: &Station) -> String {
    let solution = &station.solution;
    let arrow = serde_json::json!(solution.arrow);
    let mut lines = format!("arrow {}\n", arrow.as_str().unwrap());
    if let Some(distance) = solution.sight {
        lines += &format!("sight {distance}\n");
    }
    for [right, up, wait] in &solution.shots {
        lines += &format!("{right} {up} {wait}\n");
    }
    lines
}

fn called(name: &str) -> &'static Station {
    let mut stations = Station::all().iter();
    stations.find(|station| station.name == name).unwrap()
}

/// Plays a station in a new folder, with an arm that is still.
fn play_at(name: &str, lines: &str) -> (Vec<Value>, String) {
    let flags = format!("--station {} --sway off", called(name).number.unwrap());
    Desk::new().play(&flags, lines)
}

/// The length that follows `words`, m.
#[track_caller]
fn length_after(said: &str, words: &str) -> f64 {
    let (_, rest) = said.split_once(words).expect(said);
    let (figure, unit) = rest.trim_start().split_once(' ').unwrap();
    figure.parse::<f64>().unwrap() / if unit.starts_with("cm") { 100.0 } else { 1.0 }
}

#[test]
fn every_station_is_won_in_text_and_its_save_replays() {
    let desk = Desk::new();
    for station in Station::all() {
        let place = station.number.unwrap();
        let language = ["en", "zh"][usize::from(place % 2)];
        let flags = format!("--station {place} --lang {language}");
        let (events, said) = desk.play(&flags, solution(station));
        let end = events.last().unwrap();
        assert!(end["mode"] == "course" && end["stars"] == 3, "{said}");
        assert!(said.contains("★★★") && said.contains(end["link"].as_str().unwrap()));
        assert!(!said.contains('{') && !said.contains("windage:"), "{said}");
        assert_eq!(
            desk.saved_arrows(&format!("course-{place}.jsonl")),
            station.solution.shots.len() as u64
        );
    }
}

#[test]
fn the_course_goes_on_at_the_next_station_and_is_listed_by_name() {
    let desk = Desk::new();
    let (_, said) = desk.play("--mode course", "0 0\n".repeat(3));
    assert!(said.contains("1. First arrow") && said.contains("The yard opens with 5 more stars"));
    let (events, _) = desk.play("--mode course", "0 0\n");
    assert_eq!(events[0]["station"], 2);
    let (events, _) = desk.play("--station 2", "");
    assert_eq!(events[0]["arrows"], 1);

    let listed = desk.json("games --data-dir d");
    let games = listed["games"].as_array().unwrap();
    let first = games.iter().find(|game| game["station"] == 1).unwrap();
    assert!(first["mode"] == "course" && first["stars"] == 3 && first["finished"] == true);
    let table = desk.run("games --data-dir d").out;
    assert!(table.contains("Course · 2. Crosswind") && table.contains("★★★ 9 out of 9"));
}

#[test]
fn a_challenge_carries_the_senders_arrows_and_their_sight() {
    let station = called("uphill");
    let (sent, _) = Desk::new().play(
        &format!("--station {}", station.number.unwrap()),
        solution(station),
    );
    let end = sent.last().unwrap();
    let link = end["link"].as_str().unwrap();
    let (events, said) = Desk::new().play(&format!("--link '{link}'"), "3 0\n".repeat(3));
    for (ours, theirs) in of_kind(&events, "hit")
        .into_iter()
        .zip(of_kind(&sent, "hit"))
    {
        assert_eq!(ours["ghost"]["up_m"], theirs["up_m"]);
    }
    let answer = events.last().unwrap();
    assert!(answer["ghost_total"] == end["total"] && answer["won"] == false);
    assert!(said.contains("Challenge · ") && said.contains("Friend wins"));
}

#[test]
fn what_a_station_hides_is_not_given_away() {
    let (events, said) = play_at("gap", "");
    assert!(events[0]["wind_mps"].is_null() && !said.contains("force"));
    assert!(said.contains("Ribbons"));
    let (events, said) = play_at("downhill", "");
    assert!(events[0]["distance_m"].is_null());
    let mut with_metres = said
        .lines()
        .filter(|line| line.contains(" m.") || line.contains(" m "));
    assert!(
        with_metres.all(|line| line.starts_with("The sight is set")),
        "{said}"
    );
}

#[test]
fn a_falling_target_is_said_to_have_fallen_as_galileo_would_have_it() {
    let (events, said) = play_at("drop", &solution(called("drop")));
    let time = number(&of_kind(&events, "hit")[0]["time_s"]);
    let fall = 0.5 * 9.80665 * time * time;
    assert!(
        (length_after(&said, "The target moved") - fall).abs() < 0.06,
        "{said}"
    );

    let (_, said) = play_at("drop", "0 0\n");
    assert!(
        (length_after(&said, "your lead was") - fall).abs() < 0.1,
        "{said}"
    );
    assert!(said.contains("too little"));
}

#[test]
fn the_line_that_says_why_names_what_decided_the_shot() {
    for (name, lines, words) in [
        (
            "branch",
            "arrow heavy-point\n0 0\n",
            "Its arc met the branch",
        ),
        ("wall", "0 0\n", "You hit the wall"),
        ("uphill", "sight 60\n0 0\n", "high"),
        ("downhill", "sight 33\n0 0\n", "The sight's setting put it"),
        ("clout", "0 5\n", "long"),
        ("clout", "0 -3\n", "short"),
        ("sign", "0 0\n", "left of the centre of mass"),
        ("sign", "40cm 0\n", "right of the centre of mass"),
        ("pendulum", "0 0\n", "of momentum"),
        ("swinging", "", "The mark is"),
    ] {
        let (_, said) = play_at(name, lines);
        let (_, from_the_first_arrow) = said.split_once("Arrow 1.").unwrap();
        assert!(from_the_first_arrow.contains(words), "{said}");
    }
    let (_, said) = play_at("vane", "45cm 0\n");
    assert!(
        (length_after(&said, "It struck") - 0.45).abs() < 0.03,
        "{said}"
    );
}

#[test]
fn a_bad_choice_gets_one_message_and_costs_no_arrow() {
    for (name, line, words) in [
        (
            "wand",
            "arrow bare",
            "balanced, light, heavy-point, flu-flu",
        ),
        ("first-arrow", "arrow light", "which has balanced"),
        ("wand", "sight 30", "already set"),
        ("uphill", "sight 500", "5 m to 90 m"),
        ("uphill", "sight far", "number"),
    ] {
        let (events, said) = play_at(name, &format!("{line}\n"));
        assert!(said.contains(words), "{said}");
        assert_eq!((events.len(), said.matches("windage:").count()), (1, 1));
    }
}

#[test]
fn a_bad_station_is_refused_and_touches_nothing() {
    let desk = Desk::new();
    for (flags, words) in [
        ("--station 0", "1 to 30"),
        ("--station 31", "1 to 30"),
        ("--station -1", "1 to 30"),
        ("--station 2.5", "whole number"),
        ("--station apple", "--station"),
        ("--station 3 --mode daily", "--mode course"),
        ("--station 3 --rival club", "--rival"),
        ("--link '?mode=course&station=40'", "station"),
    ] {
        desk.refuses(&format!("play --text --data-dir d {flags}"), 2, &[words]);
    }
    assert!(!desk.path("d").exists());
}

#[test]
fn a_station_of_ones_own_is_played_from_its_file_and_saved_without_it() {
    let desk = Desk::new();
    let gong = std::fs::read_to_string(project("samples/gong.toml")).unwrap();
    desk.write(
        "mine.toml",
        gong.replace("The gong", "Gong \\u001b[2J{ $x }"),
    );
    let (events, said) = desk.play("--station mine.toml", "0 0\n");
    assert!(
        said.contains("Gong  [2J{ $x }") && said.contains("A heavy arrow helps"),
        "{said}"
    );
    assert!(events[0]["station"].is_null() && events[1]["thing"] == "gong");
    std::fs::remove_file(desk.path("mine.toml")).unwrap();
    let (events, said) = desk.play("--game course-1.jsonl", "0 0\n0 0\n");
    let end = events.last().unwrap();
    assert!(end["arrows"] == 3 && end["link"].is_null(), "{said}");
    assert_eq!(desk.saved_arrows("course-1.jsonl"), 3);

    desk.write("bad.toml", gong.replace("mass = 2", "mass = -2"));
    desk.refuses(
        "play --text --data-dir e --station bad.toml",
        2,
        &["bad.toml, line 23: mass"],
    );
    assert!(!desk.path("e").exists());
}

#[test]
fn a_trick_of_ones_own_with_no_brief_says_what_it_counts() {
    let desk = Desk::new();
    let sack = project("crates/game/course/stations/21-sack.toml");
    desk.write("mine.toml", std::fs::read_to_string(sack).unwrap());
    let (_, said) = desk.play("--station mine.toml", "");
    assert!(said.contains("Knock over each churn."), "{said}");
}
