//! No game is lost, and no two share a round.

use super::*;

fn again(session: &mut Session) {
    let request = Request::again(session.contest());
    session.switch(&request, NOW).unwrap();
}

#[test]
fn every_round_is_kept_and_can_be_resumed_and_only_a_delete_removes_one() {
    let store = Memory::default();
    let mut session = open(&store, &practice());
    for arrows in [1, 2, 0, 3] {
        shoot(&mut session, arrows);
        again(&mut session);
    }
    holds(
        &store,
        &[("round", 0), ("round-1", 1), ("round-2", 2), ("round-3", 3)],
    );
    session
        .switch(&Request::Saved("round-1".into()), NOW)
        .unwrap();
    shoot(&mut session, 4);
    session.delete("round-2", NOW).unwrap();
    holds(&store, &[("round", 0), ("round-1", 5), ("round-3", 3)]);
    session.delete("round-1", NOW).unwrap();
    shoot(&mut session, 1);
    holds(&store, &[("round", 1), ("round-3", 3)]);
}

#[test]
fn any_number_of_games_keep_their_own_rounds_and_cannot_take_each_others() {
    let store = Memory::default();
    let mut games: Vec<Session> = (0..3).map(|_| open(&store, &practice())).collect();
    for (arrows, game) in games.iter_mut().enumerate() {
        shoot(game, arrows + 1);
    }
    holds(&store, &[("round", 1), ("round-1", 2), ("round-2", 3)]);
    assert_eq!(
        games[2].shelf.notices,
        [Notice::SecondGame("round-2".into())]
    );
    assert!(
        games[0]
            .switch(&Request::Saved("round-1".into()), NOW)
            .is_err()
    );
    assert_eq!(games[0].delete("round-1", NOW), Err(Notice::InUse));
    games[1].switch(&practice(), NOW).unwrap();
    assert_eq!(games[1].name(), Some("round-1"));
}

#[test]
fn a_link_leaves_ones_own_round_alone_and_goes_on_when_it_is_opened_again() {
    let store = Memory::default();
    shoot(&mut open(&store, &practice()), 2);
    let linked = link::read("?seed=7&difficulty=hard").request.unwrap();
    shoot(&mut open(&store, &linked), 1);
    shoot(&mut open(&store, &linked), 2);
    assert_eq!(open(&store, &practice()).contest().records().len(), 2);
    holds(&store, &[("link-1", 3), ("round", 2)]);
}

#[test]
fn what_could_not_be_saved_is_saved_when_it_can_be_with_one_warning() {
    let store = Memory::default();
    shoot(&mut open(&store, &Request::Practice(calm())), 1);
    store.refuse(true);
    let mut session = open(&store, &practice());
    shoot(&mut session, 2);
    again(&mut session);
    shoot(&mut session, 6);
    assert_eq!(
        session.shelf.notices,
        [Notice::NotSaved("there is no room".into())]
    );
    store.refuse(false);
    drop(session);
    holds(&store, &[("round", 6), ("round-1", 3)]);
    let session = open(&store, &practice());
    assert!(
        store
            .read("settings")
            .unwrap()
            .unwrap()
            .contains("0.0mps\": 30")
    );
    assert!(session.shelf.notices.is_empty());
}

#[test]
fn a_game_that_is_left_and_taken_up_again_while_saving_fails_loses_nothing() {
    let store = Memory::default();
    let mut session = open(&store, &practice());
    store.refuse(true);
    shoot(&mut session, 2);
    session.switch(&Request::Daily(None, None), NOW).unwrap();
    shoot(&mut session, 1);
    session.switch(&practice(), NOW).unwrap();
    store.refuse(false);
    shoot(&mut session, 1);
    holds(&store, &[("daily-1", 1), ("round", 3)]);
}

#[test]
fn a_round_that_is_removed_from_under_the_game_is_saved_again() {
    let mut store = Memory::default();
    let mut session = open(&store, &practice());
    shoot(&mut session, 2);
    store.remove("round").unwrap();
    shoot(&mut session, 1);
    holds(&store, &[("round-1", 3)]);
}

