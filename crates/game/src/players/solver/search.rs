//! Finding a station's solution, and showing that this is not luck.

use super::{ROUNDS, Try};
use crate::modes::{Contest, Rules};
use crate::shot::{Played, Record, Sway};
use crate::world::{Measure, Solution, Station};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use windage_archery::Error;

impl Try {
    /// The first arrow, with the usual sway, and of the kind and with the sight that `solution` has.
    pub fn new(station: &Arc<Station>, solution: &Solution) -> Result<Self, Error> {
        let mut contest = Contest::new(Rules::at(station, Sway::Normal))?;
        contest.sight = solution.sight.or(contest.sight);
        contest.nocked = solution.arrow.clone();
        Self::at(station, contest)
    }

    /// The arrow that follows this one's `record`, unless that ends the station.
    pub fn after(&self, record: Record) -> Option<Self> {
        let mut next = self.clone();
        next.contest.add(record);
        (!next.contest.is_finished()).then_some(next)
    }

    /// Holds the pin on `hold` (m), and looses after `wait` seconds at full draw.
    pub fn shoot(&self, hold: DVec2, wait: f64) -> Played {
        self.fly(hold, wait).settled()
    }

    /// The hold that puts it on the mark after that wait, m. A vane is struck near its end.
    pub fn hold_for(&self, wait: f64) -> DVec2 {
        const NEAR_THE_END: DVec2 = DVec2::new(0.56, 0.0);
        let mut hold = DVec2::ZERO;
        for _ in 0..ROUNDS {
            hold -= self.fly(hold, wait).why.miss().unwrap_or(DVec2::ZERO);
            if self.measure == Measure::Turns {
                hold += NEAR_THE_END;
            }
        }
        hold
    }

    /// The hold that would take it through a `place` after that wait, were nothing in its way, m.
    pub fn hold_through(&self, place: DVec3, wait: f64) -> DVec2 {
        self.hold_to_meet(|_| place, wait)
    }

    /// The least points of a hold and a wait with each error that a person makes, and a tenth of
    /// their average to part ties.
    pub fn sureness(&self, hold: DVec2, wait: f64) -> f64 {
        let points: Vec<u32> = self
            .with_errors(hold, wait)
            .map(|each| each.score)
            .collect();
        let least = points.iter().copied().min().unwrap_or(0);
        let sum: u32 = points.iter().sum();
        f64::from(least) + 0.1 * f64::from(sum) / points.len() as f64
    }

    /// The arrow with its aim off to the right, left, top or bottom, and its loose early or late.
    pub fn with_errors(&self, hold: DVec2, wait: f64) -> impl Iterator<Item = Record> {
        let erring = self.erring(hold, wait);
        erring.map(|(hold, wait)| self.shoot(hold, wait).record)
    }

    /// The total of these `shots` when each has the worst of a person's errors. At a trick, each
    /// error is followed up, since it leaves the props in its own way.
    fn worst_total(&self, shots: &[[f64; 3]]) -> u32 {
        let Some((&[right, up, wait], rest)) = shots.split_first() else {
            return 0;
        };
        let hold = DVec2::new(right, up);
        let onwards = |record| self.after(record).map_or(0, |next| next.worst_total(rest));
        let erring = self.with_errors(hold, wait);
        if self.measure.is_a_count() {
            return erring
                .map(|record| record.score + onwards(record))
                .min()
                .unwrap_or(0);
        }
        let least = erring.map(|record| record.score).min().unwrap_or(0);
        least + onwards(self.shoot(hold, wait).record)
    }

    fn fly(&self, hold: DVec2, wait: f64) -> Played {
        let flown = self.kit.begin(&self.contest, self.attempt(hold, wait));
        flown.expect("an arrow that could be sighted in can be flown")
    }
}

/// A solution's total when each of its arrows has the worst of a person's errors.
pub fn worst_total(station: &Arc<Station>, solution: &Solution) -> Result<u32, Error> {
    Ok(Try::new(station, solution)?.worst_total(&solution.shots))
}
