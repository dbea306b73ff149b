//! What a station asks for, and how an arrow is measured against it.

use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use windage_archery::Motion;

/// How many arrows a station has.
pub(super) const ARROWS: usize = 3;

/// How many steps there are, of points and of stars.
pub(super) const BANDS: usize = 3;

/// What is measured of each arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    /// How far from the mark it strikes the thing's face, m. The bands are rings.
    Rings,
    /// How far from the mark it comes down, over the ground, m. The bands are rings there.
    Clout,
    /// How far right or left of the mark it strikes the thing, m.
    Across,
    /// How far from the mark, which is inside the thing, its line passes, m.
    Heart,
    /// How far the hit swings the mark, m. More is better.
    Swing,
    /// How many turns the hit spins the thing. More is better.
    Turns,
    /// How far the hit turns the thing about the upright, in degrees.
    Twist,
}

impl Measure {
    /// Whether a greater figure scores more.
    fn is_more_better(self) -> bool {
        matches!(self, Self::Swing | Self::Turns)
    }

    /// Whether it is of what the thing does after the hit.
    pub fn is_of_motion(self) -> bool {
        matches!(self, Self::Swing | Self::Turns | Self::Twist)
    }
}

/// What is to be done at a station.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The name of the thing to strike.
    pub thing: String,
    /// In that thing's own axes, m.
    pub(super) mark: DVec3,
    /// The normal of the face that the mark is on.
    #[serde(default = "towards_the_archer")]
    pub(super) facing: DVec3,
    /// Where the pin rests, if not on the mark.
    pub(super) pin: Option<DVec3>,
    /// What is measured.
    pub measure: Measure,
    /// The figures that score 1, 2 and 3.
    pub bands: [f64; BANDS],
    /// The totals that earn one, two and three stars.
    #[serde(default = "usual_stars")]
    pub stars: [u32; BANDS],
}

fn towards_the_archer() -> DVec3 {
    DVec3::Z
}

fn usual_stars() -> [u32; 3] {
    [2, 5, 7]
}

impl Task {
    /// What is wrong with it, if anything is.
    pub(super) fn fault(&self) -> Option<&'static str> {
        let is_rising = self.measure.is_more_better();
        if !self
            .bands
            .is_sorted_by(|a, b| if is_rising { a < b } else { a > b })
        {
            Some(if is_rising {
                "task.bands must rise, since more scores better"
            } else {
                "task.bands must fall, since less scores better"
            })
        } else if !self.stars.is_sorted() {
            Some("task.stars must rise")
        } else if self.facing.try_normalize().is_none() {
            Some("task.facing has no direction")
        } else {
            None
        }
    }

    /// An arrow's points.
    pub fn score(&self, figure: f64) -> u32 {
        let meets = |&&band: &&f64| {
            if self.measure.is_more_better() {
                figure >= band
            } else {
                figure <= band
            }
        };
        self.bands.iter().filter(meets).count() as u32
    }

    /// The stars for a total of points.
    pub fn stars_for(&self, total: u64) -> u32 {
        self.stars
            .iter()
            .filter(|&&needed| total >= needed.into())
            .count() as u32
    }

    /// The figure of a hit at `offset` from the mark, by an arrow that goes along `way`, where
    /// the face has the `normal`. A measure of motion starts from nothing.
    pub(super) fn at_the_hit(&self, offset: DVec3, way: DVec3, normal: DVec3) -> f64 {
        match self.measure {
            Measure::Rings | Measure::Clout => offset.reject_from_normalized(normal).length(),
            Measure::Across => offset.x.abs(),
            Measure::Heart => offset.reject_from_normalized(way).length(),
            Measure::Swing | Measure::Turns | Measure::Twist => 0.0,
        }
    }

    /// The figure `dt` seconds after it was `before`, now that the thing with `mark` has `motion`.
    pub(super) fn after(&self, before: f64, motion: &Motion, mark: DVec3, dt: f64) -> f64 {
        match self.measure {
            Measure::Swing => before.max((motion.to_world(mark) - mark).with_y(0.0).length()),
            Measure::Turns => before + motion.omega.length() * dt / TAU,
            Measure::Twist => {
                let across = motion.rotation * DVec3::X;
                before.max(libm::atan2(across.z, across.x).abs().to_degrees())
            }
            Measure::Rings | Measure::Clout | Measure::Across | Measure::Heart => before,
        }
    }
}
