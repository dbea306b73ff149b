//! A body in three views, with its centre of mass and principal axes.

use super::outline::{bounds, hull, skin};
use super::shadow::shadow;
use super::{
    Area, COLOURS, Chart, Drawn, FINE, FLAT, INDENT, INK, axes, centred, font, legend, sheet,
    stroke,
};
use crate::cli::failure::Result;
use crate::cli::output::progress::Progress;
use crate::cli::output::sums::Sums;
use crate::cli::output::triple;
use crate::cli::output::working::labels;
use crate::words::Words;
use crate::words::students::{BODY_KEY, DRAWING, PIVOT_KEY};
use glam::{DVec2, DVec3};
use plotters::prelude::*;
use windage_mechanics::{Part, Principal, Shape};
use windage_notation::body::Body;
use windage_notation::text::figures;

/// The most parts that the legend names.
const NAMED: usize = 12;
/// Half a view's width, over the body's greatest extent.
const HALF_VIEW: f64 = 0.65;
/// An axis seen shorter than this points nearly at the eye, and would only clutter the centre.
const END_ON: f64 = 0.15;
/// As fractions of half a view: how far from the middle an axis may end, how long it may be, and
/// how far beyond it its number stands.
const AXIS_EDGE: f64 = 0.88;
const AXIS_LENGTH: f64 = 0.6;
const LABEL_GAP: f64 = 0.06;
/// The indices of the axes that run across and up each view.
const VIEWS: [(usize, usize); 3] = [(0, 1), (2, 1), (0, 2)];

/// The axes and their moments are those `about` a point (m), or else about the centre of mass.
pub fn draw(title: &str, body: &Body, about: Option<DVec3>, words: Words) -> Result<String> {
    let (middle, half) = frame(body, about);
    let principal = Sums::new(body, about).principal();
    let progress = Progress::new(words.say(DRAWING), (VIEWS.len() * triangles(body)) as u64);
    sheet(title, (1182, 490), |sheet| {
        let (views, key) = sheet.split_vertically(364 * FINE);
        let areas = views.split_evenly((1, VIEWS.len()));
        for (area, (across, up)) in areas.iter().zip(VIEWS) {
            let view = View {
                across,
                up,
                middle,
                half,
                progress: &progress,
            };
            view.draw(area, body, about, &principal)?;
        }
        let moments = principal.moments.map(figures).join(", ");
        let note = match about {
            Some(point) => words.fill(PIVOT_KEY, &[&triple(point), &moments]),
            None => words.fill(BODY_KEY, &[&moments]),
        };
        key.draw_text(&note, &font(15), (INDENT * FINE as i32, 2 * FINE as i32))?;
        let labels = labels(body, words);
        let names = labels.iter().map(String::as_str).take(NAMED);
        let entries = names.zip(COLOURS.into_iter().cycle());
        legend(&key.margin(22 * FINE, 0, 0, 0), entries)
    })
}

/// In all its meshes.
fn triangles(body: &Body) -> usize {
    let count = |part: &Part| match part.shape() {
        Shape::Mesh(mesh) => mesh.triangles().len(),
        _ => 0,
    };
    body.parts.iter().map(count).sum()
}

/// Points in the body's axes, whose outline from any side is the part's.
fn points(part: &Part) -> impl Iterator<Item = DVec3> {
    skin(part.shape())
        .into_iter()
        .map(|point| part.to_body(point))
}

/// How a part is filled and edged. A hole is pale, and matter with no thickness is all in its edge.
pub(super) fn styles(part: &Part, colour: &RGBColor) -> (ShapeStyle, ShapeStyle) {
    let (opacity, width) = match part.shape() {
        Shape::Rod { .. } | Shape::Hoop { .. } => (0.0, 3),
        Shape::Shell { .. } => (0.12, 3),
        Shape::Plate { .. } | Shape::Disc { .. } => (0.4, 2),
        _ => (0.4, 1),
    };
    let mut fill = colour.mix(opacity);
    if part.is_hole() && opacity > 0.0 {
        fill = WHITE.mix(0.9);
    }
    (fill.filled(), colour.stroke_width(width * FINE))
}

