//! A body in three views, with its centre of mass and principal axes.

use super::{COLOURS, FINE, INK, axes, centred, font, legend, sheet};
use crate::cli::failure::Result;
use glam::{DVec2, DVec3};
use plotters::prelude::*;
use std::f64::consts::TAU;
use windage_mechanics::{Mesh, Part, Principal, Shape};
use windage_notation::body::Body;

/// The most parts that the legend names.
const NAMED: usize = 12;

/// Points in the shape's own axes, whose outline from any side is the shape's.
fn skin(shape: &Shape) -> Vec<DVec3> {
    let ring = |radius: f64, y: f64| {
        (0..48)
            .map(move |i| DVec2::from_angle(f64::from(i) * TAU / 48.0))
            .map(move |at| DVec3::new(at.x * radius, y, at.y * radius))
    };
    match *shape {
        Shape::Box { size } => (0..8)
            .map(|i| {
                size * (DVec3::new((i & 1).into(), (i >> 1 & 1).into(), (i >> 2).into()) - 0.5)
            })
            .collect(),
        Shape::Cylinder { radius, length } | Shape::Tube { radius, length, .. } => {
            ring(radius, -length / 2.0)
                .chain(ring(radius, length / 2.0))
                .collect()
        }
        Shape::Cone { radius, length } => ring(radius, -length / 4.0)
            .chain([DVec3::Y * 0.75 * length])
            .collect(),
        Shape::Sphere { radius } => (-8..=8)
            .map(|i| DVec2::from_angle(f64::from(i) * TAU / 32.0) * radius)
            .flat_map(|at| ring(at.x, at.y))
            .collect(),
        Shape::Mesh(ref mesh) => mesh
            .triangles()
            .flatten()
            .step_by(1 + mesh.triangles().len() / 30_000)
            .collect(),
        _ => vec![DVec3::ZERO],
    }
}

/// The convex outline of some points, by Andrew's monotone chain.
fn hull(mut points: Vec<DVec2>) -> Vec<(f64, f64)> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut outline = Vec::new();
    for _ in 0..2 {
        let mut chain: Vec<DVec2> = Vec::new();
        for &point in &points {
            while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        outline.extend(chain.into_iter().map(<(f64, f64)>::from));
        points.reverse();
    }
    outline
}

/// A mesh may be hollow or concave, so its shadow is found on a grid, and given as strips of cells.
fn shadow(
    mesh: &Mesh,
    project: impl Fn(DVec3) -> DVec2,
    corner: DVec2,
    side: f64,
) -> Vec<[(f64, f64); 2]> {
    const CELLS: usize = 300;
    let (cell, mut covered) = (side / CELLS as f64, vec![[false; CELLS]; CELLS]);
    let index = |at: f64| (at.round() as usize).min(CELLS);
    for triangle in mesh.triangles() {
        let [a, b, c] = triangle.map(|vertex| (project(vertex) - corner) / cell);
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        for (row, cells) in covered
            .iter_mut()
            .enumerate()
            .take(index(high.y))
            .skip(index(low.y))
        {
            let y = row as f64 + 0.5;
            let edges = [(a, b), (b, c), (c, a)]
                .into_iter()
                .filter(|(p, q)| (p.y < y) != (q.y < y));
            let crossings = edges.map(|(p, q)| index(p.x + (q.x - p.x) * (y - p.y) / (q.y - p.y)));
            let (from, to) = crossings.fold((CELLS, 0), |(from, to), x| (from.min(x), to.max(x)));
            cells[from.min(to)..to].fill(true);
        }
    }
    let place =
        |column: usize, row: usize| (corner + DVec2::new(column as f64, row as f64) * cell).into();
    let mut strips = Vec::new();
    for (row, cells) in covered.iter().enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|a, b| a == b) {
            strips.extend(run[0].then(|| [place(column, row), place(column + run.len(), row + 1)]));
            column += run.len();
        }
    }
    strips
}

