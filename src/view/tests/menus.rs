//! Home, the pause menu, settings, help and the endings.

use super::*;
use crate::view::action::Setting;
use windage_game::{Command, Entrant, Overrides, Request, Rival};

#[test]
fn a_swipe_that_starts_on_a_row_does_nothing_and_a_tap_acts_on_release() {
    let mut hands = Hands::new();
    hands.keys(&[Escape]);
    let at = hands.row("New round", 0.3);
    for by in [DVec2::Y * 90.0, DVec2::X * 40.0] {
        hands.stroke(FINGER, &[at, at + by], 0.2);
        assert_eq!(hands.top(), Some(Screen::Pause));
    }
    hands.stroke(Pointer::Mouse, &[at, at + DVec2::Y * 90.0], 0.2);
    assert_eq!(hands.top(), Some(Screen::Pause));
    hands.tap("New round");
    assert!(matches!(hands.top(), Some(Screen::NewRound(_))));
    assert_eq!(hands.arrows(), 2);
}

#[test]
fn changes_to_a_round_can_be_cancelled_and_starting_one_keeps_the_old() {
    let mut hands = Hands::new();
    hands.keys(&[Escape]);
    for row in ["New round", "Distance"] {
        hands.tap(row);
    }
    hands.keys(&[Escape]);
    hands.tap("Pull the arrows");
    assert_eq!((hands.top(), hands.arrows()), (None, 2));
    assert_eq!(hands.app.frame_state().rules().venue.distance, 40.0);

    hands.keys(&[Escape]);
    for row in ["New round", "Distance", "Start"] {
        hands.tap(row);
    }
    assert_eq!(
        (
            hands.app.frame_state().rules().venue.distance,
            hands.arrows()
        ),
        (50.0, 0)
    );
    let mut games = Shelf::games(hands.app.session.shelf.store());
    assert!(games.any(|entry| entry.game.unwrap().records().len() == 2));
}

#[test]
fn the_volume_goes_where_it_is_tapped_and_follows_a_drag() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.tap("Settings");
    let [low, middle, high] = [0.55, 0.77, 1.0].map(|share| hands.row("Volume", share) - DVec2::X);
    for (stroke, volume) in [
        (vec![low], 0),
        (vec![middle], 5),
        (vec![low, middle, high + 60.0], 10),
    ] {
        hands.stroke(FINGER, &stroke, 0.3);
        assert_eq!(hands.app.session.shelf.settings.volume, volume);
    }
}

#[test]
fn home_is_one_key_from_practice_and_an_ending_one_key_from_another_go() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.keys(&[KeyP]);
    assert_eq!((hands.top(), hands.arrows()), (None, 2));
    hands.then(Some(Action::Home));
    hands.tap("Daily");
    for _ in 0..12 {
        hands.shoot();
    }
    hands.wait(4.0);
    hands.wait(1.0);
    hands.keys(&[Space]);
    assert_eq!(hands.top(), Some(Screen::Ending));
    hands.keys(&[Enter]);
    assert_eq!((hands.top(), hands.arrows()), (None, 0));
    assert!(!hands.app.frame_state().rules().as_daily().unwrap().first);
}

#[test]
fn help_advises_for_the_bow_and_distance_in_hand_and_names_only_the_controls_that_are_there() {
    for (setup, distance) in [(Setup::compound(), 40.0), (Setup::longbow(), 90.0)] {
        let mut rules = Rules::practice(Difficulty::Normal, 1);
        rules.setup = setup;
        rules.venue.distance = distance;
        let mut hands = Hands::on(&Contest::new(rules).unwrap());
        hands.app.device = Device::Touch;
        hands.then(Some(Action::Open(Screen::Help)));
        let blocks = hands.app.panel().unwrap().blocks;
        let [Block::Table(controls), _, Block::Text(advice)] = &blocks[..] else {
            panic!("no advice")
        };
        let drift = hands.app.frame_state().game.kit.advice().unwrap().across;
        assert!(advice.contains(&Words::default().fine_length(drift)));
        assert!(
            if distance < 50.0 {
                drift < 0.03
            } else {
                drift > 0.2
            },
            "{drift}"
        );
        assert!(
            !controls.concat().concat().contains("button")
                && !controls.concat().concat().contains("file")
        );
    }
}

#[test]
fn the_game_is_at_rest_only_while_it_is_paused() {
    let mut hands = Hands::new();
    assert!(!hands.app.is_at_rest());
    hands.keys(&[Escape]);
    assert!(hands.app.is_at_rest());
    hands.keys(&[Escape]);
    assert!(!hands.app.is_at_rest());
}

#[test]
fn a_message_leaves_a_menus_rows_where_they_were_and_stays_with_that_menu() {
    let mut hands = Hands::new();
    hands.keys(&[Escape]);
    let before = hands.row("Home", 0.5);
    hands.tap("Copy a link to this wind");
    assert!(hands.app.toast().is_some());
    assert_eq!(hands.row("Home", 0.5), before);
    hands.tap("Home");
    assert_eq!(hands.app.toast(), None);
}

#[test]
fn home_speaks_of_unfinished_games_and_the_shelf_lists_them_all() {
    let mut hands = Hands::on(&script::round(0));
    let against_a_friend = Request::Match(Some(Entrant::Friend), Overrides::default());
    let at_a_station = Request::Station(Station::numbered(1).ok().cloned(), None);
    for request in [against_a_friend, Request::Daily(None, None), at_a_station] {
        hands.then(Some(Action::play(request)));
        hands.shoot();
    }
    hands.then(Some(Action::Home));
    let rows = hands.app.panel().unwrap().rows;
    assert_eq!(rows[3].detail.as_deref(), Some("Friend is waiting, at 0–0"));
    assert_eq!(
        rows[4].detail.as_deref(),
        Some("1 of today's 12 arrows shot")
    );
    hands.tap("Saved games");
    hands.then(Some(Action::Delete("daily-1".into())));
    let rows = hands.app.panel().unwrap().rows;
    let names: Vec<&str> = rows.iter().map(|row| row.name.as_str()).collect();
    assert_eq!(
        names[..2],
        ["Course · 1. First arrow", "Match · Friend · 70 m"]
    );
}

#[test]
fn the_next_rival_is_met_with_the_sway_that_the_last_was_beaten_in() {
    let rules = Rules::against(Entrant::Rival(Rival::Novice), 1, Sway::Off, true);
    let mut hands = Hands::on(&script::contest(rules, |_| false));
    hands.wait(1.0);
    hands.tap("Next: Barnaby");
    assert_eq!(hands.app.frame_state().rules().sway, Sway::Off);
}

#[test]
fn late_frames_lower_a_quality_that_nobody_chose_but_never_during_a_shot() {
    let mut hands = Hands::of(script::app(
        &script::round(2),
        Quality::High,
        Words::default(),
    ));
    hands.app.is_quality_chosen = false;
    hands.then(Some(Action::Game(Command::Draw)));
    assert!(!hands.app.lower_the_quality());
    hands.then(Some(Action::Game(Command::LetDown)));
    hands.wait(2.0);
    for lower in [Quality::Medium, Quality::Low] {
        assert!(hands.app.lower_the_quality());
        assert_eq!(hands.app.quality, lower);
    }
    assert!(!hands.app.lower_the_quality());
    assert_eq!(hands.app.session.shelf.settings.quality, None);

    hands.then(Some(Action::Set(Setting::Quality(Quality::High))));
    assert!(!hands.app.lower_the_quality());
}
