//! Whether holes change where a body would touch a floor.

use super::region::Region;
use super::{Role, facets};
use crate::mesh::{Bounds, Surface};
use crate::{Part, Shape};
use glam::DVec3;

/// A body may fall short of its parts' shapes by this share of its size, as at the mouth of a
/// narrow bore in a ball.
const SHORT: f64 = 0.01;
/// The sides of the circles whose corners are tried.
const SIDES: u32 = 64;
/// A corner within this share of a hole's size from its wall is taken, as by a flush notch.
const FLUSH: f64 = 1e-9;
/// The most work, in tests of a corner against a plain hole.
const MOST_TRIES: usize = 20_000_000;

/// A hole that leaves the body short in some direction, or that there was no time to clear.
pub(super) fn cutting_hole(parts: &[(Part, Role)]) -> Option<usize> {
    let is_cut = |&index: &usize| parts[index].1 != Role::InFull;
    let holes = Vec::from_iter((0..parts.len()).filter(is_cut));
    if holes.is_empty() {
        return None;
    }
    let regions = Vec::from_iter(parts.iter().map(|(part, _)| Region::new(part)));
    let mut corners = Vec::new();
    for (index, (part, role)) in parts.iter().enumerate() {
        if *role == Role::InFull && !part.is_hole() {
            corners.extend(corners_of(part).into_iter().map(|corner| (corner, index)));
        }
    }
    let size = Bounds::around(corners.iter().map(|&(corner, _)| corner));
    let short = SHORT * 2.0 * size.half().max_element();
    // A hole with its own density may be listed before the matter that it cuts.
    let is_early = |&hole: &usize| {
        let meets = |part: usize| {
            parts[part].1 == Role::InFull && regions[part].bounds.meets(&regions[hole].bounds)
        };
        parts[hole].1 == Role::CutAtOwnDensity && !(0..hole).any(meets)
    };
    let early = Vec::from_iter(holes.iter().copied().filter(is_early));
    let mut tries = 0;
    for way in Part::directions() {
        let reach = |&(corner, _): &(DVec3, usize)| corner.dot(way);
        let furthest = corners.iter().map(reach).fold(f64::MIN, f64::max);
        let mut cutting = None;
        let near_the_end = corners.iter().filter(|c| reach(c) >= furthest - short);
        for &(corner, part) in near_the_end {
            let later = &holes[holes.partition_point(|&hole| hole < part)..];
            cutting = later.iter().chain(&early).copied().find(|&hole| {
                tries += 1 + regions[hole].cost_of_depth();
                takes(&regions[hole], &regions[part], corner)
            });
            if cutting.is_none() || tries > MOST_TRIES {
                break;
            }
        }
        if cutting.is_some() {
            return cutting;
        }
    }
    None
}

/// Whether a hole takes a corner of a part, which is in the body's axes, m.
fn takes(hole: &Region, part: &Region, corner: DVec3) -> bool {
    let own = hole.rotation().conjugate() * (corner - hole.centre);
    // A round part's corners lie just outside it.
    let margin = facets::error(part.shape(), SIDES) + FLUSH * hole.radius;
    part.dimensions() > 0
        && own.length() <= hole.radius + margin
        && hole.can_cut(part)
        && hole.depth(own) >= -margin
}

/// Points on its surface, in the body's axes, m.
fn corners_of(part: &Part) -> Vec<DVec3> {
    let own = match part.shape() {
        Shape::Point { .. } => vec![DVec3::ZERO],
        Shape::Mesh(mesh) => mesh.triangles().flatten().collect(),
        shape => Surface::of_shape(shape, SIDES, 0.0).vertices,
    };
    own.into_iter().map(|point| part.to_body(point)).collect()
}
