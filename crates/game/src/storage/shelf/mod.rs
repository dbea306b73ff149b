//! The shelf of saved games, and the settings beside them. It is the same over every store.

mod listing;
mod slot;
mod store;

pub use listing::Entry;
pub(crate) use listing::is_a_game;
pub use slot::OWN_ROUND;
pub(crate) use slot::Slot;
pub use store::{Memory, Store, Trouble};

use super::save;
use super::settings::Settings;
use crate::modes::{Contest, Mode};
use windage_notation::text::shown;

const SETTINGS: &str = "settings";
/// What is added to the name of a text that cannot be read.
const UNREADABLE: &str = "-unreadable";
/// A notice names no more than so many things.
const MOST_NAMED: usize = 4;

/// Something the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    /// Saving fails, for this reason. It is tried again with every arrow, and at exit.
    NotSaved(String),
    /// A text could not be read, and has been given another name.
    SetAside {
        /// That name.
        name: String,
        /// What is wrong with it.
        reason: String,
    },
    /// These keys or names in the settings mean nothing. They are not used, and stay as they are.
    NotUnderstood(String),
    /// A game's last line was cut short.
    TornLine,
    /// Another game has the player's own round, so this one has this name.
    SecondGame(String),
    /// The store is nearly full.
    LowOnRoom,
    /// Something that was asked for cannot be done, for this reason.
    Refused(String),
    /// These parts of a link were not understood.
    BadLink(String),
    /// A challenge's link is damaged or too long.
    BrokenLink,
    /// A game is open in another window or tab.
    InUse,
}

/// A store, with what is owed to it.
pub struct Shelf {
    store: Box<dyn Store>,
    /// As this game has them. A change is stored by [`Session::save`](crate::Session::save).
    pub settings: Settings,
    /// As they were when last stored from here.
    kept: Settings,
    /// Games that were left before they could be saved, with their texts.
    stranded: Vec<(Slot, String)>,
    /// For the player, oldest first.
    pub notices: Vec<Notice>,
    told_of_failure: bool,
    told_of_room: bool,
}

impl Shelf {
    /// Never fails: a store that cannot be written shows itself at the first save.
    pub fn open(store: Box<dyn Store>) -> Self {
        let mut shelf = Self {
            store,
            settings: Settings::default(),
            kept: Settings::default(),
            stranded: Vec::new(),
            notices: Vec::new(),
            told_of_failure: false,
            told_of_room: false,
        };
        match shelf.stored_settings() {
            Ok(settings) => shelf.settings = settings,
            Err(reason) => shelf.set_aside(SETTINGS, reason),
        }
        shelf.kept = shelf.settings.clone();
        shelf.report_unknown_keys();
        shelf.count_what_was_in_the_air();
        shelf
    }

    fn report_unknown_keys(&mut self) {
        let unknown_keys = self.settings.not_understood();
        if unknown_keys.is_empty() {
            return;
        }
        let quoted = |name: &&str| format!("\"{}\"", shown(name));
        let mut names: Vec<String> = unknown_keys.iter().take(MOST_NAMED).map(quoted).collect();
        if unknown_keys.len() > MOST_NAMED {
            names.push("…".into());
        }
        self.notices.push(Notice::NotUnderstood(names.join(", ")));
    }

    /// An arrow is saved as it is loosed, and what it wins only as it lands. If a kill came between
    /// and that arrow ended its contest, nothing would ever take the contest up again.
    fn count_what_was_in_the_air(&mut self) {
        for mode in [Mode::Match, Mode::Daily, Mode::Course] {
            if let Some(contest) = listing::latest(self.store(), mode) {
                self.settings.progress.note(&contest);
            }
        }
    }

    /// What it is kept in.
    pub fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Claims a game's name, unless another running game has it.
    pub(crate) fn claim(&mut self, name: &str) -> bool {
        self.store.claim(name)
    }

    pub(crate) fn release(&mut self, name: &str) {
        self.store.release(name);
    }

    /// Reads a game that has been claimed. One that cannot be read is set aside.
    pub(crate) fn take(&mut self, name: &str) -> Option<(Slot, Contest)> {
        let waiting = |(slot, _): &(Slot, String)| slot.name() == Some(name);
        if let Some(place) = self.stranded.iter().position(waiting) {
            let contest = save::read(&self.stranded[place].1).ok()?.contest;
            return Some((self.stranded.remove(place).0, contest));
        }
        let read = self.store.read(name).transpose()?.and_then(|text| {
            let saved = save::read(&text).map_err(|error| error.to_string())?;
            Ok((saved, text.ends_with('\n')))
        });
        let (mut saved, ends_well) = match read {
            Ok(read) => read,
            Err(reason) => {
                self.set_aside(name, reason);
                return None;
            }
        };
        if saved.torn {
            self.notices.push(Notice::TornLine);
        }
        if saved.lacks_its_pulled_arrows() && name == OWN_ROUND {
            saved.contest.pulled = self.settings.pulled.min(saved.contest.records().len());
        }
        let outdated = saved.is_migrated() || saved.torn || !ends_well;
        Some((Slot::at(name, outdated), saved.contest))
    }

