//! SVG plots.

pub mod body;
pub mod face;
pub mod film;
pub mod loose;
pub mod marks;
mod outline;
pub mod path;
pub mod scene;
mod shadow;

use crate::cli::failure::{Failure, Result};
use glam::DVec2;
use plotters::coord::{Shift, types::RangedCoordf64};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::ops::Range;
use windage_notation::text::{figures, shown};

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Chart<'a, 'b> = ChartContext<'a, SVGBackend<'b>, Cartesian2d<RangedCoordf64, RangedCoordf64>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<std::io::Error>>;

/// Plotters rounds to whole units, so plots are drawn this much larger than they are shown.
const FINE: u32 = 4;
/// From a sheet's left edge to its plotting area's, px.
const INDENT: i32 = 82;
/// A tick within this fraction of its axis from 0 is at 0.
const ZERO_TICK: f64 = 1e-9;
/// Values that differ by less than this fraction of their size are drawn as flat.
const FLAT: f64 = 1e-5;
/// So are those that differ by less than this, which is only rounding.
const ROUNDING: f64 = 1e-12;
const INK: RGBColor = RGBColor(34, 38, 42);
/// Told apart by most colour-blind readers too.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size * FINE).into_font().color(&INK)
}

fn centred(style: TextStyle) -> TextStyle {
    style.pos(Pos::new(HPos::Center, VPos::Center))
}

/// Draws under a title, on a sheet that is shown at `size` pixels.
fn sheet(title: &str, size: (u32, u32), draw: impl FnOnce(&Area) -> Drawn) -> Result<String> {
    let mut svg = String::new();
    let drawn = draw_sheet(&mut svg, title, size, draw);
    drawn.map_err(|error| Failure::NoAnswer(format!("cannot draw the plot: {error}")))?;
    let sized = |scale: u32| format!("width=\"{}\" height=\"{}\"", size.0 * scale, size.1 * scale);
    Ok(svg.replacen(&sized(FINE), &sized(1), 1))
}

fn draw_sheet(
    svg: &mut String,
    title: &str,
    (width, height): (u32, u32),
    draw: impl FnOnce(&Area) -> Drawn,
) -> Drawn {
    let root = SVGBackend::with_string(svg, (width * FINE, height * FINE)).into_drawing_area();
    root.fill(&WHITE)?;
    root.draw_text(title, &font(21), (16 * FINE as i32, 14 * FINE as i32))?;
    draw(&root.margin(40 * FINE, 0, 0, 0))?;
    root.present()
}

/// The size of the plotting area that [`axes`] leaves in `area`, px.
fn plotting_size(area: &Area) -> DVec2 {
    let (width, height) = area.dim_in_pixel();
    DVec2::new(width.into(), height.into()) / f64::from(FINE) - DVec2::new(94.0, 64.0)
}

/// Axes whose plotting area is 94 px narrower and 64 px lower than `area`.
fn axes<'a, 'b>(
    area: &'a Area<'b>,
    (x_name, x): (&str, Range<f64>),
    (y_name, y): (&str, Range<f64>),
) -> Drawn<Chart<'a, 'b>> {
    let label = |span: f64| {
        move |value: &f64| {
            if value.abs() < ZERO_TICK * span.abs() {
                "0".into()
            } else {
                figures(*value)
            }
        }
    };
    let x_label = label(x.end - x.start);
    let y_label = label(y.end - y.start);
    let mut builder = ChartBuilder::on(area);
    builder
        .margin(12 * FINE)
        .x_label_area_size(40 * FINE)
        .y_label_area_size(70 * FINE);
    let mut chart = builder.build_cartesian_2d(x, y)?;
    chart
        .configure_mesh()
        .x_desc(x_name)
        .y_desc(y_name)
        .x_labels(9)
        .y_labels(7)
        .x_label_formatter(&x_label)
        .y_label_formatter(&y_label)
        .label_style(font(15))
        .max_light_lines(0)
        .set_all_tick_mark_size(4 * FINE)
        .bold_line_style(INK.mix(0.1).stroke_width(FINE))
        .axis_style(INK.stroke_width(FINE))
        .draw()?;
    Ok(chart)
}

