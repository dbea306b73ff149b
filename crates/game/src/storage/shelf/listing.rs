//! The games that a store holds. Listing them changes nothing, and reads each only when it is reached.

use super::slot::stem;
use super::{SETTINGS, Shelf, Store};
use crate::modes::{Contest, Mode};
use crate::storage::save;
use windage_notation::Named;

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

/// A game that has been found, but not parsed.
struct Found {
    name: String,
    played_at: Option<f64>,
}

impl Found {
    /// `None` if it has gone since.
    fn text(&self, store: &dyn Store) -> Option<Result<String, String>> {
        store.read(&self.name).transpose()
    }

    fn entry(self, store: &dyn Store, text: Result<String, String>) -> Entry {
        let saved = text.and_then(|text| save::read(&text).map_err(|error| error.to_string()));
        Entry {
            game: saved.map(|saved| saved.contest),
            label: store.label(&self.name),
            name: self.name,
            played_at: self.played_at,
        }
    }
}

/// Whether a name could be a game's.
pub(crate) fn is_a_game(name: &str) -> bool {
    !name.starts_with(SETTINGS)
}

fn latest_first(store: &dyn Store) -> impl Iterator<Item = Found> {
    let mut names = store.names();
    names.retain(|(name, _)| is_a_game(name));
    names.sort_by(|(name, at), (other, other_at)| {
        let by_time = other_at.unwrap_or(0.0).total_cmp(&at.unwrap_or(0.0));
        by_time.then(name.cmp(other))
    });
    let found = |(name, played_at)| Found { name, played_at };
    names.into_iter().map(found)
}

impl Shelf {
    /// Every game in a store, the latest first.
    pub fn games(store: &dyn Store) -> impl Iterator<Item = Entry> {
        latest_first(store).filter_map(move |found| {
            let text = found.text(store)?;
            Some(found.entry(store, text))
        })
    }

    /// Those whose name and beginning are `wanted`. No arrow of any other is parsed.
    pub fn games_where(
        store: &dyn Store,
        wanted: impl Fn(&str, &Contest) -> bool,
    ) -> impl Iterator<Item = Entry> {
        latest_first(store).filter_map(move |found| {
            let text = found.text(store)?.ok()?;
            let beginning = save::beginning(&text)?;
            wanted(&found.name, &beginning).then(|| found.entry(store, Ok(text)))
        })
    }
}

/// The game of this `mode` that was last played, going by the names that games are given.
pub(super) fn latest(store: &dyn Store, mode: Mode) -> Option<Contest> {
    let found = latest_first(store).find(|found| stem(&found.name) == mode.name())?;
    let text = found.text(store)?;
    found.entry(store, text).game.ok()
}
