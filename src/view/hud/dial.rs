//! The wind dial. Up is towards the target, and its arrow points downwind.

use super::pen::{CREAM, GOLD, MARGIN, MUTED, PANEL, Pen, sans, serif};
use crate::game::Breeze;
use crate::view::play::{Phase, Play};
use crate::words::phrases as p;
use egui::{Align2, Color32, Stroke, Vec2, vec2};
use windage_archery::beaufort;

const RADIUS: f32 = 56.0;

pub fn draw(pen: &Pen, play: &Play) {
    // While a shot is on show, the dial keeps the reading that it was loosed on.
    let watched = play
        .last
        .as_ref()
        .filter(|_| play.phase != Phase::Aiming)
        .map(|last| &last.played);
    let (wind, time) = play.wind();
    let Breeze {
        speed,
        from_degrees,
    } = watched.map_or_else(
        || Breeze::read(&wind, time),
        |played| Breeze::read(&played.wind, played.loose.time),
    );
    let centre = pen.screen.right_top() + vec2(-MARGIN - RADIUS - 4.0, MARGIN + RADIUS);
    pen.painter.circle_filled(centre, RADIUS, PANEL);
    for hour in 1..12u8 {
        let (way, length) = (
            Vec2::angled((f32::from(hour) * 30.0 - 90.0).to_radians()),
            if hour % 3 == 0 { 9.0 } else { 4.0 },
        );
        pen.painter.line_segment(
            [
                centre + way * (RADIUS - 4.0 - length),
                centre + way * (RADIUS - 4.0),
            ],
            Stroke::new(1.5, MUTED),
        );
    }
    // A little face marks the way to the target.
    for (radius, colour) in [
        (6.0, CREAM),
        (4.2, Color32::from_rgb(226, 56, 48)),
        (2.0, GOLD),
    ] {
        pen.painter
            .circle_filled(centre - Vec2::Y * (RADIUS - 9.0), radius, colour);
    }
    if speed >= 0.05 {
        let reach = Vec2::angled((from_degrees as f32 + 90.0).to_radians())
            * (16.0 + 4.0 * speed as f32).min(43.0);
        pen.arrow(
            centre - reach,
            centre + reach,
            4.0 + (0.5 * speed as f32).min(4.0),
            GOLD,
        );
    }

    let plate = Align2::CENTER_TOP.anchor_size(
        centre + vec2(0.0, RADIUS + 6.0),
        vec2(2.0 * RADIUS + 8.0, 58.0),
    );
    pen.panel(plate);
    if watched.is_some() {
        pen.label(
            plate.center_bottom() + vec2(0.0, 5.0),
            Align2::CENTER_TOP,
            pen.language.say(p::AT_THE_LOOSE),
            MUTED,
        );
    }
    let (number, unit) = (format!("{speed:.1}"), pen.language.say(p::SPEED_UNIT));
    let split = plate.center_top()
        + vec2(
            (pen.width(&number, serif(28.0)) - pen.width(unit, sans(14.0))) / 2.0 - 2.0,
            19.0,
        );
    pen.text(split, Align2::RIGHT_CENTER, number, serif(28.0), CREAM);
    pen.text(
        split + vec2(4.0, 5.0),
        Align2::LEFT_CENTER,
        unit,
        sans(14.0),
        MUTED,
    );
    pen.text(
        plate.center_bottom() - vec2(0.0, 13.0),
        Align2::CENTER_CENTER,
        pen.language.fill(p::FORCE, &[&beaufort(speed)]),
        sans(14.0),
        MUTED,
    );
}
