//! What users have stored with earlier releases. The fixtures stand for it, and must never be changed.

use super::*;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(project("tests/fixtures").join(name)).unwrap()
}

fn lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Every key of `old` is in `new` with the same value, at any depth, once it has been converted as
/// docs/files.md says.
#[track_caller]
fn keeps(new: &Value, old: &Value) {
    match (new, old) {
        (Value::Array(new), Value::Array(old)) => {
            assert_eq!(new.len(), old.len());
            new.iter().zip(old).for_each(|(new, old)| keeps(new, old));
        }
        (_, Value::Object(keys)) => {
            let slanted = old["slanted"].as_object().cloned().unwrap_or_default();
            for (key, value) in keys
                .iter()
                .filter(|(key, _)| !slanted.contains_key(*key))
                .chain(&slanted)
            {
                match key.as_str() {
                    "version" | "slanted" | "ghosts" | "course" => {}
                    "draw_length" if keys.contains_key("amo_draw_length") => {}
                    "amo_draw_length" => near(&new["draw_length"], number(value) - 0.04445, 1e-12),
                    _ => keeps(&new[key], value),
                }
            }
        }
        _ => assert_eq!(new, old),
    }
}

/// A game's file has been written again in the present format, with all that was `stored` in it.
#[track_caller]
fn still_holds(desk: &Desk, name: &str, stored: &str) {
    let (mut new, mut old) = (lines(&desk.read(&format!("d/{name}"))), lines(stored));
    assert!(new[0]["version"] == 3 && new[0]["physics"] == 1);
    assert_eq!(new[0]["setup"]["bow"]["release"]["kind"], "none");
    if let Some(ghosts) = old[0]["contest"]["daily"]["ghosts"]
        .as_array()
        .filter(|ghosts| !ghosts.is_empty())
    {
        keeps(&new[0]["sender"]["arrows"], &ghosts.clone().into());
    }
    for lines in [&mut new, &mut old] {
        lines.retain(|line| line["score"].is_number() || line["format"].is_string());
    }
    assert!(new.len() > old.len());
    for (new, old) in new.iter().zip(&old) {
        keeps(new, old);
    }
}

#[test]
fn rounds_of_format_one_open_replay_and_go_on_with_nothing_lost() {
    for name in ["v1/round.jsonl", "v1/hard.jsonl", "v1/own-setup.jsonl"] {
        let desk = Desk::new();
        let stored = fixture(name);
        desk.write("d/round.jsonl", &stored);
        let old = lines(&stored);
        let arrows = old.len() as u64 - 1;
        let total: f64 = old[1..].iter().map(|arrow| number(&arrow["score"])).sum();

        let ready = &desk.play("", "").0[0];
        assert_eq!(
            (ready["arrows"].as_u64(), number(&ready["total"])),
            (Some(arrows), total)
        );
        assert_eq!(
            desk.read("d/round.jsonl"),
            stored,
            "only a new arrow rewrites it"
        );
        assert_eq!(desk.saved_arrows("round.jsonl"), arrows);

        desk.play("", "0 0\n");
        assert_eq!(desk.saved_arrows("round.jsonl"), arrows + 1);
        let new = lines(&desk.read("d/round.jsonl"));
        assert_eq!(new[0]["version"], 3);
        for (new, old) in new.iter().zip(&old) {
            keeps(new, old);
        }
    }
}

#[test]
fn settings_of_format_one_keep_every_choice_and_record_and_the_pulled_arrows() {
    let desk = Desk::new();
    let stored = fixture("v1/settings.json").replace("\"pulled\": 0", "\"pulled\": 3");
    desk.write("d/settings.json", &stored);
    desk.write("d/round.jsonl", fixture("v1/round.jsonl"));
    assert!(desk.play("", "0 0\n").1.contains("总分"));
    assert!(desk.read("d/round.jsonl").contains("\n{\"pulled\":3}\n"));

    // A new best has them written again.
    desk.play("--seed 1 --wind 0", "0 0\n".repeat(6));
    let mut kept: Value = serde_json::from_str(&desk.read("d/settings.json")).unwrap();
    let bests = kept["bests"].as_object_mut().unwrap();
    assert_eq!(bests["normal recurve 40.0m five-ring 0.0mps text"], 30);
    bests.retain(|kind, _| !kind.contains(" text") && !kind.contains(" own-arrow"));
    keeps(&kept, &serde_json::from_str(&stored).unwrap());
}

