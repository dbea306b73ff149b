//! The stretches of a rod or a hoop that lie in a hole.
//!
//! A wire meets a hole's wall at single points, where the errors of facets would not cancel. So it
//! is followed through the true shapes, in steps as long as the way to the nearest wall.

use super::region::Region;
use crate::mesh::{Budget, TooComplex};
use crate::{MassProperties, Shape};
use glam::{DMat3, DVec3};
use std::ops::Range;

/// A wire within this share of its length from a hole's wall only lines it, and stays.
const LINING: f64 = 1e-12;
/// The shortest step, as a share of the length. A shorter stretch may be missed.
const SHORTEST_STEP: f64 = 1e-5;
/// Each halves the stretch in which a wall is known to be, down to the last digit.
const HALVINGS: usize = 50;
/// A stretch is summed in lengths of at most this share of the wire.
const SUMMED_LENGTH: f64 = 1.0 / 128.0;

/// What a hole takes from a wire that already has some `earlier` holes. It is in the wire's own
/// axes, at 1 kg/m.
pub(super) fn piece(
    wire: &Region,
    hole: &Region,
    earlier: &[&Region],
    budget: &mut Budget,
) -> Result<Option<MassProperties>, TooComplex> {
    let mut taken = stretches_in(wire, hole, 0.0..wire.extent, true, budget)?;
    for other in earlier {
        let mut left = Vec::new();
        for stretch in taken {
            left.extend(stretches_in(wire, other, stretch, false, budget)?);
        }
        taken = left;
    }
    let points = taken.into_iter().flat_map(|span| point_masses(wire, span));
    Ok(MassProperties::combine(Vec::from_iter(points)).ok())
}

/// The point so far `along` a wire (m), in its own axes.
fn point_at(wire: &Region, along: f64) -> DVec3 {
    match *wire.shape() {
        Shape::Hoop { radius } => {
            let (sin, cos) = libm::sincos(along / radius);
            DVec3::new(cos, 0.0, sin) * radius
        }
        _ => DVec3::Y * (along - 0.5 * wire.extent),
    }
}

/// The stretches of a `span` of the wire (m) that are `inside` a hole, or else outside it.
fn stretches_in(
    wire: &Region,
    hole: &Region,
    span: Range<f64>,
    inside: bool,
    budget: &mut Budget,
) -> Result<Vec<Range<f64>>, TooComplex> {
    let (rotation, offset) = wire.seen_from(hole);
    let mut depth = |along: f64| {
        budget.spend(1 + hole.cost_of_depth())?;
        Ok(hole.depth(rotation * point_at(wire, along) + offset) - LINING * wire.extent)
    };
    let is_wanted = |depth: f64| (depth > 0.0) == inside;
    let mut stretches = Vec::new();
    let mut along = span.start;
    let mut here = depth(along)?;
    let mut start = along;
    while along < span.end {
        let next = (along + here.abs().max(SHORTEST_STEP * wire.extent)).min(span.end);
        let there = depth(next)?;
        if is_wanted(here) != is_wanted(there) {
            let mut wall = along..next;
            for _ in 0..HALVINGS {
                let middle = wall.start.midpoint(wall.end);
                if is_wanted(depth(middle)?) == is_wanted(here) {
                    wall.start = middle;
                } else {
                    wall.end = middle;
                }
            }
            if is_wanted(here) {
                stretches.push(start..wall.start);
            }
            start = wall.end;
        }
        along = next;
        here = there;
    }
    if is_wanted(here) {
        stretches.push(start..span.end);
    }
    Ok(stretches)
}

/// Points with a stretch's mass and moments, by the three-point Gauss–Legendre rule.
fn point_masses(wire: &Region, stretch: Range<f64>) -> Vec<MassProperties> {
    let node = 0.5 * f64::sqrt(0.6);
    let rule = [(-node, 5.0 / 18.0), (0.0, 8.0 / 18.0), (node, 5.0 / 18.0)];
    let count = ((stretch.end - stretch.start) / (SUMMED_LENGTH * wire.extent)).ceil();
    let length = (stretch.end - stretch.start) / count;
    let mut points = Vec::new();
    for index in 0..count as u32 {
        let middle = stretch.start + (f64::from(index) + 0.5) * length;
        points.extend(rule.map(|(offset, weight)| MassProperties {
            mass: weight * length,
            centre: point_at(wire, middle + offset * length),
            inertia: DMat3::ZERO,
        }));
    }
    points
}
