//! Drawing a posed scene and the HUD over it, within WebGL2's limits.
//!
//! It is built for a software renderer, where the cost is in pixels. When frames run late, the scene
//! is drawn smaller and stretched. The HUD never is, and from the shooting line nor are the target
//! and the bow: only what lies behind them.

mod attachments;
mod bindings;
mod direct;
mod display;
mod driver;
mod fans;
mod fault;
mod geometry;
mod gpu;
mod overlay;
mod pipelines;
#[cfg(not(target_arch = "wasm32"))]
mod quiet;
mod readback;
#[cfg(target_os = "linux")]
mod shared;
mod small;
mod textures;
#[cfg(target_os = "linux")]
mod threads;

pub use display::Display;
pub use gpu::Gpu;
pub use readback::Readback;
#[cfg(target_os = "linux")]
pub use threads::spare_threads;

use super::hud::Overlay;
use super::scene::{Globals, Layer, Mesh, Posed, Slot};
use attachments::{Attachments, Start, flat_pass};
use direct::is_direct;
use geometry::Geometry;
use gpu::view;
use overlay::OverlayRenderer;
use pipelines::{Layouts, Pipelines, samples};
use small::Small;
use textures::Textures;
use windage_game::Quality;

/// How many blades of grass high draws, and the vertices of each.
const BLADES: u32 = 180_000;
const BLADE_VERTICES: u32 = 5;

pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    quality: Quality,
    layouts: Layouts,
    globals: wgpu::Buffer,
    still: Geometry,
    moving: Geometry,
    /// The moving layers end to end, kept for its memory.
    joined: Mesh,
    textures: Textures,
    bindings: Option<wgpu::BindGroup>,
    pipelines: Pipelines,
    attachments: Option<Attachments>,
    small: Option<Small>,
    is_from_the_line: bool,
    is_on_the_course: bool,
    overlay: OverlayRenderer,
}

