//! A whole shot as a value.

use crate::flight::curve::Curve;
use crate::flight::equations::State;
use crate::{Aim, Error, Flight, Force, Impact, Pose, Quiver, Range, Rig, Struck, Wind};
use glam::{DVec2, DVec3};

/// What the archer does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Loose {
    /// Where the bow is held, before wind turns it.
    pub aim: Aim,
    /// The share of the full stroke that is drawn, 0 to 1.
    pub draw: f64,
    /// The wind's clock, s.
    pub time: f64,
}

impl Loose {
    /// From full draw, at time zero.
    pub fn new(aim: Aim) -> Self {
        Self {
            aim,
            draw: 1.0,
            time: 0.0,
        }
    }
}

/// An arrow's whole story, from [`Rig::shoot`]. Its times are seconds since the loose.
#[derive(Clone, Debug)]
pub struct Shot {
    /// The flight as it ended.
    flight: Flight,
    path: Vec<State<f64>>,
    impact: Impact,
    bow_turn: f64,
    crossing: Option<DVec2>,
    score: u32,
}

impl Rig {
    /// Shoots one arrow from [`Range::START`], along the bow as the wind has turned it, and follows
    /// it until it is at rest.
    pub fn shoot(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        loose: Loose,
    ) -> Result<Shot, Error> {
        let bow_turn = self.bow_turn(wind, loose.aim.azimuth, loose.time);
        let mut flight = self.launch(
            Range::START,
            loose.aim.turned(bow_turn).direction(),
            loose.draw,
            loose.time,
        )?;
        let mut path = Vec::with_capacity(96);
        path.push(flight.to);
        let (impact, crossing) =
            self.follow(&mut flight, range, wind, |state| path.push(*state))?;
        while !flight.has_ended() {
            let bounced = flight.to.time == impact.pose.time;
            flight.advance(wind, range)?;
            path.extend(bounced.then_some(flight.from));
            path.push(flight.to);
        }
        let score = self.score(range, &impact);
        Ok(Shot {
            flight,
            path,
            impact,
            bow_turn,
            crossing,
            score,
        })
    }

    /// Flies to the first impact, and notes where the tip crossed the face's plane on the way.
    pub(crate) fn follow(
        &self,
        flight: &mut Flight,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        mut each_step: impl FnMut(&State<f64>),
    ) -> Result<(Impact, Option<DVec2>), Error> {
        let (tip, mut crossing) = (self.equations.tip, None);
        loop {
            flight.advance(wind, range)?;
            each_step(&flight.to);
            if crossing.is_none() {
                crossing = Curve(&flight.from, &flight.to)
                    .crossing(tip, range.plane())
                    .map(|state| state.at(tip).get());
            }
            if let Some(impact) = flight.impact {
                let place = on_the_front(range, &impact)
                    .then_some(impact.pose.tip)
                    .or(crossing);
                return Ok((impact, place.map(|place| range.spot(place))));
            }
        }
    }

    pub(crate) fn score(&self, range: &Range, impact: &Impact) -> u32 {
        let distance = range.spot(impact.pose.tip).length();
        let scores = impact.stuck && on_the_front(range, impact);
        if scores {
            range.face().score(distance, self.arrow().spec().diameter)
        } else {
            0
        }
    }
}

/// Whether the tip met the boss's front, on which the face is pinned.
fn on_the_front(range: &Range, impact: &Impact) -> bool {
    let (normal, level) = range.plane();
    Range::solid(impact.contact.tag).0 == Struck::Boss
        && impact.contact.normal == normal
        && (impact.pose.tip.dot(normal) - level).abs() < 1e-6
}

impl Shot {
    /// How far wind had turned the bow to the right, rad.
    pub fn bow_turn(&self) -> f64 {
        self.bow_turn
    }

    /// Its first meeting with anything.
    pub fn impact(&self) -> &Impact {
        &self.impact
    }

    /// What that was with.
    pub fn struck(&self) -> Struck {
        if self.score > 0 {
            Struck::Face
        } else {
            Range::solid(self.impact.contact.tag).0
        }
    }

    /// Its score. An arrow that bounces has none.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// Where the tip crossed the face's plane, in metres right of and above the centre, if it did
    /// so before it struck anything else.
    pub fn crossing(&self) -> Option<DVec2> {
        self.crossing
    }

    /// How it rings, if it stuck and is a rigid body.
    pub fn quiver(&self) -> Option<&Quiver> {
        self.flight.quiver()
    }

    /// When it stuck or came to rest.
    pub fn duration(&self) -> f64 {
        self.flight.to.time
    }

    /// The arrow at `time`. From [`duration`](Self::duration) on it stays where it is.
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
