//! What several kinds of bow have: a metal riser, a sight, a stabiliser and a string.

use super::pose::{Pose, REST, SIGHT_AHEAD, SIGHT_LINE};
use crate::view::ease::ease;
use crate::view::scene::carver::{Carver, Profile, Section};
use crate::view::scene::mesh::rgb;
use glam::{Vec2, Vec3};
use std::f32::consts::PI;

pub const BLACK: Vec3 = rgb([38, 40, 44]);
pub const STEEL: Vec3 = rgb([198, 202, 208]);
const BRASS: Vec3 = rgb([218, 174, 84]);
/// The riser's side of the sight window is this far right of the string, m.
const WINDOW: f32 = 0.016;

/// With both eyes open, the part of a raised bow that is beside the pin or above it is seen through.
/// So much of it is left over the face, and this share of the rest comes back over the ribbons.
const OVER_THE_FACE: f32 = 0.13;
const OVER_THE_RIBBONS: f32 = 0.17;
/// It is faintest within this of the line of sight, and comes back over these lengths, m.
const CLEAREST: f32 = 0.06;
const RETURNING_BELOW: f32 = 0.055;
const RETURNING_ABOVE: f32 = 0.1;

/// How solid the bow is at a place.
pub fn solidity(pose: &Pose, at: Vec3) -> f32 {
    let below = ease((SIGHT_LINE - CLEAREST - at.y) / RETURNING_BELOW);
    let above = OVER_THE_RIBBONS * ease((at.y - SIGHT_LINE - CLEAREST) / RETURNING_ABOVE);
    let sighted = OVER_THE_FACE + (1.0 - OVER_THE_FACE) * (below + above);
    1.0 + (sighted - 1.0) * ease(2.0 * pose.raised - 1.0)
}

/// How far the string is out of focus, from 0 to 1 as it comes to the eye.
pub fn defocus(pose: &Pose) -> f32 {
    ease(2.0 * pose.raised * pose.pull - 1.0)
}

/// A section of a bow's middle, from its y, x, z, half its width and half its depth, in millimetres.
pub fn section(pose: &Pose, [y, x, z, wide, deep]: [f32; 5], colour: Vec3) -> Section {
    let at = Vec3::new(x, y, z) / 1e3;
    Section {
        opacity: solidity(pose, at),
        ..Section::level(at, wide / 1e3, deep / 1e3, colour)
    }
}

/// Each of its `rows` is a [`section`].
pub fn riser<const N: usize>(carver: &mut Carver, pose: &Pose, rows: [[f32; 5]; N], colour: Vec3) {
    let sections = rows.map(|row| section(pose, row, colour));
    carver.finish(0.8);
    carver.loft(&sections, Profile::Bar, 0.0);
}

/// The hollows that lighten a riser, seen from its open side. Each is a slot between two places,
/// which are y, x and z in millimetres, with the x of the riser's surface there.
pub fn hollows(carver: &mut Carver, pose: &Pose, slots: &[[[f32; 3]; 2]], colour: Vec3) {
    const HALF_WIDTH: f32 = 0.0075;
    /// Each stands this far off the surface, so that its softened edge is not buried, mm.
    const PROUD: f32 = 1.2;
    if pose.raised > 0.6 {
        return;
    }
    carver.finish(0.0);
    for slot in slots {
        let [low, high] = slot.map(|[y, x, z]| Vec3::new(x - PROUD, y, z) / 1e3);
        let mut outline = Vec::new();
        for (end, side) in [(high, 1.0), (low, -1.0)] {
            for step in 0..=4u8 {
                let turn = Vec2::from_angle(PI * f32::from(step) / 4.0) * side * HALF_WIDTH;
                outline.push(end + Vec3::new(0.0, turn.y, turn.x));
            }
        }
        outline.push(outline[0]);
        carver.plate(low.midpoint(high), &outline, 0.0002, colour * 0.3);
    }
}

/// It slopes back under the heel of the hand.
pub fn grip(carver: &mut Carver, colour: Vec3) {
    let section =
        |[y, z, wide, deep]: [f32; 4]| Section::level(Vec3::new(0.0, y, z), wide, deep, colour);
    let sections = [
        [-0.118, 0.0, 0.008, 0.012],
        [-0.105, 0.008, 0.017, 0.034],
        [-0.055, 0.0, 0.016, 0.028],
        [-0.005, -0.014, 0.014, 0.017],
        [0.02, -0.008, 0.018, 0.026],
    ];
    carver.finish(0.3);
    carver.loft(&sections.map(section), Profile::Oval, 0.5);
}

