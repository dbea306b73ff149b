//! The wind: a mean with gusts on it, which in contests builds, veers and drops.

use crate::streams::Stream;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use windage_archery::rng::Rng;
use windage_archery::{Error, Limit, WindField};

/// The wind at 2 m, without its gusts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeanWind {
    /// m/s.
    #[serde(rename = "speed_mps")]
    pub speed: f64,
    /// 0 is from the target, and π/2 from the right.
    #[serde(rename = "from_rad")]
    pub from: f64,
}

impl MeanWind {
    /// The bearing of a wind that is given only a speed, rad.
    pub const FROM_THE_LEFT: f64 = 270f64.to_radians();

    /// The field that has this mean.
    pub fn field(self, gusty: bool, seed: u64) -> Result<WindField, Error> {
        if gusty {
            WindField::gusty(self.speed, self.from, seed)
        } else {
            WindField::steady(self.speed, self.from)
        }
    }
}

/// One slow sine wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Swing {
    size: f64,
    period_s: f64,
    phase_rad: f64,
}

impl Swing {
    fn drawn(rng: &mut Rng, size: f64, shortest: f64, longest: f64) -> Self {
        Self {
            size,
            period_s: rng.between(shortest, longest),
            phase_rad: rng.between(0.0, TAU),
        }
    }

    fn at(&self, time: f64) -> f64 {
        self.size * libm::sin(TAU * time / self.period_s + self.phase_rad)
    }
}

/// How a contest's weather changes over a minute or so. Two waves of unrelated periods never
/// quite repeat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Trend {
    /// Shares of the speed.
    builds: [Swing; 2],
    /// Turns of the direction, rad.
    veers: [Swing; 2],
}

impl Trend {
    /// The day's mean wind and its changes. Everyone's daily comes from here, and so does every
    /// challenge that has been sent, so this must never change.
    pub(crate) fn forecast(seed: u64) -> (MeanWind, Self) {
        let mut rng = Stream::Weather.of(seed);
        let side = if rng.uniform() < 0.5 { 90.0 } else { 270.0 };
        let mean = MeanWind {
            speed: rng.between(3.4, 4.6),
            from: (side + rng.between(-45.0, 45.0)).to_radians(),
        };
        let trend = Self {
            builds: [
                Swing::drawn(&mut rng, 0.26, 90.0, 140.0),
                Swing::drawn(&mut rng, 0.10, 45.0, 70.0),
            ],
            veers: [
                Swing::drawn(&mut rng, 0.35, 110.0, 190.0),
                Swing::drawn(&mut rng, 0.12, 50.0, 80.0),
            ],
        };
        (mean, trend)
    }

    /// A wind that all but dies every `period` seconds, and is near twice its mean between.
    pub(crate) fn with_lulls(period: f64) -> Self {
        let swing = |size| Swing {
            size,
            period_s: period,
            phase_rad: 0.0,
        };
        Self {
            builds: [swing(0.46); 2],
            veers: [swing(0.0); 2],
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        for swing in self.builds.iter().chain(&self.veers) {
            Limit::new("a trend's size", 0.0, 0.5, "").check(swing.size)?;
            Limit::new("a trend's period", 1.0, 1e6, "s").check(swing.period_s)?;
            Limit::new("a trend's phase", 0.0, TAU, "rad").check(swing.phase_rad)?;
        }
        Ok(())
    }

    /// Strengthens and turns the whole field alike. Its gusts go on travelling at the day's mean.
    pub(crate) fn apply(&self, air: DVec3, time: f64) -> DVec3 {
        let strength = 1.0 + self.builds[0].at(time) + self.builds[1].at(time);
        let (sin, cos) = libm::sincos(self.veers[0].at(time) + self.veers[1].at(time));
        DVec3::new(cos * air.x - sin * air.z, air.y, sin * air.x + cos * air.z) * strength
    }
}
