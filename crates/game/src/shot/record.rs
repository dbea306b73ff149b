//! One arrow as it is saved: all that is needed to count it, draw it and fly it again.

use super::cost::Cost;
use super::role::Role;
use crate::arrows::ArrowChoice;
use crate::serde_default::is_default;
use crate::weather::MeanWind;
use crate::world::{Disarray, Station};
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use windage_archery::{Aim, ArrowSpec, Error, Face, Limit, Release, Struck};

/// The revision of the physics. It goes up with each release in which any arrow flies or scores
/// otherwise, or a station changes. Formats 1 and 2 had the first.
pub const PHYSICS: u32 = 2;

/// A `release` as some revision of the `physics` had it. The first knew no riser and no sight, so
/// it loosed an arrow as a jig does now.
pub(crate) fn as_it_was(mut release: Release, physics: u32) -> Release {
    release.is_a_jig |= physics == 1;
    release
}

/// An arrow that is flown again must land this near where it was stored, m.
const SAME_PLACE: f64 = 1e-6;

/// An arrow's resolved inputs at full precision, its result, and where it came to rest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The revision of the physics that flew it.
    pub physics: u32,
    /// The wind's clock at the loose.
    pub time_s: f64,
    /// Where the pin was, sway and all, before wind turned the bow.
    pub hold_m: DVec2,
    /// The share of the full stroke.
    pub draw: f64,
    /// Its kind.
    pub arrow: ArrowChoice,
    /// What it struck. `None` is an arrow that the clock took, which was never shot.
    pub hit: Option<Struck>,
    /// Whether it stuck.
    pub stuck: bool,
    /// Its points.
    pub score: u32,
    /// Where it crossed the face's plane, if it did.
    pub right_m: Option<f64>,
    /// The same, upwards.
    pub up_m: Option<f64>,
    /// Where its tip is left, once it has stopped quivering.
    pub tip_m: DVec3,
    /// From nock to tip, at rest.
    pub axis: DVec3,
    /// Its turn about the shaft, at rest.
    pub roll_rad: f64,
    /// The mean wind that it met.
    pub wind: MeanWind,
    /// The bow's angles with the pin on the centre. Format 1 did not keep them.
    pub sighted: Option<Aim>,
    /// Its parts, if it is a stock kind other than the bow's own.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spec: Option<Box<ArrowSpec>>,
    /// Who shot it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub archer: Role,
    /// Whether it is in the inner ten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub x: bool,
    /// The part of `hold_m` that was the arm's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sway_m: DVec2,
    /// Whether its hold was typed, and not aimed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub typed: bool,
    /// In contests, whether you shot it with no aids.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unaided: bool,
    /// In contests, what its dropped points were lost to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: Cost,
    /// At a station, the distance that the sight was set for, if that was the archer's to set.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sight_m: Option<f64>,
    /// At a station, the task's measure of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub figure: Option<f64>,
    /// Whether it stuck in something that moves, and so is not where `tip_m` has it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rode: bool,
    /// How much further than usual the fingers moved the string aside, as a share of the usual.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slip: f64,
    /// How many of the arrows just before it had not been pulled, and so could be struck.
    #[serde(default, skip_serializing_if = "is_default")]
    pub standing: usize,
    /// Whether it lodged in another arrow's nock. It then has that one's result.
    #[serde(default, skip_serializing_if = "is_default")]
    pub split: bool,
    /// Whether it found its station's secret, and was given back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    /// How it left its station's props, if it struck any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Option<Box<Disarray>>,
    /// In a duel and at a rival's ground, the name of what it struck, if that is not the mark or the ground.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thing: Option<String>,
}

impl Record {
    /// An arrow that was not shot in time.
    pub(crate) fn forfeit(archer: Role, time: f64, wind: MeanWind, face: Face) -> Self {
        Self {
            cost: Cost::of_the_clock(face.rings()),
            ..Self::unshot(archer, time, wind)
        }
    }

