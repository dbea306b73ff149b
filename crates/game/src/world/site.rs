//! A station's ground with everything on it, put together from its file and its place's.

use super::draughts::Draughts;
use super::ground::Ground;
use super::layout::{Layout, Thing, Wood};
use super::limits::Fault;
use super::piece::{Footing, Piece, Stuff, rod};
use super::prop::Prop;
use super::task::Task;
use super::things::{kind_of, name_of, target};
use crate::streams::Stream;
use crate::weather::MeanWind;
use glam::{DQuat, DVec2, DVec3};
use std::sync::Arc;
use toml::Spanned;
use windage_archery::rng::Rng;
use windage_archery::{Range, Solid};

/// The most that a site may have, with those of its place: pieces, trees, and parts that move.
const MOST_PIECES: usize = 2000;
const MOST_TREES: usize = 200;
const MOST_MOVING: usize = 64;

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

/// Everything that can be struck at a station.
#[derive(Debug)]
pub struct Site {
    /// The trees.
    pub trees: Vec<Tree>,
    /// Where the pin rests before it is moved, m.
    pub pin: DVec3,
    /// The task's mark as a turn begins (m), and the unit normal of the face that it is on.
    pub(super) mark: (DVec3, DVec3),
    pub(super) fixtures: Vec<Fixture>,
    pub(super) props: Vec<Prop>,
    /// The same props' first bytes in their file.
    offsets: Vec<usize>,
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
        let (target, kind) = target(task, own)?;
        let task = task.as_ref();
        if let Some(pair) = own
            .profile
            .windows(2)
            .find(|pair| pair[1].as_ref().x >= pair[0].as_ref().x)
        {
            let rule = "each [z, y] of the profile must be further downrange than the last";
            return Err(Fault::new(pair[1].span(), rule));
        }
        let length = -target.at.y;
        let ground = Ground::new(layouts, length);
        let footing = footing(&ground, target.at, target.turn.to_radians());
        let carrier = kind
            .body
            .as_ref()
            .map_or(footing, |body| body.footing(&footing));
        let mut site = Self {
            trees: Vec::new(),
            pin: footing.place(task.pin.unwrap_or(task.mark)).with_x(0.0),
            mark: (
                carrier.place(task.mark),
                carrier.rotation * task.facing.normalize(),
            ),
            fixtures: Vec::new(),
            props: Vec::new(),
            offsets: Vec::new(),
            draughts: Arc::new(Draughts::new(ground, wind.from)),
        };
        let mut rng = Stream::Woods.of(seed);
        let shift = |from_mark: bool| DVec2::NEG_Y * if from_mark { length } else { 0.0 };
        for layout in layouts {
            for thing in &layout.things {
                let added = site.add(thing.as_ref(), shift(thing.as_ref().from_mark));
                added.map_err(|why| Fault::new(thing.span(), why))?;
                site.offsets.resize(site.props.len(), thing.span().start);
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

    /// Follows all that moves by itself, and names the first that cannot be followed.
    pub(super) fn try_out(&self) -> Result<(), Fault> {
        for (prop, &offset) in self.props.iter().zip(&self.offsets) {
            if let Some(error) = prop.failure() {
                return Err(Fault::new(offset..offset, error));
            }
        }
        Ok(())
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

    fn add(&mut self, placed: &Thing, shift: DVec2) -> Result<(), String> {
        let thing = kind_of(placed)?;
        let name = name_of(placed);
        let at = placed.at + shift;
        let mut turn = placed.turn.to_radians();
        let (sin, cos) = libm::sincos(turn);
        let half = DVec2::new(cos, -sin) * (0.5 * thing.length);
        let mut ends = [at - half, at + half];
        let mut count = 1.0;
        if let Some(to) = placed.to {
            if thing.length == 0.0 || to == placed.at {
                return Err("a row needs a length for each thing, and two different ends".into());
            }
            ends = [at, to + shift];
            turn = libm::atan2(ends[0].y - ends[1].y, ends[1].x - ends[0].x);
            count = (ends[0].distance(ends[1]) / thing.length).ceil();
        }
        if thing.shelter > 0.0 {
            Arc::make_mut(&mut self.draughts).shelter(ends, thing.shelter);
        }
        for i in 0..count as u32 {
            let spot = ends[0].lerp(ends[1], (f64::from(i) + 0.5) / count);
            let footing = footing(self.ground(), spot, turn);
            let pieces: Vec<Piece> = thing
                .pieces
                .iter()
                .map(|piece| piece.placed(&footing))
                .collect();
            if let Some(body) = &thing.body {
                let prop = Prop::new(name, body, &footing, &pieces, self.ground());
                self.props.push(prop.map_err(|error| error.to_string())?);
            }
            self.fix(name, pieces, false);
            self.check_size()?;
        }
        Ok(())
    }

    fn check_size(&self) -> Result<(), String> {
        let parts = || self.props.iter().flat_map(|prop| &prop.parts);
        let pieces = self.fixed().count() + parts().map(Vec::len).sum::<usize>();
        for (count, most, what) in [
            (pieces, MOST_PIECES, "pieces"),
            (parts().count(), MOST_MOVING, "bodies and links of chain"),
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

/// The centre and the radius of a ball that holds all of `pieces`, m.
pub(super) fn bounds(pieces: &[Piece]) -> (DVec3, f64) {
    let sum: DVec3 = pieces.iter().map(|piece| piece.centre).sum();
    let centre = sum / pieces.len().max(1) as f64;
    let reaches = pieces
        .iter()
        .map(|piece| piece.centre.distance(centre) + piece.reach);
    (centre, reaches.fold(0.0, f64::max))
}

fn footing(ground: &Ground, spot: DVec2, turn: f64) -> Footing {
    Footing {
        foot: ground.at(spot),
        rotation: DQuat::from_rotation_y(turn),
    }
}
