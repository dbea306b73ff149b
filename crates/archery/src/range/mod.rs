//! The range: a stance, a target and the ground, put together. What is drawn and what is struck
//! both come from here.

mod stance;
mod surface;
mod target;

pub(crate) use stance::Stance;
pub use surface::Struck;

use crate::impact::Surface;
use crate::{Contact, Error, Face, Obstacles, WindField, archer};
use glam::{DVec2, DVec3};
use target::Target;
use windage_mechanics::{Limit, Solid};

/// Short of upright, where the ground would have no height to measure the wind by.
const SLOPE: Limit = Limit::new("slope", -89f64.to_radians(), 89f64.to_radians(), "rad");

/// A target on a slope. The ground passes through the origin and runs parallel to the line of sight.
#[derive(Clone, Debug)]
pub struct Range {
    distance: f64,
    pub(crate) stance: Stance,
    pub(crate) target: Target,
}

impl Range {
    /// Where the arrow's tip starts, m.
    pub const START: DVec3 = archer::START;
    /// The boss's radius, m.
    pub const BOSS_RADIUS: f64 = Target::RADIUS;
    /// The boss from front to back, m.
    pub const BOSS_THICKNESS: f64 = Target::THICKNESS;
    /// How far away the face may be.
    pub const DISTANCE: Limit = Limit::new("distance", 0.1, 2000.0, "m");

    /// A face `distance` (0.1 to 2000 m) from the tip, square to a line `slope` (up to ±89°, in
    /// radians) above level.
    pub fn new(distance: f64, slope: f64, face: Face) -> Result<Self, Error> {
        Self::DISTANCE.check(distance)?;
        SLOPE.check(slope)?;
        let stance = Stance::new(Self::START, slope);
        Ok(Self {
            distance,
            stance,
            target: Target::facing(&stance, distance, face),
        })
    }

    /// From the tip's start to the face's centre, m.
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// The line of sight's angle above level, rad.
    pub fn slope(&self) -> f64 {
        self.stance.slope
    }

    /// The face on the boss.
    pub fn face(&self) -> Face {
        self.target.face
    }

    /// The timbers of the stand.
    pub fn stand(&self) -> &[Solid] {
        &self.target.stand
    }

    /// The place of a `spot` on the face's plane, given as metres right of and above the centre.
    pub fn place(&self, spot: DVec2) -> DVec3 {
        self.target.centre + DVec3::X * spot.x + self.stance.up * spot.y
    }

    /// How far right of and above the line of sight a place is, m.
    pub fn spot(&self, place: DVec3) -> DVec2 {
        self.stance.spot(place)
    }

    /// How far above the ground a place is, m.
    #[inline]
    pub(crate) fn height(&self, place: DVec3) -> f64 {
        place.dot(self.stance.up)
    }
}

impl Obstacles for Range {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        let ground = Solid::HalfSpace {
            point: DVec3::ZERO,
            normal: self.stance.up,
        };
        let entry = ground.sweep(from, to);
        let turf = entry.map(|(fraction, normal)| Surface::Turf.contact(fraction, normal));
        Contact::sooner(turf, self.target.sweep(from, to))
    }

    #[inline]
    fn may_touch(&self, from: DVec3, to: DVec3, margin: f64) -> bool {
        self.height(from).min(self.height(to)) <= margin || self.target.may_touch(from, to, margin)
    }
}

impl WindField {
    /// The same wind with heights measured from the sloping ground of `range`.
    #[must_use]
    pub fn over(mut self, range: &Range) -> Self {
        self.grade = libm::tan(range.slope());
        self
    }
}
