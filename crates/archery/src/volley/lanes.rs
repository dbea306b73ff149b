//! As many `f32`s as the processor's vectors hold, as one [`Real`].

use crate::flight::equations::State;
use crate::real::{Real, V3};
use pulp::{Simd, bytemuck};
use std::f32::consts::FRAC_1_SQRT_2;
use std::f64::consts::LN_2;
use std::ops::{Add, Div, Mul, Sub};

/// The widest vector there is.
pub(super) const MOST_LANES: usize = 16;

/// Each lane is plain IEEE arithmetic that is fused only where it says so, so the width changes no result.
#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub S, pub S::f32s);

macro_rules! operator {
    ($trait:ident, $method:ident, $instruction:ident) => {
        impl<S: Simd> $trait for Lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.1))
            }
        }

        impl<S: Simd> $trait<f64> for Lanes<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(self.constant(other))
            }
        }
    };
}
operator!(Add, add, add_f32s);
operator!(Sub, sub, sub_f32s);
operator!(Mul, mul, mul_f32s);
operator!(Div, div, div_f32s);

impl<S: Simd> Real for Lanes<S> {
    const ROUNDER: f64 = 1.5 * (1u32 << 23) as f64;

    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        self.splat(value as f32)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(self.0, self.0.sqrt_f32s(self.1))
    }

    #[inline(always)]
    fn fused(self, by: Self, plus: Self) -> Self {
        Self(self.0, self.0.mul_add_f32s(self.1, by.1, plus.1))
    }

    #[inline(always)]
    fn at_least(self, floor: f64) -> Self {
        Self(self.0, self.0.max_f32s(self.1, self.constant(floor).1))
    }

    #[inline(always)]
    fn at_most(self, ceiling: f64) -> Self {
        self.least(self.constant(ceiling))
    }

    /// Square roots are slow on wide vectors, so this takes the power of two from the float's bits.
    /// What is left lies between √½ and √2, where three terms of the series for atanh are enough.
    #[inline(always)]
    fn log(self) -> Self {
        const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
        /// The lowest bits of the floats from this one on count whole numbers.
        const WHOLE: f32 = (1 << MANTISSA_BITS) as f32;
        let simd = self.0;
        let least = simd.splat_u32s(FRAC_1_SQRT_2.to_bits());
        let above = simd.sub_u32s(simd.transmute_u32s_f32s(self.1), least);
        let power = simd.wrapping_dyn_shr_u32s(above, simd.splat_u32s(MANTISSA_BITS));
        let power = self.with_bits(simd.or_u32s(power, simd.splat_u32s(WHOLE.to_bits())));
        let rest = simd.and_u32s(above, simd.splat_u32s((1 << MANTISSA_BITS) - 1));
        let rest = self.with_bits(simd.add_u32s(rest, least));
        let z = (rest + -1.0) / (rest + 1.0);
        let s = z * z;
        (power - self.splat(WHOLE)) * LN_2 + ((s * 0.4 + 2.0 / 3.0) * s + 2.0) * z
    }
}

impl<S: Simd> Lanes<S> {
    pub const WIDTH: usize = size_of::<S::f32s>() / size_of::<f32>();

    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self(simd, simd.splat_f32s(0.0))
    }

    #[inline(always)]
    pub fn splat(self, value: f32) -> Self {
        Self(self.0, self.0.splat_f32s(value))
    }

    #[inline(always)]
    fn with_bits(self, bits: S::u32s) -> Self {
        Self(self.0, self.0.transmute_f32s_u32s(bits))
    }

    #[inline(always)]
    pub fn least(self, other: Self) -> Self {
        Self(self.0, self.0.min_f32s(self.1, other.1))
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> f64 {
        f64::from(bytemuck::cast_slice::<_, f32>(std::slice::from_ref(&self.1))[lane])
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: f64) {
        bytemuck::cast_slice_mut::<_, f32>(std::slice::from_mut(&mut self.1))[lane] = value as f32;
    }
}

impl<S: Simd> State<Lanes<S>> {
    #[inline(always)]
    pub(super) fn filled(with: Lanes<S>) -> Self {
        let v = V3::filled(with);
        Self {
            time: with,
            centre: v,
            velocity: v,
            axis: v,
            swing: v,
            roll: with,
            spin: with,
        }
    }

    /// One lane's arrow.
    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> State<f64> {
        let vector = |v: &V3<Lanes<S>>| V3 {
            x: v.x.get(lane),
            y: v.y.get(lane),
            z: v.z.get(lane),
        };
        State {
            time: self.time.get(lane),
            centre: vector(&self.centre),
            velocity: vector(&self.velocity),
            axis: vector(&self.axis),
            swing: vector(&self.swing),
            roll: self.roll.get(lane),
            spin: self.spin.get(lane),
        }
    }

    /// Puts an arrow into one lane.
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, state: &State<f64>) {
        // Taken apart, so that a field added to the state cannot be forgotten here.
        let State {
            time,
            centre,
            velocity,
            axis,
            swing,
            roll,
            spin,
        } = *state;
        self.time.set(lane, time);
        self.centre.set(lane, centre);
        self.velocity.set(lane, velocity);
        self.axis.set(lane, axis);
        self.swing.set(lane, swing);
        self.roll.set(lane, roll);
        self.spin.set(lane, spin);
    }
}

impl<S: Simd> V3<Lanes<S>> {
    #[inline(always)]
    pub(super) fn filled(with: Lanes<S>) -> Self {
        Self {
            x: with,
            y: with,
            z: with,
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, vector: V3<f64>) {
        self.x.set(lane, vector.x);
        self.y.set(lane, vector.y);
        self.z.set(lane, vector.z);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_of_a_lane_is_right_from_the_grass_to_far_above_it() {
        let zero = Lanes::zero(pulp::Scalar::new());
        for step in 0..4000 {
            let number = 1.003f32.powi(step);
            let log = zero.splat(number).log().get(0);
            assert!((log - f64::from(number).ln()).abs() < 1e-5, "{number}");
        }
    }
}
