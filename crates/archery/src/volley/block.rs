//! One block of a volley, flown a vector of arrows at a time.

use super::lanes::Lanes;
use super::{Group, Volley};
use crate::departure::Departure;
use crate::flight::curve::Curve;
use crate::flight::equations::{Air, State};
use crate::random::Random;
use crate::real::{Real, V3};
use crate::wind::WAVES;
use crate::{Aim, Error, Flight, Material, Range, Rig, Wind, WindField};
use glam::DVec2;
use pulp::{Simd, WithSimd};

/// Arrows in a block. It is fixed, so that neither threads nor lanes change the order of any sum.
pub(super) const SIZE: u64 = 1024;
/// The widest vector there is.
const MOST_LANES: usize = 16;
/// An arrow that comes this near the ground (m), or flies this long (s), is flown again alone in
/// `f64`: the first needs the sweep, and after the second `f32` could be a millimetre out.
const LOW: f64 = 0.06;
const LONG: f64 = 5.0;
/// Added to a lane's distance from its end, so that one that has ended is not looked at again.
const ENDED: f64 = 1e30;
/// Keeps the spread in azimuth finite for an aim that is straight up.
const LEAST_COSINE: f64 = 1e-3;

pub(super) struct Block<'a> {
    pub rig: &'a Rig,
    pub range: &'a Range,
    pub wind: &'a WindField,
    pub volley: &'a Volley,
    pub index: u64,
}

/// The field, with each lane on its own clock.
struct Gusts<'a, T> {
    field: &'a WindField,
    phases: [T; WAVES],
}

impl<T: Real> Air<T> for Gusts<'_, T> {
    #[inline(always)]
    fn at(&self, place: V3<T>, time: T) -> V3<T> {
        self.field.sample(place, time, Some(&self.phases))
    }
}

/// One arrow of the volley.
#[derive(Clone, Copy, Default)]
struct Loosed {
    departure: Departure,
    /// On the wind's clock, s.
    time: f64,
}

/// Where an arrow crossed the face's plane, and its score.
#[derive(Clone, Copy)]
struct Outcome {
    crossing: Option<DVec2>,
    score: u32,
}

impl WithSimd for Block<'_> {
    type Output = Result<Group, Error>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let mut random = Random::new(self.volley.seed, self.index);
        let mut group = Group::default();
        let end = self.volley.shots.min((self.index + 1) * SIZE);
        let mut buffer = [Loosed::default(); MOST_LANES];
        for first in (self.index * SIZE..end).step_by(Lanes::<S>::WIDTH) {
            let looses = &mut buffer[..Lanes::<S>::WIDTH.min((end - first) as usize)];
            for (loose, number) in looses.iter_mut().zip(first..) {
                *loose = self.loose(number, &mut random);
            }
            // A tumble would magnify the rounding of `f32`.
            let outcomes = if self.rig.is_stable() {
                self.abreast(simd, looses)
            } else {
                [None; MOST_LANES]
            };
            for (loosed, outcome) in looses.iter().zip(outcomes) {
                let outcome = match outcome {
                    Some(outcome) => outcome,
                    None => self.alone(loosed)?,
                };
                group.add(outcome.crossing, outcome.score);
            }
        }
        Ok(group)
    }
}

