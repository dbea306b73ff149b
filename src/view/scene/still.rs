//! What does not move. It is built once for a layout, and stays on the graphics device.

use super::Slot;
use super::brush::{Brush, Faces};
use super::image::{Image, Patch};
use super::light::Light;
use super::mesh::{Layer, Layers, Mesh};
use crate::view::camera::Lens;
use glam::Vec3;
use std::ops::Range;

struct Piece {
    layer: Layer,
    indices: Range<u32>,
    /// A ball that holds it.
    centre: Vec3,
    radius: f32,
}

#[derive(Default)]
pub struct Still {
    /// Both until they are taken to be uploaded.
    pub mesh: Mesh,
    pub images: Vec<(Slot, Patch)>,
    pieces: Vec<Piece>,
}

impl Still {
    pub fn add(&mut self, layer: Layer, mesh: &Mesh) {
        if mesh.indices.is_empty() {
            return;
        }
        let places = mesh.vertices.iter().map(|vertex| vertex.at);
        let low = places.clone().fold(Vec3::MAX, Vec3::min);
        let high = places.fold(Vec3::MIN, Vec3::max);
        self.pieces.push(Piece {
            layer,
            indices: self.mesh.append(mesh),
            centre: low.midpoint(high),
            radius: low.distance(high) / 2.0,
        });
    }

    /// Gives it the texture for a `slot`.
    pub fn paint(&mut self, slot: Slot, image: Image) {
        self.images.push((slot, Patch::Whole(image)));
    }

    /// Adds all sides of the targets and the timber that a brush is given to `draw`.
    pub fn add_timber(&mut self, lens: &Lens, light: &Light, draw: impl FnOnce(&mut Brush)) {
        let mut layers = Layers::default();
        let mut brush = Brush::new(*lens, light, &mut layers, false);
        brush.faces = Faces::All;
        draw(&mut brush);
        for layer in [Layer::Smooth, Layer::Face, Layer::Boss, Layer::Solid] {
            self.add(layer, &layers[layer as usize]);
        }
    }

    /// The indices of what may be in view, in the order that it was added.
    pub fn seen(&self, lens: &Lens) -> Vec<(Layer, Range<u32>)> {
        let mut runs: Vec<(Layer, Range<u32>)> = Vec::new();
        for piece in self
            .pieces
            .iter()
            .filter(|piece| lens.sees(piece.centre, piece.radius))
        {
            match runs.last_mut() {
                Some((layer, run)) if *layer == piece.layer && run.end == piece.indices.start => {
                    run.end = piece.indices.end;
                }
                _ => runs.push((piece.layer, piece.indices.clone())),
            }
        }
        runs
    }
}
