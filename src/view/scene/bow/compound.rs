//! A compound: short split limbs, cams that turn as it is drawn, cables held aside by a guard, and
//! a peep and a loop on the string.

use super::fittings::{self, BLACK, STEEL};
use super::limb::Limb;
use super::pose::{Pose, REST, SIGHT_LINE};
use crate::view::scene::carver::Carver;
use crate::view::scene::mesh::rgb;
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

const BLUE: Vec3 = rgb([34, 96, 168]);
const CARBON: Vec3 = rgb([48, 50, 55]);
const CAM: Vec3 = rgb([226, 120, 40]);
const CABLE: Vec3 = rgb([58, 62, 68]);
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
const HOLLOWS: [[[f32; 3]; 2]; 4] = [
    [[-248.0, -11.0, -53.5], [-215.0, -10.6, -52.0]],
    [[-188.0, -10.2, -50.0], [-155.0, -10.6, -45.0]],
    [[85.0, 16.0, -37.0], [128.0, 16.0, -43.0]],
    [[158.0, 16.0, -47.0], [200.0, 16.0, -51.0]],
];

const LIMB: Limb = Limb {
    length: 0.235,
    width: [0.0115, 0.0095],
    thickness: [0.0042, 0.0034],
    lean: 0.72,
    bend: [0.62, 0.95],
    recurve: 0.0,
    bands: &[(4, CARBON), (7, STEEL), (14, CARBON)],
    edge: BLACK,
    grain: 0.0,
};

pub fn build(carver: &mut Carver, pose: &Pose) {
    let axles = [(1.0, 0.352), (-1.0, -0.312)].map(|(up, y)| {
        carver.finish(0.6);
        let mut axle = Vec3::ZERO;
        for x in [-0.018, 0.018] {
            let [.., (tip, _)] = LIMB.carve(carver, pose, Vec3::new(x, y, -0.058), up);
            axle = tip.with_x(0.0);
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
    fittings::riser(carver, pose, RISER, BLUE);
    fittings::hollows(carver, pose, &HOLLOWS, BLUE);

    let ends = axles.map(|(_, string_end)| string_end);
    peep_and_string(carver, pose, ends);
    string_loop(carver, pose, ends);
}

/// It is knotted to the string above and below the nock, and the release pulls on it.
fn string_loop(carver: &mut Carver, pose: &Pose, ends: [Vec3; 2]) {
    let [upper, lower] = ends.map(|end| pose.string.move_towards(end, 0.008));
    let behind = |up: f32, back: f32| pose.string + Vec3::new(0.0, up, back);
    let points = [
        upper,
        behind(0.005, 0.012),
        behind(0.0, 0.018),
        behind(-0.005, 0.012),
        lower,
    ];
    carver.cord(&points, 0.0012, CAM, 1.0);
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
    carver.finish(0.0);
    // Holes lighten the lobe, and the cable's smaller track lies against it.
    for (angle, radius) in [
        (-1.15, 0.006),
        (-0.55, 0.0085),
        (0.0, 0.0095),
        (0.55, 0.0085),
        (1.15, 0.006),
    ] {
        let hole = place(angle, 0.68);
        let through = Vec3::X * 0.0036;
        carver.drum(hole - through, hole + through, radius, BLACK * 0.7);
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
    for offset in [-1.0, 1.0] {
        let [from, to] = [(top, offset), (bottom, -offset)]
            .map(|(axle, way)| axle + Vec3::new(0.008, 0.0, 0.014 * way));
        let through = slide + Vec3::Z * 0.004 * offset;
        carver.strand(&[from, through], 0.001, CABLE, fittings::defocus(pose));
        carver.strand(&[through, to], 0.001, CABLE, fittings::defocus(pose));
    }
}

/// The peep is tied where the drawn string crosses the line of sight, and parts the string there.
fn peep_and_string(carver: &mut Carver, pose: &Pose, [top, bottom]: [Vec3; 2]) {
    const PEEP: f32 = 0.0062;
    let peep = pose.string.lerp(top, (SIGHT_LINE - REST) / (top.y - REST));
    let defocus = fittings::defocus(pose);
    let along = (top - pose.string).normalize();
    // Its half height on screen is its radius, however the string leans.
    let gap = along * PEEP / along.y;
    if pose.is_nocked {
        carver.strand(
            &[top, top.midpoint(peep), peep + gap],
            0.0011,
            CORD,
            defocus,
        );
        carver.strand(&[peep - gap, pose.string], 0.0011, CORD, defocus);
        carver.strand(&[pose.string, bottom], 0.0011, CORD, defocus);
    } else {
        fittings::string(carver, pose, [top, bottom], CORD);
    }
    carver.hoop(peep, PEEP, 0.0011, BLACK, defocus);
}
