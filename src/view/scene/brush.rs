//! Lit surfaces and rods with smooth edges.
//!
//! Multisampling is too dear for a software renderer. Instead each outline gets a fringe one pixel
//! wide that fades to nothing, and a rod thinner than a few pixels becomes a ribbon whose opacity
//! is the share of a pixel that it covers. Neither flickers as the view moves.

use super::mesh::{Layer, Mesh, Vertex};
use crate::view::camera::Lens;
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;

const SUNLIGHT: Vec3 = Vec3::new(0.66, 0.55, 0.38);
const SKYLIGHT: Vec3 = Vec3::new(0.62, 0.66, 0.74);
const GROUNDLIGHT: Vec3 = Vec3::new(0.46, 0.49, 0.42);

/// A point of a surface.
#[derive(Clone, Copy, Default)]
pub struct Knot {
    pub at: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    /// Where it is in the fibres' texture, and how much they show.
    pub grain: Vec3,
}

/// A cross-section of a rod: an ellipse with these two radii.
#[derive(Clone, Copy)]
pub struct Ring {
    pub at: Vec3,
    pub radii: Vec2,
    pub colour: Vec3,
}

pub fn ring(at: Vec3, radius: f32, colour: Vec3) -> Ring {
    Ring {
        at,
        radii: Vec2::splat(radius),
        colour,
    }
}

pub struct Brush {
    pub lens: Lens,
    pub sun: Vec3,
    /// How bright the highlights are on what is drawn next.
    pub gloss: f32,
    pub layers: [Mesh; Layer::ALL.len()],
}

impl Brush {
    pub fn new(lens: Lens, sun: Vec3) -> Self {
        Self {
            lens,
            sun,
            gloss: 0.0,
            layers: Default::default(),
        }
    }

    pub fn layer(&mut self, layer: Layer) -> &mut Mesh {
        &mut self.layers[layer as usize]
    }

    pub fn light(&self, at: Vec3, normal: Vec3, colour: Vec3) -> Vec3 {
        let diffuse = GROUNDLIGHT.lerp(SKYLIGHT, 0.5 + 0.5 * normal.y)
            + SUNLIGHT * normal.dot(self.sun).max(0.0).sqrt() * 0.85;
        let halfway = || (self.sun + (self.lens.eye - at).normalize_or_zero()).normalize_or_zero();
        let glint = if self.gloss > 0.0 {
            self.gloss * normal.dot(halfway()).max(0.0).powi(16)
        } else {
            0.0
        };
        colour * diffuse + glint * Vec3::new(1.0, 0.93, 0.8)
    }

    /// A grid of knots, of which only what faces the eye is drawn. A `closed` one's last column
    /// repeats its first.
    pub fn surface(&mut self, columns: usize, closed: bool, knots: &[Knot]) {
        let (eye, rows) = (self.lens.eye, knots.len() / columns);
        let faces = |i: usize| {
            !(i + 1).is_multiple_of(columns) && i / columns + 1 < rows && {
                let [a, b, c, d] = [0, 1, columns, columns + 1].map(|step| &knots[i + step]);
                let normal = (d.at - a.at).cross(c.at - b.at);
                normal.dot(eye - a.at) * normal.dot(a.normal + b.normal + c.normal + d.normal) > 0.0
            }
        };
        let facing: Vec<bool> = (0..knots.len()).map(faces).collect();
        let lit: Vec<Vec3> = knots
            .iter()
            .map(|knot| self.light(knot.at, knot.normal, knot.colour))
            .collect();
        let vertices = knots
            .iter()
            .zip(&lit)
            .map(|(knot, colour)| Vertex::new(knot.at, colour.extend(1.0), knot.grain));
        self.layer(Layer::Solid)
            .some_of_grid(columns, vertices, |i| facing[i]);

        for i in (0..knots.len()).filter(|&i| facing[i]) {
            let (column, last) = (i % columns, columns - 2);
            let left = if column > 0 {
                facing[i - 1]
            } else {
                closed && facing[i + last]
            };
            let right = if column < last {
                facing[i + 1]
            } else {
                closed && facing[i - last]
            };
            let [a, b, c, d] = [i, i + 1, i + columns, i + columns + 1];
            let middle = (knots[a].at + knots[b].at + knots[c].at + knots[d].at) / 4.0;
            for (neighbour, from, to) in [
                (left, a, c),
                (right, b, d),
                (i >= columns && facing[i - columns], a, b),
                (facing[c], c, d),
            ] {
                if !neighbour {
                    self.fringe(
                        [(knots[from].at, lit[from]), (knots[to].at, lit[to])],
                        middle,
                    );
                }
            }
        }
    }

