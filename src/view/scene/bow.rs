//! The bow in the archer's hand.
//!
//! It is built in the eye's own axes at a fixed field of view, and then squeezed into the world's,
//! so that it keeps its size on screen while the view closes in.

use super::brush::{Brush, Ring, ring};
use super::mesh::{Layer, rgb};
use super::shaft::{Placed, vane_colour};
use crate::view::camera::Camera;
use crate::view::ease::ease;
use crate::view::shown::{Act, Shown};
use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};
use std::f32::consts::TAU;
use windage_archery::BowKind;

const FIELD: f32 = 0.93;
/// The arrow's height above the grip, m.
const REST: f32 = 0.055;
const BLACK: Vec3 = rgb([40, 42, 46]);
const STEEL: Vec3 = rgb([196, 198, 204]);
const BRASS: Vec3 = rgb([214, 170, 80]);
const LEATHER: Vec3 = rgb([142, 92, 56]);

/// How a kind of bow looks. In its own axes the grip is at the origin, and it shoots along −z.
struct Style {
    /// Half the riser's length, and its colour.
    riser: (f32, Vec3),
    /// A limb's length, its half width at the root, and its colour.
    limb: (f32, f32, Vec3),
    /// A limb's lean towards the archer at its root; how much more it curves along its length when
    /// braced, and at full draw; and how far its tip curls away again. All in radians.
    curve: [f32; 4],
}

fn style(kind: BowKind) -> Style {
    match kind {
        BowKind::Longbow => Style {
            riser: (0.11, rgb([120, 72, 40])),
            limb: (0.72, 0.016, rgb([214, 160, 92])),
            curve: [0.02, 0.45, 1.0, 0.0],
        },
        BowKind::Compound => Style {
            riser: (0.3, rgb([40, 96, 150])),
            limb: (0.25, 0.024, BLACK * 1.3),
            curve: [0.55, 0.6, 0.9, 0.0],
        },
        _ => Style {
            riser: (0.26, rgb([176, 44, 36])),
            limb: (0.52, 0.021, rgb([244, 236, 216])),
            curve: [0.27, 0.5, 1.15, 1.25],
        },
    }
}

/// Draws in the bow's own axes.
struct Held<'a> {
    brush: &'a mut Brush,
    place: Affine3A,
}

impl Held<'_> {
    fn rod(&mut self, from: Vec3, to: Vec3, radius: f32, colour: Vec3) {
        self.brush.rod(
            self.place.transform_point3(from),
            self.place.transform_point3(to),
            radius,
            colour,
        );
    }

    fn tube(&mut self, rings: impl IntoIterator<Item = Ring>, across: Vec3) {
        let rings: Vec<Ring> = rings
            .into_iter()
            .map(|ring| Ring {
                at: self.place.transform_point3(ring.at),
                ..ring
            })
            .collect();
        self.brush
            .tube(&rings, self.place.transform_vector3(across));
    }

    fn hoop(&mut self, centre: Vec3, [u, v]: [Vec3; 2], thickness: f32, colour: Vec3) {
        let point = |i: u8| Vec2::from_angle(TAU * f32::from(i) / 24.0);
        self.tube(
            (0..=25)
                .map(point)
                .map(|at| ring(centre + u * at.x + v * at.y, thickness, colour)),
            u.cross(v).normalize(),
        );
    }
}

fn full_draw() -> (Vec3, Quat) {
    (
        Vec3::new(0.2, -0.225, -0.74),
        Quat::from_euler(EulerRot::YXZ, -0.13, 0.06, -0.13),
    )
}

