//! The search for the low arc, by trial flights that know no ground.

use crate::flight::LONGEST_FLIGHT;
use crate::flight::curve::Curve;
use crate::range::Stance;
use crate::wind::Since;
use crate::{Error, Range, Rig, Wind};
use glam::{DMat2, DVec2};
use windage_mechanics::Motion;

/// How near the spot an answer lands, m.
const TOLERANCE: f64 = 1e-7;
/// The same at the very limit of reach, where Newton's method has no slope to follow, m.
const LOOSE_TOLERANCE: f64 = 5e-4;
/// Angles from the line of sight stay within this, just short of a right angle, rad.
const WIDEST: f64 = 1.56;

/// Angles here are right of and above the line of sight. Unlike azimuth and elevation, they stay
/// well behaved when that line is nearly upright.
pub(super) struct Search<'a, W: ?Sized> {
    pub rig: &'a Rig,
    pub stance: &'a Stance,
    /// To the plane that the spot is on, m.
    pub distance: f64,
    pub wind: &'a W,
    pub spot: DVec2,
    /// What carries the archer, if anything does.
    pub platform: Option<Motion>,
}

/// The end of a trial flight: its miss in the face's axes, and how far short of the plane it was.
struct Trial {
    miss: DVec2,
    short: f64,
    /// When that was, s.
    time: f64,
}

impl Trial {
    /// Rises with the angle up to the greatest range and falls after it; zero on the spot.
    fn merit(&self) -> f64 {
        // Ranks any flight that falls short below every one that reaches the plane, m.
        const FELL_SHORT: f64 = -1e6;
        if self.short > 0.0 {
            FELL_SHORT - self.short
        } else {
            self.miss.y
        }
    }
}

