//! Closing the cracks in a surface: hairline seams, and T-junctions.

use super::Repairs;
use super::edges::Edges;
use super::slivers;
use super::surface::Surface;
use super::tree::{Bounds, Point, Tree};
use crate::Error;
use glam::DVec3;
use rustc_hash::FxHashSet;

/// Vertices within this share of a mesh's size differ only by rounding to `f32`.
const ROUNDING: f64 = 1e-6;
/// The widest crack that is closed, as a share of the size.
const WIDEST: f64 = 2e-4;
/// What is tried, until the surface is closed. The narrow go first, so that fine detail beside a
/// finer crack is kept. Welds go before fills, which would take a vertex's twin for a junction.
/// The welds may move both sides of a crack by all their widths, so the cover after them is wider.
const STEPS: [Step; 13] = [
    Step::Weld(ROUNDING),
    Step::DropRepeats,
    Step::Fill(ROUNDING),
    Step::Weld(1e-5),
    Step::Weld(5e-5),
    Step::Cover(WIDEST),
    Step::Weld(WIDEST),
    Step::Cover(4.0 * WIDEST),
    Step::DropRepeats,
    Step::Fill(1e-5),
    Step::Fill(WIDEST),
    Step::Weld(WIDEST),
    Step::Fill(WIDEST),
];
/// The search for junctions may try so many boxes for each edge that it has done, and find so many
/// junctions. Real seams need far fewer, and a heap of loose triangles is soon given up.
const BOXES_AN_EDGE: usize = 200;
const JUNCTIONS_AN_EDGE: usize = 4;
/// The long edges of a seam may all come first, so it starts with this many of each for every edge.
const HEAD_START: usize = 4;

/// A way to close cracks, with its width as a share of the size.
#[derive(PartialEq)]
enum Step {
    Weld(f64),
    Fill(f64),
    Cover(f64),
    DropRepeats,
}

/// Leaves none of a surface's `edges` open, and gives its new ones.
pub(super) fn close(
    surface: &mut Surface,
    mut edges: Edges,
    repairs: &mut Repairs,
) -> Result<Edges, Error> {
    let size = surface.size();
    let mut first_hole = None;
    for step in STEPS {
        let closed = match step {
            Step::Weld(share) => weld_rim(surface, &edges, share * size),
            Step::Fill(share) => fill_junctions(surface, &edges, share * size),
            // With no seam, what is open was not left by a weld.
            Step::Cover(_) if repairs.seam.is_none() => None,
            Step::Cover(share) => slivers::cover(surface, &edges, share * size),
            Step::DropRepeats => {
                edges = drop_repeats(surface, edges, repairs);
                None
            }
        };
        if let Some(width) = closed {
            edges = Edges::of(surface);
            if step != Step::Weld(ROUNDING) {
                widen(&mut repairs.seam, width);
            }
        }
        let Some(hole) = edges.hole(surface) else {
            return Ok(edges);
        };
        // The hole is told of as it was given, and not as wider tries leave it.
        first_hole.get_or_insert(hole);
    }
    first_hole.map_or(Ok(edges), Err)
}

fn widen(widest: &mut Option<f64>, width: f64) {
    *widest = Some(widest.unwrap_or(0.0).max(width));
}

/// What a triangle has in common with any copy of it, whichever way that faces.
fn sorted(mut triangle: [u32; 3]) -> [u32; 3] {
    triangle.sort_unstable();
    triangle
}

/// Leaves out each triangle that copies an earlier one, unless that opens as much as it closes.
/// Two parts that touch may each have the same face by right.
fn drop_repeats(surface: &mut Surface, edges: Edges, repairs: &mut Repairs) -> Edges {
    if edges.open().all(|edge| edge.sides.len() == 1) {
        return edges;
    }
    let given = surface.triangles.clone();
    let mut seen = FxHashSet::default();
    surface
        .triangles
        .retain(|&triangle| seen.insert(sorted(triangle)));
    let fewer = Edges::of(surface);
    if fewer.open().count() < edges.open().count() {
        repairs.repeated += given.len() - surface.triangles.len();
        return fewer;
    }
    surface.triangles = given;
    edges
}

