//! One turn, from nock to score.

use super::*;

fn fresh() -> Play {
    play(Rules::practice(Difficulty::Normal, 11))
}

fn drawn(mut play: Play, seconds: f64) -> Play {
    play.command(Command::Draw);
    play.advance(seconds);
    play
}

#[test]
fn an_arrow_lands_once_and_in_one_place_at_any_frame_rate_or_stall() {
    for rules in [
        Rules::practice(Difficulty::Normal, 11),
        Rules::daily(TODAY, Sway::Normal),
    ] {
        let records = [1.0 / 256.0, 1.0 / 16.0, 2.0].map(|dt| {
            let mut play = play(rules.clone());
            play.command(Command::Draw);
            for frame in 1..=(12.0 / dt) as u32 {
                play.advance(dt);
                // A second release, of the key after the button, must loose nothing.
                if f64::from(frame) * dt >= 2.0 {
                    play.command(Command::Loose);
                }
            }
            assert_eq!(play.snapshot().phase, Phase::Aiming);
            play.contest().records().to_vec()
        });
        assert!(records[0].len() == 1 && records[0] == records[1] && records[1] == records[2]);
    }
}

#[test]
fn a_click_or_a_swipe_is_a_let_down_and_a_short_draw_falls_short() {
    for seconds in [0.03, 0.16, 0.3, 0.5] {
        let mut play = drawn(fresh(), seconds);
        play.command(Command::Loose);
        assert_eq!(play.take_events(), [Event::Ready, Event::TooSoon]);
        assert!(play.snapshot().draw.is_none());
    }
    let mut play = drawn(fresh(), 0.56);
    play.command(Command::Loose);
    play.advance(9.0);
    assert!(play.contest().records()[0].tip_m.z > -39.0);
}

#[test]
fn a_press_held_through_the_flight_draws_when_it_can_and_one_let_go_does_not() {
    for held in [true, false] {
        let mut play = drawn(fresh(), 1.0);
        play.command(Command::Loose);
        play.command(Command::Draw);
        if !held {
            play.command(Command::Loose);
        }
        for _ in 0..25 {
            play.advance(0.1);
        }
        assert_eq!(
            play.snapshot().draw.is_some_and(|draw| draw.is_full()),
            held
        );
        assert_eq!(play.contest().records().len(), 1);
    }
}

#[test]
fn drawing_cuts_the_close_up_short() {
    let mut play = drawn(fresh(), 1.0);
    play.command(Command::Loose);
    play.advance(1.0);
    assert_eq!(play.snapshot().phase, Phase::Landed);
    play.command(Command::Draw);
    assert!(play.snapshot().phase == Phase::Aiming && play.snapshot().draw.is_some());
}

#[test]
fn in_practice_the_arm_is_still_until_it_tires() {
    assert_eq!(drawn(fresh(), 1.0).snapshot().attempt.sway, DVec2::ZERO);
    assert!(drawn(fresh(), 10.0).snapshot().attempt.sway.length() > 0.004);
}

#[test]
fn only_easy_practice_marks_the_landing_and_the_arrow_lands_there() {
    assert_eq!(drawn(fresh(), 1.0).snapshot().landing_mark(), None);
    let daily = play(Rules::daily(TODAY, Sway::Easy));
    assert_eq!(drawn(daily, 1.0).snapshot().landing_mark(), None);
    let mut play = drawn(play(Rules::practice(Difficulty::Easy, 0)), 1.0);
    let mark = play.snapshot().landing_mark().unwrap();
    play.command(Command::Loose);
    assert!(
        play.snapshot()
            .last
            .unwrap()
            .shot
            .impact()
            .pose
            .tip
            .distance(mark)
            < 1e-9
    );
}

/// The root mean square of the float over many dailies, `wait` seconds into full draw, m.
fn float(sway: Sway, wait: f64) -> f64 {
    let square = |date| {
        let play = drawn(play(Rules::daily(date, sway)), Draw::TIME + wait);
        play.snapshot().attempt.sway.length_squared()
    };
    (TODAY.iter_days().take(60).map(square).sum::<f64>() / 60.0).sqrt()
}

#[test]
fn in_contests_the_arm_settles_floats_and_tires_by_as_much_as_is_set() {
    let settled = float(Sway::Normal, 1.2);
    assert!(float(Sway::Normal, 0.0) > 1.3 * settled);
    assert!(float(Sway::Normal, 9.0) > 2.0 * settled);
    assert!(float(Sway::Easy, 1.2) < 0.5 * settled && float(Sway::Hard, 1.2) > settled);
    assert_eq!(float(Sway::Off, 9.0), 0.0);
}

#[test]
fn the_float_is_smooth_enough_to_follow() {
    let mut play = drawn(play(Rules::daily(TODAY, Sway::Normal)), 2.0);
    for _ in 0..180 {
        let before = play.snapshot().attempt.sway;
        play.advance(1.0 / 60.0);
        // Under a tenth of a ring in a frame.
        assert!(play.snapshot().attempt.sway.distance(before) < 0.0061);
    }
}
