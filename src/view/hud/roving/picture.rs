//! The picture on a card: its mark, against its place's sky.

use super::path::colours;
use crate::view::hud::pen::{INK, Pen};
use crate::view::hud::portrayal::Portrayal;
use egui::{Color32, Pos2, Rect, pos2};
use glam::Vec3;
use windage_archery::Face;
use windage_game::{Card, ring_colour};

pub fn picture(pen: &Pen, card: &Card, rect: Rect) {
    /// The least height that it shows, m.
    const LEAST: f32 = 1.9;
    let gloom = 0.45 * card.storm as f32;
    let [sky, ground] = colours(card.place).map(|colour| colour.lerp_to_gamma(INK, gloom));
    let (pieces, rings) = card.likeness();
    // A trick has depth, which shows from one side.
    let away = if card.is_a_trick() {
        Vec3::new(-0.6, 0.0, -0.8)
    } else {
        Vec3::NEG_Z
    };
    let portrayal = Portrayal::of(&pieces, away);
    let bounds = portrayal.bounds();
    let horizon = rect.bottom() - 0.1 * rect.height();
    let scale = (0.82 * rect.height() / (-bounds.top()).max(LEAST))
        .min(0.9 * rect.width() / bounds.width());
    let place = |at: Pos2| {
        pos2(
            rect.center().x + (at.x - bounds.center().x) * scale,
            horizon + at.y * scale,
        )
    };

    pen.painter.rect_filled(rect, 6.0, sky);
    pen.painter
        .rect_filled(rect.with_min_y(horizon - 0.14 * rect.height()), 6.0, ground);
    // What is under the ground is left out.
    portrayal.draw(pen, |at| place(pos2(at.x, at.y.min(0.0))), None);
    if let Some((centre, bands)) = rings {
        for (band, ring) in bands.into_iter().zip(3..) {
            let [r, g, b] = ring_colour(Face::FiveRing, ring);
            let at = place(pos2(centre.x as f32, -centre.y as f32));
            pen.painter
                .circle_filled(at, band as f32 * scale, Color32::from_rgb(r, g, b));
        }
    }
}