/// The vertices of the uneven edges, in order.
fn rim(surface: &Surface, edges: &Edges) -> Vec<Point> {
    let mut is_on_rim = vec![false; surface.vertices.len()];
    for end in edges.uneven().flat_map(|edge| edge.ends) {
        is_on_rim[end as usize] = true;
    }
    let mut rim = Vec::new();
    for (&place, index) in surface.vertices.iter().zip(0..) {
        if is_on_rim[index as usize] {
            rim.push(Point { place, index });
        }
    }
    rim
}

/// Each vertex of the rim that is still free takes in those within `width` (m) of it. Gives the
/// farthest that any moved.
fn weld_rim(surface: &mut Surface, edges: &Edges, width: f64) -> Option<f64> {
    let rim = rim(surface, edges);
    let tree = Tree::new(rim.clone());
    let mut renamed: Vec<u32> = (0..surface.vertices.len() as u32).collect();
    let mut farthest = None;
    for Point { place, index } in rim {
        if renamed[index as usize] != index {
            continue;
        }
        let near = Bounds::around([place - width, place + width]);
        let take_in = |other: &Point| {
            let distance = other.place.distance(place);
            let name = &mut renamed[other.index as usize];
            if other.index > index && *name == other.index && distance <= width {
                *name = index;
                widen(&mut farthest, distance);
            }
        };
        tree.search(|bounds| bounds.meets(&near), take_in);
    }
    surface.rename(&renamed);
    farthest
}

/// Where vertices of the rim lie within `width` (m) of an open edge, adds slivers that lead the rim
/// through them. Both sides of a crack then have the same edges. Gives the widest sliver's width.
fn fill_junctions(surface: &mut Surface, edges: &Edges, width: f64) -> Option<f64> {
    let tree = Tree::new(rim(surface, edges));
    let head_start = HEAD_START * edges.open().count();
    let mut boxes = 0;
    let mut junctions = 0;
    let mut added = FxHashSet::default();
    let mut widest = None;
    for (edge, done) in edges.open().zip(1..) {
        let [mut from, to] = edge.directed();
        let found = junctions_on(surface.places([from, to]), &tree, width, &mut boxes);
        junctions += found.len();
        if boxes > head_start + BOXES_AN_EDGE * done
            || junctions > head_start + JUNCTIONS_AN_EDGE * done
        {
            break;
        }
        for junction in found {
            let sliver = [to, from, junction.vertex];
            if added.insert(sorted(sliver)) {
                surface.triangles.push(sliver);
                widen(&mut widest, junction.gap);
            }
            from = junction.vertex;
        }
    }
    widest
}

/// A vertex that lies beside an edge.
struct Junction {
    vertex: u32,
    /// From the edge's start, m.
    along: f64,
    /// From the edge, m.
    gap: f64,
}

/// In order along the edge. It counts the `boxes` that it searches.
fn junctions_on(ends: [DVec3; 2], tree: &Tree, width: f64, boxes: &mut usize) -> Vec<Junction> {
    let [from, to] = ends;
    let (way, length) = (to - from).normalize_and_length();
    let near = Bounds::around([from.min(to) - width, from.max(to) + width]);
    let may_hold = |bounds: &Bounds| {
        *boxes += 1;
        bounds.meets(&near) && line_passes(from, way, bounds, width)
    };
    let mut found = Vec::new();
    tree.search(may_hold, |point| {
        let along = (point.place - from).dot(way);
        let gap = (point.place - from).cross(way).length();
        if gap <= width && 0.0 < along && along < length && point.place != to {
            found.push(Junction {
                vertex: point.index,
                along,
                gap,
            });
        }
    });
    found.sort_by(|a, b| a.along.total_cmp(&b.along));
    found
}

/// Whether a line may come within `width` of a box: no axis square to both parts them.
fn line_passes(point: DVec3, way: DVec3, bounds: &Bounds, width: f64) -> bool {
    let half = bounds.half() + width;
    let apart = (bounds.middle() - point).cross(way).abs();
    let way = way.abs();
    let reach = DVec3::new(
        half.y * way.z + half.z * way.y,
        half.z * way.x + half.x * way.z,
        half.x * way.y + half.y * way.x,
    );
    apart.cmple(reach).all()
}
