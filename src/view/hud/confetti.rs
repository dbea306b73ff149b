//! Confetti, for a gold, a run of golds, a feat and a happy ending. Reduced motion has none.

use super::pen::Pen;
use super::style::GOLD;
use crate::view::ceremony;
use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use egui::{Color32, Pos2, Vec2, vec2};
use std::f32::consts::TAU;
use windage_game::{Role, Station};

/// The pieces for each gold in a row, and the most that there are.
const FOR_A_GOLD: u32 = 28;
const MOST: u32 = 140;
/// It has all gone after this long, s.
const LASTS: f32 = 2.2;

/// It is drawn before the cards, so that it falls behind them.
pub fn draw(pen: &Pen, state: &FrameState) {
    let (pieces, since) = match state.motion.act {
        _ if state.settings.reduced_motion => return,
        Act::Hit => (for_the_hit(state), -state.game.until_final() as f32),
        Act::Group => (for_the_ending(state), ceremony::since(state, 0)),
        _ => return,
    };
    if (0.0..LASTS).contains(&since) {
        throw(
            pen,
            pen.room.inside().center_top() + Vec2::Y * 40.0,
            pieces.min(MOST),
            since,
        );
    }
}

fn for_the_hit(state: &FrameState) -> u32 {
    let contest = state.game.contest;
    match contest.records().last() {
        Some(record) if record.score == 0 && contest.run().is_some() => 0,
        _ if contest.is_won() => MOST,
        Some(record) if record.split || record.secret => MOST,
        Some(record) if record.score > 0 && contest.is_finished() && record.left.is_some() => MOST,
        Some(record) if record.archer != Role::Rival => {
            let is_a_record = state.achieved && record.score > 0;
            FOR_A_GOLD * (contest.tally(record.archer).golds_in_a_row + u32::from(is_a_record))
        }
        _ => 0,
    }
}

fn for_the_ending(state: &FrameState) -> u32 {
    let contest = state.game.contest;
    let has_won = contest.is_won();
    let run = contest.roving();
    let is_a_record = run.is_some_and(|(run, terms)| terms.is_a_record(run.flag()));
    if has_won || is_a_record || contest.stars() == Some(Station::BEST) {
        return MOST;
    }
    contest
        .medal()
        .map_or(0, |medal| 2 * FOR_A_GOLD * (medal as u32 + 1))
}

/// Thrown out from the score, in the colours of the rings.
fn throw(pen: &Pen, origin: Pos2, pieces: u32, time: f32) {
    const RED: Color32 = Color32::from_rgb(240, 70, 56);
    const BLUE: Color32 = Color32::from_rgb(60, 170, 240);
    const LEAF: [Color32; 5] = [GOLD, Color32::WHITE, GOLD, RED, BLUE];
    let fade = 1.0 - ease(time - 1.2);
    for piece in 0..pieces {
        let [a, b] = [0.618, 0.377].map(|step| (piece as f32 * step).fract());
        let thrown =
            Vec2::angled(a * TAU) * vec2(330.0, 90.0) * (0.35 + b) * (1.0 - (-4.0 * time).exp());
        let centre = origin + thrown + vec2(0.0, (25.0 + 40.0 * b) * time * time);
        let long = Vec2::angled(9.0 * b + 4.0 * time) * 9.0;
        let wide = long.rot90() * ((7.0 * time + 20.0 * a).sin().abs() * 0.5 + 0.15);
        let corners = vec![centre + long, centre - wide, centre - long, centre + wide];
        let colour = LEAF[piece as usize % LEAF.len()].gamma_multiply(fade);
        pen.polygon(corners, colour);
    }
}
