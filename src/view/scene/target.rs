//! The boss and its stand. Their shapes are the range's own.

use super::brush::{Brush, Faces, Knot, knot};
use super::mesh::{Layer, Vertex, rgb};
use super::shaft::Butt;
use glam::{DVec2, Quat, Vec2, Vec3};
use std::f32::consts::TAU;
use windage_archery::{Range, Solid};

const SIDES: usize = 56;
const RADIUS: f32 = Range::BOSS_RADIUS as f32;
const STRAW: Vec3 = rgb([208, 170, 98]);
const TIMBER: Vec3 = rgb([150, 108, 68]);
/// How often the straw's texture repeats round the boss.
const REPEATS: f32 = 7.0;

/// Each side's share of the way round, and the way out from the centre there.
fn around() -> impl Iterator<Item = (f32, Vec3)> + Clone {
    let shares = (0..=SIDES).map(|side| side as f32 / SIDES as f32);
    shares.map(|share| (share, Vec2::from_angle(TAU * share).extend(0.0)))
}

/// Its front.
pub fn butt(range: &Range) -> Butt {
    Butt {
        centre: range.place(DVec2::ZERO).as_vec3(),
        normal: Vec3::Z,
        radius: RADIUS,
    }
}

/// The centre, rotation and size of each of its stand's timbers, m.
pub fn stand(range: &Range) -> impl Iterator<Item = (Vec3, Quat, Vec3)> {
    range.stand().iter().filter_map(|solid| match *solid {
        Solid::Block {
            centre,
            rotation,
            size,
        } => Some((centre.as_vec3(), rotation.as_quat(), size.as_vec3())),
        _ => None,
    })
}

/// All but its [`rim`].
pub fn draw(brush: &mut Brush, range: &Range) {
    let centre = range.place(DVec2::ZERO).as_vec3();
    for (centre, rotation, size) in stand(range) {
        brush.block(centre, rotation, size, TIMBER, 0.75);
    }
    if brush.faces != Faces::None {
        front(brush, centre, range.face().radius() as f32);
    }
    if brush.fringes && brush.lens.eye.z > centre.z {
        let edge: Vec<Knot> = around()
            .map(|(_, out)| knot(centre + out * RADIUS, Vec3::Z, STRAW * 0.82))
            .collect();
        for pair in edge.windows(2) {
            brush.fringe(&pair[0], &pair[1], centre);
        }
    }
}

/// Four ropes of straw side by side, and a flat back. It is drawn afresh for each frame, since from most
/// places little of it is seen.
pub fn rim(brush: &mut Brush, range: &Range) {
    let centre = range.place(DVec2::ZERO).as_vec3();
    let thickness = Range::BOSS_THICKNESS as f32;
    let is_hidden = (brush.lens.eye - centre).truncate().length() < RADIUS;
    let step = if is_hidden { 8 } else { 1 };
    let ropes = (0..=8).step_by(step).map(|i| {
        (
            RADIUS,
            thickness * i as f32 / 8.0,
            if i % 2 == 1 { 1.05 } else { 0.72 },
        )
    });
    let mut knots = Vec::new();
    for (radius, depth, tone) in ropes.chain([(0.0, thickness, 0.9)]) {
        knots.extend(around().map(|(share, out)| {
            let normal = if radius > 0.0 { out } else { Vec3::NEG_Z };
            Knot {
                grain: Vec3::new(share * REPEATS, (depth + RADIUS - radius) * 2.6, 0.9),
                ..knot(
                    centre + out * radius - Vec3::Z * depth,
                    normal,
                    STRAW * tone,
                )
            }
        }));
    }
    brush.surface(SIDES + 1, true, &knots);
}

/// The shader paints the straw, the paper and the rings on it.
fn front(brush: &mut Brush, centre: Vec3, face_radius: f32) {
    let light = (brush.light.on(Vec3::Z) * 0.98)
        .min(Vec3::ONE)
        .lerp(Vec3::ONE, 0.35);
    let vertex = |radius: f32, (share, out): (f32, Vec3)| {
        Vertex::new(
            centre + out * radius,
            light.extend(1.0),
            (out * radius).with_z(share * REPEATS),
        )
    };
    // The outermost line lies wholly on the inner part.
    let seam = face_radius + 0.004;
    let circle = |radius| around().map(move |side| vertex(radius, side));
    brush.layer(Layer::Face).disc(circle(seam).take(SIDES));
    brush
        .layer(Layer::Boss)
        .grid(SIDES + 1, circle(seam).chain(circle(RADIUS)));
}