impl<W: Wind + ?Sized> Search<'_, W> {
    /// The angles of the low arc. An arrow that is not stable may have none, even within reach.
    pub fn solve(&self) -> Result<Option<DVec2>, Error> {
        let arrow = self.rig.arrow();
        let stable = self.rig.is_stable();
        // An arc found for an arrow that tumbles would be a fluke.
        if !stable && arrow.balance() < arrow.spec().length / 2.0 {
            return Ok(None);
        }
        let angles = self.newton(self.in_a_vacuum());
        if angles.is_some() || !stable {
            return Ok(angles);
        }
        match self.bracket() {
            Some(angles) => Ok(Some(angles)),
            None => Err(self.out_of_reach()),
        }
    }

    /// How long the arrow takes to the plane at these angles, s.
    pub fn time_of_flight(&self, angles: DVec2) -> f64 {
        self.trial(angles).time
    }

    fn in_a_vacuum(&self) -> DVec2 {
        let distance = self.distance;
        let speed = self.rig.launch_speed();
        let gravity = self.rig.conditions().gravity * self.stance.up.y;
        let drop = gravity * distance * distance / (2.0 * speed * speed);
        ((self.spot + DVec2::Y * drop) / distance).map(libm::atan)
    }

    fn trial(&self, angles: DVec2) -> Trial {
        // Bounds the work for an arrow that swings so fast that its steps are tiny.
        const MOST_STEPS: u32 = 50_000;
        // An arrow that has strayed by the whole distance and this much more is given up, m.
        const STRAYED: f64 = 10.0;
        let equations = &self.rig.equations;
        let air = Since(self.wind, 0.0);
        let stance = self.stance;
        let plane = stance.plane(self.distance);
        let distance = self.distance;
        let lowest = self.spot.y.min(0.0) - distance - STRAYED;
        let furthest = 2.0 * distance + STRAYED;

        let mut departure = self
            .rig
            .departure(stance.start, stance.direction(angles), 1.0);
        if let Some(platform) = &self.platform {
            departure.carry(platform, equations);
        }
        let mut from = departure.state(equations);
        let mut nearest = Trial {
            miss: -self.spot,
            short: distance,
            time: 0.0,
        };
        for _ in 0..MOST_STEPS {
            let to = equations.step(&from, &air, f64::INFINITY);
            if let Some(state) = Curve(&from, &to).crossing(equations.tip, plane) {
                let miss = stance.spot(state.at(equations.tip).get()) - self.spot;
                return Trial {
                    miss,
                    short: 0.0,
                    time: state.time,
                };
            }
            let tip = to.at(equations.tip).get();
            let short = plane.height(tip);
            let spot = stance.spot(tip);
            if short < nearest.short {
                nearest = Trial {
                    miss: spot - self.spot,
                    short,
                    time: to.time,
                };
            }
            if spot.y < lowest || to.time > LONGEST_FLIGHT || short > furthest {
                break;
            }
            from = to;
        }
        nearest
    }

    /// The miss at these angles, if the arrow reaches the plane.
    fn miss(&self, angles: DVec2) -> Option<DVec2> {
        let trial = self.trial(angles);
        (trial.short == 0.0).then_some(trial.miss)
    }

    /// Newton's method, which ends in a few flights for any target well within reach.
    fn newton(&self, mut angles: DVec2) -> Option<DVec2> {
        // Far above a flight's rounding, and far below the bend of miss against angle, rad.
        const NUDGE: f64 = 1e-6;
        // Where it converges at all, it needs far fewer.
        const ROUNDS: u32 = 12;
        for _ in 0..ROUNDS {
            let here = self.miss(angles)?;
            if here.length() < TOLERANCE {
                return Some(angles);
            }
            let right = self.miss(angles + DVec2::X * NUDGE)?;
            let up = self.miss(angles + DVec2::Y * NUDGE)?;
            let slopes = DMat2::from_cols(right - here, up - here) / NUDGE;
            // Past the greatest range, more elevation lands lower: that is the high arc's side.
            if slopes.determinant() <= 0.0 {
                return None;
            }
            angles -= slopes.inverse() * here;
            if !angles.abs().cmplt(DVec2::splat(WIDEST)).all() {
                return None;
            }
        }
        None
    }

    /// The trial at the angle `up`, with `right` mended by the secant method until the arrow comes
    /// down in line.
    fn in_line(&self, right: &mut f64, up: f64) -> Trial {
        const ROUNDS: u32 = 8;
        // Well inside the loose tolerance, m.
        const IN_LINE: f64 = 1e-5;
        // These keep a flat secant from throwing the aim far: rad, and a share of the distance.
        const GREATEST_TURN: f64 = 0.3;
        const LEAST_SLOPE: f64 = 0.05;
        let mut trial = self.trial(DVec2::new(*right, up));
        let mut slope = self.distance;
        for _ in 0..ROUNDS {
            let turn = (trial.miss.x / slope).clamp(-GREATEST_TURN, GREATEST_TURN);
            let next = (*right - turn).clamp(-WIDEST, WIDEST);
            if trial.miss.x.abs() < IN_LINE || next == *right {
                break;
            }
            let better = self.trial(DVec2::new(next, up));
            let secant = (better.miss.x - trial.miss.x) / (next - *right);
            slope = secant.max(LEAST_SLOPE * self.distance);
            *right = next;
            trial = better;
        }
        trial
    }

    /// Angles that pass over the spot, by a golden-section climb towards the greatest range.
    fn over(&self) -> Option<DVec2> {
        const GOLDEN: f64 = 0.381_966_011_250_105;
        // Narrows the half turn to 3e-5 rad, over which the range is flat.
        const ROUNDS: u32 = 24;
        let mut near = WIDEST;
        let mut far = -WIDEST;
        let mut right = 0.0;
        let first = near + GOLDEN * (far - near);
        let mut best_merit = self.in_line(&mut right, first).merit();
        let mut best = DVec2::new(right, first);
        for _ in 0..ROUNDS {
            if best_merit >= 0.0 {
                break;
            }
            let up = best.y + GOLDEN * (far - best.y);
            let merit = self.in_line(&mut right, up).merit();
            if merit > best_merit {
                near = best.y;
                best = DVec2::new(right, up);
                best_merit = merit;
            } else {
                far = near;
                near = up;
            }
        }
        if best_merit >= 0.0 { Some(best) } else { None }
    }

    /// Slow but sure, for targets near the greatest range: bisects below an arc that passes over.
    fn bracket(&self) -> Option<DVec2> {
        // Narrows the half turn to 5e-11 rad, which is the tolerance at the longest distance.
        const HALVINGS: u32 = 36;
        let mut low = -WIDEST;
        let mut high = self.over()?;
        let mut right = high.x;
        for _ in 0..HALVINGS {
            let middle = 0.5 * (low + high.y);
            if self.in_line(&mut right, middle).merit() >= 0.0 {
                high = DVec2::new(right, middle);
            } else {
                low = middle;
            }
        }
        if let Some(polished) = self.newton(high) {
            return Some(polished);
        }
        (self.trial(high).miss.length() < LOOSE_TOLERANCE).then_some(high)
    }

    /// Whether some arc passes over the spot on a target at `distance`, along the same line.
    fn reaches(&self, distance: f64) -> bool {
        let nearer = Search { distance, ..*self };
        distance >= Range::DISTANCE.min && nearer.over().is_some()
    }

    fn out_of_reach(&self) -> Error {
        // Finer than the tenth that the message shows, m.
        const PRECISION: f64 = 0.02;
        let distance = self.distance;
        let mut reach = 0.0;
        let mut beyond = distance;
        while beyond - reach > PRECISION {
            let middle = 0.5 * (reach + beyond);
            if self.reaches(middle) {
                reach = middle;
            } else {
                beyond = middle;
            }
        }
        // Rounded down to that tenth, so that the distance named can be hit.
        Error::OutOfReach {
            distance,
            reach: (reach * 10.0).floor() / 10.0,
        }
    }
}
