//! Drawing a posed scene and the HUD over it, in one pass and within WebGL2's limits.
//!
//! It is built for a software renderer, where the cost is in pixels. The scene lights its own
//! vertices and softens its own edges, so a pixel takes at most three texture reads and no
//! multisampling. Higher qualities add multisampling and sharper filtering on top.

mod display;
mod gpu;
mod overlay;
mod pipelines;
mod readback;

pub use display::Display;
pub use gpu::Gpu;
pub use readback::Readback;

use super::hud::Overlay;
use super::scene::{Globals, Image, Posed, Slot};
use gpu::{fill, view};
use overlay::OverlayRenderer;
use pipelines::{DEPTH, Pipelines};
use std::ops::Range;
use windage_game::Quality;

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    layout: wgpu::BindGroupLayout,
    globals: wgpu::Buffer,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    textures: [Option<wgpu::Texture>; Slot::COUNT],
    bindings: Option<wgpu::BindGroup>,
    quality: Quality,
    pipelines: Pipelines,
    /// The depth buffer, and the multisampled colour if there is one.
    attachments: Option<(wgpu::Texture, Option<wgpu::Texture>)>,
    overlay: OverlayRenderer,
}

fn samples(quality: Quality) -> u32 {
    if quality == Quality::Low { 1 } else { 4 }
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let layout = pipelines::bindings(gpu, Slot::COUNT as u32);
        let overlay = OverlayRenderer::new(gpu);
        Self {
            globals: gpu.buffer(size_of::<Globals>() as u64, wgpu::BufferUsages::UNIFORM),
            vertices: gpu.buffer(1 << 20, wgpu::BufferUsages::VERTEX),
            indices: gpu.buffer(1 << 19, wgpu::BufferUsages::INDEX),
            textures: Default::default(),
            bindings: None,
            pipelines: Pipelines::new(gpu, [&layout, &overlay.layout], format, samples(quality)),
            attachments: None,
            overlay,
            gpu: gpu.clone(),
            format,
            layout,
            quality,
        }
    }

    pub fn draw(
        &mut self,
        target: &wgpu::Texture,
        quality: Quality,
        posed: Posed,
        overlay: Overlay,
    ) {
        if quality != std::mem::replace(&mut self.quality, quality) {
            self.pipelines = Pipelines::new(
                &self.gpu,
                [&self.layout, &self.overlay.layout],
                self.format,
                samples(quality),
            );
            self.attachments = None;
            self.bindings = None;
        }
        self.overlay.prepare(&self.gpu, overlay);
        let ranges = self.prepare(posed);
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.record(&mut encoder, target, ranges);
        self.gpu.queue.submit([encoder.finish()]);
    }

    /// Uploads the scene, and gives each layer's indices.
    fn prepare(&mut self, posed: Posed) -> Vec<Range<u32>> {
        posed
            .images
            .into_iter()
            .for_each(|(slot, image)| self.upload(slot, image));
        let (mut vertices, mut indices, mut ranges) = (Vec::new(), Vec::new(), Vec::new());
        for mesh in &posed.layers {
            // WebGL2 has no base vertex, so each layer's indices are shifted here.
            let (first, start) = (vertices.len() as u32, indices.len() as u32);
            vertices.extend_from_slice(&mesh.vertices);
            indices.extend(mesh.indices.iter().map(|index| index + first));
            ranges.push(start..indices.len() as u32);
        }
        self.gpu
            .queue
            .write_buffer(&self.globals, 0, bytemuck::bytes_of(&posed.globals));
        fill(
            &self.gpu,
            &mut self.vertices,
            bytemuck::cast_slice(&vertices),
        );
        fill(&self.gpu, &mut self.indices, bytemuck::cast_slice(&indices));
        ranges
    }

    fn record(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        ranges: Vec<Range<u32>>,
    ) {
        let bindings = self.bindings.take().unwrap_or_else(|| self.bind());
        let (size, samples) = ([target.width(), target.height()], samples(self.quality));
        let attachment = |format| {
            self.gpu.texture(
                size,
                format,
                wgpu::TextureUsages::RENDER_ATTACHMENT,
                1,
                samples,
            )
        };
        let kept = self
            .attachments
            .take()
            .filter(|(depth, _)| depth.size() == target.size());
        let (depth, multisampled) = kept.unwrap_or_else(|| {
            (
                attachment(DEPTH),
                (samples > 1).then(|| attachment(self.format)),
            )
        });
        let (shown, drawn) = (view(target), multisampled.as_ref().map(view));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: drawn.as_ref().unwrap_or(&shown),
                depth_slice: None,
                resolve_target: drawn.is_some().then_some(&shown),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::WHITE),
                    store: wgpu::StoreOp::Store,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &view(&depth),
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(0.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_bind_group(0, &bindings, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for (pipeline, range) in self
            .pipelines
            .layers
            .iter()
            .zip(ranges)
            .filter(|(_, range)| !range.is_empty())
        {
            pass.set_pipeline(pipeline);
            pass.draw_indexed(range, 0, 0..1);
        }
        pass.set_pipeline(&self.pipelines.overlay);
        self.overlay.draw(&mut pass);
        self.bindings = Some(bindings);
        self.attachments = Some((depth, multisampled));
    }

    /// Each slot's image always has the same size, so its texture is made once.
    fn upload(&mut self, slot: Slot, mut image: Image) {
        let texture = self.textures[slot as usize].get_or_insert_with(|| {
            let format = if image.channels == 1 {
                wgpu::TextureFormat::R8Unorm
            } else {
                wgpu::TextureFormat::Rgba8Unorm
            };
            let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
            self.gpu.texture(
                [image.width as u32, image.height as u32],
                format,
                usage,
                image.width.min(image.height).ilog2() + 1,
                1,
            )
        });
        for mip_level in 0..texture.mip_level_count() {
            if mip_level > 0 {
                image = image.halved();
            }
            self.gpu.queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    mip_level,
                    ..texture.as_image_copy()
                },
                &image.bytes,
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some((image.width * image.channels) as u32),
                    ..Default::default()
                },
                texture
                    .size()
                    .mip_level_size(mip_level, wgpu::TextureDimension::D2),
            );
        }
    }

    fn bind(&self) -> wgpu::BindGroup {
        let sampler = wgpu::SamplerDescriptor {
            address_mode_u: wgpu::AddressMode::Repeat,
            address_mode_v: wgpu::AddressMode::Repeat,
            mag_filter: wgpu::FilterMode::Linear,
            min_filter: wgpu::FilterMode::Linear,
            // Blending two mip levels costs a software renderer a fifth of its frame.
            mipmap_filter: if self.quality == Quality::Low {
                wgpu::MipmapFilterMode::Nearest
            } else {
                wgpu::MipmapFilterMode::Linear
            },
            anisotropy_clamp: if self.quality == Quality::High
                && self.gpu.suited_quality() != Quality::Low
            {
                8
            } else {
                1
            },
            ..Default::default()
        };
        let views: Vec<_> = self.textures.iter().flatten().map(view).collect();
        pipelines::bind(&self.gpu, &self.layout, &self.globals, &sampler, &views)
    }
}
