//! Sight marks against distance, with their error band and the marks that were shot in.

use super::{COLOURS, FINE, INK, axes, legend, sheet, span, stroke};
use crate::cli::failure::Result;
use crate::words::Words;
use crate::words::commands::marks as t;
use plotters::prelude::*;

#[derive(Default)]
pub struct Chart {
    pub title: String,
    pub x_name: String,
    pub y_name: String,
    pub curve: Vec<(f64, f64)>,
    /// The band's half-width at each point of the curve, if it has one.
    pub bars: Vec<f64>,
    pub readings: Vec<(f64, f64)>,
    pub suspect: Option<(f64, f64)>,
}

pub fn draw(marks: &Chart, words: Words) -> Result<String> {
    let edges = marks.curve.iter().zip(&marks.bars);
    let mut band: Vec<_> = edges.clone().map(|(&(x, y), bar)| (x, y + bar)).collect();
    band.extend(edges.rev().map(|(&(x, y), bar)| (x, y - bar)));
    let all = [
        &band,
        &marks.curve,
        &marks.readings,
        marks.suspect.as_slice(),
    ]
    .concat();
    let xs = span(all.iter().map(|point| point.0), 0.03);
    let ys = span(all.iter().map(|point| point.1), 0.06);
    let mut names = Vec::new();
    if !band.is_empty() {
        names.push((words.say(t::BAND), COLOURS[0]));
    }
    if !marks.readings.is_empty() {
        names.push((words.say(t::SHOT_IN), INK));
    }
    if marks.suspect.is_some() {
        names.push((words.say(t::DISAGREES), COLOURS[1]));
    }
    sheet(&marks.title, (860, 540), |sheet| {
        legend(sheet, names)?;
        let area = sheet.margin(10 * FINE, 0, 0, 8 * FINE);
        let mut chart = axes(&area, (&marks.x_name, xs), (&marks.y_name, ys))?;
        chart.draw_series([Polygon::new(band, COLOURS[0].mix(0.2))])?;
        let pen = COLOURS[0].stroke_width(2 * FINE);
        stroke(&mut chart, marks.curve.clone(), pen)?;
        let dot = |&point| Circle::new(point, 4 * FINE, INK.filled());
        chart.draw_series(marks.readings.iter().map(dot))?;
        let cross = |point| Cross::new(point, 5 * FINE, COLOURS[1].stroke_width(2 * FINE));
        chart.draw_series(marks.suspect.map(cross))?;
        Ok(())
    })
}
