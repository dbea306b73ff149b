//! A sign for each gift. Places on one run from −1 to 1, right and down.

use crate::view::hud::pen::Pen;
use crate::view::hud::sketch::Sketch;
use crate::view::hud::style::{CORAL, CREAM, GOLD, INK, MUTED, SKY};
use egui::{Color32, Pos2, Stroke, Vec2, vec2};
use windage_game::Gift;

const WOOD: Color32 = Color32::from_rgb(206, 150, 88);

fn arrows(sign: &Sketch, places: &[f32], ink: Color32) {
    for &x in places {
        arrow(sign.pen, sign.at([x, 0.0]), sign.size, ink);
    }
}

/// With its string, and tips that curl forward by `recurve`.
fn bow(sign: &Sketch, recurve: f32, ink: Color32) {
    let point = |step: i8| {
        let y = f32::from(step) / 8.0;
        [0.35 - 0.6 * y * y + recurve * y.powi(8), y]
    };
    sign.line(&[point(-7), point(7)], 0.04, CREAM);
    sign.line(&(-8..=8).map(point).collect::<Vec<_>>(), 0.14, ink);
}

fn compound(sign: &Sketch, ink: Color32) {
    sign.line(&[[-0.45, -0.8], [-0.45, 0.8]], 0.04, CREAM);
    let limbs = [[-0.3, -0.8], [0.3, -0.5], [0.3, 0.5], [-0.3, 0.8]];
    sign.line(&limbs, 0.15, ink);
    for y in [-0.8, 0.8] {
        sign.disc([-0.3, y], 0.19, MUTED);
    }
}