    /// Softens an edge, on the side away from `inside`.
    pub fn fringe(&mut self, [(a, a_colour), (b, b_colour)]: [(Vec3, Vec3); 2], inside: Vec3) {
        let Some(across) = (b - a).cross(a - self.lens.eye).try_normalize() else {
            return;
        };
        let out = across * across.dot(a - inside).signum();
        let [far_a, far_b] = [a, b].map(|end| end + out * self.lens.pixel_at(end));
        let corners = [
            (a, a_colour, 1.0),
            (b, b_colour, 1.0),
            (far_b, b_colour, 0.0),
            (far_a, a_colour, 0.0),
        ];
        self.layer(Layer::Soft)
            .fan(corners.map(|(at, colour, alpha)| Vertex::soft(at, colour, alpha)));
    }

    /// Cloth or feather, seen from either side, in rows of two points.
    pub fn sheet(&mut self, rows: &[([Vec3; 2], Vec3)]) {
        let mut knots = Vec::with_capacity(2 * rows.len());
        for (i, &([a, b], colour)) in rows.iter().enumerate() {
            let (before, after) = (
                rows[i.saturating_sub(1)].0,
                rows[(i + 1).min(rows.len() - 1)].0,
            );
            let normal = (after[0] - before[0])
                .cross(after[1] + before[1] - after[0] - before[0])
                .normalize_or_zero();
            let seen = normal * normal.dot(self.lens.eye - a).signum();
            // Light comes through it, so its shaded side is never dark.
            let colour = colour * (1.0 + 0.45 * (-seen.dot(self.sun)).max(0.0));
            knots.extend([a, b].map(|at| Knot {
                at,
                normal: seen,
                colour,
                ..Knot::default()
            }));
        }
        self.surface(2, false, &knots);
    }

