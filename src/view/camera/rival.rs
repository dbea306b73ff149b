//! What the camera does at a rival's ground, where there are two on the line.

use super::lens::{Camera, WIDE};
use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use glam::{Vec2, Vec3};
use windage_game::RIVALS_LANE;

/// The rival from in front and to their open side, from head to foot.
pub fn portrait(state: &FrameState) -> Camera {
    let feet = RIVALS_LANE.as_vec3() - state.lane();
    Camera {
        eye: feet + Vec3::new(2.9, 1.45, -2.3),
        at: feet + Vec3::new(-0.05, 1.12, 0.15),
        field: 0.92 * WIDE,
    }
}

/// The same beside an ending's panel, or above it.
pub fn at_the_end(state: &FrameState, size: Vec2) -> Camera {
    let mut camera = portrait(state);
    if size.x > size.y {
        return camera.shifted(size, Vec2::X * 0.25 * size.x);
    }
    camera.at.y += 0.35;
    camera.field *= 1.5;
    camera.shifted(size, Vec2::NEG_Y * 0.39 * size.y)
}

/// Until you draw, the view from the `line` stands far enough back to have the rival in it.
pub fn beside(state: &FrameState, line: Camera, size: Vec2) -> Camera {
    /// It has room for what is this far to one side, m.
    const ROOM: f32 = 2.3;
    let slope = 0.5
        * Camera {
            field: WIDE,
            ..line
        }
        .lens(size)
        .pixel
        * size.x;
    let back = (ROOM / slope).max(4.2);
    let at_rest = 1.0 - ease(state.motion.zoom as f32 * 1.6);
    let camera = Camera {
        eye: line.eye + Vec3::new(0.0, 0.06, 1.0) * (back - line.eye.z) * at_rest,
        ..line
    };
    // What it looks at is brought near, so that the turn is an even one.
    let near = Camera {
        at: camera.eye + (camera.at - camera.eye).normalize() * back,
        ..camera
    };
    match state.motion.regard as f32 {
        0.0 => camera,
        1.0.. => portrait(state),
        _ if state.settings.reduced_motion => camera,
        regard => near.towards(portrait(state), ease(regard)),
    }
}
