//! Contact between one point of a body and one fixed solid.
//!
//! A touching point is given a great mass that moves with the solid. That concerns one body only,
//! so the tree is still solved in one pass. Each solve's impulse is carried into the next, which
//! takes up the little that a finite mass gives (an augmented Lagrangian).
//!
//! A step keeps each point out of the solid along the curve that it really takes. Holding only its
//! velocity would let it stray in by ω²rh²/2 a step, and lifting it out again would add energy. For
//! the same reason a point that starts inside a solid is not lifted. It only goes no deeper.

use super::accuracy::Accuracy;
use super::friction::{Friction, GROWTH, Outcome};
use super::member::Member;
use super::pad::{Nearest, Pad};
use super::plan::Plan;
use super::tree::Node;
use crate::Solid;
use crate::mass::outer;
use glam::DVec3;

/// A touching point is given this many times its body's mass, and this many times the whole
/// assembly's. Less would need more rounds, and more would lose a light link in rounding.
const HOLD_OWN: f64 = 1000.0;
const HOLD_ALL: f64 = 30.0;
/// A point that the slack of the solves has let sink comes back by this share of that in each step,
/// so that the slack does not add up. That returns only the energy which the sinking took.
const RECOVERY: f64 = 0.2;
/// However short the step, it may come back by this much, which is a joint's own error, m.
const LEAST_RECOVERY: f64 = 1e-8;

/// One pad and one surface.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub body: usize,
    pad: Pad,
    pub surface: usize,
    /// The mass that it is given while it touches, kg.
    hold: f64,
    nearest: Nearest,
    /// The gap at which the solid stops it: zero, unless it is buried, m.
    level: f64,
    /// The least speed at which it may leave the solid in this solve, m/s.
    least: f64,
    /// How much of its mean velocity in this solve comes from the curve of its path, m/s.
    curve: DVec3,
    /// How fast it was closing as this part of the step began, m/s.
    pub first_closing: f64,
    phase: Phase,
    /// The impulse on it out of the solid in the latest solve, N s.
    pub push: f64,
    /// The same, as this half of the step began.
    first_push: f64,
    friction: Friction,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Apart,
    /// Its push is whatever keeps it out of the solid.
    Held,
    /// Its push is given, as it springs back from an impact.
    Rebounding,
}

impl Touch {
    fn new(body: usize, pad: Pad, surface: usize, hold: f64) -> Self {
        Self {
            body,
            pad,
            surface,
            hold,
            nearest: Nearest {
                arm: DVec3::ZERO,
                normal: DVec3::Y,
                facing: DVec3::Y,
                gap: f64::INFINITY,
            },
            level: f64::NEG_INFINITY,
            least: 0.0,
            curve: DVec3::ZERO,
            first_closing: 0.0,
            phase: Phase::Apart,
            push: 0.0,
            first_push: 0.0,
            friction: Friction::new(hold),
        }
    }

    pub fn is_touching(&self) -> bool {
        self.phase != Phase::Apart
    }

    /// How far it can go before the solid stops it, m.
    pub fn clearance(&self) -> f64 {
        self.nearest.gap - self.level
    }

    /// The unit vector out of the solid.
    pub fn normal(&self) -> DVec3 {
        self.nearest.normal
    }

    /// How fast it is nearing the solid, m/s.
    #[inline]
    pub fn closing(&self, member: &Member) -> f64 {
        -member.velocity_at(self.nearest.arm).dot(self.normal())
    }

    /// Lets go of the solid.
    pub fn part(&mut self) {
        self.phase = Phase::Apart;
        self.push = 0.0;
        self.friction.stick();
    }

    /// Finds where the pad now is, beside the solid. The solves of a step may let it `sink` so
    /// far, m.
    #[inline]
    pub fn place(&mut self, member: &Member, solid: &Solid, sink: f64) {
        self.nearest = self.pad.nearest(member, solid);
        let gap = self.nearest.gap;
        self.level = self.level.max(gap).min(gap + most_recovery(sink)).min(0.0);
    }

    /// Gets ready to move for `time`, in which it may just reach the solid. If it has sunk, it
    /// comes back no faster than the `slack` of a solve, m/s.
    #[inline]
    pub fn approach(&mut self, member: &Member, time: f64, slack: f64) {
        self.begin();
        self.first_closing = self.closing(member);
        let clearance = self.clearance();
        self.least = if clearance >= 0.0 {
            -clearance / time
        } else {
            (-clearance * RECOVERY / time).min(slack)
        };
    }

