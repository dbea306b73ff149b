//! The caption of a clip.

use super::pen::Pen;
use super::style::{GOLD, SHEET, sans, serif};
use crate::view::frame_state::{Act, FrameState};
use egui::vec2;

const HEIGHT: f32 = 56.0;

/// What the game is, and once it is known, what the arrow did.
pub fn caption(pen: &Pen, state: &FrameState) {
    let words = state.words;
    let contest = state.game.contest;
    let band = pen.screen.with_min_y(pen.screen.bottom() - HEIGHT);
    pen.painter.rect_filled(band, 0.0, SHEET);
    let right = band.right_center() - vec2(16.0, 0.0);
    let name = pen.text_to(right, "Windage", serif(28.0).ink(GOLD));
    let is_known = state.motion.act == Act::Hit && state.game.is_final();
    let text = match (state.game.last.filter(|_| is_known), state.station()) {
        (Some(last), _) => words.result_of(last, contest),
        (None, Some(station)) => words.station(station),
        (None, None) => words.title(contest),
    };
    let style = sans(26.0).within(name.left() - 32.0);
    pen.text_from(band.left_center() + vec2(16.0, 0.0), text, style);
}