pub fn draw(world: &mut Brush, shown: &Shown) {
    let motion = shown.motion;
    let still_there = motion.act == Act::Flying && shown.settings.reduced_motion;
    if motion.act != Act::Aiming && !still_there || shown.is_rivals_turn() {
        return;
    }
    let lens = Camera {
        eye: Vec3::ZERO,
        at: Vec3::NEG_Z,
        field: FIELD,
    }
    .lens(world.lens.size);
    let mut brush = Brush::new(lens, world.lens.axes.transpose() * world.sun);

    // It comes up from below with each new arrow, and is raised to the eye as it is drawn.
    let arriving = if still_there || shown.game.last.is_none() {
        0.0
    } else {
        1.0 - ease((motion.act_time as f32 - 0.25) / 0.4)
    };
    let raised = ease(motion.zoom as f32 * 1.15 - 0.15);
    let room = (lens.size.x / lens.size.y / 1.6).clamp(0.45, 1.0);
    let (drawn_at, drawn_turn) = full_draw();
    let at = Vec3::new(
        0.3 * room + 0.1 * (1.0 - room),
        -0.24 - 0.4 * (1.0 - room),
        -1.05,
    )
    .lerp(drawn_at, raised)
        - Vec3::Y * 1.3 * arriving;
    let turn =
        Quat::from_euler(EulerRot::YXZ, 0.42 * room, 0.1, -0.42 * room).slerp(drawn_turn, raised);
    // Shake and the wind's turn move the pin off the middle of the view, and the bow with it.
    let pin = world
        .lens
        .project(shown.game.contest.range().place(shown.game.pin()).as_vec3())
        .unwrap_or(lens.size / 2.0);
    let off = (pin - lens.size / 2.0) * lens.pixel * raised;
    let place = Affine3A::from_quat(Quat::from_rotation_arc(
        Vec3::NEG_Z,
        Vec3::new(off.x, -off.y, -1.0).normalize(),
    )) * Affine3A::from_rotation_translation(turn, at);
    build(
        &mut Held {
            brush: &mut brush,
            place,
        },
        shown,
        !still_there,
    );

    let squeeze = Vec2::splat(world.lens.pixel / lens.pixel).extend(1.0);
    for layer in [Layer::Solid, Layer::Soft] {
        let lens = world.lens;
        let built = std::mem::take(brush.layer(layer));
        let mesh = world.layer(layer);
        mesh.indices.extend(
            built
                .indices
                .iter()
                .map(|index| index + mesh.vertices.len() as u32),
        );
        mesh.vertices
            .extend(built.vertices.into_iter().map(|mut vertex| {
                vertex.at = lens.eye + lens.axes * (vertex.at * squeeze);
                vertex
            }));
    }
}

fn build(bow: &mut Held, shown: &Shown, nocked: bool) {
    let setup = shown.rules().setup;
    let kind = setup.bow.kind;
    let style = style(kind);
    let pull = if nocked {
        shown.motion.pull as f32
    } else {
        0.0
    };
    hand(bow);
    bow.brush.gloss = 0.5;
    riser(bow, &style, kind);
    let tips = [1.0, -1.0].map(|up| limb(bow, &style, up, pull));
    if kind != BowKind::Longbow {
        sight(bow);
    }
    let rod = setup
        .bow
        .frame
        .map_or(0.0, |frame| frame.stabiliser_length as f32);
    if rod > 0.0 {
        let along = |z: f32| Vec3::new(0.0, -0.11, -0.02 - z * rod);
        bow.rod(along(0.0), along(0.93), 0.008, BLACK);
        bow.rod(along(0.9), along(1.0), 0.0135, STEEL);
    }
    if kind == BowKind::Compound {
        for tip in tips {
            let spoke = Quat::from_rotation_x(3.0 * pull * tip.y.signum()) * Vec3::Y * 0.04;
            bow.hoop(tip, [Vec3::Y * 0.04, Vec3::Z * 0.04], 0.006, STEEL);
            bow.rod(tip - spoke, tip + spoke, 0.005, STEEL);
        }
        [-0.03, 0.015].into_iter().for_each(|z| {
            bow.rod(
                tips[0] + Vec3::new(0.012, 0.0, z),
                tips[1] + Vec3::new(0.012, 0.0, -0.015 - z),
                0.001,
                BLACK,
            )
        });
    }
    bow.brush.gloss = 0.0;

    let ends = tips.map(|tip| {
        tip + Vec3::Z
            * if kind == BowKind::Compound {
                0.04
            } else {
                0.004
            }
    });
    let braced =
        limb_line(&style, 1.0, 0.0).last().map_or(0.2, |tip| tip.z) + ends[0].z - tips[0].z;
    let nock = Vec3::new(0.0, REST, braced + (0.66 - braced) * pull);
    for end in ends {
        bow.rod(end, nock, 0.0012 - 0.0005 * pull, rgb([236, 230, 208]));
        bow.rod(nock.move_towards(end, 0.07), nock, 0.0017, BLACK);
    }
    if nocked {
        let spec = shown.game.kit.rig().arrow().spec();
        let axis = bow
            .place
            .transform_vector3((Vec3::new(-0.012, REST, 0.0) - nock).normalize());
        let tip = bow.place.transform_point3(nock) + axis * spec.length as f32;
        Placed {
            spec,
            bow: kind,
            vanes: vane_colour(shown.game.archer.role()),
            tip,
            axis,
            roll: 3.3,
            bend: Some(&|_| Vec3::ZERO),
        }
        .draw(bow.brush);
    }
}

