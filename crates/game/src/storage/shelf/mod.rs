//! The shelf of saved games, and the settings beside them. It is the same over every store.

mod backups;
mod listing;
mod settings_file;
mod slot;
mod store;

pub use backups::Restored;
pub use listing::Entry;
pub use slot::OWN_ROUND;
pub(crate) use slot::{LINKED_ROUND, Slot, mode_of};
pub use store::{Memory, Store, Trouble};

use super::progress::Progress;
use super::save;
use super::settings::Settings;
use crate::modes::Contest;
use settings_file::SettingsFile;

const SETTINGS: &str = "settings";
/// What is added to the name of a text that cannot be read.
const UNREADABLE: &str = "-unreadable";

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
    /// A game had a damaged line. The rest of it goes on, and its text has been given another name.
    Salvaged {
        /// That name.
        name: String,
        /// The line, and what is wrong with it.
        reason: String,
    },
    /// A text is from a later release, or cannot be read just now, so it is not written over.
    LeftAlone {
        /// Its name.
        name: String,
        /// Which of those it is.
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
    /// A duel's link has been answered already.
    OldLink,
    /// A saved turn has been opened whose duel has gone on since.
    EarlierTurn,
    /// A duel's link is the one that the player sent.
    OwnLink,
    /// A game is open in another window or tab.
    InUse,
    /// So is the game that would have gone on, and this is another.
    GoesOnElsewhere,
}

/// A store, with what is owed to it.
pub struct Shelf {
    store: Box<dyn Store>,
    /// As this game has them. A change is stored by [`Session::save`](crate::Session::save).
    pub settings: Settings,
    file: SettingsFile,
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
            file: SettingsFile::default(),
            stranded: Vec::new(),
            notices: Vec::new(),
            told_of_failure: false,
            told_of_room: false,
        };
        shelf.read_settings();
        shelf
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

    /// Whether another running game has one that is not in hand here.
    pub(crate) fn is_elsewhere(&mut self, name: &str) -> bool {
        if self.is_stranded(name) {
            return false;
        }
        let is_free = self.store.claim(name);
        self.store.release(name);
        !is_free
    }

    fn is_stranded(&self, name: &str) -> bool {
        let mut slots = self.stranded.iter();
        slots.any(|(slot, _)| slot.name() == Some(name))
    }

    /// Reads a game that has been claimed. One that is damaged is set aside, and what can be read
    /// of it takes its place.
    pub(crate) fn take(&mut self, name: &str) -> Option<(Slot, Contest)> {
        let waiting = |(slot, _): &(Slot, String)| slot.name() == Some(name);
        if let Some(place) = self.stranded.iter().position(waiting) {
            let contest = save::read(&self.stranded[place].1).ok()?.contest;
            return Some((self.stranded.remove(place).0, contest));
        }
        let text = self.store.read(name).transpose()?;
        let is_left_alone = text.as_ref().map_or(true, |text| save::too_new(text));
        let ends_well = text.as_ref().is_ok_and(|text| text.ends_with('\n'));
        let mut saved = match text.and_then(|text| listing::read_game(name, &text)) {
            Ok(saved) => saved,
            Err(reason) if is_left_alone => {
                let name = self.store.label(name);
                self.notices.push(Notice::LeftAlone { name, reason });
                return None;
            }
            Err(reason) => {
                self.set_aside(name, reason);
                return None;
            }
        };
        if let Some(damage) = saved.damage {
            let reason = damage.to_string();
            let original = self.move_aside(name, &reason)?;
            self.notices.push(Notice::Salvaged {
                name: original,
                reason,
            });
            return Some((Slot::to_rewrite(name), saved.contest));
        }
        if saved.torn {
            self.notices.push(Notice::TornLine);
        }
        if saved.lacks_its_pulled_arrows() && name == OWN_ROUND {
            saved.contest.pulled = self.settings.pulled.min(saved.contest.records().len());
        }
        let outdated = saved.is_outdated() || !ends_well;
        Some((Slot::at(name, outdated), saved.contest))
    }

    /// Puts a game back. If it is not all saved, it is kept until it can be.
    pub(crate) fn put_back(&mut self, slot: Slot, whole: impl FnOnce() -> String) {
        match slot.name() {
            Some(name) if slot.is_saved() => self.store.release(name),
            _ => self.stranded.push((slot, whole())),
        }
    }

    /// Lets a game go for good. If it cannot be deleted, it is put back.
    pub(crate) fn discard(&mut self, slot: Slot, whole: impl FnOnce() -> String) {
        if slot.name().is_some_and(|name| self.delete(name).is_err()) {
            self.put_back(slot, whole);
        }
    }

    /// Removes a game. What it won stays won.
    pub fn delete(&mut self, name: &str) -> Result<(), Notice> {
        let mut won = Progress::default();
        if let Some(game) = self.game(name) {
            won.note_whole(&game);
        }
        self.settings.progress.merge(&won);
        // A full store may take the settings only once the game has gone.
        let was_saved = self.save_settings().is_ok();
        if let Some(reason) = self.file.left_alone.as_ref().filter(|_| won.wins() > 0) {
            let why = format!("what it won cannot be kept in the settings, since {reason}");
            return Err(Notice::Refused(why));
        }
        if !self.store.claim(name) {
            return Err(Notice::InUse);
        }
        self.stranded.retain(|(slot, _)| slot.name() != Some(name));
        let removed = self.store.remove(name);
        self.store.release(name);
        removed.map_err(Notice::Refused)?;
        if !was_saved && let Err(reason) = self.save_settings() {
            self.notices.push(Notice::NotSaved(reason));
        }
        Ok(())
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

    /// Gives a text that cannot be read another name, and says whether it could.
    fn set_aside(&mut self, name: &str, reason: String) -> bool {
        let Some(name) = self.move_aside(name, &reason) else {
            return false;
        };
        self.notices.push(Notice::SetAside { name, reason });
        true
    }

    /// Gives what the player knows it as from now on. If it cannot be moved, they are told.
    fn move_aside(&mut self, name: &str, reason: &str) -> Option<String> {
        if is_set_aside(name) {
            return Some(self.store.label(name));
        }
        match slot::move_away(&mut *self.store, name, &format!("{name}{UNREADABLE}")) {
            Ok(new) => Some(self.store.label(&new)),
            Err(error) => {
                let notice =
                    Notice::NotSaved(format!("{}: {reason}; {error}", self.store.label(name)));
                self.told_of_failure = true;
                self.notices.push(notice);
                None
            }
        }
    }
}

/// Whether a text has this name because it could not be read.
fn is_set_aside(name: &str) -> bool {
    name.contains(UNREADABLE)
}
