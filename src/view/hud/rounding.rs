//! egui gives a circle or a round corner several times the sides that show, and a software renderer pays for each.

use egui::emath::GuiRounding;
use egui::epaint::{CircleShape, PathShape, PathStroke, RectShape};
use egui::{Pos2, Shape, Stroke, Vec2};
use std::f32::consts::{FRAC_PI_2, TAU};

/// With so many sides to the root of its radius in pixels, a circle's sides cut this far inside its corners,
/// in pixels. The corners lie outside it by two thirds of that, which keeps its area.
const SIDES_PER_ROOT_PIXEL: f32 = 4.45;
const SAG: f32 = 0.25;
/// egui draws a smaller disc than this from a picture, in pixels.
const LEAST_RADIUS: f32 = 8.0;

/// Gives what is round fewer sides, on a screen with `scale` pixels to each of the HUD's units.
pub fn simplify(shape: &mut Shape, scale: f32) {
    match shape {
        Shape::Circle(circle) => *shape = of_circle(*circle, scale),
        Shape::Rect(rect) if is_plain(rect) => *shape = of_rect(rect, scale),
        _ => {}
    }
}

fn sides(radius: f32, scale: f32) -> f32 {
    SIDES_PER_ROOT_PIXEL * (radius * scale).sqrt()
}

fn of_circle(circle: CircleShape, scale: f32) -> Shape {
    let CircleShape {
        center,
        radius,
        fill,
        stroke,
    } = circle;
    if fill.is_opaque() && !stroke.is_empty() {
        let disc = |radius, fill| of_circle(CircleShape::filled(center, radius, fill), scale);
        return Shape::Vec(vec![
            disc(radius + stroke.width, stroke.color),
            disc(radius, fill),
        ]);
    }
    if radius * scale < LEAST_RADIUS {
        return circle.into();
    }
    let sides = sides(radius, scale).ceil();
    let reach = radius + 2.0 / 3.0 * SAG / scale;
    let corner = |i: u32| center + Vec2::angled(TAU * i as f32 / sides) * reach;
    Shape::Path(PathShape {
        points: (0..sides as u32).map(corner).collect(),
        closed: true,
        fill,
        stroke: PathStroke::from(stroke).outside(),
    })
}

/// Whether it is only a fill, with four like corners that have straight sides between them.
fn is_plain(rect: &RectShape) -> bool {
    let radius = f32::from(rect.corner_radius.nw);
    let has_like_corners = rect.corner_radius.is_same() && radius > 0.0;
    let is_a_fill = rect.stroke.is_empty() && rect.brush.is_none() && rect.blur_width == 0.0;
    is_a_fill && has_like_corners && rect.rect.size().min_elem() > 2.0 * radius + 2.0
}

fn of_rect(rect: &RectShape, scale: f32) -> Shape {
    let radius = f32::from(rect.corner_radius.nw);
    let inner = rect.rect.round_to_pixels(scale).shrink(radius);
    let sides = (sides(radius, scale) / 4.0).ceil();
    let centres = [
        inner.right_bottom(),
        inner.left_bottom(),
        inner.left_top(),
        inner.right_top(),
    ];
    let mut points: Vec<Pos2> = Vec::new();
    for (quarter, centre) in centres.into_iter().enumerate() {
        let way = |i: u32| Vec2::angled(FRAC_PI_2 * (quarter as f32 + i as f32 / sides));
        points.extend((0..=sides as u32).map(|i| centre + way(i) * radius));
    }
    Shape::convex_polygon(points, rect.fill, Stroke::NONE)
}
