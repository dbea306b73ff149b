//! The bow arm: how far it moves the pin from where the archer means to hold it.
//!
//! In contests the arm and bow are one mass on a damped spring, m ẍ + 2ζωm ẋ + mω²x = F. It rings
//! down from the draw, its rest floats with the breath, and F is the wind on the bow and forearm
//! less the steady part, which an archer leans against. The figures are modelled, not measured.
//!
//! The answer is summed from the spring's exact response to the last second of wind, and not
//! stepped, so that it is a function of seed and time alone, whatever the frame rate.

use super::attempt::Attempt;
use super::draw::Draw;
use crate::streams::Stream;
use crate::world::Air;
use glam::{DVec2, DVec3};
use serde::{Deserialize, Serialize};
use std::f64::consts::TAU;
use windage_archery::{BowSpec, Error, Range, Wind};
use windage_mechanics::Oscillator;
use windage_notation::{Named, Preset};

/// The bow and the share of the arm that moves with it, kg.
const MASS: f64 = 4.5;
/// The arm's natural rate (rad/s) and damping ratio.
const RATE: f64 = 9.0;
const DAMPING: f64 = 0.35;
/// From the eye to the pin, m.
const SIGHT_RADIUS: f64 = 0.9;
/// The hand and forearm seen from the side, m², and a cylinder's drag coefficient.
const FOREARM: f64 = 0.02;
const DRAG_COEFFICIENT: f64 = 1.2;
/// How many past moments of wind move the arm now, and the seconds between them.
const MEMORY: usize = 10;
const INTERVAL: f64 = 0.11;
/// How far off the draw leaves the pin, rad.
const UNSETTLED: f64 = 2e-3;
/// The float's waves: hertz, and radians right and up. The first is the breath.
const FLOAT: [(f64, DVec2); 4] = [
    (0.27, DVec2::new(0.0, 1.0e-3)),
    (0.21, DVec2::new(0.95e-3, 0.0)),
    (0.43, DVec2::new(0.5e-3, 0.0)),
    (0.52, DVec2::new(0.0, 0.4e-3)),
];
/// The float grows by this share for each second at full draw, and by the second share for each
/// second of tiredness, up to the limit.
const WEARING: f64 = 0.04;
const TIRING: f64 = 0.4;
const MOST_GROWTH: f64 = 4.0;

/// How much the arm floats in contests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sway {
    /// Not at all.
    Off,
    /// A little.
    Easy,
    /// As a club archer's does.
    #[default]
    Normal,
    /// More, and it tires sooner.
    Hard,
}

impl Named for Sway {
    const ALL: &'static [(&'static str, Self)] = &[
        ("off", Self::Off),
        ("easy", Self::Easy),
        ("normal", Self::Normal),
        ("hard", Self::Hard),
    ];
}

impl Sway {
    /// How far the arm gives, beside a normal one. An easy arm is a stronger and heavier one.
    fn give(self) -> f64 {
        match self {
            Self::Off => 0.0,
            Self::Easy => 0.4,
            Self::Normal => 1.0,
            Self::Hard => 1.4,
        }
    }

    /// How long a full draw can be held before the arm tires, s.
    fn steady_for(self) -> f64 {
        match self {
            Self::Off => f64::INFINITY,
            Self::Easy => 7.0,
            Self::Normal => 4.5,
            Self::Hard => 3.0,
        }
    }
}

/// What a bow, or a roving's gear, does to the arm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Support {
    /// How far it gives, and how long it lasts at full draw, beside an arm with none.
    pub give: f64,
    pub stamina: f64,
}

impl Support {
    /// A bow's, beside the club recurve's. A light one is easy to hold up, a heavy draw tires the arm
    /// unless its cams let off, and one with no long rod wanders.
    pub fn of(bow: Preset) -> Self {
        let (give, stamina) = match bow {
            Preset::Recurve => (1.0, 1.0),
            Preset::Longbow => (1.25, 1.5),
            Preset::Barebow => (1.35, 1.0),
            Preset::Olympic => (1.2, 0.6),
            Preset::Compound => (1.3, 1.5),
            Preset::Hunter => (1.45, 0.5),
        };
        Self { give, stamina }
    }
}

impl Default for Support {
    fn default() -> Self {
        Self {
            give: 1.0,
            stamina: 1.0,
        }
    }
}

/// A contest's arm.
#[derive(Clone, Debug)]
pub(crate) struct Floating {
    give: f64,
    spring: Oscillator,
    /// The steady turn of the line of sight for each (m/s)² of wind, rad.
    yielding: f64,
    /// The spring's answer to a force held through each of the last intervals.
    weights: [f64; MEMORY],
    phases: [f64; FLOAT.len()],
}

#[derive(Clone, Debug)]
pub(crate) struct Arm {
    steady_for: f64,
    /// Practice's arm is still until it tires.
    floating: Option<Floating>,
}

impl Arm {
    /// Practice's arm, which tires when one with this `sway` would.
    pub fn still(sway: Sway) -> Self {
        Self {
            steady_for: sway.steady_for(),
            floating: None,
        }
    }

