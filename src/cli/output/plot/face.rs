//! Arrows on the face.

use super::{FINE, INK, axes, centred, font, sheet, stroke};
use crate::cli::failure::Result;
use crate::words::Words;
use crate::words::commands::shoot::{RIGHT_AXIS, UP_AXIS};
use glam::DVec2;
use plotters::prelude::*;
use windage_archery::{Face, Group, Range};
use windage_game::ring_colour;

/// The deviations within which 95 % of a normal group lies: √(−2 ln 0.05).
const REACH_OF_95: f64 = 2.448;
/// A deviation below this is none, m.
const LEAST_DEVIATION: f64 = 1e-12;
/// A ring with less red and less blue than this needs white lines.
const DARK: u8 = 80;
const STRAW: RGBColor = RGBColor(232, 212, 160);
const GREEN: RGBColor = RGBColor(0, 110, 70);

/// An ellipse about `centre` with the half-axes `a` and `b`, in centimetres.
fn ellipse(centre: DVec2, a: DVec2, b: DVec2) -> Vec<(f64, f64)> {
    let turns = (0..=120).map(|i| DVec2::from_angle(f64::from(i) * std::f64::consts::TAU / 120.0));
    turns
        .map(|turn| ((centre + a * turn.x + b * turn.y) * 100.0).into())
        .collect()
}

/// The ellipse that holds 95 % of a normal group, through the covariance's Cholesky factor.
fn outline(group: &Group) -> Option<Vec<(f64, f64)>> {
    let deviation = group.deviation()?;
    let lean = group.covariance()? / deviation.x.max(LEAST_DEVIATION);
    let rest = (deviation.y * deviation.y - lean * lean).max(0.0).sqrt();
    Some(ellipse(
        group.mean()?,
        DVec2::new(deviation.x, lean) * REACH_OF_95,
        DVec2::Y * rest * REACH_OF_95,
    ))
}

/// The `spots` where arrows crossed (m), and their group's ellipse if there is one.
pub fn draw(
    title: &str,
    face: Face,
    spots: &[DVec2],
    group: Option<&Group>,
    words: Words,
) -> Result<String> {
    let outline = group.and_then(outline).unwrap_or_default();
    let furthest = match spots {
        [spot] => spot.abs().max_element() * 100.0,
        _ => outline
            .iter()
            .fold(0.0, |most: f64, &(x, y)| most.max(x.abs()).max(y.abs())),
    };
    let half = 1.1 * furthest.max(face.radius() * 100.0);
    sheet(title, (694, 704), |sheet| {
        let mut chart = axes(
            sheet,
            (words.say(RIGHT_AXIS), -half..half),
            (words.say(UP_AXIS), -half..half),
        )?;
        let circle = |radius: f64| ellipse(DVec2::ZERO, DVec2::X * radius, DVec2::Y * radius);
        if half > Range::BOSS_RADIUS * 100.0 {
            chart.draw_series([Polygon::new(circle(Range::BOSS_RADIUS), STRAW.filled())])?;
        }
        for score in 1..=face.rings() {
            let radius = f64::from(face.rings() + 1 - score) * face.ring_width();
            let [r, g, b] = ring_colour(face, score);
            let line = if r < DARK && b < DARK { WHITE } else { INK };
            chart.draw_series([Polygon::new(circle(radius), RGBColor(r, g, b).filled())])?;
            stroke(&mut chart, circle(radius), line.mix(0.6).stroke_width(FINE))?;
            let style = centred(font(14).color(&line));
            chart.draw_series([Text::new(
                score.to_string(),
                (0.0, (radius - face.ring_width() / 2.0) * 100.0),
                style,
            )])?;
        }
        let size = if spots.len() > 1 { 2 * FINE } else { 6 * FINE };
        let spots = spots.iter().map(|&spot| spot * 100.0);
        let seen = spots.filter(|spot| spot.abs().max_element() < half);
        let halo = (size + FINE / 2, WHITE.mix(0.8).filled());
        for (size, style) in [halo, (size - FINE / 2, INK.filled())] {
            let dot = |spot: DVec2| Circle::new(spot.into(), size, style);
            chart.draw_series(seen.clone().map(dot))?;
        }
        for (colour, width) in [(WHITE, 5), (GREEN, 3)] {
            let pen = colour.stroke_width(width * FINE);
            stroke(&mut chart, outline.clone(), pen)?;
        }
        Ok(())
    })
}
