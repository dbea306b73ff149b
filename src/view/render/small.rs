//! The smaller picture that the scene is drawn into when frames run late.

use super::attachments::Attachments;
use super::bindings;
use super::gpu::{Gpu, view};
use crate::view::camera::Lens;
use glam::Vec2;

pub struct Small {
    pub picture: wgpu::TextureView,
    pub attachments: Attachments,
    corners: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    /// The view that it shows a backdrop in, if it has served only one frame.
    fresh: Option<Lens>,
}

impl Small {
    pub fn new(
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        size: [u32; 2],
        format: wgpu::TextureFormat,
        samples: u32,
    ) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        let picture = view(&gpu.texture(size, format, usage, 1, 1));
        let corners = gpu.buffer(size_of::<[Vec2; 2]>() as u64, wgpu::BufferUsages::UNIFORM);
        Self {
            bindings: bindings::bind_picture(gpu, layout, &picture, &corners),
            corners,
            attachments: Attachments::new(gpu, size, format, samples),
            picture,
            fresh: None,
        }
    }

    /// Readies it for a frame, which has a `view` if this is only its backdrop. Says whether it must be drawn.
    ///
    /// Nothing in a backdrop is aimed at. So while the view only turns a little, each picture serves a second
    /// frame, and is slid to suit.
    pub fn prepare(&mut self, gpu: &Gpu, view: Option<Lens>, is_upside_down: bool) -> bool {
        /// The furthest that it is slid, in the frame's pixels.
        const FURTHEST: f32 = 4.0;
        /// It is read this far inside its edges, in its own pixels. A software renderer is slow to read beyond them.
        const INSET: f32 = 0.25;
        let down = Vec2::new(1.0, if is_upside_down { -1.0 } else { 1.0 });
        let slide = self.fresh.zip(view).and_then(|(then, now)| {
            let pixels = then.turn_to(&now)?;
            (pixels.length() < FURTHEST).then(|| pixels * down / now.size)
        });
        self.fresh = view.filter(|_| slide.is_none());
        let inset = INSET / Vec2::from(self.attachments.size.map(|side| side as f32));
        let corners = [inset, 1.0 - inset].map(|corner| corner + slide.unwrap_or_default());
        gpu.queue
            .write_buffer(&self.corners, 0, bytemuck::bytes_of(&corners));
        slide.is_none()
    }

    /// Covers the whole of what the pass draws into.
    pub fn stretch(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..4, 0..1);
    }
}
