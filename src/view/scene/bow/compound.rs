//! A compound: short split limbs, cams that turn as it is drawn, cables held aside by a guard, and
//! a peep and a loop on the string.

use super::carver::Carver;
use super::fittings::{self, BLACK, STEEL};
use super::limb::Limb;
use super::pose::{Pose, REST, SIGHT_LINE};
use crate::view::scene::mesh::rgb;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

const BLUE: Vec3 = rgb([34, 96, 168]);
const CAM: Vec3 = rgb([226, 120, 40]);
const CORD: Vec3 = rgb([170, 226, 84]);
/// How far a cam turns over the whole draw, rad.
const CAM_TURN: f32 = 3.6;
/// The guard holds the cables this far to the right, clear of the vanes and the sight, m.
const CABLES_ASIDE: f32 = 0.024;

const RISER: [[f32; 5]; 17] = [
    [-322.0, 0.0, -50.0, 26.0, 5.0],
    [-316.0, 0.0, -48.0, 31.0, 26.0],
    [-286.0, 0.0, -50.0, 29.0, 24.0],
    [-262.0, 0.0, -54.0, 11.0, 24.0],
    [-180.0, 0.0, -50.0, 10.0, 27.0],
    [-115.0, 0.0, -36.0, 11.0, 23.0],
    [5.0, 0.0, -24.0, 10.0, 17.0],
    [22.0, 4.0, -24.0, 28.0, 30.0],
    [27.0, 4.0, -24.0, 28.0, 30.0],
    [30.0, 24.0, -26.0, 8.0, 29.0],
    [90.0, 24.0, -38.0, 8.0, 26.0],
    [150.0, 24.0, -46.0, 8.0, 25.0],
    [210.0, 24.0, -52.0, 8.0, 25.0],
    [285.0, 9.0, -54.0, 13.0, 24.0],
    [326.0, 0.0, -50.0, 29.0, 24.0],
    [356.0, 0.0, -48.0, 31.0, 26.0],
    [362.0, 0.0, -50.0, 26.0, 5.0],
];
const HOLLOWS: [[f32; 3]; 5] = [
    [-235.0, -11.0, -53.0],
    [-185.0, -10.0, -50.0],
    [95.0, 16.0, -39.0],
    [200.0, 16.0, -51.0],
    [245.0, 7.0, -53.0],
];

const LIMB: Limb = Limb {
    length: 0.235,
    width: [0.0095, 0.008],
    thickness: [0.0055, 0.0045],
    lean: 0.72,
    bend: [0.62, 0.95],
    recurve: 0.0,
    face: |along| {
        if (0.3..0.5).contains(&along) {
            STEEL
        } else {
            BLACK * 1.25
        }
    },
    edge: BLACK,
    grain: 0.0,
};

pub fn build(carver: &mut Carver, pose: &Pose) {
    let axles = [(1.0, 0.352), (-1.0, -0.312)].map(|(up, y)| {
        carver.finish(0.6);
        let mut axle = Vec3::ZERO;
        for x in [-0.019, 0.019] {
            let line = LIMB.line(Vec3::new(x, y, -0.058), up, pose.pull);
            LIMB.carve(carver, &line, |_| 1.0);
            axle = line[line.len() - 1].0.with_x(0.0);
        }
        carver.finish(0.9);
        carver.rod(axle - Vec3::X * 0.03, axle + Vec3::X * 0.03, 0.003, STEEL);
        (axle, cam(carver, axle, up, pose.pull))
    });
    cables(carver, pose, axles.map(|(axle, _)| axle));
    fittings::grip(carver, BLACK * 1.3);
    // A launcher's blade reaches forward under the arrow.
    carver.bar(
        Vec3::new(0.012, REST - 0.016, 0.026),
        Vec3::new(0.02, 0.004, 0.005),
        BLACK,
    );
    carver.cord(
        &[
            Vec3::new(0.0, REST - 0.014, 0.026),
            Vec3::new(0.0, REST - 0.003, 0.0),
        ],
        0.002,
        STEEL,
        1.0,
    );
    fittings::sight(carver, pose, 0.0145);
    fittings::riser(carver, pose, &RISER, BLUE);
    fittings::hollows(carver, pose, &HOLLOWS, BLUE);

    let ends = axles.map(|(_, string_end)| string_end);
    peep_and_string(carver, pose, ends);
    let loop_points = [
        (0.008, 0.0),
        (0.006, 0.012),
        (0.0, 0.018),
        (-0.006, 0.012),
        (-0.008, 0.0),
    ];
    carver.cord(
        &loop_points.map(|(up, back)| pose.string + Vec3::new(0.0, up, back)),
        0.0012,
        CAM,
        1.0,
    );
}

