//! A projectile's path to scale, over its speed against time.

use super::{Area, COLOURS, Drawn, FINE, axes, legend, plotting_size, sheet, span, stroke};
use crate::cli::failure::Result;
use crate::words::Words;
use crate::words::students::{DISTANCE_AXIS, HEIGHT_AXIS, SPEED_AXIS, TIME_AXIS};
use plotters::prelude::*;
use std::ops::Range;

/// The room left beyond the curves, as a share of their span.
const MARGIN: f64 = 0.05;
/// A path flatter than this, in height over range, would be a line if it were drawn to scale.
const FLATTEST: f64 = 0.05;

pub struct Curve<'a> {
    pub name: &'a str,
    pub points: Vec<(f64, f64)>,
}

pub fn draw(title: &str, paths: &[Curve], speeds: &[Curve], words: Words) -> Result<String> {
    sheet(title, (860, 640), |sheet| {
        let (upper, lower) = sheet.split_vertically(370 * FINE);
        legend(&upper, paths.iter().map(|path| path.name).zip(COLOURS))?;
        let upper = upper.margin(10 * FINE, 0, 0, 8 * FINE);
        let [mut along, mut up] = from_zero(paths);
        if up.end > FLATTEST * along.end {
            let size = plotting_size(&upper);
            let metres_per_pixel = (along.end / size.x).max(up.end / size.y);
            along.end = metres_per_pixel * size.x;
            up.end = metres_per_pixel * size.y;
        }
        chart(
            &upper,
            (words.say(DISTANCE_AXIS), along),
            (words.say(HEIGHT_AXIS), up),
            paths,
        )?;

        let lower = lower.margin(0, 0, 0, 8 * FINE);
        let [time, speed] = from_zero(speeds);
        chart(
            &lower,
            (words.say(TIME_AXIS), time),
            (words.say(SPEED_AXIS), speed),
            speeds,
        )
    })
}

/// From 0 to past the greatest value, on each axis.
fn from_zero(curves: &[Curve]) -> [Range<f64>; 2] {
    let points = || curves.iter().flat_map(|curve| &curve.points);
    let across = span(points().map(|point| point.0).chain([0.0]), MARGIN);
    let up = span(points().map(|point| point.1).chain([0.0]), MARGIN);
    [0.0..across.end, 0.0..up.end]
}

fn chart(area: &Area, x: (&str, Range<f64>), y: (&str, Range<f64>), curves: &[Curve]) -> Drawn {
    let mut chart = axes(area, x, y)?;
    for (curve, colour) in curves.iter().zip(COLOURS) {
        let points = curve.points.iter().copied();
        stroke(&mut chart, points, colour.stroke_width(2 * FINE))?;
    }
    Ok(())
}
