//! The boss, its stand, and the holes in its face. Their shapes are the range's own.

use super::brush::{Brush, Knot};
use super::image::Image;
use super::mesh::{Layer, Vertex, rgb};
use glam::{DVec2, Vec2, Vec3, Vec4};
use std::f32::consts::TAU;
use windage_archery::{Range, Solid};
use windage_game::Contest;

const SIDES: usize = 56;
const RADIUS: f32 = Range::BOSS_RADIUS as f32;
const STRAW: Vec3 = rgb([208, 170, 98]);
/// How often the straw's texture repeats round the boss.
const REPEATS: f32 = 7.0;

pub fn draw(brush: &mut Brush, range: &Range) {
    let centre = range.place(DVec2::ZERO).as_vec3();
    if !brush.lens.sees(centre, 2.0) {
        return;
    }
    for solid in range.stand() {
        if let Solid::Block {
            centre,
            rotation,
            size,
        } = *solid
        {
            brush.block(
                centre.as_vec3(),
                rotation.as_quat(),
                size.as_vec3(),
                rgb([150, 108, 68]),
                0.75,
            );
        }
    }
    let around = |side: usize| {
        (
            side as f32 / SIDES as f32,
            Vec2::from_angle(TAU * side as f32 / SIDES as f32).extend(0.0),
        )
    };

    // The rim is four ropes of straw side by side, and the back is flat. Radius, depth and slope:
    let thickness = Range::BOSS_THICKNESS as f32;
    let ropes = (0..=8).map(|i| {
        (
            RADIUS,
            thickness * i as f32 / 8.0,
            if i % 2 == 1 { 1.05 } else { 0.72 },
        )
    });
    let mut knots = Vec::new();
    for (radius, depth, tone) in ropes.chain([(0.0, thickness, 0.9)]) {
        knots.extend((0..=SIDES).map(around).map(|(share, out)| Knot {
            at: centre + out * radius - Vec3::Z * depth,
            normal: if radius > 0.0 { out } else { Vec3::NEG_Z },
            colour: STRAW * tone,
            grain: Vec3::new(share * REPEATS, (depth + RADIUS - radius) * 2.6, 0.9),
        }));
    }
    brush.surface(SIDES + 1, true, &knots);

    if brush.lens.eye.z > centre.z {
        let light = brush
            .light(centre, Vec3::Z, Vec3::splat(0.98))
            .min(Vec3::ONE)
            .lerp(Vec3::ONE, 0.35);
        let vertex = |radius: f32, (share, out): (f32, Vec3)| {
            Vertex::new(
                centre + out * radius,
                light.extend(1.0),
                (out * radius).with_z(share * REPEATS),
            )
        };
        let radii = [0.0, 0.2, 0.4, 0.52, RADIUS];
        brush.layer(Layer::Boss).grid(
            SIDES + 1,
            radii
                .into_iter()
                .flat_map(|radius| (0..=SIDES).map(move |side| vertex(radius, around(side)))),
        );
        for side in 0..SIDES {
            brush.fringe(
                [side, side + 1].map(|side| (centre + around(side).1 * RADIUS, STRAW * 0.82)),
                centre,
            );
        }
    }
}

/// Every hole made in this round. They are painted as they come, so their number costs a frame nothing.
#[derive(Default)]
pub struct Holes {
    image: Option<Image>,
    painted: usize,
}

impl Holes {
    /// The picture of the holes, if it has changed.
    pub fn catch_up(&mut self, contest: &Contest) -> Option<Image> {
        const SIDE: usize = 1024;
        let fresh =
            &contest.records()[std::mem::replace(&mut self.painted, contest.records().len())..];
        if fresh.is_empty() && self.image.is_some() {
            return None;
        }
        let image = self
            .image
            .get_or_insert_with(|| Image::filled(SIDE, SIDE, 1, 0));
        let scale = SIDE as f32 / (2.0 * RADIUS);
        for record in fresh.iter().filter(|record| record.stuck) {
            if let Some(spot) = record
                .spot()
                .filter(|spot| spot.length() < Range::BOSS_RADIUS)
            {
                let at = (spot.as_vec2() + RADIUS) * scale;
                let radius =
                    record.parts(&contest.rules().setup.arrow).diameter as f32 / 2.0 * scale;
                // The paper tears a little to one side.
                image.stroke(
                    at,
                    at + Vec2::from_angle(record.roll_rad as f32) * radius * 0.5,
                    radius,
                    Vec4::ONE,
                );
            }
        }
        Some(image.clone())
    }
}