    /// Puts a game back. If it is not all saved, it is kept until it can be.
    pub(crate) fn put_back(&mut self, slot: Slot, whole: impl FnOnce() -> String) {
        match slot.name() {
            Some(name) if slot.is_saved() => self.store.release(name),
            _ => self.stranded.push((slot, whole())),
        }
    }

    /// Lets a game go for good. If the store will not, it is put back.
    pub(crate) fn discard(&mut self, slot: Slot, whole: impl FnOnce() -> String) {
        if slot.name().is_some_and(|name| self.delete(name).is_err()) {
            self.put_back(slot, whole);
        }
    }

    /// Removes a game that is not the one in hand.
    pub(crate) fn delete(&mut self, name: &str) -> Result<(), Notice> {
        if !self.store.claim(name) {
            return Err(Notice::InUse);
        }
        self.stranded.retain(|(slot, _)| slot.name() != Some(name));
        let removed = self.store.remove(name);
        self.store.release(name);
        removed.map_err(Notice::Refused)
    }

    /// Stores all that is owed: games that were left, the game in `slot`, and the settings.
    pub(crate) fn save(&mut self, slot: &mut Slot, whole: &dyn Fn() -> String) {
        let games = self
            .save_stranded()
            .and_then(|()| slot.save(&mut *self.store, whole));
        match games.and(self.save_settings()) {
            Ok(()) => self.told_of_failure = false,
            Err(_) if self.told_of_failure => {}
            Err(reason) => {
                self.told_of_failure = true;
                self.notices.push(Notice::NotSaved(reason));
            }
        }
        if !self.told_of_room && self.store.is_nearly_full() {
            self.told_of_room = true;
            self.notices.push(Notice::LowOnRoom);
        }
    }

    fn save_stranded(&mut self) -> Result<(), String> {
        while let Some((slot, text)) = self.stranded.first_mut() {
            slot.save(&mut *self.store, &|| text.clone())?;
            self.store.release(slot.name().unwrap_or_default());
            self.stranded.remove(0);
        }
        Ok(())
    }

    fn stored_settings(&self) -> Result<Settings, String> {
        match self.store.read(SETTINGS)? {
            Some(text) => Settings::read(&text),
            None => Ok(Settings::default()),
        }
    }

    /// Takes in what other running games have achieved, and the arrows that they have kept.
    pub fn catch_up(&mut self) {
        if let Ok(stored) = self.stored_settings() {
            self.settings.progress.merge(&stored.progress);
            self.kept.progress.merge(&stored.progress);
            self.settings.rack = self
                .settings
                .rack
                .laid_over(&self.kept.rack, stored.rack.clone());
            self.kept.rack = stored.rack;
        }
    }

    /// Settings that cannot be read now are not written over.
    fn save_settings(&mut self) -> Result<(), String> {
        if self.settings == self.kept {
            return Ok(());
        }
        // Where it can be had, the claim keeps another game from writing between the read and the write.
        self.store.claim(SETTINGS);
        let merged = self.merge_settings();
        self.store.release(SETTINGS);
        merged
    }

    fn merge_settings(&mut self) -> Result<(), String> {
        let text = self.settings.laid_over(&self.kept, self.stored_settings()?);
        match self.store.write(SETTINGS, &text) {
            Ok(()) => {}
            Err(Trouble::Failed(reason)) => return Err(reason),
            Err(Trouble::Changed) => return Err("another game is writing the settings".into()),
        }
        // The merge may have renamed an arrow of this game's.
        self.settings.rack = Settings::read(&text)?.rack;
        self.kept = self.settings.clone();
        Ok(())
    }

    fn set_aside(&mut self, name: &str, reason: String) {
        let moved = if is_set_aside(name) {
            Ok(name.into())
        } else {
            slot::move_away(&mut *self.store, name, &format!("{name}{UNREADABLE}"))
        };
        let notice = match moved {
            Ok(new) => Notice::SetAside {
                name: self.store.label(&new),
                reason,
            },
            Err(error) => {
                Notice::NotSaved(format!("{}: {reason}; {error}", self.store.label(name)))
            }
        };
        self.notices.push(notice);
    }
}

/// Whether a text has this name because it could not be read.
pub(crate) fn is_set_aside(name: &str) -> bool {
    name.contains(UNREADABLE)
}
