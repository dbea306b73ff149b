//! Sloping ground, as the triangles that are both drawn and struck.

use super::layout::Layout;
use glam::{DVec2, DVec3};

/// How far from the lane's middle the grid's lines are, m. They are close where arrows land.
const ASIDE: [f64; 13] = [
    1.5, 3.5, 6.0, 9.0, 13.0, 18.0, 25.0, 34.0, 48.0, 75.0, 130.0, 350.0, 1200.0,
];
/// The lane, and this much more at each end (m), is cut into so many rows.
const MARGIN: f64 = 8.0;
const ROWS: u32 = 22;
/// How far past that the other lines are, m.
const BEYOND: [f64; 8] = [5.0, 12.0, 22.0, 38.0, 65.0, 130.0, 350.0, 1200.0];

/// A grid of heights. Each cell is two triangles, parted along the diagonal from its least x and z.
#[derive(Clone, Debug)]
pub struct Ground {
    xs: Vec<f64>,
    zs: Vec<f64>,
    /// Row by row, from the least z.
    heights: Vec<f64>,
}

/// From 0 to 1 as `share` goes from 0 to 1, with no corner at either end.
pub(super) fn smooth(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Ground {
    /// The sum of `layouts`, for a lane of `length` metres. It passes through the origin.
    pub(super) fn new(layouts: [&Layout; 2], length: f64) -> Self {
        let mut xs: Vec<f64> = ASIDE.iter().flat_map(|&x| [-x, x]).chain([0.0]).collect();
        // A line passes under the archer, and another under the mark.
        let spacing = length / (f64::from(ROWS) * length / (length + 2.0 * MARGIN)).round();
        let margin = (MARGIN / spacing).ceil();
        let rows = (length / spacing + 2.0 * margin).round() as u32;
        let near = margin * spacing;
        let mut zs: Vec<f64> = (0..=rows)
            .map(|row| near - f64::from(row) * spacing)
            .collect();
        zs.extend(
            BEYOND
                .iter()
                .flat_map(|&by| [near + by, -length - near - by]),
        );
        xs.sort_by(f64::total_cmp);
        zs.sort_by(f64::total_cmp);
        let rise = |at: DVec2| layouts.map(|layout| rise(layout, at)).iter().sum::<f64>();
        let origin = rise(DVec2::ZERO);
        let mut heights = Vec::new();
        for &z in &zs {
            heights.extend(xs.iter().map(|&x| rise(DVec2::new(x, z)) - origin));
        }
        Self { xs, zs, heights }
    }

    /// How many corners a row has.
    pub fn columns(&self) -> usize {
        self.xs.len()
    }

    /// Every corner, row by row from the least z, m.
    pub fn corners(&self) -> impl Iterator<Item = DVec3> + '_ {
        let corner = |(i, &y): (usize, &f64)| {
            DVec3::new(self.xs[i % self.columns()], y, self.zs[i / self.columns()])
        };
        self.heights.iter().enumerate().map(corner)
    }

    /// Its triangles, by the indices of their corners. Seen from above they go anticlockwise.
    pub(super) fn triangles(&self) -> impl Iterator<Item = [u32; 3]> + use<> {
        let (columns, rows) = (self.xs.len() as u32, self.zs.len() as u32);
        let cells = (0..(rows - 1) * columns).filter(move |first| (first + 1) % columns != 0);
        cells.flat_map(move |first| {
            let last = first + columns + 1;
            [[first, last, first + 1], [first, last - 1, last]]
        })
    }

    /// The ground's height under or over a place, m.
    pub fn height(&self, place: DVec3) -> f64 {
        self.lie(place).0
    }

    /// Its upward unit normal there.
    pub fn normal(&self, place: DVec3) -> DVec3 {
        let (_, grade) = self.lie(place);
        DVec3::new(-grade.x, 1.0, -grade.y).normalize()
    }

    /// The place on it at `[x, z]`, m.
    pub fn at(&self, spot: DVec2) -> DVec3 {
        let place = DVec3::new(spot.x, 0.0, spot.y);
        place.with_y(self.height(place))
    }

    /// Its height there, and how much that rises for each metre along x and z.
    pub(super) fn lie(&self, place: DVec3) -> (f64, DVec2) {
        let cell = |lines: &[f64], at: f64| {
            lines
                .partition_point(|&line| line <= at)
                .clamp(1, lines.len() - 1)
                - 1
        };
        let column = cell(&self.xs, place.x);
        let row = cell(&self.zs, place.z);
        let least = DVec2::new(self.xs[column], self.zs[row]);
        let size = DVec2::new(self.xs[column + 1], self.zs[row + 1]) - least;
        let share = ((DVec2::new(place.x, place.z) - least) / size).clamp(DVec2::ZERO, DVec2::ONE);
        let height = |x: usize, z: usize| self.heights[(row + z) * self.columns() + column + x];
        let rises = if share.x > share.y {
            DVec2::new(height(1, 0) - height(0, 0), height(1, 1) - height(1, 0))
        } else {
            DVec2::new(height(1, 1) - height(0, 1), height(0, 1) - height(0, 0))
        };
        (height(0, 0) + rises.dot(share), rises / size)
    }

    /// How far along a short line, 0 to 1, a point first goes under it.
    pub(super) fn sweep(&self, from: DVec3, to: DVec3) -> Option<f64> {
        // Over one triangle the first round is exact. The rest are for a line that crosses an edge.
        const ROUNDS: u32 = 6;
        let above = |share: f64| {
            let place = from.lerp(to, share);
            place.y - self.height(place)
        };
        let mut over = DVec2::new(0.0, above(0.0));
        let mut under = DVec2::new(1.0, above(1.0));
        if over.y < 0.0 || under.y >= 0.0 {
            return None;
        }
        let mut share = 0.0;
        for _ in 0..ROUNDS {
            share = over.x + (under.x - over.x) * over.y / (over.y - under.y);
            let here = DVec2::new(share, above(share));
            if here.y < 0.0 {
                under = here;
            } else {
                over = here;
            }
        }
        Some(share)
    }
}

/// One layout's height at `[x, z]`.
fn rise(layout: &Layout, at: DVec2) -> f64 {
    // The lane is left smooth this far to each side, and the rolling is whole so much further, m.
    const LANE: f64 = 6.0;
    const VERGE: f64 = 25.0;
    let mut height = layout.profile.first().map_or(0.0, |knot| knot.as_ref().y);
    for pair in layout.profile.windows(2) {
        let (near, far) = (pair[0].as_ref(), pair[1].as_ref());
        height += (far.y - near.y) * smooth((at.y - near.x) / (far.x - near.x));
    }
    for mound in &layout.mounds {
        height += mound.height * libm::exp(-((at - mound.at) / mound.reach).length_squared());
    }
    let waves =
        libm::sin(0.05 * at.x + 0.03 * at.y + 1.0) + 0.6 * libm::sin(0.04 * at.x - 0.09 * at.y);
    height + layout.rolling * waves * smooth((at.x.abs() - LANE) / VERGE)
}
