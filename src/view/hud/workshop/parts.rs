//! The parts to choose between: a row each, or tiles in pairs where rows would be too low to touch.

use super::{column, cut_top};
use crate::view::hud::controls::Kind;
use crate::view::hud::pen::Pen;
use crate::view::hud::rows;
use crate::view::hud::style::{CREAM, GOLD, INK, MUTED, sans};
use crate::view::panel::{Panel, Widget};
use crate::view::screens::PARTS;
use egui::{Rect, vec2};

/// The least and the greatest height of a row.
const LOWEST: f32 = 42.0;
const HIGHEST: f32 = 56.0;
/// From a tile's end to the point of its arrow.
const INSET: f32 = 11.0;

pub fn draw(pen: &mut Pen, mut rect: Rect, panel: &Panel) {
    let height = rect.height() / PARTS.len() as f32;
    if height < LOWEST {
        return tiles(pen, rect, panel);
    }
    for index in 0..PARTS.len() {
        let middle = cut_top(&mut rect, height).center();
        let place = Rect::from_center_size(middle, vec2(rect.width(), height.min(HIGHEST)));
        rows::draw(pen, place, index, &panel.rows[index], panel.focus == index);
    }
}

/// The bow has the first line to itself.
fn tiles(pen: &mut Pen, mut rect: Rect, panel: &Panel) {
    let pairs = PARTS.len() / 2;
    let height = rect.height() / (1 + pairs) as f32;
    tile(pen, cut_top(&mut rect, height), panel, 0);
    for pair in 0..pairs {
        let line = cut_top(&mut rect, height);
        for side in 0..2 {
            tile(pen, column(line, side, 2), panel, 1 + 2 * pair + side);
        }
    }
}

/// A part's name over what is fitted. Its left half turns it back, and its right half on.
fn tile(pen: &mut Pen, rect: Rect, panel: &Panel, index: usize) {
    let row = &panel.rows[index];
    let Widget::Choice(value, turns) = &row.widget else {
        return;
    };
    let (fill, ink, faint) = if panel.focus == index {
        (GOLD, INK, INK)
    } else {
        (MUTED.gamma_multiply(0.08), CREAM, MUTED)
    };
    pen.painter.rect_filled(rect.shrink(1.5), 8.0, fill);
    let above = rect.center() - vec2(0.0, 12.0);
    pen.centred(above, &row.name, sans(13.0).ink(faint));
    let style = sans(17.0).ink(ink).within(rect.width() - 5.0 * INSET);
    let below = rect.center() + vec2(0.0, 8.0);
    pen.centred(below, value, style);
    rows::turning_signs(pen, rect.shrink2(vec2(INSET, 0.0)), faint);
    let [back, on] = *turns.clone();
    pen.control(rect, Kind::Button(on), Some(index));
    pen.control(column(rect, 0, 2), Kind::Button(back), Some(index));
}
