//! On the line, and in a replay.

use super::*;

#[test]
fn a_tap_or_a_swipe_to_aim_costs_no_arrow() {
    let mut hands = Hands::on(&script::round(0));
    hands.stroke(Pointer::Mouse, &[MIDDLE], 0.16);
    hands.stroke(FINGER, &[MIDDLE, MIDDLE + DVec2::X * 50.0], 0.3);
    hands.wait(5.0);
    assert_eq!(hands.arrows(), 0);
    assert!(hands.app.frame_state().game.hold.x > 0.05);
}

#[test]
fn the_mouse_aims_only_while_it_draws_and_can_then_reach_a_button() {
    let mut hands = Hands::new();
    hands.stroke(Pointer::Mouse, &[MIDDLE, MIDDLE - DVec2::X * 50.0], 1.0);
    hands.wait(2.0);
    hands.wait(4.0);
    let hold = hands.app.frame_state().game.hold;
    assert!(hold.x < -0.05);
    let menu = DVec2::new(355.0, 635.0);
    hands.move_to(Pointer::Mouse, menu);
    hands.stroke(Pointer::Mouse, &[menu], 1.0);
    assert_eq!((hands.top(), hands.arrows()), (Some(Screen::Pause), 3));
    assert_eq!(hands.app.frame_state().game.hold, hold);
}

#[test]
fn a_replay_shows_the_arc_then_the_forces_can_be_scrubbed_and_escape_goes_back() {
    let mut hands = Hands::new();
    hands.shoot();
    hands.keys(&[KeyR]);
    let replay = |hands: &Hands| hands.app.frame_state().replayed().unwrap().0;
    assert_eq!(replay(&hands).angle, Angle::Arc);
    for _ in 0..40 {
        hands.wait(0.1);
    }
    assert_eq!(replay(&hands).angle, Angle::Side);
    let timeline = hands.hud.controls().all.last().unwrap().rect.center();
    let at = Vec2::new(timeline.x, timeline.y).as_dvec2();
    hands.stroke(FINGER, &[at - DVec2::X * 100.0, at], 0.5);
    hands.wait(1.0);
    assert!((replay(&hands).share - 0.5).abs() < 0.01 && !replay(&hands).playing);
    hands.keys(&[Escape]);
    assert_eq!(hands.top(), None);
}

#[test]
fn a_pause_lets_down_and_no_row_of_it_loses_an_arrow_in_the_air() {
    let mut hands = Hands::new();
    let drawing = hands.input.key(&hands.app, Space, true, false);
    hands.then(drawing);
    hands.wait(1.0);
    hands.keys(&[Escape, Escape]);
    let release = hands.input.key(&hands.app, Space, false, false);
    hands.then(release);
    assert_eq!(hands.app.frame_state().game.phase, Phase::Aiming);

    for row in 0..9 {
        let mut hands = Hands::new();
        hands.stroke(Pointer::Mouse, &[MIDDLE], 1.0);
        hands.keys(&[Escape]);
        hands.keys(&vec![ArrowDown; row]);
        hands.keys(&[Enter]);
        while hands.top().is_some() {
            hands.keys(&[Escape]);
        }
        hands.wait(2.0);
        assert_eq!(hands.arrows(), 3, "row {row}");
    }
}

#[test]
fn at_full_draw_the_face_fills_an_eighth_with_its_flag_in_view_and_a_far_one_looks_smaller() {
    for (_, face) in Face::ALL {
        for size in [
            Vec2::new(800.0, 600.0),
            Vec2::new(3840.0, 2160.0),
            Vec2::new(390.0, 844.0),
        ] {
            let heights = [10.0, 40.0, 90.0].map(|distance| {
                let mut rules = Rules::practice(Difficulty::Normal, 0);
                rules.venue.distance = distance;
                rules.venue.face = *face;
                let mut app = script::app(
                    &Contest::new(rules).unwrap(),
                    Quality::Low,
                    Words::default(),
                );
                app.perform(Action::Game(windage_game::Command::Draw));
                app.advance(1.0);
                let lens = camera::wanted(&app.frame_state(), size).lens(size);
                let range = app.session.contest().range();
                let row = |up: f64| {
                    lens.project(range.place(DVec2::Y * up).as_vec3())
                        .unwrap()
                        .y
                };
                assert!(row(1.07) > 0.0, "{face:?} {distance} {size}");
                row(-face.radius()) - row(face.radius())
            });
            assert!(
                heights.iter().all(|&height| height >= size.y / 8.0),
                "{face:?} {size}"
            );
            assert!(
                face.radius() < 0.4 || heights[0] > 1.8 * heights[2],
                "{face:?} {heights:?}"
            );
        }
    }
}
