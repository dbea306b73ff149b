//! Each mode is killed at random moments until it has been played through, and loses nothing.

use super::contests::hold_by_the_ribbons;
use super::*;
use std::io::{BufRead, BufReader};
use std::time::Duration;
use windage_game::{Contest, Station, save};

/// How many times each mode is played through.
const ROUNDS: u32 = 4;
/// With stars, a rung, a daily and two arrows from the workshop.
const SETTINGS: &str = include_str!("../fixtures/v2/settings-with-a-rack.json");

struct Rng(u64);

impl Rng {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1);
        (self.0 >> 33) % limit
    }
}

struct Mode<'a> {
    flags: &'a str,
    /// Where its game is saved.
    file: &'a str,
    /// The line that answers an event, if any does.
    answer: fn(&Value) -> Option<String>,
    /// Whether the settings hold what had been won when this event was shown.
    is_credited: fn(&Value, &Value) -> bool,
}

/// All that a game printed. It is killed a moment after one of its first events, or as it starts.
fn killed(desk: &Desk, mode: &Mode, rng: &mut Rng) -> Vec<Value> {
    let line = format!("exec {PLAY} {} 2>/dev/null", mode.flags);
    let mut game = desk.shell(&line).spawn().unwrap();
    let lines = BufReader::new(game.stdout.take().unwrap()).lines();
    let mut printed = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    let mut events = Vec::new();
    for event in printed.by_ref().take(rng.below(7) as usize) {
        if let Some(line) = (mode.answer)(&event) {
            writeln!(game.stdin.as_ref().unwrap(), "{line}").unwrap();
        }
        events.push(event);
    }
    std::thread::sleep(Duration::from_micros(rng.below(5000)));
    game.kill().unwrap();
    game.wait().unwrap();
    events.extend(printed);
    events
}

fn saved(desk: &Desk, file: &str) -> Option<Contest> {
    let text = std::fs::read_to_string(desk.path(&format!("d/{file}"))).ok()?;
    Some(save::read(&text).unwrap().contest)
}

fn settings(desk: &Desk) -> Value {
    serde_json::from_str(&desk.read("d/settings.json")).unwrap()
}

#[track_caller]
fn assert_is_saved(hit: &Value, game: &Contest) {
    let records = game.all_records();
    let mut own = records.filter(|record| serde_json::json!(record.archer) == hit["archer"]);
    let record = own.nth(number(&hit["arrows"]) as usize - 1).unwrap();
    assert_eq!(hit["score"], record.score);
    assert_eq!(hit["right_m"].as_f64(), record.right_m);
}

/// Whether all that is in `old` is in `new`.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (_, Value::Object(keys)) => keys
            .iter()
            .all(|(key, old)| key == "version" || holds(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => old.iter().all(|item| new.contains(item)),
        _ => new == old,
    }
}

fn play_through(mode: &Mode) {
    let mut rng = Rng(1);
    for _ in 0..ROUNDS {
        let desk = Desk::new();
        desk.write("d/settings.json", SETTINGS);
        let mut shown = Vec::new();
        while saved(&desk, mode.file).is_none_or(|game| !game.is_finished()) {
            shown.extend(killed(&desk, mode, &mut rng));
            for hit in of_kind(&shown, "hit") {
                assert_is_saved(hit, &saved(&desk, mode.file).unwrap());
            }
            for end in of_kind(&shown, "end") {
                assert!((mode.is_credited)(&settings(&desk), end), "{end}");
            }
            let before: Value = serde_json::from_str(SETTINGS).unwrap();
            assert!(holds(&settings(&desk), &before));
        }
        // If the last kill came before the end was shown, any game at all makes that good.
        desk.play("", "");
        let credited = settings(&desk);
        let (events, said) = desk.play(&format!("--game {}", mode.file), "");
        assert!((mode.is_credited)(&credited, &events[0]), "{}", events[0]);
        assert!(!said.contains("windage:"), "{said}");
        assert_eq!(events[0]["arrows"], desk.saved_arrows(mode.file));
        // There is that game and the practice round, and no other was ever begun.
        let listed = desk.json("games --data-dir d");
        assert_eq!(listed["games"].as_array().unwrap().len(), 2);
    }
}

#[test]
fn a_match_against_a_rival_keeps_its_arrows_and_its_rung() {
    play_through(&Mode {
        flags: "--rival novice --seed 4 --sway easy",
        file: "match-1.jsonl",
        answer: hold_by_the_ribbons,
        is_credited: |settings, end| {
            end["won"] == true && holds(&settings["beaten"], &serde_json::json!(["novice easy"]))
        },
    });
}

