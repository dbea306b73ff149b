//! The workbench: the arrow that is on it, and what can be asked of it.

use crate::words::Words;
use std::rc::Rc;
use windage_archery::{Arrow, Error, Hand, Verdict};
use windage_game::Mode;
use windage_game::workshop::{Design, Part, Trial};

/// One of the workshop's screens.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Workbench,
    Naming(Naming),
    /// Asks where the arrow is to be shot.
    Outing,
    /// One page of the arrows that are kept, from 0.
    Rack(usize),
    /// The one with this name.
    Arrow(String),
    /// Asks before deleting it.
    Delete(String),
}

/// A name as it is being chosen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Naming {
    pub name: String,
    /// Which suggestion was last taken.
    pub suggestion: isize,
    /// Until then, the first letter that is typed takes the place of the whole name.
    pub is_typed: bool,
    /// What an input method is putting together, which is not part of the name yet.
    pub composing: String,
}

impl Naming {
    /// The name as it stands on the screen.
    pub fn on_screen(&self) -> String {
        let is_being_replaced = !self.is_typed && !self.composing.is_empty();
        let name = if is_being_replaced { "" } else { &self.name };
        format!("{name}{}", self.composing)
    }
}

/// What a player can do in the workshop.
#[derive(Clone, Debug, PartialEq)]
pub enum Work {
    /// Takes the next size of a part: up, or else down.
    Change(Part, bool),
    /// Plays the films from so many seconds in.
    Watch(f64),
    /// Has the page ask for another name than this, since only its own dialog has a phone's keys or an input method.
    AskForAName(Naming),
    /// Keeps the arrow under this name.
    Keep(String),
    /// Puts the arrow of this name on the bench.
    Fetch(String),
    Delete(String),
    /// Hands it over as a setup file.
    Export(String),
    Import,
    /// Takes the bench's arrow to a kind of game.
    Take(Mode),
}

#[derive(Clone)]
pub struct Workbench {
    pub design: Design,
    pub hand: Hand,
    /// What it was last kept as, or nothing.
    pub name: String,
    pub arrow: Option<Arrow>,
    pub tried: Rc<Result<Trial, Error>>,
    /// Seconds since the films began.
    pub time: f64,
    /// How many parts have been changed in search of a tune for this bow.
    pub changes: u32,
}

impl Workbench {
    pub fn new(design: Design, hand: Hand, name: &str) -> Self {
        Self {
            design,
            hand,
            name: name.into(),
            arrow: Arrow::new(design.arrow()).ok(),
            tried: Rc::new(Trial::of(&design.setup(hand))),
            time: 0.0,
            changes: 0,
        }
    }

    /// How it suits its bow, and what to do about that. For the first few changes the player is left
    /// to read that from the bare shaft, unless it would mislead or the arrow is unsafe.
    pub fn verdict(&self, words: Words) -> [String; 2] {
        const TO_FIND_IT: u32 = 4;
        let can_be_read = |trial: &Trial| {
            let is_safe = !trial.is_too_short && !trial.strikes_the_riser();
            let is_plain = trial
                .tune
                .bare_right
                .is_some_and(|right| right.abs() > 0.01)
                && !trial.tune.is_reversed;
            is_safe && is_plain && !trial.is_tuned() && trial.tune.verdict != Verdict::Matched
        };
        if self.changes < TO_FIND_IT && self.trial().is_some_and(can_be_read) {
            return words.riddle(self.hand);
        }
        words.verdict(&self.tried)
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.tried.as_ref().as_ref().ok()
    }
}
