//! The constants of the field's shader, which describes each.

use super::blowing::{self, MAP_GUST, MAP_WIND};
use super::light::{GROUNDLIGHT, HAZE, HAZE_PER_METRE, SKYLIGHT, SUN, SUNLIGHT};
use super::{land, mesh, shadows};
use crate::view::camera::Lens;
use crate::view::shown::{Act, Shown};
use glam::{Mat4, Vec2, Vec3, Vec4};
use windage_archery::Range;
use windage_game::{PAPER_BORDER, PAPER_REACH, ring_colour};

/// A ring that has been struck glows for this long, s.
const GLOW_TIME: f32 = 2.8;

/// An f32 clock would grow coarse in a long round, so it wraps here. Every flutter fits the wrap, s.
const CLOCK_WRAP: f64 = 400.0 * std::f64::consts::TAU;
/// The clouds cross their texture in this long, s.
const CLOUD_TIME: f64 = 2500.0;

/// Seconds, for whatever flutters.
pub fn clock(shown: &Shown) -> f32 {
    (shown.motion.clock % CLOCK_WRAP) as f32
}

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Globals {
    view: Mat4,
    eye: Vec3,
    pixel: f32,
    forward: Vec3,
    clock: f32,
    sun: Vec3,
    cloud_drift: f32,
    sunlight: Vec3,
    map_wind: f32,
    skylight: Vec3,
    map_gust: f32,
    groundlight: Vec3,
    boss_radius: f32,
    haze_colour: Vec3,
    haze_per_metre: f32,
    shade: Vec3,
    stripe_width: f32,
    waves: Vec3,
    lane_half_width: f32,
    ring_colours: [Vec4; 5],
    map_corner: Vec2,
    map_size: Vec2,
    face_z: f32,
    face_radius: f32,
    ring_width: f32,
    inner_line: f32,
    lit_radius: f32,
    glow: f32,
    paper_half: f32,
    paper_reach: f32,
    /// The whole must be a multiple of 16 bytes.
    unused: Vec3,
    shadow_softening: f32,
}

impl Globals {
    pub fn of(shown: &Shown, lens: &Lens) -> Self {
        let range = shown.game.contest.range();
        let face = range.face();
        let ring_width = face.ring_width() as f32;
        let struck = shown.game.last.filter(|_| shown.motion.act == Act::Hit);
        let score = struck.map_or(0, |last| last.shot.score());
        let time = shown.motion.act_time as f32;
        let pulse = if shown.settings.reduced_motion {
            0.7
        } else {
            0.7 + 0.3 * (7.0 * time).cos()
        };
        let (map_corner, map_size) = blowing::map_bounds(range.distance() as f32);
        Self {
            view: lens.matrix(),
            eye: lens.eye,
            pixel: lens.pixel,
            forward: -lens.axes.z_axis,
            clock: clock(shown),
            sun: SUN,
            cloud_drift: (shown.motion.clock / CLOUD_TIME).fract() as f32,
            sunlight: SUNLIGHT,
            map_wind: MAP_WIND,
            skylight: SKYLIGHT,
            map_gust: MAP_GUST,
            groundlight: GROUNDLIGHT,
            waves: land::WAVES,
            map_corner,
            map_size,
            boss_radius: Range::BOSS_RADIUS as f32,
            haze_colour: HAZE,
            haze_per_metre: HAZE_PER_METRE,
            shade: land::SHADE,
            stripe_width: land::STRIPE,
            ring_colours: [5, 4, 3, 2, 1]
                .map(|band| mesh::rgb(ring_colour(face, band * face.rings() / 5)).extend(1.0)),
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
            paper_half: (face.radius() + PAPER_BORDER) as f32,
            paper_reach: PAPER_REACH as f32,
            shadow_softening: shadows::SOFTENING,
            lane_half_width: land::LANE,
            unused: Vec3::ZERO,
        }
    }
}
