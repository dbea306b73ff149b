//! Vertices, and the triangles between them.

use super::tree::Bounds;
use crate::{Error, Limit};
use glam::DVec3;

const VERTICES: Limit = Limit::new("number of vertices", 3.0, 2e9, "");
/// With those that closing seams may add, each still has an index of 31 bits.
const TRIANGLES: Limit = Limit::new("number of triangles", 0.0, 1e9, "");
const COORDINATE: Limit = Limit::new("a vertex's coordinate", -1e8, 1e8, "m");

#[derive(Debug, Default)]
pub(crate) struct Surface {
    /// m.
    pub vertices: Vec<DVec3>,
    /// Anticlockwise from outside, once it is sound.
    pub triangles: Vec<[u32; 3]>,
}

impl Surface {
    pub fn new(vertices: Vec<DVec3>, triangles: Vec<[u32; 3]>) -> Result<Self, Error> {
        let count = vertices.len();
        VERTICES.check(count as f64)?;
        TRIANGLES.check(triangles.len() as f64)?;
        for &index in triangles.as_flattened() {
            if index as usize >= count {
                return Err(Error::MissingVertex { index, count });
            }
        }
        for coordinate in vertices.iter().flat_map(|vertex| vertex.to_array()) {
            COORDINATE.check(coordinate)?;
        }
        Ok(Self {
            vertices,
            triangles,
        })
    }

    /// The places of some vertices, m.
    pub fn places<const N: usize>(&self, indices: [u32; N]) -> [DVec3; N] {
        indices.map(|i| self.vertices[i as usize])
    }

    /// The corners of each triangle, m.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = [DVec3; 3]> + '_ {
        self.triangles.iter().map(|&triangle| self.places(triangle))
    }

    /// The diagonal of the box around the triangles, m.
    pub fn size(&self) -> f64 {
        if self.triangles.is_empty() {
            return 0.0;
        }
        let bounds = Bounds::around(self.faces().flatten());
        bounds.low.distance(bounds.high)
    }

    /// m².
    pub fn area(&self) -> f64 {
        let area = |[a, b, c]: [DVec3; 3]| (b - a).cross(c - a).length() / 2.0;
        self.faces().map(area).sum()
    }

    /// Points triangles at their new vertices, and drops those that have collapsed.
    pub fn rename(&mut self, renamed: &[u32]) {
        self.triangles.retain_mut(|triangle| {
            *triangle = triangle.map(|i| renamed[i as usize]);
            let [a, b, c] = *triangle;
            a != b && b != c && c != a
        });
    }

    /// The error that blames the triangle with this index.
    pub fn mixed_winding_at(&self, triangle: usize) -> Error {
        let [a, b, _] = self.places(self.triangles[triangle]);
        Error::MixedWinding { at: [a, b] }
    }
}
