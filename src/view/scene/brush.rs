//! Surfaces and rods with smooth edges.
//!
//! Multisampling is too dear for a software renderer. There each outline gets a fringe one pixel
//! wide that fades to nothing. Everywhere, a rod thinner than a few pixels becomes a ribbon whose
//! opacity is the share of a pixel that it covers. Neither flickers as the view moves.

use super::light::Light;
use super::mesh::{Layer, Layers, Mesh, Vertex};
use crate::view::camera::Lens;
use glam::{Mat3, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// A rod whose radius is less than this many pixels is a ribbon.
const THINNEST_TUBE: f32 = 1.6;
/// An edge that is shorter than this many pixels is not worth softening.
const SHORTEST_FRINGE: f32 = 0.7;
/// A piece of a bent thing need be no shorter than this many pixels.
const SHORTEST_PIECE: f32 = 4.0;
/// With so many sides to the root of its radius in pixels, a rod is within half a pixel of round.
const SIDES_PER_ROOT_PIXEL: f32 = 3.2;
const MOST_SIDES: f32 = 22.0;

/// A point of a surface.
#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    pub opacity: f32,
    /// Where it is in the fibres' texture, and how much they show.
    pub grain: Vec3,
}

impl Knot {
    fn vertex(&self, to_world: Mat3, gloss: f32) -> Vertex {
        Vertex::new(self.at, self.colour.extend(self.opacity), self.grain)
            .facing(to_world * self.normal, gloss)
    }
}

pub fn knot(at: Vec3, normal: Vec3, colour: Vec3) -> Knot {
    Knot {
        at,
        normal,
        colour,
        opacity: 1.0,
        grain: Vec3::ZERO,
    }
}

/// One face of a closed surface. Its numbers are short, since every frame reads thousands of them.
pub struct Quad {
    /// Its knots, anticlockwise from outside.
    pub corners: [u16; 4],
    /// The quad beyond the side that starts at each.
    pub neighbours: [u16; 4],
}

/// A cross-section of a rod.
#[derive(Clone, Copy)]
pub struct Ring {
    pub at: Vec3,
    pub radius: f32,
    pub colour: Vec3,
}

pub fn ring(at: Vec3, radius: f32, colour: Vec3) -> Ring {
    Ring { at, radius, colour }
}

/// How much of a surface is drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Faces {
    /// Those that face the eye.
    Front,
    /// For what is built once, and seen from anywhere.
    All,
    /// For the fringes of what was built so.
    None,
}

pub struct Brush<'a> {
    pub lens: Lens,
    pub light: Light,
    /// From the axes that are drawn in to the world's.
    pub to_world: Mat3,
    /// How bright the highlights are on what is drawn next, 0 to 1.
    pub gloss: f32,
    pub faces: Faces,
    pub fringes: bool,
    /// Where surfaces go, and where ribbons and fringes do.
    pub solid: Layer,
    pub soft: Layer,
    layers: &'a mut Layers,
    /// Kept between surfaces for their memory.
    facing: Vec<bool>,
    knots: Vec<Knot>,
}

impl<'a> Brush<'a> {
    pub fn new(lens: Lens, light: &Light, layers: &'a mut Layers, fringes: bool) -> Self {
        Self {
            lens,
            light: *light,
            to_world: Mat3::IDENTITY,
            gloss: 0.0,
            faces: Faces::Front,
            fringes,
            solid: Layer::Solid,
            soft: Layer::Soft,
            layers,
            facing: Vec::new(),
            knots: Vec::new(),
        }
    }

    pub fn layer(&mut self, layer: Layer) -> &mut Mesh {
        &mut self.layers[layer as usize]
    }

    /// Softens the outline of something that does not move, if edges are being softened.
    pub fn outline_of(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.fringes {
            self.faces = Faces::None;
            draw(self);
            self.faces = Faces::Front;
        }
    }

    /// Draws something that has an origin of its own.
    pub fn shifted(&mut self, origin: Vec3, draw: impl FnOnce(&mut Self)) {
        if origin == Vec3::ZERO {
            return draw(self);
        }
        let before = self.layers.each_ref().map(|mesh| mesh.vertices.len());
        let eye = self.lens.eye;
        self.lens.eye -= origin;
        draw(self);
        self.lens.eye = eye;
        for (mesh, first) in self.layers.iter_mut().zip(before) {
            for vertex in &mut mesh.vertices[first..] {
                vertex.at += origin;
            }
        }
    }