    /// A sawn timber, with its grain along its own y.
    pub fn block(&mut self, centre: Vec3, rotation: Quat, size: Vec3, colour: Vec3, grain: f32) {
        for (face, sign) in (0..3).flat_map(|face| [(face, -1.0), (face, 1.0)]) {
            let [normal, u, v] =
                [face, (face + 1) % 3, (face + 2) % 3].map(|axis| Vec3::AXES[axis]);
            let knot = |(s, t): (f32, f32)| {
                let local = (normal * sign + u * s + v * t) * size / 2.0;
                let grain = Vec3::new(
                    local.y * 0.45 + centre.x,
                    (local.x + local.z) * 1.7 + centre.y,
                    grain,
                );
                Knot {
                    at: centre + rotation * local,
                    normal: rotation * normal * sign,
                    colour,
                    grain,
                }
            };
            self.surface(
                2,
                false,
                &[(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(knot),
            );
        }
    }

    /// A rod through `rings`, whose first radii lie as near as they can along `across`.
    pub fn tube(&mut self, rings: &[Ring], across: Vec3) {
        let pixels = rings
            .iter()
            .map(|ring| ring.radii.max_element() / self.lens.pixel_at(ring.at))
            .fold(0.0, f32::max);
        if pixels < 1.6 {
            return self.ribbon(rings, None, 1.0);
        }
        let sides = (4.0 + pixels * 0.8).min(14.0) as usize;
        let mut knots = Vec::with_capacity(rings.len() * (sides + 1));
        for (i, ring) in rings.iter().enumerate() {
            let (along, taper) = heading(rings, i);
            let u = across
                .reject_from_normalized(along)
                .try_normalize()
                .unwrap_or_else(|| along.any_orthonormal_vector());
            let v = along.cross(u);
            knots.extend((0..=sides).map(|side| {
                let turn = Vec2::from_angle(TAU * side as f32 / sides as f32);
                let out = (u * turn.x * (ring.radii.y + 1e-6) + v * turn.y * (ring.radii.x + 1e-6))
                    .normalize();
                let at = ring.at + u * turn.x * ring.radii.x + v * turn.y * ring.radii.y;
                Knot {
                    at,
                    normal: (out - along * taper).normalize(),
                    colour: ring.colour,
                    ..Knot::default()
                }
            }));
        }
        self.surface(sides + 1, true, &knots);
    }

    /// A round rod of one colour, with rounded ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec3) {
        let end = (to - from).normalize_or_zero() * radius;
        let rings = [
            (from - end, 0.0),
            (from - end * 0.7, 0.72),
            (from, 1.0),
            (to, 1.0),
            (to + end * 0.7, 0.72),
            (to + end, 0.0),
        ];
        let rings = rings.map(|(at, share)| ring(at, radius * share, colour));
        let is_fat = radius > 2.5 * self.lens.pixel_at(from).min(self.lens.pixel_at(to));
        self.tube(if is_fat { &rings } else { &rings[2..4] }, Vec3::X);
    }

    /// A see-through band along `rings`: lit and turned to the eye, or else unlit and lying on the
    /// plane with the normal `flat`.
    pub fn ribbon(&mut self, rings: &[Ring], flat: Option<Vec3>, opacity: f32) {
        let is_wide = rings
            .iter()
            .any(|ring| ring.radii.max_element() > 0.9 * self.lens.pixel_at(ring.at));
        let mut vertices = Vec::with_capacity(4 * rings.len());
        for (i, ring) in rings.iter().enumerate() {
            let (along, to_eye) = (
                heading(rings, i).0,
                (self.lens.eye - ring.at).normalize_or_zero(),
            );
            let square = along.cross(to_eye).normalize_or_zero();
            let side = flat.map_or(square, |normal| along.cross(normal).normalize_or_zero());
            // On a plane seen at a slant, a pixel covers more of the band's width.
            let (radius, pixel) = (
                ring.radii.max_element(),
                self.lens.pixel_at(ring.at) / side.dot(square).abs().max(0.1),
            );
            let (core, edge) = if is_wide {
                (
                    (radius - pixel / 2.0).max(0.0),
                    (radius + pixel / 2.0).max(pixel),
                )
            } else {
                (0.0, pixel * 1.1)
            };
            let alpha = opacity * (2.0 * radius / (core + edge)).min(1.0);
            let shade = |lean: f32| match flat {
                Some(_) => ring.colour,
                None => self.light(
                    ring.at,
                    (square.cross(along) + side * lean).normalize_or(Vec3::Y),
                    ring.colour,
                ),
            };
            let wide = [
                (-edge, -0.8, 0.0),
                (-core, -0.8, alpha),
                (core, 0.8, alpha),
                (edge, 0.8, 0.0),
            ];
            let thin = [(-edge, 0.0, 0.0), (0.0, 0.0, alpha), (edge, 0.0, 0.0)];
            let columns = if is_wide { &wide[..] } else { &thin[..] };
            vertices.extend(columns.iter().map(|&(offset, lean, alpha)| {
                Vertex::soft(ring.at + side * offset, shade(lean), alpha)
            }));
        }
        self.layer(Layer::Soft)
            .grid(3 + usize::from(is_wide), vertices);
    }
}

/// The direction of a rod at its `i`th ring, and how fast it widens there.
fn heading(rings: &[Ring], i: usize) -> (Vec3, f32) {
    let (before, after) = (
        rings[i.saturating_sub(1)],
        rings[(i + 1).min(rings.len() - 1)],
    );
    let step = after.at - before.at;
    (
        step.normalize_or(Vec3::Y),
        (after.radii.x - before.radii.x) / step.length().max(1e-6),
    )
}