    /// Allows for the curve of the path that the member looks `time` ahead to. Gives the distance
    /// by which the latest solve had that wrong, where it matters, m.
    #[inline]
    pub fn follow_curve(&mut self, member: &Member, time: f64) -> f64 {
        let Nearest { arm, normal, .. } = self.nearest;
        let margin = self.curve.dot(normal) - self.closing(member) - self.least;
        // No point goes further off its line than its body's turn could take it in all.
        let most_squared = member.omega.length_squared() * arm.length_squared();
        if !self.is_touching() && margin > 0.0 && margin * margin > most_squared {
            return 0.0;
        }
        let curve = self.pad.curve(member, &self.nearest, time);
        let change = curve - std::mem::replace(&mut self.curve, curve);
        let error = if self.is_touching() {
            change.length()
        } else {
            let nearer = -change.dot(normal);
            nearer.min(nearer - margin)
        };
        error.max(0.0) * time
    }

    /// Whether it is a rim that the member would take further into the solid than solves that let
    /// it `sink` so far (m) can put right.
    pub fn would_dig_in(&self, member: &Member, sink: f64) -> bool {
        let next_gap = self.pad.next_rim_gap(member, &self.nearest);
        next_gap.is_some_and(|gap| gap < self.level - most_recovery(sink))
    }

    /// Gets ready for a solve in which no time passes, and in which it must leave the solid at the
    /// `least` speed given, m/s. With none, it is free.
    #[inline]
    pub fn arrive(&mut self, least: Option<f64>) {
        self.begin();
        self.least = least.unwrap_or(f64::NEG_INFINITY);
        self.first_closing = 0.0;
    }

    /// Gets ready to spring back, with a `share` of the push that has just stopped it.
    pub fn rebound(&mut self, share: f64) {
        self.least = f64::NEG_INFINITY;
        if self.is_touching() {
            self.phase = Phase::Rebounding;
            self.push *= share;
            self.friction.impulse *= share;
        }
    }

    /// The friction of a blow is no guide to what comes after it.
    #[inline]
    fn begin(&mut self) {
        self.friction.trust(self.push <= GROWTH * self.first_push);
        self.first_push = self.push;
        self.curve = DVec3::ZERO;
    }

    /// Adds its share to its body's node.
    #[inline]
    pub fn load(&self, node: &mut Node) {
        if !self.is_touching() {
            return;
        }
        let normal = self.normal();
        let (mut mass, mut impulse) = self.friction.load(normal);
        let mut push = self.push;
        if self.phase == Phase::Held {
            mass += outer(normal) * self.hold;
            push += self.hold * self.least;
        }
        impulse += normal * push - mass * self.curve;
        let offset = self.nearest.arm - node.arm;
        node.weight.add_point(mass, offset);
        node.momenta.push(impulse, offset);
    }

    /// Learns from a round of a solve, and gives the speed by which that had it wrong, m/s.
    /// `friction` is Coulomb's coefficient.
    #[inline]
    pub fn review(
        &mut self,
        member: &Member,
        friction: f64,
        accuracy: &Accuracy,
        round: u32,
    ) -> f64 {
        let normal = self.normal();
        let velocity = member.velocity_at(self.nearest.arm) + self.curve;
        let leaving = velocity.dot(normal);
        let slip = velocity - normal * leaving;
        let short = self.least - leaving;
        let mut error = 0.0;
        match self.phase {
            Phase::Apart => {
                if short > accuracy.still {
                    self.phase = Phase::Held;
                    self.friction.slide(slip, 0.0, true);
                }
                return short;
            }
            Phase::Held => {
                self.push += self.hold * short;
                // To hold one that is not yet there would drag it down.
                let may_let_go = accuracy.may_loosen(round) || self.least < -accuracy.slack;
                let pull = -self.push / member.mass;
                if pull > accuracy.still && may_let_go {
                    self.part();
                    return pull;
                }
                if accuracy.may_loosen(round) {
                    error = short.abs();
                }
            }
            Phase::Rebounding => {}
        }
        let outcome = Outcome {
            normal,
            slip,
            limit: friction * self.push.max(0.0),
            mass: member.mass,
        };
        self.friction.review(&outcome, accuracy, round).max(error)
    }
}

/// The most depth that a point is brought back from, if each step may let it `sink` so far, m.
fn most_recovery(sink: f64) -> f64 {
    sink / RECOVERY + LEAST_RECOVERY
}

/// Every pad of every body, with every surface.
pub(super) fn all_in(plan: &Plan) -> Vec<Touch> {
    let total: f64 = plan.bodies.iter().map(|body| body.own.mass).sum();
    let mut touches = Vec::new();
    for (body, hull) in plan.hulls.iter().enumerate() {
        let hold = HOLD_OWN * plan.bodies[body].own.mass + HOLD_ALL * total;
        for &pad in hull {
            for surface in 0..plan.surfaces.len() {
                touches.push(Touch::new(body, pad, surface, hold));
            }
        }
    }
    touches
}
