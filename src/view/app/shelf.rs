//! Saved games and links: listing, downloading, deleting, sharing and pasting them.

use super::App;
use crate::view::action::Action;
use crate::view::host::Shared;
use crate::view::screen::Screen;
use crate::view::screens::GoingOn;
use crate::words::screen as p;
use windage_game::{Notice, OWN_ROUND, Overrides, Request, Shelf, link};

impl App {
    /// Finds the games that Home and the ladder speak of.
    pub(super) fn list_games_to_go_on_with(&mut self) {
        let now = self.host.now();
        let mut waiting = |request| self.session.waiting(&request, now);
        self.going_on = GoingOn {
            round: waiting(Request::Practice(Overrides::default()))
                .into_iter()
                .next(),
            daily: waiting(Request::Daily(None, None)).into_iter().next(),
            roving: waiting(Request::Roving(None, None)).into_iter().next(),
            matches: waiting(Request::Match(None, Overrides::default())),
            duels: self.session.duels(),
        };
    }

    pub(super) fn list_every_game(&mut self) {
        self.games = Shelf::games(self.session.shelf.store()).collect();
    }

    pub(super) fn download(&mut self, name: Option<&str>) {
        let store = self.session.shelf.store();
        let name = name.or(self.session.name());
        let text = match name {
            Some(name) if Some(name) != self.session.name() => store.read(name),
            _ => Ok(Some(self.session.text())),
        };
        match text {
            Ok(Some(text)) => self.deliver(
                &format!("{}.jsonl", name.unwrap_or(OWN_ROUND)),
                text.as_bytes(),
            ),
            Ok(None) => {
                self.list_every_game();
                self.remark(self.words.say(p::GONE));
            }
            Err(reason) => self.tell(Notice::Refused(reason)),
        }
    }

    /// Hands the player a file, and says so.
    pub fn deliver(&mut self, name: &str, bytes: &[u8]) {
        match self.host.deliver(name, bytes) {
            Ok(place) => self.announce(self.words.fill(p::SAVED_AS, &[&place])),
            Err(reason) => self.tell(Notice::Refused(reason)),
        }
    }

    pub(super) fn delete(&mut self, name: &str) {
        let before = self.session.serial();
        let deleted = self.session.delete(name, self.host.now());
        if self.session.serial() != before {
            self.host.game_changed();
        }
        self.perform(Action::Home);
        self.open(Screen::Games(0));
        match deleted {
            Ok(()) => self.remark(self.words.say(p::DELETED)),
            Err(notice) => self.tell(notice),
        }
    }

    pub(super) fn share(&mut self) {
        let said = if self.host.is_a_page() {
            p::SHARED_FROM_PAGE
        } else {
            p::SHARED
        };
        let contest = self.session.contest();
        let Some(query) = link::write(contest) else {
            return;
        };
        match self.host.share(&self.words.invitation(contest), &query) {
            Shared::Copied => self.announce(self.words.say(said)),
            Shared::Shown => {}
            Shared::NotCopied(message) => self.open(Screen::Link(message)),
        }
    }

    pub(super) fn paste(&mut self) {
        let link = link::read(&self.host.paste().unwrap_or_default());
        match (link.fault, link.request) {
            (Some(notice), _) => self.tell(notice),
            (None, Some(request)) => self.play(&request),
            (None, None) => self.remark(self.words.say(p::NO_LINK)),
        }
    }
}
