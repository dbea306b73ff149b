//! The games that a store holds. Listing them changes nothing, and reads each only when it is reached.

use super::slot::mode_of;
use super::{SETTINGS, Shelf, Store, is_set_aside};
use crate::modes::{Contest, Mode};
use crate::storage::save;

/// A game goes on by itself only while it is among so many of the latest of its mode. So starting
/// takes no longer with a full shelf. An older one goes on when it is asked for by name.
const RECENT: usize = 200;

/// One game on the shelf.
pub struct Entry {
    /// Its name in the store.
    pub name: String,
    /// What a player knows it as.
    pub label: String,
    /// When it was last played, in seconds since 1970.
    pub played_at: Option<f64>,
    /// The game, or why it cannot be read.
    pub game: Result<Contest, String>,
}

/// All that can be read of a game. One that was set aside has been salvaged already.
pub(super) fn read_game(name: &str, text: &str) -> Result<save::Saved, String> {
    let read = if is_set_aside(name) {
        save::read
    } else {
        save::salvage
    };
    read(text).map_err(|error| error.to_string())
}

pub(super) fn game_in(name: &str, text: &str) -> Result<Contest, String> {
    Ok(read_game(name, text)?.contest)
}

/// Each game's name, and when it was last played.
pub(super) fn latest_first(store: &dyn Store) -> Vec<(String, Option<f64>)> {
    let mut names = store.names();
    names.retain(|(name, _)| Shelf::is_a_game(name));
    // Of two with one time, that with the higher number is the later.
    let number = |name: &str| name.rsplit_once('-')?.1.parse::<u64>().ok();
    names.sort_by(|(name, at), (other, other_at)| {
        let by_time = other_at.unwrap_or(0.0).total_cmp(&at.unwrap_or(0.0));
        by_time
            .then(number(other).cmp(&number(name)))
            .then(name.cmp(other))
    });
    names
}

impl Shelf {
    /// Whether a name could be a game's.
    pub fn is_a_game(name: &str) -> bool {
        !name.starts_with(SETTINGS)
    }

    /// Every game in a store, the latest first.
    pub fn games(store: &dyn Store) -> impl DoubleEndedIterator<Item = Entry> {
        let found = latest_first(store).into_iter();
        found.filter_map(move |(name, played_at)| {
            // It may have gone since.
            let text = store.read(&name).transpose()?;
            Some(Entry {
                game: text.and_then(|text| game_in(&name, &text)),
                label: store.label(&name),
                name,
                played_at,
            })
        })
    }

    /// The game of this name, if it can be read.
    pub(crate) fn game(&self, name: &str) -> Option<Contest> {
        game_in(name, &self.store.read(name).ok()??).ok()
    }

    /// The recent games of a `mode` whose beginning is `wanted`, the latest first, with their
    /// names. No arrow of any other is parsed.
    pub(crate) fn recent(
        &self,
        mode: Mode,
        mut wanted: impl FnMut(&Contest) -> bool,
    ) -> impl Iterator<Item = (String, Contest)> {
        latest_first(self.store())
            .into_iter()
            .map(|(name, _)| name)
            .filter(move |name| !is_set_aside(name) && mode_of(name).unwrap_or(mode) == mode)
            .take(RECENT)
            .filter_map(move |name| {
                let text = self.store.read(&name).ok()??;
                save::beginning(&text)
                    .filter(|game| game.rules().mode() == mode && wanted(game))?;
                let game = game_in(&name, &text).ok()?;
                Some((name, game))
            })
    }
}