/// The limb's middle line, from its root to its tip. `up` is 1 for the upper limb and −1 for the lower.
fn limb_line(style: &Style, up: f32, pull: f32) -> impl Iterator<Item = Vec3> {
    const PIECES: usize = 16;
    let ([lean, braced, drawn, curl], length) = (style.curve, style.limb.0);
    (0..=PIECES).scan(Vec3::Y * up * style.riser.0, move |at, i| {
        let along = i as f32 / PIECES as f32;
        let angle =
            lean + (braced + (drawn - braced) * pull) * along - curl * ease((along - 0.6) / 0.5);
        Some(std::mem::replace(
            at,
            *at + Vec3::new(0.0, up * angle.cos(), angle.sin()) * length / PIECES as f32,
        ))
    })
}

/// Draws a limb, and gives its tip.
fn limb(bow: &mut Held, style: &Style, up: f32, pull: f32) -> Vec3 {
    let line: Vec<Vec3> = limb_line(style, up, pull).collect();
    let section = |(i, &at): (usize, &Vec3)| {
        let along = i as f32 / (line.len() - 1) as f32;
        let colour = if i + 2 > line.len() {
            style.riser.1
        } else {
            style.limb.2
        };
        Ring {
            at,
            radii: Vec2::new(
                style.limb.1 * (1.0 - 0.68 * along * along),
                0.0075 - 0.003 * along,
            ),
            colour,
        }
    };
    bow.tube(line.iter().enumerate().map(section), Vec3::X);
    line[line.len() - 1]
}

fn riser(bow: &mut Held, style: &Style, kind: BowKind) {
    let (half, colour) = style.riser;
    if kind == BowKind::Longbow {
        bow.rod(Vec3::Y * -half, Vec3::Y * half, 0.016, colour);
        return;
    }
    // Height as a share of the half length; then x, z and the two radii in millimetres. Above the
    // grip it steps aside, to make the window that the arrow passes through.
    let sections = [
        [-1.045, 0., 4., 20., 6.],
        [-1.04, 0., 3., 25., 13.],
        [-0.84, 0., -8., 21., 14.],
        [-0.66, 0., -22., 13., 17.],
        [-0.42, 0., -24., 13., 21.],
        [-0.2, 0., -8., 15., 22.],
        [0.0, 0., -4., 14., 17.],
        [0.14, 1., -10., 17., 24.],
        [0.2, 11., -14., 9., 24.],
        [0.4, 15., -24., 8., 20.],
        [0.62, 13., -24., 9., 18.],
        [0.76, 4., -15., 16., 15.],
        [0.86, 0., -7., 21., 14.],
        [1.04, 0., 3., 25., 13.],
        [1.045, 0., 4., 20., 6.],
    ];
    bow.tube(
        sections.map(|[y, x, z, wide, deep]| Ring {
            at: Vec3::new(x / 1e3, y * half, z / 1e3),
            radii: Vec2::new(wide, deep) / 1e3,
            colour,
        }),
        Vec3::X,
    );
    for up in [-0.92, 0.92] {
        bow.rod(
            Vec3::new(0.0, up * half, 0.0),
            Vec3::new(0.0, up * half, 0.011),
            0.008,
            STEEL,
        );
    }
    bow.rod(
        Vec3::new(-0.014, REST - 0.005, -0.01),
        Vec3::new(0.04, REST - 0.005, -0.01),
        0.003,
        BRASS,
    );
}

