//! One arrow on its way, stepped by any frame time.

mod bounce;
pub(crate) mod curve;
pub(crate) mod departure;
pub(crate) mod equations;
mod forces;
mod lodged;
mod passing;
mod saved;

pub use forces::{Force, ForceKind};
pub use lodged::Lodged;
pub use saved::SavedFlight;

use crate::flex::Flex;
use crate::plane::Plane;
use crate::wind::Since;
use crate::{Arrow, Conditions, Error, Impact, Model, Pose, Quiver, Surroundings, Wind};
use bounce::Bouncing;
use curve::{Curve, Meeting};
use departure::Departure;
use equations::{Equations, State};
use glam::DVec3;
use passing::Passing;
use std::sync::OnceLock;
use windage_mechanics::Limit;

/// An arrow that has struck nothing is given up after this many seconds or steps.
pub(crate) const LONGEST_FLIGHT: f64 = 120.0;
const MOST_STEPS: u32 = 400_000;

/// An arrow in flight, from [`Rig::launch`](crate::Rig::launch).
///
/// It keeps a grid of steps of its own, and your frame times only choose where that is sampled. So
/// it lands in the same place, to the last bit, at any frame rate. Nothing here allocates.
#[derive(Clone, Debug)]
pub struct Flight {
    pub(crate) arrow: Arrow,
    conditions: Conditions,
    /// Those in force now. A point mass becomes a rigid body when it bounces.
    equations: Equations,
    /// Those that held until the impact.
    pub(crate) in_flight: Equations,
    flex: Flex,
    /// How far wind had turned the bow to the right, rad.
    pub(crate) bow_turn: f64,
    /// The wind's time at the loose.
    loosed_at: f64,
    /// The caller's time since the loose. It lies within the latest step, or after the last.
    time: f64,
    pub(crate) from: State<f64>,
    pub(crate) to: State<f64>,
    steps: u32,
    stage: Stage,
    /// These may lie up to one step ahead of `time`.
    pub(crate) impact: Option<Impact>,
    quiver: OnceLock<Option<Quiver>>,
    /// The end that made the impact.
    pub(crate) struck_with: End,
}

/// An end of the arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Tip,
    Nock,
}

#[derive(Clone, Debug)]
#[expect(
    clippy::large_enum_variant,
    reason = "boxing the bounce would make a step allocate"
)]
enum Stage {
    Flying,
    /// The step `from`..`to` ends at something that the arrow flies on from, with the state here.
    Passing(Impact, State<f64>),
    /// The step `from`..`to` ends against a surface, which the state here is leaving.
    Bouncing(Bouncing, State<f64>),
    Still,
}

impl Flight {
    /// `loosed_at` is the wind's time at the departure, s.
    pub(crate) fn new(
        arrow: &Arrow,
        conditions: &Conditions,
        equations: &Equations,
        departure: &Departure,
        loosed_at: f64,
    ) -> Result<Self, Error> {
        let start = departure.state(equations);
        Ok(Self {
            arrow: *arrow,
            conditions: *conditions,
            equations: *equations,
            in_flight: *equations,
            flex: Flex::new(arrow, departure.bend)?,
            bow_turn: 0.0,
            loosed_at,
            time: 0.0,
            from: start,
            to: start,
            steps: 0,
            stage: Stage::Flying,
            impact: None,
            quiver: OnceLock::new(),
            struck_with: End::Tip,
        })
    }

    /// Before the first step, turns the shaft `yaw` radians to the right of its path, about its tip.
    #[must_use]
    pub fn yawed(mut self, yaw: f64) -> Self {
        if self.steps == 0 && yaw.is_finite() {
            let axis = self.to.velocity.get().normalize_or(self.to.axis.get());
            let tip = self.to.at(self.equations.tip);
            let (sin, cos) = libm::sincos(yaw);
            self.to.axis = (axis * cos + axis.cross(DVec3::Y).normalize_or(DVec3::X) * sin).into();
            self.to.centre = tip - self.to.axis * self.equations.tip;
            self.from = self.to;
        }
        self
    }

    /// Moves on by `dt` seconds. Keep calling it after the arrow has stuck, for the quiver.
    ///
    /// Fails if `dt` is negative, if the wind is not finite, or after 120 s with nothing struck.
    pub fn step(
        &mut self,
        dt: f64,
        wind: &(impl Wind + ?Sized),
        obstacles: &(impl Surroundings + ?Sized),
    ) -> Result<(), Error> {
        let time = self.time + Limit::new("time step", 0.0, 1e9, "s").check(dt)?;
        while self.to.time < time && !self.has_ended() {
            self.advance(wind, obstacles)?;
        }
        self.time = time;
        Ok(())
    }

