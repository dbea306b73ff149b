//! Finding the angles that land an arrow on a spot.

use crate::flight::LONGEST_FLIGHT;
use crate::flight::curve::Curve;
use crate::flight::equations::Since;
use crate::{Conditions, Error, Model, Range, Rig, Setup, Wind};
use glam::{DMat2, DVec2, DVec3};
use windage_mechanics::Limit;

/// The direction in which a bow is held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aim {
    /// Above level, rad.
    pub elevation: f64,
    /// Right of downrange, rad.
    pub azimuth: f64,
}

impl Aim {
    /// The unit vector along it.
    pub fn direction(self) -> DVec3 {
        let ((up, level), (right, ahead)) =
            (libm::sincos(self.elevation), libm::sincos(self.azimuth));
        DVec3::new(level * right, up, -level * ahead)
    }

    /// The same aim, swung `turn` radians to the right.
    #[must_use]
    pub fn turned(self, turn: f64) -> Self {
        Self {
            azimuth: self.azimuth + turn,
            ..self
        }
    }
}

/// How near the spot an answer lands, m.
const TOLERANCE: f64 = 1e-7;
/// Angles from the line of sight stay within this, rad.
const WIDEST: f64 = 1.56;

impl Rig {
    /// The low arc that lands on `spot` (metres right of and above the face's centre) from full
    /// draw at time zero, allowing for the bow's turn. Give it the mean of a gusty field.
    ///
    /// Fails with [`Error::OutOfReach`], which says how far the bow does reach, or [`Error::HillInTheWay`].
    ///
    /// An arrow that is not [stable](Self::is_stable) may have no such arc. It then gets the aim of
    /// a point mass, as its archer would give it, and misses.
    pub fn aim(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        spot: DVec2,
    ) -> Result<Aim, Error> {
        Limit::new("the spot's distance from the centre", 0.0, 100.0, "m").check(spot.length())?;
        let search = Search {
            rig: self,
            range,
            wind,
            spot,
        };
        // An arc found for an arrow that tumbles would be a fluke.
        let tumbles =
            !self.is_stable() && self.arrow().balance() < self.arrow().spec().length / 2.0;
        let angles = match (!tumbles)
            .then(|| search.newton(search.in_a_vacuum()))
            .flatten()
        {
            Some(angles) => angles,
            None if !self.is_stable() => {
                let setup = Setup {
                    arrow: *self.arrow().spec(),
                    bow: *self.bow.spec(),
                };
                let point = Self::new(
                    &setup,
                    &Conditions {
                        model: Model::PointMass,
                        ..*self.conditions()
                    },
                )?;
                return point.aim(range, wind, spot);
            }
            None => search.bracket().ok_or_else(|| search.out_of_reach())?,
        };
        let direction = search.direction(angles);
        // The search knows no ground. A spot that is buried, or nearly, is the caller's own choice.
        if self.is_stable() && spot.y > -Range::BOSS_RADIUS.min(Range::START.dot(range.up())) {
            let mut flight = self.launch(Range::START, direction, 1.0, 0.0)?;
            if let Ok((impact, None)) = self.follow(&mut flight, range, wind, |_| {}) {
                return Err(Error::HillInTheWay(impact.pose.tip.distance(Range::START)));
            }
        }
        let launch = libm::atan2(direction.x, -direction.z);
        let held = (0..12).fold(launch, |held, _| launch - self.bow_turn(wind, held, 0.0));
        Ok(Aim {
            elevation: libm::atan2(direction.y, direction.with_y(0.0).length()),
            azimuth: held,
        })
    }
}

/// Angles here are right of and above the line of sight. Unlike azimuth and elevation, they stay
/// well behaved when that line is nearly upright.
struct Search<'a, W: ?Sized> {
    rig: &'a Rig,
    range: &'a Range,
    wind: &'a W,
    spot: DVec2,
}

/// The end of a trial flight: its miss in the face's axes, and how far short of the plane it was.
struct Trial {
    miss: DVec2,
    short: f64,
}

impl Trial {
    /// Rises with the angle up to the greatest range and falls after it; zero on the spot.
    fn merit(&self) -> f64 {
        if self.short > 0.0 {
            -1e6 - self.short
        } else {
            self.miss.y
        }
    }
}

