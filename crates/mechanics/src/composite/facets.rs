//! Polyhedra that stand for shapes.
//!
//! Their corners lie a little outside a round surface, so that they have the shape's own volume.
//! Corners on the surface would make every bore too small, by the square of a facet's angle.

use crate::Shape;
use crate::mesh::Surface;
use crate::part::DOME_CENTRE;
use glam::DVec3;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

/// How many sides a circle starts with, if it is as large as the part that is cut.
const CIRCLE_SIDES: f64 = 128.0;
/// The same for a ball, whose triangles go as the square of this.
const BALL_SIDES: f64 = 64.0;
/// What the smallest circle starts with.
const FEWEST_SIDES: f64 = 32.0;
/// A ball of so many sides has a million triangles.
const MOST_BALL_SIDES: f64 = 1024.0;
const MOST_CIRCLE_SIDES: f64 = 65_536.0;

/// A point of an outline that is turned about y: its distance from that axis, and its y, m.
type OutlinePoint = (f64, f64);

/// Of its round surface, if it has one, m.
pub(super) fn round_radius(shape: &Shape) -> Option<f64> {
    match *shape {
        Shape::Cylinder { radius, .. }
        | Shape::Cone { radius, .. }
        | Shape::Tube { radius, .. }
        | Shape::Sphere { radius }
        | Shape::Hemisphere { radius }
        | Shape::Disc { radius }
        | Shape::Hoop { radius }
        | Shape::Shell { radius } => Some(radius),
        _ => None,
    }
}

/// How many sides to give a shape's circles, unless that is too many. It is `scale` times as large
/// as what it cuts, and a side strays from its circle as the radius over the square of the sides.
///
/// It is a power of two, so that the facets of shapes on one axis are parallel.
pub(super) fn sides(shape: &Shape, scale: f64, halvings: u32) -> Option<u32> {
    let (usual, most) = match shape {
        Shape::Sphere { .. } | Shape::Hemisphere { .. } => (BALL_SIDES, MOST_BALL_SIDES),
        // It has two surfaces, and is often cut once more than a solid.
        Shape::Shell { .. } => (FEWEST_SIDES, MOST_BALL_SIDES),
        _ => (CIRCLE_SIDES, MOST_CIRCLE_SIDES),
    };
    let first = usual * libm::exp2(libm::log2(scale.sqrt()).round());
    let sides = first.max(FEWEST_SIDES) * f64::from(1 << halvings);
    (sides <= most).then_some(sides as u32)
}

/// At most how far a shape's facets stray from its surface, m.
pub(super) fn error(shape: &Shape, sides: u32) -> f64 {
    let half_angle = PI / f64::from(sides);
    round_radius(shape).unwrap_or(0.0) * half_angle * half_angle
}

impl Surface {
    /// In the shape's own axes. A thin one is given a `thickness` (m). A point and a mesh get no facets.
    pub fn of_shape(shape: &Shape, sides: u32, thickness: f64) -> Self {
        let mut facets = Self::default();
        let half = 0.5 * thickness;
        match *shape {
            Shape::Box { size } => facets.add_box(size),
            Shape::Plate { width, height } => facets.add_box(DVec3::new(width, height, thickness)),
            Shape::Rod { length } => facets.add_box(DVec3::new(thickness, length, thickness)),
            Shape::Cylinder { radius, length } => facets.add_tube(0.0, radius, length, sides),
            Shape::Disc { radius } => facets.add_tube(0.0, radius, thickness, sides),
            Shape::Tube {
                radius,
                length,
                wall,
            } => facets.add_tube(radius - wall, radius, length, sides),
            Shape::Hoop { radius } => {
                facets.add_tube(radius - half, radius + half, thickness, sides);
            }
            Shape::Cone { radius, length } => {
                let base = -0.25 * length;
                facets.add_turned(&[(0.0, base), (radius, base), (0.0, base + length)], sides);
            }
            Shape::Sphere { radius } => facets.add_turned(&meridian(radius, sides), sides),
            Shape::Shell { radius } => {
                facets.add_turned(&meridian(radius + half, sides), sides);
                let mut inner = meridian(radius - half, sides);
                inner.reverse();
                facets.add_turned(&inner, sides);
            }
            Shape::Hemisphere { radius } => {
                let mut outline = vec![(0.0, 0.0)];
                outline.extend(quarter_circle(radius, sides));
                for (_, y) in &mut outline {
                    *y -= DOME_CENTRE * radius;
                }
                facets.add_turned(&outline, sides);
            }
            Shape::Point { .. } | Shape::Mesh(_) => {}
        }
        facets
    }

