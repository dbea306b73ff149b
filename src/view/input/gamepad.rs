//! A gamepad. Each button stands for a key, and the sticks aim or move through a menu.

use super::{TURNING, aim, is_on_the_line};
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::screen::Screen;
use glam::DVec2;
use winit::keyboard::KeyCode;

/// A stick that is within this share of its travel is at rest, and past the second it points one way in a menu.
const DEAD_ZONE: f64 = 0.15;
const LEANING: f64 = 0.6;
/// Shares of the view at full draw in each second, with the left stick and the right all the way over.
const COARSE: f64 = 0.4;
const FINE: f64 = 0.09;
/// A direction that is held is pressed again after the first of these, and then at each of the second, s.
const FIRST_REPEAT: f64 = 0.4;
const REPEAT: f64 = 0.11;

/// Face buttons are named for where they are, as gamepads print them differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    Trigger,
    /// Either stick, pressed in.
    Stick,
    Start,
    Up,
    Down,
    Left,
    Right,
}

/// All that is held on it at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Held {
    pub buttons: Vec<Button>,
    /// The left stick and the right: right and up, each from −1 to 1.
    pub sticks: [DVec2; 2],
}

/// A key that a button has pressed or let go.
pub struct Stroke {
    pub key: KeyCode,
    pub is_down: bool,
    pub is_a_repeat: bool,
}

/// A button that is down, the key that it stood for when it was pressed, and the seconds until that repeats.
struct Press {
    button: Button,
    key: Option<KeyCode>,
    until_repeat: f64,
}

#[derive(Default)]
pub struct Gamepad {
    presses: Vec<Press>,
    sticks: [DVec2; 2],
}

impl Held {
    /// Whether anything is.
    pub fn is_in_use(&self) -> bool {
        !self.buttons.is_empty() || self.sticks.iter().any(|stick| stick.length() > LEANING)
    }

    /// The way that a stick points, as a button of the direction pad.
    fn leaning(&self) -> Option<Button> {
        let stick = self
            .sticks
            .into_iter()
            .find(|stick| stick.length() > LEANING)?;
        Some(
            match (stick.x.abs() > stick.y.abs(), stick.x > 0.0, stick.y > 0.0) {
                (true, true, _) => Button::Right,
                (true, false, _) => Button::Left,
                (false, _, true) => Button::Up,
                (false, _, false) => Button::Down,
            },
        )
    }
}

impl Gamepad {
    /// Takes what is `held` now, `dt` seconds on, and gives the keys that this stands for.
    pub fn follow(&mut self, app: &App, held: &Held, dt: f64) -> Vec<Stroke> {
        self.sticks = held.sticks;
        let mut buttons = held.buttons.clone();
        if !is_on_the_line(app) && !app.has_just_ended() {
            buttons.extend(held.leaning());
        }
        let stroke = |key: Option<KeyCode>, is_down, is_a_repeat| {
            key.map(|key| Stroke {
                key,
                is_down,
                is_a_repeat,
            })
        };
        let let_go = self
            .presses
            .extract_if(.., |press| !buttons.contains(&press.button));
        let mut strokes: Vec<Stroke> = let_go
            .filter_map(|press| stroke(press.key, false, false))
            .collect();
        for press in &mut self.presses {
            press.until_repeat -= dt;
            if press.until_repeat <= 0.0 {
                press.until_repeat = REPEAT;
                strokes.extend(stroke(press.key, true, true));
            }
        }
        for button in buttons {
            if self.presses.iter().all(|press| press.button != button) {
                let key = key_of(app, button);
                strokes.extend(stroke(key, true, false));
                self.presses.push(Press {
                    button,
                    key,
                    until_repeat: FIRST_REPEAT,
                });
            }
        }
        strokes
    }

    /// What the sticks do in `dt` seconds. A slight lean moves the pin far more slowly than a full one.
    /// Before the draw, the left stick turns the archer.
    pub fn steer(&self, app: &App, dt: f64) -> Option<Action> {
        let eased = |stick: DVec2| {
            let lean = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
            stick.normalize_or_zero() * lean * lean
        };
        let [left, right] = self.sticks.map(eased);
        if left != DVec2::ZERO && app.frame_state().game.draw.is_none() {
            return is_on_the_line(app).then(|| aim::by_key(app, left * TURNING * dt));
        }
        let share = (left * COARSE + right * FINE) * dt;
        aim::at_full_draw(app, share).filter(|_| share != DVec2::ZERO)
    }
}

/// The key that a button stands for on the screen that is on top.
fn key_of(app: &App, button: Button) -> Option<KeyCode> {
    use Button::*;
    let top = app.stack.screen();
    let game = app.frame_state().game;
    let sets_the_sight = top.is_none() && game.contest.sight().is_some() && game.draw.is_none();
    Some(match (button, top) {
        (Up, _) if sets_the_sight => KeyCode::KeyW,
        (Down, _) if sets_the_sight => KeyCode::KeyS,
        (Up, _) => KeyCode::ArrowUp,
        (Down, _) => KeyCode::ArrowDown,
        (Left, _) => KeyCode::ArrowLeft,
        (Right, _) => KeyCode::ArrowRight,
        (_, Some(Screen::Welcome)) => KeyCode::Enter,
        (North, None) if game.may_take_a_detour() => KeyCode::KeyD,
        (North, _) => KeyCode::KeyT,
        (South | Trigger, None | Some(Screen::Replay(_))) => KeyCode::Space,
        (West, None | Some(Screen::Replay(_))) => KeyCode::KeyR,
        (West, Some(Screen::Home)) => KeyCode::KeyP,
        (East, None) => KeyCode::KeyX,
        (LeftBumper, None) => KeyCode::Enter,
        (RightBumper, None) => KeyCode::KeyQ,
        (RightBumper, Some(Screen::Replay(_))) => KeyCode::KeyG,
        (Stick, None) => KeyCode::KeyC,
        (South, Some(_)) => KeyCode::Enter,
        (East | Start, _) => KeyCode::Escape,
        (West | LeftBumper | RightBumper | Trigger | Stick, Some(_)) => return None,
    })
}
