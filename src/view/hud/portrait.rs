//! The caption of the picture of a group.

use super::group::{MOST, chip};
use super::pen::{CREAM, GOLD, MUTED, Pen, SHEET, sans, serif};
use crate::view::frame_state::FrameState;
use egui::{Align2, pos2, vec2};
use windage_game::Record;

/// The score above the picture, and each arrow below it.
pub fn draw(pen: &mut Pen, state: &FrameState) {
    let words = pen.words;
    let rules = state.rules();
    let screen = pen.screen;
    let top = screen.with_max_y(74.0);
    let foot = screen.with_min_y(screen.bottom() - 74.0);
    for band in [top, foot] {
        pen.painter.rect_filled(band, 0.0, SHEET);
    }
    let result = words.result(state.game.contest);
    let font = pen.fitted(&result, serif(32.0), screen.width() - 220.0);
    pen.text(
        top.left_center() + vec2(20.0, 0.0),
        Align2::LEFT_CENTER,
        result,
        font,
        GOLD,
    );
    pen.text(
        top.right_center() - vec2(20.0, 0.0),
        Align2::RIGHT_CENTER,
        "Windage",
        serif(26.0),
        CREAM,
    );
    let arrows: Vec<&Record> = state.your_arrows().take(MOST).collect();
    for (place, record) in arrows.iter().enumerate() {
        let x = screen.center().x + 32.0 * (place as f32 - (arrows.len() - 1) as f32 / 2.0);
        chip(pen, pos2(x, foot.top() + 25.0), 14.0, rules, Some(record));
    }
    let about = [Some(words.title(state.game.contest)), words.oddities(rules)];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let font = pen.fitted(&about, sans(15.0), screen.width() - 40.0);
    pen.text(
        foot.center_bottom() - vec2(0.0, 17.0),
        Align2::CENTER_CENTER,
        about,
        font,
        MUTED,
    );
}
