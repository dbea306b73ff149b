//! One block of a volley, flown a vector of arrows at a time.

use super::lanes::Lanes;
use super::{Group, Volley};
use crate::flight::curve::Curve;
use crate::flight::equations::{Air, State};
use crate::random::Random;
use crate::real::{Real, V3};
use crate::wind::WAVES;
use crate::{Aim, Error, Material, Range, Rig, Wind, WindField};
use glam::{DVec2, DVec3};
use pulp::{Simd, WithSimd};

/// Arrows in a block. It is fixed, so that neither threads nor lanes change the order of any sum.
pub(super) const SIZE: u64 = 1024;
/// The widest vector there is.
const MOST_LANES: usize = 16;
/// An arrow that comes this near the ground (m), or flies this long (s), is flown again alone in
/// `f64`: the first needs the sweep, and after the second `f32` could be a millimetre out.
const LOW: f64 = 0.06;
const LONG: f64 = 5.0;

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

/// Where an arrow crossed the face's plane, and its score.
type Outcome = (Option<DVec2>, u32);

impl WithSimd for Block<'_> {
    type Output = Result<Group, Error>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Self::Output {
        let mut random = Random::new(self.volley.seed, self.index);
        let mut group = Group::default();
        let end = self.volley.shots.min((self.index + 1) * SIZE);
        for first in (self.index * SIZE..end).step_by(Lanes::<S>::WIDTH) {
            let mut looses = [(DVec3::ZERO, 0.0); MOST_LANES];
            let looses = &mut looses[..Lanes::<S>::WIDTH.min((end - first) as usize)];
            for (loose, number) in looses.iter_mut().zip(first..) {
                *loose = self.loose(number, &mut random);
            }
            // A tumble would magnify the rounding of `f32`.
            let outcomes = if self.rig.is_stable() {
                self.abreast(simd, looses)
            } else {
                [None; MOST_LANES]
            };
            for (&(direction, time), outcome) in looses.iter().zip(outcomes) {
                let (crossing, score) = outcome.map_or_else(|| self.alone(direction, time), Ok)?;
                group.add(crossing, score);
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

    /// The direction in which arrow `number` leaves the bow, and when.
    fn loose(&self, number: u64, random: &mut Random) -> (DVec3, f64) {
        let Volley { aim, spread, .. } = *self.volley;
        let [right, up] = random.normal_pair();
        // A turn of the azimuth moves a steep aim less than a level one.
        let azimuth = aim.azimuth + spread * right / libm::cos(aim.elevation).max(1e-3);
        let time = number as f64 * Volley::INTERVAL;
        let turn = if self.wind.has_gusts() {
            self.rig.bow_turn(self.wind, azimuth, time)
        } else {
            self.rig
                .bow
                .settled_turn(self.wind.velocity(Range::START, time), azimuth)
        };
        (
            Aim {
                elevation: aim.elevation + spread * up,
                azimuth,
            }
            .turned(turn)
            .direction(),
            time,
        )
    }

    fn alone(&self, direction: DVec3, time: f64) -> Result<Outcome, Error> {
        let mut flight = self.rig.launch(Range::START, direction, 1.0, time)?;
        let (impact, crossing) = self
            .rig
            .follow(&mut flight, self.range, self.wind, |_| {})?;
        Ok((crossing, self.rig.score(self.range, &impact)))
    }

    /// Flies the arrows side by side, and gives the outcomes of those that cleanly reach the plane.
    #[inline(always)]
    fn abreast<S: Simd>(&self, simd: S, looses: &[(DVec3, f64)]) -> [Option<Outcome>; MOST_LANES] {
        let (equations, speed, zero) = (
            &self.rig.equations,
            self.rig.launch_speed(),
            Lanes(simd, simd.splat_f32s(0.0)),
        );
        let mut from = State::filled(zero);
        let mut air = Gusts {
            field: self.wind,
            phases: [zero; WAVES],
        };
        // Added to a lane's distance from its end, so that one that has ended is not looked at again.
        let mut ended = zero.constant(1e30);
        for lane in 0..Lanes::<S>::WIDTH {
            let (direction, time) = looses[lane.min(looses.len() - 1)];
            from.set(lane, &self.rig.start(Range::START, direction, speed));
            if lane < looses.len() {
                ended.set(lane, 0.0);
            }
            if self.wind.has_gusts() {
                for (i, phase) in air.phases.iter_mut().enumerate() {
                    phase.set(lane, self.wind.phase_at(i, time));
                }
            }
        }
        let ((normal, level), nock) = (self.range.plane(), -self.rig.arrow().balance());
        let (mut outcomes, mut flying) = ([None; MOST_LANES], looses.len());
        while flying > 0 {
            let to = equations.step(&from, &air, f64::INFINITY);
            let tip = to.at(equations.tip);
            let lowest = tip
                .dot_fixed(self.range.up())
                .least(to.at(nock).dot_fixed(self.range.up()));
            let room = (lowest + -LOW).least(to.time * -1.0 + LONG);
            let left = (tip.dot_fixed(normal) + -level).least(room) + ended;
            if simd.reduce_min_f32s(left.1) <= 0.0 {
                for (lane, outcome) in outcomes.iter_mut().enumerate().take(looses.len()) {
                    if left.get(lane) <= 0.0 {
                        ended.set(lane, 1e30);
                        flying -= 1;
                        *outcome = if room.get(lane) > 0.0 {
                            self.arrival(&from.get(lane), &to.get(lane))
                        } else {
                            None
                        };
                    }
                }
            }
            from = to;
        }
        outcomes
    }

    /// Nothing stands in front of the face's plane, so the crossing alone gives the score.
    fn arrival(&self, from: &State<f64>, to: &State<f64>) -> Option<Outcome> {
        let (equations, arrow, plane) = (&self.rig.equations, self.rig.arrow(), self.range.plane());
        let pose = equations.pose(&Curve(from, to).crossing(equations.tip, plane)?);
        let spot = self.range.spot(pose.tip);
        let score = self
            .range
            .face()
            .score(spot.length(), arrow.spec().diameter);
        let sticks = score > 0 && Material::STRAW.bite(arrow, &pose, plane.0).is_some();
        Some((Some(spot), if sticks { score } else { 0 }))
    }
}
