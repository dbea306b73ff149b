//! A roving or a duel in play, between one mark and the next.

use super::Play;
use crate::modes::{Pick, Step};
use crate::play::commands::Event;
use crate::play::phase::Phase;
use crate::players::dealer::{self, Offer};

impl Play {
    /// What is on offer now, and what it took to deal.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// The last arrow stays on show meanwhile.
    pub(super) fn make_an_offer(&mut self) {
        self.offer = dealer::offer(&self.contest);
        self.timing.phase = Phase::Choosing;
        self.pressed = false;
        self.announced = false;
        self.let_the_other_move();
        self.announce();
    }

    /// Whether the contest goes on somewhere else or with someone else, so that it is taken up afresh.
    pub(super) fn has_moved_on(&self) -> bool {
        let is_anothers = self
            .contest
            .bout()
            .is_some_and(|bout| matches!(bout.step(), Step::Shoot(_, 0)));
        is_anothers || self.contest.has_many_marks() && self.contest.is_finished()
    }

    pub(super) fn take(&mut self, place: usize) {
        if let Some(pick) = self.offer.picks.get(place).cloned() {
            self.act_on(pick);
        }
    }

    pub(super) fn take_a_detour(&mut self) {
        if let Some(pick) = dealer::detour(&self.contest).picks.pop() {
            self.act_on(pick);
        }
    }

    fn act_on(&mut self, pick: Pick) {
        self.announce();
        self.contest.take(pick.clone());
        self.events.push(Event::Took(pick.clone()));
        match pick {
            Pick::Gift(_) => self.make_an_offer(),
            Pick::Mark(_) | Pick::Detour(_) => self.walk_on(),
        }
    }

    /// Begins afresh at the mark that has been taken, with a duel's next player, or at the end.
    pub(super) fn walk_on(&mut self) {
        match Self::new(self.contest.clone()) {
            Ok(there) => {
                let left = std::mem::replace(self, there);
                self.events = left.events;
                self.has_aids = left.has_aids;
                self.announce();
            }
            Err(error) => self.events.push(Event::Refused(error)),
        }
    }
}
