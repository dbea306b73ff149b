//! The props' ropes and chains: taut, slack, or cut and dangling.

use super::chain;
use crate::view::ease::ease;
use crate::view::scene::brush::{Brush, Ring, ring};
use crate::view::scene::floor::Floor;
use crate::view::scene::mesh::rgb;
use glam::Vec3;
use windage_game::Cord;

const PIECES: u8 = 14;
/// Its strands are of two shades, so that it shows as a rope.
const HEMP: [Vec3; 2] = [rgb([250, 226, 160]), rgb([206, 166, 98])];
/// The most of a cut rope that is left hanging from each end (m), and how long it takes to fall, s.
const STUB: f32 = 0.45;
const FALLS_IN: f32 = 0.45;

pub fn draw(brush: &mut Brush, cord: &Cord, floor: Floor) {
    let [from, to] = cord.ends.map(|end| end.as_vec3());
    let length = cord.length as f32;
    if !brush.lens.sees(from, length) && !brush.lens.sees(to, length) {
        return;
    }
    let Some(since) = cord.parted else {
        // A parabola of this length and span.
        let span = from.distance(to);
        let sag = (0.375 * span.max(0.5 * length) * (length - span).max(0.0)).sqrt();
        let place = |share: f32| from.lerp(to, share) - Vec3::Y * 4.0 * sag * share * (1.0 - share);
        return line(brush, cord, floor, place);
    };
    for (end, other, is_held) in [(from, to, cord.is_held[0]), (to, from, cord.is_held[1])] {
        if is_held {
            let taut = (other - end).normalize_or(Vec3::NEG_Y);
            let way = taut.lerp(Vec3::new(0.02, -1.0, 0.0), ease(since as f32 / FALLS_IN));
            line(brush, cord, floor, |share| {
                end + way * share * STUB.min(0.5 * length)
            });
        }
    }
}

/// Through a `place` for each share of its length, and never under the ground.
fn line(brush: &mut Brush, cord: &Cord, floor: Floor, place: impl Fn(f32) -> Vec3) {
    let radius = cord.radius as f32;
    let at = |piece: u8| {
        let at = place(f32::from(piece) / f32::from(PIECES));
        ring(
            at.with_y(at.y.max(floor.height(at) + radius)),
            radius,
            HEMP[usize::from(piece % 2)],
        )
    };
    let rings: Vec<Ring> = (0..=PIECES).map(at).collect();
    for pair in rings.windows(2).filter(|pair| pair[0].at != pair[1].at) {
        if cord.is_a_chain {
            chain::draw(brush, [pair[0].at, pair[1].at], radius);
        } else {
            brush.rod(pair[0].at, pair[1].at, radius, pair[0].colour);
        }
    }
}
