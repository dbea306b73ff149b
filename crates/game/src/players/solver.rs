//! Typed arrows at a station, for finding its solution and for showing that this is not luck.

use crate::kit::Kit;
use crate::modes::{Contest, Rules};
use crate::shot::{Arm, Attempt, Draw, Played, Record, Role, Sway};
use crate::world::{Measure, Solution, Station, hold_along};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use windage_archery::{Error, Range};

/// A person's error, which a solution must survive: in aim, each way (rad), and in timing (s).
const AIM_ERROR: f64 = 1e-3;
const TIMING_ERROR: f64 = 0.05;
/// A hold is put right so many times.
const ROUNDS: u32 = 4;

/// One of a station's arrows, to be shot as often as is wanted, with the usual sway.
#[derive(Clone)]
pub struct Try {
    measure: Measure,
    contest: Contest,
    kit: Kit,
    arm: Arm,
}

impl Try {
    /// The first arrow, of the kind and with the sight that `solution` has.
    pub fn new(station: &Arc<Station>, solution: &Solution) -> Result<Self, Error> {
        let mut contest = Contest::new(Rules::at(station, Sway::Normal))?;
        contest.sight = solution.sight.or(contest.sight);
        Ok(Self {
            measure: station.task.measure,
            kit: Kit::new(&contest, Role::You, &solution.arrow)?,
            arm: contest.rules().arm()?,
            contest,
        })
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
        let range = self.contest.range();
        let towards = |place: DVec3| hold_along(range, place - Range::START);
        let facing = (Range::START - place).normalize();
        let mut hold = towards(place);
        for _ in 0..ROUNDS {
            let played = self.fly(hold, wait);
            let slipping = self.kit.rig().slipping(played.record.slip);
            let flight = slipping.and_then(|rig| rig.loose(&played.air, played.loose));
            let arrival = flight.and_then(|mut flight| flight.fly_to(place, facing, &played.air));
            if let Ok(Some(arrival)) = arrival {
                hold += towards(place) - towards(arrival.tip);
            }
        }
        hold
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
        let off = AIM_ERROR * self.contest.range().distance();
        let ways = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter();
        ways.flat_map(|way| [-TIMING_ERROR, TIMING_ERROR].map(|late| (way, late)))
            .map(move |(way, late)| self.shoot(hold + way * off, wait + late).record)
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
        let held = Draw::TIME + wait;
        let time = self.contest.next_turn_at() + held;
        let fly = || {
            let air = self.contest.rules().venue.air(self.contest.mean_wind())?;
            let sway =
                self.arm.sway(&self.arm.draw(held), &air, time) * self.contest.range().distance();
            let attempt = Attempt {
                sway,
                ..Attempt::steady(hold + sway, time)
            };
            self.kit.begin(&self.contest, attempt.rounded())
        };
        fly().expect("an arrow that could be sighted in can be flown")
    }
}

/// A solution's total when each of its arrows has the worst of a person's errors.
pub fn worst_total(station: &Arc<Station>, solution: &Solution) -> Result<u32, Error> {
    Ok(Try::new(station, solution)?.worst_total(&solution.shots))
}