/// An egg-shaped plate that turns about a point near its small end. Gives where the string leaves it.
fn cam(carver: &mut Carver, axle: Vec3, up: f32, pull: f32) -> Vec3 {
    let place = |angle: f32, share: f32| {
        let radius = 0.041 + 0.017 * angle.cos() + 0.005 * (2.0 * angle).cos();
        // At brace the lobe points away from the archer, and it swings back over the top.
        let way = Vec2::from_angle(2.9 + angle - CAM_TURN * pull) * radius * share;
        axle + Vec3::new(0.0, way.y * up, way.x)
    };
    let outline: Vec<Vec3> = (0..=16u8)
        .map(|i| place(TAU * f32::from(i) / 16.0, 1.0))
        .collect();
    carver.plate(axle, &outline, 0.003, CAM);
    // Three slots are cut in the lobe, and the cable's smaller track lies against it.
    for (angle, side) in [-0.75, 0.0, 0.75]
        .into_iter()
        .flat_map(|angle| [(angle, -1.0), (angle, 1.0)])
    {
        let slot = [0.5, 0.8].map(|share| place(angle, share) + Vec3::X * side * 0.0045);
        carver.cord(&slot, 0.0042, BLACK * 0.7, 1.0);
    }
    carver.drum(axle - Vec3::X * 0.008, axle + Vec3::X * 0.008, 0.015, BLACK);
    let hindmost = outline.into_iter().max_by(|a, b| a.z.total_cmp(&b.z));
    hindmost.unwrap_or(axle)
}

/// Each runs from one cam to the other's axle, through the slide on the guard's rod.
fn cables(carver: &mut Carver, pose: &Pose, [top, bottom]: [Vec3; 2]) {
    let slide = Vec3::new(CABLES_ASIDE, -0.135, top.z);
    carver.finish(0.5);
    carver.rod(
        slide.with_z(-0.03) + Vec3::X * 0.008,
        slide.with_z(0.21) + Vec3::X * 0.008,
        0.0045,
        BLACK,
    );
    carver.bar(
        slide + Vec3::X * 0.004,
        Vec3::new(0.01, 0.007, 0.013),
        STEEL,
    );
    let opacity = fittings::solidity(pose, Vec3::Y * SIGHT_LINE);
    for offset in [-1.0, 1.0] {
        let [from, to] = [(top, offset), (bottom, -offset)]
            .map(|(axle, way)| axle + Vec3::new(0.008, 0.0, 0.014 * way));
        let through = slide + Vec3::Z * 0.004 * offset;
        carver.cord(&[from, through], 0.0011, BLACK, opacity);
        carver.cord(&[through, to], 0.0011, BLACK, 1.0);
    }
}

/// The peep is tied where the drawn string crosses the line of sight, and parts the string there.
fn peep_and_string(carver: &mut Carver, pose: &Pose, [top, bottom]: [Vec3; 2]) {
    const PEEP: f32 = 0.0062;
    let peep = pose.string.lerp(top, (SIGHT_LINE - REST) / (top.y - REST));
    let blur = 1.0 - 0.6 * pose.raised * pose.pull;
    let along = (top - pose.string).normalize();
    // Its half height on screen is its radius, however the string leans.
    let gap = along * PEEP / along.y;
    carver.cord(&[top, top.midpoint(peep), peep + gap], 0.0011, CORD, blur);
    carver.cord(&[peep - gap, pose.string], 0.0011, CORD, blur);
    carver.hoop(peep, PEEP, 0.0011, BLACK, 0.25 + 0.75 * blur);
    if pose.hum > 0.0 {
        fittings::string(carver, pose, [top, bottom], CORD);
    } else {
        carver.cord(&[pose.string, bottom], 0.0011, CORD, 1.0);
    }
}
