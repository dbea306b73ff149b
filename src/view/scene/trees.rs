//! Where the trees stand, and their cards turned to the eye.

use super::blowing::Blowing;
use super::brush::Brush;
use super::foliage::{self, TREE_ASPECT};
use super::mesh::{Layer, Vertex};
use super::noise::Rng;
use super::silhouettes::Silhouettes;
use crate::view::camera::Lens;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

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

/// Woods down both sides, a hedge behind the target, and copses beyond it with the hills between.
pub fn plant(distance: f32) -> Vec<Tree> {
    const MIX: [usize; 12] = [0, 1, 2, 0, 4, 1, 3, 2, 5, 0, 1, 4];
    let mut trees = Vec::new();
    let mut add = |x: f32, z: f32, height: f32, is_bush: bool| {
        let mut rng = Rng::of_cell(trees.len() as i32, 0, 3);
        let kind = if is_bush {
            trees.len() % 2
        } else {
            MIX[trees.len() % MIX.len()]
        };
        let height = height * rng.between(0.8, 1.2);
        let foot = Vec3::new(x, -height * if is_bush { 0.33 } else { 0.02 }, z)
            + rng.direction().with_y(0.0) * height * 0.2;
        let tint = Vec3::new(
            rng.between(0.45, 0.54),
            rng.between(0.47, 0.52),
            rng.between(0.45, 0.53),
        );
        trees.push(Tree {
            kind,
            foot,
            height,
            buried: -foot.y / height,
            forward: 0.0,
            tint,
        });
    };
    let end = -distance.min(400.0) - 45.0;
    for z in (0..)
        .map(|i| 26.0 - 9.0 * i as f32)
        .take_while(|&z| z > end - 20.0)
    {
        // On the sunny side they stand back near the target, so that no shadow reaches it.
        let nearness = (-((z + distance - 24.0) / 16.0).powi(2)).exp();
        add(-27.0 - 12.0 * nearness, z, 14.0, false);
        add(31.0, z - 4.0, 14.0, false);
        add(-26.0 - 9.0 * nearness, z - 4.0, 4.6, true);
        add(28.0, z, 4.6, true);
    }
    // Nearer ones throw long shadows across the lane, short of the target.
    for (x, z) in [(-20.0, 7.0), (-21.0, -4.0), (-20.0, -17.0)]
        .into_iter()
        .filter(|(_, z)| z + distance > 30.0)
    {
        add(x, z, 16.0, false);
    }
    for i in -12..=12 {
        add(2.3 * i as f32, end, 5.0, true);
    }
    for x in [-34.0, -25.0, -17.0, -11.0, 13.0, 20.0, 28.0, 37.0] {
        add(x, end - 14.0, 8.0 + 0.2 * f32::abs(x), false);
    }
    for i in -13..=13 {
        add(
            7.0 * i as f32,
            end - 130.0 - 25.0 * (i as f32 * 0.9).sin(),
            11.0,
            i % 3 == 0,
        );
    }
    trees
}

/// Those that may be in view, in the order that they are drawn in.
pub fn far_to_near<'a>(trees: &'a [Tree], lens: &Lens) -> Vec<&'a Tree> {
    let mut seen: Vec<&Tree> = trees
        .iter()
        .filter(|tree| lens.sees(tree.foot + Vec3::Y * tree.height / 2.0, tree.height * 0.55))
        .collect();
    seen.sort_by(|a, b| b.remoteness(lens).total_cmp(&a.remoteness(lens)));
    seen
}

impl Tree {
    /// The square of its distance from the eye, m².
    pub fn remoteness(&self, lens: &Lens) -> f32 {
        self.foot.distance_squared(lens.eye)
    }

    /// Where a place in its cell is, as it sways.
    pub fn card(&self, lens: &Lens, wind: &Blowing, clock: f32) -> impl Fn(Vec2) -> Vec3 {
        /// It comes no more than this share of the way to the eye.
        const NEAREST: f32 = 0.5;
        let eye = lens.eye;
        let right = (self.foot - eye).cross(Vec3::Y).normalize_or(Vec3::X);
        let sway = wind.over_grass(self.foot).0
            * 1.4
            * 0.002
            * (1.0 + 0.5 * (1.5 * clock + self.foot.z).sin());
        let nearer = (self.forward / self.foot.distance(eye)).min(NEAREST);
        move |at| {
            let offset = right * at.x * TREE_ASPECT + Vec3::Y * at.y + sway * at.y * at.y;
            (self.foot + offset * self.height).lerp(eye, nearer)
        }
    }

    /// Spares the renderer whatever is behind the thick of its crown, which is a disc with this `middle`
    /// height and this `radius`, in cell heights.
    pub fn draw_core(
        &self,
        brush: &mut Brush,
        [middle, radius]: [f32; 2],
        wind: &Blowing,
        clock: f32,
    ) {
        const SIDES: u8 = 10;
        /// It keeps this far inside the leaves, and a smaller one is not worth its edges, in pixels.
        const INSIDE: f32 = 2.5;
        const SMALLEST: f32 = 12.0;
        /// It is behind its card by this share of the way from the eye.
        const BEHIND: f32 = 0.004;
        let lens = brush.lens;
        let pixel = lens.pixel_at(self.foot) / self.height;
        let radius = 0.97 * radius - INSIDE * pixel;
        if radius < SMALLEST * pixel {
            return;
        }
        let place = self.card(&lens, wind, clock);
        let corner = |side: u8| {
            let out = Vec2::from_angle(TAU * f32::from(side) / f32::from(SIDES)) * radius;
            let at = place(Vec2::new(out.x / TREE_ASPECT, middle + out.y));
            Vertex::soft(at.lerp(lens.eye, -BEHIND), Vec3::ZERO, 1.0)
        };
        brush.layer(Layer::Cores).fan((0..SIDES).map(corner));
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        layer: Layer,
        silhouettes: &Silhouettes,
        wind: &Blowing,
        clock: f32,
    ) {
        let lens = brush.lens;
        let place = self.card(&lens, wind, clock);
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
