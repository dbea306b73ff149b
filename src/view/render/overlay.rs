//! Drawing the HUD's triangles. egui's own renderer carries options that a software renderer pays
//! for at every pixel. This one has none, and reads a texture only where there are glyphs.

use super::bindings;
use super::fans;
use super::gpu::{Gpu, fill, view};
use super::pipelines::OverlayPipelines;
use crate::view::hud::Overlay;
use egui::TextureId;
use egui::epaint::{ImageData, ImageDelta, Primitive, Vertex, WHITE_UV};
use std::collections::HashMap;
use std::ops::Range;

/// A smaller triangle saves less than a change of pipeline costs, in the HUD's units squared.
const LEAST_PLAIN_AREA: f32 = 400.0;

/// Triangles that follow each other, and are drawn alike.
struct Run {
    texture: TextureId,
    is_plain: bool,
    indices: Range<u32>,
}

pub struct OverlayRenderer {
    pub layout: wgpu::BindGroupLayout,
    /// From the HUD's units to clip space: a scale, and then a shift.
    scale: wgpu::Buffer,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    textures: HashMap<TextureId, (wgpu::Texture, wgpu::BindGroup)>,
    runs: Vec<Run>,
    /// Textures that the last frame was the last to use.
    spent: Vec<TextureId>,
}

impl OverlayRenderer {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            layout: bindings::layout(gpu, 1),
            scale: gpu.buffer(16, wgpu::BufferUsages::UNIFORM),
            vertices: gpu.buffer(1 << 17, wgpu::BufferUsages::VERTEX),
            indices: gpu.buffer(1 << 17, wgpu::BufferUsages::INDEX),
            textures: HashMap::new(),
            runs: Vec::new(),
            spent: Vec::new(),
        }
    }

    pub fn prepare(&mut self, gpu: &Gpu, mut overlay: Overlay, is_upside_down: bool) {
        for id in self.spent.drain(..) {
            self.textures.remove(&id);
        }
        self.spent.extend(overlay.textures.free.drain());
        for (id, changes) in overlay.textures.set.drain() {
            for change in &changes {
                self.upload(gpu, id, change);
            }
        }
        let mut vertices = Vec::new();
        let mut indices = Vec::new();
        self.runs.clear();
        for shape in &overlay.shapes {
            if let Primitive::Mesh(mesh) = &shape.primitive {
                let first = vertices.len() as u32;
                vertices.extend_from_slice(&mesh.vertices);
                fans::recut(&mesh.vertices, &mesh.indices, |triangle| {
                    let corners = triangle.map(|index| &mesh.vertices[index as usize]);
                    self.add_triangle(mesh.texture_id, corners);
                    indices.extend(triangle.map(|index| index + first));
                });
            }
        }
        let top = if is_upside_down { -1.0 } else { 1.0 };
        gpu.queue.write_buffer(
            &self.scale,
            0,
            bytemuck::bytes_of(&[2.0 / overlay.size.x, -2.0 * top / overlay.size.y, -1.0, top]),
        );
        fill(gpu, &mut self.vertices, bytemuck::cast_slice(&vertices));
        fill(gpu, &mut self.indices, bytemuck::cast_slice(&indices));
    }

    fn add_triangle(&mut self, texture: TextureId, [a, b, c]: [&Vertex; 3]) {
        let area = (b.pos - a.pos).dot((c.pos - a.pos).rot90()).abs() / 2.0;
        let follows_plain = self.runs.last().is_some_and(|run| run.is_plain);
        let is_plain = a.uv == WHITE_UV && (follows_plain || area > LEAST_PLAIN_AREA);
        let start = self.runs.last().map_or(0, |run| run.indices.end);
        match self.runs.last_mut() {
            Some(run) if run.texture == texture && run.is_plain == is_plain => run.indices.end += 3,
            _ => self.runs.push(Run {
                texture,
                is_plain,
                indices: start..start + 3,
            }),
        }
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass, pipelines: &OverlayPipelines) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for run in &self.runs {
            if let Some((_, bindings)) = self.textures.get(&run.texture) {
                pass.set_pipeline(if run.is_plain {
                    &pipelines.plain
                } else {
                    &pipelines.textured
                });
                pass.set_bind_group(0, bindings, &[]);
                pass.draw_indexed(run.indices.clone(), 0, 0..1);
            }
        }
    }

    /// A whole texture, or a patch of one.
    fn upload(&mut self, gpu: &Gpu, id: TextureId, change: &ImageDelta) {
        let ImageData::Color(image) = &change.image;
        let size = image.resolution();
        if change.pos.is_none() {
            let sides = size.map(|side| side as u32);
            let texture = gpu.image(sides, wgpu::TextureFormat::Rgba8Unorm, 1);
            // Glyphs sit on whole pixels, so they need no filtering.
            let bindings = bindings::bind(
                gpu,
                &self.layout,
                &self.scale,
                &Default::default(),
                &[view(&texture)],
            );
            self.textures.insert(id, (texture, bindings));
        }
        if let Some((texture, _)) = self.textures.get(&id) {
            let corner = change.pos.unwrap_or_default();
            gpu.write(texture, 0, corner, size, image.as_raw());
        }
    }
}
