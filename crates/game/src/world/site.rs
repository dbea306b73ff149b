//! A station's ground with everything on it, put together from its file and its place's.

use super::draughts::Draughts;
use super::floor::Floor;
use super::fragments;
use super::ground::Ground;
use super::layout::{Body, Layout, Moves, Thing, Wood};
use super::limits::Fault;
use super::measured::{CHAIN_RADIUS, Measured};
use super::piece::{Footing, Piece, bounds, rod};
use super::prop::{Prop, Rope};
use super::row::Row;
use super::stuff::Stuff;
use super::task::{Mark, Task};
use super::things::{kind_of, name_of, target};
use crate::streams::Stream;
use crate::weather::MeanWind;
use glam::{DQuat, DVec2, DVec3};
use std::sync::{Arc, OnceLock};
use toml::Spanned;
use windage_archery::rng::Rng;
use windage_archery::{Range, Solid};

/// The most that a site may have, with those of its place: pieces, trees, props with their
/// fragments, ropes, and parts of the body that is measured.
const MOST_PIECES: usize = 2000;
const MOST_TREES: usize = 200;
const MOST_PROPS: usize = 400;
const MOST_ROPES: usize = 64;
const MOST_PARTS: usize = 64;
/// A rope's radius, unless it is given another, m.
pub(super) const ROPE: f64 = 0.02;

/// A tree. Its trunk and its crown are among the site's pieces.
#[derive(Clone, Copy, Debug)]
pub struct Tree {
    /// On the ground, m.
    pub foot: DVec3,
    /// m.
    pub height: f64,
}

impl Tree {
    /// The trunk's radius, the crown's, and the height of the crown's centre, as shares of its height.
    pub const TRUNK: f64 = 0.018;
    /// See [`TRUNK`](Self::TRUNK).
    pub const CROWN: f64 = 0.3;
    /// See [`TRUNK`](Self::TRUNK).
    pub const CROWN_AT: f64 = 0.64;

    fn pieces(&self) -> Vec<Piece> {
        let centre = self.foot + DVec3::Y * (Self::CROWN_AT * self.height);
        let trunk = rod(self.foot - DVec3::Y, centre, Self::TRUNK * self.height);
        let radius = Self::CROWN * self.height;
        vec![
            Piece::new(trunk, Stuff::Wood),
            Piece::new(Solid::Ball { centre, radius }, Stuff::Leaves),
        ]
    }
}

/// The pieces of one thing that never move, in a ball that holds them.
#[derive(Debug)]
pub(super) struct Fixture {
    pub name: String,
    pub pieces: Vec<Piece>,
    pub centre: DVec3,
    pub reach: f64,
    /// Whether it is drawn as a tree, and not piece by piece.
    is_drawn_apart: bool,
}

impl Fixture {
    /// Its name, and what one `piece` of it is made of.
    pub fn part(&self, piece: usize) -> (&str, Stuff) {
        (&self.name, self.pieces[piece].stuff)
    }
}

/// Everything that can be struck at a station.
#[derive(Debug)]
pub struct Site {
    /// The trees.
    pub trees: Vec<Tree>,
    /// Where the pin rests before it is moved, m.
    pub pin: DVec3,
    /// The task's, or one for each arrow.
    marks: Vec<Mark>,
    pub(super) fixtures: Vec<Fixture>,
    /// The body that the task measures, or one for each arrow, if that hangs or moves by itself.
    pub(super) measured: Vec<Measured>,
    /// Otherwise, if it can move at all, its place among the props.
    pub(super) measured_prop: Option<usize>,
    /// That thing's first byte in its file.
    offset: usize,
    pub(super) props: Vec<Prop>,
    pub(super) ropes: Vec<Rope>,
    floor: OnceLock<Floor>,
    pub(crate) draughts: Arc<Draughts>,
}

