//! A shaft's bending frequencies, by cubic finite elements with their consistent masses.

use crate::maths::bisect;
use crate::{GRAVITY, INCH, Report};
use std::f64::consts::TAU;

/// In kilograms.
const POUND: f64 = 0.453_592_37;
const GRAIN: f64 = POUND / 7000.0;
/// The span of the test for spine, which is also these arrows' length, m.
const SPAN: f64 = 28.0 * INCH;
/// Above every frequency that is looked for, Hz.
const HIGHEST: f64 = 1000.0;

/// One element's matrices, over the deflection and the slope × length at each of its ends. They
/// are in units of EI/l³ and μl/420.
const STIFFNESS: [[f64; 4]; 4] = [
    [12.0, 6.0, -12.0, 6.0],
    [6.0, 4.0, -6.0, 2.0],
    [-12.0, -6.0, 12.0, -6.0],
    [6.0, 2.0, -6.0, 4.0],
];
const MASS: [[f64; 4]; 4] = [
    [156.0, 22.0, 54.0, -13.0],
    [22.0, 4.0, 13.0, -3.0],
    [54.0, 13.0, 156.0, -22.0],
    [-13.0, -3.0, -22.0, 4.0],
];

/// In SI units.
#[derive(Clone, Copy)]
struct Shaft {
    length: f64,
    stiffness: f64,
    per_length: f64,
    /// The mass at the tip, or `None` where that end is clamped.
    point: Option<f64>,
    tail: f64,
    elements: usize,
}

impl Shaft {
    /// K − ω²M.
    fn matrix(&self, hz: f64) -> Vec<Vec<f64>> {
        let omega_squared = (TAU * hz).powi(2);
        let l = self.length / self.elements as f64;
        let stiffness = self.stiffness / l.powi(3);
        let inertia = omega_squared * self.per_length * l / 420.0;
        let size = 2 * self.elements + 2;
        let mut matrix = vec![vec![0.0; size]; size];
        for first in (0..size - 2).step_by(2) {
            for i in 0..4 {
                for j in 0..4 {
                    matrix[first + i][first + j] +=
                        stiffness * STIFFNESS[i][j] - inertia * MASS[i][j];
                }
            }
        }
        matrix[0][0] -= omega_squared * self.point.unwrap_or(0.0);
        matrix[size - 2][size - 2] -= omega_squared * self.tail;
        matrix
    }

    /// By Sylvester's law of inertia, as many modes lie below `hz` as elimination meets negative
    /// pivots.
    fn modes_below(&self, hz: f64) -> usize {
        let mut matrix = self.matrix(hz);
        let size = matrix.len();
        // A clamp takes away the first node's two freedoms.
        let first = if self.point.is_some() { 0 } else { 2 };
        for k in first..size {
            let pivot_row = matrix[k].clone();
            let band = size.min(k + 4);
            for row in &mut matrix[k + 1..band] {
                let factor = row[k] / pivot_row[k];
                for j in k..band {
                    row[j] -= factor * pivot_row[j];
                }
            }
        }
        (first..size).filter(|&k| matrix[k][k] < 0.0).count()
    }

    /// The frequency of a bending mode, counted from 1.
    fn hz(&self, mode: usize) -> f64 {
        // A free shaft can also shift and turn without bending.
        let rigid = if self.point.is_some() { 2 } else { 0 };
        bisect(0.0, HIGHEST, |hz| self.modes_below(hz) >= rigid + mode)
    }
}

pub fn frequencies(report: &mut Report, elements: usize) {
    for (spine, grains_per_inch, point, tail) in
        [(500.0, 7.8, 110.0, 12.0), (756.0, 9.3, 74.0, 20.0)]
    {
        // Spine is the sag PL³/48EI under 1.94 lb, in thousandths of an inch.
        let sag = spine * INCH / 1000.0;
        let bare = Shaft {
            length: SPAN,
            stiffness: 1.94 * POUND * GRAVITY * SPAN.powi(3) / (48.0 * sag),
            per_length: grains_per_inch * GRAIN / INCH,
            point: Some(0.0),
            tail: 0.0,
            elements,
        };
        let built = Shaft {
            point: Some(point * GRAIN),
            tail: tail * GRAIN,
            ..bare
        };
        let stuck = Shaft {
            length: SPAN - 0.15,
            point: None,
            ..built
        };
        report.line(&format!("spine {spine}, bare, Hz"), &[(bare.hz(1), 1)]);
        for (name, shaft) in [("built", built), ("150 mm buried", stuck)] {
            report.line(
                &format!("spine {spine}, {name}, Hz"),
                &[(shaft.hz(1), 1), (shaft.hz(2), 0)],
            );
        }
    }
}
