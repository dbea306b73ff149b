//! One seamless surface over flesh.
//!
//! It is a surface net: each cell of a grid that the surface passes through has one point, and each
//! edge of the grid that it crosses has the quad that joins the four cells around it.

use super::flesh::Flesh;
use crate::view::scene::brush::Quad;
use glam::Vec3;

pub struct Point {
    pub at: Vec3,
    pub normal: Vec3,
    /// From 0 in a crease to 1.
    pub openness: f32,
}

pub struct Skin {
    pub points: Vec<Point>,
    pub quads: Vec<Quad>,
}

/// The distance to the surface from each corner of each cell. Its outermost corners are all outside.
struct Grid {
    origin: Vec3,
    /// Its spacing, m.
    cell: f32,
    /// How far apart in the list two corners are that are neighbours along x, y and z.
    strides: [usize; 3],
    distances: Vec<f32>,
}

impl Grid {
    fn over(flesh: &Flesh, cell: f32) -> Self {
        let (low, high) = flesh.bounds();
        let [x, y, z] = ((high - low) / cell)
            .to_array()
            .map(|cells| cells as usize + 2);
        let mut grid = Self {
            origin: low,
            cell,
            strides: [1, x, x * y],
            distances: Vec::new(),
        };
        // Far from the surface only the side matters, so a distance is counted down instead.
        let mut distance = 0.0;
        for corner in 0..x * y * z {
            distance -= cell;
            if corner % x == 0 || distance < cell {
                distance = flesh.distance(grid.place(corner));
            }
            grid.distances.push(distance);
        }
        grid
    }

    fn place(&self, corner: usize) -> Vec3 {
        let [_, row, slice] = self.strides;
        let cells = [corner % row, corner % slice / row, corner / slice];
        self.origin + Vec3::from(cells.map(|count| count as f32)) * self.cell
    }

    /// Where the surface crosses the edge from a corner along an axis, and whether that leads out.
    fn crossing(&self, corner: usize, axis: usize) -> Option<(Vec3, bool)> {
        let here = self.distances[corner];
        let there = *self.distances.get(corner + self.strides[axis])?;
        if (here < 0.0) == (there < 0.0) {
            return None;
        }
        let along = self.cell * here / (here - there);
        Some((self.place(corner) + Vec3::AXES[axis] * along, here < 0.0))
    }
}

impl Skin {
    /// Its quads are about as wide as a `cell`, m.
    pub fn over(flesh: &Flesh, cell: f32) -> Self {
        let grid = Grid::over(flesh, cell);
        let mut point_of_cell = vec![None; grid.distances.len()];
        // For each point, the sum of its cell's crossings, and their number.
        let mut sums: Vec<(Vec3, f32)> = Vec::new();
        let mut quads = Vec::new();
        for corner in 0..grid.distances.len() {
            for axis in 0..3 {
                let Some((crossing, leads_out)) = grid.crossing(corner, axis) else {
                    continue;
                };
                let u = grid.strides[(axis + 1) % 3];
                let v = grid.strides[(axis + 2) % 3];
                let mut quad = [corner, corner - u, corner - u - v, corner - v].map(|cell| {
                    let point = *point_of_cell[cell].get_or_insert(sums.len());
                    if point == sums.len() {
                        sums.push((Vec3::ZERO, 0.0));
                    }
                    sums[point].0 += crossing;
                    sums[point].1 += 1.0;
                    point
                });
                if !leads_out {
                    quad.reverse();
                }
                quads.push(quad);
            }
        }
        let settle = |(sum, count): (Vec3, f32)| {
            let near = sum / count;
            let normal = flesh.normal(near);
            let at = near - normal * flesh.distance(near);
            Point {
                at,
                normal,
                openness: flesh.openness(at, normal),
            }
        };
        Self {
            quads: with_neighbours(&quads, sums.len()),
            points: sums.into_iter().map(settle).collect(),
        }
    }
}

/// Two quads that meet run along their common side in opposite ways.
fn with_neighbours(quads: &[[usize; 4]], points: usize) -> Vec<Quad> {
    let mut quads_at = vec![Vec::new(); points];
    for (quad, corners) in quads.iter().enumerate() {
        for side in 0..4 {
            quads_at[corners[side]].push((corners[(side + 1) % 4], quad));
        }
    }
    let owner = |from: usize, to: usize| {
        let side = quads_at[from].iter().find(|(end, _)| *end == to);
        side.expect("the surface is closed").1
    };
    let short = |number: usize| u16::try_from(number).expect("a hand has a few thousand quads");
    let join = |&corners: &[usize; 4]| Quad {
        corners: corners.map(short),
        neighbours: std::array::from_fn(|side| {
            short(owner(corners[(side + 1) % 4], corners[side]))
        }),
    };
    quads.iter().map(join).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f32::consts::PI;

    #[test]
    fn the_skin_of_a_rod_faces_out_and_holds_its_volume() {
        let mut flesh = Flesh::default();
        flesh.add_to_palm([[0.0, 0.0, 0.0, 20.0], [30.0, 40.0, 0.0, 20.0]]);
        let skin = Skin::over(&flesh, 0.006);
        let mut volume = 0.0;
        for quad in &skin.quads {
            let [a, b, c, d] = quad
                .corners
                .map(|corner| skin.points[usize::from(corner)].at);
            volume += (a.dot(b.cross(c)) + a.dot(c.cross(d))) / 6.0;
        }
        let exact = PI * 0.02f32.powi(2) * (0.05 + 4.0 / 3.0 * 0.02);
        assert!((volume / exact - 1.0).abs() < 0.04, "{volume} {exact}");
    }
}