/// The fixture's arrows were typed into the first release, which scored them so.
#[test]
fn with_a_clean_loose_practice_has_the_winds_and_the_hits_that_it_always_had() {
    let old = lines(&fixture("v1/hard.jsonl"));
    let desk = Desk::new();
    desk.write(
        "clean.toml",
        desk.run("setup longbow").out + "[bow.release]\nkind = 'none'",
    );
    let (events, _) = desk.play(
        "--seed 7 --difficulty hard --setup clean.toml",
        "0 0\n-30cm 5cm\n1 1\n",
    );
    let hits: Vec<&Value> = events
        .iter()
        .filter(|event| event["event"] == "hit")
        .collect();
    assert_eq!(hits.len(), 3);
    for (hit, old) in hits.into_iter().zip(&old[1..]) {
        assert!(hit["hit"] == old["hit"] && hit["score"] == old["score"]);
        // The file has the bow to seven figures.
        for key in ["right_m", "up_m"]
            .into_iter()
            .filter(|key| old[key].is_number())
        {
            near(&hit[key], number(&old[key]), 1e-6);
        }
    }
}

#[test]
fn a_game_of_each_kind_in_format_two_opens_replays_and_goes_on() {
    let desk = Desk::new();
    desk.write("d/settings.json", fixture("v2/settings.json"));
    for name in ["round.jsonl", "match.jsonl", "challenge.jsonl"] {
        let stored = fixture(&format!("v2/{name}"));
        desk.write(&format!("d/{name}"), &stored);
        let is_yours = |line: &&Value| line["score"].is_number() && line["archer"].is_null();
        let arrows = lines(&stored).iter().filter(is_yours).count() as u64;
        assert_eq!(desk.saved_arrows(name), arrows);
        desk.play(&format!("--game {name}"), "0 0\n");
        assert_eq!(desk.saved_arrows(name), arrows + 1);
        still_holds(&desk, name, &stored);
    }
    // The novice has been beaten, and the first attempt at that date has been shot.
    assert!(desk.play("--mode match --seed 2", "").1.contains("Barnaby"));
    desk.play("--date 2026-12-25 --sway off", "");
    assert!(desk.read("d/daily-1.jsonl").contains("\"first\":false"));
}

/// Opens a fixture, sees that it has these `arrows` of yours and their `total`, and shoots one more.
#[track_caller]
fn goes_on(name: &str, arrows: u64, total: u64) -> (Desk, Vec<Value>) {
    let desk = Desk::new();
    let stored = fixture(&format!("v2/{name}"));
    desk.write(&format!("d/{name}"), &stored);
    let listed = &desk.json("games --data-dir d")["games"][0];
    assert!(
        listed["arrows"] == arrows && listed["total"] == total,
        "{listed}"
    );
    let (events, said) = desk.play(&format!("--game {name}"), "0 0\n");
    assert!(!said.contains("windage:"), "{said}");
    assert!(events[1]["archer"] == "you" && events[1]["arrows"] == arrows + 1);
    still_holds(&desk, name, &stored);
    (desk, events)
}

#[test]
fn a_daily_in_format_two_goes_on_as_the_first_attempt_and_replays() {
    let (desk, _) = goes_on("daily.jsonl", 5, 40);
    assert_eq!(desk.saved_arrows("daily.jsonl"), 6);
    let settings: Value = serde_json::from_str(&desk.read("d/settings.json")).unwrap();
    assert_eq!(settings["dailies"]["2027-01-15"]["arrows"], 6);
}

/// The clock took the friend's first arrow.
#[test]
fn a_match_against_a_friend_in_format_two_goes_on_and_replays() {
    let desk = Desk::new();
    let stored = fixture("v2/friend.jsonl");
    desk.write("d/friend.jsonl", &stored);
    let (events, said) = desk.play("--rival friend", "0 0\n0 0\n");
    let ready = &events[0];
    assert!(ready["archer"] == "friend" && ready["arrows"] == 4 && ready["total"] == 27);
    assert!(
        events[2]["archer"] == "you" && events[2]["total"] == 34,
        "{said}"
    );
    assert_eq!(desk.saved_arrows("friend.jsonl"), 5);
    still_holds(&desk, "friend.jsonl", &stored);
}

#[test]
fn a_station_with_a_moving_target_in_format_two_is_finished_and_replays() {
    let (desk, events) = goes_on("station.jsonl", 2, 6);
    assert!(events[0]["station"] == 7 && events[0]["arrow"] == "light");
    assert_eq!(events[2]["event"], "end");
    assert_eq!(desk.saved_arrows("station.jsonl"), 3);
}

#[test]
fn a_match_with_a_workshop_arrow_in_format_two_keeps_that_arrow_and_replays() {
    let stored = lines(&fixture("v2/workshop.jsonl"));
    let is_made = |line: &&Value| line["arrow"]["made"].is_object();
    let yours: Vec<&Value> = stored.iter().filter(is_made).collect();
    let total: f64 = yours.iter().map(|arrow| number(&arrow["score"])).sum();
    let (desk, _) = goes_on("workshop.jsonl", 2, total as u64);
    let now = lines(&desk.read("d/workshop.jsonl"));
    keeps(
        &now.iter().filter(is_made).nth(2).unwrap()["arrow"],
        &yours[0]["arrow"],
    );
    assert_eq!(desk.saved_arrows("workshop.jsonl"), 3);
}

