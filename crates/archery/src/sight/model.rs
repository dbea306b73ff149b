//! The geometry of a sight, as a function of what the fit may change.
//!
//! With e the arrow's elevation above the line to the target, D the distance, h the peep's height
//! and R the radius, the pin is R (D sin e + h) / (D cos e) below the peep.

use super::stray::{self, BUMPS, Bumps};
use crate::Sight;
use crate::flight::curve::Curve;
use crate::flight::departure::Departure;
use crate::flight::equations::{Equations, State};
use crate::plane::Plane;
use crate::wind::Since;
use glam::DVec3;
use nalgebra::SVector;
use std::f64::consts::FRAC_PI_2;

/// What the fit may change, each as a step from the setup.
pub(super) type Unknowns = SVector<f64, UNKNOWNS>;
pub(super) const UNKNOWNS: usize = STRAY + BUMPS;
/// Where the scale's zero is, m.
pub(super) const ZERO: usize = 0;
/// The logarithms of the factors on the radius, the speed and the drag.
pub(super) const RADIUS: usize = 1;
pub(super) const SPEED: usize = 2;
pub(super) const DRAG: usize = 3;
/// What is added to the peep's height, m.
pub(super) const PEEP: usize = 4;
/// The first of the heights of the stray's bumps.
pub(super) const STRAY: usize = 5;

/// A miss below this angle is a hit, rad. It moves a pin by a nanometre, so differences are smooth.
const HIT: f64 = 1e-9;
/// The secant method needs five tries, but for a target at the very edge of reach.
const MOST_TRIES: u32 = 30;
/// No arrow that is sighted takes this many steps of the usual length, which are up to 80 s of flight.
pub(super) const MOST_STEPS: u32 = 4000;
/// The step of a finite difference: far above `HIT`, and far below any curvature.
const NUDGE: f64 = 1e-3;

/// A bow in calm air. Its loose is taken as straight, since a flexible one only acts sideways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    pub equations: Equations,
    /// A flight is given up after so many steps.
    pub most_steps: u32,
    /// At launch, m/s.
    pub speed: f64,
    pub sight: Sight,
    /// The heights of the bumps by which the archer's marks stray from the flight's.
    pub stray: Bumps,
}

/// The line from the arrow's tip to a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line {
    pub distance: f64,
    pub slope: f64,
}

impl Line {
    pub fn level(distance: f64) -> Self {
        Self {
            distance,
            slope: 0.0,
        }
    }

    /// The stray goes with the pin's place, which is nearly that of the level part of the line.
    fn bumps(self) -> Bumps {
        stray::bumps(self.distance * libm::cos(self.slope))
    }
}

fn direction(elevation: f64) -> DVec3 {
    let (up, level) = libm::sincos(elevation);
    DVec3::new(0.0, up, -level)
}

impl Model {
    pub fn changed(&self, by: &Unknowns) -> Self {
        let mut changed = *self;
        changed.sight.radius *= libm::exp(by[RADIUS]);
        changed.speed *= libm::exp(by[SPEED]);
        changed.equations.drag *= libm::exp(by[DRAG]);
        changed.sight.peep_height += by[PEEP];
        changed.stray += by.fixed_rows::<BUMPS>(STRAY);
        changed
    }

    /// The arrow at the end of `line`, and its tip's height above it, if it gets so far.
    pub fn fly(&self, line: Line, elevation: f64) -> Option<(State<f64>, f64)> {
        let along = direction(line.slope);
        let axis = direction(line.slope + elevation);
        let departure = Departure {
            axis,
            velocity: axis * self.speed,
            ..Departure::default()
        };
        let plane = Plane {
            normal: -along,
            level: -line.distance,
        };
        let tip = self.equations.tip;
        let calm = Since(&DVec3::ZERO, 0.0);
        let mut from = departure.state(&self.equations);
        for _ in 0..self.most_steps {
            let to = self.equations.step(&from, &calm, f64::INFINITY);
            if let Some(state) = Curve(&from, &to).crossing(tip, plane) {
                let height = state.at(tip).get().dot(direction(line.slope + FRAC_PI_2));
                return Some((state, height));
            }
            if to.velocity.get().dot(along) <= 0.0 {
                break;
            }
            from = to;
        }
        None
    }

    /// Of the low arc, above the line, rad. The miss is concave in the elevation, so secants from
    /// below close in on that arc, and one that stops rising shows the target to be out of reach.
    pub fn elevation(&self, line: Line) -> Option<f64> {
        let mut elevation = 0.0;
        let mut miss = self.fly(line, elevation)?.1 / line.distance;
        // A shot along the line may fall far, and the first step must stay short of the root.
        let mut step = -libm::atan(miss) / 2.0;
        for _ in 0..MOST_TRIES {
            if miss.abs() < HIT {
                return Some(elevation);
            }
            elevation += step;
            if line.slope + elevation >= FRAC_PI_2 {
                break;
            }
            let next = self.fly(line, elevation)?.1 / line.distance;
            let rise = (next - miss) / step;
            if rise <= 0.0 {
                break;
            }
            miss = next;
            step = -miss / rise;
        }
        None
    }

    /// How far the pin is below the peep, m.
    pub fn drop(&self, line: Line) -> Option<f64> {
        Some(self.flight_drop(line, self.elevation(line)?) + self.stray.dot(&line.bumps()))
    }

    fn flight_drop(&self, line: Line, elevation: f64) -> f64 {
        let (sin, cos) = libm::sincos(elevation);
        self.sight.radius * (line.distance * sin + self.sight.peep_height) / (line.distance * cos)
    }

    /// The drop, and its rate of change with each unknown but the zero.
    pub fn drop_and_rates(&self, line: Line) -> Option<(f64, Unknowns)> {
        let elevation = self.elevation(line)?;
        let mut rates = Unknowns::zeros();
        rates[RADIUS] = self.flight_drop(line, elevation);
        let bumps = line.bumps();
        let drop = rates[RADIUS] + self.stray.dot(&bumps);
        rates.fixed_rows_mut::<BUMPS>(STRAY).copy_from(&bumps);
        rates[PEEP] = self.sight.radius / (line.distance * libm::cos(elevation));
        // Each is nudged the way that carries further, so that the target stays in reach.
        for (unknown, nudge) in [(SPEED, NUDGE), (DRAG, -NUDGE)] {
            let mut by = Unknowns::zeros();
            by[unknown] = nudge;
            rates[unknown] = (self.changed(&by).drop(line)? - drop) / nudge;
        }
        Some((drop, rates))
    }
}
