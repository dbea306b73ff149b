//! What a screen may know, and the rows that several have.

use crate::view::action::{Action, Setting};
use crate::view::frame_state::FrameState;
use crate::view::panel::Row;
use crate::view::screen::Screen;
use crate::view::workbench::Workbench;
use crate::words::{Phrase, screen as p};
use windage_game::{Date, Entry, Waiting};
use windage_notation::Named;

/// The games that Home and the ladder offer to go on with.
#[derive(Default)]
pub struct GoingOn {
    pub round: Option<Waiting>,
    /// An attempt at today's.
    pub daily: Option<Waiting>,
    pub roving: Option<Waiting>,
    /// At most one against each opponent, the latest first.
    pub matches: Vec<Waiting>,
    /// Those in which it is your turn come first.
    pub duels: Vec<Waiting>,
}

pub struct Context<'a> {
    pub state: FrameState<'a>,
    /// The latest first, once their list has been opened.
    pub games: &'a [Entry],
    pub going_on: &'a GoingOn,
    /// Whether there is something new to lose, in a store that may be cleared.
    pub should_back_up: bool,
    pub workbench: Option<&'a Workbench>,
    /// The name there of the game in hand.
    pub in_hand: Option<&'a str>,
    /// As a flag or the settings have chosen them.
    pub aids: Option<bool>,
    pub today: Date,
    pub is_a_page: bool,
    pub takes_drops: bool,
    pub is_low_on_room: bool,
}

impl Context<'_> {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.state.words.say(phrase)
    }

    /// The row that opens `screen`, which leads to the backup. It says when one is needed.
    pub fn towards_the_backup(&self, name: Phrase, screen: Screen) -> Row {
        let mut row = self.opens(name, screen);
        row.detail = self
            .should_back_up
            .then(|| self.say(p::MAY_BE_CLEARED).into());
        row
    }

    pub fn button(&self, name: Phrase, action: Action) -> Row {
        Row::button(self.say(name), action)
    }

    pub fn opens(&self, name: Phrase, screen: Screen) -> Row {
        self.button(name, Action::Open(screen))
    }

    pub fn back(&self) -> Row {
        self.button(p::BACK, Action::Back)
    }

    /// Turns the pages of a list, if it has several. It comes first, so that it stays under the
    /// pointer and the focus.
    pub fn pager(&self, page: usize, pages: usize, screen: fn(usize) -> Screen) -> Option<Row> {
        let turn = |steps: isize| {
            Action::Change(screen(
                (page as isize + steps).rem_euclid(pages as isize) as usize
            ))
        };
        (pages > 1).then(|| Row::choice(self.say(p::PAGE), format!("{} / {pages}", page + 1), turn))
    }

    /// It names its key or its button, if it has one.
    pub fn retry(&self, name: Phrase) -> Row {
        let key = self.state.device.choose(" (T)", "", " (Y)");
        Row::button(format!("{}{key}", self.say(name)), Action::Retry)
    }

    pub fn switch(&self, name: Phrase, on: bool, set: fn(bool) -> Setting) -> Row {
        let value = self.say(if on { p::ON } else { p::OFF });
        Row::choice(self.say(name), value, |_| Action::Set(set(!on)))
    }

    pub fn aids(&self) -> Row {
        let choices = [
            (None, p::AIDS_AT_FIRST),
            (Some(true), p::ON),
            (Some(false), p::OFF),
        ];
        let place = choices
            .iter()
            .position(|(aids, _)| *aids == self.aids)
            .unwrap_or(0);
        Row::choice(self.say(p::AIDS), self.say(choices[place].1), |steps| {
            let (aids, _) = choices[(place as isize + steps).rem_euclid(3) as usize];
            Action::Set(Setting::Aids(aids))
        })
    }

    pub fn sway(&self) -> Row {
        let sway = self.state.settings.sway;
        Row::choice(self.say(p::SWAY), self.state.words.sway(sway), |steps| {
            Action::Set(Setting::Sway(sway.cycled(steps)))
        })
    }
}
