//! The shelf: every saved game, to go on with, download or delete.

use super::context::Context;
use crate::view::action::Action;
use crate::view::panel::{Block, Panel, Row};
use crate::view::screen::Screen;
use crate::words::screen as p;
use windage_game::{Entry, Notice, Request, Role, date_at};
use windage_notation::text::shown;

/// As many as the smallest phone has room for.
const ON_A_PAGE: usize = 4;

pub fn list(context: &Context, page: usize) -> Panel {
    let words = context.state.words;
    let pages = context.games.len().div_ceil(ON_A_PAGE);
    let mut rows = Vec::from_iter(context.pager(page, pages, Screen::Games));
    for entry in context.games.iter().skip(page * ON_A_PAGE).take(ON_A_PAGE) {
        let row = Row::opens(title(context, entry), Screen::Game(entry.name.clone()));
        rows.push(row.detailed(standing(context, entry)));
    }
    rows.push(if context.is_a_page {
        context.button(p::OPEN_A_FILE, Action::PickFile)
    } else {
        context.button(p::PASTE, Action::Paste)
    });
    rows.push(context.towards_the_backup(p::BACKUP, Screen::Backup));
    rows.push(context.back());
    let warning = || Block::News(words.notice(&Notice::LowOnRoom));
    let blocks = Vec::from_iter(context.is_low_on_room.then(warning));
    Panel::new(words.say(p::SAVED_GAMES), blocks, rows)
}

fn title(context: &Context, entry: &Entry) -> String {
    match &entry.game {
        Ok(game) => context.state.words.title(game),
        Err(_) => context.say(p::UNREADABLE).into(),
    }
}

fn standing(context: &Context, entry: &Entry) -> String {
    let words = context.state.words;
    let mut parts = Vec::new();
    if let Ok(game) = &entry.game {
        let tally = game.tally(Role::You);
        parts.push(match game.sets().map(|sets| sets.points()) {
            _ if game.bout().is_some() => words.score_of_a_duel(game),
            _ if game.is_finished() => words.result(game),
            Some([ours, theirs]) => words.fill(p::GOES_ON_AT, &[&ours, &theirs]),
            None => words.fill(p::ARROWS_AND_TOTAL, &[&tally.arrows, &tally.total]),
        });
    }
    if context.in_hand == Some(&entry.name) {
        parts.push(words.say(p::IN_HAND).into());
    } else if let Some(seconds) = entry.played_at {
        parts.push(date_at(seconds).to_string());
    }
    parts.join(" · ")
}

fn about(context: &Context, name: &str) -> Vec<Block> {
    let Some(entry) = context.games.iter().find(|entry| entry.name == name) else {
        return Vec::new();
    };
    let mut blocks = vec![
        Block::News(title(context, entry)),
        Block::Text(standing(context, entry)),
    ];
    let more = match &entry.game {
        Ok(game) => context.state.words.oddities(game.rules()),
        Err(reason) => Some(shown(reason)),
    };
    blocks.extend(more.map(Block::Text));
    blocks.push(Block::Text(shown(&entry.label)));
    blocks
}

pub fn one(context: &Context, name: &str) -> Panel {
    let mut rows = Vec::new();
    let entry = context.games.iter().find(|entry| entry.name == name);
    if let Some(Ok(game)) = entry.map(|entry| &entry.game) {
        let verb = if game.is_finished() {
            p::LOOK_AT
        } else {
            p::GO_ON
        };
        rows.push(context.plays(verb, Request::Saved(name.into())));
    }
    rows.extend([
        context.button(p::DOWNLOAD, Action::Download(Some(name.into()))),
        context.opens(p::DELETE, Screen::Delete(name.into())),
        context.back(),
    ]);
    Panel::new(context.say(p::SAVED_GAME), about(context, name), rows)
}

/// The row that deletes neither has the focus nor is where the last press was.
pub fn delete(context: &Context, name: &str) -> Panel {
    let rows = vec![
        context.button(p::DELETE_FOR_GOOD, Action::Delete(name.into())),
        context.button(p::DOWNLOAD, Action::Download(Some(name.into()))),
        context.button(p::KEEP, Action::Back),
    ];
    Panel::new(context.say(p::DELETE_IT), about(context, name), rows).focused_on(2)
}
