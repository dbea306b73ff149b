//! A pipeline for each layer of the scene, and those of the HUD and the stretch.

use super::direct::is_direct;
use super::gpu::Gpu;
use crate::view::scene::{Layer, Vertex, constants};
use std::cell::OnceCell;
use windage_game::Quality;

pub const DEPTH: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

const FIELD: &str = concat!(
    include_str!("common.wgsl"),
    include_str!("field.wgsl"),
    include_str!("course.wgsl")
);
const RICH: &str = include_str!("rich.wgsl");

const STRETCH: &str = if cfg!(target_arch = "wasm32") {
    "stretch_on_a_page"
} else {
    "stretch"
};

static SCENE_VERTEX: [wgpu::VertexAttribute; 4] =
    wgpu::vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x3, 3 => Snorm8x4];
static HUD_VERTEX: [wgpu::VertexAttribute; 3] =
    wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4];

pub fn samples(quality: Quality) -> u32 {
    if quality == Quality::Low { 1 } else { 4 }
}

/// What the scene, the HUD and the stretch are bound to.
pub struct Layouts {
    pub scene: wgpu::BindGroupLayout,
    pub overlay: wgpu::BindGroupLayout,
    pub picture: wgpu::BindGroupLayout,
}

pub struct Pipelines {
    scene: Program,
    is_rich: bool,
    /// Each is made when it is first drawn with, since no place has them all and a browser is slow to make one.
    layers: [OnceCell<wgpu::RenderPipeline>; Layer::ALL.len()],
    /// Only high has them: the field's, and the course's.
    pub blades: Option<[wgpu::RenderPipeline; 2]>,
    /// For a flat pass.
    pub stretch: wgpu::RenderPipeline,
    /// For a multisampled pass, which cannot start from what a flat one has drawn.
    pub stretch_under: Option<wgpu::RenderPipeline>,
    pub overlay: OverlayPipelines,
}

pub struct OverlayPipelines {
    pub plain: wgpu::RenderPipeline,
    pub textured: wgpu::RenderPipeline,
}

/// How a layer meets what is already drawn.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    /// It hides what is behind it, and is hidden by what is in front.
    Opaque,
    /// The same, and it is only ever seen from outside, where its corners run anticlockwise.
    Closed,
    /// It hides what is behind it, but is not itself seen.
    Unseen,
    /// It is only ever behind everything else.
    Behind,
    SeeThrough,
    /// It may be seen through, but hides whatever is drawn behind it afterwards.
    Fading,
    /// It replaces what is there, and takes no notice of depth.
    Under,
    /// These two are for a flat pass: the first replaces what is there, and the second tints it.
    Flat,
    Over,
}

/// A shader with its bindings and its kind of vertex, and what it draws into.
#[derive(Clone)]
struct Program {
    gpu: Gpu,
    module: wgpu::ShaderModule,
    bindings: wgpu::BindGroupLayout,
    /// With none, vertices are made from their numbers, and form strips.
    vertex: Option<wgpu::VertexBufferLayout<'static>>,
    format: wgpu::TextureFormat,
    samples: u32,
    /// How the corners run on the outside of a surface.
    outside: wgpu::FrontFace,
}

impl Program {
    fn pipeline(&self, vertex: &str, fragment: &str, cover: Cover) -> wgpu::RenderPipeline {
        let layout = wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&self.bindings)],
            ..Default::default()
        };
        let buffers: Vec<_> = self.vertex.iter().cloned().map(Some).collect();
        let blends = matches!(cover, Cover::SeeThrough | Cover::Fading | Cover::Over);
        let is_flat = matches!(cover, Cover::Flat | Cover::Over);
        let depth_test = match cover {
            Cover::Under => wgpu::CompareFunction::Always,
            _ => wgpu::CompareFunction::GreaterEqual,
        };
        self.gpu
            .device
            .create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&self.gpu.device.create_pipeline_layout(&layout)),
                vertex: wgpu::VertexState {
                    module: &self.module,
                    entry_point: Some(vertex),
                    compilation_options: Default::default(),
                    buffers: &buffers,
                },
                primitive: wgpu::PrimitiveState {
                    topology: match self.vertex {
                        Some(_) => wgpu::PrimitiveTopology::TriangleList,
                        None => wgpu::PrimitiveTopology::TriangleStrip,
                    },
                    front_face: self.outside,
                    cull_mode: (cover == Cover::Closed).then_some(wgpu::Face::Back),
                    ..Default::default()
                },
                depth_stencil: (!is_flat).then_some(wgpu::DepthStencilState {
                    format: DEPTH,
                    depth_write_enabled: Some(matches!(
                        cover,
                        Cover::Opaque | Cover::Closed | Cover::Unseen | Cover::Fading
                    )),
                    depth_compare: Some(depth_test),
                    stencil: Default::default(),
                    bias: Default::default(),
                }),
                multisample: wgpu::MultisampleState {
                    count: if is_flat { 1 } else { self.samples },
                    ..Default::default()
                },
                fragment: Some(wgpu::FragmentState {
                    module: &self.module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format: self.format,
                        blend: blends.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                        write_mask: if cover == Cover::Unseen {
                            wgpu::ColorWrites::empty()
                        } else {
                            wgpu::ColorWrites::ALL
                        },
                    })],
                }),
                multiview_mask: None,
                cache: None,
            })
    }
}

