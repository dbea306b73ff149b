//! What a rival's ground adds to its place: a target for each archer, the rival, and the final's crowd.

use super::brush::{Brush, ring};
use super::course::Look;
use super::floor::Floor;
use super::shaft::Butt;
use super::still::Still;
use super::{Image, Slot, figure, target};
use crate::view::camera::Lens;
use crate::view::demeanour::Demeanour;
use crate::view::frame_state::FrameState;
use glam::{Mat3, Vec3};
use windage_archery::Range;
use windage_game::{RIVALS_LANE, Rival, Role};

/// From behind the line, round towards your own place on it, rad.
const LIT_FROM: f32 = 1.5;

fn lanes() -> [Vec3; 2] {
    [Vec3::ZERO, RIVALS_LANE.as_vec3()]
}

/// Adds what does not move to `still`. The two faces share one picture of their holes, so that is left blank.
pub fn lay_out(state: &FrameState, lens: &Lens, still: &mut Still) {
    let Some(ground) = state.surroundings() else {
        return;
    };
    still.add_timber(lens, &Look::of(ground.place).light, |brush| {
        for lane in lanes() {
            brush.shifted(lane, |brush| {
                target::draw(brush, state.game.contest.range())
            });
        }
    });
    still.paint(Slot::Holes, Image::filled(1, 1, 1, 0));
}

/// Gives the face that each archer's arrows stand in, from that archer's feet.
pub fn draw(brush: &mut Brush, state: &FrameState, rival: Rival, clock: f32) -> Butt {
    let range = state.game.contest.range();
    let butt = target::butt(range);
    for lane in lanes() {
        brush.shifted(lane, |brush| {
            brush.outline_of(|brush| target::draw(brush, range));
            target::rim(brush, range);
            shadow(
                brush,
                butt.centre.with_y(0.6),
                butt.centre.y + butt.radius,
                0.8 * Range::BOSS_RADIUS as f32,
            );
        });
    }
    let demeanour = Demeanour::of(&state.game, rival);
    // People are lit on the side that they are seen from, wherever the sun is.
    let sun = brush.light.sun;
    brush.to_world = Mat3::from_rotation_y(sun.x.atan2(sun.z) - LIT_FROM);
    brush.shifted(RIVALS_LANE.as_vec3(), |brush| {
        if brush.lens.sees(Vec3::Y, 1.5) {
            shadow(brush, figure::FEET, 1.6, 0.28);
            figure::rival(
                brush,
                rival,
                state.rules().setup_of(Role::Rival),
                demeanour,
                clock,
            );
        }
    });
    if rival.is_the_final() {
        figure::crowd(brush, demeanour.mood.abs(), clock);
    }
    brush.to_world = Mat3::IDENTITY;
    butt
}

/// Of something that reaches from a `foot` up to a `height`, and has this `radius`, m.
fn shadow(brush: &mut Brush, foot: Vec3, height: f32, radius: f32) {
    const DARK: Vec3 = Vec3::new(0.04, 0.07, 0.14);
    let sun = brush.light.sun;
    let [near, far] =
        [foot, foot.with_y(height)].map(|at| Floor::Level.shadow_of(at, sun) + Vec3::Y * 0.02);
    let near = near - (far - near).normalize_or_zero() * radius;
    let part = |(along, width): (f32, f32)| ring(near.lerp(far, along), radius * width, DARK);
    let outline = [
        (0.0, 0.1),
        (0.06, 0.75),
        (0.2, 1.0),
        (0.75, 1.0),
        (0.93, 0.65),
        (1.0, 0.1),
    ];
    brush.ribbon(&outline.map(part), Some(Vec3::Y), 0.33);
}
