//! The settings as they are stored: merged with other running games', and recovered after damage.
//!
//! What was won is in three places: the settings, a copy of them, and the games that won it.

use super::listing::latest_first;
use super::slot::mode_of;
use super::{Notice, SETTINGS, Shelf, Store, Trouble};
use crate::modes::Mode;
use crate::storage::Settings;
use windage_notation::text::shown;

const COPY: &str = "settings-copy";
/// A notice names no more than so many things.
const MOST_NAMED: usize = 4;
/// More windows than this are not killed at once with an arrow in the air.
const IN_THE_AIR: usize = 8;

/// What a store has under a name.
enum Stored {
    Sound(Settings),
    Missing,
    /// For this reason.
    Damaged(String),
    /// It is from a later release, or cannot be read just now: what can be used of it, and why.
    LeftAlone(Option<Settings>, String),
}

/// What the shelf knows of the stored settings.
#[derive(Default)]
pub(super) struct SettingsFile {
    /// As they were when last read or stored from here.
    kept: Settings,
    /// Whether they must be written even if nothing changes.
    is_lost: bool,
    /// Why they may not be written, if they may not.
    pub left_alone: Option<String>,
}

impl Shelf {
    fn stored(&self, name: &str) -> Stored {
        match self.store.read(name) {
            Err(reason) => Stored::LeftAlone(None, reason),
            Ok(None) => Stored::Missing,
            Ok(Some(text)) => match (Settings::read(&text), Settings::too_new(&text)) {
                (read, Some(reason)) => Stored::LeftAlone(read.ok(), reason),
                (Ok(settings), None) => Stored::Sound(settings),
                (Err(reason), None) => Stored::Damaged(reason),
            },
        }
    }

    /// The settings in a store, with what their copy has won. It only looks.
    pub fn settings_in(store: &dyn Store) -> Settings {
        let read = |name| Settings::read(&store.read(name).ok()??).ok();
        let copy = read(COPY).unwrap_or_default();
        let mut settings = read(SETTINGS).unwrap_or(copy.clone());
        settings.progress.merge(&copy.progress);
        settings
    }

    fn copy(&self) -> Option<Settings> {
        match self.stored(COPY) {
            Stored::Sound(copy) => Some(copy),
            _ => None,
        }
    }

    pub(super) fn read_settings(&mut self) {
        let copy = self.copy();
        let stored = self.stored(SETTINGS);
        let mut is_whole = false;
        self.file.is_lost =
            copy.is_some() && matches!(stored, Stored::Missing | Stored::Damaged(_));
        let found = match stored {
            Stored::Sound(settings) => {
                is_whole = settings.not_understood().is_empty();
                self.report_unknown_keys(&settings);
                if copy.is_none() && settings.worth() > 0 {
                    self.write_copy(&settings.text());
                }
                Some(settings)
            }
            Stored::Missing => None,
            Stored::Damaged(reason) => {
                self.set_aside(SETTINGS, reason);
                None
            }
            Stored::LeftAlone(readable, reason) => {
                self.leave_alone(reason);
                readable
            }
        };
        self.file.kept = found.or(copy.clone()).unwrap_or_default();
        self.settings = self.file.kept.clone();
        if let Some(copy) = copy {
            self.settings.progress.merge(&copy.progress);
        }
        if is_whole {
            self.count_what_was_in_the_air();
        } else {
            self.rebuild_progress();
        }
    }

    /// Takes in what every saved game has won, the oldest first.
    pub(super) fn rebuild_progress(&mut self) {
        let games = Self::games(&*self.store).rev();
        for game in games.filter_map(|entry| entry.game.ok()) {
            self.settings.progress.note_whole(&game);
        }
    }

    /// An arrow is saved as it is loosed, and what it wins only as it lands. If a kill came between
    /// and that arrow ended its contest, nothing would ever take the contest up again.
    fn count_what_was_in_the_air(&mut self) {
        let mut latest = latest_first(self.store());
        latest.retain(|(name, _)| mode_of(name) != Some(Mode::Practice));
        for (name, _) in latest.iter().take(IN_THE_AIR).rev() {
            if let Some(game) = self.game(name) {
                self.settings.progress.note_whole(&game);
            }
        }
    }

    fn report_unknown_keys(&mut self, settings: &Settings) {
        let unknown_keys = settings.not_understood();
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

    fn leave_alone(&mut self, reason: String) {
        if self.file.left_alone.replace(reason.clone()).is_none() {
            let name = self.store.label(SETTINGS);
            self.notices.push(Notice::LeftAlone { name, reason });
        }
    }

    /// Takes in what other running games have achieved, and the arrows that they have kept.
    pub fn catch_up(&mut self) {
        let Stored::Sound(stored) = self.stored(SETTINGS) else {
            return;
        };
        let ours = std::mem::replace(&mut self.settings.progress, stored.progress.clone());
        self.settings.progress.merge(&ours);
        self.file.kept.progress = stored.progress;
        let before = std::mem::replace(&mut self.file.kept.rack, stored.rack.clone());
        self.settings.rack = self.settings.rack.laid_over(&before, stored.rack);
    }

    pub(super) fn save_settings(&mut self) -> Result<(), String> {
        if self.settings == self.file.kept && !self.file.is_lost {
            return Ok(());
        }
        // Where it can be had, the claim keeps another game from writing between the read and the write.
        self.store.claim(SETTINGS);
        let merged = self.merge_settings();
        self.store.release(SETTINGS);
        merged
    }

    fn merge_settings(&mut self) -> Result<(), String> {
        let stored = match self.stored(SETTINGS) {
            Stored::Sound(stored) => stored,
            Stored::Missing => self.as_last_known(),
            Stored::Damaged(reason)
                if self.file.left_alone.is_none() && self.set_aside(SETTINGS, reason.clone()) =>
            {
                self.as_last_known()
            }
            Stored::Damaged(reason) | Stored::LeftAlone(_, reason) => {
                self.leave_alone(reason);
                return Ok(());
            }
        };
        let text = self.settings.laid_over(&self.file.kept, stored);
        match self.store.write(SETTINGS, &text) {
            Ok(()) => {}
            Err(Trouble::Failed(reason)) => return Err(reason),
            Err(Trouble::Changed) => return Err("another game is writing the settings".into()),
        }
        self.write_copy(&text);
        // The merge may have renamed an arrow of this game's, or found that another daily counts.
        let merged = Settings::read(&text)?;
        self.settings.rack = merged.rack;
        self.settings.progress = merged.progress;
        self.file = SettingsFile {
            kept: self.settings.clone(),
            ..SettingsFile::default()
        };
        Ok(())
    }

    fn as_last_known(&self) -> Settings {
        let mut known = self.file.kept.clone();
        if let Some(copy) = self.copy() {
            known.absorb(&copy);
        }
        known
    }

    /// The settings themselves are safe by now, so a failure here loses nothing.
    fn write_copy(&mut self, text: &str) {
        if !matches!(self.stored(COPY), Stored::LeftAlone(..)) {
            let _ = self.store.write(COPY, text);
        }
    }
}
