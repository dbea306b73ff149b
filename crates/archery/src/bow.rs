//! The bow: the speed it gives, and how wind turns it.

use crate::archer::START;
use crate::power::{launch_speed, pull, stored};
use crate::real::{Real, V3};
use crate::wind::{Air, Since};
use crate::{BowFrame, BowSpec, Error, Setup, Wind, fields};
use glam::{DQuat, DVec3};
use windage_mechanics::{Amount, MassProperties, Oscillator, Part, Shape};

/// How many past moments of wind make up the bow's present turn.
const MEMORY: usize = 24;
/// A cylinder's drag coefficient across the flow.
pub(crate) const CROSS_FLOW: f64 = 1.2;
/// The memory spans this many decay times, after which a quarter of a percent of a swing is left.
const DECAYS_REMEMBERED: f64 = 6.0;
/// Usual sizes, m: the stabiliser's diameter, and the limbs' width seen from behind.
const STABILISER_DIAMETER: f64 = 0.018;
const LIMB_WIDTH: f64 = 0.04;
/// A part needs some mass (kg) and length (m), so a bow with no stabiliser gets these.
const NO_MASS: f64 = 1e-9;
const NO_LENGTH: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bow {
    spec: BowSpec,
    /// Launch speed at full draw, m/s.
    speed: f64,
    grip: Option<Grip>,
}

/// The bow on its spring, turning about the upright through the grip. Turns are taken as small.
#[derive(Clone, Copy, Debug)]
struct Grip {
    /// ½ρC × area × distance ahead of the grip ÷ the grip's stiffness, for limbs and for stabiliser.
    limbs: f64,
    stabiliser: f64,
    /// The spring's exact answer to a torque held through each of the last `MEMORY` intervals.
    /// Summing these makes the turn a pure function of time, with no state carried between shots.
    weights: [f64; MEMORY],
    interval: f64,
}

impl Bow {
    pub fn new(setup: &Setup, arrow_mass: f64, air_density: f64) -> Result<Self, Error> {
        fields::BOW.check(setup)?;
        let spec = &setup.bow;
        let speed = launch_speed(spec, arrow_mass);
        if let Some(limit) = fields::SPEED.limit(setup) {
            limit.check(speed)?;
        }
        let mut grip = None;
        if let Some(frame) = &spec.frame {
            fields::FRAME.check(setup)?;
            grip = Some(Grip::new(frame, spec.brace_height, air_density)?);
        }
        if spec.release.is_some() {
            fields::RELEASE.check(setup)?;
        }
        Ok(Self {
            spec: *spec,
            speed,
            grip,
        })
    }

    /// The launch speed from a share `draw` of the full stroke, m/s.
    pub fn speed(&self, draw: f64) -> f64 {
        self.speed * (stored(self.spec.kind, draw) / stored(self.spec.kind, 1.0)).sqrt()
    }

    /// How far the string travels from full draw, m.
    pub fn stroke(&self) -> f64 {
        self.spec.draw_length - self.spec.brace_height
    }

    /// The arrow's acceleration while a share `drawn` of the stroke is still ahead of it, m/s².
    pub fn acceleration(&self, drawn: f64) -> f64 {
        let kind = self.spec.kind;
        0.5 * self.speed * self.speed * pull(kind, drawn) / (stored(kind, 1.0) * self.stroke())
    }

    pub fn spec(&self) -> &BowSpec {
        &self.spec
    }

    /// How far the wind has turned the bow to the right at `time`, when it is held at `azimuth`.
    pub fn turn(&self, wind: &(impl Wind + ?Sized), azimuth: f64, time: f64) -> f64 {
        self.turn_in(&Since(wind, time), right_of(azimuth).into())
    }

    /// The turn (rad) at time zero on the clock of `air`, for a bow with `right` to its right.
    #[inline(always)]
    pub fn turn_in<T: Real>(&self, air: &impl Air<T>, right: V3<T>) -> T {
        let Some(grip) = &self.grip else {
            return right.x.constant(0.0);
        };
        let place = V3::along(START, right.x.constant(1.0));
        // Adding to −0 changes no number, not even the sign of a zero.
        let mut turn = right.x.constant(-0.0);
        for (i, &weight) in grip.weights.iter().enumerate() {
            let then = turn.constant(-(i as f64 + 0.5) * grip.interval);
            turn = turn + grip.settled(air.at(place, then), right) * weight;
        }
        turn
    }

    /// What [`turn`](Self::turn) comes to in a wind that never changes.
    pub fn settled_turn(&self, wind: DVec3, azimuth: f64) -> f64 {
        self.grip.as_ref().map_or(0.0, |grip| {
            grip.settled(wind.into(), right_of(azimuth).into())
        })
    }
}

/// The level unit vector to the right of a bow that is held at `azimuth` (rad).
pub(crate) fn right_of(azimuth: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(azimuth);
    DVec3::new(cos, 0.0, sin)
}

impl Grip {
    fn new(frame: &BowFrame, brace_height: f64, air_density: f64) -> Result<Self, Error> {
        let rod = frame.stabiliser_length;

        // The limbs sweep back from the grip to the string, so their middle is half way there.
        let behind = brace_height / 2.0;
        let limbs = Shape::Box {
            size: DVec3::new(LIMB_WIDTH, frame.length, brace_height),
        };
        let half = Amount::Mass((frame.stabiliser_mass / 2.0).max(NO_MASS));
        let parts = [
            Part::new(limbs, Amount::Mass(frame.mass))?.at(DVec3::Z * behind),
            Part::new(
                Shape::Cylinder {
                    radius: STABILISER_DIAMETER / 2.0,
                    length: rod.max(NO_LENGTH),
                },
                half,
            )?
            .turned(DQuat::from_rotation_x(std::f64::consts::FRAC_PI_2))
            .at(DVec3::NEG_Z * (rod / 2.0)),
            Part::new(
                Shape::Point {
                    inertia: DVec3::ZERO,
                },
                half,
            )?
            .at(DVec3::NEG_Z * rod),
        ];
        let body = MassProperties::combine(parts.iter().map(Part::mass_properties))?;
        let inertia = body.inertia_about(DVec3::ZERO).y_axis.y;

        let spring = Oscillator::new((frame.grip_stiffness / inertia).sqrt(), frame.grip_damping)?;
        let interval = DECAYS_REMEMBERED / spring.decay() / MEMORY as f64;
        // What is left of an offset after i intervals. The oldest weight takes all the rest.
        let left = |i: usize| {
            if i == MEMORY {
                0.0
            } else {
                spring.after(1.0, 0.0, i as f64 * interval).0
            }
        };
        let pressure = 0.5 * air_density * CROSS_FLOW / frame.grip_stiffness;
        Ok(Self {
            limbs: -pressure * frame.length * frame.limb_depth * behind,
            stabiliser: pressure * rod * STABILISER_DIAMETER * rod / 2.0,
            weights: std::array::from_fn(|i| left(i) - left(i + 1)),
            interval,
        })
    }

    /// Torque over stiffness. Each rod feels only the wind across it.
    #[inline(always)]
    fn settled<T: Real>(&self, wind: V3<T>, right: V3<T>) -> T {
        let across = wind.dot(right);
        across
            * ((wind.x * wind.x + wind.z * wind.z).sqrt() * self.limbs
                + (across * across + wind.y * wind.y).sqrt() * self.stabiliser)
    }
}
