//! Finds the game for a request: a saved one that fits and is free, or else a new one.

use super::game_request::{Refusal, Request};
use super::now::Now;
use crate::modes::Contest;
use crate::play::Play;
use crate::storage::{Notice, Shelf, Slot, save};

/// The game that is `in_hand` is passed over.
pub(crate) fn resolve(
    shelf: &mut Shelf,
    request: &Request,
    now: Now,
    in_hand: Option<&str>,
) -> Result<(Slot, Play), Refusal> {
    shelf.catch_up();
    let names: Vec<String> = match request.only_name() {
        Some(name) => vec![name.into()],
        None => candidates(shelf, request, now)
            .into_iter()
            .map(|(name, _)| name)
            .collect(),
    };
    for name in names {
        if in_hand == Some(&name) || !Shelf::is_a_game(&name) {
            continue;
        }
        if !shelf.claim(&name) {
            if request.only_name().is_none() && !shelf.notices.contains(&Notice::GoesOnElsewhere) {
                shelf.notices.push(Notice::GoesOnElsewhere);
            }
            continue;
        }
        let Some((slot, contest)) = shelf.take(&name) else {
            shelf.release(&name);
            continue;
        };
        // Only a game that the store has yet to take needs its text to be put back.
        let unsaved = (!slot.is_saved()).then(|| save::write(&contest));
        if request.is_met_by(&contest, now) {
            match Play::new(contest) {
                Ok(play) => return Ok((slot, play)),
                // It stays on the shelf, whole, though no more can be shot in it.
                Err(error) => shelf.notices.push(Notice::Refused(error.to_string())),
            }
        }
        shelf.put_back(slot, || unsaved.unwrap_or_default());
    }
    let (contest, slot) = request.begin(&shelf.settings, now)?;
    Ok((slot, Play::new(contest)?))
}

/// The saved games that fit a request, with their names. The one that should go on is first.
pub(crate) fn candidates(shelf: &Shelf, request: &Request, now: Now) -> Vec<(String, Contest)> {
    let Some(mode) = request.mode_to_look_through() else {
        return Vec::new();
    };
    // A game is not come back to once another has been played at its station, on its route,
    // against its opponent or beside its sender.
    let mut met = Vec::new();
    let mut is_the_latest = |game: &Contest| {
        let opponent = game.rules().opponent();
        let is_new = !met.contains(&opponent);
        met.push(opponent);
        is_new
    };
    let alike = shelf.recent(mode, |game| match request {
        Request::Station(station, _) => {
            game.rules().venue.station == *station && is_the_latest(game)
        }
        Request::Linked(_) | Request::Daily(..) | Request::Duel(None, _) => {
            request.is_begun_as(game, now)
        }
        _ => request.is_begun_as(game, now) && is_the_latest(game),
    });
    let mut found: Vec<_> = alike
        .filter(|(_, game)| request.is_met_by(game, now))
        .collect();
    found.sort_by_key(|(_, game)| {
        let can_count = game.rules().as_daily().is_some_and(|daily| daily.first);
        (!shelf.settings.progress.counts(game), !can_count)
    });
    found
}