    fn lit(&self, normal: Vec3, colour: Vec3) -> Vec3 {
        colour * self.light.on(self.to_world * normal)
    }

    /// A grid of knots. A `closed` one's last column repeats its first.
    pub fn surface(&mut self, columns: usize, closed: bool, knots: &[Knot]) {
        let mut facing = std::mem::take(&mut self.facing);
        facing.clear();
        facing.resize(knots.len(), false);
        // More than zero if the quads run anticlockwise from outside.
        let mut winding = 0.0;
        for row in 0..knots.len() / columns - 1 {
            for i in row * columns..(row + 1) * columns - 1 {
                let [a, b, c, d] = [0, 1, columns, columns + 1].map(|step| &knots[i + step]);
                let normal = (d.at - a.at).cross(c.at - b.at);
                let outwards = normal.dot(a.normal + b.normal + c.normal + d.normal);
                winding += outwards;
                facing[i] =
                    self.faces == Faces::All || outwards * normal.dot(self.lens.eye - a.at) > 0.0;
            }
        }
        if self.faces != Faces::None {
            let to_world = self.to_world;
            let gloss = self.gloss;
            let vertex = |knot: &Knot| knot.vertex(to_world, gloss);
            let is_smooth = self.solid == Layer::Solid && knots[0].grain.z == 0.0;
            let mesh = self.layer(if is_smooth { Layer::Smooth } else { self.solid });
            let start = mesh.indices.len();
            mesh.some_of_grid(columns, knots.iter().map(vertex), |i| facing[i]);
            if winding < 0.0 {
                mesh.reverse_from(start);
            }
        }
        if self.fringes {
            self.outline(columns, closed, knots, &facing);
        }
        self.facing = facing;
    }

    /// A closed surface of any shape, whose knots are at `places`. Only those that face the eye are
    /// asked for. In a mirror, its quads run the other way round.
    pub fn shell(
        &mut self,
        places: &[Vec3],
        quads: &[Quad],
        is_mirrored: bool,
        knot: impl Fn(usize) -> Knot,
    ) {
        let faces_the_eye = |quad: &Quad| {
            let [a, b, c, d] = &quad.corners;
            let at = |corner: &u16| places[usize::from(*corner)];
            let normal = (at(c) - at(a)).cross(at(d) - at(b));
            (normal.dot(self.lens.eye - at(a)) > 0.0) != is_mirrored
        };
        let facing: Vec<bool> = quads.iter().map(faces_the_eye).collect();
        let to_world = self.to_world;
        let gloss = self.gloss;
        let mut vertex_of = vec![None; places.len()];
        for (quad, _) in quads.iter().zip(&facing).filter(|(_, is_seen)| **is_seen) {
            let mesh = self.layer(self.solid);
            let mut vertices = [0; 4];
            for (vertex, corner) in vertices.iter_mut().zip(quad.corners) {
                let corner = usize::from(corner);
                *vertex = *vertex_of[corner].get_or_insert_with(|| {
                    mesh.vertices.push(knot(corner).vertex(to_world, gloss));
                    mesh.vertices.len() as u32 - 1
                });
            }
            let [a, b, c, d] = vertices;
            mesh.indices.extend_from_slice(&[a, b, c, a, c, d]);
            for side in 0..4 {
                if self.fringes && !facing[usize::from(quad.neighbours[side])] {
                    let corner = |step: usize| usize::from(quad.corners[(side + step) % 4]);
                    let inside = places[corner(2)].midpoint(places[corner(3)]);
                    self.fringe(&knot(corner(0)), &knot(corner(1)), inside);
                }
            }
        }
    }

    /// Fringes each edge between a quad that is seen and one that is not.
    fn outline(&mut self, columns: usize, closed: bool, knots: &[Knot], facing: &[bool]) {
        let last = columns - 2;
        for row in 0..knots.len() / columns - 1 {
            for column in (0..=last).filter(|column| facing[row * columns + column]) {
                let i = row * columns + column;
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
                let above = row > 0 && facing[i - columns];
                let [a, b, c, d] = [i, i + 1, i + columns, i + columns + 1];
                for (is_seen, from, to) in [
                    (left, a, c),
                    (right, b, d),
                    (above, a, b),
                    (facing[c], c, d),
                ] {
                    if !is_seen {
                        let middle = (knots[a].at + knots[b].at + knots[c].at + knots[d].at) / 4.0;
                        self.fringe(&knots[from], &knots[to], middle);
                    }
                }
            }
        }
    }

