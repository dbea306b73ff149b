//! Trees, as cards that are turned to the eye.

use super::blowing::Blowing;
use super::brush::Brush;
use super::foliage::{self, Species, TREE_ASPECT};
use super::mesh::{Layer, Vertex, circle};
use super::silhouettes::Silhouettes;
use crate::view::camera::Lens;
use glam::{Vec2, Vec3};

pub struct Tree {
    pub kind: usize,
    /// Below the ground for a bush, which is a crown with its trunk buried.
    pub foot: Vec3,
    pub height: f32,
    /// The share of its height that is below the ground.
    pub buried: f32,
    /// Its card is drawn this much nearer to the eye than its trunk, and looks no larger for it, m.
    pub forward: f32,
    pub tint: Vec3,
}

/// Those that may be in view, in the order that they are drawn in.
pub fn far_to_near<'a>(trees: &'a [Tree], lens: &Lens) -> Vec<&'a Tree> {
    let mut seen: Vec<&Tree> = trees
        .iter()
        .filter(|tree| lens.sees(tree.foot + Vec3::Y * tree.height / 2.0, tree.height * 0.55))
        .collect();
    seen.sort_by(|a, b| lens.remoteness(b.foot).total_cmp(&lens.remoteness(a.foot)));
    seen
}

impl Tree {
    /// Where a place in its cell is, as it sways.
    fn card(&self, lens: &Lens, wind: &Blowing) -> impl Fn(Vec2) -> Vec3 {
        /// It comes no more than this share of the way to the eye.
        const NEAREST: f32 = 0.5;
        let eye = lens.eye;
        let right = lens.right_at(self.foot);
        let sway = wind.over_grass(self.foot).0
            * 1.4
            * 0.002
            * (1.0 + 0.5 * (1.5 * wind.clock + self.foot.z).sin());
        let nearer = (self.forward / self.foot.distance(eye)).min(NEAREST);
        move |at| {
            let offset = right * at.x * TREE_ASPECT + Vec3::Y * at.y + sway * at.y * at.y;
            (self.foot + offset * self.height).lerp(eye, nearer)
        }
    }

    /// Spares the renderer whatever is behind the thick of its crown, which is a disc.
    pub fn draw_core(&self, brush: &mut Brush, species: &Species, wind: &Blowing) {
        const SIDES: usize = 10;
        /// It keeps this far inside the leaves, and a smaller one is not worth its edges, in pixels.
        const INSIDE: f32 = 2.5;
        const SMALLEST: f32 = 12.0;
        /// It is behind its card by this share of the way from the eye.
        const BEHIND: f32 = 0.004;
        let lens = brush.lens;
        let pixel = lens.pixel_at(self.foot) / self.height;
        let [middle, radius] = species.core();
        let radius = 0.97 * radius - INSIDE * pixel;
        if radius < SMALLEST * pixel {
            return;
        }
        let place = self.card(&lens, wind);
        let corner = |way: Vec2| {
            let out = way * radius;
            let at = place(Vec2::new(out.x / TREE_ASPECT, middle + out.y));
            Vertex::soft(at.lerp(lens.eye, -BEHIND), Vec3::ZERO, 1.0)
        };
        let corners = circle(SIDES).take(SIDES).map(corner);
        brush.layer(Layer::Cores).fan(corners);
    }

    pub fn draw(&self, brush: &mut Brush, layer: Layer, silhouettes: &Silhouettes, wind: &Blowing) {
        let lens = brush.lens;
        let place = self.card(&lens, wind);
        let vertex = |at: Vec2| {
            Vertex::new(
                place(at),
                self.tint.extend(1.0),
                foliage::tree_uv(self.kind, at).extend(at.y),
            )
        };
        let card = silhouettes.card(self.kind, self.height / lens.pixel_at(self.foot));
        // Of a bush's buried rows, only the highest is needed.
        let is_buried = |row: &&[Vec2; 2]| row[0].y < self.buried;
        let buried = card.iter().take_while(is_buried).count();
        let corners = card[buried.saturating_sub(1)..].as_flattened();
        brush
            .layer(layer)
            .grid(2, corners.iter().copied().map(vertex));
    }
}
