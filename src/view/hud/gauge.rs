//! The ribbons as they stay readable at full draw, when most of the real ones are out of view.
//!
//! Each streams from under the pin by as far as its wind would carry the arrow, to the scale of the
//! face above it. So the hold is right when their tips lie under the gold.

use super::pen::{CORAL, CREAM, GOLD, MUTED, Pen, sans};
use super::pin::face_on_screen;
use crate::view::shown::{Act, Shown};
use crate::words::screen as p;
use egui::{Align2, Color32, Pos2, Rect, Stroke, pos2, vec2};
use glam::DVec2;

/// It appears once the view has closed in this far, since its scale is the view's.
const APPEARS_AT: f64 = 0.8;
/// It has room for this many times the face's radius on each side.
const REACH: f32 = 1.9;

pub fn draw(pen: &mut Pen, shown: &Shown) {
    let is_drawn = shown.motion.act == Act::Aiming && shown.game.draw.is_some();
    if !(shown.is_a_contest() && is_drawn && shown.motion.zoom >= APPEARS_AT) {
        return;
    }
    let (Some(advice), Some((gold, radius))) =
        (shown.game.kit.advice(), face_on_screen(pen, shown))
    else {
        return;
    };
    let face = shown.rules().venue.face;
    let seen = shown.game.seen();
    let pitch = if pen.is_small() { 8.5 } else { 12.0 };
    let half = (REACH * radius).clamp(118.0, 190.0);
    let size = vec2(2.0 * half, 6.0 * pitch + 32.0);
    let middle = pen.screen.center();
    let wanted = middle + vec2(0.0, 1.35 * radius + size.y / 2.0);
    let Some(rect) = pen.room.find(size, wanted) else {
        return;
    };
    pen.plate(rect);

    let rows = Rect::from_min_size(rect.min + vec2(0.0, 7.0), vec2(size.x, 6.0 * pitch));
    let within = |x: f32| x.clamp(rect.left() + 8.0, rect.right() - 8.0);
    let upright = |x: f32| [pos2(x, rows.top()), pos2(x, rows.bottom())];
    if within(gold.x) == gold.x {
        pen.painter
            .line_segment(upright(gold.x), Stroke::new(2.0, GOLD));
        pen.head(pos2(gold.x, rect.top() - 6.0), -egui::Vec2::Y, 8.0, GOLD);
    }
    pen.painter
        .line_segment(upright(within(middle.x)), Stroke::new(1.5, MUTED));
    let readings = seen.ribbons.iter().rev().chain([&seen.dial]);
    for (row, reading) in readings.enumerate() {
        let drift = (advice.drift(reading.wind).x / face.radius()) as f32 * radius;
        let y = rows.top() + pitch * (row as f32 + 0.5);
        let ends = [middle.x, middle.x + drift].map(|x| pos2(within(x), y));
        let colour = if row < seen.ribbons.len() {
            CORAL
        } else {
            CREAM
        };
        streamer(
            pen,
            ends,
            shown.motion.clock as f32 * 11.0 + row as f32 * 2.0,
            colour,
        );
    }
    // The words keep to the side that the wind leaves empty.
    let (x, anchor) = if seen.ribbons[0].wind.x > 0.0 {
        (middle.x - 8.0, Align2::RIGHT_CENTER)
    } else {
        (middle.x + 8.0, Align2::LEFT_CENTER)
    };
    for (word, y) in [(p::FAR, rows.top() + 6.0), (p::NEAR, rows.bottom() - 8.0)] {
        pen.text(
            pos2(within(x), y),
            anchor,
            pen.words.say(word),
            sans(12.0),
            MUTED,
        );
    }
    let rings: DVec2 = advice.drift(seen.dial.wind) / face.ring_width();
    let foot = rect.center_bottom() - vec2(0.0, 13.0);
    pen.text(
        foot,
        Align2::CENTER_CENTER,
        pen.words.dial_says(rings),
        sans(13.0),
        CREAM,
    );
}

fn streamer(pen: &Pen, [from, to]: [Pos2; 2], phase: f32, colour: Color32) {
    let point = |i: u8| {
        let along = f32::from(i) / 12.0;
        from.lerp(to, along)
            + vec2(
                0.0,
                5.0 * along * (1.0 - along) * (along * 9.0 - phase).sin(),
            )
    };
    pen.painter
        .line((0..=12).map(point).collect(), Stroke::new(2.5, colour));
    pen.painter.circle_filled(to, 3.4, colour);
}
