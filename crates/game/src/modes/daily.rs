//! The daily: twelve arrows in the weather of a date.

use super::mode::{ModeRules, Scorecard, Standing};
use crate::world::Venue;
use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

/// The terms of a daily.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    /// The UTC date whose weather it has.
    pub date: NaiveDate,
    /// Whether no arrow of that date had been shot when it began. Only such an attempt can count.
    pub first: bool,
    /// Whether it was begun on that date, and so goes towards a streak.
    pub on_the_day: bool,
}

impl Daily {
    /// How many arrows it has.
    pub const ARROWS: usize = 12;
}

/// A date's seed, which is that date as it is written: 20261225.
pub(super) fn seed_of(date: NaiveDate) -> u64 {
    (date.year().unsigned_abs() * 10_000 + date.month() * 100 + date.day()).into()
}

impl ModeRules for Daily {
    fn standing(&self, card: &Scorecard) -> Standing {
        card.out_of(Self::ARROWS)
    }

    fn arrows(&self, _venue: &Venue) -> Option<usize> {
        Some(Self::ARROWS)
    }

    /// A link has room for a little longer.
    fn longest_turn(&self) -> f64 {
        3600.0
    }
}
