//! A loose body, which stacks, topples and rolls, and a rope that holds one.

use super::layout::{Body, Moves};
use super::piece::{Footing, Piece, bounds, shape};
use super::stuff::Stuff;
use glam::DVec3;
use std::f64::consts::PI;
use std::ops::Range;
use windage_mechanics::{Error, MassProperties, Shape};

/// Its own axes are the world's as the station begins, which is where its pieces are given.
#[derive(Clone, Debug)]
pub(super) struct Prop {
    pub name: String,
    pub pieces: Vec<Piece>,
    pub mass: MassProperties,
    /// No piece is further than this from its centre of mass, m.
    pub reach: f64,
    /// The air that it puts aside (m³), and the mean area that it shows to the wind (m²).
    pub volume: f64,
    pub area: f64,
    pub pivot: Option<Pivot>,
    /// Whether it moves from the start, and is never left to sleep.
    pub is_restless: bool,
    /// The props that it breaks into.
    pub fragments: Range<usize>,
    /// The prop that it is a fragment of. It is not there until that has broken.
    pub whole: Option<usize>,
}

/// A hinge if it has an axis, and otherwise a ball joint.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pivot {
    pub at: DVec3,
    pub axis: Option<DVec3>,
    /// N m s/rad.
    pub damping: f64,
    /// The fixture that it hangs from, and so does not touch.
    pub stand: usize,
}

/// It pulls once it is taut, and has no mass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rope {
    /// Each end's prop, and its place in that one's own axes. An end with none is tied fast.
    pub ends: [(Option<usize>, DVec3); 2],
    /// m.
    pub length: f64,
    pub radius: f64,
    /// Hemp, or metal for a chain, which cannot be cut.
    pub stuff: Stuff,
}

impl Prop {
    /// A file's `body`, in a thing that has this `footing` and is the fixture at `stand`.
    pub fn placed(name: &str, body: &Body, footing: &Footing, stand: usize) -> Result<Self, Error> {
        let swung = body.footing(footing);
        let pieces = body.pieces.iter().map(|piece| piece.placed(&swung));
        let joint = body.joint.filter(|joint| joint.eye.is_none());
        Ok(Self {
            pivot: joint.map(|joint| Pivot {
                at: footing.place(joint.at),
                axis: joint.axis.map(|axis| footing.rotation * axis.normalize()),
                damping: joint.damping,
                stand,
            }),
            is_restless: body.moves == Moves::Always,
            ..Self::new(name, pieces.collect())?
        })
    }

    pub fn new(name: &str, pieces: Vec<Piece>) -> Result<Self, Error> {
        let mut masses = Vec::new();
        let (mut volume, mut surface) = (0.0, 0.0);
        for piece in pieces.iter().filter(|piece| piece.mass > 0.0) {
            masses.push(piece.part()?.mass_properties());
            let (its_volume, its_surface) = size(piece);
            volume += its_volume;
            surface += its_surface;
        }
        let mass = MassProperties::combine(masses)?;
        let (centre, reach) = bounds(&pieces);
        Ok(Self {
            name: name.into(),
            reach: reach + centre.distance(mass.centre),
            pieces,
            mass,
            volume,
            // Cauchy's formula, for a convex solid.
            area: surface / 4.0,
            pivot: None,
            is_restless: false,
            fragments: 0..0,
            whole: None,
        })
    }

    /// That of its first piece, which gives it its sound and decides whether it breaks.
    pub fn stuff(&self) -> Stuff {
        self.pieces[0].stuff
    }

    /// A fragment breaks no further.
    pub fn is_fragile(&self) -> bool {
        self.stuff().is_fragile() && self.whole.is_none()
    }
}

impl Rope {
    /// What the words call it.
    pub fn name(&self) -> &'static str {
        if self.stuff == Stuff::Metal {
            "chain"
        } else {
            "rope"
        }
    }

    /// Whether either end is on a prop.
    pub fn holds(&self, prop: usize) -> bool {
        self.ends.iter().any(|&(on, _)| on == Some(prop))
    }
}

/// A piece's volume (m³) and its surface (m²).
fn size(piece: &Piece) -> (f64, f64) {
    match shape(piece.solid).0 {
        Shape::Box { size } => (
            size.element_product(),
            2.0 * (size.x * size.y + size.y * size.z + size.z * size.x),
        ),
        Shape::Cylinder { radius, length } => (
            PI * radius * radius * length,
            2.0 * PI * radius * (radius + length),
        ),
        _ => {
            let surface = 4.0 * PI * piece.reach * piece.reach;
            (surface * piece.reach / 3.0, surface)
        }
    }
}
