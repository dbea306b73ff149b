//! Joining vertices that a file lists more than once.

use glam::DVec3;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// Keeps one of each set of equal vertices.
pub(super) fn equal(vertices: &mut Vec<DVec3>, triangles: &mut Vec<[u32; 3]>) {
    // Adding zero turns −0 into 0, which it equals.
    let hash =
        |vertex: DVec3| FxBuildHasher.hash_one(vertex.to_array().map(|x| (x + 0.0).to_bits()));
    // The table holds only indices, so that a large mesh's still fits the processor's cache.
    // A closed surface has about half as many vertices as triangles.
    let mut seen = HashTable::<u32>::with_capacity(triangles.len() / 2 + 2);
    let mut renamed = Vec::with_capacity(vertices.len());
    for i in 0..vertices.len() {
        let vertex = vertices[i];
        let kept = seen.len();
        let entry = seen.entry(
            hash(vertex),
            |&k| vertices[k as usize] == vertex,
            |&k| hash(vertices[k as usize]),
        );
        renamed.push(*entry.or_insert(kept as u32).get());
        if seen.len() > kept {
            vertices[kept] = vertex;
        }
    }
    vertices.truncate(seen.len());
    vertices.shrink_to_fit();
    rename(triangles, &renamed);
}

/// Joins vertices within `tolerance` of each other. They are sorted along a direction that no
/// model lines up with, so that close ones are neighbours in the list; rounding to a grid would
/// part those that straddle a cell's wall.
pub(super) fn near(vertices: &[DVec3], triangles: &mut Vec<[u32; 3]>, tolerance: f64) {
    // Keeps the work linear where many vertices lie level along that direction.
    const LOOK_BACK: usize = 64;
    let direction = DVec3::new(0.437_519_3, 0.613_287_1, 0.657_613_9).normalize();
    let mut order: Vec<(f64, u32)> = vertices
        .iter()
        .zip(0..)
        .map(|(v, i)| (v.dot(direction), i))
        .collect();
    order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let mut renamed: Vec<u32> = (0..vertices.len() as u32).collect();
    for (place, &(along, i)) in order.iter().enumerate() {
        let twin = order[..place]
            .iter()
            .rev()
            .take(LOOK_BACK)
            .take_while(|other| along - other.0 <= tolerance)
            .find(|other| vertices[other.1 as usize].distance(vertices[i as usize]) <= tolerance);
        if let Some(&(_, twin)) = twin {
            renamed[i as usize] = renamed[twin as usize];
        }
    }
    rename(triangles, &renamed);
}

/// Points triangles at their new vertices, and drops those that have collapsed.
fn rename(triangles: &mut Vec<[u32; 3]>, renamed: &[u32]) {
    triangles.retain_mut(|triangle| {
        *triangle = triangle.map(|i| renamed[i as usize]);
        let [a, b, c] = *triangle;
        a != b && b != c && c != a
    });
}
