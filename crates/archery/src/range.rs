//! The range: ground, boss and stand. What is drawn and what is struck both come from here.

use crate::{Contact, Error, Face, Material, Obstacles};
use glam::{DQuat, DVec2, DVec3};
use windage_mechanics::{Limit, Solid};

/// What an arrow struck first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Struck {
    /// The face, where it stuck and scored.
    Face,
    /// The straw, without scoring.
    Boss,
    /// The timber under the boss.
    Stand,
    /// The grass.
    Ground,
}

/// A target on a slope. The ground passes through the origin and runs parallel to the line of sight.
#[derive(Clone, Debug)]
pub struct Range {
    distance: f64,
    slope: f64,
    face: Face,
    /// The face's own up, and its normal, which points back at the archer.
    up: DVec3,
    normal: DVec3,
    /// The ground, the boss, then the stand's timbers. None stands in front of the face's plane.
    solids: [Solid; 9],
}

impl Range {
    /// Where the arrow's tip starts, m.
    pub const START: DVec3 = DVec3::new(0.0, 1.3, 0.0);
    /// The boss's radius, m.
    pub const BOSS_RADIUS: f64 = 0.65;
    /// The boss from front to back, m.
    pub const BOSS_THICKNESS: f64 = 0.3;
    /// How far away the face may be.
    pub const DISTANCE: Limit = Limit::new("distance", 0.1, 2000.0, "m");

    /// A face `distance` (0.1 to 2000 m) from the tip, square to a line `slope` (up to ±89°, in
    /// radians) above level.
    pub fn new(distance: f64, slope: f64, face: Face) -> Result<Self, Error> {
        Self::DISTANCE.check(distance)?;
        Limit::new("slope", -89f64.to_radians(), 89f64.to_radians(), "rad").check(slope)?;
        let tilt = DQuat::from_rotation_x(slope);
        let (up, normal) = (tilt * DVec3::Y, tilt * DVec3::Z);
        let centre = Self::START - normal * distance;
        // Timbers run between points given in the face's axes. The feet go a little into the ground.
        let timber = |from: [f64; 3], to: [f64; 3], width: f64, depth: f64| {
            let (from, to) = (DVec3::from(from), DVec3::from(to));
            Solid::Block {
                centre: centre + tilt * from.midpoint(to),
                rotation: tilt * DQuat::from_rotation_arc(DVec3::Y, (to - from).normalize()),
                size: DVec3::new(width, from.distance(to), depth),
            }
        };
        let foot = -1.35;
        let solids = [
            Solid::HalfSpace {
                point: DVec3::ZERO,
                normal: up,
            },
            Solid::Disc {
                front: centre,
                normal,
                radius: Self::BOSS_RADIUS,
                thickness: Self::BOSS_THICKNESS,
            },
            timber([-0.62, -0.685, -0.155], [0.62, -0.685, -0.155], 0.07, 0.3),
            timber([-0.66, foot, -0.09], [-0.42, -0.42, -0.09], 0.085, 0.07),
            timber([0.66, foot, -0.09], [0.42, -0.42, -0.09], 0.085, 0.07),
            timber([0.0, foot, -0.09], [0.0, -0.7, -0.09], 0.085, 0.07),
            timber([-0.68, -1.04, -0.04], [0.68, -1.04, -0.04], 0.08, 0.03),
            timber([-0.45, foot, -1.0], [-0.3, 0.25, -0.31], 0.07, 0.07),
            timber([0.45, foot, -1.0], [0.3, 0.25, -0.31], 0.07, 0.07),
        ];
        Ok(Self {
            distance,
            slope,
            face,
            up,
            normal,
            solids,
        })
    }

    /// From the tip's start to the face's centre, m.
    pub fn distance(&self) -> f64 {
        self.distance
    }

    /// The line of sight's angle above level, rad.
    pub fn slope(&self) -> f64 {
        self.slope
    }

    /// The face on the boss.
    pub fn face(&self) -> Face {
        self.face
    }

    /// The timbers of the stand.
    pub fn stand(&self) -> &[Solid] {
        &self.solids[2..]
    }

    /// The place of a `spot` on the face's plane, given as metres right of and above the centre.
    pub fn place(&self, spot: DVec2) -> DVec3 {
        Self::START - self.normal * self.distance + DVec3::X * spot.x + self.up * spot.y
    }

    /// How far right of and above the line of sight a place is, m.
    pub fn spot(&self, place: DVec3) -> DVec2 {
        DVec2::new(place.x, (place - Self::START).dot(self.up))
    }

    /// The face's normal, and the value of place · normal on its plane.
    pub(crate) fn plane(&self) -> (DVec3, f64) {
        (self.normal, Self::START.dot(self.normal) - self.distance)
    }

    pub(crate) fn up(&self) -> DVec3 {
        self.up
    }

    /// What a [`Contact`] from this range was with, and what that is made of.
    pub(crate) fn solid(tag: u64) -> (Struck, Material) {
        match tag {
            0 => (Struck::Ground, Material::TURF),
            1 => (Struck::Boss, Material::STRAW),
            _ => (Struck::Stand, Material::WOOD),
        }
    }

    fn near_target(&self, from: DVec3, to: DVec3, margin: f64) -> bool {
        let (normal, level) = self.plane();
        let (a, b) = (from.dot(normal) - level, to.dot(normal) - level);
        a.min(b) <= margin + 1e-9 && a.max(b) >= -1.2 - margin
    }
}

impl Obstacles for Range {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        let count = if self.near_target(from, to, 0.0) {
            self.solids.len()
        } else {
            1
        };
        let contact = |(solid, tag): (&Solid, u64)| {
            let (fraction, normal) = solid.sweep(from, to)?;
            Some(Contact::new(fraction, normal, Self::solid(tag).1).tagged(tag))
        };
        self.solids[..count]
            .iter()
            .zip(0..)
            .filter_map(contact)
            .min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    #[inline]
    fn may_touch(&self, from: DVec3, to: DVec3, margin: f64) -> bool {
        from.dot(self.up).min(to.dot(self.up)) <= margin || self.near_target(from, to, margin)
    }
}
