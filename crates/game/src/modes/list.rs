//! The list of modes: by name, and with the terms that each is played on.

use super::course::Course;
use super::daily::Daily;
use super::duel::Duel;
use super::matches::Match;
use super::mode::ModeRules;
use super::practice::Practice;
use super::roving::Roving;
use serde::{Deserialize, Serialize};
use windage_notation::Named;

/// A kind of contest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// One endless round.
    #[default]
    Practice,
    /// Sets against a rival or a friend.
    Match,
    /// Twelve arrows in the weather of a date.
    Daily,
    /// Three arrows at one station.
    Course,
    /// From mark to mark, until the quiver is empty.
    Roving,
    /// Match my shot, on one device or by link.
    Duel,
}

impl Named for Mode {
    const ALL: &'static [(&'static str, Self)] = &[
        ("practice", Self::Practice),
        ("match", Self::Match),
        ("daily", Self::Daily),
        ("course", Self::Course),
        ("roving", Self::Roving),
        ("duel", Self::Duel),
    ];
}

/// A [`Mode`] with its terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is described as a mode")]
pub enum Format {
    Practice,
    Match(Match),
    Daily(Daily),
    Course,
    Roving(Roving),
    Duel(Duel),
}

impl Format {
    /// Its mode, and that mode's rules.
    pub(super) fn mode(&self) -> (Mode, &dyn ModeRules) {
        match self {
            Self::Practice => (Mode::Practice, &Practice),
            Self::Match(terms) => (Mode::Match, terms),
            Self::Daily(terms) => (Mode::Daily, terms),
            Self::Course => (Mode::Course, &Course),
            Self::Roving(terms) => (Mode::Roving, terms),
            Self::Duel(terms) => (Mode::Duel, terms),
        }
    }
}
