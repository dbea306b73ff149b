//! Arrows on the face.

use super::{FINE, INK, axes, centred, font, sheet};
use crate::cli::failure::Result;
use crate::game::ring_colour;
use glam::DVec2;
use plotters::prelude::*;

use windage_archery::{Face, Group, Range};

/// An ellipse about `centre` with the half-axes `a` and `b`, in centimetres.
fn ellipse(centre: DVec2, a: DVec2, b: DVec2) -> Vec<(f64, f64)> {
    let turns = (0..=120).map(|i| DVec2::from_angle(f64::from(i) * std::f64::consts::TAU / 120.0));
    turns
        .map(|turn| ((centre + a * turn.x + b * turn.y) * 100.0).into())
        .collect()
}

/// The ellipse that holds 95 % of a normal group: 2.448 deviations, through the covariance's Cholesky factor.
fn outline(group: &Group) -> Option<Vec<(f64, f64)>> {
    let (deviation, covariance) = (group.deviation()?, group.covariance()?);
    let lean = covariance / deviation.x.max(1e-12);
    let rest = (deviation.y * deviation.y - lean * lean).max(0.0).sqrt();
    Some(ellipse(
        group.mean()?,
        DVec2::new(deviation.x, lean) * 2.448,
        DVec2::Y * rest * 2.448,
    ))
}

/// The `spots` where arrows crossed (m), and their group's ellipse if there is one.
pub fn draw(title: &str, face: Face, spots: &[DVec2], group: Option<&Group>) -> Result<String> {
    let outline = group.and_then(outline).unwrap_or_default();
    let furthest = match spots {
        [spot] => spot.abs().max_element() * 100.0,
        _ => outline
            .iter()
            .fold(0.0, |most: f64, &(x, y)| most.max(x.abs()).max(y.abs())),
    };
    let half = 1.1 * furthest.max(face.radius() * 100.0);
    sheet(title, (694, 704), |sheet| {
        let mut chart = axes(sheet, ("right, cm", -half..half), ("up, cm", -half..half))?;
        let circle = |radius: f64| ellipse(DVec2::ZERO, DVec2::X * radius, DVec2::Y * radius);
        if half > Range::BOSS_RADIUS * 100.0 {
            chart.draw_series([Polygon::new(
                circle(Range::BOSS_RADIUS),
                RGBColor(232, 212, 160).filled(),
            )])?;
        }
        for score in 1..=face.rings() {
            let (radius, [r, g, b]) = (
                f64::from(face.rings() + 1 - score) * face.ring_width(),
                ring_colour(face, score),
            );
            let line = if r < 80 && b < 80 { WHITE } else { INK };
            chart.draw_series([Polygon::new(circle(radius), RGBColor(r, g, b).filled())])?;
            chart.draw_series([PathElement::new(
                circle(radius),
                line.mix(0.6).stroke_width(FINE),
            )])?;
            let style = centred(font(14).color(&line));
            chart.draw_series([Text::new(
                score.to_string(),
                (0.0, (radius - face.ring_width() / 2.0) * 100.0),
                style,
            )])?;
        }
        let size = if spots.len() > 1 { 2 * FINE } else { 6 * FINE };
        let seen = || {
            spots
                .iter()
                .map(|&spot| spot * 100.0)
                .filter(|spot| spot.abs().max_element() < half)
        };
        chart.draw_series(
            seen().map(|spot| Circle::new(spot.into(), size + FINE / 2, WHITE.mix(0.8).filled())),
        )?;
        chart.draw_series(
            seen().map(|spot| Circle::new(spot.into(), size - FINE / 2, INK.filled())),
        )?;
        for (colour, width) in [(WHITE, 5), (RGBColor(0, 110, 70), 3)] {
            chart.draw_series([PathElement::new(
                outline.clone(),
                colour.stroke_width(width * FINE),
            )])?;
        }
        Ok(())
    })
}