/// The middle and half the side of a cube that holds the body and its pivot with room to spare, m.
fn frame(body: &Body, pivot: Option<DVec3>) -> (DVec3, f64) {
    let [low, high] = bounds(body.parts.iter().flat_map(points).chain(pivot));
    let middle = low.midpoint(high);
    let extent = (high - low).max_element();
    // A lone point has no size, and is shown in a metre.
    let size = if extent > 0.0 { extent } else { 1.0 };
    (middle, HALF_VIEW * size.max(FLAT * middle.length()))
}

/// A square view along one of the body's axes.
struct View<'a> {
    /// The indices of the two axes that it shows.
    across: usize,
    up: usize,
    middle: DVec3,
    /// Half its side, m.
    half: f64,
    progress: &'a Progress,
}

impl View<'_> {
    fn flat(&self, point: DVec3) -> DVec2 {
        DVec2::new(point[self.across], point[self.up])
    }

    fn draw(&self, area: &Area, body: &Body, pivot: Option<DVec3>, principal: &Principal) -> Drawn {
        let axis = |i: usize| {
            let span = self.middle[i] - self.half..self.middle[i] + self.half;
            (["x, m", "y, m", "z, m"][i], span)
        };
        let mut up = axis(self.up);
        // Seen from above with x to the right, z runs down the page.
        if self.up == 2 {
            up.1 = up.1.end..up.1.start;
        }
        let mut chart = axes(area, axis(self.across), up)?;
        let mut parts: Vec<_> = body.parts.iter().zip(COLOURS.iter().cycle()).collect();
        parts.sort_by_key(|(part, _)| part.is_hole());
        for (part, colour) in parts {
            self.draw_part(&mut chart, part, colour)?;
        }
        let centre = body.whole.centre;
        for (axis, number) in principal.axes.into_iter().zip(1..) {
            if self.flat(axis).length() > END_ON {
                self.draw_axis(&mut chart, pivot.unwrap_or(centre), axis, number)?;
            }
        }
        for (size, colour) in [(6, INK), (4, WHITE), (2, INK)] {
            let ring = Circle::new(self.flat(centre).into(), size * FINE, colour.filled());
            chart.draw_series([ring])?;
        }
        if let Some(pivot) = pivot {
            let mark = TriangleMarker::new(self.flat(pivot).into(), 8 * FINE, INK.filled());
            chart.draw_series([mark])?;
        }
        Ok(())
    }

    fn draw_part(&self, chart: &mut Chart, part: &Part, colour: &RGBColor) -> Drawn {
        let (fill, edge) = styles(part, colour);
        let project = |point| self.flat(part.to_body(point));
        match part.shape() {
            Shape::Mesh(mesh) => {
                let corner = self.flat(self.middle) - self.half;
                let strips = shadow(mesh, project, corner, 2.0 * self.half, self.progress);
                chart.draw_series(strips.into_iter().map(|strip| Rectangle::new(strip, fill)))?;
            }
            Shape::Point { .. } => {
                let dot = Circle::new(project(DVec3::ZERO).into(), 4 * FINE, colour.filled());
                chart.draw_series([dot])?;
            }
            shape => {
                let outline = hull(skin(shape).into_iter().map(project).collect());
                chart.draw_series([Polygon::new(outline.clone(), fill)])?;
                stroke(chart, outline, edge)?;
            }
        }
        Ok(())
    }

    fn draw_axis(&self, chart: &mut Chart, centre: DVec3, axis: DVec3, number: u8) -> Drawn {
        let way = self.flat(axis);
        let to_edges = self.half * AXIS_EDGE - self.flat(centre - self.middle) * way.signum();
        let room = (to_edges / way.abs()).min_element();
        let end = self.flat(centre + axis * room.clamp(0.0, AXIS_LENGTH * self.half));
        let line = [self.flat(centre).into(), end.into()];
        stroke(chart, line, INK.stroke_width(FINE * 3 / 2))?;
        let place = end + way.normalize() * LABEL_GAP * self.half;
        let label = Text::new(number.to_string(), place.into(), centred(font(16)));
        chart.draw_series([label])?;
        Ok(())
    }
}
