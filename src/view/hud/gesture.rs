//! Shows a newcomer what to do with no words: press and keep pressing, slide, and let go.

use super::pen::Pen;
use super::style::{CREAM, GOLD, INK, serif};
use crate::view::device::Device;
use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use egui::{Color32, CornerRadius, Pos2, Rect, Vec2, vec2};

/// The room that it takes.
const SIZE: Vec2 = vec2(150.0, 130.0);
/// Each movement is shown again and again, and takes this long, s.
const PERIOD: f64 = 1.7;
const RING: f32 = 33.0;

/// What the hand is to do next.
enum Step {
    Press,
    KeepPressing,
    /// This way, on the screen.
    Slide(Vec2),
    LetGo,
}

fn step(state: &FrameState) -> Step {
    let game = &state.game;
    match game.draw {
        None => Step::Press,
        Some(draw) if !draw.is_full() => Step::KeepPressing,
        Some(_) => {
            let lands = game.landing_mark().filter(|_| state.aids);
            let off = lands.map(|place| game.contest.range().spot(place));
            let gold = state.rules().venue.face.radius() / 5.0;
            let up = if state.settings.inverted_aim {
                -1.0
            } else {
                1.0
            };
            match off.filter(|off| off.length() > gold) {
                Some(off) => Step::Slide(vec2(-off.x as f32, up * off.y as f32).normalized()),
                None => Step::LetGo,
            }
        }
    }
}

pub fn draw(pen: &mut Pen, state: &FrameState) {
    let wanted = pen.screen.center() + pen.screen.size() * vec2(-0.2, 0.22);
    let Some(rect) = pen.room.find(SIZE, wanted) else {
        return;
    };
    pen.room.take(rect);
    let spot = rect.center() - vec2(0.0, 22.0);
    // With reduced motion, each is one still from late in its movement.
    let phase = if state.settings.reduced_motion {
        0.7
    } else {
        (state.motion.clock / PERIOD).fract() as f32
    };
    let (at, lifted) = match step(state) {
        Step::Press => {
            if phase > 0.2 {
                pen.arc(spot, RING, ((phase - 0.2) / 0.6).min(1.0), 5.0, GOLD);
            }
            (spot, 1.0 - ease(phase / 0.2))
        }
        Step::KeepPressing => {
            pen.arc(spot, RING, state.motion.pull as f32, 5.0, GOLD);
            (spot, 0.0)
        }
        Step::Slide(way) => {
            pen.arrow(spot + way * 24.0, spot + way * 72.0, 6.0, GOLD);
            (spot + way * 26.0 * (ease(phase * 1.4) - 1.0), 0.0)
        }
        Step::LetGo => {
            let lifted = ease(phase * 3.0 - 0.6);
            pen.arc(
                spot,
                RING * (0.5 + 0.8 * lifted),
                1.0,
                5.0,
                GOLD.gamma_multiply(1.0 - 0.7 * lifted),
            );
            (spot, lifted)
        }
    };
    let pressed = GOLD.lerp_to_gamma(CREAM, lifted);
    match state.device {
        Device::Keys => mouse(pen, at, pressed),
        Device::Touch => hand(pen, at + vec2(8.0, 20.0) * lifted, pressed),
        Device::Gamepad => {
            pen.dot(at, 21.0 + 3.0 * lifted, pressed, 2.0);
            pen.centred(at - vec2(0.0, 2.0), "A", serif(26.0).ink(INK));
        }
    }
}

/// Rounded parts that share one dark outline. Each has its corners from `at`, its rounding and its colour.
fn parts(pen: &Pen, at: Pos2, parts: &[([f32; 4], CornerRadius, Color32)]) {
    let rect = |[left, top, right, bottom]: [f32; 4]| {
        Rect::from_min_max(at + vec2(left, top), at + vec2(right, bottom))
    };
    for &(corners, rounding, _) in parts {
        pen.painter
            .rect_filled(rect(corners).expand(2.0), rounding + 2, INK);
    }
    for &(corners, rounding, colour) in parts {
        pen.painter.rect_filled(rect(corners), rounding, colour);
    }
}

/// With the tip of its first finger at `tip`.
fn hand(pen: &Pen, tip: Pos2, fingertip: Color32) {
    let round = CornerRadius::same;
    let shapes = [
        ([-7.0, -7.0, 7.0, 44.0], round(7), CREAM),
        ([8.0, 18.0, 19.0, 44.0], round(5), CREAM),
        ([20.0, 21.0, 30.0, 44.0], round(5), CREAM),
        ([31.0, 25.0, 40.0, 48.0], round(4), CREAM),
        ([-20.0, 30.0, -8.0, 56.0], round(6), CREAM),
        ([-14.0, 36.0, 40.0, 68.0], round(15), CREAM),
        ([-7.0, -7.0, 7.0, 8.0], round(7), fingertip),
    ];
    parts(pen, tip, &shapes);
}

fn mouse(pen: &Pen, centre: Pos2, left_button: Color32) {
    let corner = |nw, ne| CornerRadius {
        nw,
        ne,
        sw: 0,
        se: 0,
    };
    let body = CornerRadius {
        nw: 0,
        ne: 0,
        sw: 16,
        se: 16,
    };
    let shapes = [
        ([-16.0, -24.0, -1.0, -3.0], corner(15, 0), left_button),
        ([1.0, -24.0, 16.0, -3.0], corner(0, 15), CREAM),
        ([-16.0, -1.0, 16.0, 24.0], body, CREAM),
    ];
    parts(pen, centre, &shapes);
}