impl Renderer {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let overlay = OverlayRenderer::new(gpu);
        let layouts = Layouts {
            scene: bindings::layout(gpu, Slot::COUNT as u32),
            overlay: overlay.layout.clone(),
            picture: bindings::picture_layout(gpu),
        };
        Self {
            gpu: gpu.clone(),
            format,
            quality,
            globals: gpu.buffer(size_of::<Globals>() as u64, wgpu::BufferUsages::UNIFORM),
            still: Geometry::new(gpu),
            moving: Geometry::new(gpu),
            joined: Mesh::default(),
            textures: Textures::new(gpu),
            bindings: None,
            pipelines: Pipelines::new(gpu, &layouts, format, quality),
            attachments: None,
            small: None,
            is_from_the_line: false,
            is_on_the_course: false,
            layouts,
            overlay,
        }
    }

    /// The commands that draw a frame into `target`, whose scene has `scale` as many pixels each way.
    /// They are all submitted at once, since Mesa's software renderer holds up each submission until
    /// the last is done.
    pub fn draw(
        &mut self,
        target: &wgpu::Texture,
        scale: f32,
        quality: Quality,
        posed: Posed,
        overlay: Overlay,
    ) -> wgpu::CommandEncoder {
        self.is_from_the_line = posed.is_from_the_line;
        self.is_on_the_course = posed.is_on_the_course;
        let has_new_leaves = posed
            .images
            .iter()
            .any(|(slot, _)| matches!(slot, Slot::Leaves));
        let is_steady = posed.is_from_the_line && posed.still.is_none() && !has_new_leaves;
        let steady_view = is_steady.then_some(posed.lens);
        self.set_quality(quality);
        self.upload(posed);
        self.overlay.prepare(&self.gpu, overlay, is_direct(quality));
        self.fit([target.width(), target.height()], scale);

        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let is_due = |small: &mut Small| small.prepare(&self.gpu, steady_view, is_direct(quality));
        if self.small.as_mut().is_some_and(is_due)
            && let Some(small) = &self.small
        {
            self.draw_layers(
                &mut small
                    .attachments
                    .begin(&mut encoder, &small.picture, Start::Over),
                |layer| self.is_stretched(layer),
            );
        }
        let target = view(target);
        self.draw_scene(&mut encoder, &target);
        self.overlay.draw(
            &mut flat_pass(&mut encoder, &target, Start::Over),
            &self.pipelines.overlay,
        );
        encoder
    }

    /// What has been drawn smaller, and over it what has not.
    fn draw_scene(&self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView) {
        let Some(attachments) = &self.attachments else {
            return;
        };
        let is_all_stretched = Layer::ALL.into_iter().all(|layer| self.is_stretched(layer));
        let mut pass;
        match (&self.small, &self.pipelines.stretch_under) {
            (Some(small), Some(under)) if !is_all_stretched => {
                pass = attachments.begin(encoder, target, Start::Afresh);
                small.stretch(&mut pass, under);
            }
            (Some(small), _) => {
                small.stretch(
                    &mut flat_pass(encoder, target, Start::Anyhow),
                    &self.pipelines.stretch,
                );
                if is_all_stretched {
                    return;
                }
                pass = attachments.begin(encoder, target, Start::Over);
            }
            (None, _) => pass = attachments.begin(encoder, target, Start::Afresh),
        }
        self.draw_layers(&mut pass, |layer| !self.is_stretched(layer));
    }

    fn is_stretched(&self, layer: Layer) -> bool {
        self.small.is_some() && (layer.is_backdrop() || !self.is_from_the_line)
    }

    fn draw_layers(&self, pass: &mut wgpu::RenderPass, wanted: impl Fn(Layer) -> bool) {
        pass.set_bind_group(0, self.bindings.as_ref(), &[]);
        for layer in Layer::ALL.into_iter().filter(|&layer| wanted(layer)) {
            if layer == Layer::Lane && !(self.small.is_some() && self.is_from_the_line) {
                continue;
            }
            if let (Layer::Ground, Some(blades)) = (layer, &self.pipelines.blades) {
                pass.set_pipeline(&blades[usize::from(self.is_on_the_course)]);
                pass.draw(0..BLADE_VERTICES, 0..BLADES);
            }
            for geometry in [&self.still, &self.moving] {
                geometry.draw(pass, layer, &self.pipelines);
            }
        }
    }

    fn set_quality(&mut self, quality: Quality) {
        if quality != self.quality {
            self.quality = quality;
            self.pipelines = Pipelines::new(&self.gpu, &self.layouts, self.format, quality);
            self.attachments = None;
            self.small = None;
            self.bindings = None;
        }
    }

    fn upload(&mut self, posed: Posed) {
        let gpu = &self.gpu;
        for (slot, patch) in posed.images {
            if self.textures.update(gpu, slot, patch) {
                self.bindings = None;
            }
        }
        if self.bindings.is_none() {
            let sampler = textures::sampler(gpu, self.quality);
            self.bindings = Some(bindings::bind(
                gpu,
                &self.layouts.scene,
                &self.globals,
                &sampler,
                &self.textures.views(),
            ));
        }
        let globals = match is_direct(self.quality) {
            true => posed.globals.upside_down(),
            false => posed.globals,
        };
        gpu.queue
            .write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals));
        if let Some(mesh) = &posed.still {
            self.still.upload(gpu, mesh);
        }
        self.still.runs = posed.still_seen;
        self.joined.clear();
        self.moving.runs.clear();
        for (layer, mesh) in Layer::ALL.into_iter().zip(posed.moving) {
            self.moving.runs.push((layer, self.joined.append(mesh)));
        }
        self.moving.upload(gpu, &self.joined);
    }

    /// Makes what is drawn into, unless it already has the right size.
    fn fit(&mut self, size: [u32; 2], scale: f32) {
        let gpu = &self.gpu;
        let samples = samples(self.quality);
        self.attachments.take_if(|kept| kept.size != size);
        if self.attachments.is_none() {
            self.attachments = Some(Attachments::new(gpu, size, self.format, samples));
        }
        let smaller = size.map(|side| (side as f32 * scale).ceil() as u32);
        self.small
            .take_if(|kept| kept.attachments.size != smaller || smaller == size);
        if self.small.is_none() && smaller != size {
            self.small = Some(Small::new(
                gpu,
                &self.layouts.picture,
                smaller,
                self.format,
                samples,
            ));
        }
    }
}
