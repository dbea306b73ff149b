//! Finding a step that holds a scene's energy, within a limit on the work.

use super::energy::Fault;
use super::follow::{Follower, State};
use crate::cli::failure::{Failure, Result};
use crate::cli::output::figures;
use crate::words::students::*;
use crate::words::{Phrase, Words};
use std::time::Instant;
use windage_mechanics::Limit;
use windage_notation::scene::Scene;

pub const STEP: Limit = Limit::new("step", 1e-6, 0.1, "s");
/// The steps that are chosen from, s. They are round, so that most rows fall on one.
const USUAL_STEPS: [f64; 9] = [5e-4, 2e-4, 1e-4, 5e-5, 2e-5, 1e-5, 5e-6, 2e-6, STEP.min];
/// The most that the quickest motion at the start advances in a chosen step, rad. A period's error
/// is a 24th of its square, which is 4 in a million.
const TURN_PER_STEP: f64 = 0.01;
/// The most steps in one run, times the bodies, springs and touching parts that each must move.
const MOST_WORK: f64 = 2e7;
/// The energy is judged after every so many steps, so that a run which fails is soon given up. In
/// the first few steps from rest, even a good run's error is large beside its kinetic energy.
const STEPS_PER_CHECK: f64 = 1000.0;

/// A scene, and what is asked of it.
pub struct Job<'a> {
    pub scene: &'a Scene,
    /// How long it moves, and the rising times of its rows, s.
    pub time: f64,
    pub times: &'a [f64],
    pub words: Words,
}

/// A run that held the energy to its end, and its rows.
type Run<'a> = (Follower<'a>, Vec<State>);

impl<'a> Job<'a> {
    /// Runs it with the user's own `step` (s), or says that this does not hold the energy.
    pub fn run_at(&self, step: f64) -> Result<Run<'a>> {
        let attempt = self.attempt(step, Instant::now())?;
        attempt.map_err(|fault| self.refusal(STEP_TOO_LONG, step, &fault))
    }

    /// Runs it with a step that suits its start, and again with shorter ones until one holds the
    /// energy.
    pub fn run(&self) -> Result<Run<'a>> {
        let began = Instant::now();
        let suits = |step: &f64| step * self.scene.quickest <= TURN_PER_STEP;
        let mut step = USUAL_STEPS.into_iter().find(suits).unwrap_or(STEP.min);
        loop {
            let fault = match self.attempt(step, began)? {
                Ok(run) => return Ok(run),
                Err(fault) => fault,
            };
            match USUAL_STEPS.into_iter().find(|&shorter| shorter < step) {
                Some(shorter) if self.time <= self.longest_time(shorter) => step = shorter,
                _ => return Err(self.refusal(NO_STEP_HOLDS, step, &fault)),
            }
        }
    }

    /// Runs it with one `step` (s), until its end or until the energy is found to be wrong. A run
    /// that would take too long is refused before it starts.
    fn attempt(&self, step: f64, began: Instant) -> Result<Result<Run<'a>, Fault>> {
        let longest = self.longest_time(step);
        if self.time > longest {
            let [time, step, longest] = [self.time, step, longest].map(figures);
            let message = self.words.fill(TOO_MUCH_WORK, &[&time, &step, &longest]);
            return Err(Failure::Input(message));
        }
        let mut follower = Follower::new(self.scene, step, began, self.words)?;
        let mut states = Vec::new();
        let mut next_check = STEPS_PER_CHECK;
        for &time in self.times {
            while next_check * step < time {
                follower.state(next_check * step)?;
                if let Some(fault) = follower.audit.fault() {
                    return Ok(Err(fault));
                }
                next_check += STEPS_PER_CHECK;
            }
            states.push(follower.state(time)?);
        }
        Ok(match follower.audit.fault() {
            Some(fault) => Err(fault),
            None => Ok((follower, states)),
        })
    }

    /// The most `--time` that the limit on the work allows with a `step`, s.
    fn longest_time(&self, step: f64) -> f64 {
        let springs = self.scene.ties.iter().filter(|tie| tie.stiffness.is_some());
        let mut load = springs.count();
        for (_, body) in &self.scene.bodies {
            load += match self.scene.ground {
                Some(_) => body.parts.len(),
                None => 1,
            };
        }
        MOST_WORK / load as f64 * step
    }

    fn refusal(&self, phrase: Phrase, step: f64, fault: &Fault) -> Failure {
        let [step, time] = [step, fault.time].map(figures);
        let [error, limit] = [fault.error, fault.limit].map(|energy| format!("{energy:.2e}"));
        Failure::NoAnswer(self.words.fill(phrase, &[&step, &time, &error, &limit]))
    }
}
