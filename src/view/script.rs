//! A scripted archer, for pictures and benchmarks.

use super::Host;
use super::play::Play;
use crate::game::{Attempt, Breeze, Difficulty, Quality, Round, Rules, Session, Settings};
use crate::words::Language;
use glam::DVec2;

/// Seconds from the start of a shot to the press, to the loose, and to being back on the line.
pub const DRAW_AT: f64 = 0.8;
pub const LOOSE_AT: f64 = 2.8;
pub const ENDS_AT: f64 = 7.4;

/// Five centimetres into each metre a second of crosswind on the dial.
fn hold_off(round: &Round, time: f64) -> DVec2 {
    let dial = Breeze::read(&round.wind(), time);
    DVec2::X * (0.05 * dial.speed * dial.from_degrees.to_radians().sin())
}

/// A normal round in which a fair archer has shot `arrows` arrows.
pub fn session(arrows: u32) -> Session {
    let mut round =
        Round::new(Rules::new(Difficulty::Normal, 11)).expect("normal's target is within reach");
    for number in 0..arrows {
        let (time, turn) = (f64::from(number) * 10.0, f64::from(number) * 2.4);
        let error = DVec2::from_angle(turn) * (0.06 + 0.16 * (turn * 0.61).fract());
        let played = round.play(Attempt {
            hold: hold_off(&round, time) + error,
            draw: 1.0,
            time,
        });
        round.add(played.expect("an arrow aimed at the face lands").record);
    }
    let mut settings = Settings::default();
    settings.knows_controls = true;
    Session::resume(round, settings, Box::new(()))
}

pub fn play(arrows: u32, quality: Quality, language: Language) -> Play {
    Play::new(
        session(arrows),
        Host {
            language,
            ..Host::default()
        },
        quality,
    )
}

/// Does what the archer does between `time` and `dt` later.
pub fn act(play: &mut Play, time: f64, dt: f64) {
    let passes = |moment: f64| time <= moment && moment < time + dt;
    if passes(DRAW_AT) {
        play.begin_draw();
    }
    if play.draw.is_some_and(|draw| draw.is_full()) {
        play.hold = play
            .hold
            .lerp(hold_off(play.round(), play.time), (5.0 * dt).min(1.0));
    }
    if passes(LOOSE_AT) {
        play.loose();
    }
}