impl Site {
    /// From the `layouts` of a place and of a station in it. The `seed` places the trees.
    pub(super) fn new(
        task: &Spanned<Task>,
        layouts: [&Layout; 2],
        wind: MeanWind,
        seed: u64,
    ) -> Result<Self, Fault> {
        let [_, own] = layouts;
        let target = target(task, own)?;
        let task = task.as_ref();
        if let Some(pair) = own
            .profile
            .windows(2)
            .find(|pair| pair[1].as_ref().x >= pair[0].as_ref().x)
        {
            let rule = "each [z, y] of the profile must be further downrange than the last";
            return Err(Fault::new(pair[1].span(), rule));
        }
        let length = -target.map_or(task.mark.z, |(thing, _)| thing.at.y);
        let ground = Ground::new(layouts, length);
        let footing = match target {
            Some((thing, _)) => footing(&ground, thing.at, thing.up, thing.turn.to_radians()),
            None => footing(&ground, DVec2::ZERO, 0.0, 0.0),
        };
        let mark = |body: Option<&Body>| {
            let carrier = body.map_or(footing, |body| body.footing(&footing));
            let own = body.and_then(|body| body.mark).unwrap_or(task.mark);
            Mark {
                place: carrier.place(own),
                normal: carrier.rotation * task.facing.normalize(),
                rest: footing.place(own),
            }
        };
        let bodies = target.into_iter().flat_map(|(_, kind)| kind.each_body());
        let mut marks: Vec<Mark> = bodies.map(Some).map(mark).collect();
        marks.resize(marks.len().max(1), mark(None));
        let mut site = Self {
            trees: Vec::new(),
            pin: footing.place(task.pin.unwrap_or(task.mark)).with_x(0.0),
            marks,
            fixtures: Vec::new(),
            measured: Vec::new(),
            measured_prop: None,
            offset: 0,
            props: Vec::new(),
            ropes: Vec::new(),
            floor: OnceLock::new(),
            draughts: Arc::new(Draughts::new(ground, wind.from)),
        };
        let mut rng = Stream::Woods.of(seed);
        let shift = |from_mark: bool| DVec2::NEG_Y * if from_mark { length } else { 0.0 };
        for layout in layouts {
            for thing in &layout.things {
                let placed = thing.as_ref();
                let is_measured = target.is_some_and(|(target, _)| std::ptr::eq(target, placed));
                if is_measured {
                    site.offset = thing.span().start;
                }
                let added = site.add(placed, shift(placed.from_mark), is_measured);
                added.map_err(|why| Fault::new(thing.span(), why))?;
            }
            for wood in &layout.woods {
                let planted = site.plant(wood.as_ref(), shift(wood.as_ref().from_mark), &mut rng);
                planted.map_err(|why| Fault::new(wood.span(), why))?;
            }
            for jet in &layout.jets {
                Arc::make_mut(&mut site.draughts).jet(*jet);
            }
        }
        Ok(site)
    }

    /// Follows the measured body if it moves by itself, and fails if that cannot be done.
    pub(super) fn try_out(&self) -> Result<(), Fault> {
        match self.measured.iter().find_map(Measured::failure) {
            Some(error) => Err(Fault::new(self.offset..self.offset, error)),
            None => Ok(()),
        }
    }

    /// The task's, after so many arrows have been `spent`.
    pub(super) fn mark(&self, spent: usize) -> Mark {
        self.marks[spent.min(self.marks.len() - 1)]
    }

    pub(super) fn floor(&self) -> &Floor {
        self.floor.get_or_init(|| Floor::of(self.ground()))
    }

    /// The pieces of all the things that have a name, as the station begins.
    pub fn pieces_of(&self, name: &str) -> Vec<Piece> {
        let fixtures = self.fixtures.iter().map(|each| (&each.name, &each.pieces));
        let props = self.props.iter().filter(|prop| prop.whole.is_none());
        let measured = self
            .measured
            .iter()
            .take(1)
            .map(|body| (&body.name, &body.parts[0]));
        let things = fixtures
            .chain(measured)
            .chain(props.map(|each| (&each.name, &each.pieces)));
        let named = things.filter(|(its, _)| *its == name);
        named.flat_map(|(_, pieces)| pieces).copied().collect()
    }

    /// Its ground.
    pub fn ground(&self) -> &Ground {
        &self.draughts.ground
    }

    /// The pieces that never move, but for the trees.
    pub fn fixed(&self) -> impl Iterator<Item = &Piece> {
        let drawn = self
            .fixtures
            .iter()
            .filter(|fixture| !fixture.is_drawn_apart);
        drawn.flat_map(|fixture| &fixture.pieces)
    }

    /// From the arrow's tip to the pin's resting place: how far that is (m), and its slope (rad).
    pub(crate) fn line_of_sight(&self) -> (f64, f64) {
        let line = self.pin - Range::START;
        (line.length(), libm::atan2(line.y, -line.z))
    }

