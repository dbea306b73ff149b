//! The pin, the ring that shows the draw, and the marks that help to aim.

use super::pen::{CREAM, GOLD, INK, Pen, sans};
use crate::view::camera::ease;
use crate::view::play::Play;
use crate::words::phrases as p;
use egui::{Align2, Color32, Rect, Stroke, Vec2, vec2};
use glam::DVec2;

const GREEN: Color32 = Color32::from_rgb(130, 255, 110);

pub fn draw(pen: &Pen, play: &Play) {
    let range = play.round().range();
    let Some(pin) = pen.project(range.place(play.pin()).as_vec3()) else {
        return;
    };
    if let Some(mark) = play
        .landing_mark()
        .and_then(|place| pen.project(place.as_vec3()))
    {
        for arm in [vec2(7.0, 7.0), vec2(7.0, -7.0)] {
            pen.line(vec![mark - arm, mark + arm], 2.5, Color32::WHITE);
        }
        let end = mark + vec2(0.0, 0.17 * pen.screen.size().min_elem());
        pen.line(vec![mark + vec2(0.0, 12.0), end], 1.0, CREAM);
        pen.label(
            end,
            Align2::CENTER_TOP,
            pen.language.say(p::LANDS_HERE),
            CREAM,
        );
    }

    // Until the sight is up, four ticks stand in for it. They keep clear of a distant face.
    let ticks = CREAM.gamma_multiply(1.0 - ease(play.zoom as f32 * 1.5));
    for way in [Vec2::X, -Vec2::X, Vec2::Y, -Vec2::Y] {
        pen.line(vec![pin + way * 21.0, pin + way * 34.0], 3.0, ticks);
    }
    pen.painter.circle(
        pin,
        1.2 + 1.8 * play.zoom as f32,
        GREEN,
        Stroke::new(1.2, INK),
    );

    // The ring closes on the pin, and then leaves the face clear. The steady hold runs down above the boss.
    let shorter = pen.screen.size().min_elem();
    match play.draw {
        Some(draw) if draw.is_full() => {
            let (cue, breath) = (
                if draw.breath() > 0.0 {
                    p::FULL_DRAW
                } else {
                    p::TIRING
                },
                draw.breath() as f32,
            );
            let at = pen.screen.center() - vec2(0.0, 0.43 * shorter);
            let label = pen.card(
                at,
                Align2::CENTER_CENTER,
                400.0,
                &[(pen.language.say(cue), sans(17.0), GOLD)],
            );
            let bar = Rect::from_center_size(
                label.center_bottom() - vec2(0.0, 6.0),
                vec2((label.width() - 24.0) * breath, 3.0),
            );
            pen.painter.rect_filled(bar, 1.5, GOLD);
            let flash = ease((1.0 - breath) * 14.0);
            pen.arc(
                pin,
                shorter * (0.03 + 0.06 * flash),
                1.0,
                4.0,
                GOLD.gamma_multiply(1.0 - flash),
            );
        }
        Some(_) => pen.arc(
            pin,
            shorter * (0.16 - 0.13 * play.pull as f32),
            play.pull as f32,
            2.5,
            CREAM,
        ),
        None => {}
    }

    // If the target has left the view, point the way back.
    let centre = pen.project(range.place(DVec2::ZERO).as_vec3());
    if let Some(way) = centre
        .filter(|&centre| !pen.screen.contains(centre))
        .map(|centre| (centre - pin).normalized())
    {
        pen.arrow(pin + way * 50.0, pin + way * 110.0, 6.0, GOLD);
        pen.label(
            pin + way * 145.0,
            Align2::CENTER_CENTER,
            pen.language.say(p::TARGET_THIS_WAY),
            GOLD,
        );
    }
}
