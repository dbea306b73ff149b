//! Damage costs only the damaged part, and progress can be rebuilt from the games.

use super::*;

fn text(store: &Memory, name: &str) -> String {
    store.read(name).unwrap().unwrap()
}

#[test]
fn any_one_lost_comma_costs_nothing_even_with_no_copy_and_no_games() {
    let whole = text(&well_played(), "settings");
    assert!(whole.matches(',').count() > 50);
    for (at, _) in whole.match_indices(',') {
        let mut store = Memory::default();
        let lacking = format!("{}{}", &whole[..at], &whole[at + 1..]);
        store.write("settings", &lacking).unwrap();
        assert_eq!(won(&settings_of(&store)), all_of_it(), "at byte {at}");
    }
}

#[test]
fn settings_that_are_cut_short_or_gone_come_back_from_their_copy() {
    let mut store = well_played();
    let whole = text(&store, "settings");
    store.write("settings", &whole[..whole.len() / 2]).unwrap();
    let session = open(&store, &practice());
    assert!(matches!(
        session.shelf.notices[..],
        [Notice::SetAside { .. }]
    ));
    assert_eq!(text(&store, "settings"), whole);
    assert_eq!(
        text(&store, "settings-unreadable-1"),
        whole[..whole.len() / 2]
    );
    drop(session);
    store.remove("settings").unwrap();
    open(&store, &practice());
    assert_eq!(text(&store, "settings"), whole);
}

#[test]
fn with_no_settings_at_all_the_games_give_back_all_that_they_won() {
    let mut store = well_played();
    let mut session = open(&store, &practice());
    // The record is no longer the latest six, and one star is from an attempt that was left.
    session.command(Command::Typed {
        hold: DVec2::X,
        wait: 1.0,
    });
    session.switch(&at(4), NOW).unwrap();
    let [right, up, wait] = Station::numbered(4).unwrap().solution.shots[0];
    let hold = DVec2::new(right, up);
    session.command(Command::Nock(
        Station::numbered(4).unwrap().solution.arrow.clone(),
    ));
    session.command(Command::Typed { hold, wait });
    session
        .switch(&Request::again(session.contest()), NOW)
        .unwrap();
    let before = session.shelf.settings.progress.clone();
    assert_eq!(before.all_stars(), 10);
    drop(session);
    for name in ["settings", "settings-copy"] {
        store.remove(name).unwrap();
    }
    assert_eq!(settings_of(&store).progress, before);
}

#[test]
fn deleting_games_takes_back_nothing_even_from_one_that_was_only_copied_in() {
    let mut played = well_played();
    let mut session = open(&played, &Request::Linked(Overrides::default()));
    for entry in Shelf::games(&played).collect::<Vec<_>>() {
        session.delete(&entry.name, NOW).unwrap();
    }
    drop(session);
    played.write("settings", "{").unwrap();
    assert_eq!(won(&settings_of(&played)), all_of_it());

    let mut store = Memory::default();
    let mut session = open(&store, &practice());
    store
        .write("mine", &text(&well_played(), "course-2"))
        .unwrap();
    session.delete("mine", NOW).unwrap();
    assert_eq!(settings_of(&store).progress.all_stars(), 3);
}

#[test]
fn an_arrow_with_an_unknown_bow_is_kept_and_the_rest_is_used() {
    let mut store = Memory::default();
    let stored = include_str!("unknown-bow.json");
    store.write("settings", stored).unwrap();
    let mut session = open(&store, &practice());
    assert_eq!(
        session.shelf.notices,
        [Notice::NotUnderstood("\"Swift\"".into())]
    );
    let settings = &session.shelf.settings;
    assert!(settings.rack.get("Kestrel").is_some() && settings.progress.has_beaten(Rival::Novice));
    assert_eq!(settings.progress.stars(Station::numbered(2).unwrap()), 2);
    keep(&mut session, "Swift", 0);
    let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let arrows = parsed(&text(&store, "settings"))["arrows"].take();
    assert_eq!(arrows["Swift?"], parsed(stored)["arrows"]["Swift"]);
    assert!(settings_of(&store).rack.get("Swift").is_some());
}

