//! What the HUD adds in a duel: everyone's letters, what is to be matched, and what an arrow did.

use super::card::{Card, WIDTH};
use super::pen::Pen;
use super::style::{CORAL, CREAM, GOLD, INK, Line, MUTED, SKY, sans, serif};
use super::target;
use crate::view::frame_state::{Act, FrameState};
use egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use glam::DVec2;
use std::f32::consts::TAU;
use windage_game::{Bout, Call, Goal, Measure, Phase, Round};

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

/// A ring round what is to be matched. One on the mark stays for the close-up, to show how near an arrow came.
pub fn goal(pen: &Pen, state: &FrameState) {
    /// A thing's has this radius, and one that is smaller than half of it would be only a dot.
    const RADIUS: f32 = 13.0;
    const BLUE: Color32 = Color32::from_rgb(16, 84, 232);
    let contest = state.game.contest;
    let measure = state.station().map(|station| station.task.measure);
    let is_upright = matches!(measure, Some(Measure::Rings | Measure::Heart));
    let round = contest.bout().and_then(|bout| bout.rounds().last());
    let ways = (0..48u8).map(|step| Vec2::angled(TAU * f32::from(step) / 48.0));
    let ring: Option<Vec<Pos2>> = match (round.and_then(Round::goal), contest.place_to_match()) {
        (_, Some(place)) if state.motion.act == Act::Aiming => ways
            .map(|way| Some(pen.project(place)? + way * RADIUS))
            .collect(),
        (Some(Goal::Within(centimetres)), _) if is_upright => {
            let (range, radius) = (contest.range(), f64::from(centimetres) / 100.0);
            let shift = target::centre(state) - range.place(DVec2::ZERO);
            let spots = ways.map(|way| DVec2::new(way.x.into(), way.y.into()) * radius);
            spots
                .map(|spot| pen.project(range.place(spot) + shift))
                .collect()
        }
        _ => None,
    };
    if let Some(ring) = ring.filter(|ring| Rect::from_points(ring).height() > RADIUS) {
        // The white parts it from the face's own blue.
        for stroke in [(4.6, Color32::WHITE), (2.2, BLUE)] {
            pen.painter.add(Shape::closed_line(ring.clone(), stroke));
        }
    }
}
