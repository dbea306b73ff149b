//! Random numbers whose streams never change, so that saved seeds and dates keep their meaning.
//!
//! The game shares this. It is not part of the promised interface.

use glam::DVec2;
use rand_core::{Rng as _, SeedableRng};
use rand_pcg::{Pcg64, Pcg64Mcg};

/// One stream of a seed. Those of two families are independent, as are those within one.
pub struct Rng(Family);

enum Family {
    Shots(Pcg64Mcg),
    Contests(Pcg64),
}

impl Rng {
    /// A stream of gusts, or of a volley's hands.
    pub(crate) fn for_shots(seed: u64, stream: u64) -> Self {
        let base = Pcg64Mcg::seed_from_u64(seed).next_u64();
        let generator = Pcg64Mcg::seed_from_u64(base.wrapping_add(stream));
        Self(Family::Shots(generator))
    }

    /// A stream of the game's weather, arms and woods.
    pub fn for_contests(seed: u64, stream: u128) -> Self {
        let mut generator = Pcg64::new(seed.into(), stream);
        // Streams of nearby seeds start alike.
        generator.advance(1 << 40);
        Self(Family::Contests(generator))
    }

    /// Even over [0, 1). For shots it is never 0.
    pub fn uniform(&mut self) -> f64 {
        const SPARE_BITS: u32 = u64::BITS - f64::MANTISSA_DIGITS;
        let whole = match &mut self.0 {
            Family::Shots(generator) => generator.next_u64() >> SPARE_BITS | 1,
            Family::Contests(generator) => generator.next_u64() >> SPARE_BITS,
        };
        whole as f64 / (1u64 << f64::MANTISSA_DIGITS) as f64
    }

    /// Even from `least` to `most`.
    pub fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * self.uniform()
    }

    /// Two independent standard normal values, by Box and Muller's method.
    pub fn normal_pair(&mut self) -> DVec2 {
        let above_zero = match self.0 {
            Family::Shots(_) => self.uniform(),
            Family::Contests(_) => 1.0 - self.uniform(),
        };
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * self.uniform());
        DVec2::new(cos, sin) * (-2.0 * libm::log(above_zero)).sqrt()
    }
}
