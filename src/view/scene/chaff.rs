//! What an arrow knocks out of each thing that it meets: straw, splinters, earth or sparks.

use super::brush::Brush;
use super::mesh::{Layer, Vertex, rgb};
use super::noise::Rng;
use crate::view::ease::ease;
use crate::view::frame_state::FrameState;
use glam::Vec3;
use windage_archery::{Impact, Wind};
use windage_game::Stuff;

const PIECES: u32 = 34;
/// How long they last, s.
const LASTS: f32 = 0.8;
/// They take up the air's velocity in this long, s.
const SLOWING: f32 = 0.3;

/// A piece's colour, and half its length and its width, m.
fn look(stuff: Stuff) -> (Vec3, f32, f32) {
    match stuff {
        Stuff::Straw => (rgb([246, 214, 130]), 0.016, 0.0022),
        Stuff::Wood => (rgb([226, 190, 138]), 0.012, 0.003),
        Stuff::Turf => (rgb([112, 86, 50]), 0.014, 0.01),
        Stuff::Stone => (rgb([204, 200, 190]), 0.006, 0.005),
        Stuff::Metal => (rgb([255, 236, 170]), 0.012, 0.0016),
        Stuff::Leaves => (rgb([120, 168, 60]), 0.022, 0.011),
        Stuff::Fruit => (rgb([250, 240, 196]), 0.008, 0.006),
        Stuff::Hemp | Stuff::Cloth => (rgb([244, 226, 176]), 0.02, 0.002),
        Stuff::Rubber => (rgb([255, 190, 150]), 0.035, 0.014),
        Stuff::Clay => (rgb([222, 146, 100]), 0.012, 0.008),
        Stuff::Glass => (rgb([255, 244, 200]), 0.012, 0.004),
    }
}

pub fn draw(brush: &mut Brush, state: &FrameState) {
    let is_on_show = state.is_after_the_hit() && !state.settings.reduced_motion;
    let Some(last) = state.game.last.filter(|_| is_on_show) else {
        return;
    };
    let meetings = last.shot.passes().iter().chain([last.shot.impact()]);
    for (impact, &(_, stuff)) in meetings.zip(&last.met) {
        throw(brush, state, impact, stuff);
    }
}

fn throw(brush: &mut Brush, state: &FrameState, impact: &Impact, stuff: Stuff) {
    let age = (state.shot_time() - impact.pose.time) as f32;
    if !(0.0..LASTS).contains(&age) {
        return;
    }
    let (colour, long, wide) = look(stuff);
    let back = -impact.pose.axis.as_vec3();
    let back = if stuff == Stuff::Turf { Vec3::Y } else { back };
    let falling = Vec3::NEG_Y * state.rules().venue.conditions.gravity as f32 * SLOWING;
    let settled = 0.4 * state.velocity(impact.point, state.time()).as_vec3() + falling;
    let thrown_for = SLOWING * -(-age / SLOWING).exp_m1();
    let alpha = 1.0 - ease(2.0 * age / LASTS - 1.0);
    let axes = brush.lens.axes;
    let mut rng = Rng(11);
    for _ in 0..PIECES {
        let aside = Vec3::new(rng.roll(), rng.roll(), rng.roll()) * 2.0 - 1.0;
        let thrown = (back * rng.between(0.4, 1.6) + aside) * rng.between(0.6, 2.4);
        let at = impact.point.as_vec3() + thrown * thrown_for + settled * (age - thrown_for);
        let (sin, cos) = (rng.between(0.0, 6.0) + rng.between(-14.0, 14.0) * age).sin_cos();
        let along = axes * Vec3::new(cos, sin, 0.0) * long * rng.between(0.5, 1.3);
        let across = axes * Vec3::new(-sin, cos, 0.0) * wide;
        let shade = colour * rng.between(0.7, 1.05);
        let corners = [along, across, -along, -across];
        brush
            .layer(Layer::Soft)
            .fan(corners.map(|out| Vertex::soft(at + out, shade, alpha)));
    }
}
