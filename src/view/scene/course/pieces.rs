//! The surfaces of blocks, balls, discs and rods.

use super::chain;
use super::form::{Form, Shape};
use super::patterns::Pattern;
use super::sunshine::Sunshine;
use crate::view::camera::Lens;
use crate::view::ease::ease;
use crate::view::scene::brush::{Brush, Knot, knot};
use crate::view::scene::mesh::Layer;
use glam::{Vec2, Vec3};
use std::f32::consts::{PI, TAU};
use windage_archery::Solid;
use windage_game::Stuff;

/// A face that takes shadows has a knot about this often, m.
const CELL: f32 = 1.5;
/// A fruit is seen from so near that it has at least so many sides.
const SMOOTH: usize = 20;
/// A straw boss is coiled from a rope this thick, m.
const ROPE: f32 = 0.065;

impl Form {
    /// As a rod, or if it `is_a_chain` as the links that would fill that.
    pub fn draw_thin(&self, brush: &mut Brush, is_a_chain: bool) {
        if let Shape::Drum { radius, length } = self.shape {
            let [from, to] = [-0.5, 0.5].map(|end| self.place(Vec3::Z * end * length));
            if is_a_chain {
                chain::draw(brush, [from, to], radius);
            } else {
                brush.rod(from, to, radius, self.colour);
            }
        }
    }

    /// With `sunshine` it takes shadows, and without it is wholly in the sun.
    pub fn draw(&self, brush: &mut Brush, sunshine: Option<&Sunshine>) {
        self.draw_as_seen(brush, sunshine, None);
    }

