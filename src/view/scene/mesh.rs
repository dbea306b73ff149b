//! Triangles, and the layers they are drawn in.

use glam::{Vec3, Vec4};

/// In drawing order: what is solid, near to far; what is see-through, far to near; then the bow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// The rings, and the rest of the boss's front.
    Face,
    Boss,
    Solid,
    Ground,
    Hills,
    Sky,
    /// The hills' softened crests.
    Crests,
    Foliage,
    /// Softened edges, thin rods and the arrows' shadows.
    Soft,
    /// The bow and the hands, and their own soft parts.
    Held,
    HeldSoft,
}

impl Layer {
    pub const ALL: [Self; 11] = [
        Self::Face,
        Self::Boss,
        Self::Solid,
        Self::Ground,
        Self::Hills,
        Self::Sky,
        Self::Crests,
        Self::Foliage,
        Self::Soft,
        Self::Held,
        Self::HeldSoft,
    ];

    /// Whether, from the shooting line, it is only ever behind the other layers.
    pub fn is_backdrop(self) -> bool {
        matches!(
            self,
            Self::Ground | Self::Hills | Self::Sky | Self::Crests | Self::Foliage
        )
    }
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    pub at: Vec3,
    colour: [u8; 4],
    /// Each layer's shader says what these mean to it.
    uv: Vec3,
    /// For a surface that the shader lights: its normal, and its gloss.
    normal: [i8; 4],
}

impl Vertex {
    pub fn new(at: Vec3, colour: Vec4, uv: Vec3) -> Self {
        let colour = (colour * 255.0 + 0.5).to_array().map(|part| part as u8);
        Self {
            at,
            colour,
            uv,
            normal: [0; 4],
        }
    }

    /// For the soft layer, where it takes the haze like everything else.
    pub fn soft(at: Vec3, colour: Vec3, alpha: f32) -> Self {
        Self::new(at, colour.extend(alpha), Vec3::Z)
    }

    pub fn facing(self, normal: Vec3, gloss: f32) -> Self {
        let normal = (normal.extend(gloss) * 127.0)
            .to_array()
            .map(|part| part as i8);
        Self { normal, ..self }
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
        for i in first + 2..self.vertices.len() as u32 {
            self.indices.extend_from_slice(&[first, i - 1, i]);
        }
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
        let rows = (self.vertices.len() - first) / columns;
        for row in 0..rows.saturating_sub(1) {
            for quad in (row * columns..(row + 1) * columns - 1).filter(|&quad| wanted(quad)) {
                let above = (first + quad) as u32;
                let below = above + columns as u32;
                self.indices.extend_from_slice(&[
                    above,
                    above + 1,
                    below + 1,
                    above,
                    below + 1,
                    below,
                ]);
            }
        }
    }

    /// Adds another mesh, and gives the indices that it has here.
    pub fn append(&mut self, other: &Self) -> std::ops::Range<u32> {
        // WebGL2 has no base vertex, so they are shifted now.
        let first = self.vertices.len() as u32;
        let start = self.indices.len() as u32;
        self.vertices.extend_from_slice(&other.vertices);
        self.indices
            .extend(other.indices.iter().map(|index| index + first));
        start..self.indices.len() as u32
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }
}

pub type Layers = [Mesh; Layer::ALL.len()];

pub const fn rgb([r, g, b]: [u8; 3]) -> Vec3 {
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}