    /// Flies on, with no obstacles, until the tip comes to the plane through `point` whose `normal`
    /// faces it. Gives `None`, and stops, if it is not there after 120 s.
    pub fn fly_to(
        &mut self,
        point: DVec3,
        normal: DVec3,
        wind: &(impl Wind + ?Sized),
    ) -> Result<Option<Pose>, Error> {
        let plane = Plane {
            normal,
            level: point.dot(normal),
        };
        while matches!(self.stage, Stage::Flying | Stage::Passing(..)) {
            let curve = Curve(&self.from, &self.to);
            if let Some(state) = curve.crossing(self.equations.tip, plane) {
                self.time = state.time;
                return Ok(Some(self.equations.pose(&state)));
            }
            match self.advance(wind, &()) {
                Err(Error::StillAloft(_)) => break,
                other => other?,
            }
            self.time = self.to.time;
        }
        Ok(None)
    }

    /// Where the arrow is now. A stuck arrow's tip is at the bottom of its hole, where that was
    /// made. To have it ride with something that moves, see [`lodged`](Self::lodged).
    pub fn pose(&self) -> Pose {
        self.pose_on(Curve(&self.from, &self.to), self.time)
    }

    /// Whether it is still flying or bouncing.
    pub fn is_moving(&self) -> bool {
        !self.has_ended() || self.time < self.to.time
    }

    /// Its meeting with the obstacle that it sticks in or bounces from, once that has happened.
    pub fn impact(&self) -> Option<&Impact> {
        self.impact
            .as_ref()
            .filter(|impact| impact.pose.time <= self.time)
    }

    /// How far the shaft is now from the straight line of its [`pose`](Self::pose), `from_nock`
    /// metres along it: its flex in flight, and its quiver once it has stuck.
    pub fn bend(&self, from_nock: f64) -> DVec3 {
        self.bend_of(&self.pose(), from_nock)
    }

