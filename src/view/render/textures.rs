//! The scene's textures on the graphics device.

use super::gpu::{Gpu, view};
use crate::view::scene::{Image, Patch, Slot};
use windage_game::Quality;

/// A picture with a side shorter than this is never seen smaller than it is, and has one level.
const LEAST_WITH_LEVELS: usize = 64;

pub struct Textures([wgpu::Texture; Slot::COUNT]);

impl Textures {
    /// Each is blank until the scene paints it, since no place uses them all.
    pub fn new(gpu: &Gpu) -> Self {
        Self(std::array::from_fn(|_| {
            let texture = texture_for(gpu, &Image::blank());
            write(gpu, &texture, Image::blank(), [0, 0]);
            texture
        }))
    }

    /// Says whether a new texture was made, which must then be bound.
    pub fn update(&mut self, gpu: &Gpu, slot: Slot, patch: Patch) -> bool {
        let texture = &mut self.0[slot as usize];
        let (is_new, image, corner) = match patch {
            Patch::Part(image, corner) => (false, image, corner),
            Patch::Whole(image) => (texture.width() as usize != image.width, image, [0, 0]),
        };
        if is_new {
            *texture = texture_for(gpu, &image);
        }
        write(gpu, texture, image, corner);
        is_new
    }

    pub fn views(&self) -> Vec<wgpu::TextureView> {
        self.0.iter().map(view).collect()
    }
}

fn texture_for(gpu: &Gpu, image: &Image) -> wgpu::Texture {
    let format = match image.channels {
        1 => wgpu::TextureFormat::R8Unorm,
        _ => wgpu::TextureFormat::Rgba8Unorm,
    };
    let side = image.width.min(image.height);
    let levels = if side < LEAST_WITH_LEVELS {
        1
    } else {
        side.ilog2() + 1
    };
    gpu.image([image.width as u32, image.height as u32], format, levels)
}

/// Writes each level in which the image is still some whole pixels. In the smaller ones, a part
/// is too little to show.
fn write(gpu: &Gpu, texture: &wgpu::Texture, mut image: Image, mut corner: [usize; 2]) {
    for level in 0..texture.mip_level_count() {
        let size = [image.width, image.height];
        gpu.write(texture, level, corner, size, &image.bytes);
        if corner.iter().chain(&size).any(|length| length % 2 == 1) {
            break;
        }
        image = image.halved();
        corner = corner.map(|at| at / 2);
    }
}

pub fn sampler(gpu: &Gpu, quality: Quality) -> wgpu::SamplerDescriptor<'static> {
    let is_sharp = quality == Quality::High && !gpu.is_software();
    wgpu::SamplerDescriptor {
        address_mode_u: wgpu::AddressMode::Repeat,
        address_mode_v: wgpu::AddressMode::Repeat,
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        // Blending two levels costs a software renderer a fifth of its frame.
        mipmap_filter: match quality {
            Quality::Low => wgpu::MipmapFilterMode::Nearest,
            _ => wgpu::MipmapFilterMode::Linear,
        },
        anisotropy_clamp: if is_sharp { 8 } else { 1 },
        ..Default::default()
    }
}
