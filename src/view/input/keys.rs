//! What each key means on each kind of screen.

use crate::view::action::Action;
use crate::view::app::App;
use crate::view::panel::Panel;
use crate::view::replay::{Move, Replay};
use crate::view::screen::Screen;
use windage_game::{Command, Mode};
use winit::keyboard::KeyCode;

/// The share of a flight that an arrow key moves a replay by.
const REPLAY_STEP: f64 = 0.01;

/// How many metres further a key sets the sight.
pub fn sight(key: KeyCode) -> Option<f64> {
    match key {
        KeyCode::KeyW => Some(1.0),
        KeyCode::KeyS => Some(-1.0),
        _ => None,
    }
}

pub fn on_the_line(app: &App, key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::Space => Action::Game(Command::Draw),
        KeyCode::KeyX | KeyCode::Backspace => Action::Game(Command::LetDown),
        KeyCode::KeyL => Action::Look(!app.frame_state().is_looking),
        KeyCode::KeyC => Action::Game(Command::Centre),
        KeyCode::Enter | KeyCode::NumpadEnter => Action::Game(Command::Skip),
        KeyCode::KeyR => Action::Open(Screen::Replay(Replay::START)),
        KeyCode::KeyD => Action::Game(Command::Detour),
        KeyCode::KeyQ => Action::NextArrow(1),
        KeyCode::Escape | KeyCode::KeyP => Action::Open(Screen::Pause),
        _ => return None,
    })
}

pub fn in_a_panel(app: &App, panel: &Panel, key: KeyCode) -> Option<Action> {
    let row = &panel.rows[panel.focus];
    let count = panel.rows.len();
    let back = Action::Focus((panel.focus + count - 1) % count);
    let on = Action::Focus((panel.focus + 1) % count);
    let screen = app.stack.screen()?;
    let (is_a_choice, is_a_map) = (*screen == Screen::Choice, *screen == Screen::Map);
    let is_at_an_ending = *screen == Screen::Ending;
    let is_at_a_station = app.frame_state().rules().mode() == Mode::Course;
    let digits = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3];
    let numbered = digits[..(count - 1).min(digits.len())]
        .iter()
        .position(|&digit| digit == key);
    match key {
        _ if is_a_choice && numbered.is_some() => panel.rows[numbered?].pressed(),
        KeyCode::ArrowLeft if is_a_choice => Some(back),
        KeyCode::ArrowRight if is_a_choice => Some(on),
        KeyCode::Escape | KeyCode::KeyP if is_a_choice => Some(Action::Open(Screen::Pause)),
        KeyCode::Space if app.has_just_ended() => None,
        // The map's path runs to the right, or upwards.
        KeyCode::ArrowRight | KeyCode::ArrowUp if is_a_map => Some(on),
        KeyCode::ArrowLeft | KeyCode::ArrowDown if is_a_map => Some(back),
        KeyCode::ArrowUp => Some(back),
        KeyCode::ArrowDown | KeyCode::Tab => Some(on),
        KeyCode::ArrowLeft => row.turned(false),
        KeyCode::ArrowRight => row.turned(true),
        KeyCode::Enter | KeyCode::NumpadEnter if app.has_just_ended() => None,
        KeyCode::Enter | KeyCode::NumpadEnter => row.pressed(),
        // It draws the bow too, so one more draw must not leave an ending unread.
        KeyCode::Space if is_at_an_ending || *screen == Screen::Invitation => None,
        KeyCode::Space => row.pressed(),
        KeyCode::Escape if is_at_an_ending && is_at_a_station => Some(Action::Map),
        KeyCode::Escape if is_at_an_ending => Some(Action::Home),
        KeyCode::KeyP if *screen == Screen::Home => Some(Action::practise()),
        KeyCode::KeyP if *screen == Screen::Welcome => Some(Action::Begin),
        KeyCode::Escape if *screen == Screen::Welcome => Some(Action::Home),
        KeyCode::Escape | KeyCode::KeyP => Some(Action::Back),
        _ => None,
    }
}

pub fn in_a_replay(key: KeyCode) -> Option<Action> {
    Some(match key {
        KeyCode::KeyR => Action::Replay(Move::NextAngle),
        KeyCode::KeyG => Action::SaveClip,
        KeyCode::Space | KeyCode::KeyP => Action::Replay(Move::PlayOrPause),
        KeyCode::ArrowLeft => Action::Replay(Move::Step(-REPLAY_STEP)),
        KeyCode::ArrowRight => Action::Replay(Move::Step(REPLAY_STEP)),
        KeyCode::Escape | KeyCode::Enter | KeyCode::Backspace => Action::Back,
        _ => return None,
    })
}