    fn add(&mut self, placed: &Thing, shift: DVec2, is_measured: bool) -> Result<(), String> {
        let thing = kind_of(placed)?;
        let name = name_of(placed);
        if !is_measured && !thing.bodies.is_empty() {
            return Err(
                "only the thing that a task measures can have a body for each arrow".into(),
            );
        }
        let row = Row::of(placed, thing.length, shift)?;
        if thing.shelter > 0.0 {
            Arc::make_mut(&mut self.draughts).shelter(row.ends, thing.shelter);
        }
        for (spot, turn) in row.places() {
            let footing = footing(self.ground(), spot, placed.up, turn);
            for body in thing.each_body() {
                if is_measured && body.is_exact() {
                    let measured = Measured::new(name, body, &footing, self.ground());
                    self.measured
                        .push(measured.map_err(|error| error.to_string())?);
                } else {
                    self.measured_prop = self
                        .measured_prop
                        .or(is_measured.then_some(self.props.len()));
                    self.add_a_prop(name, body, &footing)?;
                }
            }
            let pieces = thing.pieces.iter().map(|piece| piece.placed(&footing));
            self.fix(name, pieces.collect(), false);
            self.check_size()?;
        }
        Ok(())
    }

    /// With its ropes and its fragments.
    fn add_a_prop(&mut self, name: &str, body: &Body, footing: &Footing) -> Result<(), String> {
        if body.arm.is_some() || body.moves == Moves::OnLoose {
            let rule = "only a body that a task measures, and that has no rope, can have an arm or wait for the loose";
            return Err(rule.into());
        }
        let index = self.props.len();
        let swung = body.footing(footing);
        let rope = |on, at, eye, radius, stuff| {
            let (at, eye): (DVec3, DVec3) = (footing.place(at), swung.place(eye));
            Rope {
                ends: [(on, at), (Some(index), eye)],
                length: at.distance(eye),
                radius,
                stuff,
            }
        };
        if let Some((joint, eye)) = body.joint.and_then(|joint| Some((joint, joint.eye?))) {
            self.ropes
                .push(rope(None, joint.at, eye, CHAIN_RADIUS, Stuff::Metal));
        }
        for tied in &body.ropes {
            let find = |name: &String| {
                let is_it = |prop: &Prop| prop.name == *name && prop.whole.is_none();
                self.props.iter().rposition(is_it).ok_or(format!(
                    "a rope is on \"{name}\", which must be the name of an earlier thing with a body"
                ))
            };
            let on = tied.on.as_ref().map(find).transpose()?;
            let radius = tied.radius.unwrap_or(ROPE);
            self.ropes
                .push(rope(on, tied.at, tied.eye, radius, Stuff::Hemp));
        }
        let mut prop = Prop::placed(name, body, footing, self.fixtures.len())
            .map_err(|error| error.to_string())?;
        let fragments = fragments::of(&prop).map_err(|error| error.to_string())?;
        prop.fragments = index + 1..index + 1 + fragments.len();
        self.props.push(prop);
        self.props
            .extend(fragments.into_iter().map(|fragment| Prop {
                whole: Some(index),
                ..fragment
            }));
        Ok(())
    }

    fn check_size(&self) -> Result<(), String> {
        let parts = || self.measured.iter().flat_map(|body| &body.parts);
        let moving = parts().chain(self.props.iter().map(|prop| &prop.pieces));
        let pieces = self.fixed().count() + moving.map(Vec::len).sum::<usize>();
        for (count, most, what) in [
            (pieces, MOST_PIECES, "pieces"),
            (parts().count(), MOST_PARTS, "links of chain"),
            (self.props.len(), MOST_PROPS, "bodies and their fragments"),
            (self.ropes.len(), MOST_ROPES, "ropes"),
            (self.trees.len(), MOST_TREES, "trees"),
        ] {
            if count > most {
                return Err(format!(
                    "with its place's, this makes more than the limit of {most} {what}"
                ));
            }
        }
        Ok(())
    }

    fn plant(&mut self, wood: &Wood, shift: DVec2, rng: &mut Rng) -> Result<(), String> {
        if wood.height < 1.0 {
            return Err("a wood's height must be 1 m or more".into());
        }
        for _ in 0..wood.count {
            let x = rng.between(wood.at.x, wood.to.x);
            let z = rng.between(wood.at.y, wood.to.y);
            let tree = Tree {
                foot: self.ground().at(DVec2::new(x, z) + shift),
                height: wood.height * rng.between(0.8, 1.2),
            };
            self.fix("tree", tree.pieces(), true);
            self.trees.push(tree);
        }
        self.check_size()
    }

    fn fix(&mut self, name: &str, pieces: Vec<Piece>, is_drawn_apart: bool) {
        let (centre, reach) = bounds(&pieces);
        self.fixtures.push(Fixture {
            name: name.into(),
            pieces,
            centre,
            reach,
            is_drawn_apart,
        });
    }
}

fn footing(ground: &Ground, spot: DVec2, up: f64, turn: f64) -> Footing {
    Footing {
        foot: ground.at(spot) + DVec3::Y * up,
        rotation: DQuat::from_rotation_y(turn),
    }
}
