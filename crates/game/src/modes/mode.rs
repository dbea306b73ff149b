//! What every mode answers: who shoots next, with what, and how it stands.

use super::bout::Bout;
use super::difficulty::Difficulty;
use super::entrant::Entrant;
use super::run::Run;
use super::sets::{Need, SetPlay, Stake};
use crate::arrows::ArrowChoice;
use crate::shot::Record;
use crate::world::Venue;
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use windage_archery::{Error, Setup};

/// The rules of one mode. Each mode's module has these for its own terms.
pub(super) trait ModeRules {
    /// How it stands after the arrows on a scorecard.
    fn standing(&self, card: &Scorecard) -> Standing;

    /// Whether you may put this kind of arrow on the string of a `setup`'s bow. Unless a mode says
    /// otherwise there is no choice, so that it is the same for everyone.
    fn allows(&self, _choice: &ArrowChoice, _venue: &Venue, _setup: Setup) -> bool {
        false
    }

    /// In a contest the arm floats, the fingers slip, and each turn starts at its own time.
    fn is_a_contest(&self) -> bool {
        true
    }

    /// Whether it is one of the first games, which have the aids unless the player says otherwise.
    fn is_for_beginners(&self, _card: &Scorecard, _difficulty: Difficulty) -> bool {
        false
    }

    /// How many entrants take turns.
    fn entrants(&self) -> usize {
        1
    }

    /// The most arrows that may be spent, if there is a limit. With one it can be sent as a challenge.
    fn arrows(&self, _venue: &Venue) -> Option<usize> {
        None
    }

    /// How many records a finished game can then have.
    fn records(&self, venue: &Venue) -> Option<RangeInclusive<usize>> {
        self.arrows(venue).map(|arrows| arrows..=arrows)
    }

    /// The seconds allowed for an arrow, if there is a clock.
    fn clock(&self) -> Option<f64> {
        None
    }

    /// On the field, a turn that would last longer than this starts over, s.
    fn longest_turn(&self) -> f64 {
        f64::INFINITY
    }

    /// Fails if one of its own terms is out of range.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

/// All that a mode is told of a contest.
pub(super) struct Scorecard<'a> {
    pub venue: &'a Venue,
    pub entrants: &'a [Entrant],
    /// Everyone's arrows, in order.
    pub records: &'a [Record],
    /// In a challenge, all of the sender's.
    pub ghosts: &'a [Record],
    /// In a roving, all of it so far. The records are then those of one mark.
    pub run: Option<&'a Run>,
    /// The same in a duel.
    pub bout: Option<&'a Bout>,
}

/// How a contest stands.
#[derive(Clone, Debug, Default)]
pub(super) struct Standing {
    /// The place among the entrants of whoever shoots next, unless it is over.
    pub up: Option<usize>,
    /// What the next arrow needs, if it can decide something.
    pub need: Option<Need>,
    /// How you did against anyone else, once it is over.
    pub result: Option<Ordering>,
    pub sets: Option<SetPlay>,
    pub stars: Option<u32>,
}

/// The points of some arrows.
pub(super) fn total(records: &[Record]) -> u64 {
    records.iter().map(|record| u64::from(record.score)).sum()
}

/// How many of them were not given back.
pub(super) fn spent(records: &[Record]) -> usize {
    records.iter().filter(|record| record.is_spent()).count()
}

impl Scorecard<'_> {
    /// How it stands if you alone shoot so many `arrows`, beside any sender's.
    pub fn out_of(&self, arrows: usize) -> Standing {
        let left = arrows.saturating_sub(spent(self.records));
        let ours = total(self.records);
        let theirs = (!self.ghosts.is_empty()).then(|| total(self.ghosts));
        let to_tie = theirs.and_then(|theirs| theirs.checked_sub(ours));
        let need = to_tie.map(|to_tie| Need {
            score: to_tie as u32 + 1,
            stake: Stake::Match,
        });
        Standing {
            up: (left > 0).then_some(0),
            need: need.filter(|need| left == 1 && need.score <= self.venue.best_score()),
            result: theirs.filter(|_| left == 0).map(|theirs| ours.cmp(&theirs)),
            ..Standing::default()
        }
    }
}
