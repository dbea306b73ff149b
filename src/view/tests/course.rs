//! The map, a retry, and the choice of arrow and sight.

use super::*;

#[test]
fn the_map_leads_to_open_stations_only_and_keeps_the_next_in_focus() {
    let mut hands = Hands::new();
    hands.then(Some(Action::Home));
    hands.tap("Course");
    assert_eq!(hands.focus(), "1. First arrow");
    hands.tap("7. Swinging target");
    hands.keys(&[Enter, KeyT]);
    assert_eq!((hands.top(), hands.station()), (Some(Screen::Map), None));
    hands.keys(&[ArrowLeft; 6]);
    hands.keys(&[Enter]);
    assert_eq!((hands.top(), hands.station()), (None, Some(1)));

    for _ in 0..3 {
        hands.shoot();
    }
    hands.wait(4.0);
    assert_eq!(hands.focus(), "Next: 2. Crosswind");
    assert!(matches!(
        hands.app.panel().unwrap().blocks[0],
        Block::Stars(3)
    ));
    hands.keys(&[Escape]);
    assert_eq!(hands.focus(), "2. Crosswind");
    hands.stroke(Pointer::Mouse, &[hands.row("5. The apple", 0.5)], 0.1);
    assert_eq!((hands.top(), hands.station()), (None, Some(5)));

    hands.keys(&[Escape]);
    hands.tap("Course map");
    hands.tap("Back");
    assert_eq!(hands.top(), Some(Screen::Pause));
}

#[test]
fn a_retry_is_one_key_or_one_tap_at_any_moment() {
    let moments: [fn(&mut Hands); 6] = [
        |hands| hands.then(Some(Action::Game(windage_game::Command::Draw))),
        |hands| hands.stroke(Pointer::Mouse, &[MIDDLE], 1.0),
        |hands| hands.keys(&[KeyR]),
        |hands| hands.keys(&[Escape]),
        |hands| hands.wait(4.0),
        |hands| {
            hands.shoot();
            hands.shoot();
            hands.wait(4.0);
            assert_eq!(hands.top(), Some(Screen::Ending));
        },
    ];
    let assert_fresh = |hands: &Hands| {
        let game = hands.app.frame_state().game;
        assert_eq!(
            (hands.top(), hands.arrows(), hands.station()),
            (None, 0, Some(2))
        );
        assert!(game.phase == Phase::Aiming && game.draw.is_none());
    };
    for moment in moments {
        let mut hands = Hands::at_station(2);
        hands.shoot();
        moment(&mut hands);
        hands.keys(&[KeyT]);
        assert_fresh(&hands);
    }
    let mut hands = Hands::at_station(2);
    hands.stroke(FINGER, &[MIDDLE], 1.0);
    assert_eq!(hands.app.frame_state().game.phase, Phase::Flying);
    hands.tap_button(&Action::Retry);
    assert_fresh(&hands);

    let mut practising = Hands::new();
    practising.keys(&[KeyT]);
    assert_eq!(practising.arrows(), 2);
}

#[test]
fn the_arrow_and_the_sight_are_chosen_by_keys_wheel_or_touch_and_outlast_a_retry() {
    let mut hands = Hands::at_station(14);
    let sight = |hands: &Hands| hands.app.session.contest().sight().unwrap();
    let first = sight(&hands);
    hands.keys(&[KeyW, KeyW, KeyW, KeyS]);
    hands.tap_button(&Action::MoveSight(1.0));
    for _ in 0..4 {
        let action = hands.input.wheel(&hands.app, 0.5);
        hands.then(action);
    }
    assert_eq!(sight(&hands), first + 5.0);

    let mut controls = hands.hud.controls().all.iter();
    let slider = controls.find(|control| control.slid(MIDDLE).is_some());
    let middle = slider.unwrap().rect.center();
    let middle = Vec2::new(middle.x, middle.y).as_dvec2();
    hands.stroke(FINGER, &[middle, middle - DVec2::X * 300.0], 1.0);
    hands.keys(&[KeyS]);
    assert_eq!((sight(&hands), hands.app.toast()), (5.0, None));

    hands.keys(&[KeyQ]);
    hands.tap_button(&Action::NextArrow(1));
    hands.keys(&[KeyT]);
    assert_eq!(
        hands.app.session.contest().nocked(),
        &ArrowChoice::HeavyPoint
    );
    assert_eq!((sight(&hands), hands.arrows()), (5.0, 0));
}
