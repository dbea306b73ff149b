//! Showing a software renderer's frames on X11, through memory that the server shares.
//!
//! Where there is no GPU, Mesa's Vulkan sends each whole frame down the server's socket. That costs
//! a quarter of the frame, and now and then a stall while the kernel finds pages for it.
//!
//! As in a swap chain, the next frame is prepared while one is being drawn.

use super::fault::Fault;
use super::gpu::Gpu;
use super::readback::Readback;
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

pub struct Shared {
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    /// What frames are drawn into.
    canvas: Option<wgpu::Texture>,
    /// The frame that is on its way to the window.
    coming: Option<Readback>,
    /// The one before it, kept for its memory.
    shown: Option<Readback>,
}

impl Shared {
    /// The bytes of a pixel are in the order that the server has them.
    pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

    /// `None` for a real GPU, for OpenGL, and for any display but X11.
    pub fn open(gpu: &Gpu, window: &Arc<Window>) -> Option<Self> {
        let info = gpu.adapter.get_info();
        if info.device_type != wgpu::DeviceType::Cpu || info.backend != wgpu::Backend::Vulkan {
            return None;
        }
        let context = softbuffer::Context::new(window.clone()).ok()?;
        Some(Self {
            surface: softbuffer::Surface::new(&context, window.clone()).ok()?,
            canvas: None,
            coming: None,
            shown: None,
        })
    }

    /// Has `draw` fill a frame of `size`, and shows the one before it. Gives `None` if the device has
    /// failed, or the server would not take it.
    pub fn show(
        &mut self,
        gpu: &Gpu,
        fault: &Fault,
        size: [u32; 2],
        draw: impl FnOnce(&wgpu::Texture) -> wgpu::CommandEncoder,
    ) -> Option<()> {
        self.canvas
            .take_if(|canvas| [canvas.width(), canvas.height()] != size);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let canvas = self
            .canvas
            .get_or_insert_with(|| gpu.texture(size, Self::FORMAT, usage, 1, 1));
        let next = Readback::reusing(gpu, draw(canvas), canvas, self.shown.take());
        self.catch_up(gpu, fault)?;
        self.coming = Some(next);
        Some(())
    }

    /// Waits for the frame that is on its way, and shows it.
    pub fn catch_up(&mut self, gpu: &Gpu, fault: &Fault) -> Option<()> {
        if fault.reason().is_some() {
            return None;
        }
        let Some(frame) = self.coming.take() else {
            return Some(());
        };
        frame.wait(gpu);
        let [width, height] = frame.size.map(NonZeroU32::new);
        self.surface.resize(width?, height?).ok()?;
        let mut pixels = self.surface.buffer_mut().ok()?;
        let mut rows = pixels.chunks_mut(frame.size[0] as usize);
        let take = |row: &[u8]| {
            if let Some(shown) = rows.next() {
                bytemuck::cast_slice_mut(shown).copy_from_slice(row);
            }
        };
        frame.rows(take).ok()?;
        self.shown = Some(frame);
        pixels.present().ok()
    }
}
