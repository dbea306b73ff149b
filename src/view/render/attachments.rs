//! What a pass draws into besides its picture: a depth buffer, and perhaps multisampled colour.

use super::gpu::{Gpu, view};
use super::pipelines::DEPTH;

pub struct Attachments {
    pub size: [u32; 2],
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

/// What a pass starts from.
#[derive(Clone, Copy)]
pub enum Start {
    /// For a window's frame, which would otherwise be cleared in a pass of its own.
    Afresh,
    /// Anything at all, for a pass that begins by covering every pixel.
    Anyhow,
    /// What is already in the picture.
    Over,
}

impl Start {
    fn load(self) -> wgpu::LoadOp<wgpu::Color> {
        match self {
            Self::Afresh => wgpu::LoadOp::Clear(wgpu::Color::WHITE),
            // SAFETY: every pixel is written before any is read or stored.
            Self::Anyhow => wgpu::LoadOp::DontCare(unsafe { wgpu::LoadOpDontCare::enabled() }),
            Self::Over => wgpu::LoadOp::Load,
        }
    }
}

fn straight_into(target: &wgpu::TextureView, start: Start) -> wgpu::RenderPassColorAttachment<'_> {
    wgpu::RenderPassColorAttachment {
        view: target,
        depth_slice: None,
        resolve_target: None,
        ops: wgpu::Operations {
            load: start.load(),
            store: wgpu::StoreOp::Store,
        },
    }
}

/// A pass straight into `target`, with no depth and one sample to a pixel.
pub fn flat_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    start: Start,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(straight_into(target, start))],
        ..Default::default()
    })
}

impl Attachments {
    pub fn new(gpu: &Gpu, size: [u32; 2], format: wgpu::TextureFormat, samples: u32) -> Self {
        let make = |format| {
            view(&gpu.texture(
                size,
                format,
                wgpu::TextureUsages::RENDER_ATTACHMENT,
                1,
                samples,
            ))
        };
        Self {
            size,
            depth: make(DEPTH),
            multisampled: (samples > 1).then(|| make(format)),
        }
    }

    /// A pass that ends with its picture in `target`. Nothing else of it is kept. If it is
    /// multisampled, it always starts afresh.
    pub fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        start: Start,
    ) -> wgpu::RenderPass<'a> {
        let colour = match &self.multisampled {
            // Storing the samples would cost a phone's GPU a trip to memory for each.
            Some(samples) => wgpu::RenderPassColorAttachment {
                view: samples,
                depth_slice: None,
                resolve_target: Some(target),
                ops: wgpu::Operations {
                    load: Start::Afresh.load(),
                    store: wgpu::StoreOp::Discard,
                },
            },
            None => straight_into(target, start),
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(colour)],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(0.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}
