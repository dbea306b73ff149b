//! Best sixes, the ladder and the dailies.

use super::*;
use windage_archery::{Model, Setup};

fn best(store: &Memory, overrides: Overrides) -> Option<u32> {
    let session = open(store, &Request::Linked(overrides));
    session.shelf.settings.progress.best_six(session.contest())
}

#[test]
fn best_six_is_six_in_a_row() {
    let mut session = open(&Memory::default(), &Request::Practice(calm()));
    // The middles of the rings that score 5, 1, 4 and 0.
    for right in [0.0, 0.0, 0.0, 0.0, 0.0, 0.36, 0.12, 0.5, 0.0] {
        assert_eq!(
            session.contest().tally(Role::You).best_six.is_some(),
            session.contest().records().len() >= 6
        );
        let hold = DVec2::X * right;
        session.command(Command::Typed { hold, wait: 0.0 });
        session.command(Command::Skip);
        session.command(Command::Skip);
    }
    let tally = session.contest().tally(Role::You);
    assert_eq!((tally.total, tally.best_six), (35, Some(26)));
    assert_eq!(tally.last_six, [5, 5, 1, 4, 0, 5]);
}

#[test]
fn an_unusual_world_does_not_set_the_ordinary_record() {
    let changes: [fn(&mut Overrides); 5] = [
        |overrides| overrides.air_density = Some(0.0),
        |overrides| overrides.gusty = Some(false),
        |overrides| overrides.gravity = Some(0.0),
        |overrides| overrides.model = Some(Model::PointMass),
        |overrides| {
            overrides.wind = Some(MeanWind {
                speed: 0.0,
                from: 0.0,
            })
        },
    ];
    for change in changes {
        let store = Memory::default();
        let mut odd = calm();
        change(&mut odd);
        shoot(&mut open(&store, &Request::Practice(odd.clone())), 6);
        assert_eq!((best(&store, odd), best(&store, calm())), (Some(30), None));
    }
}

#[test]
fn nor_do_typed_arrows_or_ones_own() {
    let store = Memory::default();
    let mut session = open(&store, &Request::Practice(calm()));
    shoot(&mut session, 5);
    session.command(Command::Skip);
    let hold = DVec2::ZERO;
    session.command(Command::Typed { hold, wait: 0.0 });
    session.land();
    assert!(session.achieved());
    session.command(Command::Nock(ArrowChoice::Own(Box::default())));
    shoot(&mut session, 6);
    assert_eq!(best(&store, calm()), None);
}

#[test]
fn a_setup_has_one_record_by_any_path_and_six_misses_are_none() {
    let store = Memory::default();
    let named = |name: &str| Overrides {
        setup: Some((name.into(), Setup::default())),
        ..calm()
    };
    let mut session = open(&store, &Request::Practice(named("v/a.toml")));
    session.command(Command::Aim(DVec2::X * 0.1));
    shoot(&mut session, 6);
    assert!(!session.achieved());
    assert_eq!(best(&store, named("v/a.toml")), None);
    session.command(Command::Skip);
    session.command(Command::Centre);
    shoot_apart(&mut session, 6, 2.5e-4);
    drop(session);
    session = open(
        &store,
        &Request::Practice(Overrides {
            seed: Some(1),
            ..named("./v/a.toml")
        }),
    );
    assert_eq!(
        session.shelf.settings.progress.best_six(session.contest()),
        Some(30)
    );
}

/// The key is the one that the release before shelves stored for this file.
#[test]
fn a_longbow_files_record_is_still_found_now_that_it_has_a_shelf() {
    const FILE: &str = "[arrow]\nlength = '28 in'\ndiameter = '8 mm'\nspine = 600\nshaft = '20 g'\npoint = '8 g'\n\
        [arrow.vanes]\n[bow]\nkind = 'longbow'\ndraw_weight = '45 lb'\namo_draw_length = '28 in'\n[bow.release]\n";
    const STORED: &str = r#"{"bests":{"normal setup-a2bb493c22d79f34 40.0m five-ring 0.0mps":27}}"#;
    let progress: Progress = serde_json::from_str(STORED).unwrap();
    for (rest, best) in [
        ("", Some(27)),
        ("rest = 'button'", Some(27)),
        ("hand = 'left'", None),
    ] {
        let setup = windage_notation::setup::parse("a", &format!("{FILE}{rest}")).unwrap();
        let overrides = Overrides {
            setup: Some(("a.toml".into(), setup)),
            ..calm()
        };
        let session = open(&Memory::default(), &Request::Practice(overrides));
        assert_eq!(progress.best_six(session.contest()), best, "{rest}");
    }
}

