//! The game in an open window: each event goes to it, and each frame comes from it.

use super::captures::Captures;
use super::devices::{self, Devices};
use super::gamepads::Gamepads;
use crate::view::action::Action;
use crate::view::app::App;
use crate::view::dynamic_resolution::DynamicResolution;
use crate::view::frame::FrameBuilder;
use crate::view::host::Graphics;
use crate::view::input::Input;
use crate::view::render::{Display, Gpu};
use crate::view::screen::Screen;
use crate::view::sound::Sound;
use glam::DVec2;
use std::time::Duration;
use web_time::Instant;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event::WindowEvent;

/// A gap between frames longer than this is a pause, not time that has passed, s.
const LONGEST_GAP: f64 = 1.0;

/// While no frames are drawn, gamepads are looked at this often: with one plugged in, and with none.
const WITH_A_GAMEPAD: Duration = Duration::from_millis(20);
const WITH_NONE: Duration = Duration::from_millis(500);

/// Plays in the player's place. Before each frame it gives the time to move on by, or `None` to end.
pub type Director = Box<dyn FnMut(&mut App, &mut FrameBuilder, &Gpu) -> Option<f64>>;

/// What an event has come to.
pub enum Outcome {
    GoesOn,
    Quit,
    /// The graphics can draw no more, for this reason.
    Lost(String),
}

pub struct Game {
    app: App,
    input: Input,
    gamepads: Gamepads,
    /// When they were last looked at, if one was plugged in.
    gamepad_seen: Option<Instant>,
    /// A gamepad is heard by every window, so one that has lost the focus takes no notice of it.
    has_the_player: bool,
    builder: FrameBuilder,
    display: Display,
    sound: Sound,
    director: Option<Director>,
    /// When the game was last brought up to date. It starts with the first frame.
    clock: Option<Instant>,
    captures: Captures,
    pointer_hidden: bool,
    /// Whether an input method may compose text, which takes the keys from the game.
    takes_text: bool,
    resolution: DynamicResolution,
    /// When the last frame began, if it asked for this one.
    last_frame: Option<Instant>,
    is_hidden: bool,
}

impl Game {
    pub fn new(app: App, display: Display, director: Option<Director>) -> Self {
        let mut sound = Sound::default();
        // A browser allows sound only after a gesture.
        if !app.host.is_a_page() && director.is_none() {
            sound.start();
        }
        display.window.request_redraw();
        let mut builder = FrameBuilder::new(&display.gpu, display.format(), app.quality);
        builder.scene.may_begin_rough = director.is_none();
        Self {
            builder,
            resolution: DynamicResolution::new(display.gpu.is_software()),
            app,
            input: Input::default(),
            gamepads: Gamepads::open(),
            gamepad_seen: None,
            has_the_player: true,
            display,
            sound,
            director,
            clock: None,
            captures: Captures::default(),
            pointer_hidden: false,
            takes_text: false,
            last_frame: None,
            is_hidden: false,
        }
    }

    /// Gives up the graphics, and keeps the game as it stands.
    pub fn into_app(mut self) -> App {
        self.captures.hand_back(&mut self.app);
        self.display.close();
        self.app
    }

    pub fn is_directed(&self) -> bool {
        self.director.is_some()
    }

    pub fn handle(&mut self, event: &WindowEvent) -> Outcome {
        // Whatever has happened may change a picture that had come to rest.
        if *event != WindowEvent::RedrawRequested {
            self.display.window.request_redraw();
        }
        match event {
            WindowEvent::RedrawRequested => self.frame(),
            WindowEvent::CloseRequested => self.app.quit = true,
            _ if self.is_directed() => {}
            WindowEvent::Occluded(false) | WindowEvent::Focused(true) => {
                self.is_hidden = false;
                // A window can be uncovered and still lack the focus.
                self.has_the_player = *event == WindowEvent::Focused(true)
                    || self.app.host.is_a_page()
                    || self.display.window.has_focus();
                self.sound.hush(!self.has_the_player);
            }
            WindowEvent::Focused(false) => self.lose_the_player(),
            // A hidden page gets no frames, and may never be seen again.
            WindowEvent::Occluded(true) => {
                self.lose_the_player();
                self.app.session.land();
                self.app.session.save();
                self.is_hidden = true;
            }
            WindowEvent::DroppedFile(path) => self.app.take_dropped(path),
            _ => self.take_input(event),
        }
        let outcome = self.outcome();
        self.hide_pointer(self.input.is_aiming(&self.app));
        self.take_text(self.app.naming().is_some());
        outcome
    }

    fn outcome(&mut self) -> Outcome {
        if self.app.quit {
            return Outcome::Quit;
        }
        let Some(reason) = self.display.fault.reason().map(String::from) else {
            return Outcome::GoesOn;
        };
        self.lose_the_player();
        Outcome::Lost(reason)
    }

    fn take_input(&mut self, event: &WindowEvent) {
        if devices::is_a_touch_or_press(event) {
            self.sound.start();
            self.catch_up();
        }
        let mut devices = Devices {
            input: &mut self.input,
            app: &mut self.app,
            controls: self.builder.hud.controls(),
            display: &self.display,
        };
        devices.handle(event);
    }

