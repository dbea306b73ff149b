//! Turning far from the target, by each device.

use super::*;
use crate::view::input::gamepad::Held;
use std::ops::Fn;

const FRAME: f64 = 0.05;

/// How far the archer has turned to the right, in degrees.
fn turned(hands: &Hands) -> f64 {
    let state = hands.app.frame_state();
    (state.game.hold.x / state.game.contest.range().distance())
        .atan()
        .to_degrees()
}

/// Has `turn` go each way, which it is given as 1 or −1. It must get past 60°, and leave a draw's
/// aim as fine as it was.
fn turns_both_ways(turn: impl Fn(&mut Hands, f64)) {
    for way in [1.0, -1.0] {
        let mut hands = Hands::at_station(19);
        hands.app.session.shelf.settings.knows_controls = true;
        turn(&mut hands, way);
        let before = turned(&hands);
        assert!(before * way >= 60.0, "{before}");
        hands.stroke(FINGER, &[MIDDLE, MIDDLE, MIDDLE - DVec2::X * way], 3.0);
        hands.wait(3.0);
        let hold = hands.app.session.contest().records()[0].hold_m.x;
        let after = (hold / hands.app.session.contest().range().distance())
            .atan()
            .to_degrees();
        assert!((after - before).abs() < 0.3, "{before} {after}");
    }
}

#[test]
fn by_keys() {
    turns_both_ways(|hands, way| {
        let key = if way > 0.0 { ArrowRight } else { ArrowLeft };
        hands.input.key(&hands.app, key, true, false);
        for _ in 0..100 {
            let action = hands.input.steer(&hands.app, FRAME);
            hands.then(action);
        }
        hands.input.key(&hands.app, key, false, false);
    });
}

#[test]
fn by_a_gamepad() {
    turns_both_ways(|hands, way| {
        let held = Held {
            sticks: [DVec2::X * way, DVec2::ZERO],
            ..Held::default()
        };
        for _ in 0..100 {
            hands.input.follow_gamepad(&mut hands.app, &held, FRAME);
        }
    });
}

#[test]
fn by_right_clicks() {
    turns_both_ways(|hands, way| {
        hands.move_to(Pointer::Mouse, MIDDLE + DVec2::X * way * 180.0);
        for _ in 0..6 {
            let action = hands.input.right_click(&hands.app, hands.hud.controls());
            hands.then(Some(action));
        }
    });
}

#[test]
fn by_a_finger() {
    turns_both_ways(|hands, way| {
        hands.wait(0.0);
        hands.tap_button(&Action::Look(true));
        let edge = DVec2::X * way * 180.0;
        for _ in 0..3 {
            hands.stroke(FINGER, &[MIDDLE + edge, MIDDLE, MIDDLE - edge], 0.3);
        }
        assert_eq!(hands.arrows(), 0);
        hands.tap_button(&Action::Look(false));
    });
}
