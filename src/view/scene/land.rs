//! The ground, and the hills around it.

use super::blowing::Blowing;
use super::brush::Brush;
use super::image::noise;
use super::mesh::{Layer, Vertex};
use crate::view::ease::ease;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// What shade multiplies the grass by.
pub const SHADE: Vec3 = Vec3::new(0.42, 0.57, 0.78);
/// The width of a mown stripe, and half the width of the mown lane, m.
pub const STRIPE: f32 = 2.2;
pub const LANE: f32 = 14.3;

/// How much paler the grass is for each m/s by which a gust passes the mean wind.
const WAVES: Vec3 = Vec3::new(0.046, 0.042, 0.036);

/// The sunlit grass at a place. Where a gust lays it over, it shows its paler side.
pub fn grass_colour(at: Vec3, gust: f32) -> Vec3 {
    let patch = noise(Vec2::new(at.x, at.z) / 512.0, [64, 32], 2, 3);
    let rough = ease((at.x.abs() - LANE + 1.5) / 3.0);
    let mown = Vec3::new(0.50, 0.58, 0.21) + Vec3::new(0.13, 0.06, 0.02) * patch;
    let meadow = Vec3::new(0.60, 0.60, 0.26) + Vec3::new(0.2, 0.1, 0.05) * patch;
    mown.lerp(meadow, rough) + WAVES * gust.clamp(-2.5, 2.5)
}

/// The same stripes that the ground's shader draws.
pub fn stripe(x: f32) -> f32 {
    let wave = ((x / (2.0 * STRIPE)).rem_euclid(1.0) - 0.5).abs() - 0.25;
    if x.abs() < LANE {
        1.0 + 0.055 * wave.signum()
    } else {
        1.0
    }
}

pub fn ground(brush: &mut Brush, distance: f32, wind: &Blowing) {
    // Cells are small over the lane, where gusts show, and grow outside it.
    let spread = |half: f32, cells: i32| {
        let outside = [4.0, 10.0, 20.0, 40.0, 80.0, 160.0, 400.0, 1200.0].map(|by| half + by);
        let inside = (-cells..=cells).map(move |i| half * i as f32 / cells as f32);
        outside
            .into_iter()
            .rev()
            .map(|at| -at)
            .chain(inside)
            .chain(outside)
            .collect::<Vec<f32>>()
    };
    let (xs, zs) = (spread(16.0, 7), spread(distance / 2.0 + 10.0, 12));
    let places: Vec<Vec3> = zs
        .iter()
        .flat_map(|z| {
            xs.iter()
                .map(move |&x| Vec3::new(x, 0.0, z - distance / 2.0 - 5.0))
        })
        .collect();
    let lens = brush.lens;
    let seen = |i: usize| {
        lens.sees(
            places[i].midpoint(places[i + xs.len() + 1]),
            places[i].distance(places[i + xs.len() + 1]) / 2.0,
        )
    };
    let vertex = |&at: &Vec3| {
        Vertex::new(
            at,
            grass_colour(at, wind.gust(wind.at(at + Vec3::Y))).extend(1.0),
            Vec3::new(at.x, at.z, 0.0),
        )
    };
    brush
        .layer(Layer::Ground)
        .some_of_grid(xs.len(), places.iter().map(vertex), seen);
}

/// Three ridges, each paler than the one before it.
pub fn hills(brush: &mut Brush, distance: f32) {
    const SIDES: usize = 900;
    let ridges = [
        (
            1100.0,
            105.0,
            Vec3::new(0.63, 0.68, 0.76),
            Vec3::new(0.82, 0.82, 0.80),
        ),
        (
            850.0,
            52.0,
            Vec3::new(0.53, 0.62, 0.65),
            Vec3::new(0.76, 0.78, 0.73),
        ),
        (
            600.0,
            14.0,
            Vec3::new(0.54, 0.63, 0.54),
            Vec3::new(0.70, 0.74, 0.60),
        ),
    ];
    let lens = brush.lens;
    for ((radius, height, crest, foot), salt) in ridges.into_iter().zip([55, 60, 70]) {
        let base = |side: usize| {
            let turn =
                Vec2::from_angle(TAU * (side as f32 / SIDES as f32)) * (radius + distance / 2.0);
            Vec3::new(turn.x, -1.0, turn.y - distance / 2.0)
        };
        let column = |side: usize| {
            let (share, base) = (side as f32 / SIDES as f32, base(side));
            let rise = |share: f32| 0.75 + 0.85 * noise(Vec2::new(share, 0.0), [16, 1], 6, salt);

            let top = base.with_y(height * rise(share));
            // Slopes that fall away to the left catch the sun.
            let crest =
                crest + Vec3::new(0.2, 0.14, 0.04) * (rise(share + 0.006) - rise(share - 0.006));
            [
                (base, foot, 1.0),
                (top, crest, 1.0),
                (top + Vec3::Y * 1.5 * lens.pixel_at(top), crest, 0.0),
            ]
        };
        let seen: Vec<usize> = (0..SIDES)
            .filter(|&side| lens.sees(base(side).with_y(height / 2.0), height + 20.0))
            .collect();
        for run in seen.chunk_by(|a, b| a + 1 == *b) {
            let points = (run[0]..=run[0] + run.len()).flat_map(column);
            brush.layer(Layer::Distance).grid(
                3,
                points.map(|(at, colour, alpha)| Vertex::new(at, colour.extend(alpha), Vec3::ZERO)),
            );
        }
    }
}
