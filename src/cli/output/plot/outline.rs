//! The outlines of shapes, seen from one side.

use glam::{DVec2, DVec3};
use std::f64::consts::TAU;
use windage_mechanics::Shape;

/// The points on a circle.
const ROUND: u32 = 48;
/// A sphere's rings of latitude, on each side of its equator.
const LATITUDES: i32 = 8;
/// A mesh with more triangles than this has its vertices sampled.
const MOST_TRIANGLES: usize = 30_000;

/// Points in the shape's own axes, whose outline from any side is the shape's.
pub fn skin(shape: &Shape) -> Vec<DVec3> {
    match *shape {
        Shape::Box { size } => {
            let corner = |i: u8| DVec3::new((i & 1).into(), (i >> 1 & 1).into(), (i >> 2).into());
            (0..8).map(|i| size * (corner(i) - 0.5)).collect()
        }
        Shape::Cylinder { radius, length } | Shape::Tube { radius, length, .. } => {
            [ring(radius, -length / 2.0), ring(radius, length / 2.0)].concat()
        }
        // A cone's centre of mass is a quarter of the way up.
        Shape::Cone { radius, length } => {
            let mut points = ring(radius, -length / 4.0);
            points.push(DVec3::Y * 0.75 * length);
            points
        }
        Shape::Sphere { radius } | Shape::Shell { radius } => dome(radius, -LATITUDES, 0.0),
        // A hemisphere's centre of mass is three eighths of the way up.
        Shape::Hemisphere { radius } => dome(radius, 0, 0.375 * radius),
        Shape::Rod { length } => vec![DVec3::Y * length / 2.0, DVec3::Y * -length / 2.0],
        Shape::Plate { width, height } => skin(&Shape::Box {
            size: DVec3::new(width, height, 0.0),
        }),
        Shape::Disc { radius } | Shape::Hoop { radius } => ring(radius, 0.0),
        Shape::Mesh(ref mesh) => {
            let step = 1 + mesh.triangles().len() / MOST_TRIANGLES;
            mesh.triangles().flatten().step_by(step).collect()
        }
        _ => vec![DVec3::ZERO],
    }
}

/// The least and greatest corners of the box round some points.
pub fn bounds(points: impl IntoIterator<Item = DVec3>) -> [DVec3; 2] {
    let grow = |[low, high]: [DVec3; 2], point| [low.min(point), high.max(point)];
    points.into_iter().fold([DVec3::MAX, DVec3::MIN], grow)
}

/// A sphere's rings from the `lowest` latitude up, with its centre so far `down`.
fn dome(radius: f64, lowest: i32, down: f64) -> Vec<DVec3> {
    (lowest..=LATITUDES)
        .map(|i| DVec2::from_angle(f64::from(i) * TAU / f64::from(4 * LATITUDES)) * radius)
        .flat_map(|at| ring(at.x, at.y - down))
        .collect()
}

fn ring(radius: f64, y: f64) -> Vec<DVec3> {
    (0..ROUND)
        .map(|i| DVec2::from_angle(f64::from(i) * TAU / f64::from(ROUND)))
        .map(|at| DVec3::new(at.x * radius, y, at.y * radius))
        .collect()
}

/// The convex outline of some points, by Andrew's monotone chain.
pub fn hull(mut points: Vec<DVec2>) -> Vec<(f64, f64)> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut outline = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in &points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        outline.extend(chain.into_iter().map(<(f64, f64)>::from));
        points.reverse();
    }
    outline
}
