//! The marks that show where an arrow went: its hole, and for a miss where it passed or glanced off.

use super::pen::Pen;
use super::style::{CORAL, CREAM, GOLD};
use super::target;
use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use crate::words::{Phrase, screen as p};
use egui::{Color32, Pos2, Vec2};
use glam::DVec2;
use windage_archery::Struck;
use windage_game::{Outcome, Played};

/// An arrow that has stuck this near to where it came level with the mark, as in its post, has not gone by, m.
const IN_ONE_PLACE: f64 = 0.3;

/// The arrow to mark. One that has set props moving needs no marks.
fn subject<'a>(state: &FrameState<'a>) -> Option<&'a Played> {
    let is_its_own_picture = |last: &&Played| {
        last.outcome
            .as_ref()
            .is_some_and(Outcome::has_disturbed_the_props)
    };
    state.game.last.filter(|last| !is_its_own_picture(last))
}

/// Where the arrow is on the HUD, unless it has glanced off, or has passed a mark that moves.
fn hole(pen: &Pen, state: &FrameState) -> Option<Pos2> {
    let last = subject(state).filter(|last| !was_turned_away(last))?;
    if where_the_mark_was(pen, state).is_some() {
        return None;
    }
    let impact = last.shot.impact();
    let rest = if impact.stuck && !last.record.rode {
        impact.pose
    } else {
        last.pose(state.shot_time())
    };
    pen.project(rest.tip)
}

fn was_turned_away(last: &Played) -> bool {
    let Some(outcome) = &last.outcome else {
        return false;
    };
    let is_in_view = last.why.short_by.is_some() || outcome.is_stirring();
    is_in_view && !last.shot.impact().stuck
}

/// A mark that moves has gone on by now. This is its centre and its radius on the HUD as an arrow
/// passed it.
fn where_the_mark_was(pen: &Pen, state: &FrameState) -> Option<(Pos2, f32)> {
    let last = subject(state)?;
    let has_passed = went_astray(last) && last.record.spot().is_some();
    let station = state.station();
    let station = station.filter(|_| has_passed && target::is_moving(state))?;
    let range = state.game.contest.range();
    let centre = pen.project(range.place(last.why.mark))?;
    let top = last.why.mark + DVec2::Y * station.task.bands[0];
    Some((centre, centre.distance(pen.project(range.place(top))?)))
}

/// A ring round the hole picks this arrow out from those already there.
pub fn mark(pen: &mut Pen, state: &FrameState) {
    let Some(last) = state.game.last else { return };
    if let Some(hole) = hole(pen, state) {
        let closing = if state.settings.reduced_motion {
            0.0
        } else {
            1.0 - ease(state.motion.act_time as f32 / 0.6)
        };
        pen.arc(hole, 15.0 + 40.0 * closing, 1.0, 2.5, Color32::WHITE);
        pen.room.take_around(hole, 44.0);
    }
    if let Some((spot, _)) = astray(pen, state) {
        pen.cross(spot, CORAL);
        pen.room.take_around(spot, 16.0);
    }
    if let Some((centre, radius)) = where_the_mark_was(pen, state) {
        pen.arc(centre, radius, 1.0, 2.5, GOLD);
        pen.room.take_around(centre, 2.0 * radius);
    }
    let Some((face, radius)) = target::on_screen(pen, state) else {
        return;
    };
    if went_astray(last) {
        pen.room.take_around(face, 2.0 * radius);
    } else if last.outcome.is_some() {
        pen.room.take_around(face, 44.0);
    }
}

/// Whether it is in the ground, or at a station in anything but the thing that it was meant for.
fn went_astray(last: &Played) -> bool {
    match &last.outcome {
        Some(outcome) => outcome.figure.is_none(),
        None => last.record.hit == Some(Struck::Ground),
    }
}

/// Where an arrow that missed the boss went by it or was turned away, and what to call that.
fn astray(pen: &Pen, state: &FrameState) -> Option<(Pos2, Phrase)> {
    let last = subject(state).filter(|last| !last.is_aimed_aside())?;
    if was_turned_away(last) {
        return Some((pen.project(last.shot.impact().point)?, p::STRUCK_HERE));
    }
    let spot = last.record.spot().filter(|_| went_astray(last))?;
    let place = state.game.contest.range().place(spot);
    let impact = last.shot.impact();
    let has_passed = !impact.stuck || impact.point.distance(place) > IN_ONE_PLACE;
    Some((pen.project(place)?, p::PASSED_HERE)).filter(|_| has_passed)
}

pub fn label(pen: &mut Pen, state: &FrameState) {
    let was = where_the_mark_was(pen, state);
    let mark = was.or_else(|| target::on_screen(pen, state));
    let (Some((spot, name)), Some((centre, radius))) = (astray(pen, state), mark) else {
        return;
    };
    let outwards = (spot - centre).normalized();
    pen.label(spot, outwards * 24.0, pen.words.say(name), CORAL);
    if was.is_some() {
        let edge = centre - outwards * radius;
        pen.label(edge, outwards * -24.0, pen.words.say(p::WAS_HERE), GOLD);
    }
    if let Some(hole) = hole(pen, state).filter(|&hole| pen.screen.contains(hole)) {
        let away = Vec2::Y * 36f32.copysign(hole.y - spot.y);
        pen.label(hole, away, pen.words.say(p::LANDED_HERE), CREAM);
    }
}
