//! The ribbons down the lane: flat cloth that droops, lifts and snaps in the wind at its own cane.

use super::blowing::Blowing;
use super::brush::Brush;
use super::flags::streaming;
use super::floor::Floor;
use super::mesh::rgb;
use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use glam::Vec3;
use windage_game::RIBBONS;

/// It stands at 45° in this wind, m/s, so that it goes on rising through all that a contest has.
const LIFTS_AT: f32 = 3.7;
/// It begins to snap in the first of these winds, and snaps hardest from the second, m/s.
const SNAPS: [f32; 2] = [3.0, 6.5];
/// Its width and its cane's radius, as shares of its length.
const WIDTH: f32 = 0.15;
const CANE: f32 = 0.01;
/// A cane that is nearer to the archer than this would stand against the bow, m.
const NEAREST: f32 = 2.5;
const PIECES: u8 = 16;
/// From near to far, so that each can be told from the next.
const COLOURS: [Vec3; RIBBONS] = [
    rgb([255, 72, 52]),
    rgb([255, 250, 238]),
    rgb([255, 92, 168]),
    rgb([255, 214, 48]),
    rgb([255, 128, 40]),
];

pub fn draw(brush: &mut Brush, state: &FrameState, wind: &Blowing) {
    // The furthest would hang in the picture of a group.
    if matches!(state.motion.act, Act::Group | Act::Portrait) {
        return;
    }
    let floor = Floor::of(state);
    let venue = &state.rules().venue;
    let ribbons = venue.ribbons(state.air()).into_iter().zip(COLOURS);
    for (ribbon, colour) in ribbons.chain([(venue.banner(state.air()), COLOURS[0])]) {
        let (top, length) = (ribbon.top.as_vec3(), ribbon.length as f32);
        let foot = floor.under(top);
        if -top.z < NEAREST || !brush.lens.sees(foot.midpoint(top), top.y - foot.y + length) {
            continue;
        }
        let tip = top + Vec3::Y * WIDTH * length;
        brush.rod(foot, tip, CANE * length, rgb([196, 172, 116]));
        let pieces = brush.pieces(PIECES, length, top);
        brush.sheet(&cloth(top, length, pieces, colour, wind));
    }
}

/// Its rows, from the knot to the tail. A slow wave sways it in any wind, and a quick one snaps it in a strong one.
fn cloth(
    top: Vec3,
    length: f32,
    pieces: u8,
    colour: Vec3,
    wind: &Blowing,
) -> Vec<([Vec3; 2], Vec3)> {
    let air = wind.at(top);
    let along = streaming(air, LIFTS_AT);
    let across = along.cross(Vec3::Z).normalize_or(Vec3::X);
    let stirring = ease(air.length() / SNAPS[0]);
    let snapping = ease((air.length() - SNAPS[0]) / (SNAPS[1] - SNAPS[0]));
    let row = |piece: u8| {
        let out = f32::from(piece) / f32::from(pieces);
        let slow = out * 6.0 - wind.clock * 5.0 + top.z;
        let quick = out * 15.0 - wind.clock * 21.0 + 2.0 * top.z;
        let wave = 0.035 * stirring * out * slow.sin() + 0.05 * snapping * out * out * quick.sin();
        let middle = top + (along * out + across * wave) * length;
        // It twists with the waves, and is darker where it turns away.
        let twist = out.sqrt() * (0.75 * stirring * slow.cos() + 0.6 * snapping * quick.cos());
        let taper = ease(0.45 + 6.0 * out) * (1.0 - 0.45 * out * out);
        let half = (across * twist.cos() + Vec3::Z * twist.sin()) * (0.5 * WIDTH * length * taper);
        (
            [middle + half, middle - half],
            colour * (0.72 + 0.28 * twist.cos()),
        )
    };
    (0..=pieces).map(row).collect()
}