impl Block<'_> {
    /// Flies the block on the widest vectors that this processor has.
    #[inline(never)]
    pub fn fly(self) -> Result<Group, Error> {
        pulp::Arch::new().dispatch(self)
    }

    /// How arrow `number` leaves the bow, and when.
    fn loose(&self, number: u64, random: &mut Random) -> Loosed {
        let Volley { aim, spread, .. } = *self.volley;
        let start = self.range.stance.start;
        let [right, up] = random.normal_pair();
        let held = Aim {
            elevation: aim.elevation + spread * up,
            // A turn of the azimuth moves a steep aim less than a level one.
            azimuth: aim.azimuth + spread * right / libm::cos(aim.elevation).max(LEAST_COSINE),
        };
        let time = number as f64 * Volley::INTERVAL;
        let turn = if self.wind.has_gusts() {
            self.rig.bow_turn(self.wind, held.azimuth, time)
        } else {
            let air = self.wind.velocity(start, time);
            self.rig.bow.settled_turn(air, held.azimuth)
        };
        let axis = held.turned(turn).direction().normalize();
        Loosed {
            departure: self.rig.departure(start, axis, 1.0),
            time,
        }
    }

    fn alone(&self, loosed: &Loosed) -> Result<Outcome, Error> {
        let mut flight = Flight::new(self.rig, &loosed.departure, loosed.time)?;
        let arrival = self
            .rig
            .follow(&mut flight, self.range, self.wind, |_| {})?;
        Ok(Outcome {
            crossing: arrival.crossing,
            score: arrival.score,
        })
    }

    /// Flies the arrows side by side, and gives the outcomes of those that cleanly reach the plane.
    #[inline(always)]
    fn abreast<S: Simd>(&self, simd: S, looses: &[Loosed]) -> [Option<Outcome>; MOST_LANES] {
        let equations = &self.rig.equations;
        let zero = Lanes(simd, simd.splat_f32s(0.0));
        let mut from = State::filled(zero);
        let mut air = Gusts {
            field: self.wind,
            phases: [zero; WAVES],
        };
        let mut ended = zero.constant(ENDED);
        for lane in 0..Lanes::<S>::WIDTH {
            // Spare lanes fly the last arrow again, and count as ended.
            let loosed = &looses[lane.min(looses.len() - 1)];
            from.set(lane, &loosed.departure.state(equations));
            if lane < looses.len() {
                ended.set(lane, 0.0);
            }
            if self.wind.has_gusts() {
                for (i, phase) in air.phases.iter_mut().enumerate() {
                    phase.set(lane, self.wind.phase_at(i, loosed.time));
                }
            }
        }
        let plane = self.range.target.plane;
        let up = self.range.ground.normal;
        let nock = -self.rig.arrow().balance();
        let mut outcomes = [None; MOST_LANES];
        let mut flying = looses.len();
        while flying > 0 {
            let to = equations.step(&from, &air, f64::INFINITY);
            let tip = to.at(equations.tip);
            let lowest = tip.dot_fixed(up).least(to.at(nock).dot_fixed(up));
            let room = (lowest + -LOW).least(to.time * -1.0 + LONG);
            let left = (tip.dot_fixed(plane.normal) + -plane.level).least(room) + ended;
            if simd.reduce_min_f32s(left.1) <= 0.0 {
                for (lane, outcome) in outcomes.iter_mut().enumerate().take(looses.len()) {
                    if left.get(lane) <= 0.0 {
                        ended.set(lane, ENDED);
                        flying -= 1;
                        if room.get(lane) > 0.0 {
                            *outcome = self.at_the_plane(&from.get(lane), &to.get(lane));
                        }
                    }
                }
            }
            from = to;
        }
        outcomes
    }

    /// Nothing stands in front of the face's plane, so the crossing alone gives the score.
    fn at_the_plane(&self, from: &State<f64>, to: &State<f64>) -> Option<Outcome> {
        let equations = &self.rig.equations;
        let arrow = self.rig.arrow();
        let target = &self.range.target;
        let pose = equations.pose(&Curve(from, to).crossing(equations.tip, target.plane)?);
        let spot = self.range.spot(pose.tip);
        let mut score = target.face.score(spot.length(), arrow.spec().diameter);
        if score > 0
            && Material::STRAW
                .bite(arrow, &pose, target.plane.normal)
                .is_none()
        {
            score = 0;
        }
        Some(Outcome {
            crossing: Some(spot),
            score,
        })
    }
}

#[cfg(test)]
mod tests;
