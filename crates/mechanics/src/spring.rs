//! A mass on a damped spring.

use crate::{Error, Limit};

/// A damped spring, ẍ + 2ζωẋ + ω²x = 0, solved exactly, so that no error builds up over time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oscillator {
    decay: f64,
    ringing: f64,
}

impl Oscillator {
    /// `omega` is the undamped rate √(k/m) in rad/s; `damping` is the ratio ζ, from 0 to 0.99.
    pub fn new(omega: f64, damping: f64) -> Result<Self, Error> {
        Limit::new("natural rate", 1e-12, 1e12, "rad/s").check(omega)?;
        Limit::new("damping", 0.0, 0.99, "").check(damping)?;
        Ok(Self {
            decay: damping * omega,
            ringing: omega * (1.0 - damping * damping).sqrt(),
        })
    }

    /// ζω, 1/s: the swing shrinks by the factor e in the inverse of this time.
    pub fn decay(&self) -> f64 {
        self.decay
    }

    /// The offset from rest and its rate, `time` seconds after they were `offset` and `rate`.
    pub fn after(&self, offset: f64, rate: f64, time: f64) -> (f64, f64) {
        let (sin, cos) = libm::sincos(self.ringing * time);
        let fade = libm::exp(-self.decay * time);
        let quadrature = (rate + self.decay * offset) / self.ringing;
        (
            fade * (offset * cos + quadrature * sin),
            fade * (rate * cos - (self.decay * quadrature + self.ringing * offset) * sin),
        )
    }
}
