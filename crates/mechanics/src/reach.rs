//! How far a shape extends.

use crate::part::DOME_CENTRE;
use crate::{Part, Shape};
use glam::DVec3;

impl Part {
    /// Unit vectors towards the faces, edges and corners of a cube. A body's
    /// [`reach`](Self::reach) along these 26 is a close cage around it.
    pub fn directions() -> impl Iterator<Item = DVec3> {
        ways().map(DVec3::normalize)
    }
}

/// The 26 ways from a cube's centre to its faces, edges and corners.
pub(crate) fn ways() -> impl Iterator<Item = DVec3> {
    let digit = |number: i32| f64::from(number % 3 - 1);
    (0..27)
        .map(move |i| DVec3::new(digit(i), digit(i / 3), digit(i / 9)))
        .filter(|way| *way != DVec3::ZERO)
}

impl Shape {
    /// How far it extends from its origin along a unit direction in its own axes, m.
    pub(crate) fn reach(&self, way: DVec3) -> f64 {
        let across = libm::hypot(way.x, way.z);
        let along = way.y;
        match *self {
            Self::Box { size } => 0.5 * size.dot(way.abs()),
            Self::Plate { width, height } => 0.5 * (width * way.x.abs() + height * way.y.abs()),
            Self::Cylinder { radius, length } | Self::Tube { radius, length, .. } => {
                radius * across + 0.5 * length * along.abs()
            }
            Self::Cone { radius, length } => {
                let base = radius * across - 0.25 * length * along;
                base.max(0.75 * length * along)
            }
            Self::Sphere { radius } | Self::Shell { radius } => radius,
            Self::Hemisphere { radius } => {
                let from_flat = if along > 0.0 { 1.0 } else { across };
                radius * (from_flat - DOME_CENTRE * along)
            }
            Self::Rod { length } => 0.5 * length * along.abs(),
            Self::Disc { radius } | Self::Hoop { radius } => radius * across,
            Self::Point { .. } => 0.0,
            Self::Mesh(ref mesh) => {
                let vertices = mesh.triangles().flatten();
                vertices.fold(f64::MIN, |most, vertex| most.max(vertex.dot(way)))
            }
        }
    }
}