pub fn icon(pen: &Pen, gift: Gift, centre: Pos2, reach: f32) {
    let sign = &Sketch::about(pen, centre, reach);
    match gift {
        Gift::TwoArrows => arrows(sign, &[-0.35, 0.35], GOLD),
        Gift::LightArrows => arrows(sign, &[-0.65, 0.0, 0.65], SKY),
        Gift::HeavyPoints => {
            arrows(sign, &[0.0], CREAM);
            pen.head(sign.at([0.3, -1.05]), upwards(), 0.75 * reach, CORAL);
        }
        Gift::Olympic => bow(sign, 0.3, SKY),
        Gift::Longbow => bow(sign, 0.0, WOOD),
        Gift::Compound => compound(sign, CORAL),
        Gift::Hunter => compound(sign, Color32::from_rgb(128, 160, 84)),
        Gift::Stabiliser => {
            sign.line(&[[-1.0, 0.0], [1.0, 0.0]], 0.1, CREAM);
            sign.line(&[[-0.9, -0.6], [-0.4, 0.0], [-0.9, 0.6]], 0.1, CREAM);
            sign.line(&[[0.6, 0.0], [1.05, 0.0]], 0.34, GOLD);
        }
        Gift::FingerTab => {
            sign.disc([-0.25, 0.0], 0.62, WOOD);
            sign.line(&[[-0.2, -0.36], [0.85, -0.36]], 0.5, WOOD);
            sign.line(&[[-0.2, 0.33], [0.85, 0.33]], 0.56, WOOD);
            sign.disc([-0.4, 0.0], 0.2, INK);
        }
        Gift::Tea => {
            sign.line(
                &[[0.5, 0.0], [0.95, 0.05], [0.9, 0.45], [0.4, 0.6]],
                0.12,
                CREAM,
            );
            sign.fill(&[[-0.7, -0.2], [0.6, -0.2], [0.4, 0.9], [-0.5, 0.9]], CREAM);
            for x in [-0.35, 0.15] {
                sign.line(
                    &[[x, -0.35], [x + 0.12, -0.55], [x, -0.75], [x + 0.12, -1.0]],
                    0.08,
                    MUTED,
                );
            }
        }
        Gift::Windsock => {
            sign.line(&[[-0.8, -0.9], [-0.8, 1.0]], 0.1, CREAM);
            sign.fill(
                &[[-0.7, -0.9], [1.0, -0.5], [1.0, -0.2], [-0.7, -0.1]],
                CORAL,
            );
            sign.fill(
                &[[-0.15, -0.77], [0.4, -0.64], [0.4, -0.17], [-0.15, -0.13]],
                CREAM,
            );
        }
        Gift::Spyglass => {
            sign.line(&[[-0.95, 0.55], [-0.3, 0.17]], 0.26, GOLD);
            sign.line(&[[-0.35, 0.2], [0.3, -0.17]], 0.4, WOOD);
            sign.line(&[[0.25, -0.15], [0.9, -0.52]], 0.56, GOLD);
        }
        Gift::HawksEye => {
            let lid = [
                [-1.1, 0.0],
                [-0.5, -0.5],
                [0.5, -0.5],
                [1.1, 0.0],
                [0.5, 0.5],
                [-0.5, 0.5],
            ];
            sign.fill(&lid, CREAM);
            sign.disc([0.0, 0.0], 0.45, GOLD);
            sign.disc([0.0, 0.0], 0.22, INK);
        }
        Gift::Aids => {
            sign.fill(
                &[[-1.0, -0.75], [1.0, -0.75], [1.0, 0.45], [-1.0, 0.45]],
                CREAM,
            );
            sign.fill(&[[-0.6, 0.4], [-0.1, 0.4], [-0.7, 0.95]], CREAM);
            sign.arrow([0.65, -0.15], [-0.65, -0.15], 0.14, CORAL);
        }
        Gift::Dog => {
            sign.disc([0.0, -0.1], 0.68, WOOD);
            for side in [-1.0, 1.0] {
                let ear = [[0.4 * side, -0.75], [1.0 * side, -0.45], [0.8 * side, 0.25]];
                sign.fill(&ear, Color32::from_rgb(124, 82, 48));
                sign.disc([0.26 * side, -0.25], 0.09, INK);
            }
            sign.disc([0.0, 0.28], 0.36, CREAM);
            sign.disc([0.0, 0.12], 0.13, INK);
            sign.arrow([-1.1, 0.5], [1.2, 0.45], 0.08, GOLD);
        }
        Gift::Shortcut => {
            sign.line(&[[-0.2, -0.9], [-0.2, 1.0]], 0.16, WOOD);
            sign.fill(
                &[
                    [-0.85, -0.7],
                    [0.6, -0.7],
                    [1.0, -0.35],
                    [0.6, 0.0],
                    [-0.85, 0.0],
                ],
                CREAM,
            );
        }
        Gift::Lull => {
            for y in [-0.6, -0.15, 0.3] {
                sign.line(&[[-1.1, y], [-0.3, y]], 0.09, SKY);
            }
            for (centre, radius) in [([0.35, -0.35], 0.5), ([0.2, 0.4], 0.5), ([0.7, 0.45], 0.45)] {
                sign.disc(centre, radius, Color32::from_rgb(104, 168, 78));
            }
        }
        Gift::Paint => {
            for (radius, ink) in [(0.95, SKY), (0.8, CORAL), (0.65, GOLD)] {
                sign.disc([0.0, 0.0], radius, ink);
            }
            sign.line(&[[0.15, -0.15], [1.05, -1.0]], 0.14, WOOD);
            sign.line(&[[-0.15, 0.15], [0.25, -0.25]], 0.32, CREAM);
        }
    }
}

/// The way that an arrow points: up, and a little to the right.
fn upwards() -> Vec2 {
    vec2(0.28, -1.0).normalized()
}

/// An arrow, which is twice its `reach` long.
pub(super) fn arrow(pen: &Pen, middle: Pos2, reach: f32, ink: Color32) {
    let way = upwards();
    let stroke = Stroke::new((0.12 * reach).min(2.5), ink);
    let nock = middle - way * reach;
    pen.painter
        .line_segment([nock, middle + way * 0.7 * reach], stroke);
    pen.head(middle + way * reach, way, 0.42 * reach, ink);
    for side in [way.rot90(), -way.rot90()] {
        for along in [0.25, 0.5] {
            let root = nock + way * along * reach;
            let out = (side - way) * 0.25 * reach;
            pen.painter.line_segment([root, root + out], stroke);
        }
    }
}