    /// Carries out what a gamepad asks for. If no frame is on its way, says how soon to look again.
    pub fn look_at_gamepads(&mut self) -> Option<Duration> {
        let is_playing = self.has_the_player && self.clock.is_some() && !self.is_directed();
        let held = self.gamepads.look().filter(|_| is_playing);
        let now = Instant::now();
        let before = std::mem::replace(&mut self.gamepad_seen, held.as_ref().map(|_| now));
        match (&held, before) {
            (Some(held), _) => {
                if held.is_in_use() {
                    self.sound.start();
                    self.catch_up();
                    self.display.window.request_redraw();
                }
                let dt = before.map_or(0.0, |before| (now - before).as_secs_f64());
                self.input
                    .follow_gamepad(&mut self.app, held, dt.min(LONGEST_GAP));
            }
            // One that is unplugged at full draw costs no arrow.
            (None, Some(_)) => self.app.perform(self.input.drop_everything()),
            (None, None) => {}
        }
        let wait = if held.is_some() {
            WITH_A_GAMEPAD
        } else {
            WITH_NONE
        };
        (is_playing && self.last_frame.is_none()).then_some(wait)
    }

    /// Takes the mouse's own motion, in the window's pixels.
    pub fn push(&mut self, by: DVec2) {
        let by = self
            .app
            .host
            .take_motion()
            .unwrap_or(by / self.display.window.scale_factor());
        let action = self.input.pushed(&self.app, by);
        self.perform(action);
    }

    fn perform(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.app.perform(action);
        }
    }

    /// Brings the game up to now. Input does this too, so a loose is timed by its event, not by a frame.
    fn catch_up(&mut self) {
        let Some(before) = self.clock else { return };
        let now = Instant::now();
        self.clock = Some(now);
        let dt = (now - before).as_secs_f64().min(LONGEST_GAP);
        let action = self.input.steer(&self.app, dt);
        self.perform(action);
        self.app.advance(dt);
    }

    fn frame(&mut self) {
        let began = Instant::now();
        if let Some(last) = self.last_frame.take() {
            self.resolution.note((began - last).as_secs_f64());
        }
        if !self.can_be_seen() {
            return;
        }
        if self.resolution.is_not_enough() && self.app.lower_the_quality() {
            self.resolution = DynamicResolution::new(true);
        }
        self.builder.scale = self.resolution.scale();
        self.advance();
        let cues = self.app.take_cues();
        self.sound
            .follow(&self.app.frame_state(), !self.app.stack.is_empty(), cues);
        self.captures
            .go_on(&mut self.app, &mut self.builder, &self.display.gpu);
        let density = self.display.window.scale_factor() as f32;
        let drawn = self.display.show(self.app.quality, |target, scale| {
            self.builder.draw(&self.app, target, density * scale)
        });
        if self.builder.hud.wants_the_chinese_font()
            && let Some(font) = self.app.host.chinese_font()
        {
            self.builder.hud.add_the_chinese_font(font);
        }
        if drawn && self.clock.is_none() {
            self.clock = Some(Instant::now());
            self.app.host.shown();
        }
        // Frames that do other work are no measure of the game's.
        let is_busy = self.captures.is_busy() || self.builder.scene.is_rough();
        if drawn && self.app.is_at_rest() && !is_busy {
            self.display.rest();
        } else {
            self.last_frame = (drawn && !is_busy).then_some(began);
            self.display.window.request_redraw();
        }
    }

    /// Whether a frame is worth drawing, and can be drawn.
    fn can_be_seen(&mut self) -> bool {
        match self.app.host.graphics() {
            Graphics::Held => {}
            Graphics::Away => return false,
            Graphics::Back => {
                self.display
                    .fault
                    .note("the browser keeps taking the graphics away");
                return false;
            }
        }
        // Not every system reports a minimised window as hidden.
        let window = &self.display.window;
        let is_minimised = !window.has_focus() && window.is_minimized() == Some(true);
        let is_first = self.clock.is_none();
        is_first || !(self.is_hidden || is_minimised)
    }

    fn advance(&mut self) {
        let Some(direct) = &mut self.director else {
            return self.catch_up();
        };
        match direct(&mut self.app, &mut self.builder, &self.display.gpu) {
            Some(dt) => self.app.advance(dt),
            None => self.app.quit = true,
        }
    }

    /// While nobody is there, nothing sounds and a match's clock does not run.
    fn lose_the_player(&mut self) {
        self.sound.hush(true);
        self.has_the_player = false;
        self.app.perform(self.input.drop_everything());
        let game = self.app.frame_state().game;
        let is_timed = game.contest.rules().clock().is_some() && !game.contest.is_finished();
        if is_timed && self.clock.is_some() && self.app.stack.is_empty() {
            self.app.perform(Action::Open(Screen::Pause));
        }
    }

    fn take_text(&mut self, takes_text: bool) {
        if takes_text == std::mem::replace(&mut self.takes_text, takes_text) {
            return;
        }
        let window = &self.display.window;
        window.set_ime_allowed(takes_text);
        // The input method puts its list of choices here, clear of the name and of its rows.
        let middle = self.display.logical_size() / 2.0;
        window.set_ime_cursor_area(
            LogicalPosition::new(middle.x, middle.y),
            LogicalSize::new(1, 1),
        );
    }

    fn hide_pointer(&mut self, hidden: bool) {
        if hidden == std::mem::replace(&mut self.pointer_hidden, hidden) {
            return;
        }
        self.input.edge.forget();
        // On a page, winit panics if it is asked while the page is being hidden.
        if self.app.host.is_a_page() {
            self.app.host.hide_pointer(hidden);
        } else {
            self.display.window.set_cursor_visible(!hidden);
        }
    }
}
