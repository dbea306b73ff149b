//! What the field's shader is told: its constants, and each frame's uniforms, which it describes.

use super::blowing::{self, MAP_GUST, MAP_WIND};
use super::light::Light;
use super::sky::Sky;
use super::{course, land, mesh, shadows};
use crate::view::camera::Lens;
use crate::view::frame_state::{Act, FrameState};
use glam::{Mat4, Vec2, Vec3, Vec4};
use windage_archery::{Face, Range};
use windage_game::{PAPER_BORDER, PAPER_REACH, ring_colour};

/// A ring that has been struck glows for this long, s.
const GLOW_TIME: f32 = 2.8;

/// The clouds cross their texture in this long, s.
const CLOUD_TIME: f64 = 2500.0;

/// What never changes, as the shader's own source. A software renderer reads these for nothing,
/// and a uniform afresh for every few pixels.
pub fn constants() -> String {
    let ring = |band| mesh::rgb(ring_colour(Face::FiveRing, band));
    let vectors = [
        ("WAVES", land::WAVES),
        ("FIELD_HAZE", Light::FIELD.haze),
        ("FIELD_SHADE", Light::FIELD.shade),
        ("GOLD", ring(5)),
        ("RED", ring(4)),
        ("BLUE", ring(3)),
        ("BLACK", ring(2)),
        ("WHITE", ring(1)),
    ];
    let numbers = [
        ("SOIL_SOFTENING", course::SOFTENING),
        ("RELIEF_SPAN", course::RELIEF_SPAN),
        ("MAP_WIND", MAP_WIND),
        ("MAP_GUST", MAP_GUST),
        ("STRIPE", land::STRIPE),
        ("LANE", land::LANE),
        ("SOFTENING", shadows::SOFTENING),
        ("BOSS_RADIUS", Range::BOSS_RADIUS as f32),
        ("PAPER_BORDER", PAPER_BORDER as f32),
        ("PAPER_REACH", PAPER_REACH as f32),
    ];
    let mut source = String::new();
    for (name, Vec3 { x, y, z }) in vectors {
        source += &format!("const {name} = vec3<f32>({x:?}, {y:?}, {z:?});\n");
    }
    for (name, number) in numbers {
        source += &format!("const {name}: f32 = {number:?};\n");
    }
    source
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Globals {
    view: Mat4,
    eye: Vec3,
    pixel: f32,
    forward: Vec3,
    clock: f32,
    map_corner: Vec2,
    map_size: Vec2,
    face_radius: f32,
    ring_width: f32,
    inner_line: f32,
    lit_radius: f32,
    glow: f32,
    face_z: f32,
    cloud_drift: f32,
    soil_softening: f32,
    bands: Vec3,
    soil_middle: f32,
    cloud_colours: [Vec4; 2],
    light: Light,
}

impl Globals {
    pub fn of(state: &FrameState, lens: &Lens, light: &Light, sky: &Sky) -> Self {
        let range = state.game.contest.range();
        let face = range.face();
        let ring_width = face.ring_width() as f32;
        let struck = state.game.last.filter(|_| state.motion.act == Act::Hit);
        let score = struck.map_or(0, |last| last.record.score);
        let time = state.motion.act_time as f32;
        let pulse = if state.settings.reduced_motion {
            0.7
        } else {
            0.7 + 0.3 * (7.0 * time).cos()
        };
        let (map_corner, map_size) = blowing::map_bounds(range.distance() as f32);
        let mut globals = Self {
            view: lens.matrix(),
            eye: lens.eye,
            pixel: lens.pixel,
            forward: -lens.axes.z_axis,
            clock: blowing::clock(state),
            cloud_drift: (state.motion.clock / CLOUD_TIME).fract() as f32,
            map_corner,
            map_size,
            face_z: -range.distance() as f32,
            face_radius: face.radius() as f32,
            ring_width,
            inner_line: if face.rings() == 10 {
                ring_width / 2.0
            } else {
                ring_width
            },
            lit_radius: ((face.rings() - score) as f32 + 0.5) * ring_width,
            glow: if score > 0 {
                pulse * (1.0 - time / GLOW_TIME).max(0.0)
            } else {
                0.0
            },
            soil_softening: 0.0,
            bands: Vec3::ZERO,
            soil_middle: 0.0,
            cloud_colours: sky.clouds.map(|colour| colour.extend(1.0)),
            light: *light,
        };
        if let Some(station) = state.surroundings() {
            let squeeze = course::squeeze(station);
            globals.soil_softening = squeeze.softening.y;
            globals.soil_middle = squeeze.middle.y;
        }
        if let Some(station) = state.station() {
            globals.bands = Vec3::from(station.task.bands.map(|band| band as f32));
            globals.lit_radius = score as f32;
        }
        globals
    }

    /// The same, for a picture whose first row is at the bottom.
    pub fn upside_down(self) -> Self {
        let view = Mat4::from_scale(Vec3::new(1.0, -1.0, 1.0)) * self.view;
        Self { view, ..self }
    }
}
