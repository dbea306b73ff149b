//! What a player has asked of a contest, by flags or a link.

use crate::modes::{Difficulty, Format, Rules};
use crate::shot::Sway;
use crate::weather::MeanWind;
use windage_archery::{Conditions, Face, Model, Setup};

/// Each is `None` if it was not asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overrides {
    /// The weather's seed.
    pub seed: Option<u64>,
    /// Practice's level. In a contest it chooses the sway.
    pub difficulty: Option<Difficulty>,
    /// To the face, m.
    pub distance: Option<f64>,
    /// The face.
    pub face: Option<Face>,
    /// A mean wind that never changes.
    pub wind: Option<MeanWind>,
    /// Whether there are gusts.
    pub gusty: Option<bool>,
    /// A setup, and what it is called.
    pub setup: Option<(String, Setup)>,
    /// kg/m³.
    pub air_density: Option<f64>,
    /// m/s².
    pub gravity: Option<f64>,
    /// The arrow's model.
    pub model: Option<Model>,
    /// How much the arm floats in a contest.
    pub sway: Option<Sway>,
    /// Whether a match has a clock.
    pub clock: Option<bool>,
}

impl Overrides {
    /// Whether a contest under `rules` already grants them all.
    pub(crate) fn are_met_by(&self, rules: &Rules) -> bool {
        let mut granted = self.laid_over(rules.clone());
        // A setup file is the same override by whatever path it is named.
        granted.setup_name.clone_from(&rules.setup_name);
        granted == *rules
    }

    /// The rules of a new practice round. `seed` serves if none is asked for.
    pub fn practice(&self, seed: u64) -> Rules {
        self.laid_over(Rules::practice(self.difficulty.unwrap_or_default(), seed))
    }

    /// These `conditions`, with the overrides applied.
    pub fn conditions(&self, mut conditions: Conditions) -> Conditions {
        conditions.air_density = self.air_density.unwrap_or(conditions.air_density);
        conditions.gravity = self.gravity.unwrap_or(conditions.gravity);
        conditions.model = self.model.unwrap_or(conditions.model);
        conditions
    }

    /// The sway asked for, by name or by a difficulty.
    pub fn contest_sway(&self) -> Option<Sway> {
        self.sway.or(self.difficulty.map(Sway::from))
    }

    pub(crate) fn laid_over(&self, mut rules: Rules) -> Rules {
        if let Some(seed) = self.seed {
            rules = rules.reseeded(seed);
        }
        let venue = &mut rules.venue;
        venue.distance = self.distance.unwrap_or(venue.distance);
        venue.face = self.face.unwrap_or(venue.face);
        venue.gusty = self.gusty.unwrap_or(venue.gusty);
        venue.conditions = self.conditions(venue.conditions);
        if self.wind.is_some() {
            venue.wind = self.wind;
            venue.trend = None;
        }
        if let Some((name, setup)) = &self.setup {
            rules.setup_name.clone_from(name);
            rules.setup = *setup;
        }
        if !rules.is_a_contest() {
            rules.difficulty = self.difficulty.unwrap_or(rules.difficulty);
        } else {
            rules.sway = self.contest_sway().unwrap_or(rules.sway);
        }
        if let (Format::Match(terms), Some(clock)) = (&mut rules.format, self.clock) {
            terms.set_the_clock(clock);
        }
        rules.leave_home_if_odd();
        rules
    }
}