impl<W: Wind + ?Sized> Search<'_, W> {
    fn direction(&self, angles: DVec2) -> DVec3 {
        let ((right, straight), (up, ahead)) = (libm::sincos(angles.x), libm::sincos(angles.y));
        DVec3::X * right + (self.range.up() * up - self.range.plane().0 * ahead) * straight
    }

    fn in_a_vacuum(&self) -> DVec2 {
        let (distance, speed) = (self.range.distance(), self.rig.launch_speed());
        let drop = self.rig.conditions().gravity * self.range.up().y * distance * distance
            / (2.0 * speed * speed);
        ((self.spot + DVec2::Y * drop) / distance).map(libm::atan)
    }

    fn trial(&self, angles: DVec2) -> Trial {
        let (equations, air, (normal, level)) = (
            &self.rig.equations,
            Since(self.wind, 0.0),
            self.range.plane(),
        );
        let mut from = self.rig.start(
            Range::START,
            self.direction(angles),
            self.rig.launch_speed(),
        );
        let mut nearest = Trial {
            miss: -self.spot,
            short: self.range.distance(),
        };
        let hopeless = self.spot.y - self.range.distance() - 10.0;
        for _ in 0..50_000 {
            let to = equations.step(&from, &air, f64::INFINITY);
            if let Some(state) = Curve(&from, &to).crossing(equations.tip, (normal, level)) {
                return Trial {
                    miss: self.range.spot(state.at(equations.tip).get()) - self.spot,
                    short: 0.0,
                };
            }
            let tip = to.at(equations.tip).get();
            let (short, spot) = (tip.dot(normal) - level, self.range.spot(tip));
            if short < nearest.short {
                nearest = Trial {
                    miss: spot - self.spot,
                    short,
                };
            }
            if spot.y < hopeless
                || to.time > LONGEST_FLIGHT
                || short > 2.0 * self.range.distance() + 10.0
            {
                break;
            }
            from = to;
        }
        nearest
    }

    /// Newton's method, which ends in a few flights for any target well within reach.
    fn newton(&self, mut angles: DVec2) -> Option<DVec2> {
        const NUDGE: f64 = 1e-6;
        let miss = |angles| {
            Some(self.trial(angles))
                .filter(|trial| trial.short == 0.0)
                .map(|trial| trial.miss)
        };
        for _ in 0..12 {
            let here = miss(angles)?;
            if here.length() < TOLERANCE {
                return Some(angles);
            }
            let [right, up] = [
                miss(angles + DVec2::X * NUDGE)?,
                miss(angles + DVec2::Y * NUDGE)?,
            ];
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

    /// The trial at the angle `up`, with `right` mended until the arrow comes down in line.
    fn in_line(&self, right: &mut f64, up: f64) -> Trial {
        let mut trial = self.trial(DVec2::new(*right, up));
        let mut slope = self.range.distance();
        for _ in 0..8 {
            let next = (*right - (trial.miss.x / slope).clamp(-0.3, 0.3)).clamp(-WIDEST, WIDEST);
            if trial.miss.x.abs() < 1e-5 || next == *right {
                break;
            }
            let better = self.trial(DVec2::new(next, up));
            slope = ((better.miss.x - trial.miss.x) / (next - *right))
                .max(0.05 * self.range.distance());
            (*right, trial) = (next, better);
        }
        trial
    }

    /// Angles that pass over the spot, by a golden-section climb towards the greatest range.
    fn over(&self) -> Option<DVec2> {
        const GOLDEN: f64 = 0.381_966_011_250_105;
        let mut right = 0.0;
        let mut rate = |up: f64| (self.in_line(&mut right, up).merit(), DVec2::new(right, up));
        let (mut near, mut far) = (WIDEST, -WIDEST);
        let mut best = rate(near + GOLDEN * (far - near));
        for _ in 0..24 {
            if best.0 >= 0.0 {
                break;
            }
            let other = rate(best.1.y + GOLDEN * (far - best.1.y));
            if other.0 > best.0 {
                (near, best) = (best.1.y, other);
            } else {
                (near, far) = (other.1.y, near);
            }
        }
        (best.0 >= 0.0).then_some(best.1)
    }

    /// Slow but sure, for targets near the greatest range: bisects below an arc that passes over.
    fn bracket(&self) -> Option<DVec2> {
        let (mut low, mut high) = (-WIDEST, self.over()?);
        let mut right = high.x;
        for _ in 0..36 {
            let middle = 0.5 * (low + high.y);
            if self.in_line(&mut right, middle).merit() >= 0.0 {
                high = DVec2::new(right, middle);
            } else {
                low = middle;
            }
        }
        self.newton(high)
            .or((self.trial(high).miss.length() < 5e-4).then_some(high))
    }

    fn out_of_reach(&self) -> Error {
        let distance = self.range.distance();
        let (mut reach, mut beyond) = (0.0, distance);
        while beyond - reach > 0.02 {
            let middle = 0.5 * (reach + beyond);
            let nearer = Range::new(middle, self.range.slope(), self.range.face());
            let reached = nearer.is_ok_and(|range| {
                Search {
                    range: &range,
                    ..*self
                }
                .over()
                .is_some()
            });
            *(if reached { &mut reach } else { &mut beyond }) = middle;
        }
        // Rounded down to the tenth that the message shows, so that the distance named can be hit.
        Error::OutOfReach {
            distance,
            reach: (reach * 10.0).floor() / 10.0,
        }
    }
}
