//! The duels by link that a shelf holds. Each turn is a game, and the latest stands for its duel.

use super::game_request::Request;
use crate::modes::{ByLink, Contest, Mode};
use crate::storage::{Notice, Shelf, mode_of};

/// Each with its name on the shelf.
type Turns = Vec<(String, Contest)>;

fn terms(game: &Contest) -> Option<(u64, &ByLink)> {
    let duel = game.rules().as_duel()?;
    Some((duel.seed, duel.by_link.as_ref()?))
}

/// Whether two turns, each with its seed and its answerer, can be of one duel.
fn are_of_one(first: (u64, u32), second: (u64, u32)) -> bool {
    first.0 == second.0 && (first.1 == second.1 || first.1 == 0 || second.1 == 0)
}

/// The latest turn of each recent duel by link, with its name, from the one last played.
pub(crate) fn latest_turns(shelf: &Shelf) -> Turns {
    recent_turns(shelf).0
}

/// Those, and then the turns that came before them.
fn recent_turns(shelf: &Shelf) -> (Turns, Turns) {
    let all: Vec<_> = shelf
        .recent(Mode::Duel, |game| terms(game).is_some())
        .collect();
    let key = |game: &Contest| terms(game).map(|(seed, link)| ((seed, link.answerer), link.turn));
    let is_the_latest = |(_, game): &(String, Contest)| {
        let mut pairs = all
            .iter()
            .filter_map(|(_, other)| key(game).zip(key(other)));
        !pairs.any(|((own, turn), (other, later))| are_of_one(own, other) && later > turn)
    };
    all.iter().cloned().partition(is_the_latest)
}

/// A link that has been opened before, or that is the player's own, leads to its duel's latest turn,
/// and the player is told. Any other request stands, though they are told if it is for an earlier turn.
pub(crate) fn redirected(request: &Request, shelf: &mut Shelf) -> Request {
    if let Request::Saved(wanted) = request
        && mode_of(wanted).is_none_or(|mode| mode == Mode::Duel)
        && recent_turns(shelf).1.iter().any(|(name, _)| name == wanted)
    {
        shelf.notices.push(Notice::EarlierTurn);
    }
    let Request::Turn(received) = request else {
        return request.clone();
    };
    let sent = &received.link;
    for (name, game) in latest_turns(shelf) {
        let is_its = |(seed, link): &(u64, &ByLink)| {
            are_of_one((*seed, link.answerer), (received.seed, sent.answerer))
        };
        let Some((_, link)) = terms(&game).filter(is_its) else {
            continue;
        };
        // Each player receives every second link.
        if link.turn % 2 != sent.turn % 2 {
            shelf.notices.push(Notice::OwnLink);
        } else if link.turn > sent.turn || link.turn == sent.turn && game.is_finished() {
            shelf.notices.push(Notice::OldLink);
        } else if link.turn < sent.turn {
            continue;
        }
        return Request::Saved(name);
    }
    request.clone()
}
