//! One archer's turn, from nocking an arrow to loosing it.

use crate::kit::Kit;
use crate::modes::{Contest, Entrant};
use crate::players::Plan;
use crate::shot::{Arm, Attempt, Draw};
use crate::streams::Stream;
use crate::world::{Air, sight_line};
use glam::DVec2;
use windage_archery::Range;

#[derive(Clone, Debug)]
pub(crate) struct Turn {
    pub archer: Entrant,
    /// The wind that this arrow meets.
    pub air: Air,
    /// Where the archer means to hold the pin, m.
    pub hold: DVec2,
    pub draw: Option<Draw>,
    /// The wind's clock when the arrow was nocked, s.
    pub began: f64,
    /// What a rival will do. A person has none.
    pub plan: Option<Plan>,
    /// Whether the aids have been seen in any of its draws.
    pub was_aided: bool,
    distance: f64,
}

impl Turn {
    /// The turn of the contest's next arrow, which begins at `time` on the wind's clock.
    pub fn new(contest: &Contest, kit: &Kit, time: f64) -> Self {
        let venue = &contest.rules().venue;
        let air = venue.air(contest.mean_wind());
        let air = air.expect("a fixed wind was checked when the contest began");
        let archer = contest.up().unwrap_or(Entrant::You);
        let plan = match archer {
            Entrant::Rival(rival) => {
                let mut latest = contest.records().iter().rev();
                Some(rival.plan(
                    |since| venue.readings(&air, time + since),
                    kit.advice().unwrap_or_default(),
                    latest.find(|record| record.archer == archer.role()),
                    venue.distance,
                    Stream::Hand(contest.records().len()).of(venue.seed),
                ))
            }
            Entrant::Sender => contest.sent_arrow().map(Plan::of),
            Entrant::You | Entrant::Friend => None,
        };
        Self {
            archer,
            air,
            hold: contest.first_hold(),
            draw: None,
            began: time,
            plan,
            was_aided: false,
            distance: venue.distance,
        }
    }

    /// Moves the pin by an angle, right and up, rad.
    pub fn aim(&mut self, range: &Range, by: DVec2) {
        if by.is_finite() {
            self.hold = sight_line::turned(range, self.hold, by);
        }
    }

    /// What a person's loose at `time` would be.
    pub fn attempt(&self, arm: &Arm, time: f64) -> Attempt {
        match &self.draw {
            Some(draw) => arm.attempt(draw, self.hold, &self.air, time, self.distance),
            None => Attempt::steady(self.hold, time),
        }
    }

    /// A rival's loose.
    pub fn planned(&self) -> Option<Attempt> {
        let plan = self.plan.as_ref()?;
        let sway = plan.slip * self.distance;
        plan.given.or(Some(Attempt {
            hold: plan.hold(plan.duration()) + sway,
            sway,
            draw: 1.0,
            time: self.began + plan.duration(),
        }))
    }
}
