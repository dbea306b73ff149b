//! A length of chain. It is struck as a rod, and drawn as the links that would fill that.

use crate::view::scene::brush::{Brush, ring};
use glam::Vec3;

/// From one link to the next, and the radius of their wire, as shares of the rod's radius.
const PITCH: f32 = 4.6;
const WIRE: f32 = 0.36;
/// The line of a link's wire, across it as a share of the rod's radius, and along it of the pitch.
const LINK: [[f32; 2]; 9] = [
    [0.0, -0.6],
    [0.8, -0.48],
    [1.1, 0.0],
    [0.8, 0.48],
    [0.0, 0.6],
    [-0.8, 0.48],
    [-1.1, 0.0],
    [-0.8, -0.48],
    [0.0, -0.6],
];

const GALVANISED: Vec3 = Vec3::new(0.66, 0.68, 0.72);

/// For a rod that has these ends and this `radius`, m.
pub fn draw(brush: &mut Brush, [from, to]: [Vec3; 2], radius: f32) {
    let (along, length) = (to - from).normalize_and_length();
    let centre = from.midpoint(to);
    let pairs = (length / (2.0 * PITCH * radius)).round().max(1.0);
    let pitch = length / (2.0 * pairs);
    let facing = along.cross(brush.lens.eye - centre).normalize_or(Vec3::X);
    brush.gloss = 0.6;
    for link in 0..2 * pairs as u32 {
        let middle = centre + along * ((link as f32 + 0.5) * pitch - length / 2.0);
        let wire = |[x, y]: [f32; 2]| {
            ring(
                middle + facing * x * radius + along * y * pitch,
                WIRE * radius,
                GALVANISED,
            )
        };
        // Every other link is seen edge on.
        if link % 2 == 0 {
            brush.tube(&LINK.map(wire), along.cross(facing));
        } else {
            brush.tube(&[LINK[0], LINK[4]].map(wire), facing);
        }
    }
    brush.gloss = 0.0;
}
