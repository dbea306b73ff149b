//! The ground, and the hills around it. Both are built once.

use super::image::noise;
use super::mesh::{Layer, Mesh, Vertex};
use super::still::Still;
use crate::view::ease::ease;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;
use windage_game::Quality;

/// What shade multiplies the grass by.
pub const SHADE: Vec3 = Vec3::new(0.42, 0.57, 0.78);
/// How much paler the grass is for each m/s by which a gust passes the mean wind.
pub const WAVES: Vec3 = Vec3::new(0.046, 0.042, 0.036);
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

struct Ridge {
    radius: f32,
    height: f32,
    crest: Vec3,
    foot: Vec3,
    salt: u32,
}

/// From far to near, each darker than the last.
const RIDGES: [Ridge; 3] = [
    Ridge {
        radius: 1100.0,
        height: 105.0,
        crest: Vec3::new(0.63, 0.68, 0.76),
        foot: Vec3::new(0.82, 0.82, 0.80),
        salt: 55,
    },
    Ridge {
        radius: 850.0,
        height: 52.0,
        crest: Vec3::new(0.53, 0.62, 0.65),
        foot: Vec3::new(0.76, 0.78, 0.73),
        salt: 60,
    },
    Ridge {
        radius: 600.0,
        height: 14.0,
        crest: Vec3::new(0.54, 0.63, 0.54),
        foot: Vec3::new(0.70, 0.74, 0.60),
        salt: 70,
    },
];

/// In sectors, so that only those in view are drawn, and near ones first, so that none is drawn over.
pub fn hills(still: &mut Still, distance: f32) {
    const SECTORS: usize = 36;
    const SIDES: usize = 18;
    for ridge in RIDGES.iter().rev() {
        for (layer, rows) in [(Layer::Hills, 0..2), (Layer::Crests, 1..3)] {
            for sector in 0..SECTORS {
                let mut vertices = Vec::new();
                for side in sector * SIDES..=(sector + 1) * SIDES {
                    let column = ridge.column(side as f32 / (SECTORS * SIDES) as f32, distance);
                    vertices.extend_from_slice(&column[rows.clone()]);
                }
                let mut mesh = Mesh::default();
                mesh.grid(2, vertices);
                still.add(layer, &mesh);
            }
        }
    }
}

impl Ridge {
    /// Its foot, its crest and a fringe above that, a `share` of the way round.
    fn column(&self, share: f32, distance: f32) -> [Vertex; 3] {
        /// The shader lifts the fringe by this many pixels.
        const FRINGE: Vec3 = Vec3::new(1.5, 0.0, 0.0);
        let rise = |share: f32| 0.75 + 0.85 * noise(Vec2::new(share, 0.0), [16, 1], 6, self.salt);
        let turn = Vec2::from_angle(TAU * share) * (self.radius + distance / 2.0);
        let base = Vec3::new(turn.x, -1.0, turn.y - distance / 2.0);
        let top = base.with_y(self.height * rise(share));
        // Slopes that fall away to the left catch the sun.
        let crest =
            self.crest + Vec3::new(0.2, 0.14, 0.04) * (rise(share + 0.006) - rise(share - 0.006));
        [
            Vertex::new(base, self.foot.extend(1.0), Vec3::ZERO),
            Vertex::new(top, crest.extend(1.0), Vec3::ZERO),
            Vertex::new(top, crest.extend(0.0), FRINGE),
        ]
    }
}
