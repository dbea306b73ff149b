//! Covering the slivers that welding leaves open.
//!
//! Where vertices are nearly as close as a seam is wide, as at a fine sphere's poles, two copies
//! of one vertex may be welded to different neighbours. A wider weld only parts other copies.

use super::edges::{Edge, Edges};
use super::surface::Surface;
use std::collections::BTreeMap;

/// With more open edges than this, a surface has more wrong with it than a weld leaves.
const MOST_OPEN_EDGES: usize = 100_000;
/// Of the edges that leave a vertex, so many are tried.
const MOST_TRIED: usize = 64;
/// How many times the open edges are gone through. Each pass about halves a crack's edges.
const PASSES: usize = 16;

/// The edges of the cracks, each from one vertex to the next in the direction in which its triangle
/// runs, and with how many more triangles run that way than back.
struct Rim(BTreeMap<[u32; 2], usize>);

/// Closes the surface with triangles of up to `width` (m), and gives the widest one's width. If
/// that would leave any edge open, it changes nothing.
pub(super) fn cover(surface: &mut Surface, edges: &Edges, width: f64) -> Option<f64> {
    if edges.uneven().nth(MOST_OPEN_EDGES).is_some() {
        return None;
    }
    let mut rim = Rim::of(edges);
    let mut slivers = Vec::new();
    let mut widest: f64 = 0.0;
    for _ in 0..PASSES {
        let before = slivers.len();
        for [from, corner] in Vec::from_iter(rim.0.keys().copied()) {
            let Some(to) = rim.best_next(surface, [from, corner]) else {
                continue;
            };
            let sliver_width = width_of(surface, [from, corner, to]);
            if sliver_width <= width {
                for side in [[to, corner], [corner, from], [from, to]] {
                    rim.add(side);
                }
                slivers.push([to, corner, from]);
                widest = widest.max(sliver_width);
            }
        }
        if slivers.len() == before {
            break;
        }
    }
    // An edge with two triangles that disagree is not open. One of them is turned later.
    if rim.0.values().any(|count| count % 2 == 1) {
        return None;
    }
    surface.triangles.extend(slivers);
    Some(widest)
}

impl Rim {
    fn of(edges: &Edges) -> Self {
        let entry = |edge: Edge| (edge.directed(), edge.excess().unsigned_abs());
        Self(edges.uneven().map(entry).collect())
    }

    /// A new triangle's side, which closes an edge that runs the other way.
    fn add(&mut self, [from, to]: [u32; 2]) {
        match self.0.remove(&[to, from]) {
            None => *self.0.entry([from, to]).or_default() += 1,
            Some(1) => {}
            Some(count) => {
                self.0.insert([to, from], count - 1);
            }
        }
    }

    /// If an edge is still open, the end of the next one that leaves the least open between them.
    fn best_next(&self, surface: &Surface, [from, corner]: [u32; 2]) -> Option<u32> {
        self.0.get(&[from, corner])?;
        let left_open = |to: u32| {
            if self.0.contains_key(&[to, from]) {
                return 0.0;
            }
            let [a, b] = surface.places([from, to]);
            a.distance(b)
        };
        let following = self.0.range([corner, 0]..=[corner, u32::MAX]);
        let ends = following.take(MOST_TRIED).map(|(&[_, to], _)| to);
        ends.min_by(|&a, &b| left_open(a).total_cmp(&left_open(b)))
    }
}

/// A triangle's height above its longest side, m.
fn width_of(surface: &Surface, triangle: [u32; 3]) -> f64 {
    let [a, b, c] = surface.places(triangle);
    let longest = a.distance(b).max(b.distance(c)).max(c.distance(a));
    (b - a).cross(c - a).length() / longest
}
