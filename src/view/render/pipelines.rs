//! A pipeline for each layer of the scene and for the HUD, and what they are bound to.

use super::gpu::Gpu;
use crate::view::scene::{Layer, Vertex};

pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

pub fn bindings(gpu: &Gpu, textures: u32) -> wgpu::BindGroupLayout {
    let uniform = wgpu::BindingType::Buffer {
        ty: wgpu::BufferBindingType::Uniform,
        has_dynamic_offset: false,
        min_binding_size: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let types = [
        uniform,
        wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
    ]
    .into_iter()
    .chain((0..textures).map(|_| texture));
    let entry = |(binding, ty)| {
        let visibility = if binding == 0 {
            wgpu::ShaderStages::VERTEX_FRAGMENT
        } else {
            wgpu::ShaderStages::FRAGMENT
        };
        wgpu::BindGroupLayoutEntry {
            binding,
            visibility,
            ty,
            count: None,
        }
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &entries,
        })
}

/// Fills a layout that [`bindings`] made.
pub fn bind(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    uniforms: &wgpu::Buffer,
    sampler: &wgpu::SamplerDescriptor,
    textures: &[wgpu::TextureView],
) -> wgpu::BindGroup {
    let sampler = gpu.device.create_sampler(sampler);
    let resources = [
        uniforms.as_entire_binding(),
        wgpu::BindingResource::Sampler(&sampler),
    ];
    let resources = resources
        .into_iter()
        .chain(textures.iter().map(wgpu::BindingResource::TextureView));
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

pub struct Pipelines {
    pub layers: [wgpu::RenderPipeline; Layer::ALL.len()],
    pub overlay: wgpu::RenderPipeline,
}

/// A shader with its bindings and its kind of vertex.
struct Program<'a>(
    wgpu::ShaderModule,
    &'a wgpu::BindGroupLayout,
    &'a [wgpu::VertexAttribute],
    usize,
);

impl Pipelines {
    pub fn new(
        gpu: &Gpu,
        [scene, overlay]: [&wgpu::BindGroupLayout; 2],
        format: wgpu::TextureFormat,
        samples: u32,
    ) -> Self {
        let pipeline = |Program(module, bindings, attributes, stride): &Program,
                        entry,
                        blends: bool,
                        writes_depth| {
            let layout = wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(bindings)],
                ..Default::default()
            };
            gpu.device
                .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                    label: Some(entry),
                    layout: Some(&gpu.device.create_pipeline_layout(&layout)),
                    vertex: wgpu::VertexState {
                        module,
                        entry_point: Some("place"),
                        compilation_options: Default::default(),
                        buffers: &[Some(wgpu::VertexBufferLayout {
                            array_stride: *stride as u64,
                            step_mode: wgpu::VertexStepMode::Vertex,
                            attributes,
                        })],
                    },
                    primitive: Default::default(),
                    depth_stencil: Some(wgpu::DepthStencilState {
                        format: DEPTH,
                        depth_write_enabled: Some(writes_depth),
                        depth_compare: Some(wgpu::CompareFunction::GreaterEqual),
                        stencil: Default::default(),
                        bias: Default::default(),
                    }),
                    multisample: wgpu::MultisampleState {
                        count: samples,
                        ..Default::default()
                    },
                    fragment: Some(wgpu::FragmentState {
                        module,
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
        let field = Program(
            gpu.device
                .create_shader_module(wgpu::include_wgsl!("field.wgsl")),
            scene,
            &wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x3],
            size_of::<Vertex>(),
        );
        let hud = Program(
            gpu.device
                .create_shader_module(wgpu::include_wgsl!("overlay.wgsl")),
            overlay,
            &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
            size_of::<egui::epaint::Vertex>(),
        );
        let layers = Layer::ALL.map(|layer| match layer {
            Layer::Solid => pipeline(&field, "solid", false, true),
            Layer::Boss => pipeline(&field, "boss", false, true),
            Layer::Ground => pipeline(&field, "ground", false, true),
            Layer::Sky => pipeline(&field, "sky", false, false),
            Layer::Distance | Layer::Soft => pipeline(&field, "soft", true, false),
            Layer::Foliage => pipeline(&field, "foliage", true, false),
        });
        Self {
            layers,
            overlay: pipeline(&hud, "overlay", true, false),
        }
    }
}
