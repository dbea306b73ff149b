//! The cabinet: a shelf of cups from the rivals, one of the dailies' medals, and one of stamps.

use super::pen::{CREAM, GOLD, MUTED, Pen, sans, serif};
use super::{medal, stamps};
use crate::view::frame_state::FrameState;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use windage_game::{Entrant, Medal, Rival, Station};

const BACK: Color32 = Color32::from_rgb(52, 36, 28);
const SHELF: Color32 = Color32::from_rgb(132, 88, 50);
const EMPTY: Color32 = Color32::from_rgb(78, 58, 46);
/// The height of a shelf's edge, which has its labels.
const EDGE: f32 = 20.0;
/// By then a medal has stopped swinging, s.
const LONG_AGO: f32 = 60.0;
const STAMPS: usize = 6;

pub fn draw(pen: &Pen, state: &FrameState, rect: Rect) {
    let progress = &state.settings.progress;
    pen.painter.rect_filled(rect, 8.0, BACK);
    let height = rect.height() / 3.0;
    let tall = height - EDGE - 10.0;
    // Where a thing stands, on a shelf of so many.
    let foot = |shelf: u8, place: usize, count: usize| {
        let x = rect.width() * (place as f32 + 0.5) / count as f32;
        rect.min + vec2(x, height * f32::from(shelf + 1) - EDGE)
    };
    for shelf in 0..3 {
        let corner = pos2(rect.left(), foot(shelf, 0, 1).y);
        pen.painter.rect_filled(
            Rect::from_min_size(corner, vec2(rect.width(), EDGE)),
            3.0,
            SHELF,
        );
    }
    let label = |foot: Pos2, text: &str, font| {
        let font = pen.fitted(text, font, rect.width() / 5.0 - 2.0);
        pen.text(
            foot + vec2(0.0, EDGE / 2.0),
            Align2::CENTER_CENTER,
            text,
            font,
            CREAM,
        );
    };
    for (place, rival) in Rival::LADDER.into_iter().enumerate() {
        let foot = foot(0, place, Rival::LADDER.len());
        let metal = if progress.has_beaten(rival) {
            GOLD
        } else {
            EMPTY
        };
        cup(
            pen,
            foot,
            tall.min(rect.width() / 4.5) * (0.64 + 0.09 * place as f32),
            metal,
        );
        label(foot, pen.words.entrant(Entrant::Rival(rival)), sans(13.0));
    }
    for (place, won) in [Medal::Bronze, Medal::Silver, Medal::Gold]
        .into_iter()
        .enumerate()
    {
        let foot = foot(1, place, 3);
        match progress.medals(won) {
            0 => drop(
                pen.painter
                    .circle_filled(foot - vec2(0.0, 0.34 * tall), 0.3 * tall, EMPTY),
            ),
            _ => medal::draw(pen, won, foot - vec2(0.0, tall + 4.0), tall, LONG_AGO),
        }
        label(foot, &format!("× {}", progress.medals(won)), serif(14.0));
    }
    let mut found = Station::all()
        .iter()
        .rev()
        .filter(|station| progress.has_the_secret(station));
    let side = tall.min(rect.width() / STAMPS as f32 - 8.0);
    for place in 0..STAMPS {
        let foot = foot(2, place, STAMPS);
        let frame = Align2::CENTER_BOTTOM.anchor_size(foot - vec2(0.0, 2.0), Vec2::splat(side));
        match found.next() {
            Some(station) => stamps::stamp(pen, station, frame, true),
            None => drop(pen.painter.rect(
                frame,
                5.0,
                EMPTY,
                Stroke::new(1.0, MUTED.gamma_multiply(0.15)),
                egui::StrokeKind::Inside,
            )),
        }
    }
}

fn cup(pen: &Pen, foot: Pos2, height: f32, metal: Color32) {
    let at = |x: f32, y: f32| foot + vec2(x, -y) * height;
    for side in [-1.0, 1.0] {
        pen.painter.circle_stroke(
            at(0.28 * side, 0.76),
            0.14 * height,
            Stroke::new(0.05 * height, metal),
        );
    }
    let parts: [&[(f32, f32)]; 3] = [
        &[(0.24, 0.0), (0.24, 0.08), (0.06, 0.16)],
        &[(0.05, 0.1), (0.05, 0.45)],
        &[(0.08, 0.38), (0.22, 0.5), (0.29, 0.72), (0.3, 1.0)],
    ];
    for half in parts {
        let left = half.iter().rev().map(|&(x, y)| at(-x, y));
        let outline = half.iter().map(|&(x, y)| at(x, y)).chain(left);
        pen.painter.add(Shape::convex_polygon(
            outline.collect(),
            metal,
            Stroke::NONE,
        ));
    }
    let shine = Stroke::new(
        0.05 * height,
        metal.lerp_to_gamma(CREAM, 0.6 * f32::from(metal == GOLD)),
    );
    pen.painter
        .line_segment([at(-0.18, 0.92), at(-0.14, 0.6)], shine);
}
