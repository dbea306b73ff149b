//! Finds the game for a request: a saved one that fits and is free, or else a new one.

use super::game_request::{Now, Refusal, Request};
use crate::kit::Kit;
use crate::play::Play;
use crate::shot::Role;
use crate::storage::{Entry, Notice, Shelf, Slot, Store, is_a_game, is_set_aside, save};

/// The game that is `in_hand` is passed over.
pub(crate) fn resolve(
    shelf: &mut Shelf,
    request: &Request,
    now: Now,
    in_hand: Option<&str>,
) -> Result<(Slot, Play), Refusal> {
    shelf.catch_up();
    for name in candidates(shelf.store(), request, now) {
        if in_hand == Some(&name) || !is_a_game(&name) || !shelf.claim(&name) {
            continue;
        }
        let Some((slot, contest)) = shelf.take(&name) else {
            shelf.release(&name);
            continue;
        };
        if request.is_met_by(&contest, now) {
            match Kit::new(&contest, Role::You, &contest.rules().first_arrow()) {
                Ok(_) => return Ok((slot, Play::new(contest)?)),
                // It stays on the shelf, whole, though no more can be shot in it.
                Err(error) => shelf.notices.push(Notice::Refused(error.to_string())),
            }
        }
        shelf.put_back(slot, || save::write(&contest));
    }
    let (contest, slot) = request.begin(&shelf.settings, now)?;
    Ok((slot, Play::new(contest)?))
}

/// The names that are worth claiming, the latest first. A damaged game that might have been the one
/// is among them, so that the player hears of it once.
fn candidates(store: &dyn Store, request: &Request, now: Now) -> Vec<String> {
    if let Some(name) = request.only_name() {
        return vec![name.into()];
    }
    let might_be_it = |entry: &Entry| match &entry.game {
        Ok(game) => request.is_met_by(game, now),
        Err(_) => !is_set_aside(&entry.name),
    };
    let entries: Vec<Entry> = match request {
        Request::Again(..) | Request::Station(None, _) => Vec::new(),
        // An attempt that another has been begun after is not come back to.
        Request::Station(station, _) => {
            let there = Shelf::games_where(store, |_, game| game.rules().venue.station == *station);
            there.take(1).filter(might_be_it).collect()
        }
        _ => {
            let alike = Shelf::games_where(store, |_, game| request.is_begun_as(game, now));
            alike.filter(might_be_it).collect()
        }
    };
    entries.into_iter().map(|entry| entry.name).collect()
}
