//! The buttons along the bottom, and a replay's timeline.

use super::controls::Kind;
use super::pen::{GOLD, INK, MUTED, Pen, sans};
use super::room::GAP;
use crate::view::action::Action;
use crate::view::replay::{Angle, Move, Replay};
use crate::view::screen::Screen;
use crate::view::shown::{Act, Shown};
use crate::words::screen as p;
use egui::{Align2, Color32, Rect, vec2};
use windage_game::Command;

const HEIGHT: f32 = 38.0;

/// Its key, its name and what it does.
type Button = (&'static str, &'static str, Action);

pub fn draw(pen: &mut Pen, shown: &Shown) {
    let mut corner = pen.room.inside().max;
    // Each shows its key, unless fingers are in use or there is no room.
    let has_keys = !shown.by_touch && pen.screen.width() > 520.0;
    for (key, name, action) in buttons(shown) {
        let cap = if has_keys {
            pen.width(key, &sans(12.0)) + 12.0
        } else {
            0.0
        };
        let size = vec2(cap + pen.width(name, &sans(15.0)) + 28.0, HEIGHT);
        let rect = Align2::RIGHT_BOTTOM.anchor_size(corner, size);
        pen.plate(rect);
        if has_keys {
            let cap = Rect::from_min_size(rect.min + vec2(9.0, 10.0), vec2(cap, 18.0));
            pen.painter.rect_filled(cap, 4.0, MUTED);
            pen.text(cap.center(), Align2::CENTER_CENTER, key, sans(12.0), INK);
        }
        let end = rect.right_center() - vec2(13.0, 0.0);
        pen.text(end, Align2::RIGHT_CENTER, name, sans(15.0), Color32::WHITE);
        pen.control(rect.expand2(vec2(4.0, 8.0)), Kind::Button(action), None);
        corner.x = rect.left() - 8.0;
    }
    if let Some((replay, _)) = shown.replayed() {
        timeline(pen, replay, corner.x);
    }
}

/// From right to left.
fn buttons(shown: &Shown) -> Vec<Button> {
    let words = shown.words;
    if let Some((replay, _)) = shown.replayed() {
        let next = match replay.angle.next() {
            Angle::Arc => p::WHOLE_ARC,
            Angle::Side => p::FROM_SIDE,
            Angle::Above => p::FROM_ABOVE,
        };
        let toggle = if replay.playing { p::PAUSE } else { p::PLAY };
        return vec![
            ("Esc", words.say(p::BACK), Action::Back),
            ("R", words.say(next), Action::Replay(Move::NextAngle)),
            (
                "Space",
                words.say(toggle),
                Action::Replay(Move::PlayOrPause),
            ),
        ];
    }
    let menu = ("Esc", words.say(p::MENU), Action::Open(Screen::Pause));
    let replay = (
        "R",
        words.say(p::REPLAY),
        Action::Open(Screen::Replay(Replay::START)),
    );
    if shown.is_rivals_turn() && shown.motion.act != Act::Hit {
        return vec![
            menu,
            ("Enter", words.say(p::SKIP), Action::Game(Command::Skip)),
        ];
    }
    if shown.game.draw.is_some() || shown.motion.act == Act::Flying {
        return Vec::new();
    }
    let mut buttons = vec![menu];
    if !shown.is_a_contest() {
        buttons.push((
            "Q",
            words.arrow(shown.game.contest.nocked()),
            Action::NextArrow(1),
        ));
    }
    if shown.game.last.is_some() {
        buttons.push(replay);
    }
    buttons
}

/// Beside the buttons, which begin at `left_of`, or above them where there is no room.
fn timeline(pen: &mut Pen, replay: Replay, left_of: f32) {
    let inside = pen.room.inside();
    let mut rect = inside.with_min_y(inside.bottom() - HEIGHT);
    if left_of - inside.left() > 300.0 {
        rect.max.x = left_of;
    } else {
        rect = rect.translate(vec2(0.0, -HEIGHT - 2.0 * GAP));
    }
    pen.plate(rect);
    let track = rect.shrink2(vec2(20.0, 0.0));
    pen.track(
        track.left_center(),
        track.right_center(),
        replay.share as f32,
        GOLD,
    );
    pen.control(rect, Kind::Timeline(track.x_range()), None);
}
