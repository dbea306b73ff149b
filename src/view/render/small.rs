//! The smaller picture that the scene is drawn into when frames run late.

use super::attachments::Attachments;
use super::bindings;
use super::gpu::{Gpu, view};
use crate::view::camera::Lens;

pub struct Small {
    pub picture: wgpu::TextureView,
    pub attachments: Attachments,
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
        Self {
            bindings: bindings::bind_picture(gpu, layout, &picture),
            attachments: Attachments::new(gpu, size, format, samples),
            picture,
            fresh: None,
        }
    }

    /// Whether it need not be drawn for this frame, which has a `view` if this is only its backdrop.
    /// All in a backdrop moves slowly, so while the eye keeps still each serves two frames.
    pub fn serves_again(&mut self, view: Option<Lens>) -> bool {
        let views = self.fresh.zip(view);
        let serves = views.is_some_and(|(then, now)| then.is_like(&now));
        self.fresh = view.filter(|_| !serves);
        serves
    }

    /// Covers the whole of what the pass draws into.
    pub fn stretch(&self, pass: &mut wgpu::RenderPass, pipeline: &wgpu::RenderPipeline) {
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.draw(0..4, 0..1);
    }
}
