//! The HUD. egui lays out its text and tessellates its shapes; the look is our own.

mod captions;
mod dial;
mod menu;
mod pen;
mod pin;
mod replay;
mod score;

use super::camera::Lens;
use super::controls::Command;
use super::play::{Phase, Play};
use egui::{Rect, pos2, vec2};
use glam::Vec2;
use pen::Pen;

/// One frame's HUD, ready to draw.
pub struct Overlay {
    pub shapes: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    /// The screen, in the HUD's units.
    pub size: egui::Vec2,
}

pub struct Hud {
    context: egui::Context,
    /// What can be pressed, as last drawn, on a screen of this size.
    buttons: Vec<(Rect, Command)>,
    size: egui::Vec2,
}

impl Hud {
    pub fn new() -> Self {
        let context = egui::Context::default();
        context.set_fonts(pen::fonts());
        Self {
            context,
            buttons: Vec::new(),
            size: egui::Vec2::ZERO,
        }
    }

    /// `place` runs from 0 to 1 across and down the window.
    pub fn button_at(&self, place: Vec2) -> Option<Command> {
        let at = pos2(place.x * self.size.x, place.y * self.size.y);
        self.buttons
            .iter()
            .rev()
            .find(|(rect, _)| rect.contains(at))
            .map(|&(_, command)| command)
    }

    pub fn lay_out(&mut self, play: &Play, lens: &Lens, density: f32) -> Overlay {
        // The shorter side is 700 units at any resolution, but on a small screen, where that would be too fine.
        let shorter = lens.size.min_element();
        let scale = shorter / (shorter / density * 1.15).clamp(470.0, 700.0);
        self.size = vec2(lens.size.x, lens.size.y) / scale;
        let screen = Rect::from_min_size(pos2(0.0, 0.0), self.size);
        let mut input = egui::RawInput {
            screen_rect: Some(screen),
            max_texture_side: Some(2048),
            ..Default::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(scale);

        self.context.begin_pass(input);
        let painter = egui::Painter::new(self.context.clone(), egui::LayerId::background(), screen);
        let mut pen = Pen {
            painter,
            screen,
            lens: *lens,
            scale,
            language: play.language,
            buttons: Vec::new(),
        };
        if play.menu.is_some() {
            menu::draw(&mut pen, play);
        } else {
            match play.phase {
                Phase::Aiming => pin::draw(&pen, play),
                Phase::Replay { .. } => replay::draw(&pen, play),
                Phase::Flying | Phase::CloseUp => {}
            }
            score::draw(&pen, play);
            dial::draw(&pen, play);
            captions::draw(&mut pen, play);
        }
        captions::toast(&pen, play);
        self.buttons = pen.buttons;
        let output = self.context.end_pass();
        Overlay {
            shapes: self.context.tessellate(output.shapes, scale),
            textures: output.textures_delta,
            size: self.size,
        }
    }
}
