//! The glow of lamps.

use super::form::Form;
use crate::view::scene::brush::Brush;
use crate::view::scene::mesh::{Layer, Vertex, circle};
use glam::{Vec2, Vec3};

const SIDES: usize = 8;
/// From the middle outwards: so many of the lamp's radii, how near to white, and the opacity.
const HALO: [(f32, f32, f32); 4] = [
    (0.0, 0.8, 1.0),
    (0.9, 0.35, 1.0),
    (1.4, 0.0, 0.4),
    (3.4, 0.0, 0.0),
];

pub fn draw(brush: &mut Brush, lamps: &[Form], clock: f32) {
    let lens = brush.lens;
    for (lamp, number) in lamps.iter().zip(0u16..) {
        if !lens.sees(lamp.centre, 4.0 * lamp.reach) {
            continue;
        }
        let radius = lamp.reach * (1.0 + 0.08 * (2.0 * clock + f32::from(number)).sin());
        let spoke = |way: Vec2| {
            let out = lens.axes * way.extend(0.0);
            HALO.map(|(radii, whiteness, opacity)| {
                let colour = lamp.colour.lerp(Vec3::ONE, whiteness);
                Vertex::soft(lamp.centre + out * radii * radius, colour, opacity)
            })
        };
        brush
            .layer(Layer::Soft)
            .grid(HALO.len(), circle(SIDES).flat_map(spoke));
    }
}
