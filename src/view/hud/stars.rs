//! A station's three stars.

use super::pen::Pen;
use super::style::GOLD;
use crate::view::ease::ease;
use egui::{Color32, Pos2, Stroke, Vec2, vec2};
use std::f32::consts::TAU;
use windage_game::Station;

/// From one star to the next, in their size.
const PITCH: f32 = 1.08;
/// The radius of the corners between its points, as a share of theirs.
const WAIST: f32 = 0.47;
/// A star that is larger than this has a shaded side to each point.
const FACETED: f32 = 24.0;
const SHADE: Color32 = Color32::from_rgb(226, 156, 36);
/// A star takes this long to fall into its place, s.
const FALLS_IN: f32 = 0.2;

fn place(centre: Pos2, size: f32, star: u32) -> Pos2 {
    let along = star as f32 - (Station::BEST - 1) as f32 / 2.0;
    centre + vec2(along * PITCH * size, 0.04 * size)
}

/// A row of them about `centre`, of which so many are `earned`.
pub fn draw(pen: &Pen, centre: Pos2, size: f32, earned: u32) {
    for star in 0..Station::BEST {
        let at = place(centre, size, star);
        if star < earned {
            gilded(pen, at, size, 0.0, 1.0);
        } else {
            outline(pen, at, size, 0.0, Color32::from_rgb(104, 122, 110), None);
        }
    }
}

/// The same at an ending. `since` gives the seconds since each landed.
pub fn award(pen: &Pen, centre: Pos2, size: f32, earned: u32, since: impl Fn(u32) -> f32) {
    draw(pen, centre, size, 0);
    for star in 0..earned {
        let (at, since) = (place(centre, size, star), since(star));
        let falling = (-since / FALLS_IN).max(0.0);
        if falling >= 1.0 {
            continue;
        }
        let bounce = 0.16 * (18.0 * since.max(0.0)).sin() * (-7.0 * since.max(0.0)).exp();
        let swollen = 1.0 + 1.6 * falling * falling - bounce;
        sparks(pen, at, 0.5 * size, since, GOLD);
        gilded(pen, at, size * swollen, -falling, 1.0 - falling);
    }
}

/// Short rays that fly out from a prize of this `radius`, so many seconds `since` it landed.
pub fn sparks(pen: &Pen, at: Pos2, radius: f32, since: f32, colour: Color32) {
    const LAST: f32 = 0.5;
    const RAYS: u8 = 10;
    if !(0.0..LAST).contains(&since) {
        return;
    }
    let flown = (since / LAST).sqrt();
    let stroke = Stroke::new(2.5, colour.gamma_multiply(1.0 - ease(since / LAST)));
    for ray in 0..RAYS {
        let way = Vec2::angled(TAU * f32::from(ray) / f32::from(RAYS)) * radius;
        let ends = [0.8 + 0.9 * flown, 1.15 + 0.7 * flown];
        pen.painter
            .line_segment(ends.map(|out| at + way * out), stroke);
    }
}

fn gilded(pen: &Pen, at: Pos2, size: f32, turn: f32, opacity: f32) {
    let shade = (size > FACETED).then_some(SHADE.gamma_multiply(opacity));
    outline(pen, at, size, turn, GOLD.gamma_multiply(opacity), shade);
}

/// Five kites that overlap in the middle, since only a convex shape can be filled.
fn outline(pen: &Pen, at: Pos2, size: f32, turn: f32, fill: Color32, shade: Option<Color32>) {
    let corner = |tenths: u8, reach: f32| {
        at + Vec2::angled(turn + TAU * (f32::from(tenths) / 10.0 - 0.25)) * 0.5 * size * reach
    };
    let points = (0..10).step_by(2);
    for point in points.clone() {
        let kite = vec![
            corner(point, 1.0),
            corner(point + 1, WAIST),
            corner(point + 5, WAIST),
            corner(point + 9, WAIST),
        ];
        pen.polygon(kite, fill);
    }
    for (point, shade) in points.zip(shade.into_iter().cycle()) {
        let side = vec![corner(point, 1.0), corner(point + 1, WAIST), at];
        pen.polygon(side, shade);
    }
}
