//! Thistledown over a contest's lane. It goes wherever the air does, so a gust can be seen coming.

use super::blowing::Blowing;
use super::brush::Brush;
use super::floor::Floor;
use super::image::Rng;
use super::mesh::{Layer, Vertex};
use crate::view::ease::ease;
use glam::Vec3;

const COUNT: usize = 260;
/// They stay within a box over the lane, which they leave on one side and enter on the other, m.
const HALF_WIDTH: f32 = 6.0;
const LOWEST: f32 = 0.4;
const HIGHEST: f32 = 4.4;
/// A seed's radius, m, and how fast it sinks, m/s.
const RADIUS: f32 = 0.011;
const SINKING: f32 = 0.1;
/// Each is drawn as the streak that it makes in this long, s.
const STREAK: f32 = 0.025;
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

    pub fn draw(&self, brush: &mut Brush, floor: Floor) {
        let lens = brush.lens;
        for seed in &self.seeds {
            let place = seed.at + Vec3::Y * floor.height(seed.at);
            if !lens.sees(place, 0.1) {
                continue;
            }
            // They fade at the box's walls, and as they come too near the eye to be in focus.
            let inside = (seed.at - self.corner)
                .min(self.corner + self.size - seed.at)
                .min_element();
            let pixel = lens.pixel_at(place);
            let radius = RADIUS.max(1.3 * pixel);
            let alpha = 0.9
                * ease(inside * 2.0)
                * (RADIUS / radius).sqrt()
                * (4.0 * pixel / RADIUS).min(1.0);
            let streak = (seed.velocity * STREAK).reject_from_normalized(lens.axes.z_axis);
            let way = streak.normalize_or(lens.axes.x_axis);
            let long = way * radius + streak / 2.0;
            let wide = way.cross(lens.axes.z_axis) * radius;
            let colour = Vec3::new(1.0, 0.98, 0.9);
            let rim =
                [long, wide, -long, -wide, long].map(|out| Vertex::soft(place + out, colour, 0.0));
            brush
                .layer(Layer::Soft)
                .fan([Vertex::soft(place, colour, alpha)].into_iter().chain(rim));
        }
    }
}
