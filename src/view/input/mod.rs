//! Turns keys, the mouse, fingers and a gamepad into actions.
//!
//! The mouse and a finger work alike. They aim only while a draw is held, so at any other time the
//! pointer is free to reach a button, or to look round. A button acts on release, and a slider follows the pointer.

mod aim;
mod edge;
#[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), allow(dead_code))]
pub mod gamepad;
mod keys;
mod layout;
mod text;

pub use layout::key_of;
pub use text::{Edit, edited};

use super::action::Action;
use super::app::App;
use super::device::Device;
use super::hud::{Control, Controls};
use super::screen::Screen;
use edge::Edge;
use gamepad::{Gamepad, Held};
use glam::DVec2;
use windage_game::Command;
use winit::keyboard::KeyCode;

/// A finger that moves further than this is swiping, and presses nothing, in logical pixels.
const SWIPE: f64 = 14.0;
/// A finger aims this many times as fast as the mouse.
const FINGER_GAIN: f64 = 1.6;
/// Shares of the view: a tap of an arrow key, and its speed at first and after a second.
const KEY_TAP: f64 = 0.003;
const KEY_SLOW: f64 = 0.03;
const KEY_FAST: f64 = 0.15;
/// Before the draw, keys and the left stick get up to this many views in a second.
const TURNING: f64 = 0.9;

