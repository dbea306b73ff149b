//! The shaft's flexing in flight.

use crate::arrow::stiffness;
use crate::{Arrow, Error};
use glam::DVec3;
use std::f64::consts::{PI, TAU};
use windage_mechanics::{Mode, Oscillator};

/// The nock's swing, over the arrow's length, when the string's thrust far passes the buckling load.
const GREATEST_SWING: f64 = 0.03;
/// A free shaft loses far less than one gripped by straw.
const DAMPING: f64 = 0.001;
/// The upright swing, as a share of the sideways one.
const UPRIGHT: f64 = 0.5;

/// The first free mode, ringing in two planes. It is drawn, and it starts the quiver, but it does
/// not steer: at 60 Hz and more, its effect on the air forces averages out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flex {
    pub mode: Mode,
    spring: Oscillator,
    pub kick: Kick,
}

/// The nock's offset (m) and velocity (m/s) in the first free mode, at the loose.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Kick {
    pub offset: DVec3,
    pub rate: DVec3,
}

impl Kick {
    /// The string rolls off the fingers, which kicks the nock sideways, and it pushes from a little
    /// above the shaft's line, which bows it half as much upright. Both grow with the thrust
    /// mv²/2s as a share of the buckling load π²EI/L².
    #[inline]
    pub fn of_string(arrow: &Arrow, axis: DVec3, speed: f64, stroke: f64) -> Self {
        let length = arrow.spec().length;
        let thrust = arrow.mass() * speed * speed / (2.0 * stroke);
        let buckling = PI * PI * stiffness(arrow.spec()) / (length * length);
        let load = thrust / buckling;
        let swing = GREATEST_SWING * length * load / (1.0 + load);
        let right = axis.cross(DVec3::Y).normalize_or(DVec3::X);
        let omega = TAU * arrow.free_modes[0].hz();
        Self {
            offset: right.cross(axis) * (UPRIGHT * swing),
            rate: right * (-swing * omega),
        }
    }
}

impl Flex {
    pub fn new(arrow: &Arrow, kick: Kick) -> Result<Self, Error> {
        let mode = arrow.free_modes[0];
        let spring = Oscillator::new(TAU * mode.hz(), DAMPING)?;
        Ok(Self { mode, spring, kick })
    }

    /// The nock's offset and velocity `time` after the loose, square to the shaft's present `axis`.
    pub fn nock(&self, time: f64, axis: DVec3) -> (DVec3, DVec3) {
        let released = self.spring.after(1.0, 0.0, time);
        let kicked = self.spring.after(0.0, 1.0, time);
        let offset = self.kick.offset * released.0 + self.kick.rate * kicked.0;
        let rate = self.kick.offset * released.1 + self.kick.rate * kicked.1;
        (
            offset.reject_from_normalized(axis),
            rate.reject_from_normalized(axis),
        )
    }
}
