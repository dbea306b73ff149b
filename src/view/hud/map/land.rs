//! The map's land: each place's ground, what stands on it, the hedges between, and the path.

use super::layout::{Layout, STEPS};
use super::scenery;
use crate::view::hud::pen::Pen;
use crate::view::hud::sketch::Sketch;
use crate::view::hud::style::{GOLD, INK, rgb, sans, serif};
use crate::view::panel::{Map, Region};
use egui::{Align2, Color32, Pos2, Rect, Shape, Vec2, vec2};
use windage_game::Place;

const TRACK: Color32 = Color32::from_rgb(240, 224, 180);
const VERGE: Color32 = Color32::from_rgb(132, 104, 62);
const HEDGE: [Color32; 2] = [
    Color32::from_rgb(52, 98, 52),
    Color32::from_rgb(70, 120, 60),
];
/// How many spots in a place are tried for something to stand on.
const SPOTS: u16 = 90;

/// A place's ground, and the patches on it.
fn colours(place: Place) -> [Color32; 2] {
    let pair = match place {
        Place::Meadow => [[146, 186, 88], [160, 198, 98]],
        Place::Yard => [[206, 172, 104], [218, 186, 118]],
        Place::Hill => [[84, 132, 88], [98, 146, 96]],
        Place::Fair => [[78, 58, 118], [98, 70, 134]],
    };
    pair.map(rgb)
}

pub fn draw(pen: &Pen, layout: &Layout, map: &Map) {
    for (region, &rect) in map.places.iter().zip(&layout.places) {
        ground(pen, rect, region.place);
        furnish(pen, layout, rect, region.place);
    }
    for (region, &rect) in map.places.iter().zip(&layout.places) {
        if region.shut.is_some() {
            pen.painter.rect_filled(rect, 0.0, INK.gamma_multiply(0.42));
        }
    }
    for rect in &layout.places[1..] {
        let ends = if layout.is_upright {
            [rect.left_bottom(), rect.right_bottom()]
        } else {
            [rect.left_top(), rect.left_bottom()]
        };
        hedge(pen, layout, ends);
    }
    path(pen, layout, map);
    for (number, (region, &rect)) in map.places.iter().zip(&layout.places).enumerate() {
        // On an upright map the path leaves every other place at its top left.
        let is_on_the_right = layout.is_upright && !number.is_multiple_of(2);
        signpost(pen, rect, region, is_on_the_right);
    }
}

/// Fields, or on the hill its contours.
fn ground(pen: &Pen, rect: Rect, place: Place) {
    let painter = pen.painter.with_clip_rect(rect);
    let [ground, patch] = colours(place);
    pen.painter.rect_filled(rect, 0.0, ground);
    if place == Place::Hill {
        for level in 1..=4u8 {
            let rise = f32::from(level) / 4.0;
            let centre = rect.lerp_inside([0.56 + 0.06 * rise, 0.5 - 0.1 * rise]);
            let colour = ground.lerp_to_gamma(Color32::from_rgb(150, 180, 122), rise);
            let radii = rect.size() * (0.5 - 0.36 * rise).min(0.41);
            painter.add(Shape::ellipse_filled(centre, radii, colour));
        }
        return;
    }
    for (centre, radii) in [
        ([0.3, 0.3], vec2(0.26, 0.17)),
        ([0.72, 0.78], vec2(0.24, 0.16)),
    ] {
        let patch = Shape::ellipse_filled(rect.lerp_inside(centre), radii * rect.size(), patch);
        painter.add(patch);
    }
}

/// Scatters the place's things where they are clear of the path, its name and each other.
fn furnish(pen: &Pen, layout: &Layout, rect: Rect, place: Place) {
    let size = 0.95 * layout.radius;
    let room = rect
        .shrink2(vec2(1.9, 1.2) * size)
        .with_min_y(rect.top() + 38.0 + 1.2 * size);
    let mut spots: Vec<Pos2> = Vec::new();
    for tried in 1..=SPOTS {
        // Steps by the plastic number's powers spread evenly over a square.
        let shares = [0.754_877_7, 0.569_840_3].map(|step| (f32::from(tried) * step).fract());
        let spot = room.lerp_inside(shares);
        let is_apart = spots.iter().all(|other| other.distance(spot) > 2.5 * size);
        if is_apart && layout.clearance(spot - Vec2::Y * 0.5 * size) > 2.4 * size {
            spots.push(spot);
        }
    }
    let mut things: Vec<_> = spots
        .into_iter()
        .zip(scenery::of(place).iter().cycle())
        .collect();
    things.sort_by(|(a, _), (b, _)| a.y.total_cmp(&b.y));
    for (foot, thing) in things {
        thing(&Sketch::standing(pen, foot, size));
    }
}

/// With a gap where the path goes through.
fn hedge(pen: &Pen, layout: &Layout, [from, to]: [Pos2; 2]) {
    let radius = 0.36 * layout.radius;
    let bushes = (from.distance(to) / (1.4 * radius)) as usize;
    for bush in 1..bushes {
        let wobble = Vec2::angled(bush as f32 * 2.4) * 0.3 * radius;
        let at = from.lerp(to, bush as f32 / bushes as f32) + wobble;
        if layout.clearance(at) > 2.6 * radius {
            pen.painter.circle_filled(at, radius, HEDGE[bush % 2]);
        }
    }
}

/// A track as far as the places are open, and dots beyond.
fn path(pen: &Pen, layout: &Layout, map: &Map) {
    let is_open = |place| {
        let mut places = map.places.iter();
        places.any(|region| region.place == place && region.shut.is_none())
    };
    let open = map.stops.iter().filter(|stop| is_open(stop.place)).count();
    let (trodden, beyond) = layout.path.split_at(open.saturating_sub(1) * STEPS + 1);
    let width = 0.42 * layout.radius;
    pen.painter.line(trodden.to_vec(), (width + 3.0, VERGE));
    pen.painter.line(trodden.to_vec(), (width, TRACK));
    for &point in beyond.iter().step_by(2) {
        pen.painter
            .circle_filled(point, 0.25 * width, TRACK.gamma_multiply(0.6));
    }
}

/// A place's name, and what opens it.
fn signpost(pen: &Pen, rect: Rect, region: &Region, is_on_the_right: bool) {
    let size = if pen.is_small() { 14.0 } else { 18.0 };
    let name_width = pen.width(region.name, serif(size));
    let shut = region.shut.as_deref();
    let shut_width = shut.map_or(0.0, |shut| pen.width(shut, sans(size - 1.0)) + 10.0);
    let corner = if is_on_the_right {
        Align2::RIGHT_TOP
    } else {
        Align2::LEFT_TOP
    };
    let extent = vec2(name_width + shut_width + 20.0, size + 11.0);
    let board = corner.align_size_within_rect(extent, rect.shrink2(vec2(14.0, 9.0)));
    pen.painter.rect_filled(board, 7.0, INK);
    let start = board.left_center() + vec2(10.0, -1.0);
    pen.text_from(start, region.name, serif(size));
    if let Some(shut) = shut {
        let end = board.right_center() - vec2(10.0, 0.5);
        pen.text_to(end, shut, sans(size - 1.0).ink(GOLD));
    }
}
