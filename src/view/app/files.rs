//! Files that the player drops on the window, or picks in a browser.

use super::App;
use crate::view::host::TextFile;
use crate::words::screen as p;
use std::path::Path;
use windage_game::{ArrowChoice, Backup, Command, Notice, Request, Station};
use windage_notation::{setup, text::shown};

impl App {
    pub fn take_dropped(&mut self, path: &Path) {
        let file = self.host.read_file(path);
        self.take_file(file);
    }

    /// A file that was asked for may have come.
    pub(super) fn take_picked(&mut self) {
        let file = self.host.picked();
        self.take_file(file);
    }

    fn take_file(&mut self, file: Option<Result<TextFile, String>>) {
        let opened = |file: TextFile| {
            if Backup::is_meant_by(&file.text) {
                let restored = self.restore(&file.text);
                return restored.map_err(|why| format!("{}: {why}", shown(&file.name)));
            }
            self.open_toml(file).map_err(|error| error.to_string())
        };
        if let Some(Err(reason)) = file.map(|file| file.and_then(opened)) {
            self.tell(Notice::Refused(reason));
        }
    }

    /// A station is played. A setup goes on the workshop's bench, or else its arrow on the string.
    fn open_toml(&mut self, TextFile { name, text }: TextFile) -> windage_notation::Result<()> {
        if Station::is_meant_by(&text) {
            self.play(&Request::Station(Some(Station::read(&name, &text)?), None));
        } else if self.is_in_the_workshop() {
            self.bring_in(&name, setup::parse(&name, &text)?);
        } else {
            let arrow = setup::parse(&name, &text)?.arrow;
            self.own_arrow = Some(arrow);
            let choice = ArrowChoice::Own(Box::new(arrow));
            if self.session.contest().rules().allow(&choice) {
                self.command(Command::Nock(choice));
            } else {
                self.remark(self.words.say(p::OWN_ARROW_WAITS));
            }
        }
        Ok(())
    }
}
