//! A duel, by keys and by touch.

use super::*;
use crate::view::input::{Edit, edited};

#[test]
fn three_players_are_lined_up_and_named_and_home_then_says_whose_turn_it_is() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.tap("Duel");
    hands.tap("On this device");
    hands.tap("Players");
    hands.tap("Player 2");
    let typed = edited(&hands.app, Edit::Insert("Bo { $x } and a long tail"));
    hands.then(typed);
    hands.keys(&[Enter]);
    hands.tap("Start");
    let names = &hands.app.session.contest().rules().as_duel().unwrap().names;
    assert_eq!(names, &["", "Bo { $x } and a", ""]);
    hands.wait(0.5);
    hands.keys(&[Digit2]);
    hands.stroke(Pointer::Mouse, &[MIDDLE, MIDDLE + DVec2::Y * 900.0], 1.5);
    hands.wait(2.0);
    hands.then(Some(Action::Home));
    assert_eq!(hands.focus(), "Duel · Bo { $x } and a to play");
}

#[test]
fn help_in_a_duel_gives_the_duels_rules() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.taps(&["Duel", "On this device", "Start"]);
    hands.wait(0.5);
    hands.keys(&[Digit1]);
    hands.then(Some(Action::Open(Screen::Help)));
    let rules = hands.app.words.say(crate::words::duel::RULES);
    let blocks = hands.app.panel().unwrap().blocks;
    assert!(
        blocks
            .iter()
            .any(|block| matches!(block, Block::Text(text) if text == rules))
    );
}

#[test]
fn a_turn_that_was_sent_goes_by_its_number_and_offers_a_clip() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.taps(&["Duel", "New duel by link"]);
    hands.wait(0.5);
    hands.keys(&[Digit1]);
    hands.stroke(Pointer::Mouse, &[MIDDLE, MIDDLE], 1.5);
    while hands.top() != Some(Screen::Ending) {
        hands.wait(1.0);
    }
    let app = &hands.app;
    assert_eq!(app.words.title(app.session.contest()), "Duel · turn 1");
    let rows = app.panel().unwrap().rows;
    assert!(
        rows.iter()
            .any(|row| row.pressed() == Some(Action::SaveClip))
    );
}
