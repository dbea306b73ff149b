//! Thistledown and leaves over the lane. They go wherever the air does, so a gust can be seen coming.

use super::blowing::Blowing;
use super::brush::Brush;
use super::floor::Floor;
use super::mesh::{Layer, Vertex, rgb};
use super::noise::Rng;
use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use glam::Vec3;

const COUNT: usize = 330;
/// One in so many is a leaf.
const LEAF_IN: usize = 3;
/// They stay within a box over the lane, which they leave on one side and enter on the other, m.
const HALF_WIDTH: f32 = 6.0;
const LOWEST: f32 = 0.4;
const HIGHEST: f32 = 4.4;
/// A seed's radius, m, and how fast it sinks, m/s.
const RADIUS: f32 = 0.011;
const SINKING: f32 = 0.1;
/// Each is drawn as the streak that it makes in this long, s.
const STREAK: f32 = 0.025;
/// In the chase, the eye's own speed draws that streak out by this share of it.
const RUSHING: f32 = 0.35;
/// Half a leaf's length, m. Only a wind above the first of these speeds carries any, and one of the
/// second carries them all, m/s.
const LEAF: f32 = 0.03;
const LIFTS: [f32; 2] = [2.8, 6.0];
const AUTUMN: [Vec3; 3] = [
    rgb([244, 196, 58]),
    rgb([226, 124, 44]),
    rgb([214, 216, 96]),
];
/// A longer gap between frames is not followed, s.
const LONGEST_STEP: f64 = 0.2;

struct Seed {
    /// In the box, whose heights are above the ground.
    at: Vec3,
    velocity: Vec3,
}

pub struct Seeds {
    seeds: Vec<Seed>,
    /// The box's least corner, and its size.
    corner: Vec3,
    size: Vec3,
    clock: f64,
}

impl Seeds {
    pub fn scattered(distance: f32) -> Self {
        let corner = Vec3::new(-HALF_WIDTH, LOWEST, -distance - 4.0);
        let size = Vec3::new(2.0 * HALF_WIDTH, HIGHEST - LOWEST, distance + 2.0);
        let mut rng = Rng(5);
        let seed = |_| Seed {
            at: corner + size * Vec3::new(rng.roll(), rng.roll(), rng.roll()),
            velocity: Vec3::ZERO,
        };
        Self {
            seeds: (0..COUNT).map(seed).collect(),
            corner,
            size,
            clock: 0.0,
        }
    }

    /// Carries them on to the time `clock`, s.
    pub fn drift(&mut self, floor: Floor, wind: &Blowing, clock: f64) {
        let dt = (clock - self.clock).clamp(0.0, LONGEST_STEP) as f32;
        self.clock = clock;
        for seed in &mut self.seeds {
            let place = seed.at + Vec3::Y * floor.height(seed.at);
            seed.velocity = wind.carrying(place) - Vec3::Y * SINKING;
            let place = place + seed.velocity * dt;
            let at = place.with_y(floor.clearance(place));
            seed.at = self.corner + (at - self.corner).rem_euclid(self.size);
        }
    }

    pub fn draw(&self, brush: &mut Brush, state: &FrameState, clock: f32) {
        let floor = Floor::of(state);
        let eye = chasing_velocity(state);
        for (number, seed) in self.seeds.iter().enumerate() {
            let place = seed.at + Vec3::Y * floor.height(seed.at);
            if !brush.lens.sees(place, 0.1) {
                continue;
            }
            // They fade at the box's walls.
            let inside = (seed.at - self.corner).min(self.corner + self.size - seed.at);
            let alpha = ease(inside.min_element() * 2.0);
            if number % LEAF_IN == 0 {
                leaf(brush, place, seed.velocity.length(), number, alpha, clock);
            } else {
                down(brush, place, seed.velocity - eye * RUSHING, alpha);
            }
        }
    }
}

/// The eye's velocity, once it has set off after an arrow, m/s.
fn chasing_velocity(state: &FrameState) -> Vec3 {
    let is_chasing = state.motion.act == Act::Flying && !state.settings.reduced_motion;
    let Some(last) = state.game.last.filter(|_| is_chasing) else {
        return Vec3::ZERO;
    };
    let caught_up = ease(state.motion.act_time as f32 * 4.0 - 1.0);
    last.shot.pose(state.shot_time()).velocity.as_vec3() * caught_up
}

/// A seed that passes the eye at this `velocity`, m/s.
fn down(brush: &mut Brush, place: Vec3, velocity: Vec3, alpha: f32) {
    let lens = brush.lens;
    let pixel = lens.pixel_at(place);
    let radius = RADIUS.max(1.3 * pixel);
    // It fades as it comes too near the eye to be in focus.
    let alpha = 0.9 * alpha * (RADIUS / radius).sqrt() * (4.0 * pixel / RADIUS).min(1.0);
    let streak = velocity * STREAK;
    let wide = streak
        .cross(place - lens.eye)
        .normalize_or(lens.axes.y_axis)
        * radius;
    let long = streak.normalize_or(lens.axes.x_axis) * radius + streak / 2.0;
    let colour = Vec3::new(1.0, 0.98, 0.9);
    let rim = [long, wide, -long, -wide, long].map(|out| Vertex::soft(place + out, colour, 0.0));
    brush
        .layer(Layer::Soft)
        .fan([Vertex::soft(place, colour, alpha)].into_iter().chain(rim));
}

/// The leaf with this `number`, which tumbles, in a wind of this `speed` (m/s).
fn leaf(brush: &mut Brush, place: Vec3, speed: f32, number: usize, alpha: f32, clock: f32) {
    /// It is in focus while it is less than so many pixels long, and can be seen while it is more than one.
    const IN_FOCUS: f32 = 40.0;
    let own = (number as f32 * 0.618).fract();
    let pixels = 2.0 * LEAF / brush.lens.pixel_at(place);
    let carried = ease(speed - LIFTS[0] - own * (LIFTS[1] - LIFTS[0]) + 0.5);
    let alpha = alpha * carried * ease(2.0 - 2.0 * pixels / IN_FOCUS) * ease(pixels - 1.0);
    if alpha <= 0.0 {
        return;
    }
    let (sin, cos) = (7.0 * clock + 40.0 * own).sin_cos();
    let turned = (11.0 * clock + 90.0 * own).sin();
    let along = brush.lens.axes * Vec3::new(cos, sin, 0.0) * LEAF;
    let across = brush.lens.axes * Vec3::new(-sin, cos, 0.0) * LEAF * (0.2 + 0.35 * turned.abs());
    let colour = AUTUMN[number / LEAF_IN % AUTUMN.len()] * (0.88 + 0.12 * turned);
    let outline = [
        (1.0, 0.0),
        (0.2, 1.0),
        (-0.55, 0.85),
        (-1.0, 0.0),
        (-0.55, -0.85),
        (0.2, -1.0),
    ];
    let corner = |(long, wide): (f32, f32)| {
        Vertex::soft(place + along * long + across * wide, colour, alpha)
    };
    brush.layer(Layer::Soft).fan(outline.map(corner));
}
