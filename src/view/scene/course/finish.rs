//! Which pattern a piece has, by what it is made of and by its size.

use super::form::{Form, Shape};
use super::patterns::Pattern;
use glam::{Vec2, Vec3};
use windage_game::Stuff;

impl Form {
    /// For a place that is `along` and `across` its pattern by so much (m): where that is in the
    /// texture, and then the pattern and its strength, as the shader reads them.
    pub fn grain(&self, along: f32, across: f32) -> Vec3 {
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
        // The scale is the pattern's repeats to the metre, along it and across it.
        let (pattern, strength, scale) = match self.stuff {
            Stuff::Wood
                if is_a_drum && size.x > BOUGH && size.z > 1.2 * size.x && self.colour.x < BARK =>
            {
                (Pattern::Leaves, 0.9, [0.12, 0.9])
            }
            Stuff::Wood if width > BOARDED => (Pattern::Planks, 0.9, [0.3, 0.55]),
            Stuff::Wood => (Pattern::Fibres, 0.5, [0.45, 1.7]),
            Stuff::Straw if !is_a_drum && width > STACKED => (Pattern::Courses, 0.7, [0.16, 0.2]),
            Stuff::Straw => (Pattern::Fibres, 1.1, [1.1, 0.9]),
            Stuff::Stone if size.y > 0.0 && size.y < SLATES && !is_upright => {
                (Pattern::Courses, 0.75, [0.45, 0.3])
            }
            Stuff::Stone if is_upright && size.max_element() > BUILT => {
                (Pattern::Courses, 1.0, [0.36, 0.4])
            }
            Stuff::Stone | Stuff::Turf => (Pattern::Leaves, 0.36, [0.6, 0.6]),
            Stuff::Leaves => (Pattern::Leaves, 1.6, [0.5, 0.5]),
            Stuff::Hemp | Stuff::Cloth | Stuff::Clay => (Pattern::Fibres, 0.25, [0.6, 0.6]),
            Stuff::Metal | Stuff::Fruit => (Pattern::Fibres, 0.15, [1.0, 1.0]),
            Stuff::Rubber | Stuff::Glass => (Pattern::Fibres, 0.0, [1.0, 1.0]),
        };
        (Vec2::new(along, across) * Vec2::from(scale)).extend(pattern.code(strength))
    }
}
