//! Meshes on the graphics device.

use super::gpu::{Gpu, fill};
use super::pipelines::Pipelines;
use crate::view::scene::{Layer, Mesh};
use std::ops::Range;

/// A mesh on the graphics device, and the parts of it that this frame draws.
pub struct Geometry {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    pub runs: Vec<(Layer, Range<u32>)>,
}

impl Geometry {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            vertices: gpu.buffer(1 << 20, wgpu::BufferUsages::VERTEX),
            indices: gpu.buffer(1 << 19, wgpu::BufferUsages::INDEX),
            runs: Vec::new(),
        }
    }

    pub fn upload(&mut self, gpu: &Gpu, mesh: &Mesh) {
        fill(
            gpu,
            &mut self.vertices,
            bytemuck::cast_slice(&mesh.vertices),
        );
        fill(gpu, &mut self.indices, bytemuck::cast_slice(&mesh.indices));
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, layer: Layer, pipelines: &Pipelines) {
        let is_drawn = |(own, run): &&(Layer, Range<u32>)| *own == layer && !run.is_empty();
        for (place, (_, run)) in self.runs.iter().filter(is_drawn).enumerate() {
            if place == 0 {
                pass.set_pipeline(pipelines.of(layer));
                pass.set_vertex_buffer(0, self.vertices.slice(..));
                pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
            }
            pass.draw_indexed(run.clone(), 0, 0..1);
        }
    }
}
