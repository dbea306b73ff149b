//! Drawing straight into a page's canvas.
//!
//! wgpu draws a WebGL frame into a texture, and then copies that to the canvas the other way up. The copy is a sixth
//! of a software renderer's frame. `low` has one sample to a pixel, and is spared it if all is drawn upside down.

use windage_game::Quality;

/// Whether frames of this quality go straight into a canvas, so that everything is drawn upside down.
pub fn is_direct(quality: Quality) -> bool {
    cfg!(target_arch = "wasm32") && quality == Quality::Low
}

/// The canvas as a texture. A pass into it has the canvas's own depth buffer, whichever it names.
#[cfg(target_arch = "wasm32")]
pub fn canvas(gpu: &super::gpu::Gpu, config: &wgpu::SurfaceConfiguration) -> wgpu::Texture {
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: super::gpu::extent([config.width, config.height]),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: config.format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    };
    let canvas = wgpu::hal::gles::Texture::default_framebuffer(config.format);
    // SAFETY: configuring the surface gave the canvas this size, and it is only ever drawn into.
    unsafe {
        gpu.device.create_texture_from_hal::<wgpu::hal::api::Gles>(
            canvas,
            &descriptor,
            wgpu::TextureUses::COLOR_TARGET,
        )
    }
}
