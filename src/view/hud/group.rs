//! Scores as chips, and arrows on a small face.

use super::pen::Pen;
use super::style::{INK, MUTED, SKY, rgb, serif};
use super::target::outer_band;
use crate::view::frame_state::FrameState;
use egui::{Color32, Pos2, Stroke, vec2};
use windage_game::{Record, Rules, ring_colour};

/// The most arrows that a small face or a picture's caption shows.
pub const MOST: usize = 18;
/// One that missed the face is drawn this far out, in radii.
const RIM: f64 = 1.09;

/// The colour of a score. A station's three are the gold, the red and the blue.
fn colour(rules: &Rules, score: u32) -> Color32 {
    let face = rules.venue.face;
    rgb(match score {
        0 => [86, 100, 90],
        _ => ring_colour(face, score + face.rings() - rules.venue.best_score()),
    })
}

/// An arrow's score in its ring's colour, or an empty place for one.
pub fn chip(pen: &Pen, centre: Pos2, radius: f32, rules: &Rules, record: Option<&Record>) {
    match record.filter(|record| record.x) {
        Some(record) => disc(pen, centre, radius, colour(rules, record.score), "X"),
        None => score_chip(pen, centre, radius, rules, record.map(|it| it.score)),
    }
}

/// The same for a score alone.
pub fn score_chip(pen: &Pen, centre: Pos2, radius: f32, rules: &Rules, score: Option<u32>) {
    if let Some(score) = score {
        let fill = colour(rules, score);
        disc(pen, centre, radius, fill, &score.to_string());
    } else {
        pen.painter.circle_stroke(centre, radius - 1.0, edge());
    }
}

fn edge() -> Stroke {
    Stroke::new(1.0, MUTED.gamma_multiply(0.5))
}

fn disc(pen: &Pen, centre: Pos2, radius: f32, fill: Color32, text: &str) {
    // Only a dark one needs an edge, to part it from its card.
    if fill.intensity() < 0.4 {
        pen.painter.circle(centre, radius, fill, edge());
    } else {
        pen.painter.circle_filled(centre, radius + 0.5, fill);
    }
    let size = (radius * if text.len() > 1 { 1.15 } else { 1.33 }).round();
    let ink = if fill.g() > 180 { INK } else { Color32::WHITE };
    pen.centred(centre - vec2(0.0, 1.0), text, serif(size).ink(ink));
}

/// From the rim inwards, each colour's radius (m) and its least score.
fn bands(rules: &Rules) -> Vec<(f64, u32)> {
    if let Some(station) = rules.station() {
        return station.task.bands.into_iter().zip(1..).collect();
    }
    let face = rules.venue.face;
    let ring = |band: u32| {
        let radius = face.radius() * (1.0 - f64::from(band) / 5.0);
        (radius, 1 + band * face.rings() / 5)
    };
    (0..5).map(ring).collect()
}

/// A bare face, with this share of its colours' `brightness`.
pub fn rings(pen: &Pen, rules: &Rules, centre: Pos2, radius: f32, brightness: f32) {
    for (reach, score) in bands(rules) {
        let fill = INK.lerp_to_gamma(colour(rules, score), brightness);
        pen.painter
            .circle_filled(centre, radius * (reach / outer_band(rules)) as f32, fill);
    }
}

/// Your latest arrows, with any ghosts in blue. With `latest_apart`, the last is the largest dot.
pub fn face(pen: &Pen, state: &FrameState, centre: Pos2, radius: f32, latest_apart: bool) {
    rings(pen, state.rules(), centre, radius, 1.0);
    let rim = outer_band(state.rules());
    let dot = |record: &Record, size: f32, fill, edge| {
        if let Some(spot) = record.spot() {
            let offset = (spot / rim).clamp_length_max(RIM).as_vec2() * radius;
            let size = size * (radius / 44.0).sqrt();
            pen.painter.circle(
                centre + vec2(offset.x, -offset.y),
                size,
                fill,
                (size * 0.4, edge),
            );
        }
    };
    for ghost in state.ghosts() {
        dot(ghost, 2.1, SKY, INK);
    }
    for record in state.your_arrows().rev().take(MOST) {
        dot(record, 2.1, INK, Color32::WHITE);
    }
    if let Some(latest) = state.your_arrows().next_back().filter(|_| latest_apart) {
        dot(latest, 3.8, Color32::WHITE, INK);
    }
}
