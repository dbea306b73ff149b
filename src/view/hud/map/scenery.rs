//! The little things that stand on the map.

use crate::view::hud::sketch::Sketch;
use egui::Color32;
use windage_game::Place;

const SHADE: Color32 = Color32::from_black_alpha(36);
const BARK: Color32 = Color32::from_rgb(104, 74, 46);
const WHITE: Color32 = Color32::from_rgb(248, 244, 232);
const RED: Color32 = Color32::from_rgb(186, 62, 46);
const STRAW: Color32 = Color32::from_rgb(246, 208, 96);
const SLATE: Color32 = Color32::from_rgb(78, 72, 76);
const LEAF: Color32 = Color32::from_rgb(62, 122, 58);
const SUNLIT_LEAF: Color32 = Color32::from_rgb(92, 152, 68);

fn shadow(sketch: &Sketch, reach: f32) {
    sketch.oval([0.15, 0.0], [reach, 0.25 * reach], SHADE);
}

/// What stands in a place, in the order in which room is found for it.
pub fn of(place: Place) -> &'static [fn(&Sketch)] {
    match place {
        Place::Meadow => &[
            boss, tree, flowers, sheep, pond, flowers, tree, sheep, flowers, tree,
        ],
        Place::Yard => &[
            barn, haystack, fence, barn, tree, haystack, fence, haystack, tree,
        ],
        Place::Hill => &[pine, pine, rock, pine, pine, pine, tree],
        Place::Fair => &[tent, balloons, tent, balloons, tree],
    }
}

fn tree(sketch: &Sketch) {
    shadow(sketch, 0.7);
    sketch.line(&[[0.0, 0.0], [0.0, 0.7]], 0.2, BARK);
    sketch.disc([0.0, 1.05], 0.68, LEAF);
    sketch.disc([-0.17, 1.2], 0.42, SUNLIT_LEAF);
}

fn pine(sketch: &Sketch) {
    shadow(sketch, 0.6);
    sketch.line(&[[0.0, 0.0], [0.0, 0.4]], 0.18, BARK);
    let dark = Color32::from_rgb(32, 78, 56);
    let light = Color32::from_rgb(44, 98, 66);
    sketch.fill(&[[-0.66, 0.3], [0.0, 1.4], [0.66, 0.3]], dark);
    sketch.fill(&[[-0.48, 0.9], [0.0, 1.9], [0.48, 0.9]], light);
}

fn rock(sketch: &Sketch) {
    shadow(sketch, 0.7);
    let outline = [
        [-0.65, 0.0],
        [-0.4, 0.5],
        [0.1, 0.7],
        [0.5, 0.4],
        [0.65, 0.0],
    ];
    sketch.fill(&outline, Color32::from_rgb(142, 144, 138));
    sketch.fill(&outline[..3], Color32::from_rgb(178, 180, 170));
}

fn flowers(sketch: &Sketch) {
    for (head, colour) in [
        ([-0.45, 0.4], WHITE),
        ([0.05, 0.65], RED),
        ([0.45, 0.3], STRAW),
    ] {
        sketch.line(&[[head[0], head[1] - 0.35], head], 0.06, LEAF);
        sketch.disc(head, 0.13, colour);
    }
}

fn sheep(sketch: &Sketch) {
    shadow(sketch, 0.5);
    for leg in [-0.22, 0.22] {
        sketch.line(&[[leg, 0.0], [leg, 0.3]], 0.09, SLATE);
    }
    sketch.oval([0.0, 0.45], [0.48, 0.3], WHITE);
    sketch.disc([-0.48, 0.55], 0.16, SLATE);
}

fn pond(sketch: &Sketch) {
    sketch.oval([0.0, 0.4], [1.25, 0.62], SUNLIT_LEAF);
    sketch.oval([0.0, 0.4], [1.1, 0.5], Color32::from_rgb(104, 176, 212));
    sketch.line(&[[-0.5, 0.5], [0.1, 0.5]], 0.06, WHITE);
}

fn boss(sketch: &Sketch) {
    shadow(sketch, 0.6);
    for leg in [-0.45, 0.45] {
        sketch.line(&[[leg, 0.0], [0.0, 1.0]], 0.12, BARK);
    }
    let blue = Color32::from_rgb(52, 150, 214);
    for (radius, colour) in [(0.62, WHITE), (0.48, blue), (0.33, RED), (0.16, STRAW)] {
        sketch.disc([0.0, 0.95], radius, colour);
    }
}

fn barn(sketch: &Sketch) {
    shadow(sketch, 1.15);
    let gable = [
        [-0.9, 0.0],
        [-0.9, 0.95],
        [0.0, 1.65],
        [0.9, 0.95],
        [0.9, 0.0],
    ];
    sketch.fill(&gable, RED);
    for eave in [-1.05, 1.05] {
        sketch.line(&[[eave, 0.86], [0.0, 1.68]], 0.2, SLATE);
    }
    sketch.fill(
        &[[-0.36, 0.0], [-0.36, 0.72], [0.36, 0.72], [0.36, 0.0]],
        WHITE,
    );
    for side in [-0.3, 0.3] {
        sketch.line(&[[side, 0.05], [-side, 0.67]], 0.07, RED);
    }
}

fn tent(sketch: &Sketch) {
    shadow(sketch, 1.0);
    let stripes = [-0.9, -0.54, -0.18, 0.18, 0.54].map(|left| [left, left + 0.36]);
    for ([left, right], &ink) in stripes.into_iter().zip([RED, WHITE].iter().cycle()) {
        sketch.fill(&[[left, 0.0], [left, 0.6], [right, 0.6], [right, 0.0]], ink);
        sketch.fill(&[[1.1 * left, 0.6], [0.0, 1.4], [1.1 * right, 0.6]], ink);
    }
    sketch.fill(&[[0.0, 1.4], [0.0, 1.75], [0.4, 1.6]], STRAW);
}

fn balloons(sketch: &Sketch) {
    for (top, colour) in [
        ([-0.35, 0.95], RED),
        ([0.35, 1.0], SUNLIT_LEAF),
        ([0.0, 1.3], STRAW),
    ] {
        sketch.line(&[[0.0, 0.0], top], 0.04, WHITE);
        sketch.disc(top, 0.28, colour);
    }
}

fn haystack(sketch: &Sketch) {
    shadow(sketch, 0.7);
    let outline = [
        [-0.6, 0.0],
        [-0.52, 0.5],
        [0.0, 1.0],
        [0.52, 0.5],
        [0.6, 0.0],
    ];
    sketch.fill(&outline, STRAW);
    sketch.fill(&outline[2..], Color32::from_rgb(222, 176, 70));
}

fn fence(sketch: &Sketch) {
    for rail in [0.22, 0.48] {
        sketch.line(&[[-0.9, rail], [0.9, rail]], 0.08, BARK);
    }
    for post in [-0.7, 0.0, 0.7] {
        sketch.line(&[[post, 0.0], [post, 0.68]], 0.13, BARK);
    }
}
