//! What the HUD adds in a duel: everyone's letters, what is to be matched, and what an arrow did.

use super::card::{Card, WIDTH};
use super::pen::Pen;
use super::style::{CORAL, CREAM, GOLD, INK, Line, MUTED, SKY, sans, serif};
use super::target;
use crate::view::frame_state::FrameState;
use egui::{Pos2, Rect, Vec2, vec2};
use windage_game::{Bout, Call, Goal, Measure, Phase};

/// The height of a player's line.
pub const LINE: f32 = 27.0;
const MARGIN: f32 = 7.0;

pub fn card_height(state: &FrameState) -> f32 {
    let players = state
        .game
        .contest
        .bout()
        .map_or(0, |bout| bout.letters().len());
    LINE * players as f32 + 2.0 * MARGIN
}

pub fn scorecard(pen: &mut Pen, state: &FrameState) {
    let card = Card::new(pen, WIDTH, card_height(state));
    letters(card.pen, state, card.at(0.0, MARGIN));
}

/// A line for each player, from a top left `corner`, with a pointer at whoever is shooting or to move.
pub fn letters(pen: &Pen, state: &FrameState, corner: Pos2) {
    let game = &state.game;
    let Some(bout) = game.contest.bout() else {
        return;
    };
    let called = bout.call().filter(|_| game.phase == Phase::Landed);
    let up = called.map_or(bout.player(), |(player, _)| player);
    for (player, &count) in bout.letters().iter().enumerate() {
        let at = |x: f32| corner + vec2(x, LINE * (player as f32 + 0.5));
        if player == up {
            pen.head(at(13.0), Vec2::X, 7.0, GOLD);
        }
        let name = pen.words.player(game.contest, player);
        let ink = if player == up { CREAM } else { MUTED };
        pen.text_from(at(18.0), &name, sans(15.0).ink(ink).within(104.0));
        let is_early = !game.is_final() && called == Some((player, Call::Letter));
        for (place, letter) in Bout::WORD.chars().enumerate() {
            let tile = Rect::from_center_size(at(135.0 + 20.0 * place as f32), vec2(18.0, 22.0));
            let is_earned = place + usize::from(is_early) < usize::from(count);
            let (fill, ink) = match is_earned {
                true => (CORAL, INK),
                false => (MUTED.gamma_multiply(0.1), MUTED.gamma_multiply(0.45)),
            };
            pen.painter.rect_filled(tile, 4.0, fill);
            pen.centred(tile.center() - vec2(0.0, 1.0), letter, serif(15.0).ink(ink));
        }
    }
}

/// Whose move it is, and what it must do.
pub fn before(state: &FrameState) -> Vec<Line> {
    let [whose, what] = state.words.move_due(state.game.contest);
    vec![(whose, sans(15.0).ink(SKY)), (what, serif(19.0))]
}

/// What the latest arrow did, once that is final. The first line has this `size`.
pub fn struck(state: &FrameState, size: f32) -> Option<Vec<Line>> {
    let (words, contest) = (state.words, state.game.contest);
    let (_, call) = contest.bout()?.call().filter(|_| state.game.is_final())?;
    let ink = match call {
        Call::Set | Call::Matched => GOLD,
        Call::Letter => CORAL,
        Call::NotSet | Call::Again(_) => CREAM,
    };
    Some(vec![
        (words.call(contest)?, serif(0.85 * size).ink(ink)),
        (
            words.struck_in_a_duel(state.game.last?),
            sans(16.0).ink(MUTED),
        ),
    ])
}

/// A ring round what is to be matched.
pub fn goal(pen: &Pen, state: &FrameState) {
    /// A thing's has this radius, and one that is smaller than half of it would be only a dot.
    const RADIUS: f32 = 13.0;
    let contest = state.game.contest;
    let measure = state.station().map(|station| station.task.measure);
    let is_upright = matches!(measure, Some(Measure::Rings | Measure::Heart));
    let (centre, radius) = match (
        contest.bout().and_then(Bout::goal),
        contest.place_to_match(),
    ) {
        (_, Some(place)) => (place, RADIUS),
        (Some(Goal::Within(centimetres)), _) if is_upright => {
            let centre = target::centre(state);
            let pixel = pen.lens.pixel_at(centre.as_vec3());
            (centre, centimetres as f32 / 100.0 / pixel / pen.scale)
        }
        _ => return,
    };
    if let Some(centre) = pen.project(centre).filter(|_| radius > RADIUS / 2.0) {
        pen.arc(centre, radius, 1.0, 2.0, SKY);
    }
}
