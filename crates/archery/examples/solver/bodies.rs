//! The vehicle and the hammer of `samples/`.
//!
//! Each part becomes six equal point masses that have its mass, centre and second moments, so a
//! tensor is a plain sum over points, with no parallel-axis theorem and no turning of tensors.

use crate::maths::{Vector, advance, cross, dot, plus};
use crate::{GRAVITY, Report};
use std::array::from_fn;
use std::f64::consts::PI;

type Tensor = [Vector; 3];

#[derive(Clone, Copy)]
struct Point {
    mass: f64,
    place: Vector,
}

/// `spread` is the mean square of each coordinate in the part's own axes, which `yaw` turns about y.
fn part(mass: f64, spread: Vector, centre: Vector, yaw: f64) -> Vec<Point> {
    let (sin, cos) = yaw.sin_cos();
    let axes = [[cos, 0.0, -sin], [0.0, 1.0, 0.0], [sin, 0.0, cos]];
    let mut points = Vec::new();
    for (axis, square) in axes.into_iter().zip(spread) {
        for side in [-1.0, 1.0] {
            let place = plus(centre, side * (3.0 * square).sqrt(), axis);
            points.push(Point {
                mass: mass / 6.0,
                place,
            });
        }
    }
    points
}

fn block(mass: f64, size: Vector, centre: Vector, yaw: f64) -> Vec<Point> {
    part(mass, size.map(|side| side * side / 12.0), centre, yaw)
}

fn mass(points: &[Point]) -> f64 {
    points.iter().map(|point| point.mass).sum()
}

fn centre(points: &[Point]) -> Vector {
    let mut centre = [0.0; 3];
    for point in points {
        centre = plus(centre, point.mass / mass(points), point.place);
    }
    centre
}

/// Σ m(|r|²1 − rrᵀ).
fn tensor(points: &[Point], about: Vector) -> Tensor {
    let mut tensor = [[0.0; 3]; 3];
    for point in points {
        let r = plus(point.place, -1.0, about);
        for (i, row) in tensor.iter_mut().enumerate() {
            *row = plus(*row, -point.mass * r[i], r);
            row[i] += point.mass * dot(r, r);
        }
    }
    tensor
}

pub fn vehicle(report: &mut Report) {
    let car = block(17500.0 / GRAVITY, [4.7, 1.25, 1.8], [30.5, 0.0, 30.5], 0.0);
    let driver = block(850.0 / GRAVITY, [0.9, 1.2, 0.5], [31.5, 0.0, 31.0], 0.0);
    let fuel = block(993.0 / GRAVITY, [0.5, 0.3, 0.9], [28.0, 0.0, 30.5], 0.0);
    let whole = [car.as_slice(), &driver, &fuel].concat();
    let middle = centre(&whole);
    let inertia = tensor(&whole, middle);
    report.line("vehicle, kg", &[(mass(&whole), 3)]);
    report.line("vehicle, centre x z", &[(middle[0], 5), (middle[2], 5)]);
    report.line(
        "vehicle, tensor yy xz",
        &[(inertia[1][1], 3), (inertia[0][2], 4)],
    );
    // The places are those of the worked example.
    for (name, points, places) in [
        ("car", car, [2, 5]),
        ("driver", driver, [3, 4]),
        ("fuel", fuel, [3, 4]),
    ] {
        let own = tensor(&points, centre(&points))[1][1];
        let offset = plus(centre(&points), -1.0, middle);
        let about = tensor(&points, middle)[1][1];
        report.line(
            &format!("{name}, own yy, distance squared, yy about the centre"),
            &[
                (own, places[0]),
                (dot(offset, offset), places[1]),
                (about, 2),
            ],
        );
    }
}

pub fn hammer(report: &mut Report, step: f64) {
    let radius = 0.015;
    let length = 0.3;
    let across = radius * radius / 4.0;
    let handle = part(
        700.0 * PI * radius * radius * length,
        [across, length * length / 12.0, across],
        [0.0, 0.15, 0.0],
        0.0,
    );
    let head = block(
        7850.0 * 0.1 * 0.03 * 0.03,
        [0.1, 0.03, 0.03],
        [0.01, 0.315, 0.0],
        30f64.to_radians(),
    );
    // Each second moment is half the sum of the three moments of inertia, less its own.
    let moments = [2e-7, 2e-7, 1e-7];
    let half_sum = moments.iter().sum::<f64>() / 2.0;
    let wedge = part(
        0.012,
        moments.map(|moment| (half_sum - moment) / 0.012),
        [0.0, 0.33, 0.002],
        0.0,
    );

    let whole = [handle, head, wedge].concat();
    let [x, y, z] = centre(&whole);
    let inertia = tensor(&whole, [x, y, z]);
    let [[xx, xy, xz], [_, yy, yz], [_, _, zz]] = inertia;
    report.line("hammer, kg", &[(mass(&whole), 6)]);
    report.line("hammer, centre", &[(x, 8), (y, 6), (z, 10)]);
    report.line("hammer, tensor xx yy zz", &[(xx, 9), (yy, 10), (zz, 9)]);
    report.line("hammer, tensor xy xz yz", &[(xy, 10), (xz, 10), (yz, 11)]);

    // With no torque, the angular momentum in the body's axes obeys L̇ = L × ω.
    let mut momentum = inertia.map(|row| dot(row, [10.0, 1.0, 0.5]));
    for time in ["1.5", "3"] {
        for _ in 0..(1.5 / step).round() as u32 {
            momentum = advance(|l| cross(l, omega(inertia, l)), momentum, step);
        }
        let figures = omega(inertia, momentum).map(|rate| (rate, 6));
        report.line(&format!("hammer, omega after {time} s"), &figures);
    }
}

/// Solves Iω = L by Cramer's rule.
fn omega(inertia: Tensor, momentum: Vector) -> Vector {
    let determinant = |[a, b, c]: Tensor| dot(a, cross(b, c));
    from_fn(|i| {
        let mut replaced = inertia;
        replaced[i] = momentum;
        determinant(replaced) / determinant(inertia)
    })
}
