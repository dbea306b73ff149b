//! The pin, its scale of rings, the ring that shows the draw, and the marks that help to aim.

use super::pen::Pen;
use super::style::{CREAM, GOLD, GREEN, INK, SKY, sans};
use super::target;
use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use crate::words::{Phrase, screen as p};
use egui::{Color32, Pos2, Rect, Vec2, vec2};
use glam::DVec2;
use windage_game::{Phase, Rules, Sway};

/// No card comes nearer to the pin than this.
const CLEAR: f32 = 36.0;
/// At a station, the radius of the ring that the pin floats about.
const STATIONS_RING: f32 = 9.0;
/// There the scale reaches this share of the view at full draw, to each side.
const STATIONS_REACH: f64 = 0.3;
/// Ticks that are further apart than this each have a number, and at half of it every other one.
const ROOMY: f32 = 36.0;

/// Yours is green, and an opponent's blue.
pub fn colour(state: &FrameState) -> Color32 {
    if state.game.archer.role().side() == 0 {
        GREEN
    } else {
        SKY
    }
}

/// On the way back from a hit, the pin would seem to be a mark on the target.
fn is_back_on_the_line(state: &FrameState) -> bool {
    const ARRIVES: f64 = 0.3;
    state.motion.act_time > ARRIVES || state.game.last.is_none() || state.game.draw.is_some()
}

fn on_screen(pen: &Pen, state: &FrameState) -> Option<Pos2> {
    let pin = pen.project(state.game.pinned());
    pin.filter(|_| state.game.phase == Phase::Aiming && is_back_on_the_line(state))
}

pub fn draw(pen: &mut Pen, state: &FrameState) {
    let (Some(pin), Some((face, radius))) = (on_screen(pen, state), target::on_screen(pen, state))
    else {
        return;
    };
    let zoom = state.motion.zoom as f32;
    pen.may_turn();
    // Cards keep clear of the pin's resting place too, so that they do not stir as it floats.
    pen.room
        .take_around(pen.screen.center(), 2.0 * CLEAR + radius * 0.5);
    pen.room.take_around(pin, 20.0);
    pen.room.take_around(face, 2.0 * radius);
    if let Some(mark) = landing_mark(pen, state) {
        pen.cross(mark, Color32::WHITE);
        if state.game.is_turned_away() {
            pen.room.take_around(mark, 20.0);
        }
    }
    let tick = tick_on_screen(pen, state).filter(|_| !state.game.is_turned_away());
    if let Some(tick) = tick {
        scale(pen, state, pin, (face, radius), tick);
    }

    // The pin is on it when the hold is the same, wherever the wind has turned the bow.
    if let Some(lesson) = state.lesson()
        && let turned = state.game.pin() - state.game.attempt.hold
        && let Some(best) = pen.project(state.game.contest.range().place(lesson.best_hold + turned))
    {
        pen.diamond(best, 11.0, state.motion.sight_opacity());
    }

    // Until the sight is up, four ticks stand in for it. They keep clear of a distant face.
    let ticks = CREAM.gamma_multiply(1.0 - ease(zoom * 1.5));
    for way in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
        pen.line(vec![pin + way * 21.0, pin + way * 34.0], 3.0, ticks);
    }
    if state.is_a_contest() && state.rules().sway != Sway::Off && !state.is_rivals_turn() {
        // Where the pin is being held, which it floats about.
        let ring = match state.station() {
            Some(_) => STATIONS_RING,
            None => tick.unwrap_or_default().max(7.0),
        };
        pen.arc(
            pen.screen.center(),
            ring,
            1.0,
            1.2,
            CREAM.gamma_multiply(state.motion.sight_opacity()),
        );
    }
    pen.dot(pin, 1.2 + 2.2 * zoom, colour(state), 1.2);

    // The ring closes on the pin, and then leaves the face clear.
    let shorter = pen.screen.size().min_elem();
    match state.game.draw {
        _ if state.is_rivals_turn() => {}
        Some(draw) if draw.is_full() => {
            let flash = ease(draw.wait() as f32 / 0.32);
            pen.arc(
                pin,
                shorter * (0.03 + 0.06 * flash),
                1.0,
                4.0,
                GOLD.gamma_multiply(1.0 - flash),
            );
        }
        Some(_) => {
            let pull = state.motion.pull as f32;
            pen.arc(pin, shorter * (0.16 - 0.13 * pull), pull, 2.5, CREAM);
        }
        None => {}
    }
}

