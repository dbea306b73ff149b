//! One arrow as it is drawn: its shaft, its vanes and its shadow.

use super::brush::{Brush, Ring, ring};
use super::floor::Floor;
use super::mesh::rgb;
use crate::view::ease::ease;
use glam::{Quat, Vec3};
use std::f32::consts::TAU;
use windage_archery::{ArrowSpec, BowKind};
use windage_game::Role;
use windage_game::workshop::Shaft;

const STEEL: Vec3 = rgb([200, 204, 210]);
const RED: Vec3 = rgb([226, 60, 44]);
const CREAM: Vec3 = rgb([250, 244, 226]);
pub const GOLD: Vec3 = rgb([250, 196, 60]);
const WOOD: Vec3 = rgb([206, 160, 100]);
const LIME: Vec3 = rgb([150, 235, 80]);

/// Yours are orange, and an opponent's blue.
fn vane_colour(archer: Role) -> Vec3 {
    match archer {
        Role::You => rgb([255, 92, 56]),
        Role::Rival | Role::Friend => rgb([56, 170, 255]),
    }
}

/// A flat, round face that arrows stand in, and throw their shadows on.
#[derive(Clone, Copy)]
pub struct Butt {
    pub centre: Vec3,
    pub normal: Vec3,
    pub radius: f32,
}

/// An arrow where it is to be drawn.
pub struct Placed<'a> {
    pub spec: &'a ArrowSpec,
    pub bow: BowKind,
    /// Whose it is, which colours all but the cock vane.
    pub archer: Role,
    pub tip: Vec3,
    /// Whether its point may be seen, though it is at rest.
    pub is_on_the_ground: bool,
    pub axis: Vec3,
    pub roll: f32,
    /// The shaft's offset from straight, by the distance from the nock.
    pub bend: Option<&'a dyn Fn(f32) -> Vec3>,
}

impl<'a> Placed<'a> {
    /// On a string, with its `nock` at a place. It is straight, and is drawn as finely as one in flight.
    pub fn nocked(spec: &'a ArrowSpec, bow: BowKind, archer: Role, nock: Vec3, axis: Vec3) -> Self {
        Self {
            spec,
            bow,
            archer,
            tip: nock + axis * spec.length as f32,
            is_on_the_ground: false,
            axis,
            roll: 0.0,
            bend: Some(&|_| Vec3::ZERO),
        }
    }

    fn at(&self, from_nock: f32) -> Vec3 {
        self.tip - self.axis * (self.spec.length as f32 - from_nock)
            + self.bend.map_or(Vec3::ZERO, |bend| bend(from_nock))
    }

    pub fn draw(&self, brush: &mut Brush) {
        let length = self.spec.length as f32;
        let radius = self.spec.diameter as f32 / 2.0;
        if !brush.lens.sees(self.at(length / 2.0), length) {
            return;
        }
        let shaft = match self.bow {
            _ if Shaft::of(self.spec) == Some(Shaft::Wood) => WOOD,
            BowKind::Longbow => WOOD,
            BowKind::Compound => rgb([52, 54, 60]),
            _ => rgb([44, 74, 104]),
        };
        let pixels = radius / brush.lens.pixel_at(self.at(0.0));
        let crest = (self.spec.vanes.position + self.spec.vanes.length).min(0.5 * self.spec.length)
            as f32
            + 0.012;
        // Where each band of colour ends.
        let painted = [
            (0.014, LIME),
            (crest, CREAM),
            (crest + 0.008, GOLD),
            (crest + 0.04, RED),
            (crest + 0.048, GOLD),
        ];
        let bands = match pixels {
            _ if self.bend.is_some() || pixels > 4.0 => &painted[..],
            1.6.. => &[painted[1], painted[3]],
            _ => &painted[1..2],
        };
        let mut rings = vec![ring(self.at(-0.001), 0.0, LIME)];
        let mut from = 0.0;
        for &(to, colour) in bands {
            rings.extend([from + 0.0004, to].map(|along| ring(self.at(along), radius, colour)));
            from = to;
        }
        let pieces = if self.bend.is_some() { 8 } else { 1 };
        let neck = length - 0.03;
        rings.extend((0..=pieces).map(|i| {
            ring(
                self.at(from + 0.0004 + (neck - from) * i as f32 / pieces as f32),
                radius,
                shaft,
            )
        }));
        if self.bend.is_some() || self.is_on_the_ground {
            rings.extend(
                [(0.029, 1.06), (0.012, 1.06), (0.005, 0.7), (0.0, 0.05)]
                    .map(|(back, share)| ring(self.at(length - back), radius * share, STEEL)),
            );
        }
        brush.gloss = 0.45;
        brush.tube(&rings[usize::from(pixels < 1.6)..], Vec3::X);
        brush.gloss = 0.0;
        self.vanes(brush, pixels);
    }