const ARROWS: [(KeyCode, DVec2); 4] = [
    (KeyCode::ArrowLeft, DVec2::NEG_X),
    (KeyCode::ArrowRight, DVec2::X),
    (KeyCode::ArrowDown, DVec2::NEG_Y),
    (KeyCode::ArrowUp, DVec2::Y),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

/// A pointer that is down.
struct Press {
    pointer: Pointer,
    began: DVec2,
    at: DVec2,
    /// What it came down on. With `None` it is drawing the bow, or looking round.
    control: Option<Control>,
    is_looking: bool,
    /// Whether it has gone far enough to be no tap.
    has_swiped: bool,
}

/// What is being held down. Places are in logical pixels from the top left.
#[derive(Default)]
pub struct Input {
    arrows: [bool; ARROWS.len()],
    steering_for: f64,
    space: bool,
    /// The part of a notch that the wheel has turned.
    wheeled: f64,
    press: Option<Press>,
    mouse: Option<DVec2>,
    /// Whether the pointer has gone out of the window, and may come back anywhere.
    pub has_left: bool,
    pub edge: Edge,
    gamepad: Gamepad,
}

fn is_on_the_line(app: &App) -> bool {
    app.stack.is_empty()
}

/// Whether any press at all starts a newcomer's first game.
fn is_welcoming(app: &App) -> bool {
    app.stack.screen() == Some(&Screen::Welcome)
}

/// Whether the game in hand is on show, and has not been left for the home panel or the map.
fn is_at_the_game(app: &App) -> bool {
    !app.stack.bottom().is_some_and(Screen::is_home) && !app.stack.has(&Screen::Map)
}

impl Input {
    /// Whether the mouse is aiming, and so should not be seen.
    pub fn is_aiming(&self, app: &App) -> bool {
        is_on_the_line(app) && self.is_drawing() && app.device != Device::Touch
    }

    fn is_drawing(&self) -> bool {
        self.space
            || self
                .press
                .as_ref()
                .is_some_and(|press| press.control.is_none() && !press.is_looking)
    }

    pub fn key(&mut self, app: &App, key: KeyCode, down: bool, repeat: bool) -> Option<Action> {
        let arrow = ARROWS.iter().position(|(arrow, _)| *arrow == key);
        if !down {
            if let Some(arrow) = arrow {
                self.arrows[arrow] = false;
            }
            let was_drawing = key == KeyCode::Space && std::mem::take(&mut self.space);
            return was_drawing.then_some(Action::Game(Command::Loose));
        }
        if is_on_the_line(app)
            && let Some(by) = keys::sight(key)
        {
            return Some(Action::MoveSight(by));
        }
        if repeat && (arrow.is_none() || is_on_the_line(app)) {
            return None;
        }
        if key == KeyCode::KeyT && is_at_the_game(app) {
            return Some(Action::Retry);
        }
        if let Some(panel) = app.panel() {
            return keys::in_a_panel(app, &panel, key);
        }
        if !is_on_the_line(app) {
            return keys::in_a_replay(key);
        }
        if let Some(arrow) = arrow {
            self.arrows[arrow] = true;
            // A tap too short for any frame still moves the pin: by a centimetre or so at full draw.
            return Some(aim::by_key(app, ARROWS[arrow].1 * KEY_TAP));
        }
        self.space |= key == KeyCode::Space;
        keys::on_the_line(app, key)
    }

    /// Held arrow keys start slowly, and speed up.
    pub fn steer(&mut self, app: &App, dt: f64) -> Option<Action> {
        let held = ARROWS.iter().zip(self.arrows).filter(|(_, down)| *down);
        let way: DVec2 = held.map(|((_, way), _)| *way).sum();
        if way == DVec2::ZERO || !is_on_the_line(app) {
            self.steering_for = 0.0;
            return None;
        }
        self.steering_for += dt;
        let fastest = if app.frame_state().game.draw.is_some() {
            KEY_FAST
        } else {
            TURNING
        };
        let speed = KEY_SLOW + (fastest - KEY_SLOW) * self.steering_for.min(1.0);
        Some(aim::by_key(app, way * dt * speed))
    }

    /// Carries out what is `held` on a gamepad now, `dt` seconds after it was last looked at.
    pub fn follow_gamepad(&mut self, app: &mut App, held: &Held, dt: f64) {
        if held.is_in_use() {
            app.device = Device::Gamepad;
        }
        let steered = self.gamepad.steer(app, dt);
        let strokes = self.gamepad.follow(app, held, dt);
        if let Some(action) = steered {
            app.perform(action);
        }
        for stroke in strokes {
            if let Some(action) = self.key(app, stroke.key, stroke.is_down, stroke.is_a_repeat) {
                app.perform(action);
            }
        }
    }

    /// The wheel sets the sight, a metre to a notch. A touchpad's parts of a notch add up.
    pub fn wheel(&mut self, app: &App, notches: f64) -> Option<Action> {
        self.wheeled += notches;
        let whole = self.wheeled.trunc();
        self.wheeled -= whole;
        (whole != 0.0 && is_on_the_line(app)).then_some(Action::MoveSight(whole))
    }

    /// Where the mouse last was.
    pub fn mouse(&self) -> DVec2 {
        self.mouse.unwrap_or(DVec2::NEG_ONE)
    }

    pub fn down(
        &mut self,
        app: &App,
        controls: &Controls,
        pointer: Pointer,
        at: DVec2,
    ) -> Option<Action> {
        if self.is_drawing() {
            let is_second_finger = pointer != Pointer::Mouse;
            return is_second_finger.then_some(Action::Game(Command::LetDown));
        }
        if app.has_just_ended() {
            return None;
        }
        let control = controls.at(at).cloned();
        let is_looking = control.is_none() && app.frame_state().is_looking;
        let action = match &control {
            None if is_looking => None,
            Some(control) => control.slid(at).or(control.row.map(Action::Focus)),
            None if is_on_the_line(app) => Some(Action::Game(Command::Draw)),
            None => return is_welcoming(app).then_some(Action::Begin),
        };
        self.press = Some(Press {
            pointer,
            began: at,
            at,
            control,
            is_looking,
            has_swiped: false,
        });
        action
    }

    pub fn moved(
        &mut self,
        app: &App,
        controls: &Controls,
        pointer: Pointer,
        to: DVec2,
    ) -> Option<Action> {
        let mut from = None;
        if pointer == Pointer::Mouse {
            from = self.mouse.replace(to);
            if std::mem::take(&mut self.has_left) {
                from = None;
            }
        }
        if let Some(press) = self.press.as_mut().filter(|press| press.pointer == pointer) {
            from = Some(std::mem::replace(&mut press.at, to));
            press.has_swiped |= to.distance(press.began) > SWIPE;
            if press.is_looking {
                // The world goes with the pointer.
                return Some(Action::Game(Command::Aim(controls.view?.angle(from? - to))));
            }
            if let Some(control) = &press.control {
                let slid = control.slid(to);
                if slid.is_none() && pointer != Pointer::Mouse && press.has_swiped {
                    self.press = None;
                }
                return slid;
            }
        }
        if !self.is_drawing() {
            let is_hovering = pointer == Pointer::Mouse && from != Some(to);
            if !is_hovering || app.has_just_ended() {
                return None;
            }
            return controls.at(to)?.row.map(Action::Focus);
        }
        match pointer {
            Pointer::Mouse if self.edge.is_passed() => None,
            Pointer::Mouse => aim::by_pointer(app, to - from?),
            Pointer::Finger(_) => aim::by_pointer(app, (to - from?) * FINGER_GAIN),
        }
    }

    /// Takes the mouse's own motion, which goes on where the pointer cannot.
    pub fn pushed(&mut self, app: &App, by: DVec2) -> Option<Action> {
        if !self.edge.push(by) {
            return None;
        }
        aim::by_pointer(app, by)
    }

    pub fn up(&mut self, controls: &Controls, pointer: Pointer) -> Option<Action> {
        let press = self.press.take_if(|press| press.pointer == pointer)?;
        if press.is_looking {
            return (!press.has_swiped).then_some(Action::Face(controls.view?.direction(press.at)));
        }
        let Some(control) = press.control else {
            return Some(Action::Game(Command::Loose));
        };
        // The screen may have changed under the pointer, or the pointer have left the button.
        let action = control.pressed()?;
        (controls.at(press.at)?.pressed()? == action).then(|| action.clone())
    }

    /// The mouse's right button lets a draw down, or else turns the archer to what it is on.
    pub fn right_click(&self, app: &App, controls: &Controls) -> Action {
        let is_free = !self.is_drawing() && app.frame_state().game.draw.is_none();
        match controls.view.zip(self.mouse).filter(|_| is_free) {
            Some((view, at)) => Action::Face(view.direction(at)),
            None => Action::Game(Command::LetDown),
        }
    }

    /// When focus is lost, no release will be heard of. The draw is let down, and costs no arrow.
    pub fn drop_everything(&mut self) -> Action {
        *self = Self {
            mouse: self.mouse,
            has_left: self.has_left,
            ..Self::default()
        };
        Action::Game(Command::LetDown)
    }
}