    /// An arrow of which nothing has come yet.
    pub(crate) fn unshot(archer: Role, time: f64, wind: MeanWind) -> Self {
        Self {
            physics: PHYSICS,
            time_s: time,
            hold_m: DVec2::ZERO,
            draw: 0.0,
            arrow: ArrowChoice::Balanced,
            hit: None,
            stuck: false,
            score: 0,
            right_m: None,
            up_m: None,
            tip_m: DVec3::ZERO,
            axis: DVec3::NEG_Z,
            roll_rad: 0.0,
            wind,
            sighted: None,
            spec: None,
            archer,
            x: false,
            sway_m: DVec2::ZERO,
            typed: false,
            unaided: false,
            cost: Cost::default(),
            sight_m: None,
            figure: None,
            rode: false,
            slip: 0.0,
            standing: 0,
            split: false,
            secret: false,
            left: None,
            thing: None,
        }
    }

    /// Where it crossed the face's plane, m.
    pub fn spot(&self) -> Option<DVec2> {
        Some(DVec2::new(self.right_m?, self.up_m?))
    }

    /// Whether it is yours, and was not taken by the clock.
    pub(crate) fn is_your_shot(&self) -> bool {
        self.archer == Role::You && self.hit.is_some()
    }

    /// Whether it counts among the arrows that a game allows.
    pub fn is_spent(&self) -> bool {
        !self.secret || self.score > 0
    }

    /// Takes the result of the arrow whose nock it has lodged in.
    pub(crate) fn lodge_in(&mut self, host: &Self) {
        self.split = true;
        self.hit = host.hit;
        self.score = host.score;
        self.x = host.x;
        self.right_m = host.right_m;
        self.up_m = host.up_m;
        self.figure = host.figure;
    }

    /// Its parts, given the bow's `own` arrow.
    pub fn parts<'a>(&'a self, own: &'a ArrowSpec) -> &'a ArrowSpec {
        match (&self.spec, &self.arrow) {
            (Some(spec), _) | (None, ArrowChoice::Own(spec)) => spec,
            (None, ArrowChoice::Made(made)) => &made.arrow,
            _ => own,
        }
    }

    pub(crate) fn lands_like(&self, other: &Self) -> bool {
        let crossed_alike = match (self.spot(), other.spot()) {
            (Some(a), Some(b)) => a.distance(b) <= SAME_PLACE,
            (a, b) => a == b,
        };
        // Early arrows were stored with no slant, even where their holes gave way.
        let is_unsure = self.stuck && self.physics != other.physics;
        self.score == other.score
            && self.hit == other.hit
            && self.stuck == other.stuck
            && crossed_alike
            && (is_unsure || self.tip_m.distance(other.tip_m) <= SAME_PLACE)
    }

    /// Refuses what no game wrote, and could not be counted or drawn. No arrow scores over `best_score`.
    pub(crate) fn check(&self, best_score: u32) -> Result<(), Error> {
        let best = if self.hit.is_some() { best_score } else { 0 };
        Limit::new("score", 0.0, best.into(), "").check(self.score.into())?;
        Limit::new("time_s", 0.0, 1e11, "").check(self.time_s)?;
        Limit::new("the length of tip_m", 0.0, 1e5, "").check(self.tip_m.length())?;
        Limit::new("the length of hold_m", 0.0, 1e5, "").check(self.hold_m.length())?;
        Limit::new("the length of sway_m", 0.0, 1e5, "").check(self.sway_m.length())?;
        Limit::new("the length of axis", 0.5, 2.0, "").check(self.axis.length())?;
        Limit::new("roll_rad", -1e9, 1e9, "").check(self.roll_rad)?;
        for (_, points) in self.cost.ranked() {
            Limit::new("cost", 0.0, 100.0, "").check(points.into())?;
        }
        if let Some(sight) = self.sight_m {
            Station::SIGHT.check(sight)?;
        }
        Limit::new("slip", -1.0, 1.0, "").check(self.slip)?;
        self.arrow.check()?;
        if let Some(left) = &self.left {
            left.check()?;
        }
        if let Some(spec) = &self.spec {
            spec.check()?;
        }
        Ok(())
    }
}
