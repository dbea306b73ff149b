//! Flowers, bracken and weeds, which an arrow goes through. Each card is a clump.

use super::herb::{HERBS, Habit, Herb};
use super::soil::Soil;
use super::{Lane, Look};
use crate::view::camera::Lens;
use crate::view::ease::ease;
use crate::view::scene::blowing::Blowing;
use crate::view::scene::brush::Brush;
use crate::view::scene::floor::Floor;
use crate::view::scene::foliage::{self, KINDS};
use crate::view::scene::image::Image;
use crate::view::scene::mesh::{Layer, Vertex};
use crate::view::scene::noise::{Rng, noise};
use glam::{Vec2, Vec3, Vec3Swizzles};
use windage_game::Quality;
use windage_game::Station;

/// A card's width to its height.
const ASPECT: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Plant {
    kind: usize,
    foot: Vec3,
    /// The slope's normal.
    normal: Vec3,
    height: f32,
    light: Vec3,
    /// From 0 to 1. Where there are too many to draw, the highest go first.
    rank: f32,
    opacity: f32,
}

/// A place on a kind's card, with x from −½ to ½ and y up from 0 to 1, on the sheet.
fn uv(kind: usize, at: Vec2) -> Vec2 {
    foliage::tree_uv(
        KINDS - 1,
        Vec2::new(at.x, (kind as f32 + at.y) / HERBS as f32),
    )
}

impl Herb {
    pub fn paint(&self, sheet: &mut Image, kind: usize) {
        let mut rng = Rng(kind as u32 + 77);
        let (side, scale) = (sheet.width as f32, foliage::scale_of(sheet));
        let mut pen = |from: Vec2, to: Vec2, radius: f32, colour: Vec3| {
            let [from, to] = [from, to].map(|at| uv(kind, at / Vec2::new(ASPECT, 1.0)) * side);
            sheet.stroke(from, to, radius * scale, colour.extend(1.0));
        };
        let root = |rng: &mut Rng| {
            Vec2::new(
                rng.between(-0.55, 0.55) + rng.between(-0.45, 0.45),
                rng.between(0.08, 0.22),
            )
        };
        if let Habit::Fronds = self.habit {
            const FRONDS: u8 = 26;
            for frond in 0..FRONDS {
                let root = root(&mut rng) * Vec2::new(0.7, 1.0);
                let tone = 0.6 + 0.5 * f32::from(frond) / f32::from(FRONDS);
                self.frond(&mut pen, root, tone, &mut rng);
            }
            return;
        }
        for _ in 0..90 {
            let root = root(&mut rng);
            let tip = root + Vec2::new(rng.between(-0.12, 0.12), rng.between(0.12, 0.42));
            pen(root, tip, 1.5, self.leaf * rng.between(0.75, 1.2));
        }
        let stalks = if let Habit::Spikes = self.habit {
            15
        } else {
            46
        };
        for _ in 0..stalks {
            let root = root(&mut rng);
            let head = root + Vec2::new(rng.between(-0.1, 0.1), rng.between(0.3, 0.66));
            pen(root, head, 1.2, self.leaf);
            self.flower(&mut pen, root, head, &mut rng);
        }
    }

    fn flower(
        &self,
        pen: &mut impl FnMut(Vec2, Vec2, f32, Vec3),
        root: Vec2,
        head: Vec2,
        rng: &mut Rng,
    ) {
        const EYE: Vec3 = Vec3::new(0.92, 0.7, 0.12);
        if let Habit::Heads(radius) = self.habit {
            for petal in 0..6 {
                let out =
                    Vec2::from_angle(petal as f32 * 1.05) * Vec2::new(1.0, 0.7) * radius / 260.0;
                pen(
                    head,
                    head + out,
                    radius * 0.42,
                    self.bloom * rng.between(0.88, 1.0),
                );
            }
            pen(head, head, radius * 0.3, EYE * self.bloom.y);
        } else {
            for bell in 0..14 {
                let down = bell as f32 / 28.0;
                let at = head.lerp(root, down) + Vec2::X * rng.between(-0.05, 0.05) * (0.2 + down);
                pen(
                    at,
                    at - Vec2::Y * 0.012,
                    2.0 + 5.0 * down,
                    self.bloom * rng.between(0.75, 1.1),
                );
            }
        }
    }

    /// A stalk that arches over, with leaflets that shorten towards its tip.
    fn frond(
        &self,
        pen: &mut impl FnMut(Vec2, Vec2, f32, Vec3),
        root: Vec2,
        tone: f32,
        rng: &mut Rng,
    ) {
        const STEPS: u8 = 18;
        let lean = (root.x * 0.6 + rng.between(-0.6, 0.6)).clamp(-0.8, 0.8);
        let stride = rng.between(0.03, 0.044);
        let mut at = root;
        for step in 0..STEPS {
            let out = f32::from(step) / f32::from(STEPS);
            let way = Vec2::from_angle(-lean * (0.4 + 2.2 * out * out)).rotate(Vec2::Y);
            let colour = self.leaf.lerp(self.bloom, out) * tone;
            pen(at, at + way * stride, 1.3, colour * 0.8);
            let leaflet = 0.17 * (1.05 - out) * (out * 5.0).min(1.0);
            for side in [-1.0, 1.0] {
                let tip = at + (way.perp() * side + way * 0.35) * leaflet;
                pen(
                    at,
                    tip.with_y(tip.y.max(0.06)),
                    2.6,
                    colour * (1.0 + 0.1 * side),
                );
            }
            at += way * stride;
        }
    }
}

/// In drifts of one kind, wherever the grass is long.
pub fn sow(station: &Station, soil: &Soil, floor: Floor, quality: Quality) -> Vec<Plant> {
    /// They grow this far to each side, behind the archer and past the mark, m.
    const ASIDE: f32 = 20.0;
    const BEHIND: f32 = 4.0;
    const BEYOND: f32 = 16.0;
    /// A place's count is for a lane of this length, m.
    const USUAL: f32 = 30.0;
    /// Where the grass has less growth than this, there are none.
    const LEAST_GROWTH: f32 = 0.45;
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
    seen.sort_by(|a, b| b.remoteness(lens).total_cmp(&a.remoteness(lens)));
    seen
}

impl Plant {
    /// The square of its distance from the eye, m².
    pub fn remoteness(&self, lens: &Lens) -> f32 {
        self.foot.distance_squared(lens.eye)
    }

    pub fn draw(&self, brush: &mut Brush, wind: &Blowing, clock: f32) {
        /// The share of a card that is below the ground.
        const SUNK: f32 = 0.1;
        const CORNERS: [[f32; 2]; 4] = [[-0.4, SUNK], [0.4, SUNK], [0.4, 0.9], [-0.4, 0.9]];
        let level = (self.foot - brush.lens.eye)
            .cross(Vec3::Y)
            .normalize_or(Vec3::X);
        let right = level - Vec3::Y * level.dot(self.normal) / self.normal.y;
        let air = wind.over_grass(self.foot).0.clamp_length_max(9.0);
        let lean = air * (0.045 + 0.02 * (4.0 * clock + 3.0 * self.foot.z).sin());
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