/// A layer's two entry points, and its cover. A browser makes one program for all that share the two.
fn recipe(layer: Layer, is_rich: bool) -> (&'static str, &'static str, Cover) {
    match (layer, is_rich) {
        (Layer::Smooth, false) => ("place_smooth", "flat_colour", Cover::Opaque),
        (Layer::Smooth, true) => ("place_surface", "solid_rich", Cover::Opaque),
        (Layer::Solid, false) => ("place_lit", "solid", Cover::Closed),
        (Layer::Solid, true) => ("place_surface", "solid_rich", Cover::Closed),
        (Layer::Face, false) => ("place", "face", Cover::Opaque),
        (Layer::Face, true) => ("place", "face_rich", Cover::Opaque),
        (Layer::Boss, false) => ("place", "boss", Cover::Opaque),
        (Layer::Boss, true) => ("place", "boss_rich", Cover::Opaque),
        (Layer::Ground, false) => ("place_ground", "ground", Cover::Opaque),
        (Layer::Ground, true) => ("place_ground", "ground_rich", Cover::Opaque),
        (Layer::Lane | Layer::Cores, _) => ("place_soft", "flat_colour", Cover::Unseen),
        (Layer::Pieces | Layer::Surroundings, false) => ("place_piece", "piece", Cover::Closed),
        (Layer::Pieces | Layer::Surroundings, true) => {
            ("place_surface", "piece_rich", Cover::Closed)
        }
        (Layer::Terrain, false) => ("place_terrain", "terrain", Cover::Opaque),
        (Layer::Terrain, true) => ("place_terrain", "terrain_rich", Cover::Opaque),
        (Layer::Paint, _) => ("place_paint", "paint", Cover::SeeThrough),
        (Layer::Sky, _) => ("place_sky", "sky", Cover::Behind),
        (Layer::Hills, _) => ("place_hills", "flat_colour", Cover::Opaque),
        (Layer::Crests, _) => ("place_hills", "flat_colour", Cover::SeeThrough),
        (Layer::Foliage | Layer::Boughs, false) => ("place_foliage", "foliage", Cover::SeeThrough),
        (Layer::Foliage | Layer::Boughs, true) => {
            ("place_surface", "foliage_rich", Cover::SeeThrough)
        }
        (Layer::Shade | Layer::Soft | Layer::HeldSoft, _) => {
            ("place_soft", "flat_colour", Cover::SeeThrough)
        }
        (Layer::Held, false) => ("place_smooth", "flat_colour", Cover::Fading),
        (Layer::Held, true) => ("place_surface", "solid_rich", Cover::Fading),
    }
}

fn vertex_layout(
    stride: usize,
    attributes: &[wgpu::VertexAttribute],
) -> wgpu::VertexBufferLayout<'_> {
    wgpu::VertexBufferLayout {
        array_stride: stride as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes,
    }
}

impl Pipelines {
    pub fn new(
        gpu: &Gpu,
        layouts: &Layouts,
        format: wgpu::TextureFormat,
        quality: Quality,
    ) -> Self {
        let program = |source: &str, bindings: &wgpu::BindGroupLayout, vertex| Program {
            gpu: gpu.clone(),
            module: gpu
                .device
                .create_shader_module(wgpu::ShaderModuleDescriptor {
                    label: None,
                    source: wgpu::ShaderSource::Wgsl(source.into()),
                }),
            bindings: bindings.clone(),
            vertex,
            format,
            samples: samples(quality),
            outside: match is_direct(quality) {
                true => wgpu::FrontFace::Cw,
                false => wgpu::FrontFace::Ccw,
            },
        };
        let is_rich = quality == Quality::High;
        let source = [constants().as_str(), FIELD, if is_rich { RICH } else { "" }].concat();
        let scene = program(
            &source,
            &layouts.scene,
            Some(vertex_layout(size_of::<Vertex>(), &SCENE_VERTEX)),
        );
        let hud_vertex = vertex_layout(size_of::<egui::epaint::Vertex>(), &HUD_VERTEX);
        let hud = program(
            include_str!("overlay.wgsl"),
            &layouts.overlay,
            Some(hud_vertex),
        );
        let stretch = program(include_str!("stretch.wgsl"), &layouts.picture, None);
        Self {
            layers: Default::default(),
            blades: is_rich.then(|| {
                let strips = Program {
                    vertex: None,
                    ..scene.clone()
                };
                ["place_blade", "place_wild_blade"]
                    .map(|vertex| strips.pipeline(vertex, "soft", Cover::Opaque))
            }),
            stretch: stretch.pipeline("place", STRETCH, Cover::Flat),
            stretch_under: (samples(quality) > 1)
                .then(|| stretch.pipeline("place", STRETCH, Cover::Under)),
            overlay: OverlayPipelines {
                plain: hud.pipeline("place", "plain", Cover::Over),
                textured: hud.pipeline("place", "textured", Cover::Over),
            },
            scene,
            is_rich,
        }
    }

    pub fn of(&self, layer: Layer) -> &wgpu::RenderPipeline {
        self.layers[layer as usize].get_or_init(|| {
            let (vertex, fragment, cover) = recipe(layer, self.is_rich);
            self.scene.pipeline(vertex, fragment, cover)
        })
    }
}
