//! Flowers, bracken and weeds, which an arrow goes through. Each card is a clump.

use super::herb::{ASPECT, HERBS, uv};
use super::soil::Soil;
use super::{Lane, Look};
use crate::view::camera::Lens;
use crate::view::ease::ease;
use crate::view::scene::blowing::Blowing;
use crate::view::scene::brush::Brush;
use crate::view::scene::grass::Sward;
use crate::view::scene::mesh::{Layer, Vertex};
use crate::view::scene::noise::{Rng, noise};
use glam::{Vec2, Vec3, Vec3Swizzles};
use windage_game::{Quality, Station};

#[derive(Clone, Copy)]
pub struct Plant {
    kind: usize,
    pub foot: Vec3,
    /// The slope's normal.
    normal: Vec3,
    height: f32,
    light: Vec3,
    /// From 0 to 1. Where there are too many to draw, the highest go first.
    rank: f32,
    opacity: f32,
}

/// In drifts of one kind, wherever the grass is long.
pub fn sow(station: &Station, soil: &Soil, quality: Quality) -> Vec<Plant> {
    /// They grow this far to each side, behind the archer and past the mark, m.
    const ASIDE: f32 = 20.0;
    const BEHIND: f32 = 4.0;
    const BEYOND: f32 = 16.0;
    /// A place's count is for a lane of this length, m.
    const USUAL: f32 = 30.0;
    /// Where the grass has less growth than this, there are none.
    const LEAST_GROWTH: f32 = 0.45;
    let floor = soil.floor();
    let look = Look::of(station.place);
    let length = Lane::of(station).length;
    let lushness = if quality == Quality::Low { 1.0 } else { 2.2 };
    let tries = (look.plants as f32 * lushness * (length + BEYOND) / (USUAL + BEYOND)) as u32;
    let mut rng = Rng(station.seed as u32);
    let mut plants = Vec::new();
    for _ in 0..tries {
        // Most are near the lane, where they are seen.
        let x = ASIDE * rng.between(-1.0, 1.0) * rng.between(0.2, 1.0);
        let foot = floor.under(Vec3::new(x, 0.0, rng.between(-length - BEYOND, BEHIND)));
        if soil.growth(foot) < LEAST_GROWTH + 0.3 * rng.roll() {
            continue;
        }
        let drift = 0.5 + 1.3 * noise(foot.xz() / 128.0, [16, 16], 1, 8) + rng.between(-0.25, 0.25);
        let kind = ((drift * HERBS as f32) as usize).min(HERBS - 1);
        plants.push(Plant {
            kind,
            foot,
            normal: floor.normal(foot),
            height: look.herbs[kind].height * rng.between(0.75, 1.2),
            light: soil.light_at(foot).lerp(Vec3::ONE, 0.25) / 2.0,
            rank: rng.roll(),
            opacity: 1.0,
        });
    }
    plants
}

/// Those that are in view and large enough to show, in the order that they are drawn in. Closed in,
/// they stand many deep, so only as many are kept as would cover the view `budget` times.
pub fn far_to_near(plants: &[Plant], lens: &Lens, budget: f32) -> Vec<Plant> {
    /// In pixels.
    const SMALLEST: f32 = 5.0;
    /// Those that go fade over this share of the ranks that stay.
    const FADING: f32 = 0.2;
    let pixels = |plant: &Plant| plant.height / lens.pixel_at(plant.foot);
    let shows = |plant: &Plant| {
        lens.sees(plant.foot, plant.height * ASPECT / 2.0) && pixels(plant) > SMALLEST
    };
    let mut seen: Vec<Plant> = plants.iter().copied().filter(shows).collect();

    let view = lens.size.element_product();
    let shares = seen
        .iter()
        .map(|plant| (ASPECT * pixels(plant).powi(2) / view).min(budget / 8.0));
    let kept = budget / shares.sum::<f32>();
    seen.retain(|plant| plant.rank < kept);
    for plant in &mut seen {
        plant.opacity = ease((1.0 - plant.rank / kept) / FADING) * ease(pixels(plant) - SMALLEST);
    }
    seen.sort_by(|a, b| lens.remoteness(b.foot).total_cmp(&lens.remoteness(a.foot)));
    seen
}

impl Plant {
    pub fn draw(&self, brush: &mut Brush, wind: &Blowing) {
        /// The share of a card that is below the ground.
        const SUNK: f32 = 0.1;
        const CORNERS: [[f32; 2]; 4] = [[-0.4, SUNK], [0.4, SUNK], [0.4, 0.9], [-0.4, 0.9]];
        let level = brush.lens.right_at(self.foot);
        let right = level - Vec3::Y * level.dot(self.normal) / self.normal.y;
        let air = wind.over_grass(self.foot).0.clamp_length_max(9.0);
        let lean = air * (0.045 + 0.02 * (4.0 * wind.clock + 3.0 * self.foot.z).sin());
        let vertex = |corner: Vec2| {
            let offset = right * corner.x * ASPECT + (Vec3::Y + lean) * (corner.y - SUNK);
            Vertex::new(
                self.foot + offset * self.height,
                self.light.extend(self.opacity),
                uv(self.kind, corner).extend(0.0),
            )
        };
        brush
            .layer(Layer::Foliage)
            .fan(CORNERS.map(Vec2::from).map(vertex));
    }
}
