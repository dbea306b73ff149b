//! Things of the world, drawn flat from their own pieces.

use super::pen::Pen;
use super::style::rgb;
use crate::view::scene::Form;
use egui::{Color32, Pos2, Rect, Shape, Stroke, pos2};
use glam::Vec3;
use windage_game::Piece;

/// Some pieces as they are seen along one level direction.
pub struct Portrayal {
    /// From the furthest, each one's outline and colour. Places are in metres, right and down.
    outlines: Vec<([Pos2; 16], Color32)>,
}

impl Portrayal {
    /// Seen along the unit vector `away`.
    pub fn of(pieces: &[Piece], away: Vec3) -> Self {
        let right = away.cross(Vec3::Y).normalize();
        let up = right.cross(away);
        let mut forms: Vec<Form> = pieces.iter().map(Form::of).collect();
        let front = |form: &Form| {
            form.outline(right)
                .map(|at| at.dot(away))
                .into_iter()
                .fold(f32::MAX, f32::min)
        };
        forms.sort_by(|a, b| front(b).total_cmp(&front(a)));
        let flat = |form: &Form| {
            let colour = rgb((form.colour * 255.0).to_array().map(|share| share as u8));
            let outline = form
                .outline(away)
                .map(|at| pos2(at.dot(right), -at.dot(up)));
            (outline, colour)
        };
        Self {
            outlines: forms.iter().map(flat).collect(),
        }
    }

    /// What holds it all, m.
    pub fn bounds(&self) -> Rect {
        let each = self
            .outlines
            .iter()
            .map(|(outline, _)| Rect::from_points(outline));
        each.fold(Rect::NOTHING, Rect::union)
    }

    /// With each place put on the HUD, and all in one `ink` if there is one.
    pub fn draw(&self, pen: &Pen, place: impl Fn(Pos2) -> Pos2, ink: Option<Color32>) {
        for (outline, colour) in &self.outlines {
            let mut points: Vec<Pos2> = outline.map(&place).into();
            // A block's outline has each corner several times.
            points.dedup_by(|a, b| a.distance(*b) < 0.5);
            if points.len() > 1 && points[0].distance(points[points.len() - 1]) < 0.5 {
                points.pop();
            }
            let fill = ink.unwrap_or(*colour);
            pen.painter
                .add(Shape::convex_polygon(points, fill, Stroke::new(0.8, fill)));
        }
    }
}
