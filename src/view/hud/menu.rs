//! The pause menu and its page of help.

use super::pen::{CREAM, GOLD, INK, MARGIN, MUTED, Pen, sans, serif};
use crate::view::controls::Command;
use crate::view::menu::{Row, Value};
use crate::view::play::Play;
use crate::words::{Phrase, phrases as p};
use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

const HEADING: f32 = 62.0;

/// A panel in the middle of the screen under a heading. Gives the room that is left in it.
fn sheet(pen: &Pen, title: Phrase, size: Vec2) -> Rect {
    let rect = Rect::from_center_size(pen.screen.center(), size + vec2(32.0, HEADING + 14.0));
    pen.painter
        .rect_filled(rect, 14.0, Color32::from_rgba_unmultiplied(18, 33, 28, 240));
    pen.text(
        rect.center_top() + vec2(0.0, 32.0),
        Align2::CENTER_CENTER,
        pen.language.say(title),
        serif(28.0),
        CREAM,
    );
    Rect::from_min_size(rect.min + vec2(16.0, HEADING), size)
}

pub fn draw(pen: &mut Pen, play: &Play) {
    let Some(menu) = &play.menu else { return };
    if menu.help {
        return help(pen);
    }
    // A phone on its side has room for two columns, and not for one long one.
    let rows = play.rows();
    let columns = if pen.screen.height() < 600.0 && pen.screen.width() > 730.0 {
        2
    } else {
        1
    };
    let (down, room) = (
        rows.len().div_ceil(columns),
        pen.screen.size() - vec2(2.0 * MARGIN + 32.0, 2.0 * MARGIN + HEADING + 40.0),
    );
    let cell = vec2(
        (room.x / columns as f32).min(400.0),
        (room.y / down as f32).min(42.0),
    );
    let inside = sheet(
        pen,
        p::PAUSED,
        cell * vec2(columns as f32, down as f32) + vec2(0.0, 26.0),
    );
    for (i, row) in rows.iter().enumerate() {
        let rect = Rect::from_min_size(
            inside.min + cell * vec2((i / down) as f32, (i % down) as f32),
            cell,
        );
        draw_row(pen, rect, i, row, i == menu.selected);
    }
    if play.menu_changes_round() {
        pen.text(
            inside.center_bottom(),
            Align2::CENTER_BOTTOM,
            pen.language.say(p::STARTS_ANEW),
            sans(14.0),
            GOLD,
        );
    }
}

fn draw_row(pen: &mut Pen, rect: Rect, index: usize, row: &Row, selected: bool) {
    if selected {
        pen.painter.rect_filled(rect.shrink(1.0), 7.0, GOLD);
    }
    let (words, faint) = if selected { (INK, INK) } else { (CREAM, MUTED) };
    pen.text(
        rect.left_center() + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
        pen.language.say(row.name),
        sans(17.0),
        words,
    );
    pen.buttons.push((rect, Command::Row(index, 1)));
    let control = Rect::from_min_max(pos2(rect.right() - 180.0, rect.top()), rect.max);
    match &row.value {
        Value::None => return,
        Value::Choice(text) => drop(pen.text(
            control.center(),
            Align2::CENTER_CENTER,
            text,
            sans(17.0),
            words,
        )),
        Value::Level(level) => {
            for step in 0..10 {
                let size = vec2(8.0, if step < *level { 15.0 } else { 3.0 });
                pen.painter.rect_filled(
                    Rect::from_center_size(
                        control.center() + vec2((f32::from(step) - 4.5) * 12.0, 0.0),
                        size,
                    ),
                    1.5,
                    words,
                );
            }
        }
    }
    pen.head(
        control.left_center() + vec2(14.0, 0.0),
        -Vec2::X,
        9.0,
        faint,
    );
    pen.head(
        control.right_center() - vec2(14.0, 0.0),
        Vec2::X,
        9.0,
        faint,
    );
    pen.buttons.push((
        control.with_max_x(control.center().x - 20.0),
        Command::Row(index, -1),
    ));
}

fn help(pen: &mut Pen) {
    const CONTROLS: [Phrase; 7] = [
        p::HELP_AIM,
        p::HELP_DRAW,
        p::HELP_LOOSE,
        p::HELP_LET_DOWN,
        p::HELP_REPLAY,
        p::HELP_ARROW,
        p::HELP_CENTRE,
    ];
    let width = (pen.screen.width() - 2.0 * MARGIN - 32.0).min(600.0);
    let (size, line) = if width < 520.0 || pen.screen.height() < 560.0 {
        (13.5, 23.0)
    } else {
        (16.0, 29.0)
    };
    let advice = pen.painter.layout(
        pen.language.say(p::HELP_WIND).into(),
        sans(size),
        CREAM,
        width - 16.0,
    );
    let table = line * CONTROLS.len() as f32 + 10.0;
    let inside = sheet(pen, p::HELP, vec2(width, table + advice.size().y + 38.0));
    for (phrase, row) in CONTROLS.into_iter().zip(0u8..) {
        let (what, how) = pen.language.say(phrase).split_once('|').unwrap_or_default();
        let at = inside.min + vec2(8.0, line * (f32::from(row) + 0.5));
        pen.text(at, Align2::LEFT_CENTER, what, sans(size), GOLD);
        pen.text(
            at + vec2(width * 0.3, 0.0),
            Align2::LEFT_CENTER,
            how,
            sans(size),
            CREAM,
        );
    }
    pen.painter
        .galley(inside.min + vec2(8.0, table), advice, CREAM);
    pen.text(
        inside.center_bottom(),
        Align2::CENTER_BOTTOM,
        pen.language.say(p::BACK),
        sans(17.0),
        GOLD,
    );
    pen.buttons.push((pen.screen, Command::Menu));
}
