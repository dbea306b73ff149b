//! Triangles, and the layers they are drawn in.

use glam::{Vec3, Vec4};

/// In drawing order: what is solid, near to far, then what is see-through, far to near.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    Solid,
    Boss,
    Ground,
    Sky,
    Distance,
    Foliage,
    /// Softened edges, thin rods and the arrows' shadows.
    Soft,
}

impl Layer {
    pub const ALL: [Self; 7] = [
        Self::Solid,
        Self::Boss,
        Self::Ground,
        Self::Sky,
        Self::Distance,
        Self::Foliage,
        Self::Soft,
    ];
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    pub at: Vec3,
    colour: [u8; 4],
    /// Each layer's shader says what these mean to it.
    uv: Vec3,
}

impl Vertex {
    pub fn new(at: Vec3, colour: Vec4, uv: Vec3) -> Self {
        Self {
            at,
            colour: (colour * 255.0 + 0.5).to_array().map(|part| part as u8),
            uv,
        }
    }

    /// For the soft layer, where it takes the haze like everything else.
    pub fn soft(at: Vec3, colour: Vec3, alpha: f32) -> Self {
        Self::new(at, colour.extend(alpha), Vec3::Z)
    }
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Mesh {
    /// A convex polygon.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        self.indices
            .extend((first + 2..self.vertices.len() as u32).flat_map(|i| [first, i - 1, i]));
    }

    /// Rows of `columns` vertices each, joined into quads.
    pub fn grid(&mut self, columns: usize, vertices: impl IntoIterator<Item = Vertex>) {
        self.some_of_grid(columns, vertices, |_| true);
    }

    /// The same, but only the quads that are `wanted`, each known by its first vertex.
    pub fn some_of_grid(
        &mut self,
        columns: usize,
        vertices: impl IntoIterator<Item = Vertex>,
        wanted: impl Fn(usize) -> bool,
    ) {
        let first = self.vertices.len();
        self.vertices.extend(vertices);
        let quads = (0..(self.vertices.len() - first).saturating_sub(columns))
            .filter(|i| (i + 1) % columns != 0 && wanted(*i));
        self.indices.extend(quads.flat_map(|i| {
            [0, 1, columns + 1, 0, columns + 1, columns].map(|step| (first + i + step) as u32)
        }));
    }
}

pub const fn rgb([r, g, b]: [u8; 3]) -> Vec3 {
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}
