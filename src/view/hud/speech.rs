//! What the rival beside you says.

use super::pen::Pen;
use super::style::{CARD, serif};
use crate::view::demeanour::Demeanour;
use crate::view::frame_state::{Act, FrameState};
use egui::{Align2, Vec2};
use glam::DVec3;
use windage_game::{RIVALS_LANE, Role};

/// From their place on the line to just over the tallest hat, m.
const OVERHEAD: DVec3 = DVec3::new(-0.15, 2.02, 0.3);

/// The height of their face, m.
const FACE: f64 = 1.43;

/// Over their head, while they are in view.
pub fn draw(pen: &mut Pen, state: &FrameState) {
    let is_listening = state.motion.zoom == 0.0 || state.is_rivals_turn();
    let Some(rival) = state
        .rules()
        .host()
        .filter(|_| state.motion.act == Act::Aiming && is_listening)
    else {
        return;
    };
    let head = pen
        .project(RIVALS_LANE + OVERHEAD)
        .filter(|&head| pen.screen.contains(head));
    let Some((head, occasion)) = head.zip(Demeanour::of(&state.game, rival).says) else {
        return;
    };
    if let Some(face) = pen.project(RIVALS_LANE + OVERHEAD.with_y(FACE)) {
        pen.room.take_around(face, 0.9 * face.distance(head));
    }
    let turn = state.game.contest.tally(Role::Rival).arrows;
    let line = [(pen.words.said_by(rival, occasion, turn).into(), serif(16.0))];
    if let Some(card) = pen.card(head, Align2::CENTER_BOTTOM, 250.0, &line)
        && card.bottom() < head.y + 12.0
        && card.x_range().contains(head.x)
    {
        let x = head.x.max(card.left() + 18.0).min(card.right() - 18.0);
        pen.head(egui::pos2(x, card.bottom() + 9.0), Vec2::Y, 9.0, CARD);
    }
}
