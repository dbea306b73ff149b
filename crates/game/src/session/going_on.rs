//! Which game goes on for a request. Home asks here, so what it says is what opens.

use super::Session;
use crate::modes::{Contest, Mode, Step};
use crate::request::{Now, Request, candidates, latest_turns};
use crate::shot::Role;
use crate::storage::OWN_ROUND;

/// A game that you have begun, and that would go on if it were asked for.
pub struct Waiting {
    /// As it stands.
    pub game: Contest,
    /// What takes up just this game.
    pub request: Request,
    /// Whether another running game has it.
    pub is_elsewhere: bool,
}

impl Session {
    /// Whether the game in hand is the one that is asked for.
    pub(super) fn is_in_hand(&mut self, request: &Request, now: Now) -> bool {
        let is_named = request.only_name().is_none_or(|name| {
            // A second window's round is its own too.
            self.name() == Some(name) || name == OWN_ROUND && self.is_second_round()
        });
        if !is_named || !request.is_met_by(self.contest(), now) {
            return false;
        }
        if !matches!(request, Request::Daily(..)) {
            return true;
        }
        // Of two attempts at a daily, the one that counts goes on.
        self.shelf.catch_up();
        let counts = |game| self.shelf.settings.progress.counts(game);
        let others = candidates(&self.shelf, request, now);
        counts(self.contest()) || !others.iter().any(|(_, game)| counts(game))
    }

    /// The games that a request could go on with, the one that it would first.
    pub fn waiting(&mut self, request: &Request, now: Now) -> Vec<Waiting> {
        self.shelf.catch_up();
        let mut waiting = Vec::new();
        let mut found = candidates(&self.shelf, request, now);
        let is_listed = found.iter().any(|(name, _)| self.name() == Some(name));
        if !is_listed
            && (request.only_name().is_some() || !self.slot.is_saved())
            && self.is_in_hand(request, now)
        {
            waiting.push(Waiting {
                game: self.contest().clone(),
                request: request.clone(),
                is_elsewhere: false,
            });
        } else if let Some(name) = request.only_name() {
            found.extend(self.shelf.game(name).map(|game| (name.into(), game)));
        }
        for (name, stored) in found {
            let is_in_hand = self.name() == Some(&name);
            waiting.push(Waiting {
                game: if is_in_hand {
                    self.contest().clone()
                } else {
                    stored
                },
                is_elsewhere: !is_in_hand && self.shelf.is_elsewhere(&name),
                request: Request::Saved(name),
            });
        }
        waiting.retain(|waiting| {
            let has_set_out = waiting.game.run().is_some_and(|run| !run.legs().is_empty());
            has_set_out || waiting.game.tally(Role::You).arrows > 0
        });
        waiting
    }

    /// The latest turn of each duel by link that nobody has won, and the latest duel on this device if it
    /// is unfinished. A turn that is finished waits for the friend.
    pub fn duels(&mut self) -> Vec<Waiting> {
        let is_here = |game: &Contest| game.rules().as_duel_here().is_some();
        let mut games = latest_turns(&self.shelf);
        games.extend(self.shelf.recent(Mode::Duel, is_here).next());
        games.retain(|(_, game)| {
            game.bout()
                .is_some_and(|bout| !matches!(bout.step(), Step::Over(_)))
        });
        games.sort_by_key(|(_, game)| game.is_finished());
        let waiting = |(name, game): (String, Contest)| Waiting {
            game,
            is_elsewhere: self.name() != Some(&name) && self.shelf.is_elsewhere(&name),
            request: Request::Saved(name),
        };
        let begun = games
            .into_iter()
            .filter(|(_, game)| game.bout().is_some_and(|bout| !bout.rounds().is_empty()));
        begun.map(waiting).collect()
    }

    /// Whether the game in hand stands in for the player's own round, which another game has or
    /// which cannot be saved.
    fn is_second_round(&mut self) -> bool {
        let Some(name) = self.slot.name() else {
            return true;
        };
        name.starts_with(OWN_ROUND) && self.shelf.is_elsewhere(OWN_ROUND)
    }
}
