//! The duel: match my shot. It is played by two to four on one device, or by two who pass a link.
//!
//! By link, each turn is a game of its own. It begins with what the link brought, in which you are
//! player 0 and its sender player 1, and ends when the sender is to move again.

use super::bout::{Bout, Round, Step};
use super::mode::{ModeRules, Scorecard, Standing};
use crate::shot::Record;
use crate::world::{Card, Station};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::ops::RangeInclusive;
use windage_archery::{Error, Limit};

/// The terms of a duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    /// Chooses its spots, and tells it from any other.
    pub seed: u64,
    /// Each player's, which may be blank.
    pub names: Vec<String>,
    /// With `None` it is played on one device.
    pub by_link: Option<ByLink>,
}

/// One turn of a duel by link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByLink {
    /// How many links were sent before it.
    pub turn: u32,
    /// Tells apart the duels of several friends who answered one first link. It is 0 until then.
    pub answerer: u32,
    /// Yours and the sender's, before these rounds.
    pub letters: [u8; 2],
    /// Your last shot with the sender's tries at it, if you made one; and then the sender's own.
    pub rounds: Vec<Round>,
}

impl Duel {
    /// How many can play on one device.
    pub const PLAYERS: RangeInclusive<usize> = 2..=4;
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 16;

    /// Between players of these `names`, or with none the first turn of one by link.
    pub fn new(seed: u64, names: Option<&[String]>) -> Self {
        Self {
            seed,
            names: names.map_or(vec![String::new(); 2], Vec::from),
            by_link: names.is_none().then(ByLink::default),
        }
    }

    /// Whether it is the first turn of the friend to whom a duel was sent.
    pub fn is_a_first_answer(&self) -> bool {
        self.by_link.as_ref().is_some_and(|link| link.turn == 1)
    }

    /// Any text as a player's name: on one line, trimmed, and cut to length.
    pub fn name_from(text: &str) -> String {
        windage_notation::text::name_from(text, Self::LONGEST_NAME)
    }

    /// Before its first move.
    pub(super) fn bout(&self) -> Bout {
        match &self.by_link {
            Some(link) => {
                let first = link.rounds.first().map_or(0, |round| round.setter);
                Bout::new(link.letters.into(), first)
            }
            None => Bout::new(vec![0; self.names.len()], 0),
        }
    }

    /// The spot that a `bout` goes to next, if the link has it.
    pub(crate) fn next_card(&self, bout: &Bout) -> Option<&Card> {
        let round = self.by_link.as_ref()?.rounds.get(bout.rounds().len())?;
        matches!(bout.step(), Step::Pick(_)).then_some(&round.card)
    }

    /// The same for its next arrow.
    pub(crate) fn next_arrow(&self, bout: &Bout) -> Option<&Record> {
        let shot = bout.rounds().last()?.records.len();
        let round = self.by_link.as_ref()?.rounds.get(bout.rounds().len() - 1)?;
        round
            .records
            .get(shot)
            .filter(|_| matches!(bout.step(), Step::Shoot(..)))
    }
}

impl ModeRules for Duel {
    fn standing(&self, card: &Scorecard) -> Standing {
        let Some(bout) = card.bout else {
            return Standing::default();
        };
        let is_by_link = self.by_link.is_some();
        let is_sent = self.next_card(bout).is_some() || self.next_arrow(bout).is_some();
        let (up, result) = match bout.step() {
            Step::Over(winner) => {
                let result = [Ordering::Greater, Ordering::Less].get(winner).copied();
                (None, result.filter(|_| is_by_link))
            }
            _ if is_by_link && bout.player() == 1 => (is_sent.then_some(1), None),
            _ => (Some(0), None),
        };
        Standing {
            up,
            result,
            ..Standing::default()
        }
    }

    fn entrants(&self) -> usize {
        1 + usize::from(self.by_link.is_some())
    }

    fn check(&self) -> Result<(), Error> {
        let at_most = |name, most: usize, count: usize| {
            Limit::new(name, 0.0, most as f64, "").check(count as f64)
        };
        let (fewest, most) = Self::PLAYERS.into_inner();
        let most = self.by_link.as_ref().map_or(most, |_| 2);
        Limit::new("the number of players", fewest as f64, most as f64, "")
            .check(self.names.len() as f64)?;
        for length in self.names.iter().map(|name| name.chars().count()) {
            at_most("the length of a name", Self::LONGEST_NAME, length)?;
        }
        let Some(link) = &self.by_link else {
            return Ok(());
        };
        at_most("the number of turns", 1_000_000, link.turn as usize)?;
        at_most("the number of rounds", 2, link.rounds.len())?;
        for letters in link.letters.map(usize::from) {
            at_most("the number of letters", Bout::WORD.len() - 1, letters)?;
        }
        for round in &link.rounds {
            at_most("a setter", 1, round.setter)?;
            let unknown = usize::from(round.card.check().is_err());
            at_most("the number of unknown spots", 0, unknown)?;
            for record in &round.records {
                record.check(Station::BEST)?;
            }
        }
        Ok(())
    }
}