pub fn draw(title: &str, body: &Body) -> Result<String> {
    let points = |part: &Part| {
        skin(part.shape())
            .into_iter()
            .map(|point| part.to_body(point))
            .collect::<Vec<_>>()
    };
    let (low, high) = body
        .parts
        .iter()
        .flat_map(points)
        .fold((DVec3::MAX, DVec3::MIN), |(low, high), p| {
            (low.min(p), high.max(p))
        });
    let (middle, centre) = (low.midpoint(high), body.whole.centre);
    let size = (high - low).max_element();
    let half = 0.65
        * if size > 0.0 {
            size.max(1e-5 * middle.length())
        } else {
            1.0f64.max(1e-5 * middle.length())
        };
    let principal = Principal::of(body.whole.inertia);
    sheet(title, (1182, 490), |sheet| {
        let (views, key) = sheet.split_vertically(364 * FINE);
        for (area, [across, up]) in views
            .split_evenly((1, 3))
            .iter()
            .zip([[0, 1], [2, 1], [0, 2]])
        {
            let flat = |point: DVec3| DVec2::new(point[across], point[up]);
            let axis = |i: usize| {
                (
                    ["x, m", "y, m", "z, m"][i],
                    middle[i] - half..middle[i] + half,
                )
            };
            let mut chart = axes(area, axis(across), axis(up))?;
            for (part, colour) in body.parts.iter().zip(COLOURS.iter().cycle()) {
                let fill = colour.mix(0.4).filled();
                match part.shape() {
                    Shape::Mesh(mesh) => {
                        let strips = shadow(
                            mesh,
                            |vertex| flat(part.to_body(vertex)),
                            flat(middle) - half,
                            2.0 * half,
                        );
                        chart.draw_series(
                            strips.into_iter().map(|strip| Rectangle::new(strip, fill)),
                        )?
                    }
                    Shape::Point { .. } => chart.draw_series([Circle::new(
                        flat(points(part)[0]).into(),
                        4 * FINE,
                        colour.filled(),
                    )])?,
                    _ => {
                        let outline = hull(points(part).into_iter().map(flat).collect());
                        chart.draw_series([Polygon::new(outline.clone(), fill)])?;
                        chart.draw_series([PathElement::new(outline, colour.stroke_width(FINE))])?
                    }
                };
            }
            // An axis that points nearly at the eye would only clutter the centre.
            for (axis, number) in principal
                .axes
                .iter()
                .zip(1..)
                .filter(|(axis, _)| flat(**axis).length() > 0.15)
            {
                let room = ((half * 0.88 - (flat(centre - middle)) * flat(*axis).signum())
                    / flat(*axis).abs())
                .min_element();
                let end = flat(centre + *axis * room.clamp(0.0, 0.6 * half));
                chart.draw_series([PathElement::new(
                    [flat(centre).into(), end.into()],
                    INK.stroke_width(FINE * 3 / 2),
                )])?;
                let label = end + flat(*axis).normalize() * 0.06 * half;
                chart.draw_series([Text::new(
                    number.to_string(),
                    label.into(),
                    centred(font(16)),
                )])?;
            }
            chart.draw_series([(6, INK), (4, WHITE), (2, INK)].map(|(size, colour)| {
                Circle::new(flat(centre).into(), size * FINE, colour.filled())
            }))?;
        }
        let moments = principal.moments.map(crate::cli::output::figures);
        let note = format!(
            "◉ centre of mass.  Principal axes 1, 2, 3, with moments {} kg m².",
            moments.join(", ")
        );
        key.draw_text(&note, &font(15), (82 * FINE as i32, 2 * FINE as i32))?;
        let names = body
            .names
            .iter()
            .map(String::as_str)
            .zip(COLOURS.into_iter().cycle());
        legend(&key.margin(22 * FINE, 0, 0, 0), names.take(NAMED))
    })
}
