//! Typed arrows at a station, for finding its solution and for showing that this is not luck.

use crate::kit::Kit;
use crate::modes::{Contest, Rules, turn_at};
use crate::shot::{Arm, Attempt, Draw, Played, Record, Role, Sway};
use crate::world::{Measure, Solution, Station};
use glam::DVec2;
use std::sync::Arc;
use windage_archery::Error;

/// A person's error, which a solution must survive: in aim, each way (rad), and in timing (s).
const AIM_ERROR: f64 = 1e-3;
const TIMING_ERROR: f64 = 0.05;

/// One of a station's arrows, to be shot as often as is wanted, with the usual sway.
pub struct Try {
    measure: Measure,
    contest: Contest,
    kit: Kit,
    arm: Arm,
    arrow_index: usize,
}

impl Try {
    /// The arrow at `arrow_index` (from 0), of the kind and with the sight that `solution` has.
    pub fn new(
        station: &Arc<Station>,
        solution: &Solution,
        arrow_index: usize,
    ) -> Result<Self, Error> {
        let mut contest = Contest::new(Rules::at(station, Sway::Normal))?;
        contest.sight = solution.sight.or(contest.sight);
        Ok(Self {
            measure: station.task.measure,
            kit: Kit::new(&contest, Role::You, &solution.arrow)?,
            arm: contest.rules().arm()?,
            contest,
            arrow_index,
        })
    }

    /// Holds the pin on `hold` (m), and looses after `wait` seconds at full draw.
    pub fn shoot(&self, hold: DVec2, wait: f64) -> Record {
        self.play(hold, wait).record
    }

    /// The hold that puts it on the mark after that wait, m. A vane is struck near its end.
    pub fn hold_for(&self, wait: f64) -> DVec2 {
        const ROUNDS: u32 = 4;
        const NEAR_THE_END: DVec2 = DVec2::new(0.56, 0.0);
        let mut hold = DVec2::ZERO;
        for _ in 0..ROUNDS {
            let why = self.play(hold, wait).why;
            hold -= why.miss().unwrap_or(DVec2::ZERO);
            if self.measure == Measure::Turns {
                hold += NEAR_THE_END;
            }
        }
        hold
    }

    /// The least points of a hold and a wait with each error that a person makes, and a tenth of
    /// their average to part ties.
    pub fn sureness(&self, hold: DVec2, wait: f64) -> f64 {
        let points = self.with_errors(hold, wait);
        let least = points.iter().copied().min().unwrap_or(0);
        let sum: u32 = points.iter().sum();
        f64::from(least) + 0.1 * f64::from(sum) / points.len() as f64
    }

    /// The points with the aim off to the right, left, top or bottom, and the loose early or late.
    fn with_errors(&self, hold: DVec2, wait: f64) -> Vec<u32> {
        let off = AIM_ERROR * self.contest.range().distance();
        let mut points = Vec::new();
        for way in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y] {
            for late in [-TIMING_ERROR, TIMING_ERROR] {
                points.push(self.shoot(hold + way * off, wait + late).score);
            }
        }
        points
    }

    fn play(&self, hold: DVec2, wait: f64) -> Played {
        let held = Draw::TIME + wait;
        let time = turn_at(self.arrow_index) + held;
        let wind = self.contest.mean_wind();
        let fly = || {
            let air = self.contest.rules().venue.air(wind)?;
            let sway =
                self.arm.sway(&self.arm.draw(held), &air, time) * self.contest.range().distance();
            let attempt = Attempt {
                sway,
                ..Attempt::steady(hold + sway, time)
            };
            self.kit
                .fly(&self.contest, self.arrow_index, attempt.rounded(), wind)
        };
        fly().expect("an arrow that could be sighted in can be flown")
    }
}

/// A solution's total when each of its arrows has the worst of a person's errors.
pub fn worst_total(station: &Arc<Station>, solution: &Solution) -> Result<u32, Error> {
    let mut total = 0;
    for (arrow_index, [right, up, wait]) in solution.shots.into_iter().enumerate() {
        let trial = Try::new(station, solution, arrow_index)?;
        let points = trial.with_errors(DVec2::new(right, up), wait);
        total += points.into_iter().min().unwrap_or(0);
    }
    Ok(total)
}
