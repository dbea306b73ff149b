//! Vectors, an integrator and a root finder.

use std::array::from_fn;

pub type Vector = [f64; 3];

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Vector, b: Vector) -> Vector {
    [
        a[1] * b[2] - a[2] * b[1],
        a[2] * b[0] - a[0] * b[2],
        a[0] * b[1] - a[1] * b[0],
    ]
}

pub fn length(a: Vector) -> f64 {
    dot(a, a).sqrt()
}

/// a + kb.
pub fn plus<const N: usize>(a: [f64; N], k: f64, b: [f64; N]) -> [f64; N] {
    from_fn(|i| a[i] + k * b[i])
}

/// One step of `h` seconds along ẏ = rate(y), by Kutta's fourth-order three-eighths rule.
pub fn advance<const N: usize>(
    rate: impl Fn([f64; N]) -> [f64; N],
    y: [f64; N],
    h: f64,
) -> [f64; N] {
    let k1 = rate(y);
    let k2 = rate(plus(y, h / 3.0, k1));
    let k3 = rate(from_fn(|i| y[i] + h * (k2[i] - k1[i] / 3.0)));
    let k4 = rate(from_fn(|i| y[i] + h * (k1[i] - k2[i] + k3[i])));
    from_fn(|i| y[i] + h / 8.0 * (k1[i] + 3.0 * (k2[i] + k3[i]) + k4[i]))
}

/// Where `is_past` turns true, between `low` and `high`.
pub fn bisect(mut low: f64, mut high: f64, is_past: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = (low + high) / 2.0;
        if is_past(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}
