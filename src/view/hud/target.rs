//! What is being shot at, as the HUD needs it: where it is, and the scale that holds are read on.

use super::pen::Pen;
use crate::view::frame_state::FrameState;
use egui::Pos2;
use glam::{DVec2, DVec3};
use windage_game::{Measure, Rules};

/// The room that is left round a mark whose bands are not lengths, m.
const BODY: f64 = 0.6;
/// The most that is left round any station's, as a share of the view at full draw.
const MOST_OF_THE_VIEW: f64 = 0.14;

/// The face's centre, or a station's mark at the moment on show.
pub fn centre(state: &FrameState) -> DVec3 {
    let watched = state.watched().and_then(|last| {
        let time = last.loose.time + state.shot_time();
        Some(last.outcome.as_ref()?.scenery.mark(time))
    });
    let mark = watched.or_else(|| {
        let (scenery, time) = state.game.scenery()?;
        Some(scenery.mark(time))
    });
    let range = state.game.contest.range();
    mark.map_or(range.place(DVec2::ZERO), |mark| mark.place)
}

/// How far from its centre it must stay in sight, m.
fn radius(rules: &Rules) -> f64 {
    let Some(station) = rules.station() else {
        return rules.venue.face.radius();
    };
    let [outer, ..] = station.task.bands;
    let radius = if station.task.measure.is_a_miss() {
        outer
    } else {
        BODY
    };
    radius.min(MOST_OF_THE_VIEW * station.view)
}

/// The radius of the face, or of a station's outer band, m.
pub fn outer_band(rules: &Rules) -> f64 {
    let station = rules.station();
    station.map_or(rules.venue.face.radius(), |station| station.task.bands[0])
}

/// Where its centre is on the HUD, and its radius there.
pub fn on_screen(pen: &Pen, state: &FrameState) -> Option<(Pos2, f32)> {
    let centre = centre(state);
    let range = state.game.contest.range();
    let up = range.place(DVec2::Y * radius(state.rules())) - range.place(DVec2::ZERO);
    let middle = pen.project(centre)?;
    Some((middle, middle.distance(pen.project(centre + up)?)))
}

/// One tick of the sight's scale: a ring's width, or a station's best band, m. There is no scale
/// where the bands are not lengths.
pub fn tick(rules: &Rules) -> Option<f64> {
    let Some(station) = rules.station() else {
        return Some(rules.venue.face.ring_width());
    };
    let [.., best] = station.task.bands;
    station.task.measure.is_a_miss().then_some(best)
}

pub fn is_moving(state: &FrameState) -> bool {
    let scenery = state.game.scenery();
    scenery.is_some_and(|(scenery, _)| scenery.is_mark_moving())
}

/// Whether its hits can be shown as a group on a small face.
pub fn has_a_face(state: &FrameState) -> bool {
    state.station().is_none_or(|station| {
        matches!(station.task.measure, Measure::Rings | Measure::Heart) && !is_moving(state)
    })
}
