//! The game in an open window: each event goes to it, and each frame comes from it.

use super::Director;
use super::pointer::Pointer;
use crate::game::{ArrowChoice, Session};
use crate::view::Host;
use crate::view::controls::Command;
use crate::view::play::Play;
use crate::view::render::{Screen, pixels};
use crate::view::sound::Sound;
use crate::view::stage::Stage;
use glam::DVec2;
use web_time::Instant;
use winit::event::{MouseButton, Touch, TouchPhase, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::Fullscreen;

/// A gap between frames longer than this is a pause, not time that has passed, s.
const LONGEST_GAP: f64 = 1.0;

pub struct Game {
    play: Play,
    stage: Stage,
    screen: Screen,
    sound: Sound,
    pointer: Pointer,
    director: Option<Director>,
    clock: Instant,
    shown: bool,
}

impl Game {
    pub fn new(session: Session, host: Host, screen: Screen, director: Option<Director>) -> Self {
        let quality = host
            .quality
            .or(session.settings.quality)
            .unwrap_or(screen.gpu.suited_quality());
        let play = Play::new(session, host, quality);
        let stage = Stage::new(&screen.gpu, screen.format(), &play);
        let mut sound = Sound::default();
        // A browser allows sound only after a gesture.
        if play.host.browser.is_none() && director.is_none() {
            sound.start();
        }
        screen.window.request_redraw();
        Self {
            play,
            stage,
            screen,
            sound,
            pointer: Pointer::default(),
            director,
            clock: Instant::now(),
            shown: false,
        }
    }

    /// Brings the game up to now. Input does this too, so a loose is timed by its event, not by a frame.
    fn catch_up(&mut self) {
        let gap = std::mem::replace(&mut self.clock, Instant::now())
            .elapsed()
            .as_secs_f64();
        self.play.advance(gap.min(LONGEST_GAP));
    }

    fn frame(&mut self) {
        match self
            .director
            .as_mut()
            .map(|direct| direct(&mut self.play, &self.screen.gpu))
        {
            Some(Some(dt)) => self.play.advance(dt),
            Some(None) => self.play.quit = true,
            None => self.catch_up(),
        }
        if let Some(page) = self.play.host.browser {
            let was_locked = self.pointer.is_locked();
            self.pointer.confirmed = (page.holds_pointer)();
            // Escape ends the lock, and the browser keeps that key to itself.
            if was_locked && !self.pointer.confirmed && self.play.menu.is_none() {
                self.play.command(Command::Menu);
            }
        }
        self.sound.follow(&mut self.play);
        let density = self.screen.window.scale_factor() as f32;
        if self.screen.show(self.play.quality, |target, scale| {
            self.stage.draw(&self.play, target, density * scale)
        }) {
            if let (false, Some(page)) = (
                std::mem::replace(&mut self.shown, true),
                self.play.host.browser,
            ) {
                (page.shown)();
            }
            self.play.announce();
        }
        self.screen.window.request_redraw();
    }

    /// Takes an event, and says whether the game goes on.
    pub fn handle(&mut self, event: WindowEvent) -> bool {
        self.event(event);
        if self.play.menu.is_some() {
            self.pointer.free(&self.screen.window);
        }
        if self.play.quit {
            self.play.land();
        }
        !self.play.quit
    }

    /// Takes the mouse's raw motion, which aims while the pointer is locked.
    pub fn mouse_moved(&mut self, by: DVec2) {
        if self.pointer.is_locked() {
            self.play.slide(by);
        }
    }

    fn event(&mut self, event: WindowEvent) {
        if matches!(
            event,
            WindowEvent::KeyboardInput { .. }
                | WindowEvent::MouseInput { .. }
                | WindowEvent::Touch(_)
        ) {
            if self.director.is_some() {
                return;
            }
            // To a browser, a touch is a gesture only once it ends.
            if !matches!(event, WindowEvent::Touch(touch) if touch.phase != TouchPhase::Ended) {
                self.sound.start();
            }
            self.catch_up();
        }
        match event {
            WindowEvent::RedrawRequested => self.frame(),
            WindowEvent::CloseRequested => self.play.quit = true,
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => {
                self.play.drop_everything();
                self.pointer.free(&self.screen.window);
                // A hidden page gets no frames, and may never be seen again.
                if event == WindowEvent::Occluded(true) {
                    self.play.land();
                    self.sound.hush();
                }
            }
            // Keys that the system reports as already down or up, on a change of focus, are not presses.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => match event.physical_key {
                PhysicalKey::Code(KeyCode::F11) if event.state.is_pressed() && !event.repeat => {
                    let window = &self.screen.window;
                    window.set_fullscreen(
                        window
                            .fullscreen()
                            .is_none()
                            .then_some(Fullscreen::Borderless(None)),
                    );
                }
                PhysicalKey::Code(key) => {
                    self.play.key(key, event.state.is_pressed(), event.repeat);
                    // Space may draw while the mouse aims.
                    if key == KeyCode::Space && self.play.draw.is_some() && !event.repeat {
                        self.pointer.take(&self.screen.window);
                    }
                }
                PhysicalKey::Unidentified(_) => {}
            },
            WindowEvent::CursorLeft { .. } if !self.pointer.is_taken() => self.pointer.at = None,
            WindowEvent::CursorMoved { position, .. } if self.director.is_none() => {
                let (window, at) = (&self.screen.window, DVec2::new(position.x, position.y));
                self.play
                    .slide(self.pointer.moved(window, at) / window.scale_factor());
                if let (Some(Command::Row(row, _)), Some(menu)) =
                    (self.button_at(at), &mut self.play.menu)
                {
                    menu.selected = row;
                }
            }
            WindowEvent::MouseInput { state, button, .. } => self.click(button, state.is_pressed()),
            WindowEvent::Touch(touch) => self.touch(touch),
            WindowEvent::DroppedFile(path) => {
                match self.play.host.read_arrow.map(|read| read(&path)) {
                    Some(Ok(arrow)) => {
                        self.play.host.own_arrow = Some(arrow);
                        self.play.choose(&ArrowChoice::Own(Box::new(arrow)));
                    }
                    Some(Err(reason)) => self.play.refuse(reason),
                    None => {}
                }
            }
            _ => {}
        }
    }

    fn button_at(&self, pixel: DVec2) -> Option<Command> {
        self.stage
            .hud
            .button_at((pixel / pixels(&self.screen.window)).as_vec2())
    }

    fn click(&mut self, button: MouseButton, down: bool) {
        self.play.held.by_touch = false;
        let is_aiming = self.pointer.is_taken() && self.pointer.confirmed;
        let under = self
            .pointer
            .at
            .filter(|_| !is_aiming)
            .and_then(|at| self.button_at(at));
        match (button, down, under) {
            (MouseButton::Left, true, Some(command)) => self.play.command(command),
            (MouseButton::Left, true, None) if self.play.menu.is_none() => {
                self.pointer.take(&self.screen.window);
                self.play.begin_draw();
            }
            (MouseButton::Left, false, _) => self.play.loose(),
            (MouseButton::Right, true, _) => self.play.let_down(),
            _ => {}
        }
    }

    fn touch(
        &mut self,
        Touch {
            phase,
            location,
            id,
            ..
        }: Touch,
    ) {
        self.play.held.by_touch = true;
        let pixel = DVec2::new(location.x, location.y);
        let at = pixel / self.screen.window.scale_factor();
        match (
            phase,
            self.button_at(pixel).filter(|_| self.play.draw.is_none()),
        ) {
            (TouchPhase::Started, Some(command)) => self.play.command(command),
            (TouchPhase::Started, None) => self.play.finger_down(id, at),
            (TouchPhase::Moved, _) => self.play.finger_moved(id, at),
            (TouchPhase::Ended, _) => self.play.finger_up(id),
            (TouchPhase::Cancelled, _) => self.play.drop_everything(),
        }
    }
}
