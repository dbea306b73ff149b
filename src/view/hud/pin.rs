//! The pin, the ring that shows the draw, and the marks that help to aim.

use super::pen::{CREAM, GOLD, INK, Pen};
use crate::view::camera::ease;
use crate::view::play::Play;
use crate::words::phrases as p;
use egui::{Align2, Color32, Stroke, Vec2, vec2};
use glam::DVec2;

const GREEN: Color32 = Color32::from_rgb(130, 255, 110);

pub fn draw(pen: &Pen, play: &Play) {
    let range = play.round().range();
    let Some(pin) = pen.project(range.place(play.pin()).as_vec3()) else { return };
    if let Some(mark) = play.landing_mark().and_then(|place| pen.project(place.as_vec3())) {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            pen.line(vec![mark - arm, mark + arm], 2.5, Color32::WHITE);
        }
        let end = mark + vec2(0.0, 0.17 * pen.screen.size().min_elem());
        pen.line(vec![mark + vec2(0.0, 12.0), end], 1.0, CREAM);
        pen.label(end, Align2::CENTER_TOP, pen.language.say(p::LANDS_HERE), CREAM);
    }

    // Until the sight is up, four ticks stand in for it. They keep clear of a distant face.
    let ticks = CREAM.gamma_multiply(1.0 - ease(play.zoom as f32 * 1.5));
    for way in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
        pen.line(vec![pin + way * 21.0, pin + way * 29.0], 2.0, ticks);
    }
    pen.painter.circle(pin, 1.2 + 1.8 * play.zoom as f32, GREEN, Stroke::new(1.2, INK));

    if let Some(draw) = play.draw {
        let (radius, below) = (0.039 * pen.screen.size().min_elem(), 0.245 * pen.screen.size().min_elem());
        if !draw.is_full() {
            pen.arc(pin, radius * (4.0 - 3.0 * play.pull as f32), play.pull as f32, 2.5, CREAM);
        } else if draw.breath() > 0.0 {
            pen.arc(pin, radius, draw.breath() as f32, 2.5, GOLD);
        }
        if draw.is_full() && !(0.001..0.7).contains(&draw.breath()) {
            let cue = if draw.breath() > 0.0 { p::FULL_DRAW } else { p::TIRING };
            pen.label(pin - vec2(0.0, below * 0.8), Align2::CENTER_BOTTOM, pen.language.say(cue), GOLD);
        }
    }

    // If the target has left the view, point the way back.
    let centre = pen.project(range.place(DVec2::ZERO).as_vec3());
    if let Some(way) = centre.filter(|&centre| !pen.screen.contains(centre)).map(|centre| (centre - pin).normalized()) {
        pen.arrow(pin + way * 50.0, pin + way * 110.0, 6.0, GOLD);
        pen.label(pin + way * 145.0, Align2::CENTER_CENTER, pen.language.say(p::TARGET_THIS_WAY), GOLD);
    }
}
