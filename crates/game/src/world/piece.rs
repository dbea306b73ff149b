//! The solids that things are made of. Each is both drawn and struck.

use super::stuff::Stuff;
use glam::{DQuat, DVec2, DVec3, DVec4, EulerRot};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use windage_archery::{Contact, Solid};
use windage_mechanics::{Amount, Error, Part, Shape};

/// One solid, where it is as a turn begins.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// A block, a ball or a disc. A rod is a long disc.
    pub solid: Solid,
    /// What it is made of.
    pub stuff: Stuff,
    /// In sRGB.
    pub colour: [u8; 3],
    /// A ball that holds it, m.
    pub centre: DVec3,
    /// That ball's radius, m.
    pub reach: f64,
    /// Whether it is half of a fruit: a disc that is drawn as a dome, with its front as the cut.
    pub is_a_half: bool,
    /// kg, in a body.
    pub mass: f64,
}

/// A piece as a file gives it, in its thing's own axes. It has just one of the four forms.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub(super) struct PieceData {
    /// Its sides.
    block: Option<DVec3>,
    /// Its radius.
    ball: Option<f64>,
    /// Its radius and its thickness. It faces +z.
    disc: Option<DVec2>,
    /// Where it ends, and then its radius.
    rod: Option<DVec4>,
    /// A block's or a ball's centre, a disc's front, or where a rod starts.
    at: DVec3,
    /// Degrees about x, then y, then z.
    #[serde(default)]
    turn: DVec3,
    #[serde(default)]
    of: Stuff,
    /// As 0xRRGGBB, if it is not its stuff's.
    colour: Option<u32>,
    #[serde(default)]
    pub mass: f64,
}

impl<'de> Deserialize<'de> for PieceData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// The least size of anything, and the furthest that a piece is from its thing's foot, m.
        const LEAST: f64 = 0.001;
        const FURTHEST: f64 = 60.0;
        let piece = Self::deserialize(deserializer)?;
        let forms = [
            piece.block.is_some(),
            piece.ball.is_some(),
            piece.disc.is_some(),
            piece.rod.is_some(),
        ];
        let is_thin = |rod: DVec4| rod.w.min(rod.truncate().distance(piece.at)) < LEAST;
        Err(D::Error::custom(
            if forms.into_iter().filter(|&form| form).count() != 1 {
                "a piece needs just one of block, ball, disc and rod"
            } else if piece.rod.is_some_and(is_thin) {
                "a rod needs a length and a radius of 0.001 m or more"
            } else if piece.at.abs().max_element() > FURTHEST {
                "a piece must be within 60 m of its thing's foot"
            } else {
                return Ok(piece);
            },
        ))
    }
}

/// How a thing's own axes lie in the world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    pub foot: DVec3,
    pub rotation: DQuat,
}

impl Footing {
    pub fn place(&self, point: DVec3) -> DVec3 {
        self.foot + self.rotation * point
    }
}

impl PieceData {
    pub fn placed(&self, footing: &Footing) -> Piece {
        let at = footing.place(self.at);
        let turn = self.turn.map(f64::to_radians);
        let rotation =
            footing.rotation * DQuat::from_euler(EulerRot::XYZEx, turn.x, turn.y, turn.z);
        let solid = if let Some(size) = self.block {
            Solid::Block {
                centre: at,
                rotation,
                size,
            }
        } else if let Some(size) = self.disc {
            Solid::Disc {
                front: at,
                normal: rotation * DVec3::Z,
                radius: size.x,
                thickness: size.y,
            }
        } else if let Some(end) = self.rod {
            rod(at, footing.place(end.truncate()), end.w)
        } else {
            let radius = self.ball.unwrap_or_default();
            Solid::Ball { centre: at, radius }
        };
        let mut piece = Piece::new(solid, self.of);
        piece.mass = self.mass;
        if let Some(colour) = self.colour {
            let [_, red, green, blue] = colour.to_be_bytes();
            piece.colour = [red, green, blue];
        }
        piece
    }
}

pub(super) fn rod(from: DVec3, to: DVec3, radius: f64) -> Solid {
    Solid::Disc {
        front: from,
        normal: (from - to).normalize(),
        radius,
        thickness: from.distance(to),
    }
}

/// A solid's shape, its centre and its turn.
pub(super) fn shape(solid: Solid) -> (Shape, DVec3, DQuat) {
    match solid {
        Solid::Block {
            centre,
            rotation,
            size,
        } => (Shape::Box { size }, centre, rotation),
        Solid::Ball { centre, radius } => (Shape::Sphere { radius }, centre, DQuat::IDENTITY),
        Solid::Disc {
            front,
            normal,
            radius,
            thickness: length,
        } => (
            Shape::Cylinder { radius, length },
            front - normal * (0.5 * length),
            DQuat::from_rotation_arc(DVec3::Y, normal),
        ),
        _ => unreachable!("a piece is a block, a ball or a disc"),
    }
}

impl Piece {
    pub(super) fn new(solid: Solid, stuff: Stuff) -> Self {
        let (shape, centre, _) = shape(solid);
        let reach = match shape {
            Shape::Box { size } => 0.5 * size.length(),
            Shape::Cylinder { radius, length } => libm::hypot(radius, 0.5 * length),
            Shape::Sphere { radius } => radius,
            _ => 0.0,
        };
        Self {
            solid,
            stuff,
            colour: stuff.colour(),
            centre,
            reach,
            is_a_half: false,
            mass: 0.0,
        }
    }

    /// The `contact` of a line that enters it at `entry` and goes along `way`, both in its own
    /// axes, with all that its stuff does to an arrow.
    pub(super) fn answer(&self, contact: Contact, entry: DVec3, way: DVec3) -> Contact {
        let span = 2.5 * self.reach;
        let back = self
            .solid
            .sweep(entry + way.normalize_or_zero() * span, entry);
        let chord = back.map_or(0.0, |(fraction, _)| span * (1.0 - fraction));
        contact
            .thin(self.stuff.thickness(chord))
            .glancing(self.stuff.glancing_angle())
    }

    /// As a part of a body. One that is given no mass is only paint.
    pub(super) fn part(&self) -> Result<Part, Error> {
        const PAINT: f64 = 1e-6;
        let (shape, centre, rotation) = shape(self.solid);
        let part = Part::new(shape, Amount::Mass(self.mass.max(PAINT)))?;
        Ok(part.turned(rotation).at(centre))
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
