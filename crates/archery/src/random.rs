//! Random numbers whose stream never changes, so that saved seeds keep their meaning.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) struct Random(Pcg64Mcg);

impl Random {
    /// One of the independent streams of a seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        let base = Pcg64Mcg::seed_from_u64(seed).next_u64();
        Self(Pcg64Mcg::seed_from_u64(base.wrapping_add(stream)))
    }

    /// Even over (0, 1).
    pub fn uniform(&mut self) -> f64 {
        // One bit fewer than an `f64` holds, which leaves room for the half.
        const BITS: u32 = 52;
        let whole = self.0.next_u64() >> (u64::BITS - BITS);
        (whole as f64 + 0.5) / (1u64 << BITS) as f64
    }

    /// Two independent standard normal values, by Box and Muller's method.
    pub fn normal_pair(&mut self) -> [f64; 2] {
        let radius = (-2.0 * libm::log(self.uniform())).sqrt();
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * self.uniform());
        [radius * cos, radius * sin]
    }
}