    /// Softens an edge, on the side away from `inside`.
    pub fn fringe(&mut self, a: &Knot, b: &Knot, inside: Vec3) {
        let from_eye = a.at - self.lens.eye;
        let across = (b.at - a.at).cross(from_eye);
        let shortest = SHORTEST_FRINGE * self.lens.pixel_at(a.at);
        if across.length_squared() <= shortest * shortest * from_eye.length_squared() {
            return;
        }
        let across = across.normalize();
        let out = across * across.dot(a.at - inside).signum();
        let near = |end: &Knot| Vertex::soft(end.at, self.lit(end.normal, end.colour), end.opacity);
        let far = |near: Vertex| near.faded_at(near.at + out * self.lens.pixel_at(near.at));
        let (near_a, near_b) = (near(a), near(b));
        let corners = [near_a, near_b, far(near_b), far(near_a)];
        self.layer(self.soft).fan(corners);
    }

    /// So many pieces of something that is `length` long (m) at a `place`, or fewer where they would be too short to see.
    pub fn pieces(&self, most: u8, length: f32, place: Vec3) -> u8 {
        let pieces = length / (SHORTEST_PIECE * self.lens.pixel_at(place));
        (pieces.ceil() as u8).clamp(2, most)
    }

    /// Cloth or feather, seen from either side, in rows of two points.
    pub fn sheet(&mut self, rows: &[([Vec3; 2], Vec3)]) {
        let mut knots = std::mem::take(&mut self.knots);
        knots.clear();
        for (i, &([a, b], colour)) in rows.iter().enumerate() {
            let before = rows[i.saturating_sub(1)].0;
            let after = rows[(i + 1).min(rows.len() - 1)].0;
            let across = after[1] + before[1] - after[0] - before[0];
            let normal = (after[0] - before[0]).cross(across).normalize_or_zero();
            let seen = normal * normal.dot(self.lens.eye - a).signum();
            // Light comes through it, so its shaded side is lit as if it leant towards the sun.
            let sun = self.to_world.transpose() * self.light.sun;
            let lit = (seen + sun * 0.9 * (-seen.dot(sun)).max(0.0)).normalize_or(seen);
            knots.extend([a, b].map(|at| knot(at, lit, colour)));
        }
        self.surface(2, false, &knots);
        self.knots = knots;
    }

    /// The same for a vane, whose rows each start on the shaft, and begin at its rear. Only its free edges are softened.
    pub fn vane(&mut self, rows: &[([Vec3; 2], Vec3)]) {
        let fringes = std::mem::replace(&mut self.fringes, false);
        self.sheet(rows);
        self.fringes = fringes;
        if fringes {
            let knots = std::mem::take(&mut self.knots);
            self.fringe(&knots[0], &knots[1], knots[2].at);
            for quad in knots.windows(4).step_by(2) {
                self.fringe(&quad[1], &quad[3], quad[0].at);
            }
            self.knots = knots;
        }
    }

    /// A sawn timber, with its grain along its own y.
    pub fn block(&mut self, centre: Vec3, rotation: Quat, size: Vec3, colour: Vec3, grain: f32) {
        for (face, sign) in (0..3).flat_map(|face| [(face, -1.0), (face, 1.0)]) {
            let [normal, u, v] =
                [face, (face + 1) % 3, (face + 2) % 3].map(|axis| Vec3::AXES[axis]);
            let corner = |[s, t]: [f32; 2]| {
                let local = (normal * sign + u * s + v * t) * size / 2.0;
                Knot {
                    grain: Vec3::new(
                        local.y * 0.45 + centre.x,
                        (local.x + local.z) * 1.7 + centre.y,
                        grain,
                    ),
                    ..knot(centre + rotation * local, rotation * normal * sign, colour)
                }
            };
            self.surface(
                2,
                false,
                &[[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]].map(corner),
            );
        }
    }

