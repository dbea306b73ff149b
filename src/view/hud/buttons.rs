//! The buttons along the bottom, and a replay's timeline.

use super::controls::Kind;
use super::pen::{GOLD, Pen, sans};
use super::room::GAP;
use crate::view::action::Action;
use crate::view::device::Device;
use crate::view::frame_state::{Act, FrameState};
use crate::view::replay::{Move, Replay};
use crate::view::screen::Screen;
use crate::words::{roving, screen as p};
use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use windage_game::{Command, Mode, Phase};

const HEIGHT: f32 = 38.0;

/// Its key and its button on a gamepad, its name, and what it does.
type Button = ([&'static str; 2], String, Action);

/// Each button shows its key, unless fingers are in use or there is no room.
fn has_keys(pen: &Pen, state: &FrameState) -> bool {
    let has_room = pen.screen.width() > 520.0;
    state.device.choose(has_room, false, true)
}

pub fn draw(pen: &mut Pen, state: &FrameState) {
    let mut corner = pen.room.inside().max;
    let has_keys = has_keys(pen, state);
    for ([key, on_a_gamepad], name, action) in buttons(state) {
        let key = state.device.choose(key, "", on_a_gamepad);
        let cap = if has_keys {
            pen.width(key, &sans(12.0)) + 12.0
        } else {
            0.0
        };
        let size = vec2(cap + pen.width(&name, &sans(15.0)) + 28.0, HEIGHT);
        if corner.x - size.x < pen.room.inside().left() {
            corner = pos2(pen.room.inside().right(), corner.y - HEIGHT - 2.0 * GAP);
        }
        let rect = Align2::RIGHT_BOTTOM.anchor_size(corner, size);
        pen.plate(rect);
        if has_keys {
            let cap = Rect::from_min_size(rect.min + vec2(9.0, 10.0), vec2(cap, 18.0));
            pen.key_cap(cap, key);
        }
        let end = rect.right_center() - vec2(13.0, 0.0);
        pen.text(end, Align2::RIGHT_CENTER, name, sans(15.0), Color32::WHITE);
        pen.control(rect.expand2(vec2(4.0, 8.0)), Kind::Button(action), None);
        corner.x = rect.left() - 8.0;
    }
    if let Some((replay, _)) = state.replayed() {
        timeline(pen, replay, corner);
    }
}

/// Where the sight is the archer's to set, its slider, while there is an arrow to set it for.
pub fn sight(pen: &mut Pen, state: &FrameState) {
    let is_ready = state.motion.act == Act::Aiming && state.game.draw.is_none();
    if let Some(distance) = state.game.contest.sight().filter(|_| is_ready) {
        let keys = state.device.choose(["S", "W"], [""; 2], ["↓", "↑"]);
        super::sight::draw(pen, distance, has_keys(pen, state).then_some(keys));
    }
}

/// From right to left.
fn buttons(state: &FrameState) -> Vec<Button> {
    let words = state.words;
    if let Some((replay, _)) = state.replayed() {
        let toggle = if replay.playing { p::PAUSE } else { p::PLAY };
        return vec![
            (["Esc", "B"], words.say(p::BACK).into(), Action::Back),
            (
                ["R", "X"],
                words.say(p::NEXT_VIEW).into(),
                Action::Replay(Move::NextAngle),
            ),
            (
                ["Space", "A"],
                words.say(toggle).into(),
                Action::Replay(Move::PlayOrPause),
            ),
            (["G", "RB"], words.say(p::CLIP).into(), Action::SaveClip),
        ];
    }
    let menu = (
        ["Esc", "Start"],
        words.say(p::MENU).into(),
        Action::Open(Screen::Pause),
    );
    let replay = (
        ["R", "X"],
        words.say(p::REPLAY).into(),
        Action::Open(Screen::Replay(Replay::START)),
    );
    if state.is_rivals_turn() && state.motion.act != Act::Hit {
        return vec![
            menu,
            (
                ["Enter", "LB"],
                words.say(p::SKIP).into(),
                Action::Game(Command::Skip),
            ),
        ];
    }
    if state.game.draw.is_some() {
        return Vec::new();
    }
    if state.is_looking {
        return vec![(
            ["L", ""],
            words.say(p::DONE_LOOKING).into(),
            Action::Look(false),
        )];
    }
    let may_retry = state.rules().mode() == Mode::Course;
    let is_flying = state.game.phase == Phase::Flying;
    if is_flying && !may_retry {
        return Vec::new();
    }
    let mut buttons = vec![menu];
    if may_retry {
        buttons.push((["T", "Y"], words.say(p::RETRY).into(), Action::Retry));
    }
    if is_flying {
        return buttons;
    }
    if state.game.may_take_a_detour() && state.game.is_final() {
        let detour = Action::Game(Command::Detour);
        buttons.push((["D", "Y"], words.say(roving::DETOUR).into(), detour));
    }
    let arrow = words.arrow(state.game.contest.nocked());
    if state.arrows_on_offer().len() > 1 {
        buttons.push((
            ["Q", "RB"],
            words.fill(p::ARROW_IS, &[&arrow]),
            Action::NextArrow(1),
        ));
    }
    if state.game.last.is_some() {
        buttons.push(replay);
    }
    if state.motion.act == Act::Aiming
        && state.settings.knows_controls
        && !state.game.may_take_a_detour()
        && state.device != Device::Gamepad
    {
        buttons.push((["L", ""], words.say(p::LOOK).into(), Action::Look(true)));
    }
    if state.motion.act == Act::Aiming && state.game.is_turned_away() {
        buttons.push((
            ["C", "LS"],
            words.say(p::TO_THE_TARGET).into(),
            Action::Game(Command::Centre),
        ));
    }
    buttons
}

/// Beside the buttons, which end at a bottom left `corner`, or above them where there is no room.
fn timeline(pen: &mut Pen, replay: Replay, corner: Pos2) {
    let inside = pen.room.inside();
    let mut rect = inside.with_min_y(corner.y - HEIGHT).with_max_y(corner.y);
    if corner.x - inside.left() > 260.0 {
        rect.max.x = corner.x;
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
