//! The kick of the loose and the blow of the hit, as the eye feels them.

use super::lens::Camera;
use crate::view::frame_state::{Act, FrameState};
use glam::Vec2;
use std::f32::consts::TAU;

/// A jolt's size, as a share of the window's shorter side: for a loose, and for an arrow that
/// brings 1 kg m/s.
const KICK: f32 = 0.022;
const BLOW: f32 = 0.02;
/// It rings at so many hertz, and dies away in so many seconds.
const RINGS_AT: f32 = 7.0;
const DIES_IN: f32 = 0.09;

/// The `camera` in a window of `size`, as it is shaken just now.
pub fn shaken(camera: Camera, state: &FrameState, size: Vec2) -> Camera {
    let is_felt = !state.settings.reduced_motion && !state.is_rivals_turn();
    let push = match (state.motion.act, state.game.last.filter(|_| is_felt)) {
        (Act::Flying, Some(last)) => Vec2::new(0.25, 1.0) * KICK * last.record.draw as f32,
        (Act::Hit, Some(last)) => {
            let momentum = last.arrow.mass() * last.hit().pose.velocity.length();
            Vec2::new(-0.6, 0.8) * BLOW * momentum.min(1.5) as f32
        }
        _ => return camera,
    };
    let time = state.motion.act_time as f32;
    let ringing = (TAU * RINGS_AT * time).sin() * (-time / DIES_IN).exp();
    camera.shifted(size, push * ringing * size.min_element())
}
