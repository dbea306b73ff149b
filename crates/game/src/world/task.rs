//! What a station asks for, and how an arrow is measured against it.

use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use windage_archery::Motion;

/// How many arrows a station has, and the most that a trick has.
pub(super) const ARROWS: usize = 3;
const TRICKS_ARROWS: usize = 5;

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
    /// How many of the things have fallen over or down.
    Toppled,
    /// How many have fallen below where the lowest stood.
    Cleared,
    /// How many have been split, burst or shattered.
    Broken,
    /// How many have been set moving.
    Rung,
    /// How many have come down whole, and lie still.
    Landed,
}

/// Where a task's mark is as a turn begins.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    /// m.
    pub place: DVec3,
    /// The unit normal of the face that it is on.
    pub normal: DVec3,
    /// Where it would hang at rest, m.
    pub rest: DVec3,
}

impl Measure {
    /// Whether a greater figure scores more.
    fn is_more_better(self) -> bool {
        matches!(self, Self::Swing | Self::Turns)
    }

    /// Whether it is how far the arrow is from the mark.
    pub fn is_a_miss(self) -> bool {
        matches!(self, Self::Rings | Self::Clout | Self::Across | Self::Heart)
    }

    /// Whether it is a count of things, which makes its station a trick.
    pub fn is_a_count(self) -> bool {
        !self.is_a_miss() && !self.is_of_motion()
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
    /// The name of the thing to strike, or of a trick's things.
    pub thing: String,
    /// In that thing's own axes, m. A trick's is where the pin rests, from the archer's feet.
    pub(super) mark: DVec3,
    /// The normal of the face that the mark is on.
    #[serde(default = "towards_the_archer")]
    pub(super) facing: DVec3,
    /// Where the pin rests, if not on the mark.
    pub(super) pin: Option<DVec3>,
    /// What is measured.
    pub measure: Measure,
    /// The figures that score 1, 2 and 3. A trick has none.
    #[serde(default)]
    pub bands: [f64; BANDS],
    /// The totals that earn one, two and three stars.
    #[serde(default = "usual_stars")]
    pub stars: [u32; BANDS],
    /// A trick that is done in so many arrows earns three stars, and in one more earns two.
    #[serde(default)]
    pub par: usize,
    /// How many of a trick's things must be done. A file may leave it at 0, for all of them.
    #[serde(default)]
    pub goal: usize,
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
        if self.measure.is_a_count() {
            let has_bands = self.bands != [0.0; BANDS] || self.stars != usual_stars();
            (self.par == 0 || has_bands).then_some("a trick needs a par, and has no bands or stars")
        } else if self.par + self.goal > 0 || self.bands == [0.0; BANDS] {
            Some("a task that is measured needs bands, and has no par or goal")
        } else if !self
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

    /// The most arrows that may be spent on it.
    pub fn arrows(&self) -> usize {
        if self.measure.is_a_count() {
            TRICKS_ARROWS
        } else {
            ARROWS
        }
    }

    /// An arrow's points, after so many have been `spent`. The one that does a trick scores its stars.
    pub fn score(&self, figure: f64, spent: usize) -> u32 {
        if self.measure.is_a_count() {
            let over_par = (spent + 1).saturating_sub(self.par).min(BANDS - 1);
            return u32::from(figure >= self.goal as f64) * (BANDS - over_par) as u32;
        }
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
            _ => 0.0,
        }
    }

    /// The figure `dt` seconds after it was `before`, now that the thing with `mark` has `motion`.
    pub(super) fn after(&self, before: f64, motion: &Motion, mark: &Mark, dt: f64) -> f64 {
        match self.measure {
            Measure::Swing => {
                let swung = motion.to_world(mark.place) - mark.rest;
                before.max(swung.with_y(0.0).length())
            }
            Measure::Turns => before + motion.omega.length() * dt / TAU,
            Measure::Twist => {
                let across = motion.rotation * DVec3::X;
                before.max(libm::atan2(across.z, across.x).abs().to_degrees())
            }
            _ => before,
        }
    }
}
