//! What stands on the field and the course. All of it is made by this code. Most of what does not move is built once for
//! each layout, and the rest is posed afresh for each frame.

mod arrows;
mod blowing;
mod both;
mod bow;
mod brush;
mod carver;
mod chaff;
mod course;
mod field;
mod figure;
mod flags;
mod floor;
mod foliage;
mod globals;
mod grain;
mod grass;
mod hills;
mod holes;
mod home;
mod image;
mod land;
mod leaves;
mod light;
mod markers;
mod mesh;
mod noise;
mod ribbons;
mod samples;
mod seeds;
mod shadows;
mod shaft;
mod silhouettes;
mod sky;
mod smoke;
mod squeeze;
mod still;
mod target;
mod trees;
mod woods;

pub use course::Form;
pub use globals::{Globals, constants};
pub use image::{Image, Patch};
pub use mesh::{Layer, Layers, Mesh, Vertex};

use super::camera::Lens;
use super::frame_state::{Act, FrameState};
use blowing::Blowing;
use both::both;
use brush::Brush;
use course::{Course, Look};
use field::Field;
use floor::Floor;
use leaves::Leaves;
use light::Light;
use samples::Samples;
use seeds::Seeds;
use silhouettes::Silhouettes;
use sky::Sky;
use std::ops::Range;
use std::sync::Arc;
use still::Still;
use windage_game::{Quality, Station};

/// The textures, in the shader's order.
#[derive(Clone, Copy)]
pub enum Slot {
    Grain,
    Clouds,
    Leaves,
    Shadows,
    Canopy,
    Holes,
    Wind,
    Patterns,
    Soil,
    Relief,
}

impl Slot {
    pub const COUNT: usize = 10;
}

/// One frame's scene.
pub struct Posed<'a> {
    pub globals: Globals,
    pub lens: Lens,
    /// What does not move, if it has just been built.
    pub still: Option<Mesh>,
    /// The indices of that which are in view.
    pub still_seen: Vec<(Layer, Range<u32>)>,
    pub moving: &'a Layers,
    /// The textures that have changed.
    pub images: Vec<(Slot, Patch)>,
    /// Whether the view is from the line, where the target must be sharp and nothing hides it.
    pub is_from_the_line: bool,
    pub is_on_the_course: bool,
}

/// What a layout serves. A station's serves every attempt at it.
#[derive(PartialEq)]
enum Purpose {
    Game(u32),
    Station(Arc<Station>),
}

enum Grounds {
    Field(Field),
    Course(Course),
}

/// What is built once for each purpose and quality.
struct Layout {
    made_for: (Purpose, Quality),
    still: Still,
    grounds: Grounds,
    seeds: Seeds,
    grass_wind: Box<Samples>,
}

impl Layout {
    fn new(state: &FrameState, lens: &Lens, silhouettes: &Silhouettes) -> Self {
        let mut still = Still::default();
        let grounds = match state.surroundings() {
            Some(station) => {
                let course = Course::lay_out(station, state.quality, lens, silhouettes, &mut still);
                Grounds::Course(course)
            }
            None => Grounds::Field(Field::lay_out(state, lens, silhouettes, &mut still)),
        };
        if state.rules().host().is_some() {
            home::lay_out(state, lens, &mut still);
        }
        Self {
            made_for: (purpose(state), state.quality),
            still,
            grounds,
            seeds: Seeds::scattered(state.game.contest.range().distance() as f32),
            grass_wind: Box::new(Samples::new()),
        }
    }
}

pub struct Scene {
    leaves: Option<Leaves>,
    /// Whether the first frame may have rough leaves, so that it comes sooner.
    pub may_begin_rough: bool,
    has_patterns: bool,
    hands: bow::Hands,
    layout: Option<Layout>,
    images: Vec<(Slot, Patch)>,
    moving: Layers,
}

