//! Backing up and restoring while a game is in hand.

use super::{Session, next_serial, text};
use crate::play::Play;
use crate::storage::{Backup, Restored, Slot};
use windage_notation::Named;

impl Session {
    /// The text of a backup of everything, with any arrows that the store has not taken.
    pub fn backup(&mut self) -> Result<String, String> {
        self.land();
        self.save();
        let unsaved = (!self.slot.is_saved())
            .then(|| (self.slot.name().unwrap_or_default(), text(&self.play)));
        let backup = self.shelf.backup_with(unsaved)?;
        self.shelf.settings.backed_up = self.shelf.settings.worth();
        self.save();
        Ok(backup)
    }

    /// Merges a backup or a game in. If it has the game in hand further on, that goes on from there.
    pub fn restore(&mut self, backup: &Backup) -> Result<Restored, String> {
        self.land();
        self.save();
        let name = self.slot.name().filter(|_| self.slot.is_saved());
        let name = name.ok_or("nothing can be saved here just now")?.to_owned();
        let restored = self.shelf.restore_beside(backup, Some(&name))?;
        if restored.has_replaced_the_game_in_hand {
            // Until it has been read again, an arrow of the old game would go on the end of the new.
            self.slot = Slot::numbered(self.contest().rules().mode().name());
            if let Some((slot, contest)) = self.shelf.take(&name) {
                self.play = Play::new(contest).map_err(|error| error.to_string())?;
                self.slot = slot;
                self.serial = next_serial();
            }
        }
        Ok(restored)
    }
}
