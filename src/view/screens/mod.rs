//! Each screen's panel: what it says, and what its rows do.

mod backup;
mod choice;
mod context;
mod duel;
mod ending;
mod games;
mod help;
mod home;
mod link;
mod map;
mod next;
mod pause;
mod rivals;
mod roving;
mod settings;
mod station_ending;
mod welcome;
mod workshop;

pub use context::{Context, GoingOn};
pub use workshop::PARTS;

use super::panel::Panel;
use super::screen::Screen;

/// A replay has none.
pub fn panel(screen: &Screen, context: &Context) -> Option<Panel> {
    Some(match screen {
        Screen::Welcome => welcome::panel(context),
        Screen::Invitation => welcome::invitation(context),
        Screen::Home => home::panel(context),
        Screen::Pause => pause::panel(context),
        Screen::NewRound(rules) => pause::new_round(context, rules),
        Screen::Rivals => rivals::panel(context),
        Screen::Cabinet => rivals::cabinet(context),
        Screen::Duels => duel::panel(context),
        Screen::Lineup(names) => duel::lineup(context, names),
        Screen::PlayerName(player, naming) => duel::name(context, *player, naming),
        Screen::Rovings => roving::panel(context),
        Screen::Choice => choice::panel(context),
        Screen::Map => map::panel(context),
        Screen::Secrets => map::secrets(context),
        Screen::Games(page) => games::list(context, *page),
        Screen::Game(name) => games::one(context, name),
        Screen::Delete(name) => games::delete(context, name),
        Screen::Backup => backup::panel(context),
        Screen::Link(message) => link::panel(context, message),
        Screen::Workshop(page) => workshop::panel(context, page)?,
        Screen::Settings => settings::panel(context),
        Screen::Help => help::panel(context),
        Screen::Modes => help::modes(context),
        Screen::Ending => match context.state.station() {
            _ if let Some(run) = context.state.game.contest.run() => roving::ending(context, run),
            _ if context.state.rules().as_duel().is_some() => duel::ending(context),
            Some(station) => station_ending::panel(context, station),
            None => ending::panel(context),
        },
        Screen::Replay(_) => return None,
    })
}
