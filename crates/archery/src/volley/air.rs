//! The wind as the vector lanes read it, each on its own clock.

use super::lanes::Lanes;
use crate::WindField;
use crate::real::{Real, V3};
use crate::wind::Air;
use crate::wind::{WAVES, WAVES_PER_AXIS, Wave};
use pulp::Simd;

/// A [`WindField`] without gusts, which is the same on every clock.
pub(super) struct Mean<'a>(pub &'a WindField);

impl<T: Real> Air<T> for Mean<'_> {
    #[inline(always)]
    fn at(&self, place: V3<T>, _time: T) -> V3<T> {
        self.0.blend(place, None)
    }
}

/// A gusty [`WindField`], with its waves laid out for the lanes.
pub(super) struct Gusts<'a, S: Simd> {
    field: &'a WindField,
    waves: &'a [Wave; WAVES],
    /// Each wave's cycles per metre along each axis, the same in every lane.
    numbers: [V3<Lanes<S>>; WAVES],
    /// Each wave's phase at the origin when a lane's clock reads zero, in cycles.
    phases: [Lanes<S>; WAVES],
}

impl<'a, S: Simd> Gusts<'a, S> {
    /// Gives `None` for a field without gusts. Each lane needs its [`start`](Self::start).
    #[inline(always)]
    pub fn new(simd: S, field: &'a WindField) -> Option<Self> {
        let waves = field.waves()?;
        let zero = Lanes::zero(simd);
        let mut numbers = [V3::filled(zero); WAVES];
        for (number, wave) in numbers.iter_mut().zip(waves) {
            *number = V3::along(wave.number, zero.constant(1.0));
        }
        Some(Self {
            field,
            waves,
            numbers,
            phases: [zero; WAVES],
        })
    }

    /// Has one lane's clock read zero at `time` (s) on the wind's.
    #[inline(always)]
    pub fn start(&mut self, lane: usize, time: f64) {
        for (phase, wave) in self.phases.iter_mut().zip(self.waves) {
            phase.set(lane, wave.phase_at(time));
        }
    }
}

impl<S: Simd> Air<Lanes<S>> for Gusts<'_, S> {
    #[inline(always)]
    fn at(&self, place: V3<Lanes<S>>, time: Lanes<S>) -> V3<Lanes<S>> {
        // The waves all drift together, so time only moves the place at which they are read.
        let upwind = place - V3::along(self.field.drift(), time);
        // Two passes with short chains of dependent work keep the processor fuller than one.
        let mut phases = [time.constant(0.0); WAVES];
        for (i, phase) in phases.iter_mut().enumerate() {
            let V3 { x, y, z } = self.numbers[i];
            let turns = upwind.x.fused(x, self.phases[i]);
            *phase = upwind.z.fused(z, upwind.y.fused(y, turns)).fraction();
        }
        let mut sums = [time.constant(0.0); 3];
        for band in 0..WAVES_PER_AXIS {
            for (axis, sum) in sums.iter_mut().enumerate() {
                *sum = sum.plus_wave_of(phases[axis * WAVES_PER_AXIS + band]);
            }
        }
        self.field.blend(place, Some(sums))
    }
}
