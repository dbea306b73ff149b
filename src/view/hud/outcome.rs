//! The headline: what the next arrow needs, how the draw stands, and what the last one scored.

use super::pen::Pen;
use super::style::{CORAL, CREAM, GOLD, Line, MUTED, SKY, sans, serif};
use super::{duel, roving, station, verdict};
use crate::view::frame_state::{Act, FrameState};
use crate::words::screen as p;
use egui::{Align2, Rect, vec2};
use windage_game::{COUNTDOWN, Entrant, Phase, Role};

pub fn headline(pen: &mut Pen, state: &FrameState) {
    let game = &state.game;
    let lines = match (state.motion.act, game.phase) {
        (Act::Aiming | Act::Flying, Phase::Aiming | Phase::Flying) => before(pen, state),
        (Act::Hit, Phase::Flying) => station::outcome(pen, state, largest(pen)).unwrap_or_default(),
        (Act::Aiming | Act::Hit, Phase::Landed) => after(pen, state),
        _ => Vec::new(),
    };
    if lines.is_empty() {
        return;
    }
    let top = pen.room.inside().center_top();
    let Some(card) = pen.card(top, Align2::CENTER_TOP, 720.0, &lines) else {
        return;
    };
    // The steady hold runs down along the card's foot.
    if let Some(draw) = game
        .draw
        .filter(|draw| draw.is_full() && !state.is_rivals_turn())
    {
        let size = vec2((card.width() - 24.0) * draw.breath() as f32, 3.0);
        let bar = Rect::from_center_size(card.center_bottom() - vec2(0.0, 4.5), size);
        pen.painter.rect_filled(bar, 1.5, GOLD);
    }
}

fn before(pen: &Pen, state: &FrameState) -> Vec<Line> {
    let game = &state.game;
    let words = pen.words;
    let large = if pen.is_small() { 19.0 } else { 26.0 };
    let mut lines = Vec::new();
    let is_aiming = game.phase == Phase::Aiming;
    let need = game.contest.need().filter(|_| game.unseen().is_none());
    let name = words.entrant(game.archer);
    let is_a_fresh_challenge =
        game.contest.records().is_empty() && !state.game.contest.ghosts().is_empty();
    let is_a_duel = game.contest.bout().is_some();
    match (game.archer, state.rules().opponent()) {
        _ if is_a_duel && (state.is_rivals_turn() || is_aiming && game.draw.is_none()) => {
            lines.extend(duel::before(state))
        }
        (Entrant::Rival(rival), _) => {
            lines.push((name.into(), sans(17.0).ink(SKY)));
            if need.is_none() && is_aiming {
                lines.push((words.habit(rival).into(), sans(14.0).ink(MUTED)));
            }
        }
        _ if game.draw.is_some() || !is_aiming => {}
        (Entrant::Friend, _) => {
            lines.push((words.fill(p::WHOSE_TURN, &[&name]), sans(17.0).ink(SKY)))
        }
        _ if state.rules().is_side_by_side() => {}
        (_, Some(_)) => lines.push((words.say(p::YOUR_TURN).into(), sans(17.0))),
        _ if is_a_fresh_challenge => {
            let total = game.contest.ghost_total(state.game.contest.ghosts().len());
            lines.push((words.fill(p::BEAT_THAT, &[&total]), serif(large).ink(GOLD)));
        }
        _ => {}
    }
    if let Some(station) = state
        .station()
        .filter(|_| is_aiming && game.draw.is_none() && !state.is_looking)
        .filter(|_| verdict::subject(state).is_none() && !is_a_duel)
    {
        lines.push(station::task(pen, station));
        lines.extend(roving::before(state));
    }
    if let Some((need, said)) = need.zip(words.need(game.contest)) {
        let size = game.contest.run().map_or(large, |_| 19.0);
        let ink = if need.decides() { GOLD } else { CREAM };
        lines.push((said, serif(size).ink(ink)));
    }
    match (game.clock, game.draw) {
        _ if state.is_rivals_turn() => {}
        (Some(left), _) if left <= COUNTDOWN => {
            lines.push((
                words.fill(p::SECONDS_LEFT, &[&left.ceil()]),
                serif(large).ink(CORAL),
            ));
        }
        (_, Some(draw)) if draw.is_full() => {
            let cue = if draw.breath() > 0.0 {
                p::FULL_DRAW
            } else {
                p::TIRING
            };
            lines.push((words.say(cue).into(), sans(16.0).ink(GOLD)));
        }
        _ => {}
    }
    lines
}

fn largest(pen: &Pen) -> f32 {
    if pen.is_small() { 24.0 } else { 34.0 }
}

fn after(pen: &Pen, state: &FrameState) -> Vec<Line> {
    let contest = state.game.contest;
    let words = pen.words;
    let Some(record) = contest.records().last() else {
        return Vec::new();
    };
    let face = contest.range().face();
    let colour = match record.archer {
        Role::You if state.rules().venue.is_gold(record.score) => GOLD,
        Role::You => CREAM,
        Role::Rival | Role::Friend => SKY,
    };
    let size = largest(pen);
    if let Some(lines) = roving::struck(state, size).or_else(|| duel::struck(state, size)) {
        return lines;
    }
    let outcome = words.outcome(record, face);
    if contest.is_finished() && contest.sets().is_some() {
        let result = words.result(contest);
        return vec![
            (result, serif(size).ink(GOLD)),
            (outcome, sans(17.0).ink(colour)),
        ];
    }
    if let Some(last) = state.game.last.filter(|_| record.split || record.secret) {
        let note = if record.split {
            outcome
        } else {
            words.say(p::GIVEN_BACK).into()
        };
        return vec![
            (words.result_of(last, contest), serif(size).ink(GOLD)),
            (note, sans(17.0)),
        ];
    }
    let mut lines =
        station::outcome(pen, state, size).unwrap_or(vec![(outcome, serif(size).ink(colour))]);
    let in_a_row = contest.tally(record.archer).golds_in_a_row;
    if in_a_row > 1 && record.archer != Role::Rival && state.game.is_final() {
        let swollen = 0.5 * size + 2.0 * in_a_row.min(5) as f32;
        lines.push((words.golds_in_a_row(in_a_row), serif(swollen).ink(GOLD)));
    }
    let note = match (contest.sets(), state.ghosts().last()) {
        (Some(_), _) => words.set_result(contest).map(|result| (result, GOLD)),
        (None, Some(_)) if state.ghosts().len() < contest.records().len() => None,
        (None, Some(ghost)) => Some((words.fill(p::FRIEND_SCORED, &[&ghost.score]), SKY)),
        (None, None) if state.achieved && !state.is_a_contest() => {
            let six = contest.tally(Role::You).last_six.iter().sum();
            Some((words.new_best(six), GOLD))
        }
        (None, None) => None,
    };
    if let Some((note, colour)) = note {
        lines.push((note, sans(17.0).ink(colour)));
    }
    lines
}
