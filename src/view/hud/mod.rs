//! The HUD. egui lays out its text and tessellates its shapes; the look is our own.
//!
//! Whatever must stay in sight is given its room first, and each card then takes the nearest place
//! that is still free. So the order in [`draw`] is the order of importance.

mod buttons;
mod cabinet;
mod captions;
mod card;
mod choice;
mod clip;
mod confetti;
mod controls;
mod dial;
mod duel;
mod fonts;
mod gauge;
mod gesture;
mod group;
mod hints;
mod hit;
mod map;
mod medal;
mod outcome;
mod panel;
mod pen;
mod pin;
mod portrait;
mod portrayal;
mod replay;
mod ribbons;
mod room;
mod rounding;
mod roving;
mod rows;
mod score;
mod sight;
mod sketch;
mod speech;
mod stamps;
mod stars;
mod station;
mod style;
mod target;
mod tension;
#[cfg(test)]
mod tests;
mod verdict;
mod workshop;
mod wrap;

pub use controls::{Control, Controls};

use super::app::App;
use super::camera::Lens;
use super::frame_state::{Act, FrameState};
use super::panel::{Look, Panel};
use egui::{Rect, pos2, vec2};
use pen::Pen;
use std::borrow::Cow;

/// The shorter side of the screen, in the HUD's units. It is the most on any screen that is large
/// enough for that to be read, and no less than the least on a phone.
const MOST_UNITS: f32 = 700.0;
const LEAST_UNITS: f32 = 420.0;
const UNITS_TO_A_LOGICAL_PIXEL: f32 = 1.15;
/// However square a small window is, its longer side has this many.
const LEAST_LONGER_UNITS: f32 = 610.0;

/// What stands over the game.
#[derive(Default)]
pub struct Over<'a> {
    pub panel: Option<Panel>,
    pub toast: Option<&'a str>,
    /// Whether nothing at all is drawn, for a picture of the scene alone.
    pub is_bare: bool,
    /// Whether it is a frame of a clip, which has only a caption.
    pub is_a_clip: bool,
}

impl<'a> Over<'a> {
    pub fn of(app: &'a App) -> Self {
        Self {
            panel: app.panel(),
            toast: app.toast(),
            ..Self::default()
        }
    }
}

/// One frame's HUD, ready to draw.
pub struct Overlay {
    pub shapes: Vec<egui::ClippedPrimitive>,
    pub textures: egui::TexturesDelta,
    /// The screen, in the HUD's units.
    pub size: egui::Vec2,
}

pub struct Hud {
    context: egui::Context,
    controls: Controls,
    has_chinese_font: bool,
    lacks_chinese: bool,
}

impl Hud {
    pub fn new() -> Self {
        let context = egui::Context::default();
        context.set_fonts(fonts::definitions(None));
        Self {
            context,
            controls: Controls::default(),
            has_chinese_font: false,
            lacks_chinese: false,
        }
    }

    /// Whether the last frame had a Chinese character that is not among the game's own.
    pub fn wants_the_chinese_font(&self) -> bool {
        self.lacks_chinese
    }

    pub fn add_the_chinese_font(&mut self, font: Cow<'static, [u8]>) {
        self.context.set_fonts(fonts::definitions(Some(font)));
        self.has_chinese_font = true;
    }

    /// What can be pressed, as last drawn.
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// For a frame that has `density` pixels to each logical one.
    pub fn overlay(
        &mut self,
        state: &FrameState,
        over: &Over,
        lens: &Lens,
        density: f32,
    ) -> Overlay {
        let mut output = self.lay_out(state, over, lens, density);
        self.lacks_chinese =
            !self.has_chinese_font && fonts::lack_chinese(&self.context, &output.shapes);
        for clipped in &mut output.shapes {
            rounding::simplify(&mut clipped.shape, output.pixels_per_point);
        }
        Overlay {
            size: vec2(lens.size.x, lens.size.y) / output.pixels_per_point,
            shapes: self
                .context
                .tessellate(output.shapes, output.pixels_per_point),
            textures: output.textures_delta,
        }
    }

    fn lay_out(
        &mut self,
        state: &FrameState,
        over: &Over,
        lens: &Lens,
        density: f32,
    ) -> egui::FullOutput {
        let shorter = lens.size.min_element();
        let units = (shorter / density * UNITS_TO_A_LOGICAL_PIXEL).clamp(LEAST_UNITS, MOST_UNITS);
        let scale = (shorter / units).min(lens.size.max_element() / LEAST_LONGER_UNITS);
        let screen = Rect::from_min_size(pos2(0.0, 0.0), vec2(lens.size.x, lens.size.y) / scale);
        let mut input = egui::RawInput {
            screen_rect: Some(screen),
            max_texture_side: Some(2048),
            ..Default::default()
        };
        let viewport = input.viewports.entry(input.viewport_id).or_default();
        viewport.native_pixels_per_point = Some(scale);

        self.context.begin_pass(input);
        let painter = egui::Painter::new(self.context.clone(), egui::LayerId::background(), screen);
        let mut pen = Pen::new(painter, *lens, scale, state.words);
        draw(&mut pen, state, over);
        if state.motion.act != Act::Portrait && !over.is_a_clip {
            self.controls = pen.into_controls(density);
        }
        self.context.end_pass()
    }
}

fn draw(pen: &mut Pen, state: &FrameState, over: &Over) {
    roving::weather(pen, state);
    if over.is_bare {
        return;
    }
    if over.is_a_clip {
        return clip::caption(pen, state);
    }
    confetti::draw(pen, state);
    if let Some(panel) = &over.panel {
        return match &panel.look {
            Look::Map(map) => map::draw(pen, state, panel, map, over.toast),
            Look::Workshop(workbench) => workshop::draw(pen, state, panel, workbench, over.toast),
            Look::Choice => choice::draw(pen, state, panel, over.toast),
            Look::Central | Look::Aside => panel::draw(pen, state, panel, over.toast),
        };
    }
    tension::draw(pen, state);
    match state.motion.act {
        Act::Portrait => return portrait::draw(pen, state),
        Act::Aiming if state.motion.regard > 0.0 => {}
        Act::Aiming => {
            duel::goal(pen, state);
            pin::draw(pen, state);
        }
        Act::Hit => {
            duel::goal(pen, state);
            hit::mark(pen, state);
        }
        Act::Replay(_) => replay::mark(pen, state),
        Act::Home | Act::Flying | Act::Group => {}
    }
    buttons::draw(pen, state);
    let has_a_score = state.replayed().is_none() && !ribbons::need_the_corners(pen, state);
    if has_a_score {
        score::draw(pen, state);
    }
    if !replay::is_at_the_loose(state) {
        dial::draw(pen, state);
    }
    roving::instruments(pen, state);
    buttons::sight(pen, state);
    ribbons::keep_clear(pen, state);
    gauge::draw(pen, state);
    outcome::headline(pen, state);
    captions::draw(pen, state, over.toast);
    speech::draw(pen, state);
    match state.motion.act {
        Act::Aiming if state.motion.regard == 0.0 => pin::label(pen, state),
        Act::Hit => hit::label(pen, state),
        Act::Replay(_) => replay::label(pen, state),
        _ => {}
    }
    if state.motion.act == Act::Aiming && !state.settings.knows_controls && !state.is_rivals_turn()
    {
        gesture::draw(pen, state);
    }
    if has_a_score {
        score::extras(pen, state);
    }
}
