//! The archer's paradox: the shaft as a beam under the string's thrust, against fingers and rest.
//!
//! With x from the nock, y to the side and a the forward acceleration,
//!
//!   μÿ + (EI y″)″ + (P y′)′ = the push of the string and of the rest,   P = a × the mass ahead of x
//!
//! It is followed in the level plane, until the nock has passed the rest, as the two rigid motions
//! and the first two free modes. Everything here is for a right-hander, with y to the right; the
//! riser is then on the shaft's right. A left-hander's loose is its mirror image.

mod basis;
mod moments;
mod rest;

pub use moments::Moment;

use crate::bow::Bow;
use crate::{Arrow, Release, ReleaseKind};
use basis::{Basis, Shaft};

/// Over a hundred to each cycle of a target arrow's second mode, s. A stiffer shaft gets a shorter one.
const STEP: f64 = 2e-5;
const MOST_PHASE: f64 = 0.2;
/// A bow so slow that it needs more steps than this is followed no further.
const MOST_STEPS: u32 = 50_000;
/// The fingers move the nock this far aside, and a release aid this far, in so much travel, m.
const FINGERS_SLIP: f64 = 0.002;
const AID_SLIP: f64 = 0.0002;
const SLIP_TRAVEL: f64 = 0.003;
/// Each half of the string is this long (m), and this much of it moves sideways with the nock (kg).
const HALF_STRING: f64 = 0.82;
const STRING_MASS: f64 = 0.002;
/// The string's tension over the greatest pull, at full draw and at brace height.
const TENSION_DRAWN: f64 = 0.96;
const TENSION_BRACED: f64 = 1.69;
/// A shaft that bends by more than this share of its length has buckled.
const MOST_BEND: f64 = 0.12;
/// The length of the tail that must clear the riser, m.
const TAIL: f64 = 0.12;

/// How an arrow leaves the bow. Each figure is positive to a right-hander's right.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exit {
    /// m/s, rad and rad/s.
    pub sideways: f64,
    pub yaw: f64,
    pub yaw_rate: f64,
    /// The nock's offset (m) and speed (m/s) in the first free mode.
    pub bend: f64,
    pub bending: f64,
    /// The nock's greatest distance from the string's line, m.
    pub nock_swing: f64,
    pub time_on_string: f64,
    /// The least gap between the tail and the riser, m. It is negative if any of the shaft meets it.
    pub clearance: f64,
    /// Whether it bent further than a linear beam can be trusted.
    pub has_buckled: bool,
}

/// One loose under way.
#[derive(Clone)]
pub(crate) struct Loosing<'a> {
    basis: Basis,
    bow: &'a Bow,
    release: Release,
    /// The share of the stroke that was drawn, and the speed that this gives, m/s.
    draw: f64,
    exit_speed: f64,
    /// How much further than usual the string is moved aside, as a share of the usual.
    slip: f64,
    step: f64,
    time: f64,
    /// How far forward the nock has come (m), and how fast it goes (m/s).
    travel: f64,
    speed: f64,
    shaft: Shaft,
    rates: Shaft,
    /// How far right of the string's line the shaft was as it passed the rest, a step ago, m.
    last_right: f64,
    exit: Exit,
}

impl<'a> Loosing<'a> {
    /// At a share `draw` of the stroke, with the shaft straight and lying against the rest. The
    /// string will be moved aside by a share `slip` more than usual.
    pub fn new(arrow: &Arrow, bow: &'a Bow, release: Release, draw: f64, slip: f64) -> Self {
        let basis = Basis::of(arrow);
        let mut this = Self {
            step: STEP.min(MOST_PHASE / basis.quickest()),
            basis,
            bow,
            release,
            draw,
            exit_speed: bow.speed(draw),
            slip,
            time: 0.0,
            travel: 0.0,
            speed: 0.0,
            shaft: Shaft::ZERO,
            rates: Shaft::ZERO,
            last_right: -release.offset(),
            exit: Exit {
                clearance: f64::MAX,
                ..Exit::default()
            },
        };
        this.shaft = this
            .basis
            .through_the_nock(-release.offset() / this.at_the_rest());
        this
    }

