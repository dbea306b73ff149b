//! The workshop's bench: the parts to choose, beside or under the arrow and what it will do.

mod arrow;
mod lane;
pub mod loose;
mod parts;
mod screen;

use super::controls::Kind;
use super::pen::Pen;
use super::style::{CORAL, CREAM, GOLD, INK, MUTED, SHEET, sans, serif};
use crate::view::action::Action;
use crate::view::frame_state::FrameState;
use crate::view::panel::Panel;
use crate::view::screens::PARTS;
use crate::view::workbench::{Work, Workbench};
use crate::words::workshop as w;
use egui::{Align, Color32, Rect, Vec2, vec2};
use windage_game::workshop::Trial;

const LARGEST: Vec2 = vec2(1200.0, 860.0);
const PADDING: f32 = 9.0;
/// The most width for the parts, where they stand beside the rest, and for the way back.
const COLUMN: f32 = 340.0;
const BACK: f32 = 66.0;
/// With this much height both films are on show at once, and with less they take turns.
const ROOM_FOR_BOTH: f32 = 250.0;
/// How long the loose and the flight take on the screen, and the rest before and after each, s.
const LOOSE_TAKES: f64 = 4.0;
const FLIGHT_TAKES: f64 = 2.2;
const REST: f64 = 0.5;
const FLIGHT_BEGINS: f64 = REST + LOOSE_TAKES + REST;
const BOTH_TAKE: f64 = FLIGHT_BEGINS + FLIGHT_TAKES + 3.0 * REST;
/// The moment of the loose that stands for it where nothing is to move.
const STILL: f64 = 0.45;
const GREEN: Color32 = Color32::from_rgb(150, 226, 130);

/// Cuts a strip off the top of a rectangle.
fn cut_top(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y += height;
    strip
}

fn cut_bottom(rect: &mut Rect, height: f32) -> Rect {
    let strip = rect.with_min_y(rect.bottom() - height);
    rect.max.y -= height;
    strip
}

/// One of so many equal columns.
fn column(rect: Rect, place: usize, count: usize) -> Rect {
    let size = vec2(rect.width() / count as f32, rect.height());
    Rect::from_min_size(rect.min + vec2(size.x * place as f32, 0.0), size)
}

pub fn draw(
    pen: &mut Pen,
    state: &FrameState,
    panel: &Panel,
    workbench: &Workbench,
    toast: Option<&str>,
) {
    let inside = pen.room.inside();
    let sheet = Rect::from_center_size(inside.center(), inside.size().min(LARGEST));
    pen.painter.rect_filled(sheet, 14.0, SHEET);
    let mut rest = sheet.shrink(PADDING);
    // From 1 on a phone, to a third more where there is room.
    let size = if pen.is_small() { 1.0 } else { 1.3 };
    let chosen_in = if sheet.width() > sheet.height() {
        let mut side = rest.with_max_x(rest.left() + COLUMN.min(0.48 * rest.width()));
        rest.min.x = side.right() + PADDING;
        heading(pen, cut_top(&mut side, 38.0 * size), panel);
        side
    } else {
        heading(pen, cut_top(&mut rest, 36.0), panel);
        let height = (0.46 * rest.height()).max(278.0);
        cut_bottom(&mut rest, height)
    };
    choices(pen, chosen_in, panel, size);
    arrow::laid_out(pen, cut_top(&mut rest, 46.0 * size * size), workbench, size);
    if let Some(trial) = workbench.trial() {
        facts(pen, cut_bottom(&mut rest, 44.0 * size), trial, size);
    }
    verdict(
        pen,
        cut_bottom(&mut rest, 50.0 * size),
        workbench,
        toast,
        size,
    );
    match workbench.trial() {
        Some(trial) => films(pen, rest, workbench, trial, state.settings.reduced_motion),
        None => screen::blank(pen, rest, pen.words.say(w::NOT_LOOSED)),
    }
}

fn button(pen: &mut Pen, rect: Rect, panel: &Panel, index: usize) {
    let row = &panel.rows[index];
    let (fill, ink) = match row.pressed() {
        None => (MUTED.gamma_multiply(0.05), MUTED.gamma_multiply(0.5)),
        Some(_) if panel.focus == index => (GOLD, INK),
        Some(_) => (MUTED.gamma_multiply(0.16), CREAM),
    };
    pen.painter.rect_filled(rect.shrink(1.0), 8.0, fill);
    let style = sans(17.0).ink(ink).within(rect.width() - PADDING);
    pen.centred(rect.center(), &row.name, style);
    pen.row(rect, row, index);
}

fn heading(pen: &mut Pen, rect: Rect, panel: &Panel) {
    let back = Rect::from_min_size(rect.min, vec2(BACK, 36.0));
    button(pen, back, panel, panel.rows.len() - 1);
    let style = serif(24.0).within(rect.width() - 2.0 * BACK - PADDING);
    pen.centred(rect.center_top() + vec2(0.0, 16.0), &panel.title, style);
}

