//! Benchmarks that play scripted shots in the real window.

mod frames;
mod stations;
mod walk;

pub use frames::frames;
pub use stations::stations;
pub use walk::walk;

use super::script::{self, Nowhere};
use crate::view::host::Opening;
use crate::view::window::{self, Director};
use windage_game::{Contest, Quality};

/// The game's seconds in each frame, and so the frames in a whole shot.
const STEP: f64 = 0.06;
const FRAMES: usize = (script::ENDS_AT / STEP) as usize;
/// A pass's first frames build its scene, as a game's first does, and are not counted.
const WARM_UP: usize = 3;

/// Runs the window until the `director` has done.
fn direct(contest: &Contest, quality: Option<Quality>, director: Director) -> Result<(), String> {
    let opening = Opening {
        quality,
        ..Opening::default()
    };
    let session = script::session(contest);
    match window::direct(session, Box::new(Nowhere), opening, Some(director)) {
        Some((_, reason)) => Err(format!(
            "no window can be opened ({reason}); with no display, run it under xvfb-run"
        )),
        None => Ok(()),
    }
}