    /// If the latest step ends at something that it flies on from, that, and the state that it leaves with.
    pub(crate) fn passing(&self) -> Option<(&Impact, &State<f64>)> {
        match &self.stage {
            Stage::Passing(pass, onward) => Some((pass, onward)),
            _ => None,
        }
    }

    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Still)
    }

    pub(crate) fn pose_on(&self, curve: Curve, time: f64) -> Pose {
        let still = |pose: Pose| Pose {
            time,
            velocity: DVec3::ZERO,
            omega: DVec3::ZERO,
            ..pose
        };
        match self.impact {
            Some(Impact {
                stuck: true,
                pose,
                depth,
                ..
            }) if time >= pose.time => {
                let tip = pose.tip + pose.axis * depth;
                still(Pose { tip, ..pose })
            }
            _ if self.has_ended() && time >= self.to.time => still(self.equations.pose(&self.to)),
            Some(impact) if time > impact.pose.time => self.equations.pose(&curve.at_time(time)),
            _ => self.in_flight.pose(&curve.at_time(time)),
        }
    }

    pub(crate) fn bend_of(&self, pose: &Pose, from_nock: f64) -> DVec3 {
        match self.impact.filter(|impact| pose.time >= impact.pose.time) {
            Some(impact) => self.quiver().map_or(DVec3::ZERO, |quiver| {
                quiver.bend(pose.time - impact.pose.time, from_nock)
            }),
            None if self.conditions.model == Model::PointMass => DVec3::ZERO,
            None => {
                let length = self.arrow.spec().length;
                let (nock, _) = self.flex.nock(pose.time, pose.axis);
                let from_tip = (length - from_nock).clamp(0.0, length);
                nock * self.flex.mode.shape(from_tip)
            }
        }
    }

    /// Worked out when first asked for, since most arrows in bulk are never watched.
    pub(crate) fn quiver(&self) -> Option<&Quiver> {
        let impact = self
            .impact
            .as_ref()
            .filter(|impact| impact.stuck && self.conditions.model == Model::Rigid)?;
        self.quiver
            .get_or_init(|| Quiver::new(&self.arrow, &self.flex, impact).ok())
            .as_ref()
    }

    /// Takes one step of the flight's own grid, or the part of one that ends at an impact.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        wind: &(impl Wind + ?Sized),
        obstacles: &(impl Surroundings + ?Sized),
    ) -> Result<(), Error> {
        let air = Since(wind, self.loosed_at);
        self.steps += 1;
        if let Stage::Passing(_, onward) = self.stage {
            self.to = onward;
            self.stage = Stage::Flying;
        }
        match &mut self.stage {
            Stage::Still | Stage::Passing(..) => {}
            Stage::Bouncing(bouncing, state) => {
                let (next, last) = bouncing.step(&self.equations, state, &air, obstacles);
                self.to = finite(next)?;
                self.from = *state;
                *state = next;
                if last || self.steps > MOST_STEPS {
                    self.stage = Stage::Still;
                }
            }
            Stage::Flying => {
                if self.to.time > LONGEST_FLIGHT || self.steps > MOST_STEPS {
                    return Err(Error::StillAloft(self.to.time));
                }
                let next = finite(self.equations.step(&self.to, &air, f64::INFINITY))?;
                self.from = self.to;
                self.to = next;
                if let Some((end, meeting)) = self.first_meeting(obstacles) {
                    self.strike(end, meeting)?;
                }
            }
        }
        Ok(())
    }

    /// How far ahead of the balance point an end is, m.
    #[inline]
    fn ahead(&self, end: End) -> f64 {
        match end {
            End::Tip => self.equations.tip,
            End::Nock => -self.arrow.balance(),
        }
    }

    /// What either end meets first in the latest step.
    #[inline]
    fn first_meeting(&self, obstacles: &(impl Surroundings + ?Sized)) -> Option<(End, Meeting)> {
        // Within 30° of its path, the nock follows the tip through the same gap.
        const COS_SQUARED_ON_PATH: f64 = 0.75;
        let curve = Curve(&self.from, &self.to);
        let by_tip = curve.sweep(self.ahead(End::Tip), self.loosed_at, obstacles);
        let velocity = self.to.velocity;
        let along = velocity.dot(self.to.axis);
        let off_path = along * along.abs() < COS_SQUARED_ON_PATH * velocity.dot(velocity);
        if off_path
            && self.conditions.model == Model::Rigid
            && let Some(by_nock) = curve.sweep(self.ahead(End::Nock), self.loosed_at, obstacles)
            && by_tip.is_none_or(|by_tip| by_nock.share < by_tip.share)
        {
            return Some((End::Nock, by_nock));
        }
        Some((End::Tip, by_tip?))
    }

    /// Cuts the latest step short where `end` met something.
    #[cold]
    fn strike(&mut self, end: End, meeting: Meeting) -> Result<(), Error> {
        let Meeting {
            share,
            place,
            contact,
        } = meeting;
        let mut state = Curve(&self.from, &self.to).at(share);
        state.centre = state.centre + (place - state.at(self.ahead(end)).get()).into();
        let pose = self.equations.pose(&state);
        let past = pose.past(contact.velocity);
        let mass = contact.reduced_mass(&self.arrow);
        let by_tip = end == End::Tip;
        let depth = contact
            .material
            .bite(&self.arrow, mass, &past, contact.normal);
        let depth = depth.filter(|_| by_tip);
        let passing = Passing::through(&self.arrow, &past, &contact)
            .or_else(|| Passing::off(&self.arrow, &past, &contact).filter(|_| depth.is_none()));
        self.to = state;
        if let Some(passing) = passing.filter(|_| by_tip) {
            let onward = passing.onward(&state, self.arrow.mass(), self.equations.tip, &contact);
            self.stage = Stage::Passing(passing.impact(pose, contact), finite(onward)?);
            return Ok(());
        }
        self.impact = Some(Impact {
            pose,
            contact,
            stuck: depth.is_some(),
            depth: depth.unwrap_or(0.0),
            point: place,
            impulse: past.velocity * mass,
        });
        self.struck_with = end;
        if depth.is_some() {
            self.stage = Stage::Still;
            return Ok(());
        }
        if self.conditions.model == Model::PointMass {
            self.equations = Equations::new(
                &self.arrow,
                &Conditions {
                    model: Model::Rigid,
                    ..self.conditions
                },
            );
            state.axis = pose.axis.into();
            state.centre = (pose.tip - pose.axis * self.equations.tip).into();
        }
        let x = self.ahead(end);
        // Two bodies part as each would from a wall that moved with their centre of mass.
        let wall = contact.moving(contact.velocity + past.velocity * (mass / contact.mass));
        let bouncing = Bouncing::begin(&self.arrow, &mut state, x, &wall, self.loosed_at)?;
        if let Some(impact) = &mut self.impact {
            impact.impulse = (pose.velocity - state.velocity.get()) * self.arrow.mass();
        }
        self.stage = Stage::Bouncing(bouncing, state);
        Ok(())
    }
}

/// Only a caller's wind can make the speed absurd.
#[inline]
fn finite(state: State<f64>) -> Result<State<f64>, Error> {
    const SPEED: Limit = Limit::new("the arrow's speed in this wind", 0.0, 1e4, "m/s");
    let square = state.velocity.dot(state.velocity);
    if square > SPEED.max * SPEED.max || square.is_nan() {
        SPEED.check(square.sqrt())?;
    }
    Ok(state)
}
