//! The buttons along the bottom, and a replay's timeline.

use super::controls::Kind;
use super::pen::Pen;
use super::room::GAP;
use super::style::{GOLD, sans};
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
            pen.width(key, sans(12.0)) + 12.0
        } else {
            0.0
        };
        let size = vec2(cap + pen.width(&name, sans(15.0)) + 28.0, HEIGHT);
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
        pen.text_to(end, name, sans(15.0).ink(Color32::WHITE));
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
    let button = |keys, name, action| (keys, words.say(name).into(), action);
    if let Some((replay, _)) = state.replayed() {
        let toggle = if replay.playing { p::PAUSE } else { p::PLAY };
        return vec![
            button(["Esc", "B"], p::BACK, Action::Back),
            button(["R", "X"], p::NEXT_VIEW, Action::Replay(Move::NextAngle)),
            button(["Space", "A"], toggle, Action::Replay(Move::PlayOrPause)),
            button(["G", "RB"], p::CLIP, Action::SaveClip),
        ];
    }
    let menu = button(["Esc", "Start"], p::MENU, Action::Open(Screen::Pause));
    if state.is_rivals_turn() && state.motion.act != Act::Hit {
        let skip = button(["Enter", "LB"], p::SKIP, Action::Game(Command::Skip));
        return vec![menu, skip];
    }
    if state.game.draw.is_some() {
        return Vec::new();
    }
    if state.is_looking {
        return vec![button(["L", ""], p::DONE_LOOKING, Action::Look(false))];
    }
    let may_retry = state.rules().mode() == Mode::Course;
    let is_flying = state.game.phase == Phase::Flying;
    if is_flying && !may_retry {
        return Vec::new();
    }
    let mut buttons = vec![menu];
    if may_retry {
        buttons.push(button(["T", "Y"], p::RETRY, Action::Retry));
    }
    if is_flying {
        return buttons;
    }
    if state.game.may_take_a_detour() && state.game.is_final() {
        let detour = Action::Game(Command::Detour);
        buttons.push(button(["D", "Y"], roving::DETOUR, detour));
    }
    if state.arrows_on_offer().len() > 1 {
        let name = words.fill(p::ARROW_IS, &[&words.arrow(state.game.contest.nocked())]);
        buttons.push((["Q", "RB"], name, Action::NextArrow(1)));
    }
    if state.game.last.is_some() {
        let replay = Action::Open(Screen::Replay(Replay::START));
        buttons.push(button(["R", "X"], p::REPLAY, replay));
    }
    if state.motion.act == Act::Aiming
        && (state.settings.knows_controls || state.rules().mode() == Mode::Duel)
        && !state.game.may_take_a_detour()
        && state.device != Device::Gamepad
    {
        buttons.push(button(["L", ""], p::LOOK, Action::Look(true)));
    }
    if state.motion.act == Act::Aiming && state.game.is_turned_away() {
        let back = Action::Game(Command::Centre);
        buttons.push(button(["C", "LS"], p::TO_THE_TARGET, back));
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
    pen.track(track, replay.share as f32, GOLD);
    pen.control(rect, Kind::Timeline(track.x_range()), None);
}
