//! Which triangles meet at each edge.

use super::surface::Surface;
use crate::Error;

/// One side of one triangle.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Side {
    /// The higher of its two vertices.
    higher: u32,
    /// Its triangle and, in the last bit, whether it rises.
    packed: u32,
}

impl Side {
    pub fn triangle(self) -> usize {
        self.packed as usize >> 1
    }

    /// Whether its triangle runs along it from the lower vertex to the higher.
    pub fn rises(self) -> bool {
        self.packed & 1 == 1
    }
}

/// Two vertices, and the sides that lie between them.
pub(super) struct Edge<'a> {
    /// The lower first.
    pub ends: [u32; 2],
    /// In the order of their triangles.
    pub sides: &'a [Side],
}

impl Edge<'_> {
    /// Whether one of its triangles has no neighbour across it.
    pub fn is_open(&self) -> bool {
        self.sides.len() % 2 == 1
    }

    /// How many more of its triangles run up it than down. Where all face one way, it is 0.
    pub fn excess(&self) -> isize {
        let sign = |side: &Side| if side.rises() { 1 } else { -1 };
        self.sides.iter().map(sign).sum()
    }

    /// Its ends, in the order in which most of its triangles run.
    pub fn directed(&self) -> [u32; 2] {
        let [lower, higher] = self.ends;
        if self.excess() < 0 {
            [higher, lower]
        } else {
            [lower, higher]
        }
    }
}

/// Every edge of a surface.
pub(super) struct Edges {
    /// For each vertex, where the sides whose lower end it is begin.
    starts: Vec<usize>,
    sides: Vec<Side>,
}

impl Edges {
    /// Sides are filed under their lower vertex by counting, which unlike a sort takes linear time.
    pub fn of(surface: &Surface) -> Self {
        let around = |&[a, b, c]: &[u32; 3]| [(a, b), (b, c), (c, a)];
        let mut starts = vec![0; surface.vertices.len() + 1];
        for (from, to) in surface.triangles.iter().flat_map(around) {
            starts[from.min(to) as usize] += 1;
        }
        for i in 1..starts.len() {
            starts[i] += starts[i - 1];
        }
        let mut sides = vec![Side::default(); 3 * surface.triangles.len()];
        for (index, triangle) in surface.triangles.iter().enumerate() {
            for (from, to) in around(triangle) {
                let start = &mut starts[from.min(to) as usize];
                *start -= 1;
                sides[*start] = Side {
                    higher: from.max(to),
                    packed: (index as u32) << 1 | u32::from(from < to),
                };
            }
        }
        for bounds in starts.windows(2) {
            sides[bounds[0]..bounds[1]].sort_unstable();
        }
        Self { starts, sides }
    }

    pub fn iter(&self) -> impl Iterator<Item = Edge<'_>> {
        self.starts.windows(2).zip(0..).flat_map(|(bounds, lower)| {
            let own = &self.sides[bounds[0]..bounds[1]];
            let runs = own.chunk_by(|a, b| a.higher == b.higher);
            runs.map(move |sides| Edge {
                ends: [lower, sides[0].higher],
                sides,
            })
        })
    }

    pub fn open(&self) -> impl Iterator<Item = Edge<'_>> {
        self.iter().filter(Edge::is_open)
    }

    /// Those that are open, and those whose triangles disagree.
    pub fn uneven(&self) -> impl Iterator<Item = Edge<'_>> {
        self.iter().filter(|edge| edge.excess() != 0)
    }

    /// The error that tells of the open edges, if there are any.
    pub fn hole(&self, surface: &Surface) -> Option<Error> {
        let mut open = self.open();
        let first = open.next()?;
        Some(Error::OpenMesh {
            edges: 1 + open.count(),
            at: surface.places(first.ends),
        })
    }
}
