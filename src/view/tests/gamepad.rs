//! The whole game with a stand-in for a gamepad.

use super::*;
use crate::view::host::Opening;
use crate::view::input::gamepad::{Button, Button::*, Held};
use windage_game::Memory;

const FRAME: f64 = 0.05;

impl Hands {
    fn hold(&mut self, held: &Held, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.input.follow_gamepad(&mut self.app, held, FRAME);
            self.wait(FRAME);
        }
        self.input
            .follow_gamepad(&mut self.app, &Held::default(), FRAME);
    }

    fn buttons(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.hold(&held(&[button], [0.0; 2], [0.0; 2]), FRAME);
        }
    }
}

fn held(buttons: &[Button], left: [f64; 2], right: [f64; 2]) -> Held {
    Held {
        buttons: buttons.into(),
        sticks: [left.into(), right.into()],
    }
}

#[test]
fn a_newcomer_shoots_replays_and_changes_a_setting_with_a_gamepad_alone() {
    let mut hands = newcomer::opened(&Memory::default(), Opening::default());
    hands.buttons(&[Start]);
    assert_eq!((hands.top(), hands.app.device), (None, Device::Gamepad));
    for button in [South, Trigger] {
        hands.hold(&held(&[button], [0.0; 2], [0.0; 2]), 1.2);
        hands.wait(2.0);
    }
    assert_eq!(hands.arrows(), 2);
    hands.buttons(&[West, West]);
    assert_eq!(
        hands.app.frame_state().replayed().unwrap().0.angle,
        Angle::Side
    );
    hands.buttons(&[East, Start, Up, South]);
    assert_eq!(hands.top(), Some(Screen::Home));

    // A stick that is held steps once, and then again and again.
    hands.hold(&held(&[], [0.0, 1.0], [0.0; 2]), 0.3);
    assert_eq!(hands.focus(), "Quit");
    hands.hold(&held(&[], [0.0, 1.0], [0.0; 2]), 0.5);
    assert_eq!(hands.focus(), "Settings");
    hands.buttons(&[South, Down, Left, East]);
    assert_eq!(hands.app.frame_state().settings.volume, 6);
    hands.buttons(&[West]);
    assert_eq!((hands.top(), hands.arrows()), (None, 2));
}

#[test]
fn the_left_stick_aims_fast_the_right_finely_and_neither_drifts_at_rest() {
    let moves = |left, right| {
        let mut hands = Hands::on(&script::round(0));
        hands.hold(&held(&[], left, right), 0.5);
        hands.app.frame_state().game.hold
    };
    let coarse = moves([1.0, 0.0], [0.0; 2]);
    let fine = moves([0.0; 2], [0.0, -1.0]);
    assert!(coarse.x > 0.4 && coarse.y == 0.0, "{coarse}");
    assert!((-0.2..-0.05).contains(&fine.y), "{fine}");
    assert_eq!(moves([0.1, 0.05], [-0.1, 0.0]), DVec2::ZERO);
}

#[test]
fn east_lets_down_and_costs_no_arrow() {
    let mut hands = Hands::on(&script::round(0));
    hands
        .input
        .follow_gamepad(&mut hands.app, &held(&[Trigger], [0.0; 2], [0.0; 2]), FRAME);
    hands.wait(1.2);
    hands.hold(&held(&[Trigger, East], [0.0; 2], [0.0; 2]), 0.2);
    hands.wait(3.0);
    assert_eq!(hands.arrows(), 0);
}

#[test]
fn at_a_station_it_chooses_arrows_sets_the_sight_retries_and_walks_the_map() {
    let mut hands = Hands::at_station(4);
    let first = hands.app.session.contest().nocked().clone();
    hands.buttons(&[RightBumper]);
    assert_ne!(*hands.app.session.contest().nocked(), first);
    hands.hold(&held(&[South], [0.0; 2], [0.0; 2]), 1.2);
    hands.wait(2.0);
    hands.buttons(&[North]);
    assert_eq!(hands.arrows(), 0);

    let mut hands = Hands::at_station(13);
    let sight = hands.app.session.contest().sight().unwrap();
    hands.buttons(&[Up, Up, Down]);
    assert_eq!(hands.app.session.contest().sight(), Some(sight + 1.0));
    hands.buttons(&[Start, Down, Down, South, Right, South]);
    assert_eq!(hands.station(), Some(2));
}
