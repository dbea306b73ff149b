//! A daily's medal, which drops in on its ribbon and swings to rest.

use super::pen::Pen;
use super::stars::sparks;
use super::style::{CREAM, rgb};
use egui::{Color32, Pos2, Stroke, Vec2, vec2};
use windage_game::Medal;

/// It takes this long to drop, s.
const DROPS_IN: f32 = 0.25;
const RIBBON: [Color32; 2] = [
    Color32::from_rgb(44, 128, 208),
    Color32::from_rgb(222, 56, 48),
];

/// Its shadow, its metal and its shine.
fn colours(medal: Medal) -> [Color32; 3] {
    let colours = match medal {
        Medal::Bronze => [[134, 76, 38], [200, 126, 68], [240, 180, 126]],
        Medal::Silver => [[126, 136, 150], [200, 208, 218], [248, 250, 255]],
        Medal::Gold => [[190, 128, 22], [250, 198, 58], [255, 240, 160]],
    };
    colours.map(rgb)
}

/// It hangs from `top`, and is `height` tall. It landed so many seconds `since`.
pub fn draw(pen: &Pen, medal: Medal, top: Pos2, height: f32, since: f32) {
    let dropping = (-since / DROPS_IN).max(0.0);
    if dropping >= 1.0 {
        return;
    }
    let swung = 0.3 * (7.0 * since.max(0.0)).sin() * (-1.8 * since.max(0.0)).exp();
    let down = Vec2::angled(std::f32::consts::FRAC_PI_2 + swung);
    let radius = 0.3 * height;
    let centre = top + down * (height - radius) * (1.0 - dropping * dropping);
    let [shadow, metal, shine] = colours(medal);
    let eyelet = centre - down * radius;
    for (side, colour) in [-1.0, 1.0].into_iter().zip(RIBBON) {
        let from = top + vec2(side * 0.62 * radius, 0.0);
        for (half, colour) in [(0.3, colour), (0.06, CREAM)] {
            let half = Vec2::X * half * radius;
            let corners = vec![from - half, from + half, eyelet + half, eyelet - half];
            pen.polygon(corners, colour);
        }
    }
    sparks(pen, centre, radius, since, shine);
    pen.painter.circle_filled(eyelet, 0.26 * radius, shadow);
    pen.painter.circle_filled(centre, radius, shadow);
    pen.painter
        .circle_filled(centre - Vec2::splat(0.03 * radius), 0.94 * radius, shine);
    pen.painter.circle_filled(centre, 0.87 * radius, metal);
    // A target is struck on it in relief, with an arrow in the gold.
    for (shift, colour) in [(0.025, shine), (0.0, shadow)] {
        let centre = centre + Vec2::splat(shift * radius);
        let stroke = Stroke::new(0.06 * radius, colour);
        for ring in [0.66, 0.42] {
            pen.painter.circle_stroke(centre, ring * radius, stroke);
        }
        pen.painter.circle_filled(centre, 0.18 * radius, colour);
        let shaft = Vec2::angled(swung - 0.8) * radius;
        pen.painter
            .line_segment([centre, centre + shaft * 0.8], stroke);
    }
}
