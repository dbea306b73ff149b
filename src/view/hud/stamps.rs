//! The book of secrets: a silhouette for each station, and in colour those that have been struck.

use super::pen::{CREAM, GOLD, INK, MUTED, Pen, sans};
use crate::view::frame_state::FrameState;
use crate::view::scene::Form;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};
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
            sans(12.0),
            ink,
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
        .rect(rect, 5.0, paper, Stroke::new(1.5, edge), StrokeKind::Inside);
    let pieces = station
        .secret
        .iter()
        .flat_map(|name| station.site.pieces_of(name));
    let mut forms: Vec<Form> = pieces.map(|piece| Form::of(&piece)).collect();
    let Some(first) = forms.first() else { return };
    let away = first.centre.with_y(0.0).normalize_or(Vec3::NEG_Z);
    let right = away.cross(Vec3::Y);
    forms.sort_by(|a, b| b.centre.dot(away).total_cmp(&a.centre.dot(away)));
    let outline = |form: &Form| form.outline(away).map(|at| pos2(at.dot(right), -at.y));
    let outlines: Vec<_> = forms.iter().map(outline).collect();
    let bounds = Rect::from_points(outlines.as_flattened());
    let scale = 0.76 * rect.width() / bounds.size().max_elem();
    for (form, outline) in forms.iter().zip(outlines) {
        let mut points: Vec<Pos2> = outline
            .map(|at| rect.center() + (at - bounds.center()) * scale)
            .into();
        // A block's outline has each corner several times.
        points.dedup_by(|a, b| a.distance(*b) < 0.5);
        if points.len() > 1 && points[0].distance(points[points.len() - 1]) < 0.5 {
            points.pop();
        }
        let [r, g, b] = (form.colour * 255.0).to_array().map(|share| share as u8);
        let fill = if is_found {
            Color32::from_rgb(r, g, b)
        } else {
            INK
        };
        pen.painter
            .add(Shape::convex_polygon(points, fill, Stroke::new(0.8, fill)));
    }
}
