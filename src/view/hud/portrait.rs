//! The caption of the picture of a group.

use super::group::{MOST, chip};
use super::pen::Pen;
use super::style::{GOLD, MUTED, SHEET, sans, serif};
use crate::view::frame_state::FrameState;
use egui::{pos2, vec2};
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
    let style = serif(32.0).ink(GOLD).within(screen.width() - 220.0);
    pen.text_from(top.left_center() + vec2(20.0, 0.0), result, style);
    pen.text_to(top.right_center() - vec2(20.0, 0.0), "Windage", serif(26.0));
    let arrows: Vec<&Record> = state.your_arrows().take(MOST).collect();
    for (place, record) in arrows.iter().enumerate() {
        let x = screen.center().x + 32.0 * (place as f32 - (arrows.len() - 1) as f32 / 2.0);
        chip(pen, pos2(x, foot.top() + 25.0), 14.0, rules, Some(record));
    }
    let about = [Some(words.title(state.game.contest)), words.oddities(rules)];
    let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let style = sans(15.0).ink(MUTED).within(screen.width() - 40.0);
    pen.centred(foot.center_bottom() - vec2(0.0, 17.0), about, style);
}
