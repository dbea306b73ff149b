//! The sky and its clouds.

use super::image::Image;
use super::light::Light;
use super::mesh::{Layer, Mesh, Vertex, circle};
use super::noise::noise_row;
use super::still::Still;
use crate::view::ease::ease;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// Cover in red, and in green how much sun reaches that part of the cloud.
pub fn clouds() -> Image {
    const SIDE: usize = 512;
    Image::from_rows(SIDE, |first| {
        let body = |first, octaves| {
            let puffs = noise_row::<SIDE>(first, [8, 8], octaves, 21);
            let banks = noise_row::<SIDE>(first, [2, 2], 1, 40);
            move |x: usize| puffs[x] + 0.6 * banks[x]
        };
        let (here, sunwards) = (
            body(first, 6),
            body(first + Light::FIELD.sun.xz() * 0.012, 4),
        );
        move |x| {
            let (here, sunwards) = (here(x), sunwards(x));
            let light = 0.72 + (here - sunwards) * 3.2 - (here - 0.15) * 0.8;
            [ease((here - 0.02) * 3.4), light, 0.0, 1.0]
        }
    })
}

/// The colours of a sky.
pub struct Sky {
    /// Low down, away from the sun and towards it.
    pub horizon: [Vec3; 2],
    pub zenith: Vec3,
    /// A cloud's shaded side, and its sunlit side.
    pub clouds: [Vec3; 2],
}

impl Sky {
    /// A hazy evening.
    pub const FIELD: Self = Self {
        horizon: [Vec3::new(0.97, 0.88, 0.76), Vec3::new(1.0, 0.85, 0.60)],
        zenith: Vec3::new(0.33, 0.54, 0.80),
        clouds: [Vec3::new(0.70, 0.71, 0.79), Vec3::new(1.0, 0.94, 0.82)],
    };

    /// About the eye, where the shader puts it.
    pub fn dome(&self, still: &mut Still, light: &Light) {
        const SIDES: usize = 24;
        const HEIGHTS: [f32; 10] = [-0.03, 0.02, 0.06, 0.11, 0.17, 0.25, 0.36, 0.55, 0.8, 1.0];
        let vertex = |height: f32, way: Vec2| {
            let turn = way * (1.0 - height * height).sqrt();
            let direction = Vec3::new(turn.x, height, turn.y);
            let warmth = ease(0.75 + 0.6 * direction.dot(light.sun));
            let horizon = self.horizon[0].lerp(self.horizon[1], warmth);
            let colour = horizon.lerp(
                self.zenith,
                1.0 - (-height.max(0.0) * (4.6 - 1.6 * warmth)).exp(),
            );
            // The shader divides by the third coordinate, which lays the clouds on a gently curved ceiling.
            let over = height + 0.14;
            let uv = (turn * 0.17 + Vec2::new(0.31, 0.13) * over).extend(over);
            Vertex::new(
                direction * 5000.0,
                colour.extend(light.cloud_cover * ease(height * 7.0)),
                uv,
            )
        };
        let row = |height| circle(SIDES).map(move |way| vertex(height, way));
        let mut mesh = Mesh::default();
        mesh.grid(SIDES + 1, HEIGHTS.into_iter().flat_map(row));
        still.add(Layer::Sky, &mesh);
    }
}
