//! The dark edges of a decisive moment.

use super::pen::Pen;
use super::style::INK;
use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use egui::{Color32, Mesh, Vec2};
use std::f32::consts::TAU;

/// While an arrow can decide the contest, the edges of the view darken.
pub fn draw(pen: &Pen, state: &FrameState) {
    let strength = match state.motion.act {
        _ if !state.game.decisive => return,
        Act::Aiming => ease(state.motion.act_time as f32),
        Act::Flying => 1.0,
        _ => return,
    };
    const SIDES: u32 = 24;
    let mut mesh = Mesh::default();
    for side in 0..=SIDES {
        let out = Vec2::angled(TAU * side as f32 / SIDES as f32) * pen.screen.size();
        mesh.colored_vertex(pen.screen.center() + out * 0.36, Color32::TRANSPARENT);
        mesh.colored_vertex(
            pen.screen.center() + out * 0.73,
            INK.gamma_multiply(0.8 * strength),
        );
    }
    for first in 0..2 * SIDES {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    pen.painter.add(mesh);
}
