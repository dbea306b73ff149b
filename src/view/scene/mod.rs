//! What stands on the field. All of it is made by this code, and posed afresh for each frame.

mod arrows;
mod blowing;
mod bow;
mod brush;
mod flags;
mod foliage;
mod globals;
mod grain;
mod grass;
mod image;
mod land;
mod light;
mod markers;
mod mesh;
mod ribbons;
mod seeds;
mod shadows;
mod shaft;
mod sky;
mod target;
mod trees;

pub use globals::Globals;
pub use image::Image;
pub use mesh::{Layer, Vertex};

use super::camera::Lens;
use super::shown::Shown;
use blowing::Blowing;
use brush::Brush;
use mesh::Mesh;
use seeds::Seeds;
use shadows::Shadows;
use target::Holes;

/// An f32 clock would grow coarse in a long round, so it wraps here. Every flutter fits the wrap, s.
const CLOCK_WRAP: f64 = 400.0 * std::f64::consts::TAU;

/// The textures, in the shader's order.
#[derive(Clone, Copy)]
pub enum Slot {
    Grain,
    Clouds,
    Leaves,
    Shadows,
    Holes,
}

impl Slot {
    pub const COUNT: usize = 5;
}

/// One frame's scene.
pub struct Posed {
    pub globals: Globals,
    pub layers: [Mesh; Layer::ALL.len()],
    /// The textures that have changed.
    pub images: Vec<(Slot, Image)>,
}

/// What is built once for each game.
struct Field {
    serial: u32,
    trees: Vec<trees::Tree>,
    shadows: Shadows,
    holes: Holes,
    seeds: Seeds,
}

pub struct Scene {
    silhouettes: foliage::Silhouettes,
    field: Option<Field>,
    images: Vec<(Slot, Image)>,
}

impl Scene {
    pub fn new() -> Self {
        let leaves = foliage::paint();
        Self {
            silhouettes: foliage::Silhouettes::of(&leaves),
            field: None,
            images: vec![
                (Slot::Grain, grain::paint()),
                (Slot::Clouds, sky::clouds()),
                (Slot::Leaves, leaves),
            ],
        }
    }

    pub fn pose(&mut self, shown: &Shown, lens: &Lens) -> Posed {
        let range = shown.game.contest.range();
        let distance = range.distance() as f32;
        let mut field = match self.field.take() {
            Some(field) if field.serial == shown.serial => field,
            _ => self.lay_out(shown),
        };
        if let Some(image) = field.holes.catch_up(shown.game.contest) {
            self.images.push((Slot::Holes, image));
        }

        let wind = &Blowing::of(shown);
        let clock = (shown.motion.clock % CLOCK_WRAP) as f32;
        let mut brush = Brush::new(*lens, light::SUN);
        sky::dome(&mut brush, shown.motion.clock);
        land::hills(&mut brush, distance);
        land::ground(&mut brush, distance, wind);
        trees::draw(&mut brush, &field.trees, &self.silhouettes, wind, clock);
        grass::draw(&mut brush, shown.quality, &field.shadows, wind, clock);
        markers::draw(&mut brush, distance);
        flags::draw(&mut brush, range, wind, clock);
        target::draw(&mut brush, range);
        if shown.is_a_contest() {
            ribbons::draw(&mut brush, &shown.rules().venue, wind, clock);
            field.seeds.drift(wind, shown.motion.clock);
            field.seeds.draw(&mut brush);
        }
        arrows::draw(&mut brush, shown);
        bow::draw(&mut brush, shown);
        self.field = Some(field);
        Posed {
            globals: Globals::of(shown, lens),
            layers: brush.layers,
            images: std::mem::take(&mut self.images),
        }
    }

    fn lay_out(&mut self, shown: &Shown) -> Field {
        let range = shown.game.contest.range();
        let trees = trees::plant(range.distance() as f32);
        let shadows = Shadows::cast(range, &trees, &self.silhouettes);
        self.images.push((Slot::Shadows, shadows.image.clone()));
        Field {
            serial: shown.serial,
            trees,
            shadows,
            holes: Holes::default(),
            seeds: Seeds::scattered(range.distance() as f32),
        }
    }
}