    fn vanes(&self, brush: &mut Brush, pixels: f32) {
        let vanes = self.spec.vanes;
        let radius = self.spec.diameter as f32 / 2.0;
        let start = vanes.position as f32;
        let length = vanes.length as f32;
        let height = vanes.height as f32;
        // The height of a shield-cut vane along its length, from the rear.
        let outline: &[(f32, f32)] = match self.bend.is_some() || pixels > 3.0 {
            true => &[
                (0.0, 0.35),
                (0.07, 0.85),
                (0.18, 1.0),
                (0.45, 0.88),
                (0.75, 0.55),
                (1.0, 0.05),
            ],
            false => &[(0.0, 0.8), (0.4, 0.95), (1.0, 0.1)],
        };
        let first = self.axis.cross(Vec3::Y).normalize_or(Vec3::X);
        // Where they all fall in one pixel, one vane stands for them.
        let is_a_speck = height < 0.75 * brush.lens.pixel_at(self.tip);
        let (drawn, spoke) = if is_a_speck {
            (1..vanes.count.min(2), 0.009)
        } else {
            (0..vanes.count, 0.003)
        };
        for vane in drawn {
            let out = Quat::from_axis_angle(
                self.axis,
                self.roll + TAU * vane as f32 / vanes.count as f32,
            ) * first;
            let colour = if vane == 0 {
                CREAM
            } else {
                vane_colour(self.archer)
            };
            if pixels < 0.7 {
                // From far behind, a vane is a spoke.
                let root = self.at(start);
                brush.ribbon(
                    &[root, root + out * (radius + height)].map(|at| ring(at, spoke, colour)),
                    None,
                    1.0,
                );
                continue;
            }
            let row = |&(along, share): &(f32, f32)| {
                let root = self.at(start + along * length) + out * radius * 0.9;
                ([root, root + out * height * share], colour)
            };
            brush.vane(&outline.iter().map(row).collect::<Vec<_>>());
        }
    }

    /// The shaft and its fletching as one line of varying width.
    pub fn outline(&self, colour: Vec3) -> Vec<Ring> {
        let vanes = self.spec.vanes;
        let length = self.spec.length as f32;
        let radius = self.spec.diameter as f32 / 2.0;
        let start = vanes.position as f32;
        let end = (vanes.position + vanes.length) as f32;
        let fletched = radius
            + if vanes.count > 0 {
                0.75 * vanes.height as f32
            } else {
                0.0
            };
        let tail = [
            (0.0, radius),
            (start, radius),
            (start + 0.15 * (end - start), fletched),
        ];
        let pieces = if self.bend.is_some() { 6 } else { 1 };
        let shaft = (0..=pieces).map(|i| (end + (length - end) * i as f32 / pieces as f32, radius));
        tail.into_iter()
            .chain(shaft)
            .map(|(along, radius)| ring(self.at(along), radius, colour))
            .collect()
    }

    /// On the butt, as far as that goes; otherwise on the grass.
    pub fn shadow(&self, brush: &mut Brush, floor: Floor, butt: Option<Butt>) {
        /// An arrow that is nearer than this to a butt, and higher than this, shades it, m.
        const NEAR: f32 = 1.5;
        const HIGH: f32 = 0.3;
        let sun = brush.light.sun;
        // From the line, long thin shadows would stand out more than the arrows, so they fade with distance.
        let pixels = self.spec.diameter as f32 / brush.lens.pixel_at(self.tip);
        let opacity = 0.3 * ease((pixels - 1.0) / 3.5);
        if opacity < 0.02 {
            return;
        }
        let outline = self.outline(rgb([20, 24, 40]));
        let lift = 0.002 + 1e-4 * brush.lens.depth(self.tip);
        let is_at =
            |butt: &Butt| self.tip.distance(butt.centre) < NEAR && floor.clearance(self.tip) > HIGH;
        if let Some(butt) = butt.filter(is_at) {
            let ahead = |at: Vec3| (at - butt.centre).dot(butt.normal);
            let lit = |at: Vec3| at - sun * (ahead(at) / sun.dot(butt.normal));
            let mut front = clipped(&outline[1..], |at| {
                ahead(at) > 0.0 && lit(at).distance(butt.centre) < butt.radius
            });
            for ring in &mut front {
                ring.at = lit(ring.at) + butt.normal * lift;
            }
            brush.ribbon(&front, Some(butt.normal), opacity);
        } else {
            let mut above = clipped(&outline, |at| floor.clearance(at) > 0.0);
            for ring in &mut above {
                ring.at = floor.shadow_of(ring.at, sun) + Vec3::Y * lift;
            }
            brush.ribbon(&above, Some(floor.normal(self.tip)), opacity);
        }
    }
}

/// The part of a line that is `inside`, with its ends found to a millimetre or so.
fn clipped(rings: &[Ring], inside: impl Fn(Vec3) -> bool) -> Vec<Ring> {
    /// A piece is looked at in so many places, and each crossing is then halved so many times.
    const LOOKS: u8 = 8;
    const HALVINGS: u8 = 6;
    let mut kept = Vec::new();
    for pair in rings.windows(2) {
        let at = |share: f32| {
            let radius = pair[0].radius + (pair[1].radius - pair[0].radius) * share;
            ring(pair[0].at.lerp(pair[1].at, share), radius, pair[0].colour)
        };
        let edge = |look: u8, way: f32| {
            let mut share = f32::from(look) / f32::from(LOOKS);
            for halving in 1..=HALVINGS {
                let further = share + way / f32::from(LOOKS) / f32::from(1u8 << halving);
                if (0.0..=1.0).contains(&further) && inside(at(further).at) {
                    share = further;
                }
            }
            at(share)
        };
        let is_in = |look: &u8| inside(at(f32::from(*look) / f32::from(LOOKS)).at);
        if let (Some(first), Some(last)) = ((0..=LOOKS).find(is_in), (0..=LOOKS).rfind(is_in)) {
            if kept.is_empty() {
                kept.push(edge(first, -1.0));
            }
            kept.push(edge(last, 1.0));
        }
    }
    kept
}
