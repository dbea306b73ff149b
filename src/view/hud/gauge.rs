//! The aids: a box that turns the ribbons into a hold, and the hold that the dial asks for.
//!
//! It is the middle of the face in small. Each ribbon streams from the place where the pin is,
//! by as far as its wind would carry the arrow. So the hold is right when their tips are on the gold.

use super::pen::Pen;
use super::style::{CORAL, GOLD, MUTED, sans};
use super::{pin, target};
use crate::view::frame_state::{Act, FrameState};
use egui::{Pos2, Rect, Vec2, vec2};
use glam::DVec2;
use windage_game::{Advice, RIBBONS};

/// It appears once the view has closed in this far.
const APPEARS_AT: f64 = 0.7;
/// How far it reaches from the gold, sideways and upwards, in the face's radii.
const REACH: Vec2 = vec2(1.3, 0.52);
/// The height of its line of words.
const FOOT: f32 = 21.0;

pub fn draw(pen: &mut Pen, state: &FrameState) {
    let is_drawn = state.motion.act == Act::Aiming && state.game.draw.is_some();
    // A newcomer's first arrows have only the cross.
    let is_wanted = state.aids && (state.is_a_contest() || state.settings.knows_controls);
    if !(is_wanted && is_drawn && !state.is_rivals_turn() && state.motion.zoom >= APPEARS_AT) {
        return;
    }
    let (Some(advice), Some((_, radius))) =
        (state.game.kit.advice(), target::on_screen(pen, state))
    else {
        return;
    };
    let rules = state.rules();
    let Some(tick) = target::tick(rules).filter(|&tick| is_of_use(state, advice, tick)) else {
        return;
    };
    // The gold is a fifth of the face's radius.
    let face_radius = match rules.station() {
        Some(_) => 5.0 * tick,
        None => rules.venue.face.radius(),
    };
    let unit = if pen.is_small() { 76.0 } else { 100.0 };
    let size = 2.0 * REACH * unit + vec2(0.0, FOOT);
    // A station's mark may be far smaller than the thing that it is on.
    let least_gap = rules
        .station()
        .map_or(0.0, |_| 0.2 * pen.screen.size().min_elem());
    let gap = (1.25 * radius).max(least_gap);
    let wanted = pen.screen.center() + vec2(0.0, gap + size.y / 2.0);
    let Some(rect) = pen.room.find(size, wanted) else {
        return;
    };
    pen.plate(rect);

    let field = rect.with_max_y(rect.bottom() - FOOT).shrink(5.0);
    let place = |spot: DVec2| {
        let radii = (spot / face_radius).as_vec2();
        field.center() + vec2(radii.x, -radii.y) * unit
    };
    pen.painter.circle(
        field.center(),
        0.2 * unit,
        GOLD.gamma_multiply(0.55),
        (1.5, GOLD),
    );
    pen.painter
        .circle_stroke(field.center(), 0.4 * unit, (1.0, MUTED.gamma_multiply(0.5)));

    // The nearer a ribbon is, the longer its wind has to act, and the bolder it is drawn.
    let readings = state.game.wind_readings();
    let hold = state.game.attempt.hold;
    let held = place(hold);
    for (number, ribbon) in readings.ribbons.iter().enumerate().rev() {
        let weight = (RIBBONS - number) as f32 / RIBBONS as f32;
        let tip = place(hold + advice.drift(ribbon.wind));
        let phase = state.motion.clock as f32 * 11.0 + number as f32 * 2.0;
        streamer(
            pen,
            [held, tip],
            field,
            phase,
            unit / 100.0 * (1.2 + 2.2 * weight),
        );
    }
    if field.contains(held) {
        pen.dot(held, 4.0, pin::colour(state), 1.2);
    }
    let ticks = advice.drift(readings.dial.wind) / tick;
    let says = match rules.station() {
        Some(_) => pen.words.dial_advises(ticks.x),
        None => pen.words.dial_says(ticks),
    };
    let style = sans(13.0).within(rect.width() - 12.0);
    pen.centred(rect.center_bottom() - vec2(0.0, 12.0), says, style);
}

/// A station has it only with a dial, a mark that stands still, and wind enough to allow for.
fn is_of_use(state: &FrameState, advice: Advice, tick: f64) -> bool {
    let rules = state.rules();
    rules.station().is_none_or(|station| {
        let across = rules
            .venue
            .wind
            .map_or(0.0, |wind| wind.speed * wind.from.sin());
        !station.no_dial && !target::is_moving(state) && across.abs() * advice.across > 0.5 * tick
    })
}

/// Only its part within `field` is drawn, and a tip that is beyond that is pointed to.
fn streamer(pen: &Pen, [from, to]: [Pos2; 2], field: Rect, phase: f32, width: f32) {
    let point = |i: u8| {
        let along = f32::from(i) / 24.0;
        from.lerp(to, along) + Vec2::Y * 7.0 * along * (1.0 - along) * (along * 9.0 - phase).sin()
    };
    let points = (0..=24).map(point).filter(|&point| field.contains(point));
    pen.painter
        .line(points.collect(), (width * 0.7, CORAL.gamma_multiply(0.7)));
    if field.contains(to) {
        pen.dot(to, 1.4 + width, CORAL, 1.0);
    } else {
        let edge = field.clamp(to);
        pen.head(edge, (to - edge).normalized(), 7.0 + width, CORAL);
    }
}