#[test]
fn newer_settings_are_used_and_left_alone_and_what_is_won_meanwhile_still_counts() {
    let mut store = well_played();
    let newer = text(&store, "settings").replacen("\"version\": 3", "\"version\": 4", 1);
    store.write("settings", &newer).unwrap();
    store.remove("settings-copy").unwrap();
    let mut session = open(&store, &at(4));
    assert_eq!(won(&session.shelf.settings), all_of_it());
    course::solve(&mut session);
    assert!(matches!(
        session.shelf.notices[..],
        [Notice::LeftAlone { .. }]
    ));
    assert!(matches!(
        session.delete("course-4", NOW),
        Err(Notice::Refused(_))
    ));
    drop(session);
    assert_eq!(text(&store, "settings"), newer);
    assert_eq!(settings_of(&store).progress.all_stars(), 12);
}

#[test]
fn settings_that_are_busy_are_left_alone_until_they_can_be_read() {
    let store = well_played();
    let before = text(&store, "settings");
    store.make_busy(Some("settings"));
    let mut session = open(&store, &at(4));
    assert_eq!(won(&session.shelf.settings), all_of_it());
    course::solve(&mut session);
    store.make_busy(None);
    assert_eq!(text(&store, "settings"), before);
    drop(session);
    let stored = Settings::read(&text(&store, "settings")).unwrap();
    assert_eq!(
        (stored.progress.all_stars(), stored.rack.all().len()),
        (12, 1)
    );
}

#[test]
fn a_round_that_is_newer_or_busy_is_left_alone() {
    let mut store = Memory::default();
    shoot(&mut open(&store, &practice()), 2);
    store.make_busy(Some("round"));
    shoot(&mut open(&store, &practice()), 1);
    store.make_busy(None);
    holds(&store, &[("round", 2), ("round-1", 1)]);
    let newer = text(&store, "round").replacen("\"version\":3", "\"version\":4", 1);
    store.write("round", &newer).unwrap();
    let mut session = open(&store, &practice());
    shoot(&mut session, 1);
    assert!(matches!(
        session.shelf.notices[..],
        [Notice::LeftAlone { .. }]
    ));
    assert_eq!(
        (text(&store, "round"), session.name()),
        (newer, Some("round-2"))
    );
}

#[test]
fn settings_that_are_deleted_during_play_are_written_again_whole() {
    let mut store = well_played();
    let mut session = open(&store, &practice());
    for name in ["settings", "settings-copy"] {
        store.remove(name).unwrap();
    }
    session.switch(&daily(), NOW).unwrap();
    session.shelf.settings.volume = 1;
    session.save();
    assert_eq!(
        won(&Settings::read(&text(&store, "settings")).unwrap()),
        all_of_it()
    );
}

#[test]
fn a_damaged_line_of_a_round_costs_its_arrow_and_the_original_is_kept() {
    let mut store = Memory::default();
    shoot_apart(&mut open(&store, &practice()), 20, 1e-3);
    let whole = text(&store, "round");
    let mut lines: Vec<&str> = whole.lines().collect();
    lines[9] = &lines[9][..60];
    let damaged = lines.join("\n") + "\n";
    store.write("round", &damaged).unwrap();
    let session = open(&store, &practice());
    let [Notice::Salvaged { name, reason }] = &session.shelf.notices[..] else {
        panic!("{:?}", session.shelf.notices)
    };
    assert!(reason.starts_with("line 10"), "{reason}");
    assert_eq!(text(&store, name), damaged);
    lines.remove(9);
    assert_eq!(text(&store, "round"), lines.join("\n") + "\n");
    assert_eq!(session.contest().records().len(), 19);
}

#[test]
fn an_arrow_that_is_kept_under_one_name_in_two_windows_is_told_its_true_name() {
    let store = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| open(&store, &practice()));
    let theirs = keep(&mut first, "Kestrel", 1);
    let ours = keep(&mut second, "Kestrel", 2);
    let name = second.shelf.settings.rack.name_of("Kestrel", &ours);
    assert_eq!(name, Some("Kestrel 2"));
    let replacement = keep(&mut second, "Kestrel 2", 3);
    let rack = settings_of(&store).rack;
    assert!(
        rack.all()
            .eq([("Kestrel", &theirs), ("Kestrel 2", &replacement)])
    );
}

