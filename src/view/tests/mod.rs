//! Keys, the mouse and fingers, through the HUD as it is really laid out.

mod course;
mod duel;
mod feel;
mod gamepad;
mod keeping;
mod menus;
mod mix;
mod newcomer;
mod roving;
mod shooting;
mod turning;
mod workshop;

use super::action::Action;
use super::app::App;
use super::camera;
use super::device::Device;
use super::hud::{Hud, Over};
use super::input::{Input, Pointer};
use super::panel::Block;
use super::replay::Angle;
use super::screen::Screen;
use super::tools::script;
use crate::words::Words;
use glam::{DVec2, Vec2};
use windage_archery::{Face, Setup};
use windage_game::{ArrowChoice, Contest, Difficulty, Phase, Quality, Rules, Shelf, Station, Sway};
use windage_notation::Named;
use winit::keyboard::KeyCode::{self, *};

const PHONE: Vec2 = Vec2::new(390.0, 664.0);
const MIDDLE: DVec2 = DVec2::new(195.0, 332.0);
const FINGER: Pointer = Pointer::Finger(1);

/// The window, with no graphics device.
struct Hands {
    app: App,
    input: Input,
    hud: Hud,
}

impl Hands {
    fn on(contest: &Contest) -> Self {
        Self::of(script::app(contest, Quality::Low, Words::default()))
    }

    fn of(app: App) -> Self {
        let mut hands = Self {
            app,
            input: Input::default(),
            hud: Hud::new(),
        };
        hands.wait(0.1);
        hands
    }

    fn new() -> Self {
        Self::on(&script::round(2))
    }

    /// A frame, after so many seconds.
    fn wait(&mut self, seconds: f64) {
        self.app.advance(seconds);
        let state = self.app.frame_state();
        let over = Over::of(&self.app);
        let lens = camera::wanted(&state, PHONE).lens(PHONE);
        self.hud.overlay(&state, &over, &lens, 1.0).textures.clear();
    }

    fn then(&mut self, action: Option<Action>) {
        if let Some(action) = action {
            self.app.perform(action);
        }
        self.wait(0.0);
    }

    fn keys(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            for down in [true, false] {
                let action = self.input.key(&self.app, key, down, false);
                self.then(action);
            }
        }
    }

    fn move_to(&mut self, pointer: Pointer, at: DVec2) {
        let action = self
            .input
            .moved(&self.app, self.hud.controls(), pointer, at);
        self.then(action);
    }

    /// Comes down at the first place, passes through the others over `seconds`, and lifts.
    fn stroke(&mut self, pointer: Pointer, places: &[DVec2], seconds: f64) {
        self.move_to(pointer, places[0]);
        let action = self
            .input
            .down(&self.app, self.hud.controls(), pointer, places[0]);
        self.then(action);
        for &place in places {
            self.wait(seconds / places.len() as f64);
            self.move_to(pointer, place);
        }
        let action = self.input.up(self.hud.controls(), pointer);
        self.then(action);
    }

    /// The place that is a `share` of the way across the row of this name.
    fn row(&self, name: &str, share: f32) -> DVec2 {
        let row = self
            .app
            .panel()
            .unwrap()
            .rows
            .iter()
            .position(|row| row.name.trim_end_matches(" (P)") == name)
            .expect(name);
        let rect = self
            .hud
            .controls()
            .all
            .iter()
            .find(|control| control.row == Some(row))
            .unwrap()
            .rect;
        Vec2::new(rect.left() + share * rect.width(), rect.center().y).as_dvec2()
    }

    fn tap(&mut self, name: &str) {
        self.stroke(FINGER, &[self.row(name, 0.2)], 0.1);
    }

    /// Taps the HUD's button that does this.
    fn tap_button(&mut self, action: &Action) {
        let mut controls = self.hud.controls().all.iter();
        let button = controls.find(|control| control.pressed() == Some(action));
        let middle = button.expect("no such button").rect.center();
        self.stroke(FINGER, &[Vec2::new(middle.x, middle.y).as_dvec2()], 0.1);
    }

    fn at_station(number: u8) -> Self {
        let rules = Rules::at(Station::numbered(number).unwrap(), Sway::Normal);
        Self::on(&Contest::new(rules).unwrap())
    }

    fn station(&self) -> Option<u8> {
        self.app.frame_state().rules().station()?.number
    }

    /// The name of the row that has the focus.
    fn focus(&self) -> String {
        let panel = self.app.panel().unwrap();
        panel.rows[panel.focus].name.clone()
    }

    fn top(&self) -> Option<Screen> {
        self.app.stack.top().map(|top| top.screen.clone())
    }

    fn arrows(&self) -> usize {
        self.app.session.contest().records().len()
    }

    fn shoot(&mut self) {
        self.stroke(Pointer::Mouse, &[MIDDLE], 1.0);
        self.wait(2.0);
    }
}
