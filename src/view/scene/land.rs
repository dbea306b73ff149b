//! The field's ground. It is built once.

use super::mesh::{Layer, Mesh, Vertex};
use super::noise::noise;
use super::still::Still;
use crate::view::ease::ease;
use glam::{Vec2, Vec3};
use windage_game::Quality;

/// How much paler the grass is for each m/s by which a gust passes the mean wind.
pub const WAVES: Vec3 = Vec3::new(0.064, 0.059, 0.052);
/// The width of a mown stripe, and half the width of the mown lane, m.
pub const STRIPE: f32 = 2.2;
pub const LANE: f32 = 14.3;

/// The sunlit grass at a place, in still air.
pub fn grass_colour(at: Vec3) -> Vec3 {
    let patch = noise(Vec2::new(at.x, at.z) / 512.0, [64, 32], 2, 3);
    let rough = ease((at.x.abs() - LANE + 1.5) / 3.0);
    let mown = Vec3::new(0.50, 0.58, 0.21) + Vec3::new(0.13, 0.06, 0.02) * patch;
    let meadow = Vec3::new(0.60, 0.60, 0.26) + Vec3::new(0.2, 0.1, 0.05) * patch;
    mown.lerp(meadow, rough)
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

pub fn ground(still: &mut Still, distance: f32, quality: Quality) {
    // Cells are small over the lane, where gusts show, and grow outside it. From the line each row
    // is a sliver, which costs a software renderer four rows of pixels.
    let rows = if quality == Quality::Low { 6 } else { 12 };
    let spread = |half: f32, cells: i32| -> Vec<f32> {
        let outside = [6.0, 18.0, 50.0, 130.0, 350.0, 1200.0].map(|by| half + by);
        let inside = (-cells..=cells).map(move |i| half * i as f32 / cells as f32);
        outside
            .into_iter()
            .rev()
            .map(|at| -at)
            .chain(inside)
            .chain(outside)
            .collect()
    };
    let xs = spread(16.0, 7);
    let zs = spread(distance / 2.0 + 10.0, rows);
    let vertex = |x: f32, z: f32| {
        let at = Vec3::new(x, 0.0, z - distance / 2.0 - 5.0);
        Vertex::new(at, grass_colour(at).extend(1.0), Vec3::ZERO)
    };
    let mut mesh = Mesh::default();
    mesh.grid(
        xs.len(),
        zs.iter()
            .flat_map(|&z| xs.iter().map(move |&x| vertex(x, z))),
    );
    still.add(Layer::Ground, &mesh);
}
