//! All of a station's growth that is drawn as cards: trees, bushes, the sprays on hedges, and plants.

use super::form::{Form, Shape};
use super::look::{BUSH, TREES};
use super::plants::{self, Plant};
use super::soil::Soil;
use super::{Lane, Look};
use crate::view::scene::blowing::Blowing;
use crate::view::scene::brush::Brush;
use crate::view::scene::mesh::Layer;
use crate::view::scene::noise::Rng;
use crate::view::scene::silhouettes::Silhouettes;
use crate::view::scene::trees::{self, Tree};
use glam::Vec3;
use windage_game::{Quality, Station, Stuff};

const CROWN: f32 = windage_game::Tree::CROWN as f32;
const CROWN_AT: f32 = windage_game::Tree::CROWN_AT as f32;

pub struct Thicket {
    look: &'static Look,
    trees: Vec<Tree>,
    plants: Vec<Plant>,
    /// How many times over the plants may cover the view.
    budget: f32,
}

/// A station's, with its bushes, which are crowns that have no trunks.
pub fn trees(station: &Station, forms: &[Form]) -> Vec<Tree> {
    /// A card's trunk starts this share of the way up it.
    const ROOT: f32 = 0.025;
    let mut rng = Rng(station.seed as u32);
    let mut trees = Vec::new();
    for tree in &station.site.trees {
        let height = tree.height as f32;
        trees.push(Tree {
            kind: (rng.roll() * TREES as f32) as usize,
            foot: tree.foot.as_vec3() - Vec3::Y * ROOT * height,
            height,
            buried: 0.0,
            forward: 0.0,
            tint: tint(&mut rng),
        });
    }
    for form in forms.iter().filter(|form| form.stuff == Stuff::Leaves) {
        match form.shape {
            Shape::Ball(radius) => trees.push(bush(form.centre, radius, form.colour, &mut rng)),
            Shape::Block(size) => sprays(&mut trees, form, size, &mut rng),
            Shape::Drum { .. } | Shape::Dome { .. } => {}
        }
    }
    trees
}

impl Thicket {
    /// Sows plants among the `trees`, once it is known where the ground is bare and where it is in shade.
    pub fn new(station: &Station, trees: Vec<Tree>, soil: &Soil, quality: Quality) -> Self {
        let look = Look::of(station.place);
        let lushness = match quality {
            Quality::Low => 1.0,
            Quality::Medium => 4.0,
            Quality::High => 12.0,
        };
        Self {
            look,
            trees,
            plants: plants::sow(station, soil, quality),
            budget: look.plants_in_view * lushness,
        }
    }

    pub fn draw(&self, brush: &mut Brush, lane: Lane, silhouettes: &Silhouettes, wind: &Blowing) {
        let lens = brush.lens;
        let mut plants = plants::far_to_near(&self.plants, &lens, self.budget)
            .into_iter()
            .peekable();
        for tree in trees::far_to_near(&self.trees, &lens) {
            while let Some(plant) =
                plants.next_if(|plant| lens.remoteness(plant.foot) > lens.remoteness(tree.foot))
            {
                plant.draw(brush, wind);
            }
            if lane.holds(tree.foot) {
                tree.draw(brush, Layer::Boughs, silhouettes, wind);
            } else {
                tree.draw_core(brush, &self.look.species[tree.kind], wind);
                tree.draw(brush, Layer::Foliage, silhouettes, wind);
            }
        }
        for plant in plants {
            plant.draw(brush, wind);
        }
    }
}

/// About a half, which the shader doubles.
fn tint(rng: &mut Rng) -> Vec3 {
    Vec3::new(
        rng.between(0.44, 0.55),
        rng.between(0.46, 0.53),
        rng.between(0.45, 0.53),
    )
}

fn bush(centre: Vec3, radius: f32, colour: Vec3, rng: &mut Rng) -> Tree {
    /// The colour of leaves that the card is painted for.
    const USUAL: Vec3 = Vec3::new(0.29, 0.41, 0.19);
    let height = radius / CROWN;
    Tree {
        kind: BUSH,
        foot: centre - Vec3::Y * CROWN_AT * height,
        height,
        buried: CROWN_AT - CROWN,
        forward: radius / 2.0,
        tint: tint(rng) * colour / USUAL,
    }
}

/// Small crowns, mostly inside a hedge, that ruffle its upper edges and one end.
fn sprays(trees: &mut Vec<Tree>, hedge: &Form, size: Vec3, rng: &mut Rng) {
    const RADIUS: f32 = 0.4;
    /// From one to the next, and how far inside the edge their centres are, m.
    const SPACING: f32 = 0.6;
    const INSIDE: f32 = 0.14;
    let half = size / 2.0 - INSIDE;
    let mut edge = |from: Vec3, to: Vec3| {
        let count = (from.distance(to) / SPACING).ceil();
        for i in 0..count as u32 {
            let at = from.lerp(to, (i as f32 + rng.roll()) / count);
            trees.push(bush(
                hedge.place(at),
                RADIUS * rng.between(0.8, 1.15),
                hedge.colour,
                rng,
            ));
        }
    };
    for z in [-half.z, half.z] {
        edge(Vec3::new(-half.x, half.y, z), half.with_z(z));
        edge(Vec3::new(half.x, -half.y, z), half.with_z(z));
    }
}
