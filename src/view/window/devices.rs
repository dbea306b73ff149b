//! The window's events from the keyboard, the mouse and the touch screen, as input.

use crate::view::action::Action;
use crate::view::app::App;
use crate::view::device::Device;
use crate::view::hud::Controls;
use crate::view::input::{self, Edit, Input, Pointer};
use crate::view::render::Display;
use glam::DVec2;
use winit::dpi::PhysicalPosition;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Fullscreen;

/// A pointer this near the window's edge may be about to be stopped by the screen's, logical pixels.
const EDGE: f64 = 12.0;
/// How far a browser scrolls for a notch of the wheel, logical pixels.
const NOTCH: f64 = 100.0;

/// Whether a key, a button or a finger has done something.
pub fn is_a_touch_or_press(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::KeyboardInput {
            is_synthetic: false,
            ..
        } | WindowEvent::MouseInput { .. }
            | WindowEvent::Touch(_)
    )
}

/// What an event is read against.
pub struct Devices<'a> {
    pub input: &'a mut Input,
    pub app: &'a mut App,
    pub controls: &'a Controls,
    pub display: &'a Display,
}

impl Devices<'_> {
    /// Carries out what the event asks for.
    pub fn handle(&mut self, event: &WindowEvent) {
        if is_a_touch_or_press(event) {
            self.app.device = match event {
                WindowEvent::Touch(_) => Device::Touch,
                _ => Device::Keys,
            };
        }
        let action = match event {
            // Keys that the system reports as already down or up, on a change of focus, are not presses.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(event),
            WindowEvent::Ime(Ime::Preedit(text, _)) => input::edited(self.app, Edit::Compose(text)),
            WindowEvent::Ime(Ime::Commit(text)) => input::edited(self.app, Edit::Insert(text)),
            WindowEvent::CursorMoved { position, .. } => self.point(self.logical(*position)),
            WindowEvent::CursorLeft { .. } => {
                self.input.has_left = true;
                None
            }
            WindowEvent::MouseInput { state, button, .. } => {
                self.click(*button, state.is_pressed())
            }
            WindowEvent::MouseWheel { delta, .. } => self.wheel(*delta),
            WindowEvent::Touch(touch) => self.touch(touch),
            _ => None,
        };
        if let Some(action) = action {
            self.app.perform(action);
        }
    }

    fn logical(&self, position: PhysicalPosition<f64>) -> DVec2 {
        DVec2::new(position.x, position.y) / self.display.window.scale_factor()
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Action> {
        let is_down = event.state.is_pressed();
        let edit = if event.physical_key == KeyCode::Backspace {
            Edit::Backspace
        } else {
            Edit::Insert(event.text.as_deref().unwrap_or_default())
        };
        if is_down && let Some(typed) = input::edited(self.app, edit) {
            return Some(typed);
        }
        let PhysicalKey::Code(place) = event.physical_key else {
            return None;
        };
        if is_down && place == KeyCode::F11 && !event.repeat {
            self.switch_full_screen();
        }
        let key = input::key_of(place, &event.logical_key)?;
        self.input.key(self.app, key, is_down, event.repeat)
    }

    fn switch_full_screen(&self) {
        let window = &self.display.window;
        match window.fullscreen() {
            Some(_) => window.set_fullscreen(None),
            None => window.set_fullscreen(Some(Fullscreen::Borderless(None))),
        }
    }

    fn point(&mut self, at: DVec2) -> Option<Action> {
        // A pointer that is only coming in has not run out of room.
        let was_inside = !self.input.has_left;
        let action = self
            .input
            .moved(self.app, self.controls, Pointer::Mouse, at);
        let is_near = at.min(self.display.logical_size() - at).min_element() < EDGE;
        if was_inside && is_near && self.input.is_aiming(self.app) && self.input.edge.reach() {
            self.app.host.hold_pointer();
        }
        action
    }

    fn click(&mut self, button: MouseButton, is_down: bool) -> Option<Action> {
        let at = self.input.mouse();
        match (button, is_down) {
            (MouseButton::Left, true) => {
                self.input.down(self.app, self.controls, Pointer::Mouse, at)
            }
            (MouseButton::Left, false) => self.input.up(self.controls, Pointer::Mouse),
            (MouseButton::Right, true) => Some(self.input.right_click(self.app, self.controls)),
            _ => None,
        }
    }

    fn wheel(&mut self, delta: MouseScrollDelta) -> Option<Action> {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => self.logical(pixels).y / NOTCH,
        };
        self.input.wheel(self.app, notches)
    }

    fn touch(&mut self, touch: &Touch) -> Option<Action> {
        let finger = Pointer::Finger(touch.id);
        let at = self.logical(touch.location);
        match touch.phase {
            TouchPhase::Started => self.input.down(self.app, self.controls, finger, at),
            TouchPhase::Moved => self.input.moved(self.app, self.controls, finger, at),
            TouchPhase::Ended => self.input.up(self.controls, finger),
            TouchPhase::Cancelled => Some(self.input.drop_everything()),
        }
    }
}
