//! The window's surface on the graphics device.

use super::driver::Driver;
use super::fault::Fault;
use super::gpu::Gpu;
#[cfg(target_os = "linux")]
use super::shared::Shared;
use glam::DVec2;
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture as Current;
use windage_game::Quality;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

#[cfg(target_os = "linux")]
const REFUSED: &str = "the display would not take a frame";

pub struct Display {
    surface: wgpu::Surface<'static>,
    pub gpu: Gpu,
    pub window: Arc<Window>,
    /// After one, only a new display can draw.
    pub fault: Fault,
    config: wgpu::SurfaceConfiguration,
    configured: bool,
    /// What takes the surface's place, if anything does.
    #[cfg(target_os = "linux")]
    shared: Option<Shared>,
}

impl Display {
    /// `paced` keeps frames to the display's rate.
    pub async fn open(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        paced: bool,
    ) -> Result<Self, String> {
        let Driver { surface, gpu } = Driver::best(&window, &display).await?;
        let mut config = surface
            .get_default_config(&gpu.adapter, 1, 1)
            .ok_or("the graphics driver cannot draw to this window")?;
        // Colours are worked out as they are shown, which spares a software renderer two conversions a pixel.
        let plain = |format: &wgpu::TextureFormat| {
            matches!(
                format,
                wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm
            )
        };
        config.format = surface
            .get_capabilities(&gpu.adapter)
            .formats
            .into_iter()
            .find(plain)
            .unwrap_or(config.format);
        config.present_mode = if paced {
            wgpu::PresentMode::AutoVsync
        } else {
            wgpu::PresentMode::AutoNoVsync
        };
        Ok(Self {
            fault: Fault::watching(&gpu),
            #[cfg(target_os = "linux")]
            shared: Shared::open(&gpu, &window),
            surface,
            gpu,
            window,
            config,
            configured: false,
        })
    }

    /// Leaves the window free for another display, even after a fault.
    pub fn close(self) {
        #[cfg(not(target_arch = "wasm32"))]
        if self.fault.reason().is_some() {
            // wgpu's Vulkan cannot take back the frame that was being drawn, and panics at finding
            // it. It frees the window all the same.
            super::quiet::quietly(|| drop(self.surface));
        }
    }

    pub fn format(&self) -> wgpu::TextureFormat {
        #[cfg(target_os = "linux")]
        if self.shared.is_some() {
            return Shared::FORMAT;
        }
        self.config.format
    }

    pub fn logical_size(&self) -> DVec2 {
        pixels(&self.window) / self.window.scale_factor()
    }

    /// Has `draw` give the commands for the next frame, and shows it. It is told the frame's pixels to each of the
    /// window's. Gives `false` if there was no frame to be had.
    pub fn show(
        &mut self,
        quality: Quality,
        draw: impl FnOnce(&wgpu::Texture, f32) -> wgpu::CommandEncoder,
    ) -> bool {
        let scale = self.scale(quality);
        let scaled = pixels(&self.window).as_vec2() * scale;
        let size = [scaled.x as u32, scaled.y as u32];
        if size.contains(&0) {
            return idle();
        }
        #[cfg(target_os = "linux")]
        if let Some(shared) = &mut self.shared {
            let shown = shared.show(&self.gpu, &self.fault, size, |canvas| draw(canvas, scale));
            if shown.is_none() {
                self.fault.note(REFUSED);
            }
            return shown.is_some();
        }
        if !self.configure(size) {
            return idle();
        }
        #[cfg(target_arch = "wasm32")]
        if super::direct::is_direct(quality) {
            let canvas = super::direct::canvas(&self.gpu, &self.config);
            self.gpu.queue.submit([draw(&canvas, scale).finish()]);
            return true;
        }
        let Some(frame) = self.next_frame() else {
            return idle();
        };
        self.gpu
            .queue
            .submit([draw(&frame.texture, scale).finish()]);
        self.window.pre_present_notify();
        self.gpu.queue.present(frame);
        true
    }

    /// No frame will follow for a while, so the last must not wait for one.
    pub fn rest(&mut self) {
        #[cfg(target_os = "linux")]
        if let Some(shared) = &mut self.shared
            && shared.catch_up(&self.gpu, &self.fault).is_none()
        {
            self.fault.note(REFUSED);
        }
    }

    /// The frame's pixels to each of the window's.
    fn scale(&self, quality: Quality) -> f32 {
        // A browser stretches its canvas, so there a phone need not fill every one of its pixels.
        let most_pixels = match quality {
            Quality::Low if cfg!(target_arch = "wasm32") => 1.1e6,
            Quality::Medium if cfg!(target_arch = "wasm32") => 3.7e6,
            _ => f32::MAX,
        };
        let longest_side = self.gpu.device.limits().max_texture_dimension_2d as f32;
        let size = pixels(&self.window).as_vec2();
        let by_area = (most_pixels / size.element_product()).sqrt();
        by_area.min(longest_side / size.max_element()).min(1.0)
    }

    /// Says whether the surface can now be drawn to at this size.
    fn configure(&mut self, size: [u32; 2]) -> bool {
        if !self.configured || size != [self.config.width, self.config.height] {
            self.config.width = size[0];
            self.config.height = size[1];
            self.configured = true;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        // wgpu panics at a surface that it could not configure.
        self.fault.reason().is_none()
    }

    fn next_frame(&mut self) -> Option<wgpu::SurfaceTexture> {
        match self.surface.get_current_texture() {
            Current::Success(frame) => return Some(frame),
            Current::Suboptimal(frame) => {
                self.configured = false;
                return Some(frame);
            }
            Current::Timeout | Current::Occluded => {}
            Current::Outdated => self.configured = false,
            Current::Lost | Current::Validation => self.fault.note("the window's surface was lost"),
        }
        None
    }
}

/// The window's size, in the pixels that pointers are placed in.
fn pixels(window: &Window) -> DVec2 {
    // Where a browser only imitates a pixel ratio, winit's size leaves it out, and its pointers do not.
    #[cfg(target_arch = "wasm32")]
    if let Some(canvas) = winit::platform::web::WindowExtWebSys::canvas(window) {
        return DVec2::new(canvas.client_width().into(), canvas.client_height().into())
            * window.scale_factor();
    }
    DVec2::new(
        window.inner_size().width.into(),
        window.inner_size().height.into(),
    )
}

/// With no frames to pace it, a minimised window would spin.
fn idle() -> bool {
    #[cfg(not(target_arch = "wasm32"))]
    std::thread::sleep(std::time::Duration::from_millis(20));
    false
}
