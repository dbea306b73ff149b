//! The number type that the flight is written over: one `f64`, or vector lanes of `f32`.
//!
//! Everything that lanes pass through is `inline(always)`, so that it is compiled inside the one
//! function that has the processor's vector instructions turned on.

use glam::DVec3;
use std::ops::{Add, Div, Mul, Sub};

pub(crate) trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Mul<f64, Output = Self>
{
    /// Adding this and taking it away again rounds to a whole number.
    const ROUNDER: f64;

    /// A constant of the same type as `self`.
    fn constant(self, value: f64) -> Self;
    fn sqrt(self) -> Self;
    /// `self × by + plus`, rounded once on every processor. It is slow on one with no such instruction.
    fn fused(self, by: Self, plus: Self) -> Self;
    fn at_least(self, floor: f64) -> Self;
    fn at_most(self, ceiling: f64) -> Self;

    /// What is left when the nearest whole number is taken away: −½ to ½.
    #[inline(always)]
    fn fraction(self) -> Self {
        self - (self + Self::ROUNDER + -Self::ROUNDER)
    }

    /// sin(2π·self), to 3e-6: with s = 4r², sin(2πr) is 2πr(1 − s) times a fast series in s.
    #[inline(always)]
    fn wave(self) -> Self {
        let r = self.fraction();
        let s = r * r * 4.0;
        const SERIES: [f64; 5] = [-0.644_934, 0.166_808, -0.023_944, 0.002_204, -0.000_142];
        let [c1, c2, c3, c4, c5] = SERIES;
        let series = ((((s * c5 + c4) * s + c3) * s + c2) * s + c1) * s + 1.0;
        (r - r * s) * series * std::f64::consts::TAU
    }

    /// Adds sin(2π·turns) from −½ to ½, to 7e-6, in less work than [`wave`](Self::wave): the odd
    /// polynomial of degree nine whose worst error there is least.
    #[inline(always)]
    fn plus_wave_of(self, turns: Self) -> Self {
        const SERIES: [f64; 5] = [
            6.283_055_8,
            -41.331_214_3,
            81.366_815_4,
            -74.478_005_0,
            32.781_401_7,
        ];
        let [c1, c3, c5, c7, c9] = SERIES;
        let s = turns * turns;
        let series = s.fused(self.constant(c9), self.constant(c7));
        let series = s.fused(series, self.constant(c5));
        let series = s.fused(series, self.constant(c3));
        let series = s.fused(series, self.constant(c1));
        turns.fused(series, self)
    }

    /// The natural logarithm from 1 to 30,000, to 1e-5: four square roots, then the series for atanh.
    #[inline(always)]
    fn log(self) -> Self {
        let root = self.sqrt().sqrt().sqrt().sqrt();
        let z = (root + -1.0) / (root + 1.0);
        let s = z * z;
        let series = (((s * (1.0 / 9.0) + 1.0 / 7.0) * s + 1.0 / 5.0) * s + 1.0 / 3.0) * s + 1.0;
        // The root's logarithm is 2 atanh z, and the number's is 16 times that.
        series * z * 32.0
    }
}

impl Real for f64 {
    const ROUNDER: f64 = 1.5 * (1u64 << 52) as f64;

    #[inline(always)]
    fn constant(self, value: f64) -> f64 {
        value
    }

    #[inline(always)]
    fn sqrt(self) -> f64 {
        f64::sqrt(self)
    }

    #[inline(always)]
    fn fused(self, by: f64, plus: f64) -> f64 {
        self.mul_add(by, plus)
    }

    #[inline(always)]
    fn at_least(self, floor: f64) -> f64 {
        if self > floor { self } else { floor }
    }

    #[inline(always)]
    fn at_most(self, ceiling: f64) -> f64 {
        if self < ceiling { self } else { ceiling }
    }
}

/// A vector of any [`Real`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct V3<T> {
    pub x: T,
    pub y: T,
    pub z: T,
}

impl<T: Real> V3<T> {
    #[inline(always)]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn dot_fixed(self, other: DVec3) -> T {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    #[inline(always)]
    pub fn cross(self, other: Self) -> Self {
        Self {
            x: self.y * other.z - self.z * other.y,
            y: self.z * other.x - self.x * other.z,
            z: self.x * other.y - self.y * other.x,
        }
    }

    /// A fixed direction, scaled by `amount`.
    #[inline(always)]
    pub fn along(direction: DVec3, amount: T) -> Self {
        Self {
            x: amount * direction.x,
            y: amount * direction.y,
            z: amount * direction.z,
        }
    }
}

impl<T: Real> Add for V3<T> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
            z: self.z + other.z,
        }
    }
}

impl<T: Real> Sub for V3<T> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
            z: self.z - other.z,
        }
    }
}

impl<T: Real> Mul<T> for V3<T> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, scale: T) -> Self {
        Self {
            x: self.x * scale,
            y: self.y * scale,
            z: self.z * scale,
        }
    }
}

impl From<DVec3> for V3<f64> {
    #[inline(always)]
    fn from(DVec3 { x, y, z }: DVec3) -> Self {
        Self { x, y, z }
    }
}

impl V3<f64> {
    #[inline(always)]
    pub fn get(self) -> DVec3 {
        DVec3::new(self.x, self.y, self.z)
    }
}

#[cfg(test)]
mod tests {
    use super::Real;

    #[test]
    fn the_series_match_the_functions_they_stand_for() {
        for i in -2000..2000 {
            let x = f64::from(i) * 0.0137;
            assert!((x.wave() - (x * std::f64::consts::TAU).sin()).abs() < 3e-6);
            assert!(
                (0.0.plus_wave_of(x.fraction()) - (x * std::f64::consts::TAU).sin()).abs() < 7e-6
            );
            let y = 1.0 + f64::from(i * i) * 0.0075;
            assert!((Real::log(y) - y.ln()).abs() < 1e-5);
        }
    }
}
