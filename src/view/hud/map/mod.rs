//! The course's map: a heading, the land with its stations, and a line on the one in focus.

mod land;
mod layout;
mod scenery;

use super::pen::Pen;
use super::style::{CREAM, GOLD, INK, MUTED, SHEET, sans, serif};
use super::{rows, stars};
use crate::view::frame_state::FrameState;
use crate::view::panel::{Map, Panel, Row, Stop, Widget};
use egui::{Align, Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};
use layout::Layout;
use windage_game::Station;

const LARGEST: Vec2 = vec2(1160.0, 900.0);
const PADDING: f32 = 10.0;
const HEADING: f32 = 50.0;
/// The size of the button that goes back, and of the one that opens the book of secrets.
const BACK: Vec2 = vec2(66.0, 40.0);
const BOOK: Vec2 = vec2(150.0, 40.0);

pub fn draw(pen: &mut Pen, state: &FrameState, panel: &Panel, map: &Map, toast: Option<&str>) {
    let inside = pen.room.inside();
    let sheet = Rect::from_center_size(inside.center(), inside.size().min(LARGEST));
    pen.painter.rect_filled(sheet, 14.0, SHEET);
    let foot_height = if sheet.width() < 600.0 { 88.0 } else { 62.0 };
    let within = sheet.shrink2(vec2(PADDING, 0.0));
    let head = within.with_max_y(sheet.top() + HEADING);
    let foot = within.with_min_y(sheet.bottom() - foot_height);
    heading(pen, head, panel, map);

    let layout = Layout::new(within.with_min_y(head.bottom()).with_max_y(foot.top()), map);
    land::draw(pen, &layout, map);
    let pulse = if state.settings.reduced_motion {
        0.0
    } else {
        (state.motion.clock as f32 * 4.0).sin()
    };
    for (index, (stop, &at)) in map.stops.iter().zip(&layout.stops).enumerate() {
        let row = &panel.rows[index];
        if index == panel.focus {
            let radius = layout.radius + 5.5 + pulse;
            pen.arc(at, radius, 1.0, 3.5, Color32::WHITE);
        }
        station(pen, at, layout.radius, stop, row);
        let reach = Rect::from_center_size(at, Vec2::splat(2.0 * layout.radius + 12.0));
        pen.row(reach, row, index);
    }
    let note = toast.or(map.opens.as_deref());
    about(pen, foot, &panel.rows[panel.focus], note, toast.is_some());
}

/// The way back, the book of secrets, the title where there is room, and the count of stars.
fn heading(pen: &mut Pen, rect: Rect, panel: &Panel, map: &Map) {
    let last = panel.rows.len() - 1;
    let back = Align2::LEFT_CENTER.align_size_within_rect(BACK, rect);
    let book = Rect::from_min_size(back.right_top() + vec2(6.0, 0.0), BOOK);
    for (index, place) in [(last, back), (last - 1, book)] {
        let Row { name, widget, .. } = &panel.rows[index];
        let Widget::Button(action) = widget else {
            continue;
        };
        pen.painter
            .rect_filled(place.shrink(1.0), 8.0, MUTED.gamma_multiply(0.12));
        let row = Row::button(name, action.clone());
        rows::draw(pen, place, index, &row, panel.focus == index);
    }
    let style = serif(26.0);
    if rect.center().x - pen.width(&panel.title, style) / 2.0 > book.right() + PADDING {
        pen.centred(rect.center(), &panel.title, style);
    }
    let end = rect.right_center() - vec2(6.0, 0.0);
    pen.text_to(end, &map.tally, serif(18.0).ink(GOLD));
}

/// A disc with its number, over the stars that it has given.
fn station(pen: &Pen, at: Pos2, radius: f32, stop: &Stop, row: &Row) {
    let is_open = !matches!(row.widget, Widget::Locked);
    let (fill, ink) = match stop.stars {
        _ if !is_open => (Color32::from_rgb(62, 76, 70), MUTED.gamma_multiply(0.7)),
        _ if stop.is_next => (Color32::from_rgb(226, 66, 52), Color32::WHITE),
        Station::BEST => (GOLD, INK),
        _ => (CREAM, INK),
    };
    pen.painter
        .circle_filled(at + vec2(0.0, 2.5), radius + 1.5, INK.gamma_multiply(0.45));
    pen.dot(at, radius, fill, 1.5);
    let style = serif((1.05 * radius).round()).ink(ink);
    pen.centred(at - vec2(0.0, 1.5), stop.number, style);
    // A link can have won stars in a place that is still shut.
    if is_open || stop.stars > 0 {
        let size = (0.62 * radius).round().max(12.0);
        let under = at + vec2(0.0, radius + 0.5 * size);
        let tag = Rect::from_center_size(under, vec2(3.7, 1.3) * size);
        pen.painter.rect_filled(tag, size, INK);
        stars::draw(pen, under, size, stop.stars);
    }
    if stop.is_unaided {
        let corner = at + 0.85 * radius * vec2(1.0, -1.0);
        let half = (0.44 * radius).max(7.0);
        let points = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| corner + half * way);
        pen.painter.add(Shape::convex_polygon(
            points.into(),
            Color32::from_rgb(130, 214, 255),
            Stroke::new(1.5_f32, INK),
        ));
    }
}

/// The name and the task of the row in focus. A `note` goes beside the name, or if it
/// `is_urgent` in place of the task.
fn about(pen: &Pen, rect: Rect, row: &Row, note: Option<&str>, is_urgent: bool) {
    let rect = rect.shrink2(vec2(6.0, 0.0));
    let line = pos2(rect.left(), rect.top() + 18.0);
    let name = pen.text_from(line, &row.name, serif(19.0));
    let mut detail = (
        row.detail.clone().unwrap_or_default(),
        sans(15.0).ink(MUTED),
    );
    match note {
        Some(note) if is_urgent => detail = (note.into(), sans(13.0).ink(GOLD)),
        Some(note) if Some(note) != row.detail.as_deref() => {
            let fits = name.right() + pen.width(note, sans(14.0)) + PADDING < rect.right();
            let y = if fits {
                line.y + 1.0
            } else {
                rect.bottom() - 13.0
            };
            pen.text_to(pos2(rect.right(), y), note, sans(14.0).ink(GOLD));
            detail.1.size = if fits { 15.0 } else { 13.0 };
        }
        _ => {}
    }
    if !detail.0.is_empty() {
        let galley = pen.paragraph(&detail, rect.width(), Align::Min);
        pen.painter.galley(line + vec2(0.0, 13.0), galley, CREAM);
    }
}
