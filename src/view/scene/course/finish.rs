//! Which pattern a piece has, by what it is made of and by its size.

use super::form::{Form, Shape};
use super::patterns::Pattern;
use glam::{Vec2, Vec3};
use windage_game::Stuff;

/// How a surface is patterned.
#[derive(Clone, Copy)]
pub struct Finish {
    /// The pattern's repeats to the metre, along it and across it.
    pub scale: Vec2,
    /// The pattern and its strength, as the shader reads them.
    pub code: f32,
}

fn finish(pattern: Pattern, strength: f32, scale: [f32; 2]) -> Finish {
    Finish {
        scale: scale.into(),
        code: pattern.code(strength),
    }
}

impl Form {
    pub fn finish(&self) -> Finish {
        /// Timber that is wider than this both ways is boarded, and stone that is so long is built, m.
        const BOARDED: f32 = 0.58;
        const BUILT: f32 = 0.85;
        /// Stone that is thinner than this and lies at a slant is a roof, m.
        const SLATES: f32 = 0.2;
        /// Round timber that is thicker than this (m), and has less red than this, is in its bark.
        const BOUGH: f32 = 0.2;
        const BARK: f32 = 0.45;
        /// Straw that is wider than this both ways is a stack of bales, m.
        const STACKED: f32 = 2.0;
        let size = match self.shape {
            Shape::Block(size) => size,
            Shape::Drum { radius, length } => Vec3::new(2.0 * radius, 0.0, length),
            Shape::Ball(_) | Shape::Dome { .. } => Vec3::ZERO,
        };
        let width = size.element_sum() - size.min_element() - size.max_element();
        let is_a_drum = matches!(self.shape, Shape::Drum { .. });
        let up = if is_a_drum { Vec3::Z } else { Vec3::Y };
        let is_upright = (self.rotation * up).y.abs() > 0.999;
        match self.stuff {
            Stuff::Wood
                if is_a_drum && size.x > BOUGH && size.z > 1.2 * size.x && self.colour.x < BARK =>
            {
                finish(Pattern::Leaves, 0.9, [0.12, 0.9])
            }
            Stuff::Wood if width > BOARDED => finish(Pattern::Planks, 0.9, [0.3, 0.55]),
            Stuff::Wood => finish(Pattern::Fibres, 0.5, [0.45, 1.7]),
            Stuff::Straw if !is_a_drum && width > STACKED => {
                finish(Pattern::Courses, 0.7, [0.16, 0.2])
            }
            Stuff::Straw => finish(Pattern::Fibres, 1.1, [1.1, 0.9]),
            Stuff::Stone if size.y > 0.0 && size.y < SLATES && !is_upright => {
                finish(Pattern::Courses, 0.75, [0.45, 0.3])
            }
            Stuff::Stone if is_upright && size.max_element() > BUILT => {
                finish(Pattern::Courses, 1.0, [0.36, 0.4])
            }
            Stuff::Stone | Stuff::Turf => finish(Pattern::Leaves, 0.36, [0.6, 0.6]),
            Stuff::Leaves => finish(Pattern::Leaves, 1.6, [0.5, 0.5]),
            Stuff::Hemp | Stuff::Cloth | Stuff::Clay => finish(Pattern::Fibres, 0.25, [0.6, 0.6]),
            Stuff::Metal | Stuff::Fruit => finish(Pattern::Fibres, 0.15, [1.0, 1.0]),
            Stuff::Rubber | Stuff::Glass => finish(Pattern::Fibres, 0.0, [1.0, 1.0]),
        }
    }
}
