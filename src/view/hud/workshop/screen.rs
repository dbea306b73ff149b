//! What both films are shown on: mown grass from above, with a line over it and a line under.

use crate::view::hud::pen::Pen;
use crate::view::hud::style::sans;
use egui::{Align2, Color32, Rect, vec2};

const GRASS: Color32 = Color32::from_rgb(44, 76, 50);
const MOWN: Color32 = Color32::from_rgb(49, 83, 54);
const CORNER: f32 = 8.0;

/// With no film to show, and a line that says so.
pub fn blank(pen: &Pen, rect: Rect, why: &str) {
    pen.painter.rect_filled(rect, CORNER, GRASS);
    let style = sans(16.0).within(rect.width() - 2.0 * CORNER);
    pen.centred(rect.center(), why, style);
}

/// Lays the grass, in stripes of this `width` from `start`.
pub fn grass(pen: &Pen, rect: Rect, start: f32, width: f32) {
    pen.painter.rect_filled(rect, CORNER, GRASS);
    let between_the_corners = rect.shrink2(vec2(CORNER, 0.0));
    let mut left = rect.left() + (start - rect.left()).rem_euclid(2.0 * width) - 2.0 * width;
    while left < rect.right() {
        let stripe = rect
            .with_min_x(left)
            .with_max_x(left + width)
            .intersect(between_the_corners);
        if stripe.is_positive() {
            pen.painter.rect_filled(stripe, 0.0, MOWN);
        }
        left += 2.0 * width;
    }
}

pub fn captions(pen: &Pen, rect: Rect, title: &str, note: &str, colour: Color32) {
    let size = if pen.is_small() { 12.0 } else { 15.0 };
    let within = rect.shrink2(vec2(CORNER, 3.0));
    pen.text(within.left_top(), Align2::LEFT_TOP, title, sans(size));
    let style = sans(size).ink(colour);
    pen.text(within.left_bottom(), Align2::LEFT_BOTTOM, note, style);
}
