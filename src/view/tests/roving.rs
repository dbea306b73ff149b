//! A roving, by keys and by touch.

use super::*;
use windage_game::Due;

fn due(hands: &Hands) -> Due {
    hands.app.session.contest().run().unwrap().due()
}

#[test]
fn home_leads_to_todays_walk_and_a_tap_takes_a_card() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.tap("Roving");
    hands.tap("Today's walk");
    assert_eq!(hands.top(), Some(Screen::Choice));
    let richer = hands.app.panel().unwrap().rows[1].name.clone();
    // A tap that was meant for an arrow takes nothing.
    hands.tap(&richer);
    assert_eq!(due(&hands), Due::Mark);
    hands.wait(0.5);
    hands.tap(&richer);
    let card = &hands.app.session.contest().leg().unwrap().card;
    assert!(hands.top().is_none() && card.stake > 1);
    assert_eq!(hands.app.words.card(card), richer);
}

#[test]
fn keys_choose_and_open_the_menu_and_no_key_takes_a_miss_back() {
    let mut hands = Hands::on(&script::roving(1));
    hands.wait(0.5);
    hands.keys(&[Escape]);
    assert_eq!(hands.top(), Some(Screen::Pause));
    hands.keys(&[Escape, Digit3]);
    assert_eq!(
        (hands.top(), due(&hands)),
        (Some(Screen::Choice), Due::Mark)
    );
    hands.keys(&[ArrowRight, ArrowLeft, Enter]);
    assert_eq!(hands.app.session.contest().leg().unwrap().card.stake, 1);
    hands.stroke(Pointer::Mouse, &[MIDDLE, MIDDLE + DVec2::Y * 900.0], 1.5);
    hands.wait(2.0);
    hands.keys(&[KeyT]);
    assert_eq!(hands.app.session.contest().run().unwrap().quiver(), 9);
}

#[test]
fn a_missed_mark_has_a_key_for_a_detour() {
    let mut hands = Hands::on(&script::roving(1));
    let quiver = |hands: &Hands| hands.app.session.contest().run().unwrap().quiver();
    hands.keys(&[Digit2, KeyD]);
    assert_eq!(quiver(&hands), 10);
    hands.stroke(Pointer::Mouse, &[MIDDLE, MIDDLE + DVec2::Y * 900.0], 1.5);
    hands.wait(2.0);
    hands.keys(&[KeyD]);
    let stake = hands.app.session.contest().leg().unwrap().card.stake;
    assert_eq!((quiver(&hands), stake, hands.top()), (8, 1, None));
}

#[test]
fn the_camera_walks_up_to_the_line_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut hands = Hands::on(&script::roving(1));
        hands.app.session.shelf.settings.reduced_motion = is_reduced;
        hands.keys(&[Digit1]);
        let behind = |hands: &Hands| camera::wanted(&hands.app.frame_state(), PHONE).eye.z;
        assert_eq!(behind(&hands) > 10.0, !is_reduced);
        hands.wait(1.5);
        assert!(behind(&hands) < 1.0);
    }
}

#[test]
fn a_pause_from_a_choice_comes_to_rest() {
    let mut hands = Hands::on(&script::roving(1));
    hands.wait(0.5);
    assert!(!hands.app.is_at_rest());
    hands.keys(&[Escape]);
    assert!(hands.app.is_at_rest());
}
