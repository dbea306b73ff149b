//! A panel's rows and their widgets.

use super::controls::Kind;
use super::pen::Pen;
use super::style::{CREAM, GOLD, INK, MUTED, sans, serif};
use crate::view::panel::{Row, Widget};
use egui::{Color32, Rect, Stroke, StrokeKind, Vec2, vec2};

const PADDING: f32 = 13.0;
/// The width of a choice or a slider.
const WIDGET: f32 = 172.0;

/// With plenty of room.
pub fn height(row: &Row) -> f32 {
    match (row.is_leading, &row.detail) {
        (true, _) => 72.0,
        (false, Some(_)) => 58.0,
        (false, None) => 44.0,
    }
}

pub fn draw(pen: &mut Pen, rect: Rect, index: usize, row: &Row, has_focus: bool) {
    let is_locked = matches!(row.widget, Widget::Locked);
    let (ink, faint) = match (has_focus, is_locked) {
        (_, true) => (MUTED.gamma_multiply(0.62), MUTED.gamma_multiply(0.62)),
        (true, false) => (INK, INK),
        (false, false) => (CREAM, MUTED),
    };
    if has_focus {
        let fill = if is_locked {
            MUTED.gamma_multiply(0.12)
        } else {
            GOLD
        };
        pen.painter.rect_filled(rect.shrink(1.0), 8.0, fill);
    }
    if row.is_leading {
        return leading(pen, rect, index, row, has_focus);
    }
    pen.row(rect, row, index);

    let widget = rect.with_min_x(rect.right() - WIDGET.min(rect.width() * 0.52));
    let mut room = widget.left() - rect.left() - PADDING;
    match &row.widget {
        Widget::Locked | Widget::Button(_) => room = rect.width() - 2.0 * PADDING,
        Widget::Choice(value, turns) => {
            let style = sans(17.0).ink(ink).within(widget.width() - 56.0);
            pen.centred(widget.center(), value, style);
            turning_signs(pen, widget.shrink2(vec2(PADDING, 0.0)), faint);
            let back = widget.with_max_x(widget.center().x - 20.0);
            pen.control(back, Kind::Button(turns[0].clone()), Some(index));
        }
        Widget::Slider(level, value) => {
            let track = widget.shrink2(vec2(PADDING + 8.0, 0.0));
            pen.track(track, level.share(*value), ink);
            pen.control(widget, Kind::Level(*level, track.x_range()), Some(index));
        }
    }
    let mut start = rect.left_center() + vec2(PADDING, 0.0);
    if let Some(detail) = &row.detail {
        let style = sans(13.5).ink(faint).within(room);
        pen.text_from(start + vec2(0.0, 11.0), detail, style);
        start.y -= 10.0;
    }
    let style = sans(17.5).ink(ink).within(room);
    pen.text_from(start, &row.name, style);
}

/// The two that turn a choice, with their points at the ends of `rect`.
pub fn turning_signs(pen: &Pen, rect: Rect, ink: Color32) {
    pen.head(rect.left_center(), -Vec2::X, 9.0, ink);
    pen.head(rect.right_center(), Vec2::X, 9.0, ink);
}

/// One of the small buttons of a footer.
pub fn minor(pen: &mut Pen, rect: Rect, index: usize, row: &Row, has_focus: bool) {
    let (fill, ink) = if has_focus {
        (GOLD, INK)
    } else {
        (CREAM.gamma_multiply(0.07), CREAM)
    };
    pen.painter.rect_filled(rect.shrink(3.0), 8.0, fill);
    pen.row(rect, row, index);
    let style = sans(15.0).ink(ink).within(rect.width() - 12.0);
    pen.centred(rect.center(), &row.name, style);
}

/// The one thing to do next: a framed button with a play sign, and its detail over its name.
fn leading(pen: &mut Pen, rect: Rect, index: usize, row: &Row, has_focus: bool) {
    let (ink, faint) = if has_focus { (INK, INK) } else { (GOLD, MUTED) };
    let frame = Stroke::new(1.5, GOLD);
    pen.painter
        .rect_stroke(rect.shrink(1.0), 8.0, frame, StrokeKind::Inside);
    pen.row(rect, row, index);
    pen.head(
        rect.left_center() + vec2(PADDING + 24.0, 0.0),
        Vec2::X,
        22.0,
        ink,
    );
    let mut start = rect.left_center() + vec2(PADDING + 38.0, -2.0);
    let room = rect.right() - PADDING - start.x;
    if let Some(detail) = &row.detail {
        let style = sans(13.5).ink(faint).within(room);
        pen.text_from(start - vec2(0.0, 13.0), detail, style);
        start.y += 10.0;
    }
    let style = serif(22.0).ink(ink).within(room);
    pen.text_from(start, &row.name, style);
}
