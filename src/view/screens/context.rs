//! What a screen may know, and the rows that several have.

use crate::view::action::{Action, Setting};
use crate::view::frame_state::FrameState;
use crate::view::panel::{Block, Row};
use crate::view::screen::Screen;
use crate::view::workbench::Workbench;
use crate::words::{Phrase, screen as p};
use std::fmt::Display;
use windage_game::{Contest, Date, Entry, Request, Waiting};
use windage_notation::{Named, cycled};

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

impl GoingOn {
    /// The attempt at today's daily that counts.
    pub fn first_daily(&self) -> Option<&Waiting> {
        let todays = self.daily.as_ref()?;
        todays.game.rules().as_daily()?.first.then_some(todays)
    }

    /// The latest match that no other window has.
    pub fn latest_match(&self) -> Option<&Contest> {
        let mut here = self.matches.iter().filter(|waiting| !waiting.is_elsewhere);
        Some(&here.next()?.game)
    }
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

    pub fn fill(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        self.state.words.fill(phrase, values)
    }

    pub fn text(&self, phrase: Phrase) -> Block {
        Block::Text(self.say(phrase).into())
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
        Row::opens(self.say(name), screen)
    }

    pub fn plays(&self, name: Phrase, request: Request) -> Row {
        Row::plays(self.say(name), request)
    }

    /// `turn` is given −1 and 1.
    pub fn choice(
        &self,
        name: Phrase,
        value: impl ToString,
        turn: impl Fn(isize) -> Action,
    ) -> Row {
        Row::choice(self.say(name), value.to_string(), turn)
    }

    pub fn back(&self) -> Row {
        self.button(p::BACK, Action::Back)
    }

    /// Turns the pages of a list, if it has several. It comes first, so that it stays under the
    /// pointer and the focus.
    pub fn pager(&self, page: usize, pages: usize, screen: fn(usize) -> Screen) -> Option<Row> {
        let all = Vec::from_iter(0..pages);
        let turn = |steps| Action::Change(screen(cycled(&all, &page, steps)));
        (pages > 1).then(|| self.choice(p::PAGE, format!("{} / {pages}", page + 1), turn))
    }

    /// It names its key or its button, if it has one.
    pub fn retry(&self, name: Phrase) -> Row {
        let key = self.state.device.choose(" (T)", "", " (Y)");
        Row::button(format!("{}{key}", self.say(name)), Action::Retry)
    }

    pub fn switch(&self, name: Phrase, on: bool, set: fn(bool) -> Setting) -> Row {
        let value = self.say(if on { p::ON } else { p::OFF });
        self.choice(name, value, |_| Action::Set(set(!on)))
    }

    pub fn aids(&self) -> Row {
        let value = match self.aids {
            None => p::AIDS_AT_FIRST,
            Some(true) => p::ON,
            Some(false) => p::OFF,
        };
        let turn = |steps| cycled(&[None, Some(true), Some(false)], &self.aids, steps);
        self.choice(p::AIDS, self.say(value), |steps| {
            Action::Set(Setting::Aids(turn(steps)))
        })
    }

    pub fn sway(&self) -> Row {
        let sway = self.state.settings.sway;
        let turn = |steps| Action::Set(Setting::Sway(sway.cycled(steps)));
        self.choice(p::SWAY, self.state.words.sway(sway), turn)
    }
}