/// The wire that the arrow lies on, and the sprung button that it presses against.
pub fn rest_and_button(carver: &mut Carver) {
    let at = |x: f32, below: f32, z: f32| Vec3::new(x, REST - below, z);
    carver.finish(0.8);
    carver.cord(
        &[
            at(WINDOW, 0.008, 0.004),
            at(0.0, 0.005, -0.016),
            at(-0.006, 0.002, -0.02),
        ],
        0.0007,
        STEEL,
        1.0,
    );
    carver.rod(
        at(0.005, 0.0, -0.018),
        at(WINDOW + 0.02, 0.0, -0.018),
        0.0024,
        STEEL,
    );
    carver.drum(
        at(WINDOW + 0.018, 0.0, -0.018),
        at(WINDOW + 0.042, 0.0, -0.018),
        0.0052,
        BRASS,
    );
}

/// A bar reaches forward from the riser to an upright track, whose block holds the aperture out
/// into the window on a threaded rod.
pub fn sight(carver: &mut Carver, pose: &Pose, aperture: f32) {
    let side = WINDOW + 0.022;
    let pin = Vec3::new(0.0, SIGHT_LINE, -SIGHT_AHEAD);
    // At full draw the track stands end on behind the riser, and fades with it.
    let opacity = solidity(pose, pin);
    let part = |up: f32, wide: f32, deep: f32, colour| Section {
        opacity,
        ..Section::level(pin + Vec3::new(side - 0.008, up, 0.0), wide, deep, colour)
    };
    carver.finish(0.6);
    let track = [-0.05, 0.055].map(|up| part(up, 0.0045, 0.007, STEEL * 0.6));
    carver.loft(&track, Profile::Bar, 0.0);
    let extension = [0.045, SIGHT_AHEAD].map(|ahead| Section {
        opacity,
        ..Section::new(
            Vec3::new(side - 0.008, SIGHT_LINE + 0.022, -ahead),
            Vec3::X * 0.003,
            Vec3::Y * 0.008,
            BLACK,
        )
    });
    carver.loft(&extension, Profile::Bar, 0.0);
    let block = [-0.011, 0.011].map(|up| part(up, 0.009, 0.011, BRASS));
    carver.loft(&block, Profile::Bar, 0.0);
    carver.cord(
        &[pin + Vec3::X * aperture, pin + Vec3::X * (side - 0.012)],
        0.0014,
        STEEL * 0.6,
        0.9,
    );
    carver.hoop(pin, aperture, 0.0011, BLACK, 0.0);
}

/// A long rod with its weights, and two short ones that sweep back.
pub fn stabiliser(carver: &mut Carver, length: f32) {
    if length <= 0.0 {
        return;
    }
    let root = Vec3::new(0.0, -0.135, -0.055);
    let mut arm = |from: Vec3, to: Vec3| {
        let way = (to - from).normalize();
        carver.finish(0.5);
        carver.rod(from, to - way * 0.05, 0.0075, BLACK);
        carver.finish(0.9);
        carver.drum(to - way * 0.05, to, 0.0125, STEEL);
    };
    arm(root, root - Vec3::Z * length);
    let fork = root - Vec3::Z * 0.06;
    for side in [-1.0, 1.0] {
        arm(fork, fork + Vec3::new(side * 0.14, -0.06, 0.16));
    }
}

/// From each of its `ends` to the nock, with the serving round its middle. Close to the eye it is
/// out of focus, and while it hums it is a blur.
pub fn string(carver: &mut Carver, pose: &Pose, ends: [Vec3; 2], colour: Vec3) {
    let defocus = defocus(pose);
    for end in ends {
        let served = pose.string.move_towards(end, 0.07);
        carver.strand(
            &[end, end.midpoint(served), served],
            0.0011,
            colour,
            defocus,
        );
        // Out of focus, the serving cannot be told from the rest.
        let serving = BLACK.lerp(colour, defocus);
        let radius = 0.0011 + 0.0004 * (1.0 - defocus);
        carver.strand(&[served, pose.string], radius, serving, defocus);
    }
    if pose.hum > 1e-4 {
        for side in [-1.0, 1.0] {
            let middle = pose.string + Vec3::X * side * pose.hum;
            carver.cord(
                &[
                    ends[0],
                    ends[0].lerp(middle, 0.6),
                    middle,
                    ends[1].lerp(middle, 0.6),
                    ends[1],
                ],
                0.0011,
                colour,
                0.35,
            );
        }
    }
}