    /// The same, but with only so much of a drum as shows through a `lens`, if there is one.
    pub fn draw_as_seen(&self, brush: &mut Brush, sunshine: Option<&Sunshine>, lens: Option<Lens>) {
        brush.gloss = match self.stuff {
            Stuff::Metal | Stuff::Rubber | Stuff::Glass => 0.6,
            Stuff::Fruit => 0.4,
            _ => 0.0,
        };
        let is_watched = brush.solid == Layer::Pieces;
        let eye = lens.map(|lens| self.rotation.inverse() * (lens.eye - self.centre));
        let pixel = lens.map_or(0.0, |lens| lens.pixel * lens.eye.distance(self.centre));
        let mut surface = |columns: usize, closed: bool, mut knots: Vec<Knot>| {
            for knot in &mut knots {
                knot.at = self.place(knot.at);
                knot.normal = self.rotation * knot.normal;
                if let Some(sunshine) = sunshine {
                    shade(knot, sunshine);
                }
            }
            brush.surface(columns, closed, &knots);
        };
        match self.shape {
            Shape::Block(size) => {
                for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
                    let (columns, knots) = self.face(size, normal, sunshine.is_some());
                    surface(columns, false, knots);
                }
            }
            Shape::Ball(radius) => {
                let least = if self.stuff == Stuff::Fruit && is_watched {
                    SMOOTH
                } else {
                    0
                };
                let sides = sides(radius, is_watched).max(least);
                surface(sides + 1, true, self.ball(radius, sides));
            }
            Shape::Dome { radius, cut } => {
                let sides = sides(radius, true).max(SMOOTH);
                surface(sides + 1, true, self.dome(radius, cut, sides));
                surface(sides + 1, true, self.flesh(radius, cut, sides));
            }
            Shape::Drum { radius, length } => {
                // With so many, no side is half a pixel from the circle.
                let enough = (PI * (radius / pixel).sqrt()).max(5.0) as usize;
                let sides = sides(radius, is_watched).min(enough);
                surface(sides + 1, true, self.barrel(radius, length, sides));
                for z in [-0.5 * length, 0.5 * length] {
                    let may_be_seen = eye.is_none_or(|eye| (eye.z - z) * z > 0.0);
                    if may_be_seen && !self.is_thin() {
                        surface(sides + 1, true, self.lid(radius, z, sides));
                    }
                }
            }
        }
        brush.gloss = 0.0;
    }

    /// A knot in its own axes, which is `along` and `across` its pattern by so much, m.
    fn knot(&self, at: Vec3, normal: Vec3, along: f32, across: f32) -> Knot {
        Knot {
            grain: self.grain(along, across),
            ..knot(at, normal, self.colour)
        }
    }

    /// One face of a block, and how many columns its knots are in.
    fn face(&self, size: Vec3, normal: Vec3, is_divided: bool) -> (usize, Vec<Knot>) {
        /// Timber with a face this many times as long as it is wide has its grain along that.
        const BEAM: f32 = 2.5;
        let u = if normal.x == 0.0 { Vec3::X } else { Vec3::Z };
        let v = Vec3::ONE - u - normal.abs();
        let extent = Vec2::new(size.dot(u), size.dot(v));
        let cells = if is_divided {
            (extent / CELL).ceil()
        } else {
            Vec2::ONE
        };
        // Boards stand upright and courses lie level, however their block is turned.
        let outwards = self.rotation * normal;
        let level = self.rotation.inverse() * Vec3::Y.cross(outwards);
        let is_beam = self.stuff == Stuff::Wood
            && extent.max_element() > BEAM * extent.min_element()
            && extent.min_element() < 1.0;
        let along = match (level.length() > 0.1, self.stuff) {
            _ if is_beam && extent.x > extent.y => u,
            _ if is_beam => v,
            (true, Stuff::Wood) => normal.cross(level.normalize()),
            (true, _) => level.normalize(),
            (false, _) => u,
        };
        let across = normal.cross(along);
        // Measured from the world's origin, a fixed wall's courses run on into the next.
        let origin = match self.solid {
            Solid::Block {
                centre, rotation, ..
            } => (rotation.inverse() * centre).as_vec3(),
            _ => Vec3::ZERO,
        };
        let mut knots = Vec::new();
        for row in 0..=cells.y as u32 {
            for column in 0..=cells.x as u32 {
                let offset = (Vec2::new(column as f32, row as f32) / cells - 0.5) * extent;
                let at = normal * size / 2.0 + u * offset.x + v * offset.y;
                knots.push(self.knot(
                    at,
                    normal,
                    (origin + at).dot(along),
                    (origin + at).dot(across),
                ));
            }
        }
        (cells.x as usize + 1, knots)
    }

    fn ball(&self, radius: f32, sides: usize) -> Vec<Knot> {
        let rows = sides / 2;
        let mut knots = Vec::new();
        for row in 0..=rows {
            let angle = PI * row as f32 / rows as f32;
            for (turn, out) in around(sides) {
                let normal = Vec3::new(out.x, 0.0, out.y) * angle.sin() - Vec3::Y * angle.cos();
                knots.push(self.knot(normal * radius, normal, turn * radius, angle * radius));
            }
        }
        knots
    }

    /// The skin of half a fruit, whose cut is at this `z`.
    fn dome(&self, radius: f32, z: f32, sides: usize) -> Vec<Knot> {
        const ROWS: u8 = 5;
        let mut knots = Vec::new();
        for row in 0..=ROWS {
            let (sin, cos) = (PI / 2.0 * f32::from(row) / f32::from(ROWS)).sin_cos();
            for (turn, out) in around(sides) {
                let normal = (out * sin).extend(-cos);
                knots.push(self.knot(normal * radius + Vec3::Z * z, normal, turn * radius, 0.0));
            }
        }
        knots
    }

    /// Its cut: the pips, the flesh and the edge of the skin.
    fn flesh(&self, radius: f32, z: f32, sides: usize) -> Vec<Knot> {
        const PIPS: Vec3 = Vec3::new(0.35, 0.2, 0.1);
        const FLESH: Vec3 = Vec3::new(1.0, 0.95, 0.74);
        let rings = [
            (0.0, PIPS),
            (0.14, PIPS),
            (0.2, FLESH),
            (0.92, FLESH),
            (1.0, self.colour),
        ];
        let ring = |(share, colour): (f32, Vec3)| {
            around(sides).map(move |(_, out)| Knot {
                colour,
                ..self.knot((out * share * radius).extend(z), Vec3::Z, 0.0, 0.0)
            })
        };
        rings.into_iter().flat_map(ring).collect()
    }

    /// A drum's curved side. Straw is wound round it, and timber's grain runs along it.
    fn barrel(&self, radius: f32, length: f32, sides: usize) -> Vec<Knot> {
        let mut knots = Vec::new();
        for z in [-length / 2.0, length / 2.0] {
            for (turn, out) in around(sides) {
                let at = (out * radius).extend(z);
                knots.push(match self.stuff {
                    Stuff::Wood => self.knot(at, out.extend(0.0), z, turn * radius),
                    _ => self.knot(at, out.extend(0.0), turn * radius, z),
                });
            }
        }
        knots
    }

    /// A drum's flat end at this `z`. One of straw is coiled, and one of timber is pale where it was sawn.
    fn lid(&self, radius: f32, z: f32, sides: usize) -> Vec<Knot> {
        const SAWN: Vec3 = Vec3::new(0.86, 0.72, 0.5);
        /// The pattern of planks has eight to a repeat.
        const COILS: f32 = 1.0 / (8.0 * ROPE);
        let normal = Vec3::Z * z.signum();
        let mut knots = Vec::new();
        for reach in [0.0, radius] {
            for (turn, out) in around(sides) {
                let at = (out * reach).extend(z);
                let mut knot = self.knot(at, normal, at.x, at.y);
                match self.stuff {
                    Stuff::Straw => {
                        knot.grain =
                            Vec3::new(turn * radius, reach * COILS, Pattern::Planks.code(0.8))
                    }
                    Stuff::Wood if z.abs() > 1.5 * radius => knot.colour = SAWN,
                    _ => {}
                }
                knots.push(knot);
            }
        }
        knots
    }
}

