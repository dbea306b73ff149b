//! When an ending's stars and medal arrive, for the HUD and the sound alike.

use super::cue::Cue;
use super::frame_state::{Act, FrameState};

/// Seconds into an ending at which the medal or the first star lands, and between stars.
const FIRST: f64 = 0.6;
const BETWEEN: f64 = 0.38;
/// A prize that has been there this long has come to rest, s. With reduced motion, each always has.
pub const LONG_AGO: f32 = 60.0;

fn lands_at(prize: u32) -> f64 {
    FIRST + BETWEEN * f64::from(prize)
}

/// Seconds since a `prize` landed, which are negative until it has. They are counted from 0.
pub fn since(state: &FrameState, prize: u32) -> f32 {
    if state.settings.reduced_motion || state.motion.act != Act::Group {
        return LONG_AGO;
    }
    (state.motion.act_time - lands_at(prize)) as f32
}

/// The sounds of what has landed in the last `dt` seconds.
pub fn cues(state: &FrameState, dt: f64) -> Vec<Cue> {
    let contest = state.game.contest;
    let now = state.motion.act_time;
    let has_landed =
        |prize: &u32| state.motion.act == Act::Group && (now - dt..now).contains(&lands_at(*prize));
    let stars = (0..contest.stars().unwrap_or(0)).filter(has_landed);
    let medal = contest.medal().filter(|_| has_landed(&0));
    stars.map(Cue::Star).chain(medal.map(Cue::Medal)).collect()
}
