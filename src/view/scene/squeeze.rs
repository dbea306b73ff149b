//! How the whole of the ground is squeezed into one map.

use glam::Vec2;

/// A place d from the middle lies d/(|d| + softening) of the way to the map's edge. The shader's
/// `soil_uv` and `shadow_uv` are the same.
#[derive(Clone, Copy)]
pub struct Squeeze {
    /// Each as x and z, m.
    pub middle: Vec2,
    pub softening: Vec2,
}

impl Squeeze {
    /// Where an x and z are on the map, from 0 to 1.
    pub fn uv(self, place: Vec2) -> Vec2 {
        let offset = place - self.middle;
        0.5 + 0.5 * offset / (offset.abs() + self.softening)
    }

    /// The x and z that a place on the map stands for, m.
    pub fn place(self, uv: Vec2) -> Vec2 {
        let squeezed = 2.0 * uv - 1.0;
        self.middle + self.softening * squeezed / (1.0 - squeezed.abs())
    }

    /// The x of each column's middle and the z of each row's, in a square map with this `side`.
    pub fn lines(self, side: usize) -> Vec<Vec2> {
        let line = |i: usize| self.place(Vec2::splat((i as f32 + 0.5) / side as f32));
        (0..side).map(line).collect()
    }
}
