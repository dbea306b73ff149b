//! Whoever else is in the game and needs no hand: a rival on the line, or a duel's sender.

use super::Play;
use crate::modes::Entrant;
use crate::play::commands::Event;
use crate::play::phase::Phase;
use crate::play::snapshot::RivalsShot;
use crate::play::turn::Turn;
use crate::shot::{Played, Role};

/// A rival who shoots while you do begins to draw this long into a turn, and later in the first, when
/// they greet you, s.
const NOCKING: f64 = 0.5;
const GREETING: f64 = 2.6;

/// A rival's arrow, which is shown while yours is shot.
pub(super) struct Beside {
    played: Played,
    draws_for: f64,
}

impl Play {
    /// The latest arrow that counts, if it has been flown here.
    pub(crate) fn latest(&self) -> Option<&Played> {
        let record = self.contest.records().last()?;
        let flown = self
            .beside
            .iter()
            .map(|beside| &beside.played)
            .chain(&self.last);
        flown.into_iter().find(|played| played.record == *record)
    }

    pub(super) fn rivals_shot(&self) -> Option<RivalsShot<'_>> {
        if let Some(Beside { played, draws_for }) = &self.beside {
            return Some(RivalsShot {
                played: Some(played),
                clock: self.time - played.loose.time,
                draws_for: *draws_for,
            });
        }
        self.contest.rules().host()?;
        let draws_for = self.turn.plan.as_ref()?.duration();
        let played = self
            .last
            .as_ref()
            .filter(|_| self.timing.phase != Phase::Aiming);
        let flown = played.map(|played| self.timing.shot_time(Some(played)));
        Some(RivalsShot {
            played,
            clock: flown.unwrap_or(self.timing.time - draws_for),
            draws_for,
        })
    }

    /// Makes the moves that are not watched as turns of their own.
    pub(super) fn let_the_other_move(&mut self) {
        match (self.contest.up(), self.timing.phase) {
            (Some(Entrant::Sender), Phase::Choosing) => self.take(0),
            (Some(Entrant::Rival(_)), Phase::Aiming) if self.contest.rules().is_side_by_side() => {
                self.shoot_beside();
            }
            _ => {}
        }
    }

    /// Their arrow is flown, saved and counted now, and is seen as the wind's clock comes to it.
    fn shoot_beside(&mut self) {
        let is_the_first = self.contest.tally(Role::Rival).arrows == 0;
        let pause = if is_the_first { GREETING } else { NOCKING };
        let turn = Turn::new(&self.contest, &self.kit, self.time + pause);
        let flown = turn
            .planned()
            .and_then(|attempt| self.kit.play(&self.contest, attempt).ok());
        let (Some(played), Some(plan)) = (flown, turn.plan) else {
            return self.forfeit();
        };
        self.events.push(Event::settled(&played.record));
        self.events.push(Event::RivalShot);
        self.contest.add(played.record.clone());
        let draws_for = plan.duration();
        self.beside = Some(Beside { played, draws_for });
        self.begin_a_turn();
        self.announced = false;
    }
}
