//! The book of secrets: a silhouette for each station, and in colour those that have been struck.

use super::pen::Pen;
use super::portrayal::Portrayal;
use super::style::{CREAM, GOLD, INK, MUTED, sans};
use crate::view::frame_state::FrameState;
use egui::{Align2, Color32, Pos2, Rect, StrokeKind, Vec2, vec2};
use glam::Vec3;
use windage_game::Station;

const PAPER: Color32 = Color32::from_rgb(58, 86, 116);
const BLANK: Color32 = Color32::from_rgb(150, 160, 142);

/// How many stamps go across a page of this `width`, with no more than `height` to fill, and their side.
pub fn grid(width: f32, height: f32) -> (usize, f32) {
    let side = |columns: usize| {
        let rows = Station::all().len().div_ceil(columns);
        (width / columns as f32).min(height / rows as f32)
    };
    let best = [5, 6, 8, 10]
        .into_iter()
        .max_by(|&a, &b| side(a).total_cmp(&side(b)));
    best.map_or((1, 0.0), |columns| (columns, side(columns)))
}

/// From the top left `corner`, in so many `columns` of stamps that have this `side`.
pub fn book(pen: &Pen, state: &FrameState, corner: Pos2, columns: usize, side: f32) {
    for (place, station) in Station::all().iter().enumerate() {
        let at = corner + vec2((place % columns) as f32, (place / columns) as f32) * side;
        let rect = Rect::from_min_size(at, Vec2::splat(side)).shrink(3.0);
        let is_found = state.settings.progress.has_the_secret(station);
        stamp(pen, station, rect, is_found);
        let ink = if is_found { CREAM } else { INK };
        pen.text(
            rect.min + vec2(4.0, 2.0),
            Align2::LEFT_TOP,
            place + 1,
            sans(12.0).ink(ink),
        );
    }
}

/// A station's secret, as the archer sees it.
pub fn stamp(pen: &Pen, station: &Station, rect: Rect, is_found: bool) {
    let (paper, edge) = if is_found {
        (PAPER, GOLD)
    } else {
        (BLANK, MUTED)
    };
    pen.painter
        .rect(rect, 5.0, paper, (1.5, edge), StrokeKind::Inside);
    let secret = station.secret.iter();
    let pieces: Vec<_> = secret
        .flat_map(|name| station.site.pieces_of(name))
        .collect();
    let Some(first) = pieces.first() else { return };
    let away = first.centre.as_vec3().with_y(0.0).normalize_or(Vec3::NEG_Z);
    let portrayal = Portrayal::of(&pieces, away);
    let bounds = portrayal.bounds();
    let scale = 0.76 * rect.width() / bounds.size().max_elem();
    let place = |at| rect.center() + (at - bounds.center()) * scale;
    portrayal.draw(pen, place, (!is_found).then_some(INK));
}
