//! The points by which a body touches solids.

use super::pad::{Form, Pad};
use crate::part::DOME_CENTRE;
use crate::reach::ways;
use crate::{Part, Shape};
use glam::DVec3;

/// A round part that is more than this many radii long touches as a capsule, not by its rims.
const SLENDER: f64 = 6.0;
/// The most distance between the balls along a capsule, so that it can lie across an edge, m.
const SPACING: f64 = 0.1;
const MOST_GAPS: f64 = 16.0;

/// A body's outline, in its own axes.
pub(super) fn of(parts: &[Part]) -> Vec<Pad> {
    let matter = parts.iter().filter(|part| !part.is_hole());
    matter.flat_map(pads_of).collect()
}

fn pads_of(part: &Part) -> Vec<Pad> {
    let axis = (part.to_body(DVec3::Y) - part.to_body(DVec3::ZERO)).normalize();
    let pad = |centre: DVec3, radius: f64, form: Form| Pad {
        centre: part.to_body(centre),
        radius,
        form,
    };
    let corner = |place: DVec3| pad(place, 0.0, Form::Ball);
    let rim = |along: f64, radius: f64| {
        let point = |thirds| pad(DVec3::Y * along, radius, Form::Rim { axis, thirds });
        vec![point(0), point(1), point(2)]
    };
    let capsule = |radius: f64, length: f64| {
        let span = length - 2.0 * radius;
        let gaps = (span / SPACING).ceil().clamp(1.0, MOST_GAPS);
        let along = |i: u32| span * (f64::from(i) / gaps - 0.5);
        Vec::from_iter((0..=gaps as u32).map(|i| pad(DVec3::Y * along(i), radius, Form::Ball)))
    };
    match *part.shape() {
        Shape::Sphere { radius } | Shape::Shell { radius } => {
            vec![pad(DVec3::ZERO, radius, Form::Ball)]
        }
        Shape::Point { .. } => vec![corner(DVec3::ZERO)],
        Shape::Box { size } => {
            let diagonals = ways().filter(|way| way.abs() == DVec3::ONE);
            diagonals.map(|way| corner(0.5 * way * size)).collect()
        }
        Shape::Cylinder { radius, length } | Shape::Tube { radius, length, .. } => {
            if length > SLENDER * radius {
                capsule(radius, length)
            } else {
                [rim(-0.5 * length, radius), rim(0.5 * length, radius)].concat()
            }
        }
        Shape::Cone { radius, length } => {
            let apex = corner(DVec3::Y * (0.75 * length));
            [rim(-0.25 * length, radius), vec![apex]].concat()
        }
        Shape::Rod { length } => capsule(0.0, length),
        Shape::Plate { width, height } => {
            let shares = [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]];
            Vec::from(shares.map(|[x, y]| corner(DVec3::new(x * width, y * height, 0.0))))
        }
        Shape::Disc { radius } | Shape::Hoop { radius } => rim(0.0, radius),
        Shape::Hemisphere { radius } => {
            let middle = DVec3::NEG_Y * (DOME_CENTRE * radius);
            let dome = pad(middle, radius, Form::Dome { axis });
            [rim(-DOME_CENTRE * radius, radius), vec![dome]].concat()
        }
        Shape::Mesh(ref mesh) => {
            let mut furthest: Vec<DVec3> = Vec::new();
            for way in ways() {
                let vertices = mesh.triangles().flatten();
                let vertex = vertices.max_by(|a, b| a.dot(way).total_cmp(&b.dot(way)));
                furthest.extend(vertex.filter(|vertex| !furthest.contains(vertex)));
            }
            furthest.into_iter().map(corner).collect()
        }
    }
}
