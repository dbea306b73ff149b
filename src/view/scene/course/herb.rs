//! The kinds of plant that a place may have, and how each is painted.

use crate::view::scene::foliage::{self, KINDS};
use crate::view::scene::image::Image;
use crate::view::scene::noise::Rng;
use glam::{Vec2, Vec3};

/// A place has so many kinds. They lie one above another in the sheet's last cell.
pub const HERBS: usize = 4;

pub enum Habit {
    /// Heads of this radius on stalks, in the sheet's pixels.
    Heads(f32),
    /// Bells up a stalk.
    Spikes,
    Fronds,
}

/// A kind of plant.
pub struct Herb {
    pub habit: Habit,
    /// Of its card, m.
    pub height: f32,
    pub leaf: Vec3,
    /// Of its petals, or its fronds' tips.
    pub bloom: Vec3,
}

/// With the `height` of its card, m.
pub const fn herb(habit: Habit, height: f32, leaf: Vec3, bloom: Vec3) -> Herb {
    Herb {
        habit,
        height,
        leaf,
        bloom,
    }
}

/// Makes a stroke between two places on a card, with a radius in the sheet's pixels, and a colour.
type Pen<'a> = dyn FnMut(Vec2, Vec2, f32, Vec3) + 'a;

/// A card's width to its height.
pub const ASPECT: f32 = 3.0;

/// A place on a kind's card, with x from −½ to ½ and y up from 0 to 1, on the sheet.
pub fn uv(kind: usize, at: Vec2) -> Vec2 {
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

    fn flower(&self, pen: &mut Pen, root: Vec2, head: Vec2, rng: &mut Rng) {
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
    fn frond(&self, pen: &mut Pen, root: Vec2, tone: f32, rng: &mut Rng) {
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
