//! Typed arrows at a station, and the proof that a card can be hit.

mod search;

pub use search::worst_total;

use crate::kit::Kit;
use crate::modes::Contest;
use crate::shot::{Arm, Attempt, Draw, Role};
use crate::world::{Air, Card, Measure, Station, hold_at};
use glam::{DVec2, DVec3};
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

    /// The hold that would meet something that is at `place` so many seconds after the loose, m.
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

    fn erring(&self, hold: DVec2, wait: f64) -> impl Iterator<Item = (DVec2, f64)> + use<> {
        let off = AIM_ERROR * self.contest.range().distance();
        let ways = [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter();
        ways.flat_map(move |way| {
            [-TIMING_ERROR, TIMING_ERROR].map(|late| (hold + way * off, wait + late))
        })
    }

    /// The wind's clock at a loose after `wait` seconds at full draw, s.
    fn time_after(&self, wait: f64) -> f64 {
        self.contest.next_turn_at() + (Draw::TIME + wait)
    }

    fn attempt(&self, hold: DVec2, wait: f64) -> Attempt {
        let (draw, time) = (self.arm.draw(Draw::TIME + wait), self.time_after(wait));
        let distance = self.contest.range().distance();
        let attempt = self.arm.attempt(&draw, hold, &self.air, time, distance);
        attempt.rounded()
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
