//! Flags and the windsock, each in the wind at its own place.

use super::blowing::Blowing;
use super::brush::{Brush, ring};
use super::floor::Floor;
use super::mesh::rgb;
use crate::view::frame_state::FrameState;
use glam::{DVec2, Vec3};
use windage_archery::Range;
use windage_game::Gift;

const ORANGE: Vec3 = rgb([240, 104, 40]);
const WHITE: Vec3 = rgb([244, 240, 228]);
const YELLOW: Vec3 = rgb([252, 204, 56]);

/// The top of each pole. The first holds the windsock.
pub fn poles(distance: f32) -> impl Iterator<Item = Vec3> {
    let along = (1..=12)
        .map(|i| 12.0 * i as f32 + 1.0)
        .take_while(move |&z| z < distance + 10.0);
    let sock = Vec3::new(-6.2, 3.7, -17.0);
    [sock].into_iter().chain(along.flat_map(|z| {
        [
            Vec3::new(-7.5, 2.3, -z - 12.0),
            Vec3::new(6.5, 2.3, -z - 3.0),
        ]
    }))
}

pub fn draw(brush: &mut Brush, range: &Range, wind: &Blowing) {
    let lens = brush.lens;
    for (i, top) in poles(range.distance() as f32)
        .enumerate()
        .filter(|(_, top)| lens.sees(top.with_y(top.y * 0.6), top.y))
    {
        let radius = if i == 0 { 0.028 } else { 0.018 };
        brush.rod(top.with_y(0.0), top + Vec3::Y * 0.04, radius, WHITE);
        let colour = if i % 4 < 2 { ORANGE } else { YELLOW };
        match i {
            0 => sock(brush, top, wind),
            _ => pennant(brush, top, 0.95, colour, wind),
        }
    }
    let rim = range.place(DVec2::Y * Range::BOSS_RADIUS).as_vec3() - Vec3::Z * 0.15;
    let top = rim + Vec3::Y * 0.42;
    brush.rod(rim, top + Vec3::Y * 0.015, 0.006, WHITE);
    pennant(brush, top, 0.4, ORANGE, wind);
}

/// Any flags that stand at a roving's mark, and its windsock if that is carried.
pub fn of_a_roving(brush: &mut Brush, state: &FrameState, wind: &Blowing) {
    const BLUE: Vec3 = rgb([110, 196, 255]);
    let (Some(run), Some(terms)) = (state.game.contest.run(), state.rules().as_roving()) else {
        return;
    };
    let windward = state.air().windward() as f32;
    let pole = |brush: &mut Brush, aside: f32, out: f32, height: f32| {
        let foot = Floor::of(state).under(Vec3::new(windward * aside, 0.0, -out));
        brush.rod(foot, foot + Vec3::Y * (height + 0.04), 0.022, WHITE);
        foot + Vec3::Y * height
    };
    let flags = terms.flags_at(run.legs().len()).into_iter();
    for (_, (out, colour)) in flags
        .zip([(8.0, YELLOW), (10.0, BLUE)])
        .filter(|(stands, _)| *stands)
    {
        let top = pole(brush, -2.0, out, 2.6);
        pennant(brush, top, 1.2, colour, wind);
    }
    if state.game.contest.carries(Gift::Windsock) {
        let top = pole(brush, 3.2, 0.4 * state.rules().venue.distance as f32, 3.7);
        sock(brush, top, wind);
    }
}

/// The way cloth hangs: down in a calm, and level once the wind is well past `lifts_at` m/s.
pub fn streaming(wind: Vec3, lifts_at: f32) -> Vec3 {
    let lift = (wind.length() / lifts_at).powi(2);
    (wind.normalize_or(Vec3::X) * (lift + 0.12) - Vec3::Y).normalize()
}

fn pennant(brush: &mut Brush, top: Vec3, length: f32, colour: Vec3, wind: &Blowing) {
    let air = wind.at(top);
    let panels = brush.pieces(9, length, top);
    let along = streaming(air, 2.1);
    let side = air.normalize_or(Vec3::X).cross(Vec3::Y);
    let row = |i: u8| {
        let out = f32::from(i) / f32::from(panels);
        let flutter = (side + Vec3::Y * 0.35)
            * (out * 8.0 - wind.clock * 10.0 + top.z).sin()
            * out
            * (0.018 * air.length()).min(0.09);
        let middle = top + (along * out - Vec3::Y * 0.24 + flutter) * length;
        let half = Vec3::Y * 0.24 * length * (1.0 - 0.96 * out);
        ([middle + half, middle - half], colour)
    };
    brush.sheet(&(0..=panels).map(row).collect::<Vec<_>>());
}

/// Each band needs more wind than the one before it to stand out.
fn sock(brush: &mut Brush, top: Vec3, wind: &Blowing) {
    let air = wind.at(top);
    let mut at = top + streaming(air, 0.8) * 0.1;
    for rim in [-0.2, 0.2] {
        brush.rod(top, at + Vec3::Y * rim, 0.004, WHITE);
    }
    let mut rings = Vec::new();
    for band in 0..5 {
        let count = band as f32;
        let colour = if band % 2 == 0 { ORANGE } else { WHITE };
        let wag = Vec3::new(0.0, 0.6, 1.0)
            * 0.03
            * count
            * (7.0 * wind.clock - count).sin()
            * (air.length() / 4.0).min(1.0);
        let step = (streaming(air, 1.0 + 0.62 * count) + wag).normalize() * 0.3;
        rings.extend([
            ring(at + step * 0.01, 0.21 - 0.024 * count, colour),
            ring(at + step, 0.186 - 0.024 * count, colour),
        ]);
        at += step;
    }
    // Its dark inside, for when the mouth or the tail faces the eye.
    let mouth = rings[0];
    let tail = rings[rings.len() - 1];
    rings.insert(
        0,
        ring(mouth.at.lerp(rings[1].at, -0.01), 0.0, ORANGE * 0.35),
    );
    rings.push(ring(tail.at.lerp(mouth.at, -0.01), 0.0, ORANGE * 0.35));
    brush.tube(&rings, air.cross(Vec3::Y).normalize_or(Vec3::Z));
}
