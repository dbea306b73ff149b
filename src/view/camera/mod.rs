//! Where the eye is in each act, and how it moves between them.

mod chain;
mod clearance;
mod course;
mod jolt;
mod lens;
mod rival;
mod views;

pub use lens::{Camera, Lens};
pub use views::{aiming_field, drawn_field, wanted};

use super::ease::ease;
use super::frame_state::{Act, FrameState};
use glam::Vec2;

/// How long the camera takes to move into an act, s. Between two arrows it is brisk.
fn move_time(act: Act) -> f32 {
    match act {
        Act::Hit => 0.3,
        Act::Aiming => 0.35,
        _ => 0.55,
    }
}

/// Eases the camera from each act into the next. With reduced motion, a new game or a new mark, it cuts.
#[derive(Default)]
pub struct Operator {
    /// With the game and the mark that it was in.
    current: Option<((u32, Option<u64>), Act, Camera)>,
    leaving: Option<Camera>,
}

impl Operator {
    pub fn frame(&mut self, state: &FrameState, size: Vec2) -> Camera {
        let act = state.motion.act;
        let scene = (state.serial, state.station().map(|station| station.seed));
        match self.current {
            Some((before, ..)) if before != scene => self.leaving = None,
            Some((_, before, camera)) if before.differs(act) => {
                // The chase begins from the line by itself.
                // A replayed arrow would outrun a camera that eased towards it.
                let cuts = matches!(
                    (before, act),
                    (_, Act::Flying) | (Act::Replay(_), Act::Replay(_))
                );
                let eases = !cuts && !state.settings.reduced_motion;
                self.leaving = eases.then_some(camera);
            }
            _ => {}
        }
        let share = ease(state.motion.act_time as f32 / move_time(act));
        if share >= 1.0 {
            self.leaving = None;
        }
        let wanted = wanted(state, size);
        let camera = self
            .leaving
            .map_or(wanted, |from| from.towards(wanted, share));
        self.current = Some((scene, act, camera));
        jolt::shaken(camera, state, size)
    }
}