impl Scene {
    pub fn new() -> Self {
        let (grain, clouds) = both(grain::paint, sky::clouds);
        let images = vec![
            (Slot::Grain, Patch::Whole(grain)),
            (Slot::Clouds, Patch::Whole(clouds)),
        ];
        Self {
            leaves: None,
            may_begin_rough: false,
            has_patterns: false,
            hands: bow::Hands::default(),
            layout: None,
            images,
            moving: Layers::default(),
        }
    }

    /// Whether more frames are needed before the leaves are fine.
    pub fn is_rough(&self) -> bool {
        self.leaves.as_ref().is_some_and(|leaves| leaves.is_rough)
    }

    /// The `lens` has the pixels of the target and the bow, which edges are softened to.
    pub fn pose(&mut self, state: &FrameState, lens: &Lens) -> Posed<'_> {
        let station = state.surroundings();
        if station.is_some() && !std::mem::replace(&mut self.has_patterns, true) {
            self.images
                .push((Slot::Patterns, Patch::Whole(course::patterns())));
        }
        let may_be_rough = std::mem::take(&mut self.may_begin_rough);
        let (leaves, sheet) = Leaves::follow(self.leaves.take(), state, may_be_rough);
        self.images
            .extend(sheet.map(|sheet| (Slot::Leaves, Patch::Whole(sheet))));
        let mut still = None;
        let mut layout = match self.layout.take() {
            Some(layout) if layout.made_for == (purpose(state), state.quality) => layout,
            _ => {
                let mut layout = Layout::new(state, lens, &leaves.silhouettes);
                self.images.append(&mut layout.still.images);
                still = Some(std::mem::take(&mut layout.still.mesh));
                layout
            }
        };
        let wind = &Blowing::of(state, &mut layout.grass_wind);
        self.images.push((Slot::Wind, Patch::Whole(wind.map())));

        let (light, sky) =
            &station.map_or((Light::FIELD, Sky::FIELD), |station| Look::over(station));
        for mesh in &mut self.moving {
            mesh.clear();
        }
        let mut brush = Brush::new(
            *lens,
            light,
            &mut self.moving,
            state.quality == Quality::Low,
        );
        let butt = match &mut layout.grounds {
            Grounds::Field(field) => {
                field.holes.catch_up(state.game.contest, &mut self.images);
                field.draw(&mut brush, state, &leaves.silhouettes, wind);
                Some(target::butt(state.game.contest.range()))
            }
            Grounds::Course(course) => {
                course.draw(&mut brush, state, &leaves.silhouettes, wind);
                match state.rules().host() {
                    Some(rival) => Some(home::draw(&mut brush, state, rival, wind.clock)),
                    None => course::butt(state),
                }
            }
        };
        ribbons::draw(&mut brush, state, wind);
        layout
            .seeds
            .drift(Floor::of(state), wind, state.motion.clock);
        layout.seeds.draw(&mut brush, state, wind.clock);
        arrows::draw(&mut brush, state, butt);
        brush.shifted(state.lane(), |brush| chaff::draw(brush, state));
        bow::draw(&mut brush, state, &self.hands);
        self.leaves = Some(leaves);
        Posed {
            globals: Globals::of(state, lens, light, sky),
            lens: *lens,
            still,
            still_seen: self.layout.insert(layout).still.seen(lens),
            moving: &self.moving,
            images: std::mem::take(&mut self.images),
            is_from_the_line: is_from_the_line(state),
            is_on_the_course: station.is_some(),
        }
    }
}

fn purpose(state: &FrameState) -> Purpose {
    match state.station() {
        Some(station) => Purpose::Station(station.clone()),
        None => Purpose::Game(state.serial),
    }
}

/// Once the camera is over half way back from the target.
pub fn is_from_the_line(state: &FrameState) -> bool {
    let motion = state.motion;
    matches!(motion.act, Act::Aiming | Act::Home)
        && motion.regard == 0.0
        && (motion.act_time > 0.2 || state.game.last.is_none())
}
