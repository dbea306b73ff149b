//! A clay stove behind the target. Its smoke leans with the wind, and keeps a kink for each gust.

use super::blowing::Blowing;
use super::brush::{Brush, ring};
use super::mesh::{Layer, Vertex, circle, rgb};
use crate::view::ease::ease;
use glam::{Vec2, Vec3};

/// The mouth of its pipe, from the foot of the target. It just shows over the boss, m.
const MOUTH: Vec3 = Vec3::new(0.0, 2.15, -11.0);
const CLAY: Vec3 = rgb([196, 112, 72]);
const IRON: Vec3 = rgb([104, 104, 110]);
/// How fast the smoke rises, m/s, and how long it lasts, s.
const RISING: f32 = 2.2;
const LASTS: f32 = 2.0;
/// The plume's radius at the mouth, m, and how fast that grows, m/s.
const RADIUS: f32 = 0.07;
const SPREADING: f32 = 0.42;
const ROWS: u8 = 36;

/// For a target that is `distance` metres away.
pub fn draw(brush: &mut Brush, distance: f32, wind: &Blowing) {
    let mouth = MOUTH - Vec3::Z * distance;
    if brush.lens.sees(mouth.with_y(1.0), 1.5) {
        stove(brush, mouth);
    }
    // Each puff keeps the wind that it left the pipe in, since it travels with that gust.
    let rows = brush.pieces(ROWS, RISING * LASTS, mouth);
    let puffs: Vec<(f32, Vec3)> = (0..=rows)
        .map(|row| LASTS * (f32::from(row) / f32::from(rows)).powi(2))
        .map(|age| {
            (
                age,
                mouth + (wind.earlier(mouth, age) + Vec3::Y * RISING) * age,
            )
        })
        .collect();
    let eye = brush.lens.eye;
    let along = (puffs[puffs.len() / 2].1 - mouth).normalize();
    let side = along.cross(eye - mouth).normalize_or(Vec3::X);
    let row = |&(age, at): &(f32, Vec3)| {
        let left = wind.clock - age;
        let billow = (23.0 * left).sin() * 0.6 + (37.0 * left).sin() * 0.4;
        let radius = (RADIUS + SPREADING * age) * (1.0 + 0.25 * billow);
        let middle = at + side * (0.3 * radius * (14.0 * left).sin());
        let alpha = (0.72 + 0.15 * billow) * (1.0 - ease(age / LASTS)) / (1.0 + 1.5 * age);
        [(-1.0, 0.0), (-0.4, alpha), (0.4, alpha), (1.0, 0.0)].map(|(out, alpha)| {
            Vertex::soft(middle + side * radius * out, rgb([244, 242, 236]), alpha)
        })
    };
    brush.layer(Layer::Soft).grid(4, puffs.iter().flat_map(row));
}

fn stove(brush: &mut Brush, mouth: Vec3) {
    // Each height, with its radius, m.
    let belly = [
        (0.0, 0.17),
        (0.12, 0.27),
        (0.3, 0.31),
        (0.5, 0.25),
        (0.68, 0.11),
        (0.95, 0.08),
        (0.96, 0.0),
    ];
    let pipe = [(0.9, 0.04), (mouth.y - 0.06, 0.04), (mouth.y, 0.06)];
    let rings = |colour| move |(y, radius)| ring(mouth.with_y(y), radius, colour);
    brush.tube(&belly.map(rings(CLAY)), Vec3::X);
    brush.tube(&pipe.map(rings(IRON)), Vec3::X);
    // Its door, and the fire in it.
    let door = mouth.with_y(0.3) + Vec3::Z * 0.32;
    let edge = |way: Vec2| {
        let out = way * Vec2::new(0.14, 0.12);
        Vertex::soft(door + out.extend(0.0), rgb([58, 26, 18]), 1.0)
    };
    let fire = Vertex::soft(door - Vec3::Y * 0.06, rgb([255, 190, 70]), 1.0);
    brush
        .layer(Layer::Soft)
        .fan([fire].into_iter().chain(circle(12).map(edge)));
}
