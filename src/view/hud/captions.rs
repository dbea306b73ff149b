//! Words along the bottom, the score of a hit, and the buttons.

use super::pen::{CREAM, GOLD, INK, MARGIN, MUTED, Pen, sans, serif};
use super::score::CARD;
use crate::view::camera::ease;
use crate::view::controls::Command;
use crate::view::play::{Last, Phase, Play, SLOWNESS};
use crate::words::phrases as p;
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

const BUTTON_HEIGHT: f32 = 34.0;

pub fn draw(pen: &mut Pen, play: &Play) {
    let language = pen.language;
    if play.draw.is_none() && play.phase != Phase::Flying {
        buttons(pen, play);
    }
    let (learning, by_touch) = (!play.session.settings.knows_controls, play.held.by_touch);
    let slow = language.fill(p::SLOW_MOTION, &[&SLOWNESS]);
    let (main, aside) = match (play.phase, &play.last) {
        (Phase::Aiming, _) if learning && play.draw.is_some() => (
            language
                .say(if by_touch {
                    p::HINT_DRAWN_TOUCH
                } else {
                    p::HINT_DRAWN
                })
                .into(),
            None,
        ),
        (Phase::Aiming, None) if learning => (
            language
                .say(if by_touch {
                    p::HINT_TOUCH
                } else {
                    p::HINT_MOUSE
                })
                .into(),
            None,
        ),
        (Phase::Aiming, Some(last)) if play.draw.is_none() && play.phase_time < 10.0 => {
            (language.why(&last.played.why), None)
        }
        (Phase::CloseUp, Some(last)) => {
            outcome(pen, play, last);
            let ringing = |quiver: &windage_archery::Quiver| {
                language.fill(
                    p::QUIVER,
                    &[
                        &slow,
                        &quiver.hz().round(),
                        &(quiver.amplitude() * 1e3).round(),
                    ],
                )
            };
            (
                language.why(&last.played.why),
                last.played.shot.quiver().map(ringing),
            )
        }
        (Phase::Replay { above }, Some(last)) => {
            let view = language.say(if above { p::FROM_ABOVE } else { p::FROM_SIDE });
            (
                super::replay::facts(pen, play, last),
                Some(format!("{view} · {slow}")),
            )
        }
        _ => return,
    };
    // A number stays on the line with its unit.
    let main = main.replace(" cm", "\u{a0}cm").replace(" m ", "\u{a0}m ");
    let lines: Vec<_> = [(&*main, sans(18.0), CREAM)]
        .into_iter()
        .chain(aside.as_deref().map(|aside| (aside, sans(14.0), MUTED)))
        .collect();
    let above_buttons = if play.draw.is_some() {
        0.0
    } else {
        BUTTON_HEIGHT + 10.0
    };
    let width = (pen.screen.width() - 2.0 * MARGIN).min(1080.0);
    pen.card(
        pen.screen.center_bottom() - vec2(0.0, MARGIN + above_buttons),
        Align2::CENTER_BOTTOM,
        width,
        &lines,
    );
}

/// The top middle of the screen, or below the scorecard where there is no room beside it.
fn headline(pen: &Pen) -> (Pos2, f32) {
    match pen.screen.width() - 2.0 * (CARD.right() + 8.0) {
        room if room > 300.0 => (pos2(pen.screen.center().x, MARGIN), room),
        _ => (
            pos2(pen.screen.center().x, CARD.bottom() + 124.0),
            pen.screen.width() - 2.0 * MARGIN,
        ),
    }
}

pub fn toast(pen: &Pen, play: &Play) {
    if let Some((text, _)) = &play.toast {
        let (at, width) = headline(pen);
        let (at, anchor) = match play.phase {
            _ if play.menu.is_some() => (
                pen.screen.center_bottom() - vec2(0.0, 6.0),
                Align2::CENTER_BOTTOM,
            ),
            Phase::CloseUp => (at + vec2(0.0, 100.0), Align2::CENTER_TOP),
            _ => (
                at + vec2(0.0, if play.draw.is_some() { 60.0 } else { 0.0 }),
                Align2::CENTER_TOP,
            ),
        };
        pen.card(at, anchor, width, &[(text, sans(16.0), GOLD)]);
    }
}

