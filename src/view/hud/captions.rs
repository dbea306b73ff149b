//! Words along the bottom, and messages.

use super::pen::Pen;
use super::style::{GOLD, Line, MUTED, sans};
use super::{stamps, verdict};
use crate::view::frame_state::{Act, FrameState};
use egui::{Align2, Vec2};

const WIDEST: f32 = 1080.0;
/// The side of the stamp of a secret that has just been struck.
const STAMP: f32 = 96.0;

/// A message comes first, and on a small screen there may be room for nothing else.
pub fn draw(pen: &mut Pen, state: &FrameState, toast: Option<&str>) {
    let size: f32 = if pen.is_small() { 15.5 } else { 18.0 };
    let inside = pen.room.inside();
    let foot = inside.center_bottom();
    if let Some(toast) = toast {
        let line = [(toast.into(), sans(size.min(16.0)).ink(GOLD))];
        if pen.is_small() {
            pen.card(foot, Align2::CENTER_BOTTOM, WIDEST, &line);
            return;
        }
        pen.card(inside.center_top(), Align2::CENTER_TOP, 640.0, &line);
    }
    let has_found = state.game.last.is_some_and(|last| last.record.secret);
    if let (Act::Hit, Some(station)) = (state.motion.act, state.station().filter(|_| has_found))
        && let Some(rect) = pen.room.find(Vec2::splat(STAMP), foot)
    {
        pen.room.take(rect);
        return stamps::stamp(pen, station, rect, true);
    }
    if let Some(last) = verdict::subject(state) {
        return verdict::draw(pen, state, last);
    }
    let said = match state.motion.act {
        Act::Replay(_) => [super::replay::facts(state), super::replay::why(state)],
        Act::Aiming => super::hints::of(state),
        _ => return,
    };
    let styles = [sans(size), sans(size - 3.0).ink(MUTED)];
    let lines: Vec<Line> = said.into_iter().flatten().zip(styles).collect();
    if !lines.is_empty() {
        pen.card(foot, Align2::CENTER_BOTTOM, WIDEST, &lines);
    }
}