#[test]
fn stars_and_rivals_of_any_sway_are_one_progress_and_the_best_is_taken() {
    let stored = r#"{"version": 3, "beaten": ["novice easy", "club hard", "club unaided"],
        "stars": {"first-arrow off": 3, "first-arrow normal": 2, "first-arrow unaided": 2,
            "apple hard": 2, "apple unaided": 2, "apple easy": 1}}"#;
    let progress = Settings::read(stored).unwrap().progress;
    assert_eq!(
        (progress.all_stars(), progress.next_rival()),
        (5, Some(Rival::County))
    );
    let marked =
        [1, 2, 5].map(|number| progress.has_stars_unaided(Station::numbered(number).unwrap()));
    assert_eq!(marked, [false, false, true]);
    let marked = [Rival::Novice, Rival::Club].map(|rival| progress.has_beaten_unaided(rival));
    assert_eq!(marked, [false, true]);
}

#[test]
fn a_record_that_format_1_kept_under_a_setups_path_is_found_by_its_files_name() {
    let stored = r#"{"version": 1, "bests": {"normal /home/me/bow.toml 40.0m five-ring": 27}}"#;
    let overrides = Overrides {
        setup: Some(("bow.toml".into(), Default::default())),
        ..Overrides::default()
    };
    let round = Contest::new(overrides.practice(0)).unwrap();
    assert_eq!(
        Settings::read(stored).unwrap().progress.best_six(&round),
        Some(27)
    );
}

#[test]
fn a_line_that_has_vanished_from_a_match_costs_no_other_arrow() {
    let mut store = Memory::default();
    let request = Request::Match(Some(Entrant::Friend), Overrides::default());
    shoot(&mut open(&store, &request), 5);
    let whole = text(&store, "match-1");
    let mut lines: Vec<&str> = whole.lines().collect();
    lines.remove(2);
    store.write("match-1", &lines.join("\n")).unwrap();
    let session = open(&store, &request);
    let records = session.contest().records().iter();
    let were_shot: Vec<bool> = records.map(|arrow| arrow.hit.is_some()).collect();
    assert_eq!(were_shot, [true, false, true, true, true]);
}

#[test]
fn a_whole_key_of_the_wrong_kind_costs_no_other() {
    let whole: serde_json::Value = serde_json::from_str(&text(&well_played(), "settings")).unwrap();
    for key in ["version", "beaten", "dailies", "bests"] {
        let mut stored = whole.clone();
        stored[key] = "three".into();
        let settings = Settings::read(&stored.to_string()).unwrap();
        let (stars, .., arrows) = won(&settings);
        assert_eq!((stars, arrows), (9, vec!["Kestrel"]), "{key}");
    }
}

#[test]
fn an_arrow_that_is_in_a_contest_twice_counts_once() {
    for request in [
        daily(),
        Request::Match(Some(Entrant::Friend), Overrides::default()),
    ] {
        let mut store = Memory::default();
        let mut session = open(&store, &request);
        shoot(&mut session, 5);
        let name = session.name().unwrap().to_owned();
        drop(session);
        let whole = text(&store, &name);
        let mut lines: Vec<&str> = whole.lines().collect();
        lines.insert(2, lines[2]);
        store.write(&name, &lines.join("\n")).unwrap();
        assert!(matches!(
            open(&store, &request).shelf.notices[..],
            [Notice::Salvaged { .. }]
        ));
        assert_eq!(text(&store, &name), whole);
    }
}

#[test]
fn settings_that_have_been_emptied_cost_no_arrow() {
    let mut store = well_played();
    store.write("settings", "").unwrap();
    let session = open(&store, &practice());
    assert!(matches!(
        session.shelf.notices[..],
        [Notice::SetAside { .. }]
    ));
    assert_eq!(won(&settings_of(&store)), all_of_it());
}