/// The keys are those that format 2 stored for these files.
#[test]
fn a_files_record_is_still_found_however_it_gave_its_draw_and_its_release() {
    const ARROW: &str = "[arrow]\nlength = '29 in'\ndiameter = '7 mm'\nspine = 600\nshaft = '15 g'\npoint = '6 g'\n\
        [arrow.vanes]\n[bow]\n";
    for (bow, hash) in [
        (
            "draw_weight = '35 lb'\ndraw_length = '27 in'",
            "024f9843a17aa5fc",
        ),
        (
            "draw_weight = '35 lb'\namo_draw_length = '28.25 in'",
            "9cfeeeafda5f1dc7",
        ),
        ("speed = '60 m/s'", "0b38e949530c3954"),
        (
            "speed = '55 m/s'\ndraw_weight = '35 lb'\namo_draw_length = '27 in'",
            "9f83ef18b0c36b42",
        ),
        (
            "kind = 'compound'\ndraw_weight = '45 lb'\namo_draw_length = '28 in'\n[bow.release]\nhand = 'left'",
            "b07e44c7b0b988c8",
        ),
    ] {
        let mut store = Memory::default();
        let stored = format!(
            r#"{{"version":2,"bests":{{"normal setup-{hash} 40.0m five-ring 0.0mps":27}}}}"#
        );
        store.write("settings", &stored).unwrap();
        let setup = windage_notation::setup::parse("a", &format!("{ARROW}{bow}")).unwrap();
        let overrides = Overrides {
            setup: Some(("a.toml".into(), setup)),
            ..calm()
        };
        assert_eq!(best(&store, overrides), Some(27), "{bow}");
    }
}

/// The hash is FNV-1a's of `.arrow.spine=600.0`, which is all that differs from the default.
#[test]
fn a_setups_record_is_kept_under_what_it_has_that_the_default_has_not() {
    let mut setup = Setup::default();
    setup.arrow.spine = 600.0;
    let overrides = Overrides {
        setup: Some(("a.toml".into(), setup)),
        ..calm()
    };
    let store = Memory::default();
    shoot(&mut open(&store, &Request::Practice(overrides)), 6);
    let stored = store.read("settings").unwrap().unwrap();
    assert!(
        stored.contains("normal setup-1b16a18a1950e3c2 40.0m"),
        "{stored}"
    );
}

#[test]
fn a_win_climbs_the_one_ladder_at_any_sway_and_only_on_the_usual_field() {
    let store = Memory::default();
    let still = Overrides {
        sway: Some(Sway::Off),
        ..Overrides::default()
    };
    let near = Overrides {
        distance: Some(50.0),
        ..still.clone()
    };
    for (overrides, next) in [
        (near, Rival::Novice),
        (still.clone(), Rival::Club),
        (still, Rival::County),
    ] {
        let mut session = open(&store, &Request::Match(None, overrides));
        finish(&mut session);
        assert!(session.contest().result().unwrap().is_gt());
        let progress = Shelf::open(Box::new(store.beside())).settings.progress;
        assert_eq!(progress.next_rival(), Some(next));
        assert!(!progress.has_beaten_unaided(Rival::Novice));
    }
}

#[test]
fn the_first_attempt_at_a_daily_counts_and_a_streak_is_of_days_shot_on_the_day() {
    let store = Memory::default();
    let day = |back: u64| TODAY - chrono::Days::new(back);
    let mut session = open(&store, &practice());
    for (date, today) in [(4, 4), (3, 0), (2, 2), (1, 1)] {
        let now = Now {
            today: day(today),
            ..NOW
        };
        session
            .switch(&Request::Daily(Some(day(date)), None), now)
            .unwrap();
        shoot(&mut session, 12);
    }
    let first = session.contest().tally(Role::You).total;
    session
        .switch(&Request::Daily(Some(day(1)), None), NOW)
        .unwrap();
    finish(&mut session);
    assert!(session.contest().tally(Role::You).total > first);
    let progress = &session.shelf.settings.progress;
    assert_eq!(
        (progress.daily(day(1)), progress.streak(TODAY)),
        (Some(first), 2)
    );
    assert_eq!(progress.streak(TODAY + chrono::Days::new(1)), 0);
}

#[test]
fn a_kill_with_a_dailys_last_arrow_in_the_air_costs_no_streak() {
    let store = Memory::default();
    let mut session = open(&store, &Request::Daily(None, None));
    shoot(&mut session, 11);
    loose(&mut session);
    std::mem::forget(session);
    assert_eq!(
        open(&store, &practice())
            .shelf
            .settings
            .progress
            .streak(TODAY),
        1
    );
}
