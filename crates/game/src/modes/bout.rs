//! A duel so far: each shot that was set, the tries at it, and everyone's letters.

use crate::shot::Record;
use crate::world::Card;
use serde::{Deserialize, Serialize};

/// What must be done to match a shot.
#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    /// To strike the mark within so many centimetres of its centre.
    Within(u32),
    /// To strike a thing of this name.
    Thing(String),
}

impl Goal {
    /// No shot is harder to match than this, cm.
    const NEAREST: u32 = 3;

    /// The one that an arrow sets. One in the ground, or wide on the mark, sets none.
    fn of(record: &Record) -> Option<Self> {
        match record.figure.filter(|_| record.score > 0) {
            Some(figure) => Some(Self::Within(
                ((100.0 * figure).ceil() as u32).max(Self::NEAREST),
            )),
            None => record.thing.clone().map(Self::Thing),
        }
    }

    pub(crate) fn is_met_by(&self, record: &Record) -> bool {
        match (self, Self::of(record)) {
            (Self::Within(most), Some(Self::Within(off))) => off <= *most,
            (goal, struck) => Some(goal) == struck.as_ref(),
        }
    }
}

/// One shot that was set or tried for, at one spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The spot.
    pub card: Card,
    /// The player who picked it, counted from 0.
    pub setter: usize,
    /// The setter's arrow, and then each of the others' tries.
    pub records: Vec<Record>,
}

impl Round {
    /// Before its first arrow.
    pub(crate) fn new(card: Card, setter: usize) -> Self {
        Self {
            card,
            setter,
            records: Vec::new(),
        }
    }

    /// What the others must match, if the setter has made a shot.
    pub fn goal(&self) -> Option<Goal> {
        Goal::of(self.records.first()?)
    }
}

/// What a duel waits for. Players are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// This player picks a spot.
    Pick(usize),
    /// This player shoots, having had so many tries.
    Shoot(usize, usize),
    /// This player has won.
    Over(usize),
}

/// What an arrow did to a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// It set a shot.
    Set,
    /// It set none, so the turn passes.
    NotSet,
    /// It matched the shot.
    Matched,
    /// It did not, and there are so many tries left.
    Again(usize),
    /// It was the last try, and earns a letter.
    Letter,
}

/// A duel, finished or not.
#[derive(Clone, Debug)]
pub struct Bout {
    letters: Vec<u8>,
    rounds: Vec<Round>,
    step: Step,
    call: Option<(usize, Call)>,
}

impl Bout {
    /// Whoever has all its letters is out.
    pub const WORD: &str = "ARROW";
    /// How many arrows each player has to match a shot.
    pub const TRIES: usize = 3;

    /// With each player's `letters` so far, and the `first` to pick a spot.
    pub(super) fn new(letters: Vec<u8>, first: usize) -> Self {
        Self {
            letters,
            rounds: Vec::new(),
            step: Step::Pick(first),
            call: None,
        }
    }

    /// How many letters each player has.
    pub fn letters(&self) -> &[u8] {
        &self.letters
    }

    /// In order. A duel by link has only those of one turn.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// What it waits for.
    pub fn step(&self) -> Step {
        self.step
    }

    /// Whose move it is, or who has won.
    pub fn player(&self) -> usize {
        let (Step::Pick(player) | Step::Shoot(player, _) | Step::Over(player)) = self.step;
        player
    }

    /// Who shot the latest arrow at the latest spot, and what it did.
    pub fn call(&self) -> Option<(usize, Call)> {
        self.call
    }

    /// What the next arrow must match, unless it sets a shot.
    pub fn goal(&self) -> Option<Goal> {
        self.rounds
            .last()
            .filter(|_| matches!(self.step, Step::Shoot(..)))?
            .goal()
    }

    fn is_in(&self, player: usize) -> bool {
        usize::from(self.letters[player]) < Self::WORD.len()
    }

    /// The next round the circle who is still in.
    fn after(&self, player: usize) -> usize {
        let count = self.letters.len();
        let mut others = (1..count).map(|step| (player + step) % count);
        others.find(|&other| self.is_in(other)).unwrap_or(player)
    }

    /// Goes to a spot. Says whether that was due; a duel with a damaged line goes on regardless.
    pub(super) fn take(&mut self, card: Card) -> bool {
        let setter = match (self.step, self.rounds.last()) {
            (Step::Pick(player), _) => player,
            (Step::Shoot(..), Some(round)) => self.after(round.setter),
            _ => return false,
        };
        let was_due = self.step == Step::Pick(setter);
        self.rounds.push(Round::new(card, setter));
        (self.step, self.call) = (Step::Shoot(setter, 0), None);
        was_due
    }

    /// Counts an arrow, if one is due.
    pub(super) fn add(&mut self, record: &Record) {
        let (Step::Shoot(player, tries), Some(round)) = (self.step, self.rounds.last_mut()) else {
            return;
        };
        round.records.push(record.clone());
        let setter = round.setter;
        let call = match round.goal() {
            None => Call::NotSet,
            Some(_) if player == setter => Call::Set,
            Some(goal) if goal.is_met_by(record) => Call::Matched,
            Some(_) if tries + 1 < Self::TRIES => Call::Again(Self::TRIES - tries - 1),
            Some(_) => Call::Letter,
        };
        self.letters[player] += u8::from(call == Call::Letter);
        self.call = Some((player, call));
        let next = self.after(player);
        self.step = match call {
            Call::Again(_) => Step::Shoot(player, tries + 1),
            _ if self.after(setter) == setter => Step::Over(setter),
            _ if call == Call::NotSet || next == setter => Step::Pick(self.after(setter)),
            _ => Step::Shoot(next, 0),
        };
    }
}
