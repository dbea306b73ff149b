//! The scorecard, and the group on a small face.

use super::pen::{CREAM, GOLD, INK, MARGIN, MUTED, PANEL, Pen, sans, serif};
use crate::game::{Round, ring_colour};
use crate::view::play::Play;
use crate::words::{Phrase, phrases as p};
use egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};

pub const CARD: Rect =
    Rect::from_min_max(pos2(MARGIN, MARGIN), pos2(MARGIN + 232.0, MARGIN + 146.0));
const FACE_RADIUS: f32 = 44.0;
/// How many of the latest arrows the small face shows.
const GROUP: usize = 18;

pub fn draw(pen: &Pen, play: &Play) {
    let (round, language) = (play.round(), pen.language);
    let (tally, face) = (round.tally(), round.rules().face);
    pen.panel(CARD);
    let at = |x: f32, y: f32| CARD.min + vec2(x, y);
    let heading = |at: Pos2, anchor, phrase: Phrase| {
        pen.text(at, anchor, language.say(phrase), sans(12.0), MUTED)
    };
    let or_dash = |six: Option<u32>| six.map_or("–".into(), |six| six.to_string());

    heading(at(14.0, 16.0), Align2::LEFT_CENTER, p::TOTAL);
    pen.text(
        at(14.0, 41.0),
        Align2::LEFT_CENTER,
        tally.total,
        serif(if tally.total < 10_000 { 36.0 } else { 22.0 }),
        CREAM,
    );
    let record = play
        .session
        .settings
        .bests
        .get(&round.rules().key())
        .copied()
        .max(tally.best_six);
    let counts = [
        (p::ARROWS, round.records().len().to_string()),
        (p::BEST_SIX, or_dash(tally.best_six)),
        (p::RECORD, or_dash(record)),
    ];
    for ((name, value), y) in counts.into_iter().zip([16.0, 34.0, 52.0]) {
        let figure = pen.text(
            at(218.0, y),
            Align2::RIGHT_CENTER,
            value,
            serif(15.0),
            CREAM,
        );
        heading(
            pos2(
                figure.left().min(CARD.left() + 198.0) - 6.0,
                CARD.top() + y + 1.0,
            ),
            Align2::RIGHT_CENTER,
            name,
        );
    }

    heading(at(14.0, 73.0), Align2::LEFT_CENTER, p::LAST_SIX);
    for slot in 0..6 {
        let centre = at(26.0 + 28.0 * slot as f32, 98.0);
        match tally.last_six.get(slot) {
            Some(&score) => {
                let [r, g, b] = if score > 0 {
                    ring_colour(face, score)
                } else {
                    [86, 100, 90]
                };
                pen.painter.circle(
                    centre,
                    12.0,
                    Color32::from_rgb(r, g, b),
                    Stroke::new(1.0, MUTED.gamma_multiply(0.5)),
                );
                pen.text(
                    centre - vec2(0.0, 1.0),
                    Align2::CENTER_CENTER,
                    score,
                    serif(16.0),
                    if g > 180 { INK } else { Color32::WHITE },
                );
            }
            None => drop(pen.painter.circle_stroke(
                centre,
                11.0,
                Stroke::new(1.0, MUTED.gamma_multiply(0.45)),
            )),
        }
    }
    pen.text(
        at(218.0, 97.0),
        Align2::RIGHT_CENTER,
        tally.last_six.iter().sum::<u32>(),
        serif(22.0),
        GOLD,
    );
    pen.text(
        at(14.0, 129.0),
        Align2::LEFT_CENTER,
        language.rules(round.rules()),
        sans(13.0),
        MUTED,
    );
    group(
        pen,
        round,
        CARD.left_bottom() + vec2(FACE_RADIUS + 8.0, FACE_RADIUS + 16.0),
    );
}

/// The latest arrow is the largest dot. One that missed the face sits on the rim, on its side.
fn group(pen: &Pen, round: &Round, centre: Pos2) {
    let face = round.rules().face;
    pen.painter.circle_filled(centre, FACE_RADIUS + 8.0, PANEL);
    for band in 0..5 {
        let [r, g, b] = ring_colour(face, 1 + band * face.rings() / 5);
        pen.painter.circle_filled(
            centre,
            FACE_RADIUS * (1.0 - band as f32 / 5.0),
            Color32::from_rgb(r, g, b),
        );
    }
    let latest = &round.records()[round.records().len().saturating_sub(GROUP)..];
    for (i, spot) in latest
        .iter()
        .enumerate()
        .filter_map(|(i, record)| Some((i, record.spot()?)))
    {
        let offset = (spot / face.radius()).clamp_length_max(1.09).as_vec2() * FACE_RADIUS;
        let (radius, fill, edge) = if i + 1 == latest.len() {
            (3.8, Color32::WHITE, INK)
        } else {
            (2.1, INK, Color32::WHITE)
        };
        pen.painter.circle(
            centre + vec2(offset.x, -offset.y),
            radius,
            fill,
            Stroke::new(radius * 0.4, edge),
        );
    }
}