    /// How it ends.
    pub fn exit(self) -> Exit {
        self.run(|_| {})
    }

    /// Follows it to its end. `watch` sees it before each step.
    fn run(mut self, mut watch: impl FnMut(&Self)) -> Exit {
        for _ in 0..MOST_STEPS {
            watch(&self);
            if self.to_the_rest() <= 0.0 {
                break;
            }
            self.advance();
        }
        Exit {
            sideways: self.rates.x,
            yaw: self.shaft.y,
            yaw_rate: self.rates.y,
            bend: self.shaft.z,
            bending: self.rates.z,
            ..self.exit
        }
    }

    /// How far the nock has yet to go to the rest, m.
    fn to_the_rest(&self) -> f64 {
        self.bow.spec().brace_height + self.stroke() - self.travel
    }

    /// How far from the nock the rest is beside the shaft, m. A short arrow rests on its tip.
    fn at_the_rest(&self) -> f64 {
        self.to_the_rest().min(self.basis.length)
    }

    fn stroke(&self) -> f64 {
        self.bow.stroke() * self.draw
    }

    /// One step of the semi-implicit Euler method, which keeps a ringing shaft's energy.
    fn advance(&mut self) {
        let is_on_the_string = self.travel < self.stroke();
        let mut forward = 0.0;
        if is_on_the_string {
            forward = self
                .bow
                .acceleration(self.draw - self.travel / self.bow.stroke());
            self.exit.time_on_string = self.time + self.step;
        }
        let force = self.basis.springs(self.shaft, forward) + self.rest_force();
        let mut change = force / self.basis.masses;
        if is_on_the_string {
            change += self.basis.nock / self.basis.masses * self.on_the_nock(change);
        }
        self.rates += change * self.step;
        self.shaft += self.rates * self.step;
        self.travel += (self.speed + 0.5 * forward * self.step) * self.step;
        self.speed += forward * self.step;
        if self.travel >= self.stroke() {
            self.speed = self.exit_speed;
        }
        self.time += self.step;
        let nock = self.basis.nock.dot(self.shaft).abs();
        self.exit.nock_swing = self.exit.nock_swing.max(nock);
        let bend = self.shaft.z.abs() + self.shaft.w.abs();
        self.exit.has_buckled |= bend > MOST_BEND * self.basis.length;
    }

    /// The push of the rest and the riser on each shape. It also notes how near the tail comes.
    fn rest_force(&mut self) -> Shaft {
        let along = self.at_the_rest();
        let shape = self.basis.at(along);
        let right = shape.dot(self.shaft);
        let gap = rest::riser(&self.release) - right;
        if along < TAIL || gap < 0.0 {
            self.exit.clearance = self.exit.clearance.min(gap);
        }
        let is_rear = along <= rest::REAR * self.basis.length;
        let rate = (right - self.last_right) / self.step;
        self.last_right = right;
        shape * -rest::push(&self.release, right, rate, is_rear)
    }

    /// The sideways force of the fingers or of the string, given what the shaft would do without, N.
    fn on_the_nock(&self, change: Shaft) -> f64 {
        let nock = self.basis.nock;
        let give = nock.dot(nock / self.basis.masses);
        if self.travel < SLIP_TRAVEL {
            let usual = match self.release.kind {
                ReleaseKind::Fingers => FINGERS_SLIP,
                ReleaseKind::Aid => AID_SLIP,
                ReleaseKind::None => 0.0,
            };
            let wanted = -usual * (1.0 + self.slip) / SLIP_TRAVEL * self.speed;
            return ((wanted - nock.dot(self.rates)) / self.step - nock.dot(change)) / give;
        }
        let home = 1.0 - self.draw + self.travel / self.bow.stroke();
        let tension = TENSION_DRAWN + (TENSION_BRACED - TENSION_DRAWN) * home * home;
        let spring = 2.0 * tension * self.bow.spec().draw_weight / HALF_STRING;
        (-spring * nock.dot(self.shaft) - STRING_MASS * nock.dot(change))
            / (1.0 + STRING_MASS * give)
    }
}
