//! Triangles, and the layers they are drawn in.

use glam::{Vec2, Vec3, Vec4};
use std::f32::consts::TAU;

/// In drawing order: what is solid, near to far; what is see-through, far to near; then the bow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// A station's lane as depth alone. It hides what is buried, where the ground has been stretched.
    Lane,
    /// The thick of the crowns as depth alone, so that nothing is drawn only to be hidden.
    Cores,
    /// What is solid and has no grain: arrows and cloth.
    Smooth,
    /// The rings, and the rest of the boss's front.
    Face,
    Boss,
    /// Timber and straw. Only the side whose corners run anticlockwise is drawn.
    Solid,
    /// A station's pieces, drawn from one side too: those in the lane, and those around it.
    Pieces,
    Surroundings,
    /// The field's ground, and a station's.
    Ground,
    Terrain,
    Hills,
    Sky,
    /// The hills' softened crests.
    Crests,
    /// The shadows of what moves at a station.
    Shade,
    /// A station's rings and stripes.
    Paint,
    Foliage,
    /// Leaves that hang in a station's lane.
    Boughs,
    /// Softened edges, thin rods and the arrows' shadows.
    Soft,
    /// The bow and the hands, and their own soft parts.
    Held,
    HeldSoft,
}

impl Layer {
    pub const ALL: [Self; 20] = [
        Self::Lane,
        Self::Cores,
        Self::Smooth,
        Self::Face,
        Self::Boss,
        Self::Solid,
        Self::Pieces,
        Self::Surroundings,
        Self::Ground,
        Self::Terrain,
        Self::Hills,
        Self::Sky,
        Self::Crests,
        Self::Shade,
        Self::Paint,
        Self::Foliage,
        Self::Boughs,
        Self::Soft,
        Self::Held,
        Self::HeldSoft,
    ];

    /// Whether, from the shooting line, it is only ever behind the other layers.
    pub fn is_backdrop(self) -> bool {
        matches!(
            self,
            Self::Cores
                | Self::Surroundings
                | Self::Ground
                | Self::Terrain
                | Self::Hills
                | Self::Sky
                | Self::Crests
                | Self::Shade
                | Self::Foliage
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
    /// For a surface that the shader lights: its normal, and its gloss, as signed bytes.
    normal: [u8; 4],
}

/// Rounds four numbers to a byte each, at once, where a cast would take them one by one.
fn bytes(parts: Vec4) -> [u8; 4] {
    /// Floats near this are whole numbers, which their lowest bits count.
    const WHOLE: f32 = 1.5 * (1 << 23) as f32;
    (parts + WHOLE).to_array().map(|part| part.to_bits() as u8)
}

impl Vertex {
    pub fn new(at: Vec3, colour: Vec4, uv: Vec3) -> Self {
        let colour = bytes(colour.clamp(Vec4::ZERO, Vec4::ONE) * 255.0);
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

    /// The same colour at another place, where it has faded to nothing.
    pub fn faded_at(mut self, at: Vec3) -> Self {
        self.at = at;
        self.colour[3] = 0;
        self
    }

    pub fn facing(self, normal: Vec3, gloss: f32) -> Self {
        let normal = bytes(normal.extend(gloss).clamp(Vec4::NEG_ONE, Vec4::ONE) * 127.0);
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

    /// The same in stout triangles, for one that is large and has many sides. A software renderer
    /// shades a block of pixels again for each edge that crosses it.
    pub fn disc(&mut self, corners: impl IntoIterator<Item = Vertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        let mut arcs = vec![(first, self.vertices.len() as u32 - 1)];
        while let Some((from, to)) = arcs.pop() {
            if to > from + 1 {
                let apex = from.midpoint(to);
                self.indices.extend_from_slice(&[from, apex, to]);
                arcs.extend([(from, apex), (apex, to)]);
            }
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

    /// Turns over the triangles from this index on.
    pub fn reverse_from(&mut self, start: usize) {
        for triangle in self.indices[start..].chunks_exact_mut(3) {
            triangle.swap(1, 2);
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

/// The way out to each corner of a ring with so many `sides`, and then to the first again.
pub fn circle(sides: usize) -> impl Iterator<Item = Vec2> {
    (0..=sides).map(move |side| Vec2::from_angle(TAU * side as f32 / sides as f32))
}

pub const fn rgb([r, g, b]: [u8; 3]) -> Vec3 {
    Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0)
}
