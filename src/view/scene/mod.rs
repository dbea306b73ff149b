//! What stands on the field. All of it is made by this code, and posed afresh for each frame.

mod arrows;
mod bow;
mod brush;
mod flags;
mod foliage;
mod grain;
mod grass;
mod image;
mod land;
mod markers;
mod mesh;
mod shadows;
mod sky;
mod target;
mod trees;

pub use image::Image;
pub use mesh::{Layer, Vertex};

use super::camera::Lens;
use super::play::{Phase, Play};
use crate::game::ring_colour;
use brush::Brush;
use glam::{Mat4, Vec3, Vec4};
use mesh::Mesh;
use shadows::Shadows;
use target::Holes;
use windage_archery::{Range, Wind};

/// Towards the sun: low, and over the archer's left shoulder.
const SUN: Vec3 = Vec3::new(-0.70, 0.36, 0.617);
const HAZE: Vec3 = Vec3::new(0.88, 0.84, 0.73);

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

/// The shader's constants, which it describes.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Globals {
    view: Mat4,
    eye: Vec4,
    haze: Vec4,
    shade: Vec4,
    face: Vec4,
    extras: Vec4,
    rings: [Vec4; 5],
}

/// One frame's scene.
pub struct Posed {
    pub globals: Globals,
    pub layers: [Mesh; Layer::ALL.len()],
    /// The textures that have changed.
    pub images: Vec<(Slot, Image)>,
}

/// The level wind at a place, now.
type Blowing<'a> = &'a dyn Fn(Vec3) -> Vec3;

/// What is built once for each round.
struct Field {
    round_number: u32,
    trees: Vec<trees::Tree>,
    shadows: Shadows,
    holes: Holes,
}

pub struct Scene {
    silhouettes: foliage::Silhouettes,
    field: Option<Field>,
    images: Vec<(Slot, Image)>,
}

impl Scene {
    pub fn new() -> Self {
        let leaves = foliage::paint();
        let silhouettes = foliage::Silhouettes::of(&leaves);
        Self {
            silhouettes,
            field: None,
            images: vec![
                (Slot::Grain, grain::paint()),
                (Slot::Clouds, sky::clouds()),
                (Slot::Leaves, leaves),
            ],
        }
    }

    pub fn pose(&mut self, play: &Play, lens: &Lens) -> Posed {
        let range = play.round().range();
        let distance = range.distance() as f32;
        let mut field = self
            .field
            .take()
            .filter(|field| field.round_number == play.round_number)
            .unwrap_or_else(|| {
                let trees = trees::plant(distance);
                let shadows = Shadows::cast(range, &trees, &self.silhouettes);
                self.images.push((Slot::Shadows, shadows.image.clone()));
                Field {
                    round_number: play.round_number,
                    trees,
                    shadows,
                    holes: Holes::default(),
                }
            });
        self.images.extend(
            field
                .holes
                .catch_up(play.round())
                .map(|image| (Slot::Holes, image)),
        );

        let (wind, time) = play.wind();
        let blowing = |place: Vec3| wind.velocity(place.as_dvec3(), time).as_vec3().with_y(0.0);
        // Wrapped, since an f32 clock would grow coarse in a long round. Every flutter fits the wrap.
        let clock = (time % (400.0 * std::f64::consts::TAU)) as f32;
        let mut brush = Brush::new(*lens, SUN);
        sky::dome(&mut brush, time);
        land::hills(&mut brush, distance);
        land::ground(&mut brush, distance, &blowing);
        trees::draw(&mut brush, &field.trees, &self.silhouettes, &blowing, clock);
        grass::draw(&mut brush, play.quality, &field.shadows, &blowing, clock);
        markers::draw(&mut brush, distance);
        flags::draw(&mut brush, range, &blowing, clock);
        target::draw(&mut brush, range);
        arrows::draw(&mut brush, play);
        bow::draw(&mut brush, play);
        self.field = Some(field);
        Posed {
            globals: globals(play, lens),
            layers: brush.layers,
            images: std::mem::take(&mut self.images),
        }
    }
}

fn globals(play: &Play, lens: &Lens) -> Globals {
    let range = play.round().range();
    let (face, width) = (range.face(), range.face().ring_width() as f32);
    let score = play
        .last
        .as_ref()
        .filter(|_| play.phase == Phase::CloseUp)
        .map_or(0, |last| last.played.shot.score());
    let t = play.phase_time as f32;
    let pulse = if play.session.settings.reduced_motion {
        0.7
    } else {
        0.7 + 0.3 * (7.0 * t).cos()
    };
    let glow = if score > 0 {
        pulse * (1.0 - t / 2.8).max(0.0)
    } else {
        0.0
    };
    Globals {
        view: lens.matrix(),
        eye: lens.eye.extend(1.0),
        haze: HAZE.extend(0.0021),
        shade: land::SHADE.extend(land::STRIPE),
        face: Vec4::new(
            Range::START.y as f32,
            -range.distance() as f32,
            face.radius() as f32,
            width,
        ),
        extras: Vec4::new(
            ((face.rings() - score) as f32 + 0.5) * width,
            glow,
            shadows::SOFTENING,
            land::LANE,
        ),
        rings: [5, 4, 3, 2, 1]
            .map(|band| mesh::rgb(ring_colour(face, band * face.rings() / 5)).extend(1.0)),
    }
}
