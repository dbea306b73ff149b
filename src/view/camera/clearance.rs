//! Keeps the eye out of a station's ground.

use crate::view::frame_state::FrameState;
use glam::Vec3;

/// The least height of the eye above the ground, m.
const CLEARANCE: f32 = 0.45;

/// A place, or the one above it that is clear of the ground.
pub fn above_the_ground(state: &FrameState, eye: Vec3) -> Vec3 {
    let station = state.station();
    let floor = station.map_or(0.0, |station| station.site.ground().height(eye.as_dvec3()));
    eye.with_y(eye.y.max(floor as f32 + CLEARANCE))
}
