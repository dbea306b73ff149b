//! Tufts of grass that lean with the gusts.

use super::blowing::Blowing;
use super::brush::Brush;
use super::foliage::{self, TUFTS};
use super::image::Dice;
use super::land;
use super::mesh::{Layer, Vertex};
use super::shadows::Shadows;
use crate::view::ease::ease;
use glam::{Vec2, Vec3};
use windage_game::Quality;

const SIZE: Vec2 = Vec2::new(0.5, 0.125);

/// Far tufts hide more ground than near ones, so fewer are needed: each grid of them reaches a
/// distance that goes with the square of its spacing, and they cover the screen about evenly.
pub fn draw(brush: &mut Brush, quality: Quality, shadows: &Shadows, wind: &Blowing, clock: f32) {
    let lens = brush.lens;
    let lushness = match quality {
        Quality::Low => 38.0,
        Quality::Medium => 110.0,
        Quality::High => 200.0,
    };
    // Beyond this a tuft is under four pixels high, and the ground's own texture serves.
    let horizon = (SIZE.y / (4.0 * lens.pixel)).min(130.0);
    let mut tufts = Vec::new();
    for (spacing, salt) in [0.32f32, 0.55, 1.0, 1.9].into_iter().zip(0..) {
        let reach = (lushness * spacing * spacing).min(horizon);
        let cells = |centre: f32| {
            ((centre - reach) / spacing) as i32 - 1..=((centre + reach) / spacing) as i32
        };
        for (x, z) in cells(lens.eye.z).flat_map(|z| cells(lens.eye.x).map(move |x| (x, z))) {
            let corner = Vec3::new(x as f32, 0.0, z as f32) * spacing;
            if lens.sees(corner, 1.5 * spacing + SIZE.x) {
                let mut dice = Dice::of_cell(x, z, salt);
                let at = corner + Vec3::new(dice.roll(), 0.0, dice.roll()) * spacing;
                let distance = at.distance(lens.eye);
                // Seen from above a card would be a line, so it fades there too.
                let alpha = ease(3.0 * (dice.between(0.6, 1.0) - distance / reach))
                    * ease(4.0 * (0.8 - lens.eye.y / distance));
                tufts.extend(
                    (alpha > 0.04 && lens.sees(at, SIZE.x * 0.6))
                        .then_some((distance, at, alpha, dice)),
                );
            }
        }
    }
    tufts.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, at, alpha, mut dice) in tufts {
        let (air, right) = (
            wind.at(at + Vec3::Y),
            (at - lens.eye).cross(Vec3::Y).normalize_or(Vec3::X),
        );
        let size = SIZE
            * dice.between(0.8, 1.2)
            * Vec2::new(1.0, if at.x.abs() > land::LANE { 2.2 } else { 1.0 });
        let lean = air.clamp_length_max(9.0)
            * size.y
            * (0.11 + 0.04 * (6.0 * clock + 9.0 * dice.roll()).sin());
        let colour = land::grass_colour(at, wind.gust(air))
            * land::stripe(at.x)
            * land::SHADE.lerp(Vec3::ONE, shadows.sun_at(at));
        let tuft = (dice.roll() * TUFTS as f32) as usize;
        let vertex = |corner: Vec2| {
            let place =
                at + right * (corner.x - 0.5) * size.x + (Vec3::Y * size.y + lean) * corner.y;
            Vertex::new(
                place,
                colour.extend(alpha),
                foliage::tuft_uv(tuft, corner).extend(0.0),
            )
        };
        brush.layer(Layer::Foliage).fan(
            [(0.05, 0.02), (0.95, 0.02), (0.8, 0.96), (0.2, 0.96)]
                .map(Vec2::from)
                .map(vertex),
        );
    }
}
