//! The bending modes of a uniform beam with masses at its ends.
//!
//! Euler–Bernoulli theory gives w⁗ = β⁴w, with β⁴ = μω²L⁴/EI along a beam of length 1. Each mode
//! is a root of the ends' 2 × 2 determinant: exact, and far cheaper than finite elements. Shear and
//! rotary inertia are left out, so a stubby beam's frequencies come out too high.

use crate::{Error, Limit};
use std::ops::{Add, Mul};

/// Each of the first two modes has its β in one of these, whatever the masses at the ends.
const FREE_BRACKETS: [(f64, f64); 2] = [(3.1, 4.8), (6.2, 7.9)];
const CLAMPED_BRACKETS: [(f64, f64); 2] = [(0.01, 1.9), (3.9, 4.8)];
/// Narrows a bracket to 1e-13.
const HALVINGS: u32 = 44;
/// An end's mass over the beam's own. A much heavier one would take β below its bracket.
const HEAVIEST_END: f64 = 1e6;

/// A uniform, slender beam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beam {
    length: f64,
    stiffness: f64,
    mass_per_length: f64,
}

/// One way in which a [`Beam`] vibrates. Its shape is scaled to 1 at the beam's far end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mode {
    omega: f64,
    beta: f64,
    length: f64,
    /// The shape's weights on the four Krylov functions.
    weights: [f64; 4],
    /// The masses at the near and far ends, over the beam's own.
    ends: [f64; 2],
}

/// The solutions of w⁗ = w that start with only w, w′, w″ or w‴ at 1. Each is the next one's slope.
fn krylov(x: f64) -> [f64; 4] {
    let (sin, cos) = libm::sincos(x);
    let grow = libm::exp(x);
    let sinh = 0.5 * (grow - 1.0 / grow);
    let cosh = 0.5 * (grow + 1.0 / grow);
    [cosh + cos, sinh + sin, cosh - cos, sinh - sin].map(|value| 0.5 * value)
}

/// The `order`th derivative of a weighted sum of Krylov functions.
fn derivative(weights: [f64; 4], functions: [f64; 4], order: usize) -> f64 {
    (0..4)
        .map(|i| weights[i] * functions[(i + 4 - order) % 4])
        .sum()
}

impl Beam {
    /// A beam of `length` (m), bending `stiffness` EI (N m²) and `mass_per_length` (kg/m).
    pub fn new(length: f64, stiffness: f64, mass_per_length: f64) -> Result<Self, Error> {
        Ok(Self {
            length: Limit::new("beam length", 1e-6, 1e6, "m").check(length)?,
            stiffness: Limit::new("bending stiffness", 1e-12, 1e15, "N m²").check(stiffness)?,
            mass_per_length: Limit::new("mass per length", 1e-12, 1e9, "kg/m")
                .check(mass_per_length)?,
        })
    }

    /// The first two modes with both ends free, carrying `near_mass` and `far_mass` (kg).
    pub fn free_modes(&self, near_mass: f64, far_mass: f64) -> Result<[Mode; 2], Error> {
        let ends = [self.ratio(near_mass)?, self.ratio(far_mass)?];
        // At a free end w″ = 0, and the shear w‴ shakes the end's mass.
        let starts = |beta: f64| [[1.0, 0.0, 0.0, ends[0] * beta], [0.0, 1.0, 0.0, 0.0]];
        Ok(FREE_BRACKETS.map(|bracket| self.mode(ends, starts, bracket)))
    }

    /// The first two modes with the near end clamped and the far one carrying `far_mass` (kg).
    pub fn clamped_modes(&self, far_mass: f64) -> Result<[Mode; 2], Error> {
        let ends = [0.0, self.ratio(far_mass)?];
        let starts = |_| [[0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 1.0]];
        Ok(CLAMPED_BRACKETS.map(|bracket| self.mode(ends, starts, bracket)))
    }

    fn ratio(&self, mass: f64) -> Result<f64, Error> {
        let own = self.mass_per_length * self.length;
        Ok(Limit::new("end mass", 0.0, HEAVIEST_END * own, "kg").check(mass)? / own)
    }

    /// Finds the one root between the mode's values for endless and for no end masses.
    /// `starts` gives the two shapes that suit the near end.
    fn mode(
        &self,
        ends: [f64; 2],
        starts: impl Fn(f64) -> [[f64; 4]; 2],
        bracket: (f64, f64),
    ) -> Mode {
        // The bending moment and the unbalanced shear that each shape leaves at the far end.
        let left_over = |beta: f64| {
            let k = krylov(beta);
            starts(beta).map(|w| {
                [
                    derivative(w, k, 2),
                    derivative(w, k, 3) + ends[1] * beta * derivative(w, k, 0),
                ]
            })
        };
        let sign = |beta| {
            let [a, b] = left_over(beta);
            a[0] * b[1] > a[1] * b[0]
        };
        let (mut low, mut high) = bracket;
        let low_sign = sign(low);
        for _ in 0..HALVINGS {
            let middle = 0.5 * (low + high);
            if sign(middle) == low_sign {
                low = middle;
            } else {
                high = middle;
            }
        }
        let [a, b] = left_over(low);
        let [first, second] = starts(low);
        let weights = std::array::from_fn(|i| first[i] * b[0] - second[i] * a[0]);
        let far_end = derivative(weights, krylov(low), 0);
        let wave = low / self.length;
        Mode {
            omega: wave * wave * (self.stiffness / self.mass_per_length).sqrt(),
            beta: low,
            length: self.length,
            weights: weights.map(|weight| weight / far_end),
            ends,
        }
    }
}

impl Mode {
    /// The undamped frequency, Hz.
    pub fn hz(&self) -> f64 {
        self.omega / std::f64::consts::TAU
    }

    /// The deflection `along` metres from the near end, when the far end's is 1.
    pub fn shape(&self, along: f64) -> f64 {
        derivative(self.weights, krylov(self.beta * along / self.length), 0)
    }

    /// The slope of [`shape`](Self::shape), 1/m.
    pub fn slope(&self, along: f64) -> f64 {
        derivative(self.weights, krylov(self.beta * along / self.length), 1) * self.beta
            / self.length
    }

    /// How much of this mode there is in a deflection or velocity, given as a function of the
    /// distance from the near end (m). It may be a number or a vector.
    pub fn share_of<T: Add<Output = T> + Mul<f64, Output = T>>(
        &self,
        field: impl Fn(f64) -> T,
    ) -> T {
        const PANELS: usize = 16;
        // Simpson's weights for the beam's own mass, and the end masses on top.
        let mass = |i: usize| match i {
            0 => 1.0 / (3 * PANELS) as f64 + self.ends[0],
            PANELS => 1.0 / (3 * PANELS) as f64 + self.ends[1],
            _ => (2 + 2 * (i % 2)) as f64 / (3 * PANELS) as f64,
        };
        let term = |i: usize| {
            let along = self.length * i as f64 / PANELS as f64;
            let shape = self.shape(along);
            (field(along) * (mass(i) * shape), mass(i) * shape * shape)
        };
        let (mut sum, mut modal_mass) = term(0);
        for i in 1..=PANELS {
            let (share, mass) = term(i);
            sum = sum + share;
            modal_mass += mass;
        }
        sum * (1.0 / modal_mass)
    }
}
