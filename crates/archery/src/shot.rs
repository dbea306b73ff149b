//! A whole shot as a value.

use crate::flight::End;
use crate::flight::curve::Curve;
use crate::flight::equations::State;
use crate::impact::Surface;
use crate::{
    Error, Flight, Force, Impact, Limit, Lodged, Loose, Path, Pose, Quiver, Range, Rig, Struck,
    Surroundings, Wind,
};
use glam::{DVec2, DVec3};

/// Room for a flight of nearly two seconds, so that most paths are allocated once.
const USUAL_STEPS: usize = 96;

/// An arrow's whole story, from [`Rig::shoot`]. Its times are seconds since the loose.
#[derive(Clone, Debug)]
pub struct Shot {
    /// The flight as it ended.
    flight: Flight,
    path: Vec<State<f64>>,
    passes: Vec<Impact>,
    impact: Impact,
    outcome: Outcome,
}

/// How an arrow did on a range.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// Where the tip crossed the face's plane, if it did so by the time of the impact.
    pub crossing: Option<DVec2>,
    pub score: u32,
}

impl Rig {
    /// [Looses](Self::loose) one arrow on a range, and follows it until it is at rest.
    pub fn shoot(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        loose: Loose,
    ) -> Result<Shot, Error> {
        self.loose(wind, loose)?.into_shot(range, wind, range)
    }
}

impl Flight {
    /// Follows an arrow that has just left the bow until it is at rest among its `surroundings`.
    ///
    /// The `range` gives only its line of sight, and the plane that [`Shot::crossing`] is on. Tell
    /// what was struck by the contact's tag: to [`Shot::struck`] and [`Shot::score`], all that is
    /// not a range's is ground. Fails if the flight has already been stepped.
    pub fn into_shot(
        mut self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        surroundings: &(impl Surroundings + ?Sized),
    ) -> Result<Shot, Error> {
        Limit::new("the time already flown", 0.0, 0.0, "s").check(self.to.time)?;
        let mut path = Vec::with_capacity(USUAL_STEPS);
        path.push(self.to);
        let mut passes = Vec::new();
        let (impact, outcome) = self.follow(range, wind, surroundings, |flight| {
            path.push(flight.to);
            if let Some((pass, onward)) = flight.passing() {
                passes.push(*pass);
                path.push(*onward);
            }
        })?;
        while !self.has_ended() {
            let at_impact = self.to.time == impact.pose.time;
            self.advance(wind, surroundings)?;
            // The impact has two states: the one that arrives, and the one that rebounds.
            if at_impact {
                path.push(self.from);
            }
            path.push(self.to);
        }
        Ok(Shot {
            flight: self,
            path,
            passes,
            impact,
            outcome,
        })
    }

    /// Flies to the first impact, and scores it.
    pub(crate) fn follow(
        &mut self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        surroundings: &(impl Surroundings + ?Sized),
        mut each_step: impl FnMut(&Self),
    ) -> Result<(Impact, Outcome), Error> {
        let tip = self.in_flight.tip;
        let mut crossing = None;
        let impact = loop {
            self.advance(wind, surroundings)?;
            each_step(self);
            let curve = Curve(&self.from, &self.to);
            if crossing.is_none()
                && let Some(state) = curve.crossing(tip, range.target.plane)
            {
                crossing = Some(range.spot(state.at(tip).get()));
            }
            if let Some(impact) = self.impact {
                break impact;
            }
        };
        let mut score = 0;
        if self.struck_with == End::Tip && impact.contact.surface == Some(Surface::BossFront) {
            let spot = range.spot(impact.pose.tip);
            crossing = Some(spot);
            if impact.stuck {
                score = range
                    .face()
                    .score(spot.length(), self.arrow.spec().diameter);
            }
        }
        Ok((impact, Outcome { crossing, score }))
    }
}

impl Shot {
    /// How far wind had turned the bow to the right, rad.
    pub fn bow_turn(&self) -> f64 {
        self.flight.bow_turn
    }

    /// Its meetings with what it went through or glanced off, in order. All come before its impact.
    pub fn passes(&self) -> &[Impact] {
        &self.passes
    }

    /// Its meeting with the thing that it stuck in or bounced from.
    pub fn impact(&self) -> &Impact {
        &self.impact
    }

    /// What that was with.
    pub fn struck(&self) -> Struck {
        match self.impact().contact.surface {
            Some(Surface::BossFront) if self.score() > 0 => Struck::Face,
            Some(Surface::BossFront | Surface::BossRimOrBack) => Struck::Boss,
            Some(Surface::Timber(_)) => Struck::Stand,
            Some(Surface::Turf) | None => Struck::Ground,
        }
    }

    /// Its score. An arrow that bounces has none.
    pub fn score(&self) -> u32 {
        self.outcome.score
    }

    /// Where the tip crossed the face's plane, in metres right of and above the centre, if it did
    /// so before it struck anything else.
    pub fn crossing(&self) -> Option<DVec2> {
        self.outcome.crossing
    }

    /// How it rings, if it stuck and is a rigid body.
    pub fn quiver(&self) -> Option<&Quiver> {
        self.flight.quiver()
    }

    /// The arrow as part of the thing on `path`, if it stuck there.
    pub fn lodged(&self, path: &impl Path) -> Option<Lodged> {
        self.flight.will_lodge(path)
    }

    /// When it stuck or came to rest.
    pub fn duration(&self) -> f64 {
        self.flight.to.time
    }

    /// The arrow at `time`. From [`duration`](Self::duration) on it stays where it is. If its hole
    /// gives way, that is part of its [`bend`](Self::bend).
    pub fn pose(&self, time: f64) -> Pose {
        self.flight.pose_on(self.curve(time), time.max(0.0))
    }

    /// How far the shaft is (m) from the straight line of a [`pose`](Self::pose) of this shot,
    /// `from_nock` metres along it: its flex in flight, and its quiver once it has stuck.
    pub fn bend(&self, pose: &Pose, from_nock: f64) -> DVec3 {
        self.flight.bend_of(pose, from_nock)
    }

    /// The forces on it at a `time` before its impact, when the air there moves at `wind` (m/s).
    pub fn forces(&self, time: f64, wind: DVec3) -> impl Iterator<Item = Force> + use<> {
        self.flight
            .in_flight
            .forces(&self.curve(time).at_time(time), wind)
    }

    fn curve(&self, time: f64) -> Curve<'_> {
        let next = self
            .path
            .partition_point(|state| state.time < time)
            .clamp(1, self.path.len() - 1);
        Curve(&self.path[next - 1], &self.path[next])
    }
}