#[test]
fn settings_of_format_two_keep_their_stars_and_their_rack() {
    let desk = Desk::new();
    let stored = fixture("v2/settings-with-a-rack.json");
    desk.write("d/settings.json", &stored);
    // The third station is next, and five stars of the eight have been earned.
    let (events, said) = desk.play("--mode course", "9 0\n".repeat(3));
    assert_eq!(events[0]["station"], 3);
    assert!(
        said.contains("3 more stars") && !said.contains("windage:"),
        "{said}"
    );

    // A new best has them written again.
    desk.play("--wind 0", "0 0\n".repeat(6));
    let mut kept: Value = serde_json::from_str(&desk.read("d/settings.json")).unwrap();
    kept["bests"].as_object_mut().unwrap().clear();
    keeps(&kept, &serde_json::from_str(&stored).unwrap());
    let rack = windage_game::Settings::read(&stored).unwrap().rack;
    let spines = rack
        .all()
        .map(|(name, kept)| (name, kept.design.arrow().spine));
    assert!(spines.eq([("Kestrel", 500.0), ("Swift", 650.0)]));
}

#[test]
fn replay_says_when_a_game_comes_from_other_physics() {
    let desk = Desk::new();
    desk.write("old.jsonl", fixture("v2/daily.jsonl"));
    assert!(
        desk.run("replay old.jsonl")
            .out
            .contains("it comes from other physics: revision 1")
    );
    let replayed = desk.json("replay old.jsonl");
    assert!(replayed["matches"] == true && replayed["other_physics"] == true);

    let moved = fixture("v2/daily.jsonl").replace("\"draw\":1.0", "\"draw\":0.99");
    desk.write("moved.jsonl", moved);
    let ran = desk.run("replay moved.jsonl");
    assert!(
        ran.code == Some(1)
            && ran.err.contains("other physics")
            && ran.err.contains("stored result stands")
    );

    desk.play("", "0 0\n");
    assert_eq!(desk.json("replay d/round.jsonl")["other_physics"], false);
}

#[test]
fn an_old_round_keeps_its_bows_name_and_its_record() {
    let desk = Desk::new();
    desk.write("d/round.jsonl", fixture("v2/round.jsonl"));
    assert!(
        desk.run("games --data-dir d")
            .out
            .contains("Normal · Recurve · 40 m")
    );
    desk.play("", "0 0\n".repeat(6));
    assert!(
        desk.read("d/settings.json")
            .contains("\"normal recurve 40.0m five-ring")
    );
}

#[test]
fn a_workshop_arrow_whose_bow_had_an_amo_draw_still_suits_that_bow() {
    let mut stored: Value = serde_json::from_str(&fixture("v2/settings-with-a-rack.json")).unwrap();
    let olympic = windage_archery::Setup::olympic().bow;
    let bow = &mut stored["arrows"]["Swift"]["setup"]["bow"];
    *bow = serde_json::json!(olympic);
    bow["draw_length"] = 0.7112.into();
    bow["amo_draw_length"] = (28.5 * 0.0254).into();
    let desk = Desk::new();
    desk.write("d/settings.json", stored.to_string());
    let (_, said) = desk.play("--wind 0", "0 0\n".repeat(6));
    assert!(!said.contains("windage:"), "{said}");
    let rack = windage_game::Settings::read(&desk.read("d/settings.json"))
        .unwrap()
        .rack;
    assert!(rack.get("Swift").unwrap().design.suits(&olympic));
}

#[test]
fn a_game_of_each_mode_in_format_three_opens_whole_and_replays() {
    for entry in std::fs::read_dir(project("tests/fixtures/v3")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if !name.ends_with(".jsonl") {
            continue;
        }
        let desk = Desk::new();
        let stored = fixture(&format!("v3/{name}"));
        desk.write(&format!("d/{name}"), &stored);
        desk.write("d/settings.json", fixture("v3/settings.json"));
        let (_, said) = desk.play(&format!("--game {name}"), "");
        assert!(!said.contains("windage:"), "{name}: {said}");
        assert_eq!(desk.json(&format!("replay d/{name}"))["matches"], true);
        let contest = windage_game::save::read(&stored).unwrap().contest;
        let written = lines(&windage_game::save::write(&contest));
        keeps(&written.into(), &lines(&stored).into());
        assert_eq!(desk.json("games --data-dir d")["progress"]["stars"], 3);
    }
}

/// Its sender's arrow was 39 cm and a little from the centre.
#[test]
fn a_duels_link_of_format_three_opens_on_the_shot_to_match() {
    let link = fixture("v3/duel-link.txt");
    let (events, _) = Desk::new().play(&format!("--link '{}'", link.trim()), "");
    near(&events.last().unwrap()["to_match"]["within_m"], 0.4, 1e-9);
}
