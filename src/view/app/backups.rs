//! Saving a backup, and restoring one or a single game.

use super::App;
use crate::view::action::Action;
use crate::view::host::BACKUP;
use crate::view::screen::Screen;
use crate::words::screen as p;
use windage_game::{Backup, Notice};

impl App {
    pub(super) fn back_up(&mut self) {
        let name = format!("{BACKUP}-{}.json", self.host.now().today);
        match self.session.backup() {
            Ok(text) => self.deliver(&name, text.as_bytes()),
            Err(reason) => self.tell(Notice::Refused(reason)),
        }
    }

    pub(super) fn restore_the_latest(&mut self) {
        match self.host.latest_backup() {
            Some(path) => self.take_dropped(&path),
            None => self.announce(self.words.say(p::NO_BACKUP)),
        }
    }

    /// Merges the `text` of a backup or a game in, and shows the saved games.
    pub(super) fn restore(&mut self, text: &str) -> Result<(), String> {
        let serial = self.session.serial();
        let language = self.session.shelf.settings.language;
        let restored = self.session.restore(&Backup::read(text)?)?;
        if self.session.serial() != serial {
            self.host.game_changed();
        }
        if let (None, Some(language)) = (language, self.session.shelf.settings.language) {
            self.speak(language);
        }
        self.perform(Action::Home);
        self.open(Screen::Games(0));
        let said = self.words.restored(&restored);
        self.host.tell(&said);
        self.announce(said);
        Ok(())
    }
}
