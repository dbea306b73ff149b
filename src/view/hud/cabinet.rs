//! The cabinet: a shelf of cups from the rivals, one of the dailies' medals, and one of stamps.

use super::pen::Pen;
use super::sketch::Sketch;
use super::style::{CREAM, GOLD, MUTED, Style, sans, serif};
use super::{medal, stamps};
use crate::view::ceremony::LONG_AGO;
use crate::view::frame_state::FrameState;
use egui::{Align2, Color32, Pos2, Rect, StrokeKind, Vec2, vec2};
use windage_game::{Entrant, Medal, Rival, Station};

const BACK: Color32 = Color32::from_rgb(52, 36, 28);
const SHELF: Color32 = Color32::from_rgb(132, 88, 50);
const EMPTY: Color32 = Color32::from_rgb(78, 58, 46);
/// The height of a shelf's edge, which has its labels.
const EDGE: f32 = 20.0;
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
        let top = foot(shelf, 0, 1).y;
        let edge = rect.with_min_y(top).with_max_y(top + EDGE);
        pen.painter.rect_filled(edge, 3.0, SHELF);
    }
    let label = |foot: Pos2, text: &str, style: Style| {
        let style = style.within(rect.width() / 5.0 - 2.0);
        pen.centred(foot + vec2(0.0, EDGE / 2.0), text, style);
    };
    for (place, rival) in Rival::LADDER.into_iter().enumerate() {
        let foot = foot(0, place, Rival::LADDER.len());
        let metal = if progress.has_beaten(rival) {
            GOLD
        } else {
            EMPTY
        };
        let height = tall.min(rect.width() / 4.5) * (0.64 + 0.09 * place as f32);
        cup(&Sketch::standing(pen, foot, height), metal);
        label(foot, pen.words.entrant(Entrant::Rival(rival)), sans(13.0));
    }
    let medals = [Medal::Bronze, Medal::Silver, Medal::Gold];
    for (place, won) in medals.into_iter().enumerate() {
        let foot = foot(1, place, 3);
        match progress.medals(won) {
            0 => Sketch::standing(pen, foot, tall).disc([0.0, 0.34], 0.3, EMPTY),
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
        if let Some(station) = found.next() {
            stamps::stamp(pen, station, frame, true);
        } else {
            let edge = (1.0, MUTED.gamma_multiply(0.15));
            pen.painter
                .rect(frame, 5.0, EMPTY, edge, StrokeKind::Inside);
        }
    }
}

fn cup(sketch: &Sketch, metal: Color32) {
    for side in [-0.28, 0.28] {
        let (handle, size) = (sketch.at([side, 0.76]), sketch.size);
        sketch
            .pen
            .painter
            .circle_stroke(handle, 0.14 * size, (0.05 * size, metal));
    }
    let parts: [&[[f32; 2]]; 3] = [
        &[[0.24, 0.0], [0.24, 0.08], [0.06, 0.16]],
        &[[0.05, 0.1], [0.05, 0.45]],
        &[[0.08, 0.38], [0.22, 0.5], [0.29, 0.72], [0.3, 1.0]],
    ];
    for right in parts {
        let left: Vec<_> = right.iter().rev().map(|&[x, y]| [-x, y]).collect();
        sketch.fill(&[right, &left].concat(), metal);
    }
    let shine = metal.lerp_to_gamma(CREAM, 0.6 * f32::from(metal == GOLD));
    sketch.line(&[[-0.18, 0.92], [-0.14, 0.6]], 0.05, shine);
}
