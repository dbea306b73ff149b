//! Matches, dailies and challenges in text, as a script plays them.

use super::*;
use std::io::{BufRead, BufReader};

/// The line that answers a `ready` at 70 m.
pub fn hold_by_the_ribbons(event: &Value) -> Option<String> {
    let nearest = &event["ribbons"].as_array()?[..3];
    let mean = |key| {
        nearest
            .iter()
            .map(|ribbon| number(&ribbon[key]))
            .sum::<f64>()
            / 3.0
    };
    let right = -number(&event["drift_m_per_mps"]) * mean("right_mps");
    let distance = event["distance_m"].as_f64()?;
    let up = -0.07 * (distance / 70.0).powi(3) * mean("along_mps");
    Some(format!("{right:.4} {up:.4}"))
}

/// Answers each `ready` with a hold for the ribbons, and kills the game after `most` arrows.
fn play_by_the_ribbons(desk: &Desk, flags: &str, most: usize) -> Vec<Value> {
    let line = format!("exec windage play --text --events --data-dir d {flags} 2>/dev/null");
    let mut game = desk.shell(&line).spawn().unwrap();
    let mut events: Vec<Value> = Vec::new();
    for line in BufReader::new(game.stdout.take().unwrap()).lines() {
        let event: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if event["event"] == "ready" && of_kind(&events, "ready").len() == most {
            game.kill().unwrap();
            break;
        }
        if let Some(line) = hold_by_the_ribbons(&event) {
            writeln!(game.stdin.as_ref().unwrap(), "{line}").unwrap();
        }
        events.push(event);
    }
    game.wait().unwrap();
    events
}

#[test]
fn a_match_is_scored_in_sets_ends_the_program_and_climbs_the_ladder() {
    let desk = Desk::new();
    let events = play_by_the_ribbons(&desk, "--mode match --seed 4", 99);
    let hits = of_kind(&events, "hit");
    let mut points = [0, 0];
    for set in hits.chunks(6) {
        let sum = |archer: &str| -> f64 {
            set.iter()
                .filter(|hit| hit["archer"] == archer)
                .map(|hit| number(&hit["score"]))
                .sum()
        };
        points[0] += i32::from(sum("you") >= sum("rival")) + i32::from(sum("you") > sum("rival"));
        points[1] += i32::from(sum("rival") >= sum("you")) + i32::from(sum("rival") > sum("you"));
    }
    let end = events.last().unwrap();
    assert!(end["event"] == "end" && end["mode"] == "match" && end["won"] == true);
    assert_eq!(end["sets"], serde_json::json!(points));
    assert_eq!(of_kind(&events, "ready").len() * 2, hits.len());
    assert_eq!(desk.saved_arrows("match-1.jsonl") as usize * 2, hits.len());
    assert!(desk.play("--mode match", "").1.contains("Barnaby"));
}

#[test]
fn a_match_that_is_killed_goes_on_to_the_same_end() {
    let whole = Desk::new();
    let parts = Desk::new();
    let flags = "--rival county --seed 9";
    let unbroken = play_by_the_ribbons(&whole, flags, 99);
    play_by_the_ribbons(&parts, flags, 4);
    let rest = play_by_the_ribbons(&parts, "--mode match", 99);
    assert_eq!(rest.last(), unbroken.last());
    assert_eq!(parts.read("d/match-1.jsonl"), whole.read("d/match-1.jsonl"));
}

#[test]
fn a_friend_shoots_in_turn_and_the_clock_takes_a_long_wait() {
    let (events, said) = Desk::new().play("--rival friend", "0 0 25\n0 0 2\n");
    let hits = of_kind(&events, "hit");
    assert!(hits[0]["archer"] == "you" && hits[0]["timed_out"] == true && hits[0]["score"] == 0);
    assert!(hits[1]["archer"] == "friend" && hits[1]["timed_out"] == false);
    assert!(said.contains("You: Out of time"));
    let (events, _) = Desk::new().play("--rival friend --no-clock", "0 0 25\n");
    assert_eq!(events[1]["timed_out"], false);
}

#[test]
fn the_arms_part_of_the_hold_is_told_apart_and_can_be_turned_off() {
    for (flags, sways) in [("", true), ("--sway off", false)] {
        let (events, _) = Desk::new().play(
            &format!("--date 2027-03-01 {flags}"),
            "30cm -10cm\n".repeat(12),
        );
        for hit in of_kind(&events, "hit") {
            for (axis, held) in [("right_m", 0.3), ("up_m", -0.1)] {
                near(
                    &hit["why"]["hold"][axis],
                    held + number(&hit["sway"][axis]),
                    0.012,
                );
                assert_eq!(hit["sway"][axis] != 0.0, sways);
            }
        }
    }
}

#[test]
fn a_challenge_has_the_senders_gusts_and_their_score_flown_again() {
    let sent = play_by_the_ribbons(&Desk::new(), "--mode daily --date 2027-03-01", 99);
    let end = sent.last().unwrap();
    let link = end["link"].as_str().unwrap();
    assert!(link.len() < 2000 && number(&end["total"]) > 90.0);

    let friend = Desk::new();
    let (events, _) = friend.play(
        &format!("--link 'https://example.org/windage/{link}'"),
        "0 0 3\n".repeat(12),
    );
    for (ours, theirs) in of_kind(&events, "ready")
        .into_iter()
        .zip(of_kind(&sent, "ready"))
    {
        assert_eq!(ours["ribbons"], theirs["ribbons"]);
    }
    for (ours, theirs) in of_kind(&events, "hit")
        .into_iter()
        .zip(of_kind(&sent, "hit"))
    {
        assert_eq!(ours["ghost"]["right_m"], theirs["right_m"]);
    }
    let answer = events.last().unwrap();
    assert!(answer["ghost_total"] == end["total"] && answer["won"] == false);
    assert_eq!(friend.saved_arrows("daily-1.jsonl"), 12);
}

#[test]
fn a_bad_link_date_or_mode_is_refused_and_touches_nothing() {
    let desk = Desk::new();
    let long = format!("--link '?seed=1&{}'", "a".repeat(2000));
    for (flags, words) in [
        ("--link '?challenge=2027-03-01.normal.AAAA'", "damaged"),
        (&long, "2000"),
        ("--link '?seed=banana'", "seed"),
        ("--link https://example.org/", "names no game"),
        ("--date 2027-02-30", "--date"),
        ("--mode daily --rival club", "--mode match"),
        ("--rival champoin", "did you mean \"champion\""),
    ] {
        desk.refuses(&format!("play --text --data-dir d {flags}"), 2, &[words]);
    }
    assert!(!desk.path("d").exists());
}
