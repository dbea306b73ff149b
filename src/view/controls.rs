//! What keys, buttons and fingers do.

use super::camera;
use super::menu::Menu;
use super::play::{Phase, Play};
use glam::DVec2;
use winit::keyboard::KeyCode;

/// Something that a key, or a button on the screen, asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Menu,
    Replay,
    Back,
    NextArrow,
    /// Turns a menu row's value by so many steps, or carries it out.
    Row(usize, isize),
}

/// What is being held down.
#[derive(Default)]
pub struct Held {
    /// Left, right, down and up.
    arrows: [bool; 4],
    steering_for: f64,
    /// The finger that draws, and where it last was.
    finger: Option<(u64, DVec2)>,
    /// Whether the latest input was a touch, so that hints name the right controls.
    pub by_touch: bool,
}

impl Held {
    pub fn nothing(by_touch: bool) -> Self {
        Self {
            by_touch,
            ..Self::default()
        }
    }
}

const ARROWS: [(KeyCode, DVec2); 4] = [
    (KeyCode::ArrowLeft, DVec2::NEG_X),
    (KeyCode::ArrowRight, DVec2::X),
    (KeyCode::ArrowDown, DVec2::NEG_Y),
    (KeyCode::ArrowUp, DVec2::Y),
];

impl Play {
    pub fn command(&mut self, command: Command) {
        match command {
            Command::Menu if self.menu.is_some() => self.close_menu(),
            Command::Menu => {
                self.drop_everything();
                (self.menu, self.toast) = (Some(Menu::new(self.round().rules())), None);
            }
            Command::Replay => self.next_replay(),
            Command::Back => self.enter(Phase::Aiming),
            Command::NextArrow if self.phase == Phase::Flying => {}
            Command::NextArrow => {
                self.let_down();
                self.cycle_arrow(1);
            }
            Command::Row(row, steps) => self.use_row(row, steps),
        }
    }

    pub fn key(&mut self, key: KeyCode, down: bool, repeat: bool) {
        self.held.by_touch = false;
        if self.menu.is_some() {
            if down && !(repeat && matches!(key, KeyCode::Escape | KeyCode::Enter | KeyCode::Space))
            {
                self.menu_key(key);
            }
            return;
        }
        if repeat {
            return;
        }
        if let Some(i) = ARROWS.iter().position(|(arrow, _)| *arrow == key) {
            self.held.arrows[i] = down;
            // A tap too short for any frame still moves the pin: by a centimetre or so at full draw.
            self.aim_by(ARROWS[i].1 * if down { 0.003 } else { 0.0 });
        }
        match (key, down) {
            (KeyCode::Space, true) => self.begin_draw(),
            (KeyCode::Space, false) => self.loose(),
            (KeyCode::KeyX | KeyCode::Backspace, true) => self.let_down(),
            (KeyCode::KeyC, true) if self.phase == Phase::Aiming => self.hold = DVec2::ZERO,
            (KeyCode::KeyR, true) => self.command(Command::Replay),
            (KeyCode::KeyQ, true) => self.command(Command::NextArrow),
            (KeyCode::Escape, true) if matches!(self.phase, Phase::Replay { .. }) => {
                self.command(Command::Back)
            }
            (KeyCode::Escape | KeyCode::KeyP, true) => self.command(Command::Menu),
            _ => {}
        }
    }

    /// Held arrow keys start slowly, and speed up.
    pub fn steer(&mut self, dt: f64) {
        let way: DVec2 = ARROWS
            .iter()
            .zip(self.held.arrows)
            .filter(|(_, down)| *down)
            .map(|((_, way), _)| *way)
            .sum();
        self.held.steering_for = if way == DVec2::ZERO {
            0.0
        } else {
            self.held.steering_for + dt
        };
        self.aim_by(way * dt * (0.03 + 0.12 * self.held.steering_for.min(1.0)));
    }

    /// The mouse or a finger has moved by so many logical pixels, right and down.
    pub fn slide(&mut self, pixels: DVec2) {
        self.aim_by(DVec2::new(pixels.x, -pixels.y) / 2000.0);
    }

    /// Moves the aim by a share of the view, so that it slows as the view closes in.
    fn aim_by(&mut self, share: DVec2) {
        let settings = &self.session.settings;
        let speed = 1.3f64.powi(i32::from(settings.sensitivity) - 5);
        let up = if settings.inverted_aim { -1.0 } else { 1.0 };
        self.move_pin(share * DVec2::new(1.0, up) * speed * f64::from(camera::aiming_field(self)));
    }

    pub fn finger_down(&mut self, id: u64, at: DVec2) {
        if self.held.finger.is_some() {
            self.let_down();
        } else if self.menu.is_none() {
            self.held.finger = Some((id, at));
            self.begin_draw();
        }
    }

    pub fn finger_moved(&mut self, id: u64, at: DVec2) {
        if let Some((_, from)) = self.held.finger.filter(|finger| finger.0 == id) {
            self.held.finger = Some((id, at));
            self.slide((at - from) * 1.6);
        }
    }

    pub fn finger_up(&mut self, id: u64) {
        if self.held.finger.take_if(|finger| finger.0 == id).is_some() {
            self.loose();
        }
    }

    /// When focus is lost, no release will be heard of. The draw is let down, and costs no arrow.
    pub fn drop_everything(&mut self) {
        self.let_down();
        self.held = Held::nothing(self.held.by_touch);
    }
}
