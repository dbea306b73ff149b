//! A match: sets against a rival or a friend.

use super::difficulty::Difficulty;
use super::entrant::Entrant;
use super::mode::{ModeRules, Scorecard, Standing};
use super::rival::Rival;
use super::sets::SetPlay;
use crate::arrows::ArrowChoice;
use crate::world::Venue;
use serde::{Deserialize, Serialize};
use windage_archery::{Conditions, Error, Limit, Rig, Setup};

/// The terms of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    clock_s: Option<f64>,
    /// A rival who is met at home has their own bow and their own target. Otherwise both archers have
    /// the same, on the field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) rivals_setup: Option<Box<Setup>>,
}

impl Match {
    /// The seconds that it allows for an arrow.
    const CLOCK: f64 = 20.0;

    /// The distances at which a rival is met at home, m.
    pub(super) const AT_HOME: std::ops::RangeInclusive<f64> = 18.0..=100.0;

    pub(super) fn against(opponent: Entrant, has_a_clock: bool) -> Self {
        let rival = opponent.rival();
        Self {
            clock_s: has_a_clock.then_some(Self::CLOCK),
            rivals_setup: rival.map(|rival| Box::new(rival.bow().setup())),
        }
    }

    pub(crate) fn set_the_clock(&mut self, has_a_clock: bool) {
        self.clock_s = has_a_clock.then_some(Self::CLOCK);
    }

    /// Whether the `opponent` shoots while you do.
    pub(super) fn is_side_by_side(&self, opponent: Entrant) -> bool {
        let rival = opponent.rival().filter(|_| self.rivals_setup.is_some());
        rival.is_some_and(|rival| !rival.is_the_final())
    }
}

impl ModeRules for Match {
    fn standing(&self, card: &Scorecard) -> Standing {
        // A rival opens, so that their arrow shows the wind and the last arrow is yours.
        let opener = usize::from(card.entrants[1] != Entrant::Friend);
        let mut sets = SetPlay::new(opener, card.venue.best_score());
        if self.is_side_by_side(card.entrants[1]) {
            sets = sets.with_one_opener();
        }
        for record in card.records {
            let distance = record.spot().map_or(f64::INFINITY, |spot| spot.length());
            sets.add(record.score, distance);
        }
        let [ours, theirs] = sets.points();
        Standing {
            up: sets.up(),
            need: sets.need(),
            result: sets.winner().map(|_| ours.cmp(&theirs)),
            sets: Some(sets),
            stars: None,
        }
    }

    /// The bow's own arrow, or one of stock parts from the workshop.
    fn allows(&self, choice: &ArrowChoice, _venue: &Venue, setup: Setup) -> bool {
        match choice {
            ArrowChoice::Made(made) => made.is_stock_in(setup),
            _ => *choice == ArrowChoice::Balanced,
        }
    }

    fn is_for_beginners(&self, card: &Scorecard, _difficulty: Difficulty) -> bool {
        card.entrants[1] == Entrant::Rival(Rival::Novice)
    }

    fn entrants(&self) -> usize {
        2
    }

    fn clock(&self) -> Option<f64> {
        self.clock_s
    }

    fn check(&self) -> Result<(), Error> {
        Limit::new("clock_s", 5.0, 600.0, "s").check(self.clock_s.unwrap_or(Self::CLOCK))?;
        if let Some(setup) = &self.rivals_setup {
            Rig::new(setup, &Conditions::default())?;
        }
        Ok(())
    }
}
