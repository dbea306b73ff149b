//! The far hills, which are out of any arrow's reach.

use super::mesh::{Layer, Mesh, Vertex};
use super::noise::noise;
use super::still::Still;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

pub struct Ridge {
    radius: f32,
    height: f32,
    crest: Vec3,
    foot: Vec3,
    salt: u32,
}

/// Its `radius` and `height` are in metres, and its `crest` and `foot` are colours.
pub const fn ridge(radius: f32, height: f32, crest: [f32; 3], foot: [f32; 3], salt: u32) -> Ridge {
    Ridge {
        radius,
        height,
        crest: Vec3::from_array(crest),
        foot: Vec3::from_array(foot),
        salt,
    }
}

/// From far to near, each darker than the last.
pub const FIELD: [Ridge; 3] = [
    ridge(1100.0, 105.0, [0.63, 0.68, 0.76], [0.82, 0.82, 0.80], 55),
    ridge(850.0, 52.0, [0.53, 0.62, 0.65], [0.76, 0.78, 0.73], 60),
    ridge(600.0, 14.0, [0.54, 0.63, 0.54], [0.70, 0.74, 0.60], 70),
];

/// In sectors, so that only those in view are drawn, and near ones first, so that none is drawn over.
/// They stand on ground that is no lower than `lowest`, m.
pub fn raise(still: &mut Still, ridges: &[Ridge], distance: f32, lowest: f32) {
    const SECTORS: usize = 36;
    const SIDES: usize = 18;
    for ridge in ridges.iter().rev() {
        for (layer, rows) in [(Layer::Hills, 0..2), (Layer::Crests, 1..3)] {
            for sector in 0..SECTORS {
                let mut vertices = Vec::new();
                for side in sector * SIDES..=(sector + 1) * SIDES {
                    let share = side as f32 / (SECTORS * SIDES) as f32;
                    let column = ridge.column(share, distance, lowest);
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
    fn column(&self, share: f32, distance: f32, lowest: f32) -> [Vertex; 3] {
        /// The shader lifts the fringe by this many pixels.
        const FRINGE: Vec3 = Vec3::new(1.5, 0.0, 0.0);
        let rise = |share: f32| 0.75 + 0.85 * noise(Vec2::new(share, 0.0), [16, 1], 6, self.salt);
        let turn = Vec2::from_angle(TAU * share) * (self.radius + distance / 2.0);
        let base = Vec3::new(turn.x, lowest - 1.0, turn.y - distance / 2.0);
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
