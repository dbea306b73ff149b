//! What a shader is bound to: its constants, two samplers, and its textures.
//!
//! The second sampler reads only a texture's finest level. A software renderer then has no level to
//! choose, which is much of the cost of a read.

use super::gpu::Gpu;

const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};
const SAMPLER: wgpu::BindingType = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
const TEXTURE: wgpu::BindingType = wgpu::BindingType::Texture {
    sample_type: wgpu::TextureSampleType::Float { filterable: true },
    view_dimension: wgpu::TextureViewDimension::D2,
    multisampled: false,
};

pub fn layout(gpu: &Gpu, textures: u32) -> wgpu::BindGroupLayout {
    let types = [UNIFORM, SAMPLER, SAMPLER]
        .into_iter()
        .chain((0..textures).map(|_| TEXTURE));
    layout_of(gpu, types)
}

/// For a shader that reads one picture.
pub fn picture_layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    layout_of(gpu, [SAMPLER, TEXTURE, UNIFORM])
}

fn layout_of(
    gpu: &Gpu,
    types: impl IntoIterator<Item = wgpu::BindingType>,
) -> wgpu::BindGroupLayout {
    let entry = |(binding, ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        })
}

/// Fills a layout that [`layout`] made.
pub fn bind(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    uniforms: &wgpu::Buffer,
    sampler: &wgpu::SamplerDescriptor,
    textures: &[wgpu::TextureView],
) -> wgpu::BindGroup {
    let finest = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        lod_max_clamp: 0.0,
        mipmap_filter: wgpu::MipmapFilterMode::Nearest,
        anisotropy_clamp: 1,
        ..sampler.clone()
    });
    let sampler = gpu.device.create_sampler(sampler);
    let resources = [
        uniforms.as_entire_binding(),
        wgpu::BindingResource::Sampler(&sampler),
        wgpu::BindingResource::Sampler(&finest),
    ];
    let resources = resources
        .into_iter()
        .chain(textures.iter().map(wgpu::BindingResource::TextureView));
    group_of(gpu, layout, resources)
}

/// Fills a layout that [`picture_layout`] made.
pub fn bind_picture(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    picture: &wgpu::TextureView,
    uniforms: &wgpu::Buffer,
) -> wgpu::BindGroup {
    let sampler = gpu.device.create_sampler(&wgpu::SamplerDescriptor {
        mag_filter: wgpu::FilterMode::Linear,
        min_filter: wgpu::FilterMode::Linear,
        lod_max_clamp: 0.0,
        ..Default::default()
    });
    let resources = [
        wgpu::BindingResource::Sampler(&sampler),
        wgpu::BindingResource::TextureView(picture),
        uniforms.as_entire_binding(),
    ];
    group_of(gpu, layout, resources)
}

fn group_of<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}
