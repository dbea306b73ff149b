//! What swings, spins and falls, and its shadows.

use super::Lane;
use super::form::Form;
use super::soil::Soil;
use crate::view::scene::brush::Brush;
use crate::view::scene::grass::Sward;
use crate::view::scene::mesh::{Layer, Vertex};
use glam::Vec3;
use windage_game::Scenery;

/// More bodies than this have no soft edges, and those that reach less far than this (m) no
/// shadows. Each would cost as much as the bodies do.
const CROWD: usize = 60;
const SMALL: f32 = 0.15;

pub fn draw(brush: &mut Brush, scenery: &Scenery, time: f64, lane: Lane, soil: &Soil) {
    let fringes = brush.fringes;
    let movers = scenery.movers(time);
    let is_a_crowd = movers.len() > CROWD;
    for (motion, pieces) in movers {
        // A body keeps to one layer, wherever it goes.
        let is_sharp = pieces
            .iter()
            .any(|piece| lane.holds(piece.centre.as_vec3()));
        brush.fringes = fringes && is_sharp && !is_a_crowd;
        for piece in pieces {
            let form = Form::of(piece).moved(&motion);
            // What has no mass is trimming, within the shadow of the rest.
            if !form.is_thin() && piece.mass > 0.0 && !(is_a_crowd && form.reach < SMALL) {
                shadow(brush, &form, soil);
            }
            if !brush.lens.sees(form.centre, form.reach) {
                continue;
            }
            if form.is_thin() && is_sharp {
                brush.solid = Layer::Solid;
                form.draw_thin(brush, pieces.len() == 1 && form.is_a_chain());
            } else {
                brush.solid = if is_sharp {
                    Layer::Pieces
                } else {
                    Layer::Surroundings
                };
                form.draw_as_seen(brush, None, Some(brush.lens));
            }
        }
    }
    brush.solid = Layer::Solid;
    brush.fringes = fringes;
}

/// On the ground, where that is not in shade already.
fn shadow(brush: &mut Brush, form: &Form, soil: &Soil) {
    const DARK: Vec3 = Vec3::new(0.04, 0.07, 0.14);
    const OPACITY: f32 = 0.4;
    /// It lies this far above the ground (m), and fades out over this share of its size.
    const LIFT: f32 = 0.015;
    const PENUMBRA: f32 = 0.12;
    /// A piece that reaches less far than this casts none, m.
    const SMALLEST: f32 = 0.05;
    let sun = brush.light.sun;
    let fallen = |at: Vec3| soil.floor().shadow_of(at, sun) + Vec3::Y * LIFT;
    let middle = fallen(form.centre);
    let opacity = OPACITY * soil.sun_at(middle);
    if form.reach < SMALLEST || !brush.lens.sees(middle, form.reach / sun.y) {
        return;
    }
    let outline = form.outline(sun).map(fallen);
    let spokes = outline.iter().chain(&outline[..1]).flat_map(|&edge| {
        [
            (0.0, opacity),
            (1.0 - PENUMBRA, opacity),
            (1.0 + PENUMBRA, 0.0),
        ]
        .map(|(share, alpha)| Vertex::soft(middle.lerp(edge, share), DARK, alpha))
    });
    brush.layer(Layer::Shade).grid(3, spokes);
}