    /// A round rod through `rings`. It must nowhere run along `across`, or it may twist there.
    pub fn tube(&mut self, rings: &[Ring], across: Vec3) {
        let widths = rings
            .iter()
            .map(|ring| ring.radius / self.lens.pixel_at(ring.at));
        let pixels = widths.fold(0.0, f32::max);
        if pixels < THINNEST_TUBE {
            return self.ribbon(rings, None, 1.0);
        }
        let sides = (SIDES_PER_ROOT_PIXEL * pixels.sqrt()).clamp(4.0, MOST_SIDES) as usize;
        let step = Vec2::from_angle(TAU / sides as f32);
        let mut knots = std::mem::take(&mut self.knots);
        knots.clear();
        for (i, ring) in rings.iter().enumerate() {
            let (along, taper) = heading(rings, i);
            let u = across.reject_from_normalized(along).try_normalize();
            let u = u.unwrap_or_else(|| along.any_orthonormal_vector());
            let v = along.cross(u);
            let lean = Vec2::new(1.0, -taper).normalize();
            let first = knots.len();
            let mut turn = Vec2::X;
            for _ in 0..sides {
                let out = u * turn.x + v * turn.y;
                knots.push(knot(
                    ring.at + out * ring.radius,
                    out * lean.x + along * lean.y,
                    ring.colour,
                ));
                turn = step.rotate(turn);
            }
            knots.push(knots[first]);
        }
        self.surface(sides + 1, true, &knots);
        self.knots = knots;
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

    /// A line that is out of focus: it has this `opacity` along its middle, and none at its edges.
    pub fn blur(&mut self, rings: &[Ring], opacity: f32) {
        let eye = self.lens.eye;
        let row = |(i, ring): (usize, &Ring)| {
            let side = heading(rings, i).0.cross(eye - ring.at).normalize_or_zero() * ring.radius;
            [(-side, 0.0), (Vec3::ZERO, opacity), (side, 0.0)]
                .map(|(offset, alpha)| Vertex::soft(ring.at + offset, ring.colour, alpha))
        };
        self.layer(self.soft)
            .grid(3, rings.iter().enumerate().flat_map(row));
    }

    /// A see-through band along `rings`: lit and turned to the eye, or else unlit and lying on the
    /// plane with the normal `flat`.
    pub fn ribbon(&mut self, rings: &[Ring], flat: Option<Vec3>, opacity: f32) {
        let lens = self.lens;
        let light = self.light;
        let to_world = self.to_world;
        let is_wide = rings
            .iter()
            .any(|ring| ring.radius > 0.9 * lens.pixel_at(ring.at));
        let columns = 3 + usize::from(is_wide);
        let row = |(i, ring): (usize, &Ring)| {
            let along = heading(rings, i).0;
            let square = along.cross(lens.eye - ring.at).normalize_or_zero();
            let side = flat.map_or(square, |normal| along.cross(normal).normalize_or_zero());
            // On a plane seen at a slant, a pixel covers more of the band's width.
            let pixel = lens.pixel_at(ring.at) / side.dot(square).abs().max(0.1);
            let shade = |lean: f32| match flat {
                Some(_) => ring.colour,
                None => {
                    ring.colour
                        * light
                            .on(to_world
                                * (square.cross(along) + side * lean).normalize_or(Vec3::Y))
                }
            };
            let vertex =
                |offset: f32, colour, alpha| Vertex::soft(ring.at + side * offset, colour, alpha);
            let alpha = |width: f32| opacity * (2.0 * ring.radius / width).min(1.0);
            let vertices = if is_wide {
                let core = (ring.radius - pixel / 2.0).max(0.0);
                let edge = (ring.radius + pixel / 2.0).max(pixel);
                let left = shade(-0.8);
                let right = shade(0.8);
                let alpha = alpha(core + edge);
                [
                    vertex(-edge, left, 0.0),
                    vertex(-core, left, alpha),
                    vertex(core, right, alpha),
                    vertex(edge, right, 0.0),
                ]
            } else {
                let colour = shade(0.0);
                let edge = 1.1 * pixel;
                let far = vertex(edge, colour, 0.0);
                [
                    vertex(-edge, colour, 0.0),
                    vertex(0.0, colour, alpha(edge)),
                    far,
                    far,
                ]
            };
            vertices.into_iter().take(columns)
        };
        self.layer(self.soft)
            .grid(columns, rings.iter().enumerate().flat_map(row));
    }
}

/// The direction of a rod at its `i`th ring, and how fast it widens there.
fn heading(rings: &[Ring], i: usize) -> (Vec3, f32) {
    let before = rings[i.saturating_sub(1)];
    let after = rings[(i + 1).min(rings.len() - 1)];
    let (along, length) = (after.at - before.at).normalize_and_length();
    (along, (after.radius - before.radius) / length.max(1e-6))
}
