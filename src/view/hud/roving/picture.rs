//! The picture on a card: its mark, against its place's sky.

use super::path::colours;
use crate::view::hud::pen::Pen;
use crate::view::hud::portrayal::Portrayal;
use crate::view::hud::style::{CREAM, INK, rgb};
use egui::{Color32, Mesh, Pos2, Rect, Shape, pos2, vec2};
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

    landscape(
        pen,
        card,
        rect,
        horizon - 0.16 * rect.height(),
        [sky, ground],
    );
    let shadow = vec2(0.6 * bounds.width() * scale, 0.035 * rect.height()).min(0.45 * rect.size());
    pen.painter.add(Shape::ellipse_filled(
        pos2(rect.center().x, horizon),
        shadow,
        INK.gamma_multiply(0.3),
    ));
    // What is under the ground is left out.
    portrayal.draw(pen, |at| place(pos2(at.x, at.y.min(0.0))), None);
    if let Some((centre, bands)) = rings {
        for (band, ring) in bands.into_iter().zip(3..) {
            let colour = rgb(ring_colour(Face::FiveRing, ring));
            let at = place(pos2(centre.x as f32, -centre.y as f32));
            pen.painter.circle_filled(at, band as f32 * scale, colour);
        }
    }
}

/// A sky that pales towards two lines of hills, which stand on the ground's edge at this `height`.
fn landscape(pen: &Pen, card: &Card, rect: Rect, height: f32, [sky, ground]: [Color32; 2]) {
    const STEPS: u8 = 24;
    let haze = sky.lerp_to_gamma(CREAM, 0.55);
    // Between a line across the picture and a level below it, with a colour for each.
    let band = |top: &dyn Fn(f32) -> f32, bottom: f32, [upper, lower]: [Color32; 2]| {
        let mut mesh = Mesh::default();
        for step in 0..=STEPS {
            let share = f32::from(step) / f32::from(STEPS);
            let x = rect.left() + share * rect.width();
            mesh.colored_vertex(pos2(x, top(share)), upper);
            mesh.colored_vertex(pos2(x, bottom), lower);
        }
        for first in 0..2 * u32::from(STEPS) {
            mesh.add_triangle(first, first + 1, first + 2);
        }
        pen.painter.add(mesh);
    };
    pen.painter.rect_filled(rect, 6.0, sky);
    band(&|_| rect.top() + 6.0, height, [sky, haze]);
    let phase = (card.seed % 1000) as f32;
    for (rise, waves, share) in [(0.2, 5.0, 0.3), (0.1, 9.0, 0.6)] {
        let crest = |along: f32| 1.0 + 0.4 * (waves * along + phase * rise).sin();
        let colour = haze.lerp_to_gamma(ground, share);
        band(
            &|along| height - rise * rect.height() * crest(along),
            height,
            [colour; 2],
        );
    }
    let near = ground.lerp_to_gamma(INK, 0.2);
    pen.painter.rect_filled(rect.with_min_y(height), 6.0, near);
    band(
        &|_| height,
        rect.bottom() - 6.0,
        [ground.lerp_to_gamma(haze, 0.2), near],
    );
}
