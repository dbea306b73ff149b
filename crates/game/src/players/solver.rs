//! Typed arrows at a station, for finding its solution and for showing that this is not luck.

use crate::kit::Kit;
use crate::modes::{Contest, Rules};
use crate::shot::{Arm, Attempt, Draw, Played, Record, Role, Sway};
use crate::world::{Air, Card, Measure, Solution, Station, hold_at};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use windage_archery::{Error, Range};

/// A person's error, which a solution must survive: in aim, each way (rad), and in timing (s).
const AIM_ERROR: f64 = 1e-3;
const TIMING_ERROR: f64 = 0.05;
/// A hold is put right so many times.
const ROUNDS: u32 = 4;

/// One of a station's arrows, to be shot as often as is wanted.
#[derive(Clone)]
pub struct Try {
    measure: Measure,
    contest: Contest,
    kit: Kit,
    arm: Arm,
    air: Air,
}

impl Try {
    /// The first arrow, with the usual sway, and of the kind and with the sight that `solution` has.
    pub fn new(station: &Arc<Station>, solution: &Solution) -> Result<Self, Error> {
        let mut contest = Contest::new(Rules::at(station, Sway::Normal))?;
        contest.sight = solution.sight.or(contest.sight);
        contest.nocked = solution.arrow.clone();
        Self::at(station, contest)
    }

    /// The next arrow of a `contest` that is at a `station`.
    fn at(station: &Station, contest: Contest) -> Result<Self, Error> {
        Ok(Self {
            measure: station.task.measure,
            kit: Kit::new(&contest, Role::You, contest.nocked())?,
            arm: contest.rules().arm()?,
            air: contest.rules().venue.air(contest.mean_wind())?,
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
        self.hold_to_meet(|_| place, wait)
    }

    /// The same for something that is at `place` so many seconds after the loose.
    fn hold_to_meet(&self, place: impl Fn(f64) -> DVec3, wait: f64) -> DVec2 {
        let towards = |place: DVec3| hold_at(self.contest.range(), place);
        let mut there = place(self.kit.advice().unwrap_or_default().flight);
        let mut hold = towards(there);
        for _ in 0..ROUNDS {
            let facing = (Range::START - there).normalize();
            let flight = self
                .kit
                .launch(&self.contest, &self.air, self.attempt(hold, wait));
            let arrival = flight.and_then(|mut flight| flight.fly_to(there, facing, &self.air));
            if let Ok(Some(arrival)) = arrival {
                there = place(arrival.time);
                hold += towards(there) - towards(arrival.tip);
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
        let erring = self.erring(hold, wait);
        erring.map(|(hold, wait)| self.shoot(hold, wait).record)
    }

    fn erring(&self, hold: DVec2, wait: f64) -> impl Iterator<Item = (DVec2, f64)> + use<> {
        let off = AIM_ERROR * self.contest.range().distance();
        let ways = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter();
        ways.flat_map(move |way| {
            [-TIMING_ERROR, TIMING_ERROR].map(|late| (hold + way * off, wait + late))
        })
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

    /// The wind's clock at a loose after `wait` seconds at full draw, s.
    fn time_after(&self, wait: f64) -> f64 {
        self.contest.next_turn_at() + (Draw::TIME + wait)
    }

    fn attempt(&self, hold: DVec2, wait: f64) -> Attempt {
        let (draw, time) = (self.arm.draw(Draw::TIME + wait), self.time_after(wait));
        let sway = self.arm.sway(&draw, &self.air, time) * self.contest.range().distance();
        let attempt = Attempt {
            sway,
            ..Attempt::steady(hold + sway, time)
        };
        attempt.rounded()
    }

    fn fly(&self, hold: DVec2, wait: f64) -> Played {
        let flown = self.kit.begin(&self.contest, self.attempt(hold, wait));
        flown.expect("an arrow that could be sighted in can be flown")
    }
}

/// A hold (m) and a wait at full draw (s) that hit a `card` with each of a person's errors, if one is
/// found. It is shot with what the `run` carries, and with that run's sway.
pub fn prove(run: &Contest, card: &Card) -> Option<(DVec2, f64)> {
    /// The waits that are looked through, in tenths of a second. Even the heaviest bow is held so long.
    const WAITS: std::ops::RangeInclusive<u32> = 5..=22;
    let contest = run.trying(card);
    let scenery = contest.scenery()?;
    let arrow = Try::at(&scenery.station, contest).ok()?;
    let flight = arrow.kit.advice()?.flight;
    let mark = |wait: f64, flown: f64| {
        let loosed = arrow.time_after(wait);
        scenery.clone().loosed_at(loosed).mark(loosed + flown)
    };
    // Where the mark moves, it is met when it is slowest.
    let speed = |wait: &f64| mark(*wait, flight).velocity.truncate().length();
    let waits = WAITS.map(|tenths| f64::from(tenths) / 10.0);
    let wait = waits.min_by(|a, b| speed(a).total_cmp(&speed(b)))?;
    let key = scenery.station.key;
    let hold = arrow.hold_to_meet(|flown| key.unwrap_or_else(|| mark(wait, flown).place), wait);
    let scores = |(hold, wait)| {
        let attempt = arrow.attempt(hold, wait);
        arrow.kit.scores(&arrow.contest, &arrow.air, attempt) == Ok(true)
    };
    arrow.erring(hold, wait).all(scores).then_some((hold, wait))
}

/// A solution's total when each of its arrows has the worst of a person's errors.
pub fn worst_total(station: &Arc<Station>, solution: &Solution) -> Result<u32, Error> {
    Ok(Try::new(station, solution)?.worst_total(&solution.shots))
}
