//! A newcomer's first minute: a welcome, Practice on easy, and an invitation to the course.

use super::App;
use crate::view::action::Action;
use crate::view::host::Opening;
use crate::view::screen::Screen;
use windage_game::{Difficulty, Entry, Overrides, Phase, Request, Role, Shelf};

/// The invitation comes after so many arrows.
const FIRST_ARROWS: usize = 6;

impl App {
    /// Puts up the first screen, if the game opens on one.
    pub(super) fn greet(&mut self, opening: &Opening) {
        let shelf = &mut self.session.shelf;
        let is_unshot = |entry: Entry| entry.game.is_ok_and(|game| game.records().is_empty());
        let is_a_newcomer =
            shelf.settings.is_a_newcomers() && Shelf::games(shelf.store()).all(is_unshot);
        let settings = &mut shelf.settings;
        settings.reduced_motion |= is_a_newcomer && opening.prefers_reduced_motion;
        match (opening.at_home, is_a_newcomer) {
            (true, true) => self.perform(Action::Open(Screen::Welcome)),
            (true, false) => self.perform(Action::Home),
            (false, _) => {}
        }
    }

    pub(super) fn begin(&mut self) {
        self.session.shelf.settings.is_new = true;
        self.play(&Request::Practice(Overrides {
            difficulty: Some(Difficulty::Easy),
            ..Overrides::default()
        }));
        self.session.save();
    }

    /// It is asked once, between two arrows, and not of one who has found the course alone.
    pub(super) fn invite_to_the_course(&mut self) {
        let game = self.session.play().snapshot();
        let settings = &self.session.shelf.settings;
        let is_due = settings.is_new
            && self.stack.is_empty()
            && game.phase == Phase::Aiming
            && !game.contest.rules().is_a_contest()
            && game.contest.tally(Role::You).arrows >= FIRST_ARROWS;
        if !is_due {
            return;
        }
        if settings.progress.all_stars() == 0 {
            self.open(Screen::Invitation);
        }
        self.session.shelf.settings.is_new = false;
        self.session.save();
    }
}