/// How many sides something round has. What `is_watched` is seen from nearer.
fn sides(radius: f32, is_watched: bool) -> usize {
    const PER_ROOT_METRE: f32 = 24.0;
    const FEWEST: f32 = 5.0;
    let closeness = if is_watched { 2.2 } else { 1.0 };
    (closeness * PER_ROOT_METRE * radius.sqrt()).max(FEWEST) as usize
}

/// Each side's angle, and the way out there. The last is the first again.
fn around(sides: usize) -> impl Iterator<Item = (f32, Vec2)> {
    let turns = (0..=sides).map(move |side| TAU * side as f32 / sides as f32);
    turns.map(|turn| (turn, Vec2::from_angle(turn)))
}

/// Gives a knot its share of the sun, in place of its opacity, and darkens it near the ground.
fn shade(knot: &mut Knot, sunshine: &Sunshine) {
    /// The sun is looked for from this far outside the surface, m.
    const OUTSIDE: f32 = 0.16;
    /// At the ground a surface has this share of the sky's light, and has it all from this height, m.
    const AT_THE_FOOT: f32 = 0.78;
    const OPEN: f32 = 0.9;
    let clearance = sunshine.floor.clearance(knot.at);
    let lifted = knot.at + Vec3::Y * (OUTSIDE - clearance).max(0.0);
    knot.opacity = sunshine.at(lifted + knot.normal * OUTSIDE);
    knot.colour *= AT_THE_FOOT + (1.0 - AT_THE_FOOT) * ease(clearance / OPEN);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::camera::Camera;
    use crate::view::scene::brush::Faces;
    use crate::view::scene::light::Light;
    use crate::view::scene::mesh::Layers;
    use windage_game::Station;

    #[test]
    fn every_corner_that_is_drawn_is_on_the_solid_that_is_struck() {
        /// A corner may be off by this share of its distance from its piece's centre.
        const SLACK: f64 = 5e-3;
        let camera = Camera {
            eye: Vec3::Y,
            at: Vec3::NEG_Z,
            field: 1.0,
        };
        for station in Station::all() {
            for piece in station.site.fixed() {
                let mut layers = Layers::default();
                let mut brush =
                    Brush::new(camera.lens(Vec2::ONE), &Light::FIELD, &mut layers, false);
                brush.faces = Faces::All;
                brush.solid = Layer::Pieces;
                Form::of(piece).draw(&mut brush, None);
                for vertex in &brush.layer(Layer::Pieces).vertices {
                    let out = vertex.at.as_dvec3() - piece.centre;
                    let at = |share: f64| piece.centre + out * share;
                    let struck = piece.solid.sweep(at(1.0 + SLACK), at(1.0 - SLACK));
                    assert!(struck.is_some(), "{}: {}", station.name, vertex.at);
                }
            }
        }
    }
}