    /// A contest's arm, in air of this density (kg/m³).
    pub fn floating(sway: Sway, seed: u64, bow: &BowSpec, air_density: f64) -> Result<Self, Error> {
        let spring = Oscillator::new(RATE, DAMPING)?;
        // What is left of an offset after i intervals. The oldest weight takes all the rest.
        let left = |i: usize| match i {
            MEMORY => 0.0,
            _ => spring.after(1.0, 0.0, i as f64 * INTERVAL).0,
        };
        let limbs = bow
            .frame
            .map_or(0.0, |frame| frame.length * frame.limb_depth);
        let pressure = 0.5 * air_density * DRAG_COEFFICIENT;
        let mut rng = Stream::Arm.of(seed);
        let floating = Floating {
            give: sway.give(),
            spring,
            yielding: pressure * (limbs + FOREARM) / (MASS * RATE * RATE) / SIGHT_RADIUS,
            weights: std::array::from_fn(|i| left(i) - left(i + 1)),
            phases: std::array::from_fn(|_| rng.between(0.0, TAU)),
        };
        Ok(Self {
            steady_for: sway.steady_for(),
            floating: Some(floating),
        })
    }

    /// The same arm with some `support`.
    pub fn with(mut self, support: Support) -> Self {
        self.steady_for *= support.stamina;
        if let Some(floating) = &mut self.floating {
            floating.give *= support.give;
        }
        self
    }

    /// A draw that began `held` seconds ago.
    pub fn draw(&self, held: f64) -> Draw {
        Draw::new(held, self.steady_for)
    }

    /// A loose at `time` on the wind's clock, with the pin meant for a `hold` that is at a `distance`, m.
    pub fn attempt(
        &self,
        draw: &Draw,
        hold: DVec2,
        air: &Air,
        time: f64,
        distance: f64,
    ) -> Attempt {
        let sway = self.sway(draw, air, time) * distance;
        Attempt {
            hold: hold + sway,
            sway,
            draw: draw.pull(),
            time,
        }
    }

    /// How far it has moved the pin then: right and up, rad.
    fn sway(&self, draw: &Draw, air: &Air, time: f64) -> DVec2 {
        let Some(arm) = &self.floating else {
            return shake(draw.tired());
        };
        let moved = arm.settling(draw, time) + arm.float(draw, time) + arm.pushed(air, time);
        moved * (arm.give * draw.pull())
    }
}

/// Practice's shake, after `tired` seconds of it, rad.
fn shake(tired: f64) -> DVec2 {
    let wave = |rate: f64| libm::sin(rate * tired);
    let size = (0.0008 * tired).min(0.004);
    DVec2::new(wave(3.1) + 0.4 * wave(11.3), wave(4.3) + 0.4 * wave(13.7)) * size
}

impl Floating {
    /// The draw leaves the pin off to one side, which depends on when it ended.
    fn settling(&self, draw: &Draw, time: f64) -> DVec2 {
        let (sin, cos) = libm::sincos(self.phases[0] + 2.0 * (time - draw.wait()));
        let (left, _) = self.spring.after(UNSETTLED, 0.0, draw.wait().max(0.0));
        DVec2::new(cos, sin) * left
    }

    /// Its waves are far slower than the spring, which follows them all but exactly.
    fn float(&self, draw: &Draw, time: f64) -> DVec2 {
        let growth = 1.0 + WEARING * draw.wait().max(0.0) + TIRING * draw.tired();
        let mut float = DVec2::ZERO;
        for ((hz, size), phase) in FLOAT.into_iter().zip(self.phases) {
            float += size * libm::sin(TAU * hz * time + phase);
        }
        float * growth.min(MOST_GROWTH)
    }

    fn pushed(&self, air: &Air, time: f64) -> DVec2 {
        let push = |wind: DVec3| DVec2::new(wind.x, wind.y) * wind.length();
        let mut felt = DVec2::ZERO;
        for (i, weight) in self.weights.iter().enumerate() {
            let then = time - (i as f64 + 0.5) * INTERVAL;
            felt += push(air.velocity(Range::START, then)) * *weight;
        }
        let leant_against = push(air.mean().velocity(Range::START, time));
        (felt - leant_against) * self.yielding
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_archery::{Setup, WindField};

    /// The equation of motion is stepped here by a millisecond, with the force written out.
    #[test]
    fn gusts_push_it_as_they_would_a_mass_on_a_spring() {
        let air = Air::new(WindField::gusty(4.0, 4.7, 3).unwrap(), None);
        let arm = Arm::floating(Sway::Normal, 0, &Setup::recurve().bow, 1.225).unwrap();
        let drag = |wind: DVec3| 0.5 * 1.225 * 1.2 * (1.7 * 0.012 + 0.02) * wind.length() * wind.x;
        let steady = drag(air.mean().velocity(Range::START, 0.0));
        let mut offset = 0.0;
        let mut speed = 0.0;
        let mut largest = 0f64;
        for step in 1..=60_000 {
            let time = f64::from(step) * 1e-3;
            let force = drag(air.velocity(Range::START, time)) - steady;
            speed += (force / MASS - 2.0 * DAMPING * RATE * speed - RATE * RATE * offset) * 1e-3;
            offset += speed * 1e-3;
            if step > 3000 && step % 500 == 0 {
                let summed = arm.floating.as_ref().unwrap().pushed(&air, time).x;
                assert!((summed - offset / SIGHT_RADIUS).abs() < 5e-5, "at {time} s");
                largest = largest.max(summed.abs());
            }
        }
        assert!(largest > 5e-4, "{largest}");
    }
}