fn outcome(pen: &Pen, play: &Play, last: &Last) {
    let (shot, face, still) = (
        &last.played.shot,
        play.round().rules().face,
        play.session.settings.reduced_motion,
    );
    let (is_gold, time) = (shot.score() == face.rings(), play.phase_time as f32);
    if (is_gold || last.is_best && shot.score() > 0) && !still {
        confetti(pen, time);
    }
    // A ring round the hole picks this arrow out from those already there.
    if let Some(hole) = pen
        .project(shot.impact().pose.tip.as_vec3())
        .filter(|_| shot.impact().stuck)
    {
        pen.arc(
            hole,
            15.0 + 40.0 * if still { 0.0 } else { 1.0 - ease(time / 0.6) },
            1.0,
            2.5,
            Color32::WHITE,
        );
    }
    let (words, (at, width)) = (pen.language.outcome(shot, face), headline(pen));
    let best = play
        .round()
        .tally()
        .best_six
        .filter(|_| last.is_best)
        .map(|six| pen.language.fill(p::NEW_BEST, &[&six]));
    let mut lines = vec![(&*words, serif(34.0), if is_gold { GOLD } else { CREAM })];
    lines.extend(best.as_deref().map(|best| (best, sans(17.0), GOLD)));
    let dropping = if still { 0.0 } else { 1.0 - ease(time / 0.25) };
    pen.card(
        at - vec2(0.0, 40.0 * dropping),
        Align2::CENTER_TOP,
        width,
        &lines,
    );
}

/// Thrown out from the score, in the colours of the rings.
fn confetti(pen: &Pen, time: f32) {
    const LEAF: [Color32; 5] = [
        GOLD,
        Color32::WHITE,
        GOLD,
        Color32::from_rgb(240, 70, 56),
        Color32::from_rgb(60, 170, 240),
    ];
    let (origin, fade) = (headline(pen).0 + vec2(0.0, 34.0), 1.0 - ease(time - 1.2));
    for piece in 0..90u8 {
        let [a, b] = [0.618, 0.377].map(|step| (f32::from(piece) * step).fract());
        let thrown = Vec2::angled(a * std::f32::consts::TAU)
            * vec2(330.0, 90.0)
            * (0.35 + b)
            * (1.0 - (-4.0 * time).exp());
        let centre = origin + thrown + vec2(0.0, (25.0 + 40.0 * b) * time * time);
        let (long, wide) = (
            Vec2::angled(9.0 * b + 4.0 * time) * 9.0,
            (7.0 * time + 20.0 * a).sin().abs() * 0.5 + 0.15,
        );
        let corners = vec![
            centre + long,
            centre - long.rot90() * wide,
            centre - long,
            centre + long.rot90() * wide,
        ];
        pen.painter.add(Shape::convex_polygon(
            corners,
            LEAF[usize::from(piece % 5)].gamma_multiply(fade),
            Stroke::NONE,
        ));
    }
}

/// Right to left along the bottom. Each shows its key, unless fingers are in use.
fn buttons(pen: &mut Pen, play: &Play) {
    let language = pen.language;
    let (arrow, replay) = (
        language.arrow(play.round().choice()),
        language.say(p::REPLAY),
    );
    let mut buttons = vec![
        ("Esc", language.say(p::MENU), Command::Menu),
        ("Q", arrow, Command::NextArrow),
    ];
    match play.phase {
        Phase::Replay { above } => {
            buttons = vec![("Esc", language.say(p::BACK), Command::Back)];
            buttons.push((
                "R",
                language.say(if above { p::FROM_SIDE } else { p::FROM_ABOVE }),
                Command::Replay,
            ));
        }
        _ => buttons.extend(
            play.last
                .is_some()
                .then_some(("R", replay, Command::Replay)),
        ),
    }
    let mut corner = pen.screen.max - Vec2::splat(MARGIN);
    for (key, name, command) in buttons {
        let cap = if play.held.by_touch {
            0.0
        } else {
            pen.width(key, sans(12.0)) + 12.0
        };
        let rect = Align2::RIGHT_BOTTOM.anchor_size(
            corner,
            vec2(cap + pen.width(name, sans(15.0)) + 28.0, BUTTON_HEIGHT),
        );
        pen.panel(rect);
        if cap > 0.0 {
            let cap = Rect::from_min_size(rect.min + vec2(9.0, 8.0), vec2(cap, 18.0));
            pen.painter.rect_filled(cap, 4.0, MUTED);
            pen.text(cap.center(), Align2::CENTER_CENTER, key, sans(12.0), INK);
        }
        pen.text(
            rect.right_center() - vec2(if cap > 0.0 { 12.0 } else { 14.0 }, 0.0),
            Align2::RIGHT_CENTER,
            name,
            sans(15.0),
            Color32::WHITE,
        );
        pen.buttons.push((rect.expand2(vec2(4.0, 10.0)), command));
        corner.x = rect.left() - 8.0;
    }
}
