//! Judging whether a welded mesh bounds a solid.

use super::corners;
use crate::Error;
use glam::DVec3;

/// A closed surface, wound one way, runs along each edge equally often in both directions.
pub(super) fn check_edges(vertices: &[DVec3], triangles: &[[u32; 3]]) -> Result<(), Error> {
    let edges = || {
        triangles
            .iter()
            .flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)])
    };
    // Edges are filed under their lower vertex by counting, which unlike a sort takes linear time.
    let mut starts = vec![0; vertices.len() + 1];
    for (from, to) in edges() {
        starts[from.min(to) as usize] += 1;
    }
    for i in 1..starts.len() {
        starts[i] += starts[i - 1];
    }
    // Each is its higher vertex and, in the last bit, its direction.
    let mut filed = vec![0; 3 * triangles.len()];
    for (from, to) in edges() {
        let start = &mut starts[from.min(to) as usize];
        *start -= 1;
        filed[*start] = from.max(to) << 1 | u32::from(from < to);
    }
    let mut open = 0;
    let mut first_open = None;
    let mut first_mixed = None;
    for (vertex, bounds) in vertices.iter().zip(starts.windows(2)) {
        let own = &mut filed[bounds[0]..bounds[1]];
        own.sort_unstable();
        for run in own.chunk_by(|a, b| a >> 1 == b >> 1) {
            let ends = || [*vertex, vertices[run[0] as usize >> 1]];
            if run.len() % 2 == 1 {
                open += 1;
                first_open.get_or_insert_with(ends);
            } else if 2 * run.iter().filter(|&edge| edge & 1 == 1).count() != run.len() {
                first_mixed.get_or_insert_with(ends);
            }
        }
    }
    match (first_open, first_mixed) {
        (Some(at), _) => Err(Error::OpenMesh { edges: open, at }),
        (None, Some(at)) => Err(Error::MixedWinding { at }),
        (None, None) => Ok(()),
    }
}

/// Whether the largest shell faces inwards. A shell that faces the other way must be a cavity.
pub(super) fn faces_inwards(vertices: &[DVec3], triangles: &[[u32; 3]]) -> Result<bool, Error> {
    /// Triangles visited in testing cavities. Past it, the smaller ones are taken on trust.
    const BUDGET: usize = 8_000_000;
    /// A shell with less than this share of the largest one's volume is flat, and faces no way.
    const FLAT: f64 = 1e-12;
    /// The other shells fill 4π around a point inside them, 2π on them and nothing outside.
    const ENCLOSED: f64 = 3.0 * std::f64::consts::PI;
    let shell_of = shells(vertices.len(), triangles);
    let mut volumes = vec![0.0; vertices.len()];
    let mut samples = Vec::new();
    let mut met = vec![false; vertices.len()];
    for triangle in triangles {
        let shell = shell_of[triangle[0] as usize] as usize;
        let [a, b, c] = corners(vertices, triangle).map(|corner| corner - vertices[shell]);
        volumes[shell] += a.dot(b.cross(c));
        if !met[shell] {
            met[shell] = true;
            samples.push((shell, triangle));
        }
    }
    samples.sort_by(|a, b| f64::abs(volumes[b.0]).total_cmp(&f64::abs(volumes[a.0])));
    let Some(&(largest, _)) = samples.first() else {
        return Ok(false);
    };
    let outwards = f64::signum(volumes[largest]);
    let contrary = samples
        .iter()
        .filter(|(shell, _)| volumes[*shell] / volumes[largest] < -FLAT);
    for &(shell, sample) in contrary.take(1 + BUDGET / triangles.len()) {
        let [a, b, c] = corners(vertices, sample);
        let others = triangles
            .iter()
            .filter(|triangle| shell_of[triangle[0] as usize] as usize != shell);
        let angle: f64 = others
            .map(|other| solid_angle(corners(vertices, other), (a + b + c) / 3.0))
            .sum();
        if angle * outwards < ENCLOSED {
            return Err(Error::MixedWinding { at: [a, b] });
        }
    }
    Ok(outwards < 0.0)
}

/// For each vertex, the lowest vertex that triangles connect it with.
fn shells(count: usize, triangles: &[[u32; 3]]) -> Vec<u32> {
    fn root(parents: &mut [u32], mut i: u32) -> u32 {
        while parents[i as usize] != i {
            parents[i as usize] = parents[parents[i as usize] as usize];
            i = parents[i as usize];
        }
        i
    }
    let mut parents: Vec<u32> = (0..count as u32).collect();
    for triangle in triangles {
        let roots = triangle.map(|i| root(&mut parents, i));
        let lowest = roots[0].min(roots[1]).min(roots[2]);
        for i in roots {
            parents[i as usize] = lowest;
        }
    }
    (0..count as u32).map(|i| root(&mut parents, i)).collect()
}

/// The signed angle that a triangle fills, seen from `eye`. A closed surface around it sums to 4π.
fn solid_angle(triangle: [DVec3; 3], eye: DVec3) -> f64 {
    let [a, b, c] = triangle.map(|corner| (corner - eye).normalize_or_zero());
    2.0 * libm::atan2(a.dot(b.cross(c)), 1.0 + a.dot(b) + b.dot(c) + c.dot(a))
}
