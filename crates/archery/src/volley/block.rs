//! One block of a volley, flown a vector of arrows at a time.

use super::air::{Gusts, Mean};
use super::lanes::{Lanes, MOST_LANES};
use super::{Group, Volley};
use crate::bow::right_of;
use crate::flight::curve::Curve;
use crate::flight::departure::Departure;
use crate::flight::equations::State;
use crate::real::{Real, V3};
use crate::rng::Rng;
use crate::shot::Outcome;
use crate::wind::Air;
use crate::{Aim, Error, Material, Range, Rig, Wind, WindField};
use pulp::{Simd, WithSimd};

/// Arrows in a block. It is fixed, so that neither threads nor lanes change the order of any sum.
pub(super) const SIZE: u64 = 1024;
/// An arrow that comes this near the ground (m), or flies this long (s), is flown again alone in
/// `f64`: the first needs the sweep, and after the second `f32` could be a millimetre out.
const LOW: f64 = 0.06;
const LONG: f64 = 5.0;
/// Up to this mean wind (m/s) at the usual step, a step starts from the wind that the last one read
/// at its final stage. In a storm, that small error of place could add up to a millimetre.
const GALE: f64 = 20.0;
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

/// One arrow of the volley, before the wind has turned the bow.
#[derive(Clone, Copy, Default)]
struct Held {
    aim: Aim,
    /// On the wind's clock, s.
    time: f64,
}

impl WithSimd for Block<'_> {
    type Output = Result<Group, Error>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let mut rng = Rng::for_shots(self.volley.seed, self.index);
        let mut group = Group::default();
        let end = self.volley.shots.min((self.index + 1) * SIZE);
        let mut gusts = Gusts::new(simd, self.wind);
        let mut buffer = [Held::default(); MOST_LANES];
        let mut departures = [Departure::default(); MOST_LANES];
        for first in (self.index * SIZE..end).step_by(Lanes::<S>::WIDTH) {
            let holds = &mut buffer[..Lanes::<S>::WIDTH.min((end - first) as usize)];
            for (held, number) in holds.iter_mut().zip(first..) {
                *held = self.hold(number, &mut rng);
            }
            let departures = &mut departures[..holds.len()];
            let outcomes = if !self.rig.is_stable() {
                // A tumble would magnify the rounding of `f32`.
                [None; MOST_LANES]
            } else if let Some(gusts) = &mut gusts {
                self.loose_abreast(simd, gusts, holds, departures);
                self.abreast(simd, gusts, departures)
            } else {
                for (departure, held) in departures.iter_mut().zip(&*holds) {
                    *departure = self.loose(held);
                }
                self.abreast(simd, &Mean(self.wind), departures)
            };
            for (held, outcome) in holds.iter().zip(outcomes) {
                let outcome = match outcome {
                    Some(outcome) => outcome,
                    None => self.alone(&self.loose(held), held.time)?,
                };
                group.add(outcome);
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

    /// Where the bow is held for arrow `number`, and when.
    fn hold(&self, number: u64, rng: &mut Rng) -> Held {
        let Volley { aim, spread, .. } = *self.volley;
        let [right, up] = rng.normal_pair().to_array();
        Held {
            aim: Aim {
                elevation: aim.elevation + spread * up,
                // A turn of the azimuth moves a steep aim less than a level one.
                azimuth: aim.azimuth + spread * right / libm::cos(aim.elevation).max(LEAST_COSINE),
            },
            time: number as f64 * Volley::INTERVAL,
        }
    }

    /// How an arrow leaves the bow, with the bow's turn worked out in `f64`.
    fn loose(&self, held: &Held) -> Departure {
        let turn = if self.wind.waves().is_some() {
            self.rig.bow_turn(self.wind, held.aim.azimuth, held.time)
        } else {
            let air = self.wind.velocity(self.range.stance.start, held.time);
            self.rig.bow.settled_turn(air, held.aim.azimuth)
        };
        self.depart(held.aim.turned(turn))
    }

    /// Starts each lane's clock at its arrow's loose, turns the bows side by side, and fills
    /// `departures` with how the arrows leave them.
    #[inline(always)]
    fn loose_abreast<S: Simd>(
        &self,
        simd: S,
        gusts: &mut Gusts<S>,
        holds: &[Held],
        departures: &mut [Departure],
    ) {
        let mut right = V3::filled(Lanes::zero(simd));
        let mut times = [0.0; MOST_LANES];
        for (lane, held) in holds.iter().enumerate() {
            times[lane] = held.time;
            right.set(lane, right_of(held.aim.azimuth).into());
        }
        gusts.start(&times);
        let turns = self.rig.bow.turn_in(gusts, right);
        for (lane, (departure, held)) in departures.iter_mut().zip(holds).enumerate() {
            *departure = self.depart(held.aim.turned(turns.get(lane)));
        }
    }

    /// From full draw, along a bow that points at `aim`.
    fn depart(&self, aim: Aim) -> Departure {
        let axis = aim.direction().normalize();
        self.rig.departure(self.range.stance.start, axis, 1.0)
    }

    /// Flies one arrow in `f64`, from `time` (s) on the wind's clock.
    fn alone(&self, departure: &Departure, time: f64) -> Result<Outcome, Error> {
        let mut flight = self.rig.flight(departure, time)?;
        let (_, outcome) = flight.follow(self.range, self.wind, self.range, |_| {})?;
        Ok(outcome)
    }

    /// Flies the arrows side by side, and gives the outcomes of those that cleanly reach the plane.
    #[inline(always)]
    fn abreast<S: Simd>(
        &self,
        simd: S,
        air: &impl Air<Lanes<S>>,
        departures: &[Departure],
    ) -> [Option<Outcome>; MOST_LANES] {
        let equations = &self.rig.equations;
        let zero = Lanes::zero(simd);
        let mut from = State::filled(zero);
        let mut ended = zero.constant(ENDED);
        for lane in 0..Lanes::<S>::WIDTH {
            // Spare lanes start as the last arrow does, and count as ended.
            let departure = &departures[lane.min(departures.len() - 1)];
            from.set(lane, &departure.state(equations));
            if lane < departures.len() {
                ended.set(lane, 0.0);
            }
        }
        let plane = self.range.target.plane;
        let up = self.range.stance.up;
        let nock = -self.rig.arrow().balance();
        let mut outcomes = [None; MOST_LANES];
        let mut flying = departures.len();
        let stormy = self.wind.drift().length() * self.rig.conditions().step_scale > GALE;
        let mut wind = air.at(from.centre, from.time);
        while flying > 0 {
            let (to, wind_there) = equations.step_on(&from, wind, air, f64::INFINITY);
            let tip = to.at(equations.tip);
            let lowest = tip.dot_fixed(up).least(to.at(nock).dot_fixed(up));
            let room = (lowest + -LOW).least(to.time * -1.0 + LONG);
            let left = (tip.dot_fixed(plane.normal) + -plane.level).least(room) + ended;
            if simd.reduce_min_f32s(left.1) <= 0.0 {
                for (lane, outcome) in outcomes.iter_mut().enumerate().take(departures.len()) {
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
            wind = if stormy {
                air.at(to.centre, to.time)
            } else {
                wind_there
            };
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
                .bite(arrow, arrow.mass(), &pose, target.plane.normal)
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
