//! The wind as the vector lanes read it, each on its own clock.

use super::lanes::{Lanes, MOST_LANES};
use crate::WindField;
use crate::real::{Real, V3};
use crate::wind::Air;
use crate::wind::{WAVES, WAVES_PER_AXIS, Wave};
use glam::Vec3;
use pulp::Simd;

/// A [`WindField`] without gusts, which is the same on every clock.
pub(super) struct Mean<'a>(pub &'a WindField);

impl<T: Real> Air<T> for Mean<'_> {
    #[inline(always)]
    fn at(&self, place: V3<T>, _time: T) -> V3<T> {
        self.0.blend(place, None)
    }
}

/// Each wave's phase, in cycles. No vector of it straddles two lines of the cache.
#[repr(align(64))]
struct Phases<S: Simd>([Lanes<S>; WAVES]);

/// A gusty [`WindField`], with its waves laid out for the lanes.
pub(super) struct Gusts<'a, S: Simd> {
    field: &'a WindField,
    waves: &'a [Wave; WAVES],
    /// Each wave's cycles per metre along each axis.
    numbers: [Vec3; WAVES],
    /// At the origin, when a lane's clock reads zero.
    phases: Phases<S>,
}

impl<'a, S: Simd> Gusts<'a, S> {
    /// Gives `None` for a field without gusts. The lanes need their [`start`](Self::start).
    #[inline(always)]
    pub fn new(simd: S, field: &'a WindField) -> Option<Self> {
        let waves = field.waves()?;
        Some(Self {
            field,
            waves,
            numbers: waves.map(|wave| wave.number.as_vec3()),
            phases: Phases([Lanes::zero(simd); WAVES]),
        })
    }

    /// Has each lane's clock read zero at its time (s) on the wind's.
    #[inline(always)]
    pub fn start(&mut self, times: &[f64; MOST_LANES]) {
        for (phase, wave) in self.phases.0.iter_mut().zip(self.waves) {
            for (lane, &time) in times[..Lanes::<S>::WIDTH].iter().enumerate() {
                phase.set(lane, wave.phase_at(time));
            }
        }
    }
}

impl<S: Simd> Air<Lanes<S>> for Gusts<'_, S> {
    #[inline(always)]
    fn at(&self, place: V3<Lanes<S>>, time: Lanes<S>) -> V3<Lanes<S>> {
        // The waves all drift together, so time only moves the place at which they are read.
        let upwind = place - V3::along(self.field.drift(), time);
        let mut sums = [time.constant(0.0); 3];
        for band in 0..WAVES_PER_AXIS {
            for (axis, sum) in sums.iter_mut().enumerate() {
                let wave = axis * WAVES_PER_AXIS + band;
                let Vec3 { x, y, z } = self.numbers[wave];
                let turns = upwind.x.fused(time.splat(x), self.phases.0[wave]);
                let turns = upwind.y.fused(time.splat(y), turns);
                let turns = upwind.z.fused(time.splat(z), turns);
                *sum = sum.plus_wave_of(turns.fraction());
            }
        }
        self.field.blend(place, Some(sums))
    }
}
