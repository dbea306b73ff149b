//! A longbow: one long laminated stave, with a leather wrap, a small shelf and horn tips.

use super::fittings;
use super::limb::Limb;
use super::pose::{Pose, REST};
use crate::view::scene::brush::ring;
use crate::view::scene::carver::{Carver, Profile, Section};
use crate::view::scene::mesh::rgb;
use glam::Vec3;

const YEW: Vec3 = rgb([214, 150, 78]);
const WALNUT: Vec3 = rgb([104, 60, 36]);
const LEATHER: Vec3 = rgb([88, 54, 34]);
const HORN: Vec3 = rgb([44, 38, 34]);
/// The arrow passes beside the stave, whose middle is this far to its right, m.
const BESIDE: f32 = 0.012;

const LIMB: Limb = Limb {
    length: 0.72,
    width: [0.016, 0.0055],
    thickness: [0.0095, 0.0042],
    lean: 0.03,
    bend: [0.47, 1.05],
    recurve: 0.0,
    bands: &[(14, YEW)],
    edge: rgb([238, 208, 150]),
    grain: 0.55,
};

/// The thick middle: y, x, z, half the width and half the depth, in millimetres.
const HANDLE: [[f32; 5]; 8] = [
    [-175.0, 4.0, -14.0, 16.0, 9.5],
    [-115.0, 2.0, -16.0, 15.0, 17.0],
    [20.0, 2.0, -16.0, 15.0, 18.0],
    [40.0, 4.0, -16.0, 17.0, 19.0],
    [44.0, 14.0, -16.0, 9.0, 19.0],
    [100.0, 13.0, -16.0, 10.0, 16.0],
    [150.0, 12.0, -15.0, 13.0, 12.5],
    [205.0, 12.0, -14.0, 16.0, 9.5],
];

pub fn build(carver: &mut Carver, pose: &Pose) {
    carver.finish(0.45);
    let ends = [
        (1.0, Vec3::new(BESIDE, 0.2, -0.014)),
        (-1.0, Vec3::new(0.004, -0.17, -0.014)),
    ]
    .map(|(up, root)| {
        let [.., (tip, way)] = LIMB.carve(carver, pose, root, up);
        let horn = [
            (-0.03, 0.0062),
            (0.0, 0.0068),
            (0.008, 0.0045),
            (0.03, 0.0008),
        ];
        carver.tube(
            horn.map(|(out, radius)| ring(tip + way * out, radius, HORN)),
            Vec3::X,
        );
        tip + Vec3::Z * 0.005
    });
    wrap(carver);
    // A tuft of leather on the shelf keeps the arrow quiet.
    carver.bar(
        Vec3::new(-0.003, REST - 0.006, -0.016),
        Vec3::new(0.009, 0.002, 0.015),
        LEATHER,
    );
    carver.finish(0.45);
    let section = |row| Section {
        edge: WALNUT.lerp(YEW, 0.35),
        ..fittings::section(pose, row, WALNUT)
    };
    carver.loft(&HANDLE.map(section), Profile::Bar, 0.6);
    fittings::string(carver, pose, ends, rgb([236, 222, 186]));
}

/// Turns of leather, each lapped over the last.
fn wrap(carver: &mut Carver) {
    const TURNS: u8 = 8;
    let turn = |step: u8| {
        let (swell, tone) = if step.is_multiple_of(2) {
            (1.0, 0.7)
        } else {
            (1.07, 1.25)
        };
        let at = Vec3::new(
            0.002,
            -0.108 + 0.14 * f32::from(step) / f32::from(2 * TURNS),
            -0.016,
        );
        Section::level(at, 0.018 * swell, 0.0215 * swell, LEATHER * tone)
    };
    carver.finish(0.15);
    carver.loft(
        &(0..=2 * TURNS).map(turn).collect::<Vec<_>>(),
        Profile::Oval,
        0.0,
    );
}
