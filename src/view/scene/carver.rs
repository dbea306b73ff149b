//! The shapes that a bow and an archer are made of, drawn in axes of their own.

use super::brush::{Brush, Knot, Quad, Ring, knot, ring};
use super::mesh::circle;
use glam::{Affine3A, Quat, Vec2, Vec3, Vec3A};
use std::f32::consts::PI;

/// One cross-section of a loft: its middle, and its two half axes.
#[derive(Clone, Copy)]
pub struct Section {
    pub at: Vec3,
    pub wide: Vec3,
    pub deep: Vec3,
    /// Of the two wide faces, and of the two narrow ones.
    pub face: Vec3,
    pub edge: Vec3,
    pub opacity: f32,
}

impl Section {
    pub fn new(at: Vec3, wide: Vec3, deep: Vec3, colour: Vec3) -> Self {
        Self {
            at,
            wide,
            deep,
            face: colour,
            edge: colour,
            opacity: 1.0,
        }
    }

    /// Of something that runs along y: half its width along x, and half its depth along z, m.
    pub fn level(at: Vec3, wide: f32, deep: f32, colour: Vec3) -> Self {
        Self::new(at, Vec3::X * wide, Vec3::Z * deep, colour)
    }
}

/// The outline of a section.
#[derive(Clone, Copy)]
pub enum Profile {
    Oval,
    /// Flat faces, with their corners taken off.
    Bar,
}

impl Profile {
    const POINTS: usize = 8;

    /// Its `i`th point in half axes, its normal there, and whether that is on a narrow face.
    fn point(self, i: usize) -> (Vec2, Vec2, bool) {
        let quadrant = [
            Vec2::ONE,
            Vec2::new(-1.0, 1.0),
            Vec2::NEG_ONE,
            Vec2::new(1.0, -1.0),
        ][i % Self::POINTS / 2];
        let is_edge = matches!(i % 4, 0 | 3);
        let (at, normal) = match (self, is_edge) {
            (Self::Oval, true) => (Vec2::new(0.97, 0.4), Vec2::new(0.92, 0.38)),
            (Self::Oval, false) => (Vec2::new(0.4, 0.97), Vec2::new(0.38, 0.92)),
            (Self::Bar, true) => (Vec2::new(1.0, 0.72), Vec2::new(0.98, 0.2)),
            (Self::Bar, false) => (Vec2::new(0.8, 1.0), Vec2::new(0.2, 0.98)),
        };
        (at * quadrant, normal * quadrant, is_edge)
    }
}

pub struct Carver<'a, 'b> {
    pub brush: &'a mut Brush<'b>,
    place: Affine3A,
}

impl<'a, 'b> Carver<'a, 'b> {
    pub fn new(brush: &'a mut Brush<'b>, place: Affine3A) -> Self {
        Self { brush, place }
    }

    /// For all that is drawn next: 0 is matt, and 1 polished.
    pub fn finish(&mut self, gloss: f32) {
        self.brush.gloss = gloss;
    }

