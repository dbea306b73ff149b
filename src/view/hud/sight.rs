//! The slider that sets the sight, with a step at each end.

use super::controls::Kind;
use super::pen::Pen;
use super::style::{CREAM, GOLD, sans};
use crate::view::action::Action;
use crate::words::screen as p;
use egui::{Color32, Rect, Stroke, Vec2, vec2};
use windage_game::Station;

const SIZE: Vec2 = vec2(300.0, 54.0);
/// The width of the button at each end.
const STEP: f32 = 44.0;

/// For a sight that is set for `distance` (m), in the free place nearest the bottom right corner.
pub fn draw(pen: &mut Pen, distance: f64, keys: Option<[&str; 2]>) {
    let Some(rect) = pen.room.find(SIZE, pen.room.inside().max) else {
        return;
    };
    pen.plate(rect);
    let middle = rect.shrink2(vec2(STEP, 0.0));
    let says = pen
        .words
        .fill(p::SIGHT_IS, &[&pen.words.distance(distance)]);
    let top = middle.center_top() + vec2(0.0, 15.0);
    pen.centred(top, says, sans(15.0).ink(Color32::WHITE));
    let track = middle.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 12.0));
    let share = (distance - Station::SIGHT.min) / (Station::SIGHT.max - Station::SIGHT.min);
    pen.track(track, share as f32, GOLD);
    pen.control(middle, Kind::Sight(track.x_range()), None);

    let [shorter, longer] = [0, 1].map(|end| keys.map(|keys| keys[end]));
    for (end, key, by) in [
        (rect.with_max_x(middle.left()), shorter, -1.0),
        (rect.with_min_x(middle.right()), longer, 1.0),
    ] {
        let mut sign = end.center();
        if let Some(key) = key {
            sign.y -= 11.0;
            let cap = Rect::from_center_size(end.center() + vec2(0.0, 11.0), vec2(22.0, 18.0));
            pen.key_cap(cap, key);
        }
        let stroke = Stroke::new(2.5, CREAM);
        pen.painter
            .hline(sign.x - 7.0..=sign.x + 7.0, sign.y, stroke);
        if by > 0.0 {
            pen.painter
                .vline(sign.x, sign.y - 7.0..=sign.y + 7.0, stroke);
        }
        pen.control(end, Kind::Button(Action::MoveSight(by)), None);
    }
}
