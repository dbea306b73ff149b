//! The roving: from mark to mark across country, until the quiver is empty.

use super::daily::seed_of;
use super::mode::{ModeRules, Scorecard, Standing};
use super::run::{Due, Flag, Run};
use super::sets::{Need, Stake};
use crate::serde_default::is_default;
use crate::world::Card;
use crate::world::Station;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// Which marks a roving has. They are the same for everyone who takes the same route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Route {
    /// Those of a number.
    Seed(u64),
    /// Those of a date in UTC.
    Date(NaiveDate),
}

impl Route {
    pub(crate) fn seed(self) -> u64 {
        match self {
            Self::Seed(seed) => seed,
            Self::Date(date) => seed_of(date),
        }
    }
}

/// A roving's cards and rules. A saved run and a link keep theirs, so that both sides of a flag walk the same walk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Edition {
    /// No arrow is ever won, and the first richer cards are nearly as easy as the safer. What names no edition has this one.
    #[default]
    First,
    /// Arrows can be won, and every richer card needs its wind read.
    Second,
    /// The same, with the hay bale's rings in its middle. New runs have this one.
    Third,
}

impl Edition {
    /// A `card` as this edition has it.
    pub(crate) fn own(self, mut card: Card) -> Card {
        if self != Self::Third && card.kind == "round-hay" {
            card.kind = "round-bale".into();
        }
        card
    }
}

/// The terms of a roving.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roving {
    /// Which marks it has.
    pub route: Route,
    /// Which cards and rules it has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub edition: Edition,
    /// The most marks and the most points of any run before it began.
    pub record: Option<Flag>,
    /// How far a friend got, if it came by their link.
    pub friend: Option<Flag>,
}

impl Roving {
    /// Its run, before the first card.
    pub(super) fn begin(&self) -> Run {
        Run::new(self.edition != Edition::First)
    }

    /// Whether your furthest flag stands at the mark with this `number`, and whether a friend's does.
    /// Each stands at the first mark that its run did not clear.
    pub fn flags_at(&self, number: usize) -> [bool; 2] {
        [self.record, self.friend]
            .map(|flag| flag.is_some_and(|flag| flag.marks as usize + 1 == number))
    }

    /// Whether a run with this `flag` has more marks or more points than any before it.
    pub fn is_a_record(&self, flag: Flag) -> bool {
        let is_beaten = |record: Flag| flag.marks > record.marks || flag.total > record.total;
        self.record.is_some_and(is_beaten)
    }
}

impl ModeRules for Roving {
    fn standing(&self, card: &Scorecard) -> Standing {
        let Some(run) = card.run else {
            return Standing::default();
        };
        let is_over = run.due() == Due::Over;
        let is_the_last_arrow = run.due() == Due::Arrow && run.quiver() == 1;
        let friend = self.friend.filter(|_| is_over);
        Standing {
            up: (!is_over).then_some(0),
            need: is_the_last_arrow.then_some(Need {
                score: Station::BEST,
                stake: Stake::Match,
            }),
            result: friend.map(|friend| run.flag().cmp(&friend)),
            ..Standing::default()
        }
    }
}
