//! Tufts of grass that lean with the gusts.

use super::blowing::Blowing;
use super::brush::Brush;
use super::floor::Floor;
use super::foliage::{self, TUFTS};
use super::mesh::{Layer, Vertex};
use super::noise::Rng;
use crate::view::camera::Lens;
use crate::view::ease::ease;
use glam::{Vec2, Vec3};
use windage_game::Quality;

/// A tuft's card, m.
const SIZE: Vec2 = Vec2::new(0.5, 0.125);
/// The spacing of each grid of tufts, m.
const SPACINGS: [f32; 4] = [0.32, 0.55, 1.0, 1.9];
/// A tuft less high than this is left to the ground's own texture, in pixels.
const SMALLEST: f32 = 5.0;
const FURTHEST: f32 = 130.0;
/// A tuft that has faded to this is lost against the ground, so its fading ends there.
const FAINTEST: f32 = 0.2;
/// On high, single blades stand nearer than this, m.
const BLADES_REACH: f32 = 16.0;

/// Ground that grass grows on.
pub trait Sward {
    fn floor(&self) -> Floor<'_>;
    /// How many times its usual height a tuft is at a place. Where none grows, it is zero.
    fn tallness(&self, at: Vec3) -> f32;
    /// Its colour there, in a `gust` that passes the mean wind by so much, m/s.
    fn colour(&self, at: Vec3, gust: f32) -> Vec3;
}

struct Tuft {
    at: Vec3,
    distance: f32,
    alpha: f32,
    rng: Rng,
}

/// Far tufts hide more ground than near ones, so fewer are needed: each grid of them reaches a
/// distance that goes with the square of its spacing, and they cover the screen about evenly.
fn tufts(lens: &Lens, quality: Quality, floor: Floor) -> Vec<Tuft> {
    let (lushness, nearest) = match quality {
        Quality::Low => (30.0, 0.0),
        Quality::Medium => (110.0, 0.0),
        Quality::High => (200.0, BLADES_REACH),
    };
    let horizon = (SIZE.y / (SMALLEST * lens.pixel)).min(FURTHEST);
    let mut tufts = Vec::new();
    for (spacing, salt) in SPACINGS.into_iter().zip(0..) {
        let reach = (lushness * spacing * spacing).min(horizon);
        let (low, high) = lens.bounds(reach);
        let cells = |low: f32, high: f32| {
            ((low - SIZE.x) / spacing) as i32 - 1..=((high + SIZE.x) / spacing) as i32
        };
        for z in cells(low.z, high.z) {
            for x in cells(low.x, high.x) {
                let mut rng = Rng::of_cell(x, z, salt);
                let at = Vec3::new(x as f32 + rng.roll(), 0.0, z as f32 + rng.roll()) * spacing;
                let at = floor.under(at);
                let distance = at.distance(lens.eye);
                if distance > reach || distance < nearest || !lens.sees(at, SIZE.x * 0.6) {
                    continue;
                }
                // Seen from above a card would be a line, so it fades there too.
                let alpha = ease(3.0 * (rng.between(0.6, 1.0) - distance / reach))
                    * ease(4.0 * (0.8 - (lens.eye.y - at.y) / distance));
                let alpha = (alpha - FAINTEST) / (1.0 - FAINTEST);
                if alpha > 0.04 {
                    tufts.push(Tuft {
                        at,
                        distance,
                        alpha,
                        rng,
                    });
                }
            }
        }
    }
    tufts.sort_unstable_by(|a, b| b.distance.total_cmp(&a.distance));
    tufts
}

pub fn draw(brush: &mut Brush, quality: Quality, sward: &impl Sward, wind: &Blowing) {
    let lens = brush.lens;
    for Tuft {
        at, alpha, mut rng, ..
    } in tufts(&lens, quality, sward.floor())
    {
        let tallness = sward.tallness(at);
        if tallness == 0.0 {
            continue;
        }
        let (air, gust) = wind.over_grass(at);
        let right = lens.right_at(at);
        let size = SIZE * rng.between(0.8, 1.2) * Vec2::new(1.0, tallness);
        let lean = air.clamp_length_max(9.0)
            * size.y
            * (0.11 + 0.04 * (6.0 * wind.clock + 9.0 * rng.roll()).sin());
        let colour = sward.colour(at, gust);
        let tuft = (rng.roll() * TUFTS as f32) as usize;
        let vertex = |corner: Vec2| {
            let place =
                at + right * (corner.x - 0.5) * size.x + (Vec3::Y * size.y + lean) * corner.y;
            Vertex::new(
                place,
                colour.extend(alpha),
                foliage::tuft_uv(tuft, corner).extend(0.0),
            )
        };
        let corners = [[0.1, 0.03], [0.9, 0.03], [0.7, 0.92], [0.3, 0.92]];
        brush
            .layer(Layer::Foliage)
            .fan(corners.map(Vec2::from).map(vertex));
    }
}
