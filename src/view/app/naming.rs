//! Names that the player types: an arrow's, and those of a duel's players.

use super::App;
use crate::view::screen::Screen;
use crate::view::workbench::{Naming, Page};
use crate::words::duel as d;
use windage_game::Duel;

impl App {
    /// The name that is being chosen, while that screen is on top.
    pub fn naming(&self) -> Option<&Naming> {
        match self.stack.screen()? {
            Screen::Workshop(Page::Naming(naming)) | Screen::PlayerName(_, naming) => Some(naming),
            _ => None,
        }
    }

    /// Only a page's own dialog has a phone's keys.
    pub(super) fn ask_for_a_player(&mut self, player: usize) {
        let Some(Screen::Lineup(names)) = self.stack.screen() else {
            return;
        };
        let name = names[player].clone();
        if !self.host.is_a_page() {
            let naming = Naming {
                name,
                ..Naming::default()
            };
            self.stack.push(Screen::PlayerName(player, naming));
        } else if let Some(typed) = self.host.ask(self.words.say(d::NAME), &name) {
            self.name_player(player, &typed);
        }
    }

    pub(super) fn name_player(&mut self, player: usize, typed: &str) {
        if let Some(Screen::Lineup(names)) = self.stack.screen_mut() {
            names[player] = Duel::name_from(typed);
        }
    }
}
