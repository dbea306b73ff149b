//! The cards, gifts or spots that are on offer, side by side under any path.

use super::pen::{Pen, extent};
use super::room::GAP;
use super::roving::{PATH_HEIGHT, gear, icon, path, picture};
use super::score;
use super::style::{CORAL, CREAM, GOLD, INK, MUTED, SHEET, sans, serif};
use crate::view::frame_state::FrameState;
use crate::view::panel::{Panel, Row};
use crate::words::{duel as d, roving as r};
use egui::{Align, Align2, Color32, Galley, Rect, Stroke, StrokeKind, vec2};
use std::sync::Arc;
use windage_game::Pick;

const PADDING: f32 = 10.0;
const WIDEST: f32 = 600.0;
const HEADING: f32 = 30.0;
/// The height of a picture, with plenty of room and with the least.
const PICTURE: [f32; 2] = [130.0, 56.0];

pub fn draw(pen: &mut Pen, state: &FrameState, panel: &Panel, toast: Option<&str>) {
    let Some((menu, rows)) = panel.rows.split_last() else {
        return;
    };
    let run = state.game.contest.run();
    score::draw(pen, state);
    let path_height = run.map_or(4.0, |_| PATH_HEIGHT);
    let inside = pen.room.inside();
    let width = WIDEST.min(inside.width());
    let each = (width - PADDING) / rows.len().max(1) as f32 - PADDING;
    let captions: Vec<_> = rows
        .iter()
        .map(|row| caption(pen, row, each - 8.0))
        .collect();
    let tallest = captions.iter().map(|caption| extent(caption).y);
    let words = tallest.fold(0.0, f32::max) + 12.0;
    let rest = HEADING + path_height + words + 2.0 * PADDING;
    let is_of_gifts = matches!(state.game.offer, [Pick::Gift(_), ..]);
    let most = if is_of_gifts {
        0.65 * PICTURE[0]
    } else {
        PICTURE[0]
    };
    let height = (inside.height() - score::height(state) - GAP - rest).clamp(PICTURE[1], most);
    let sheet = Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width, rest + height), inside);
    pen.painter.rect_filled(sheet, 14.0, SHEET);
    pen.room.take(sheet);

    if let Some(run) = run {
        let corner = inside.min + vec2(0.0, score::height(state) + GAP + 1.0);
        gear(pen, state, run, corner);
    }

    let within = sheet.shrink(PADDING);
    let style = serif(22.0).within(within.width());
    pen.centred(within.center_top() + vec2(0.0, 13.0), &panel.title, style);
    let strip = Rect::from_min_size(
        within.min + vec2(0.0, HEADING - 3.0),
        vec2(within.width(), PATH_HEIGHT),
    );
    if run.is_some() {
        path(pen, state, strip);
    }
    for (place, (pick, caption)) in state.game.offer.iter().zip(captions).enumerate() {
        let corner = within.min + vec2((each + PADDING) * place as f32, HEADING + path_height);
        let rect = Rect::from_min_size(corner, vec2(each, height + words));
        plate(pen, rect, panel, place);
        let top = rect.with_max_y(rect.top() + height);
        face(pen, state, pick, place, top.shrink(4.0));
        pen.paragraphs(top.center_bottom() + vec2(0.0, 2.0), &caption);
    }

    let size = vec2(pen.width(&menu.name, sans(15.0)) + 28.0, 38.0);
    let button = Align2::RIGHT_TOP.align_size_within_rect(size, inside);
    pen.plate(button);
    plate(pen, button, panel, rows.len());
    pen.centred(button.center(), &menu.name, sans(15.0).ink(Color32::WHITE));
    if let Some(note) = toast.map(String::from).or_else(|| note(state)) {
        let line = [(note, sans(15.0))];
        pen.card(sheet.center_top(), Align2::CENTER_BOTTOM, width, &line);
    }
}

/// Before the first mark, a friend's flag, or else the rules for one who has yet to clear a mark.
/// Later, that an arrow can be won.
fn note(state: &FrameState) -> Option<String> {
    let words = state.words;
    if let Some((bout, duel)) = state.game.contest.duel() {
        let is_the_first = bout.rounds().is_empty() || duel.is_a_first_answer();
        return is_the_first.then(|| words.say(d::RULES).into());
    }
    let (run, terms) = state.game.contest.roving()?;
    if !run.legs().is_empty() {
        return words.arrow_to_win(run).map(String::from);
    }
    let friend = terms
        .friend
        .map(|flag| words.fill(r::THEIR_FLAG, &[&words.flag(flag)]));
    let rules = terms.record.is_none().then(|| words.say(r::RULES).into());
    friend
        .into_iter()
        .chain(rules)
        .reduce(|first, second| first + "\n" + &second)
}

fn caption(pen: &Pen, row: &Row, width: f32) -> [Arc<Galley>; 2] {
    let size = if width < 150.0 { 15.0 } else { 18.0 };
    let detail = row.detail.clone().unwrap_or_default();
    let lines = [
        (row.name.clone(), serif(size)),
        (detail, sans(13.5).ink(MUTED)),
    ];
    lines.map(|line| pen.paragraph(&line, width, Align::Center))
}

/// What a panel's row is pressed on, in a gold frame if it has the focus.
fn plate(pen: &mut Pen, rect: Rect, panel: &Panel, row: usize) {
    let (fill, edge) = match row == panel.focus {
        true => (GOLD.gamma_multiply(0.16), Stroke::new(2.5, GOLD)),
        false => (
            CREAM.gamma_multiply(0.05),
            Stroke::new(1.0, MUTED.gamma_multiply(0.4)),
        ),
    };
    pen.painter.rect(rect, 9.0, fill, edge, StrokeKind::Inside);
    pen.row(rect, &panel.rows[row], row);
}

/// Its picture, with a card's stake and the key that takes it.
fn face(pen: &Pen, state: &FrameState, pick: &Pick, place: usize, rect: Rect) {
    match pick {
        Pick::Gift(gift) => icon(pen, *gift, rect.center(), 0.4 * rect.height()),
        Pick::Mark(card) if state.game.contest.run().is_none() => picture(pen, card, rect),
        Pick::Mark(card) | Pick::Detour(card) => {
            picture(pen, card, rect);
            let centre = rect.right_top() + vec2(-26.0, 26.0);
            pen.dot(centre, 23.0, [CREAM, GOLD][place.min(1)], 1.5);
            let stake = pen.words.say(r::STAKE);
            pen.centred(centre + vec2(0.0, 9.0), stake, sans(12.0).ink(INK));
            pen.centred(
                centre - vec2(0.0, 8.0),
                format!("×{}", card.stake),
                serif(17.0).ink(INK),
            );
            let (phrase, ink) = [(r::SAFER, CREAM), (r::RICHER, CORAL)][place.min(1)];
            let name = pen.words.say(phrase);
            let size = vec2(pen.width(name, sans(13.0)) + 12.0, 20.0);
            let tag = Align2::LEFT_BOTTOM.align_size_within_rect(size, rect.shrink(3.0));
            pen.painter.rect_filled(tag, 5.0, INK);
            pen.centred(tag.center(), name, sans(13.0).ink(ink));
        }
    }
    if state.device.choose(true, false, false) {
        let cap = Rect::from_min_size(rect.min + vec2(4.0, 4.0), vec2(19.0, 18.0));
        pen.key_cap(cap, &(place + 1).to_string());
    }
}
