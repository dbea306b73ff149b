//! The seats of a contest. Each has a person, a program or a recording in it, and its own bow.

use super::entrant::Entrant;
use super::rules::Rules;
use crate::shot::Record;
use serde::{Deserialize, Serialize};
use windage_archery::Setup;

/// One archer's place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Seat {
    /// A person or a program, who takes turns with this bow.
    Entrant(Entrant, Setup),
    /// A challenge's sender. Each of their arrows flies beside yours of the same number.
    Recording(Recording),
}

/// Arrows that were shot in another game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    /// The bow and arrow that they were shot with.
    pub(crate) setup: Setup,
    pub(crate) arrows: Vec<Record>,
}

impl Seat {
    /// One for each of the entrants that some `rules` name.
    pub fn of_the_entrants(rules: &Rules) -> Vec<Self> {
        let seat = |&entrant: &Entrant| Self::Entrant(entrant, *rules.setup_of(entrant.role()));
        rules.entrants.iter().map(seat).collect()
    }

    /// Its bow and arrow.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Entrant(_, setup) | Self::Recording(Recording { setup, .. }) => *setup,
        }
    }
}