#[test]
fn games_do_not_undo_each_others_settings() {
    let store = Memory::default();
    let mut first = open(&store, &practice());
    let mut second = open(&store, &Request::Practice(calm()));
    first.shelf.settings.volume = 2;
    first.shelf.settings.language = Some(Language::Chinese);
    first.save();
    shoot(&mut second, 6);
    second.command(Command::Pull);
    second.shelf.settings.inverted_aim = true;
    second.save();
    first.shelf.settings.sensitivity = 9;
    first.save();
    let kept = Shelf::open(Box::new(store.beside())).settings;
    assert_eq!((kept.volume, kept.language), (2, Some(Language::Chinese)));
    assert_eq!((kept.inverted_aim, kept.sensitivity), (true, 9));
    assert_eq!(kept.progress.best_six(second.contest()), Some(30));
}

#[test]
fn the_chosen_arrow_the_pulled_ones_and_one_in_the_air_outlast_a_kill() {
    let store = Memory::default();
    let mut session = open(&store, &practice());
    shoot(&mut session, 2);
    session.command(Command::Pull);
    session.command(Command::Nock(ArrowChoice::Bare));
    let stored = || {
        save::read(&store.read("round").unwrap().unwrap())
            .unwrap()
            .contest
    };
    assert_eq!(*stored().nocked(), ArrowChoice::Bare);
    loose(&mut session);
    assert_eq!(session.contest().records().len(), 2);
    assert_eq!(
        (stored().records().len(), stored().standing().len()),
        (3, 1)
    );
}

#[test]
fn what_the_settings_cannot_mean_is_named_and_kept_and_costs_nothing_else() {
    for (stray, named) in [
        (
            r#""beaten": ["novice easy", "novise normal"]"#,
            "novise normal",
        ),
        (
            r#""beaten": ["novice easy"], "stars": {"apple Normal": 3}"#,
            "apple Normal",
        ),
        (
            r#""beaten": ["novice easy"], "bests": {"norml recurve 40.0m wa80": 9}"#,
            "norml recurve 40.0m wa80",
        ),
        (r#""beaten": ["novice easy"], "volum": 3"#, "volum"),
        (
            r#""beaten": ["novice easy"], "dailies": {"2026-12-25": {"first_time_s": 11.85,
                "arrows": 12, "total": 75, "sway": "off", "on_the_day": true, "note": "wet"}}"#,
            "note",
        ),
        (r#""beaten": ["novice easy"], "language": "fr""#, "language"),
        (r#""beaten": ["novice easy"], "volume": 11"#, "volume"),
    ] {
        let mut store = Memory::default();
        let text = format!("{{{stray}}}");
        store.write("settings", &text).unwrap();
        let mut session = open(&store, &practice());
        let notice = Notice::NotUnderstood(format!("\"{named}\""));
        assert_eq!(session.shelf.notices, [notice]);
        let settings = &mut session.shelf.settings;
        assert!(settings.progress.has_beaten(Rival::Novice));
        settings.sensitivity = 9;
        session.save();

        let parsed = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
        let stored = parsed(&store.read("settings").unwrap().unwrap());
        assert_eq!(stored["sensitivity"], 9);
        for (key, value) in parsed(&text).as_object().unwrap() {
            assert_eq!(stored[key], *value);
        }
    }
}

#[test]
fn a_choice_that_could_not_be_read_can_be_made_again() {
    let mut store = Memory::default();
    store.write("settings", r#"{"sway": "wild"}"#).unwrap();
    let mut session = open(&store, &practice());
    session.shelf.settings.sway = Sway::Hard;
    session.save();
    let shelf = Shelf::open(Box::new(store.beside()));
    assert_eq!((shelf.settings.sway, shelf.notices), (Sway::Hard, vec![]));
}

#[test]
fn a_damaged_match_is_told_of_once_when_a_match_is_asked_for() {
    let mut store = Memory::default();
    let request = Request::Match(Some(Entrant::Friend), Overrides::default());
    shoot(&mut open(&store, &request), 2);
    let text = store.read("match-1").unwrap().unwrap();
    let damaged = text.replacen("\"draw\"", "draw", 1);
    store.write("match-1", &damaged).unwrap();
    let notices = || open(&store, &request).shelf.notices.clone();
    assert!(matches!(notices()[..], [Notice::Salvaged { .. }]));
    assert_eq!(notices(), []);
    assert_eq!(store.read("match-1-unreadable-1"), Ok(Some(damaged)));
    // The arrow that was lost keeps its turn, so the next is still the friend's.
    let session = open(&store, &request);
    let arrows = session.contest().records().iter();
    let arrows: Vec<_> = arrows
        .map(|arrow| (arrow.archer, arrow.hit.is_some()))
        .collect();
    assert_eq!(arrows, [(Role::You, false), (Role::Friend, true)]);
}
