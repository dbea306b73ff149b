//! A pipeline for each layer of the scene.

use super::{DEPTH, Gpu};
use crate::view::scene::{Layer, Vertex};

pub fn bindings(gpu: &Gpu, textures: u32) -> wgpu::BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer { ty: wgpu::BufferBindingType::Uniform, has_dynamic_offset: false, min_binding_size: None };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let types = [uniform, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)].into_iter().chain((0..textures).map(|_| texture));
    let entry = |(binding, ty)| {
        let visibility = if binding == 0 { wgpu::ShaderStages::VERTEX_FRAGMENT } else { wgpu::ShaderStages::FRAGMENT };
        wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None }
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
}

/// In the order of [`Layer::ALL`].
pub fn build(gpu: &Gpu, bindings: &wgpu::BindGroupLayout, format: wgpu::TextureFormat, samples: u32) -> Vec<wgpu::RenderPipeline> {
    let module = gpu.device.create_shader_module(wgpu::include_wgsl!("field.wgsl"));
    let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(bindings)],
        ..Default::default()
    });
    let pipeline = |layer: Layer| {
        let (entry, blends) = match layer {
            Layer::Solid => ("solid", false),
            Layer::Boss => ("boss", false),
            Layer::Ground => ("ground", false),
            Layer::Sky => ("sky", false),
            Layer::Distance | Layer::Soft => ("soft", true),
            Layer::Foliage => ("foliage", true),
        };
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(entry),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &module,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x3],
                })],
            },
            primitive: Default::default(),
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(!blends && layer != Layer::Sky),
                depth_compare: Some(wgpu::CompareFunction::GreaterEqual),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module: &module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend: blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        })
    };
    Layer::ALL.map(pipeline).into()
}