    fn add_box(&mut self, size: DVec3) {
        let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, -1.0], [-1.0, 1.0]];
        let half = 0.5 * size;
        let ring = corners.map(|[x, z]| DVec3::new(x, 0.0, z) * half);
        let outline = [(0.0, -half.y), (1.0, -half.y), (1.0, half.y), (0.0, half.y)];
        self.add_rings(&outline, &ring);
    }

    fn add_tube(&mut self, bore: f64, radius: f64, length: f64, sides: u32) {
        let half = 0.5 * length;
        let mut outline = vec![(bore, -half), (radius, -half), (radius, half), (bore, half)];
        if bore > 0.0 {
            outline.push(outline[0]);
        }
        self.add_turned(&outline, sides);
    }

    /// Turns an outline about y, through a polygon that has the area of the circle.
    fn add_turned(&mut self, outline: &[OutlinePoint], sides: u32) {
        let step = TAU / f64::from(sides);
        let stretch = (step / libm::sin(step)).sqrt();
        let corner = |side: u32| {
            let (sin, cos) = libm::sincos(step * f64::from(side));
            DVec3::new(cos, 0.0, -sin) * stretch
        };
        self.add_rings(outline, &Vec::from_iter((0..sides).map(corner)));
    }

    /// Scales a `ring` about y to each point of an outline, and joins the rings up. The outline
    /// runs upwards on the outside, and either ends on the axis or returns to its start.
    fn add_rings(&mut self, outline: &[OutlinePoint], ring: &[DVec3]) {
        let mut rings: Vec<Vec<u32>> = Vec::new();
        for (index, &(radius, y)) in outline.iter().enumerate() {
            let first = self.vertices.len() as u32;
            if index > 0 && outline[index] == outline[0] {
                rings.push(rings[0].clone());
            } else if radius == 0.0 {
                self.vertices.push(DVec3::Y * y);
                rings.push(vec![first; ring.len()]);
            } else {
                let corners = ring.iter().map(|&corner| corner * radius + DVec3::Y * y);
                self.vertices.extend(corners);
                rings.push((first..self.vertices.len() as u32).collect());
            }
        }
        for pair in rings.windows(2) {
            for side in 0..ring.len() {
                let next = (side + 1) % ring.len();
                let [a, b, c, d] = [pair[0][side], pair[0][next], pair[1][next], pair[1][side]];
                if a != b {
                    self.triangles.push([a, b, c]);
                }
                if c != d {
                    self.triangles.push([a, c, d]);
                }
            }
        }
    }
}

/// From the equator up to the pole, and stretched to turn into a hemisphere's volume.
fn quarter_circle(radius: f64, sides: u32) -> Vec<OutlinePoint> {
    let steps = sides / 4;
    let step = FRAC_PI_2 / f64::from(steps);
    // Turned about the axis, a regular polygon holds cos²(step/2) of the ball around it.
    let stretched = radius / libm::cbrt(0.5 + 0.5 * libm::cos(step));
    let point = |index: u32| {
        let (sin, cos) = libm::sincos(step * f64::from(index));
        (stretched * cos, stretched * sin)
    };
    (0..steps).map(point).chain([(0.0, stretched)]).collect()
}

/// From the lower pole to the upper.
fn meridian(radius: f64, sides: u32) -> Vec<OutlinePoint> {
    let upper = quarter_circle(radius, sides);
    let lower = upper[1..].iter().rev().map(|&(across, y)| (across, -y));
    lower.chain(upper.iter().copied()).collect()
}
