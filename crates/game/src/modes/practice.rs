//! Practice: one endless round, with any arrow and an arm that is still.

use super::difficulty::Difficulty;
use super::mode::{ModeRules, Scorecard, Standing};
use crate::arrows::ArrowChoice;
use crate::world::Venue;
use windage_archery::Setup;

pub(super) struct Practice;

impl ModeRules for Practice {
    fn standing(&self, _card: &Scorecard) -> Standing {
        Standing {
            up: Some(0),
            ..Standing::default()
        }
    }

    fn allows(&self, _choice: &ArrowChoice, _venue: &Venue, _setup: Setup) -> bool {
        true
    }

    fn is_for_beginners(&self, _card: &Scorecard, difficulty: Difficulty) -> bool {
        difficulty == Difficulty::Easy
    }

    fn is_a_contest(&self) -> bool {
        false
    }
}
