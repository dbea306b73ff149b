//! The little things that stand on the map.

use egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use windage_game::Place;

const SHADE: Color32 = Color32::from_black_alpha(36);
const BARK: Color32 = Color32::from_rgb(104, 74, 46);
const WHITE: Color32 = Color32::from_rgb(248, 244, 232);
const RED: Color32 = Color32::from_rgb(186, 62, 46);
const STRAW: Color32 = Color32::from_rgb(246, 208, 96);
const SLATE: Color32 = Color32::from_rgb(78, 72, 76);
const LEAF: Color32 = Color32::from_rgb(62, 122, 58);
const SUNLIT_LEAF: Color32 = Color32::from_rgb(92, 152, 68);

/// Draws one thing. Its points are right of and above its foot, in its own size.
pub struct Sketch<'a> {
    painter: &'a Painter,
    foot: Pos2,
    size: f32,
}

impl<'a> Sketch<'a> {
    pub fn new(painter: &'a Painter, foot: Pos2, size: f32) -> Self {
        Self {
            painter,
            foot,
            size,
        }
    }

    fn at(&self, [right, up]: [f32; 2]) -> Pos2 {
        self.foot + vec2(right, -up) * self.size
    }

    fn oval(&self, centre: [f32; 2], [across, up]: [f32; 2], colour: Color32) {
        let radii = vec2(across, up) * self.size;
        self.painter
            .add(Shape::ellipse_filled(self.at(centre), radii, colour));
    }

    fn disc(&self, centre: [f32; 2], radius: f32, colour: Color32) {
        self.painter
            .circle_filled(self.at(centre), radius * self.size, colour);
    }

    /// A convex one, whose corners go clockwise.
    fn polygon(&self, corners: &[[f32; 2]], colour: Color32) {
        let points = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter
            .add(Shape::convex_polygon(points, colour, Stroke::NONE));
    }

    fn stroke(&self, ends: [[f32; 2]; 2], width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.size, colour);
        self.painter
            .line_segment(ends.map(|end| self.at(end)), stroke);
    }

    fn shadow(&self, reach: f32) {
        self.oval([0.15, 0.0], [reach, 0.25 * reach], SHADE);
    }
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
    sketch.shadow(0.7);
    sketch.stroke([[0.0, 0.0], [0.0, 0.7]], 0.2, BARK);
    sketch.disc([0.0, 1.05], 0.68, LEAF);
    sketch.disc([-0.17, 1.2], 0.42, SUNLIT_LEAF);
}

fn pine(sketch: &Sketch) {
    sketch.shadow(0.6);
    sketch.stroke([[0.0, 0.0], [0.0, 0.4]], 0.18, BARK);
    let dark = Color32::from_rgb(32, 78, 56);
    let light = Color32::from_rgb(44, 98, 66);
    sketch.polygon(&[[-0.66, 0.3], [0.0, 1.4], [0.66, 0.3]], dark);
    sketch.polygon(&[[-0.48, 0.9], [0.0, 1.9], [0.48, 0.9]], light);
}

fn rock(sketch: &Sketch) {
    sketch.shadow(0.7);
    let outline = [
        [-0.65, 0.0],
        [-0.4, 0.5],
        [0.1, 0.7],
        [0.5, 0.4],
        [0.65, 0.0],
    ];
    sketch.polygon(&outline, Color32::from_rgb(142, 144, 138));
    sketch.polygon(&outline[..3], Color32::from_rgb(178, 180, 170));
}

fn flowers(sketch: &Sketch) {
    for (head, colour) in [
        ([-0.45, 0.4], WHITE),
        ([0.05, 0.65], RED),
        ([0.45, 0.3], STRAW),
    ] {
        sketch.stroke([[head[0], head[1] - 0.35], head], 0.06, LEAF);
        sketch.disc(head, 0.13, colour);
    }
}

fn sheep(sketch: &Sketch) {
    sketch.shadow(0.5);
    for leg in [-0.22, 0.22] {
        sketch.stroke([[leg, 0.0], [leg, 0.3]], 0.09, SLATE);
    }
    sketch.oval([0.0, 0.45], [0.48, 0.3], WHITE);
    sketch.disc([-0.48, 0.55], 0.16, SLATE);
}

fn pond(sketch: &Sketch) {
    sketch.oval([0.0, 0.4], [1.25, 0.62], SUNLIT_LEAF);
    sketch.oval([0.0, 0.4], [1.1, 0.5], Color32::from_rgb(104, 176, 212));
    sketch.stroke([[-0.5, 0.5], [0.1, 0.5]], 0.06, WHITE);
}

fn boss(sketch: &Sketch) {
    sketch.shadow(0.6);
    for leg in [-0.45, 0.45] {
        sketch.stroke([[leg, 0.0], [0.0, 1.0]], 0.12, BARK);
    }
    let blue = Color32::from_rgb(52, 150, 214);
    for (radius, colour) in [(0.62, WHITE), (0.48, blue), (0.33, RED), (0.16, STRAW)] {
        sketch.disc([0.0, 0.95], radius, colour);
    }
}

fn barn(sketch: &Sketch) {
    sketch.shadow(1.15);
    let gable = [
        [-0.9, 0.0],
        [-0.9, 0.95],
        [0.0, 1.65],
        [0.9, 0.95],
        [0.9, 0.0],
    ];
    sketch.polygon(&gable, RED);
    for eave in [-1.05, 1.05] {
        sketch.stroke([[eave, 0.86], [0.0, 1.68]], 0.2, SLATE);
    }
    sketch.polygon(
        &[[-0.36, 0.0], [-0.36, 0.72], [0.36, 0.72], [0.36, 0.0]],
        WHITE,
    );
    for side in [-0.3, 0.3] {
        sketch.stroke([[side, 0.05], [-side, 0.67]], 0.07, RED);
    }
}

fn tent(sketch: &Sketch) {
    sketch.shadow(1.0);
    for (stripe, colour) in [-0.9, -0.54, -0.18, 0.18, 0.54]
        .into_iter()
        .zip([RED, WHITE].iter().cycle())
    {
        let [left, right] = [stripe, stripe + 0.36];
        sketch.polygon(
            &[[left, 0.0], [left, 0.6], [right, 0.6], [right, 0.0]],
            *colour,
        );
        sketch.polygon(
            &[[1.1 * left, 0.6], [0.0, 1.4], [1.1 * right, 0.6]],
            *colour,
        );
    }
    sketch.polygon(&[[0.0, 1.4], [0.0, 1.75], [0.4, 1.6]], STRAW);
}

fn balloons(sketch: &Sketch) {
    for (top, colour) in [
        ([-0.35, 0.95], RED),
        ([0.35, 1.0], SUNLIT_LEAF),
        ([0.0, 1.3], STRAW),
    ] {
        sketch.stroke([[0.0, 0.0], top], 0.04, WHITE);
        sketch.disc(top, 0.28, colour);
    }
}

fn haystack(sketch: &Sketch) {
    sketch.shadow(0.7);
    let outline = [
        [-0.6, 0.0],
        [-0.52, 0.5],
        [0.0, 1.0],
        [0.52, 0.5],
        [0.6, 0.0],
    ];
    sketch.polygon(&outline, STRAW);
    sketch.polygon(&outline[2..], Color32::from_rgb(222, 176, 70));
}

fn fence(sketch: &Sketch) {
    for rail in [0.22, 0.48] {
        sketch.stroke([[-0.9, rail], [0.9, rail]], 0.08, BARK);
    }
    for post in [-0.7, 0.0, 0.7] {
        sketch.stroke([[post, 0.0], [post, 0.68]], 0.13, BARK);
    }
}
