//! Keeps the cards off the ribbons, while they are being read at full draw.

use super::pen::Pen;
use crate::view::frame_state::{Act, FrameState};
use egui::Rect;
use glam::DVec3;

/// They are being read once the view has closed in this far.
const READ_FROM: f64 = 0.6;

fn are_being_read(state: &FrameState) -> bool {
    let is_drawn = state.motion.act == Act::Aiming && state.game.draw.is_some();
    is_drawn && state.motion.zoom >= READ_FROM && !state.is_rivals_turn()
}

/// On an upright screen they stand where the scorecard does, and reach up to the dial.
pub fn need_the_corners(pen: &Pen, state: &FrameState) -> bool {
    are_being_read(state) && pen.screen.width() < 1.2 * pen.screen.height()
}

/// Takes the room that each sweeps through between a calm and a gale.
pub fn keep_clear(pen: &mut Pen, state: &FrameState) {
    if !are_being_read(state) {
        return;
    }
    let air = state.air();
    for ribbon in state.rules().venue.ribbons(air) {
        let sweep = DVec3::new(-air.windward(), -0.8, 0.0) * ribbon.length;
        if let (Some(top), Some(far)) = (pen.project(ribbon.top), pen.project(ribbon.top + sweep)) {
            pen.room.take(Rect::from_two_pos(top, far));
        }
    }
}
