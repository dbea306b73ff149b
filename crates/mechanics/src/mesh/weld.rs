//! Joining vertices that a file lists more than once.

use glam::DVec3;
use rustc_hash::FxHashMap;

/// Keeps one of each set of equal vertices.
pub(super) fn equal(vertices: &mut Vec<DVec3>, triangles: &mut Vec<[u32; 3]>) {
    let mut seen = FxHashMap::default();
    let mut kept = 0;
    let mut renamed = Vec::with_capacity(vertices.len());
    for i in 0..vertices.len() {
        let vertex = vertices[i];
        // Adding zero turns −0 into 0. Folding the halves gives the hash the bits that vary.
        let key = vertex.to_array().map(|x| (x + 0.0).to_bits()).map(|bits| bits ^ (bits >> 32));
        renamed.push(*seen.entry(key).or_insert_with(|| {
            vertices[kept] = vertex;
            kept += 1;
            kept as u32 - 1
        }));
    }
    vertices.truncate(kept);
    vertices.shrink_to_fit();
    rename(triangles, &renamed);
}

/// Joins vertices within `tolerance` of each other. They are sorted along a direction that no
/// model lines up with, so that close ones are neighbours in the list; rounding to a grid would
/// part those that straddle a cell's wall.
pub(super) fn near(vertices: &[DVec3], triangles: &mut Vec<[u32; 3]>, tolerance: f64) {
    const LOOK_BACK: usize = 64;
    let direction = DVec3::new(0.437_519_3, 0.613_287_1, 0.657_613_9).normalize();
    let mut order: Vec<(f64, u32)> = vertices.iter().zip(0..).map(|(v, i)| (v.dot(direction), i)).collect();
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
