//! A match: sets against a rival or a friend.

use super::difficulty::Difficulty;
use super::entrant::{Entrant, Rival};
use super::mode::{ModeRules, Scorecard, Standing};
use super::sets::SetPlay;
use crate::arrows::ArrowChoice;
use crate::world::Venue;
use serde::{Deserialize, Serialize};
use windage_archery::{Error, Limit, Setup};

/// The terms of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    clock_s: Option<f64>,
}

impl Match {
    /// The seconds that it allows for an arrow.
    const CLOCK: f64 = 20.0;

    pub(crate) fn new(has_a_clock: bool) -> Self {
        Self {
            clock_s: has_a_clock.then_some(Self::CLOCK),
        }
    }
}

impl ModeRules for Match {
    fn standing(&self, card: &Scorecard) -> Standing {
        // A rival opens, so that their arrow shows the wind and the last arrow is yours.
        let opener = usize::from(card.entrants[1] != Entrant::Friend);
        let mut sets = SetPlay::new(opener, card.venue.best_score());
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
        Ok(())
    }
}