/// Draws a line through some points.
fn stroke(
    chart: &mut Chart,
    points: impl IntoIterator<Item = (f64, f64)>,
    pen: ShapeStyle,
) -> Drawn {
    chart.draw_series([PathElement::new(Vec::from_iter(points), pen)])?;
    Ok(())
}

/// A row of swatches and names.
fn legend<'a>(area: &Area, entries: impl IntoIterator<Item = (&'a str, RGBColor)>) -> Drawn {
    let fine = FINE as i32;
    let width = area.dim_in_pixel().0 as i32;
    let mut x = INDENT * fine;
    let mut y = 2 * fine;
    for (name, colour) in entries {
        let name = shown(name);
        let room = (34 + 7 * unicode_width::UnicodeWidthStr::width(&*name) as i32) * fine;
        if x + room > width {
            x = INDENT * fine;
            y += 18 * fine;
        }
        area.draw(&Rectangle::new(
            [(x, y), (x + 12 * fine, y + 12 * fine)],
            colour.filled(),
        ))?;
        area.draw_text(&name, &font(15), (x + 17 * fine, y + fine))?;
        x += room;
    }
    Ok(())
}

/// The span of some values with a margin. One that is flat, or only rounding, is opened out.
fn span(values: impl Iterator<Item = f64>, margin: f64) -> Range<f64> {
    let mut low = f64::MAX;
    let mut high = f64::MIN;
    for value in values {
        low = low.min(value);
        high = high.max(value);
    }
    let size = low.abs().max(high.abs());
    let pad = if high - low > (FLAT * size).max(ROUNDING) {
        (high - low) * margin
    } else {
        (0.1 * size).max(0.01)
    };
    low - pad..high + pad
}

/// One chart of a stack: what its y axis shows, and its named lines.
pub struct Panel<'a>(pub &'a str, pub Vec<(&'a str, Vec<f64>)>);

/// Whether one line would hide the other, on an axis of this `height`.
fn agree(line: &[f64], other: &[f64], height: f64) -> bool {
    /// A line's width, as a share of a chart's height.
    const THICKNESS: f64 = 0.01;
    let mut pairs = line.iter().zip(other);
    pairs.all(|(a, b)| (a - b).abs() <= THICKNESS * height)
}

/// Charts one above another, over the same `xs`. A line that the next would hide is drawn thicker.
/// The y axes span no less than their entries in `least_spans`, as far as that goes.
pub fn stack(
    title: &str,
    x_name: &str,
    xs: &[f64],
    panels: &[Panel],
    least_spans: &[f64],
) -> Result<String> {
    sheet(title, (860, 40 + 240 * panels.len() as u32), |sheet| {
        let areas = sheet.split_evenly((panels.len(), 1));
        for (i, each) in panels.iter().enumerate() {
            let least_span = least_spans.get(i).copied().unwrap_or(0.0);
            panel(&areas[i], x_name, xs, each, least_span)?;
        }
        Ok(())
    })
}

fn panel(
    area: &Area,
    x_name: &str,
    xs: &[f64],
    Panel(y_name, lines): &Panel,
    least_span: f64,
) -> Drawn {
    if lines.len() > 1 {
        legend(area, lines.iter().map(|(name, _)| *name).zip(COLOURS))?;
    }
    let area = area.margin(10 * FINE, 0, 0, 8 * FINE);
    let ys = span(lines.iter().flat_map(|(_, ys)| ys).copied(), 0.08);
    let lacking = (least_span - (ys.end - ys.start)).max(0.0);
    let ys = ys.start - lacking / 2.0..ys.end + lacking / 2.0;
    let height = ys.end - ys.start;
    let mut chart = axes(&area, (x_name, span(xs.iter().copied(), 0.0)), (y_name, ys))?;
    for (i, (_, ys)) in lines.iter().enumerate() {
        let is_hidden = lines
            .get(i + 1)
            .is_some_and(|(_, next)| agree(ys, next, height));
        let width = if is_hidden { 5 * FINE } else { 2 * FINE };
        let points = xs.iter().copied().zip(ys.iter().copied());
        stroke(&mut chart, points, COLOURS[i].stroke_width(width))?;
    }
    Ok(())
}