#[test]
fn a_match_against_a_friend_keeps_both_archers_arrows() {
    play_through(&Mode {
        flags: "--rival friend --seed 4",
        file: "match-1.jsonl",
        answer: hold_by_the_ribbons,
        is_credited: |settings, _| settings["beaten"] == serde_json::json!(["novice normal"]),
    });
}

#[test]
fn a_daily_keeps_its_arrows_and_its_score() {
    play_through(&Mode {
        flags: "--date 2027-03-01",
        file: "daily-1.jsonl",
        answer: hold_by_the_ribbons,
        is_credited: |settings, end| {
            let day = &settings["dailies"]["2027-03-01"];
            day["arrows"] == 12 && day["total"] == end["total"]
        },
    });
}

#[test]
fn a_challenge_keeps_its_arrows_and_is_won() {
    let (sent, _) = Desk::new().play("--date 2027-03-02", "0 0\n".repeat(12));
    let link = sent.last().unwrap()["link"].as_str().unwrap();
    play_through(&Mode {
        flags: &format!("--link '{link}'"),
        file: "daily-1.jsonl",
        answer: hold_by_the_ribbons,
        is_credited: |settings, end| {
            end["won"] == true && settings["dailies"]["2027-03-02"]["total"] == end["total"]
        },
    });
}

#[test]
fn a_station_with_a_moving_target_keeps_its_arrows_and_its_stars() {
    play_through(&Mode {
        flags: "--station 7",
        file: "course-1.jsonl",
        answer: |event| {
            let solution = &Station::numbered(event["station"].as_u64()? as u8)
                .ok()?
                .solution;
            let [right, up, wait] = solution.shots[number(&event["arrows"]) as usize];
            let arrow = serde_json::json!(solution.arrow);
            Some(format!("arrow {}\n{right} {up} {wait}", arrow.as_str()?))
        },
        is_credited: |settings, end| end["stars"] == 3 && settings["stars"]["swinging normal"] == 3,
    });
}

#[test]
fn a_roving_keeps_its_choices_its_arrows_and_its_record() {
    play_through(&Mode {
        flags: "--mode roving --seed 3",
        file: "roving-1.jsonl",
        answer: |event| match event["event"].as_str()? {
            "choice" => Some("take 1".into()),
            "ready" if number(&event["mark_number"]) > 4.0 => Some("0 -9".into()),
            _ => hold_by_the_ribbons(event),
        },
        is_credited: |settings, end| {
            end["marks"] == 4 && settings["rovings"]["best"]["total"] == end["total"]
        },
    });
}

#[test]
fn a_duel_keeps_its_spots_its_arrows_and_its_letters() {
    play_through(&Mode {
        flags: "--players 2 --sway off",
        file: "duel-1.jsonl",
        answer: |event| match event["event"].as_str()? {
            "choice" => Some("take 1".into()),
            "ready" if event["player"] == 2 => Some("0 -9".into()),
            _ => hold_by_the_ribbons(event),
        },
        is_credited: |_, end| end["letters"] == serde_json::json!([0, 5]),
    });
}

/// With no wind, a pin on the centre scores 5, and one 12 cm from it 4.
#[test]
fn practice_keeps_each_new_best_six() {
    let mode = Mode {
        flags: "--wind 0",
        file: "round.jsonl",
        answer: |event| {
            let is_early = event["arrows"].as_u64()? < 6;
            let hold = if is_early { "12cm 0" } else { "0 0" };
            (event["event"] == "ready").then(|| hold.into())
        },
        is_credited: |settings, hit| {
            let best = &settings["bests"]["normal recurve 40.0m five-ring 0.0mps text"];
            number(best) >= (18.0 + number(&hit["arrows"])).min(30.0)
        },
    };
    let mut rng = Rng(2);
    for _ in 0..ROUNDS {
        let desk = Desk::new();
        let mut shown = 0.0;
        while shown < 12.0 {
            for hit in of_kind(&killed(&desk, &mode, &mut rng), "hit") {
                assert_is_saved(hit, &saved(&desk, mode.file).unwrap());
                shown = number(&hit["arrows"]);
                assert!(shown < 6.0 || (mode.is_credited)(&settings(&desk), hit));
            }
        }
    }
}