/// How far apart the ticks of the scale are on the HUD, if there is one.
fn tick_on_screen(pen: &Pen, state: &FrameState) -> Option<f32> {
    let range = state.game.contest.range();
    let centre = pen.project(range.place(DVec2::ZERO))?;
    let next = pen.project(range.place(DVec2::Y * target::tick(state.rules())?))?;
    Some(centre.distance(next))
}

/// How many ticks there are to each side of the pin.
fn ticks(rules: &Rules) -> u32 {
    match rules.station().zip(target::tick(rules)) {
        Some((station, tick)) => ((STATIONS_REACH * station.view / tick) as u32).min(15),
        None => (rules.venue.face.rings() * 3 / 2).max(7),
    }
}

/// A tick every `ring` to either side of the pin, and a number on every fifth that would not hide
/// the gold. A station's are often far enough apart for each to have one, and where its mark moves
/// they run up and down too.
fn scale(pen: &mut Pen, state: &FrameState, pin: Pos2, (face, radius): (Pos2, f32), ring: f32) {
    let opacity = state.motion.sight_opacity();
    if opacity <= 0.0 {
        return;
    }
    let colour = Color32::WHITE.gamma_multiply(opacity);
    let ticks = ticks(state.rules());
    let is_moving = target::is_moving(state);
    let is_roomy = state.station().is_some() && ring > ROOMY / 2.0 && !is_moving;
    let (first, every) = match is_roomy {
        true if ring > ROOMY => (1, 1),
        true => (1, 2),
        false => (2, 5),
    };
    for side in [-1.0, 1.0] {
        for count in first..=ticks {
            let out = side * ring * count as f32;
            let at = pin + Vec2::X * out;
            let is_numbered = count % every == 0;
            let half = if is_numbered { 5.0 } else { 1.8 };
            pen.line(vec![at - Vec2::Y * half, at + Vec2::Y * half], 1.0, colour);
            if is_moving {
                let half = if count % 5 == 0 { 6.0 } else { 2.5 };
                pen.line(
                    vec![pin + vec2(-half, out), pin + vec2(half, out)],
                    1.0,
                    colour,
                );
            }
            let under = Rect::from_center_size(at + Vec2::Y * 14.0, vec2(17.0, 13.0));
            if is_numbered
                && pen.screen.contains_rect(under)
                && under.distance_to_pos(face) > 0.3 * radius
            {
                pen.painter
                    .rect_filled(under, 4.0, INK.gamma_multiply(0.6 * opacity));
                pen.centred(under.center(), count, sans(11.0).ink(colour));
            }
        }
    }
    let span = vec2(2.0 * ring * ticks as f32 + 18.0, 44.0);
    pen.room.take(Rect::from_center_size(pin, span));
}

fn landing_mark(pen: &Pen, state: &FrameState) -> Option<Pos2> {
    if state.motion.zoom <= 0.5 {
        return None;
    }
    let aided = || state.aids.then(|| state.game.landing_mark())?;
    pen.project(state.game.calm_mark().or_else(aided)?)
}

pub fn label(pen: &mut Pen, state: &FrameState) {
    let (Some(pin), Some((face, radius))) = (on_screen(pen, state), target::on_screen(pen, state))
    else {
        return;
    };
    match landing_mark(pen, state) {
        // It leaves the view for a thing that is much nearer or further than the sight is set for.
        Some(mark) if !pen.screen.contains(mark) => {
            point_out(pen, pin, mark, p::CROSS_THIS_WAY, CREAM)
        }
        Some(mark) if !state.settings.knows_controls && !state.game.is_turned_away() => {
            let under = Vec2::Y * (radius + 30.0);
            pen.label(mark, under, pen.words.say(p::LANDS_HERE), CREAM);
        }
        _ => {}
    }
    if !pen.screen.contains(face) && (state.game.draw.is_none() || !state.game.is_turned_away()) {
        point_out(pen, pin, face, p::TARGET_THIS_WAY, GOLD);
    }
}

/// Points from the `pin` to a place that has left the view.
fn point_out(pen: &mut Pen, pin: Pos2, place: Pos2, name: Phrase, ink: Color32) {
    let way = (place - pin).normalized();
    pen.arrow(pin + way * 50.0, pin + way * 110.0, 6.0, ink);
    pen.label(pin + way * 110.0, way * 22.0, pen.words.say(name), ink);
}