/// The parts, a line on the one in focus, and the buttons.
fn choices(pen: &mut Pen, mut rect: Rect, panel: &Panel, size: f32) {
    let buttons = cut_bottom(&mut rect, 38.0 * size);
    let hint = cut_bottom(&mut rect, 22.0 * size * size);
    parts::draw(pen, rect, panel);
    if let Some(&part) = PARTS.get(panel.focus) {
        let [_, line] = pen.words.part(part);
        let style = sans(13.5).ink(MUTED).within(hint.width());
        pen.centred(hint.center(), line, style);
    }
    let count = panel.rows.len() - PARTS.len() - 1;
    for place in 0..count {
        button(
            pen,
            column(buttons, place, count).shrink2(vec2(1.5, 0.0)),
            panel,
            PARTS.len() + place,
        );
    }
}

/// How it suits the bow. A message takes its place for a while.
fn verdict(pen: &Pen, rect: Rect, workbench: &Workbench, toast: Option<&str>, size: f32) {
    if let Some(toast) = toast {
        let line = |small| (toast.into(), sans(small * size).ink(GOLD));
        let mut galley = pen.paragraph(&line(15.0), rect.width(), Align::Center);
        if galley.size().y > rect.height() {
            galley = pen.paragraph(&line(11.0), rect.width(), Align::Center);
        }
        return pen.paragraphs(rect.center() - vec2(0.0, galley.size().y / 2.0), &[galley]);
    }
    let colour = match workbench.trial() {
        Some(trial) if trial.is_tuned() => GREEN,
        Some(trial) if !trial.strikes_the_riser() => GOLD,
        _ => CORAL,
    };
    let [verdict, advice] = workbench.verdict(pen.words);
    let style = serif((18.0 * size).round())
        .ink(colour)
        .within(rect.width());
    pen.centred(rect.lerp_inside(vec2(0.5, 0.32)), verdict, style);
    let style = sans((13.0 * size).round()).within(rect.width());
    pen.centred(rect.lerp_inside(vec2(0.5, 0.75)), advice, style);
}

fn facts(pen: &Pen, rect: Rect, trial: &Trial, size: f32) {
    let facts = pen.words.trial_facts(trial);
    let count = facts.len();
    for (place, fact) in facts.into_iter().enumerate() {
        let tile = column(rect, place, count).shrink2(vec2(1.5, 0.0));
        pen.painter
            .rect_filled(tile, 7.0, MUTED.gamma_multiply(0.08));
        let style = sans((14.0 * size).round()).within(tile.width());
        pen.centred(tile.lerp_inside(vec2(0.5, 0.25)), fact.words, style);
        let style = sans((11.0 * size).round()).ink(MUTED).within(tile.width());
        pen.centred(tile.lerp_inside(vec2(0.5, 0.62)), fact.figure, style);
        let bar = Rect::from_center_size(
            tile.lerp_inside(vec2(0.5, 0.89)),
            vec2(0.8 * tile.width(), 3.0),
        );
        pen.painter.rect_filled(bar, 1.5, MUTED.gamma_multiply(0.2));
        let filled = bar.with_max_x(bar.left() + fact.share * bar.width());
        pen.painter.rect_filled(filled, 1.5, MUTED);
    }
}

/// The loose, and then the flight. A press plays one again, or where they take turns, the other.
fn films(pen: &mut Pen, mut rect: Rect, workbench: &Workbench, trial: &Trial, is_still: bool) {
    let time = workbench.time % BOTH_TAKE;
    let is_flying = time >= FLIGHT_BEGINS;
    let mut loosed = ((time - REST) / LOOSE_TAKES).clamp(0.0, 1.0);
    let mut flown = ((time - FLIGHT_BEGINS) / FLIGHT_TAKES).min(1.0);
    if is_still {
        loosed = STILL;
    }
    // Until it is shot again, the flight shows how it ends.
    if is_still || !is_flying {
        flown = 1.0;
    }
    let watch = |time| Kind::Button(Action::Work(Work::Watch(time)));
    let spec = workbench.design.arrow();
    if rect.height() >= ROOM_FOR_BOTH {
        let height = 0.6 * rect.height();
        let upper = cut_top(&mut rect, height).with_max_y(rect.top() - PADDING / 2.0);
        loose::draw(pen, upper, &trial.moments, spec, loosed);
        pen.control(upper, watch(0.0), None);
        lane::draw(pen, rect, trial, spec, flown);
        pen.control(rect, watch(FLIGHT_BEGINS), None);
    } else if is_flying {
        lane::draw(pen, rect, trial, spec, flown);
        pen.control(rect, watch(0.0), None);
    } else {
        loose::draw(pen, rect, &trial.moments, spec, loosed);
        pen.control(rect, watch(FLIGHT_BEGINS), None);
    }
}
