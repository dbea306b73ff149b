//! What a roving's gear shows: the wind down the lane, and where a moving mark will be met.

use crate::view::frame_state::{Act, FrameState};
use crate::view::hud::pen::Pen;
use crate::view::hud::style::{CORAL, GOLD, sans};
use crate::view::hud::target;
use crate::words::roving as r;
use egui::{Vec2, vec2};
use windage_game::Gift;

pub fn instruments(pen: &mut Pen, state: &FrameState) {
    if state.motion.act != Act::Aiming {
        return;
    }
    let game = &state.game;
    if state.game.contest.carries(Gift::HawksEye)
        && let Some(ahead) = game
            .mark_met(game.time)
            .and_then(|mark| pen.project(mark.place))
        && let Some((_, radius)) = target::on_screen(pen, state)
    {
        let ink = GOLD.gamma_multiply(state.motion.sight_opacity());
        pen.arc(ahead, 0.42 * radius, 1.0, 2.5, ink);
    }
    if state.game.contest.carries(Gift::Windsock) {
        let across = game.wind_readings().down_the_lane().x;
        let text = pen
            .words
            .fill(r::DOWN_THE_LANE, &[&format!("{:.1}", across.abs())]);
        if let Some(rect) = pen
            .room
            .find(vec2(100.0, 28.0), pen.room.inside().right_top())
        {
            pen.plate(rect);
            let way = Vec2::X * across.signum() as f32;
            pen.head(
                rect.right_center() - vec2(14.0, 0.0) + 5.0 * way,
                way,
                10.0,
                CORAL,
            );
            pen.text_from(
                rect.left_center() + vec2(9.0, 0.0),
                text,
                sans(14.0).ink(CORAL),
            );
        }
    }
}