/// Its ring is wherever the line of sight passes at full draw.
fn sight(bow: &mut Held) {
    const RING: f32 = 0.0215;
    let (at, turn) = full_draw();
    let pin = turn.inverse() * (Vec3::NEG_Z * 0.88 - at);
    let (mount, block) = (
        Vec3::new(0.026, 0.14, -0.02),
        Vec3::new(0.026, pin.y, pin.z),
    );
    bow.rod(mount, block.with_y(mount.y), 0.0055, BLACK);
    bow.rod(
        block.with_y(mount.y - 0.02),
        block + Vec3::Y * 0.03,
        0.005,
        BLACK,
    );
    bow.rod(
        block - Vec3::X * 0.015,
        block + Vec3::X * 0.014,
        0.0065,
        BRASS,
    );
    bow.rod(block, pin + Vec3::X * RING, 0.0008, BLACK);
    bow.hoop(pin, [Vec3::X * RING, Vec3::Y * RING], 0.001, BLACK);
}

/// A gloved hand round the grip, and a sleeve that runs back out of the view.
fn hand(bow: &mut Held) {
    const SLEEVE: Vec3 = rgb([52, 82, 70]);
    let (palm, elbow) = (Vec3::new(-0.012, -0.042, 0.0), Vec3::new(-0.24, -0.3, 0.5));
    let arm = [
        (-0.03, 0.01, LEATHER),
        (0.0, 0.032, LEATHER),
        (0.05, 0.04, LEATHER),
        (0.11, 0.034, LEATHER),
        (0.16, 0.028, LEATHER),
        (0.2, 0.032, LEATHER * 0.8),
        (0.202, 0.038, SLEEVE * 1.3),
        (0.25, 0.04, SLEEVE * 1.3),
        (0.252, 0.038, SLEEVE),
        (0.5, 0.048, SLEEVE),
        (1.0, 0.056, SLEEVE),
    ];
    bow.tube(
        arm.map(|(along, radius, colour)| Ring {
            at: palm.lerp(elbow, along),
            radii: Vec2::new(0.82, 1.08) * radius,
            colour,
        }),
        Vec3::X,
    );
    for finger in 0..4 {
        let y = -0.008 - 0.019 * finger as f32;
        let joints = [
            Vec3::new(-0.028, y - 0.004, 0.012),
            Vec3::new(-0.03, y, -0.03),
            Vec3::new(0.0, y, -0.046),
            Vec3::new(0.022, y, -0.026),
        ];
        joints
            .windows(2)
            .for_each(|bone| bow.rod(bone[0], bone[1], 0.0105, LEATHER));
    }
    bow.rod(
        Vec3::new(0.0, -0.036, 0.04),
        Vec3::new(0.022, -0.018, 0.012),
        0.0135,
        LEATHER,
    );
    bow.rod(
        Vec3::new(0.022, -0.018, 0.012),
        Vec3::new(0.022, -0.016, -0.016),
        0.011,
        LEATHER,
    );
}
