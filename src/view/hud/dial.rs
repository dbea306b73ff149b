//! The wind dial. Up is towards the target, and its arrow points downwind.

use super::pen::Pen;
use super::style::{CARD, CREAM, GOLD, LESSON, MUTED, sans, serif};
use crate::view::frame_state::FrameState;
use crate::words::screen as p;
use egui::{Align2, Color32, Pos2, Vec2, vec2};
use windage_archery::beaufort;
use windage_game::Breeze;

/// Below this there is no direction to show, m/s.
const CALM: f64 = 0.05;

pub fn draw(pen: &mut Pen, state: &FrameState) {
    if !state.rules().has_a_dial() {
        return;
    }
    // While a shot is on show, the dial keeps the reading that it was loosed on.
    let (breeze, note) = match state.watched() {
        Some(last) => (
            Breeze::read(&last.air, last.loose.time),
            pen.words.say(p::AT_THE_LOOSE).into(),
        ),
        None => {
            let breeze = Breeze::read(state, state.time());
            (breeze, pen.words.fill(p::FORCE, &[&beaufort(breeze.speed)]))
        }
    };
    let is_brief = super::ribbons::need_the_corners(pen, state);
    let usual_radius = if pen.is_small() { 44.0 } else { 56.0 };
    let radius = usual_radius * if is_brief { 0.78 } else { 1.0 };
    let width = 2.0 * usual_radius + 12.0;
    let centre = pen.room.inside().right_top() + vec2(-width / 2.0, radius);
    face(pen, centre, radius);
    // The last arrow's wind stays as a ghost, so that a change shows.
    if let Some(lesson) = state.lesson() {
        let faint = LESSON.gamma_multiply(0.75);
        needle(pen, centre, radius, lesson.dial, faint);
    }
    needle(pen, centre, radius, breeze, GOLD);
    pen.room.take_around(centre, 2.0 * radius);

    let size = vec2(width, if is_brief { 36.0 } else { 55.0 });
    let plate = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, radius + 5.0), size);
    pen.plate(plate);
    let number = format!("{:.1}", breeze.speed);
    let unit = pen.words.say(p::SPEED_UNIT);
    let lead = (pen.width(&number, serif(26.0)) - pen.width(unit, sans(13.0))) / 2.0;
    let split = plate.center_top() + vec2(lead - 2.0, 18.0);
    pen.text_to(split, number, serif(26.0));
    pen.text_from(split + vec2(4.0, 5.0), unit, sans(13.0).ink(MUTED));
    let foot = plate.center_bottom() - vec2(0.0, 13.0);
    if !is_brief {
        pen.centred(foot, note, sans(13.0).ink(MUTED));
    }
}

fn face(pen: &Pen, centre: Pos2, radius: f32) {
    pen.painter.circle_filled(centre, radius, CARD);
    for hour in 1..12u8 {
        let way = Vec2::angled((f32::from(hour) * 30.0 - 90.0).to_radians());
        let length = if hour % 3 == 0 { 9.0 } else { 4.0 };
        let ends = [radius - 4.0 - length, radius - 4.0].map(|out| centre + way * out);
        pen.painter.line_segment(ends, (1.5, MUTED));
    }
    // A little face marks the way to the target.
    for (size, colour) in [
        (6.0, CREAM),
        (4.2, Color32::from_rgb(226, 56, 48)),
        (2.0, GOLD),
    ] {
        pen.painter
            .circle_filled(centre - Vec2::Y * (radius - 9.0), size, colour);
    }
}

fn needle(pen: &Pen, centre: Pos2, radius: f32, breeze: Breeze, colour: Color32) {
    if breeze.speed >= CALM {
        let speed = breeze.speed as f32;
        let downwind = Vec2::angled((breeze.from_degrees as f32 + 90.0).to_radians());
        let reach = downwind * radius * (0.29 + 0.07 * speed).min(0.77);
        let width = 4.0 + (0.5 * speed).min(4.0);
        pen.arrow(centre - reach, centre + reach, width, colour);
    }
}