    /// With rounded ends.
    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec3) {
        let [from, to] = [from, to].map(|end| self.place.transform_point3(end));
        self.brush.rod(from, to, radius, colour);
    }

    /// About the upright through `base`. Each point of its `profile` is a height and a radius, m.
    pub fn turn(&mut self, base: Vec3, profile: &[(f32, f32)], colour: Vec3) {
        let section =
            |&(height, radius): &(f32, f32)| ring(base + Vec3::Y * height, radius, colour);
        self.tube(profile.iter().map(section), Vec3::X);
    }

    pub fn ball(&mut self, centre: Vec3, radius: f32, colour: Vec3) {
        let middle = self.place.transform_point3(centre);
        let pixels = radius / self.brush.lens.pixel_at(middle);
        let steps = (2.0 * pixels.sqrt()).clamp(4.0, 12.0) as u8;
        let section = |step: u8| {
            let (sine, cosine) = (PI * f32::from(step) / f32::from(steps)).sin_cos();
            ring(centre - Vec3::Y * radius * cosine, radius * sine, colour)
        };
        self.tube((0..=steps).map(section), Vec3::X);
    }

    /// A sawn timber, in which the `grain` shows by so much.
    pub fn block(&mut self, centre: Vec3, size: Vec3, colour: Vec3, grain: f32) {
        let centre = self.place.transform_point3(centre);
        let rotation = Quat::from_affine3a(&self.place);
        self.brush.block(centre, rotation, size, colour, grain);
    }

    /// A cylinder with flat ends.
    pub fn drum(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec3) {
        let bevel = (to - from).normalize() * radius * 0.12;
        let rings = [
            (from, 0.0),
            (from, 0.88),
            (from + bevel, 1.0),
            (to - bevel, 1.0),
            (to, 0.88),
            (to, 0.0),
        ];
        self.tube(
            rings.map(|(at, share)| ring(at, radius * share, colour)),
            bevel.any_orthogonal_vector(),
        );
    }

    pub fn tube(&mut self, rings: impl IntoIterator<Item = Ring>, across: Vec3) {
        let rings = self.placed(rings);
        self.brush
            .tube(&rings, self.place.transform_vector3(across));
    }

    /// A string or a cable, which may be seen through.
    pub fn cord(&mut self, points: &[Vec3], radius: f32, colour: Vec3, opacity: f32) {
        let rings = self.placed(points.iter().map(|&at| ring(at, radius, colour)));
        self.brush.ribbon(&rings, None, opacity);
    }

    /// A string, which gives way to a faint wider band as it goes out of focus, from 0 to 1.
    pub fn strand(&mut self, points: &[Vec3], radius: f32, colour: Vec3, defocus: f32) {
        const SPREAD: f32 = 2.0;
        const FAINT: f32 = 0.26;
        if defocus < 1.0 {
            self.cord(points, radius, colour, 1.0 - defocus);
        }
        if defocus > 0.0 {
            let rings = self.placed(points.iter().map(|&at| ring(at, SPREAD * radius, colour)));
            self.brush.blur(&rings, FAINT * defocus);
        }
    }

    fn placed(&self, rings: impl IntoIterator<Item = Ring>) -> Vec<Ring> {
        let place = |ring: Ring| Ring {
            at: self.place.transform_point3(ring.at),
            ..ring
        };
        rings.into_iter().map(place).collect()
    }

    /// A ring that faces the archer.
    pub fn hoop(&mut self, centre: Vec3, radius: f32, thickness: f32, colour: Vec3, defocus: f32) {
        const SIDES: usize = 28;
        let point = |way: Vec2| centre + (way * radius).extend(0.0);
        let points: Vec<Vec3> = circle(SIDES).map(point).collect();
        self.strand(&points, thickness, colour, defocus);
    }

    /// A closed surface of knots, each of which goes by its own share with a `bend`. It is then
    /// moved `to` its place.
    pub fn skin(&mut self, knots: &[(Knot, f32)], quads: &[Quad], bend: Affine3A, to: Vec3) {
        /// Light goes some way into skin, so it is lit as if it leant towards the sun by so much.
        const LEAN: f32 = 0.3;
        /// If any of it is in view, then one knot in so many is within this of the view, m.
        const SAMPLED: usize = 16;
        const MARGIN: f32 = 0.02;

        let straight = self.place * Affine3A::from_translation(to);
        let bent = straight * bend;
        let place = |&(knot, share): &(Knot, f32)| {
            let at = Vec3A::from(knot.at);
            Vec3::from(
                straight
                    .transform_point3a(at)
                    .lerp(bent.transform_point3a(at), share),
            )
        };
        let mut samples = knots.iter().step_by(SAMPLED).map(place);
        if !samples.any(|at| self.brush.lens.sees(at, MARGIN)) {
            return;
        }
        let places: Vec<Vec3> = knots.iter().map(place).collect();
        let sunwards = Vec3A::from(self.brush.to_world.transpose() * self.brush.light.sun * LEAN);
        let is_mirrored = self.place.matrix3.determinant() < 0.0;
        self.brush.shell(&places, quads, is_mirrored, |i| {
            let (knot, share) = knots[i];
            let normal = Vec3A::from(knot.normal);
            let turned = (straight.matrix3 * normal).lerp(bent.matrix3 * normal, share);
            Knot {
                at: places[i],
                normal: (turned + sunwards).normalize().into(),
                ..knot
            }
        });
    }

    /// A surface over cross-sections, in which the `grain` of wood shows by so much.
    pub fn loft(&mut self, sections: &[Section], profile: Profile, grain: f32) {
        let spot =
            |section: &Section, at: Vec2| section.at + section.wide * at.x + section.deep * at.y;
        let mut knots = Vec::with_capacity(sections.len() * (Profile::POINTS + 1));
        for (i, section) in sections.iter().enumerate() {
            let before = &sections[i.saturating_sub(1)];
            let after = &sections[(i + 1).min(sections.len() - 1)];
            let [wide, deep] = [section.wide, section.deep].map(Vec3::normalize);
            for point in 0..=Profile::POINTS {
                let (at, normal, is_edge) = profile.point(point);
                let along = (spot(after, at) - spot(before, at)).normalize_or_zero();
                let out = wide * normal.x + deep * normal.y;
                let normal = (out - along * out.dot(along)).normalize_or(out);
                let colour = if is_edge { section.edge } else { section.face };
                let place = spot(section, at);
                knots.push(Knot {
                    opacity: section.opacity,
                    grain: Vec3::new(place.y * 0.9, place.x * 9.0 + place.z, grain),
                    ..knot(
                        self.place.transform_point3(place),
                        self.place.transform_vector3(normal),
                        colour,
                    )
                });
            }
        }
        self.brush.surface(Profile::POINTS + 1, true, &knots);
    }

    /// A box, by its middle and its half sizes.
    pub fn bar(&mut self, centre: Vec3, half: Vec3, colour: Vec3) {
        let section = |(end, size): (f32, f32)| {
            let at = centre + Vec3::Y * half.y * end;
            Section::level(at, half.x * size, half.z * size, colour)
        };
        self.loft(
            &[(-1.0, 0.01), (-0.98, 1.0), (0.98, 1.0), (1.0, 0.01)].map(section),
            Profile::Bar,
            0.0,
        );
    }

    /// A flat piece across x, seen from both sides. Its `outline` closes, and is seen whole from `centre`.
    pub fn plate(&mut self, centre: Vec3, outline: &[Vec3], half_thickness: f32, colour: Vec3) {
        let mut knots = Vec::new();
        for (side, reach, lean) in [
            (-1.0, 0.0, 0.0),
            (-1.0, 0.93, 0.0),
            (0.0, 1.0, 1.0),
            (1.0, 0.93, 0.0),
            (1.0, 0.0, 0.0),
        ] {
            knots.extend(outline.iter().map(|&edge| {
                let at = centre.lerp(edge, reach) + Vec3::X * side * half_thickness;
                let normal = Vec3::X * side + (edge - centre).normalize() * lean;
                knot(
                    self.place.transform_point3(at),
                    self.place.transform_vector3(normal),
                    colour,
                )
            }));
        }
        self.brush.surface(outline.len(), true, &knots);
    }
}
