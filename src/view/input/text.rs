//! Typing a name, by keys or through an input method.

use crate::view::action::Action;
use crate::view::app::App;
use crate::view::screen::Screen;
use crate::view::workbench::{Naming, Page};
use windage_game::Duel;
use windage_game::workshop::Rack;

/// One change to the text.
#[derive(Clone, Copy)]
pub enum Edit<'a> {
    Insert(&'a str),
    Backspace,
    /// An input method shows these letters until they are chosen or dropped.
    Compose(&'a str),
}

/// What an edit does to the name that is being typed, if there is one and the edit is part of it.
pub fn edited(app: &App, edit: Edit) -> Option<Action> {
    let player = match app.stack.top()?.screen {
        Screen::PlayerName(player, _) => Some(player),
        _ => None,
    };
    let longest = player.map_or(Rack::LONGEST_NAME, |_| Duel::LONGEST_NAME);
    let mut naming = Naming {
        composing: String::new(),
        ..app.naming()?.clone()
    };
    match edit {
        Edit::Insert(text) if text.is_empty() || text.contains(char::is_control) => return None,
        Edit::Insert(text) => {
            let before = if naming.is_typed { &naming.name } else { "" };
            let letters = before.chars().chain(text.chars());
            naming.name = letters.take(longest).collect();
            naming.is_typed = true;
        }
        Edit::Backspace => {
            naming.name.pop();
            naming.is_typed = true;
        }
        Edit::Compose(text) => naming.composing = text.into(),
    }
    Some(Action::Change(match player {
        Some(player) => Screen::PlayerName(player, naming),
        None => Screen::Workshop(Page::Naming(naming)),
    }))
}
