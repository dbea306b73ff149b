//! The archer's hands and arms.

use super::carver::{Carver, Profile, Section};
use super::fittings::{BLACK, STEEL};
use super::pose::Pose;
use crate::view::scene::brush::ring;
use crate::view::scene::mesh::rgb;
use glam::Vec3;

const SKIN: Vec3 = rgb([226, 172, 136]);
/// Knuckles and fingers are a little redder.
const FINGERS: Vec3 = rgb([222, 160, 128]);
const SLEEVE: Vec3 = rgb([50, 84, 72]);
const LEATHER: Vec3 = rgb([112, 70, 42]);

/// A joint's place and radius, from millimetres.
fn joint([x, y, z, radius]: [f32; 4]) -> (Vec3, f32) {
    (Vec3::new(x, y, z) / 1e3, radius / 1e3)
}

/// The back and palm of a hand, from the `wrist` to the middle of the `knuckles`, which lie `across`.
fn palm(carver: &mut Carver, wrist: Vec3, knuckles: Vec3, across: Vec3) {
    let wide = across.normalize();
    let deep = wide.cross(knuckles - wrist).normalize();
    let section = |[along, width, depth]: [f32; 3]| {
        Section::new(
            wrist.lerp(knuckles, along),
            wide * width,
            deep * depth,
            SKIN,
        )
    };
    let sections = [
        [-0.12, 0.012, 0.010],
        [0.0, 0.0235, 0.021],
        [0.3, 0.034, 0.022],
        [0.65, 0.042, 0.018],
        [0.98, 0.042, 0.014],
        [1.1, 0.034, 0.004],
    ];
    carver.loft(&sections.map(section), Profile::Oval, 0.0);
}

/// From the wrist towards a place `far` up the arm: bare or guarded, and then a sleeve.
fn arm(carver: &mut Carver, wrist: Vec3, far: Vec3, is_guarded: bool) {
    let middle = if is_guarded { LEATHER } else { SKIN };
    let swell = if is_guarded { 0.002 } else { 0.0 };
    let way = (far - wrist).normalize();
    let rings = [
        (-0.022, 0.008, SKIN),
        (-0.014, 0.019, SKIN),
        (0.0, 0.024, SKIN),
        (0.04, 0.026, SKIN),
        (0.075, 0.029, SKIN),
        (0.077, 0.029 + swell, middle),
        (0.19, 0.038 + swell, middle),
        (0.192, 0.038, SKIN),
        (0.235, 0.04, SKIN),
        (0.236, 0.044, SLEEVE * 1.25),
        (0.27, 0.046, SLEEVE * 1.25),
        (0.275, 0.045, SLEEVE),
        (0.45, 0.052, SLEEVE),
        (0.75, 0.058, SLEEVE),
    ];
    carver.tube(
        rings.map(|(along, radius, colour)| ring(wrist + way * along, radius, colour)),
        Vec3::Y,
    );
}

/// The grip presses on the ball of the thumb. The knuckles slope away from it, and the fingers
/// hang loose.
pub fn bow_hand(carver: &mut Carver, pose: &Pose) {
    const FINGER_JOINTS: [[[f32; 4]; 4]; 4] = [
        [
            [-29., -8., -2., 11.5],
            [-26., -16., -46., 10.],
            [-6., -28., -60., 8.8],
            [8., -38., -54., 8.],
        ],
        [
            [-44., -23., -2., 11.5],
            [-42., -36., -48., 10.],
            [-24., -54., -52., 8.8],
            [-18., -64., -36., 8.],
        ],
        [
            [-57., -39., 2., 11.],
            [-54., -54., -38., 9.5],
            [-38., -70., -38., 8.4],
            [-32., -72., -20., 7.6],
        ],
        [
            [-67., -55., 9., 10.],
            [-65., -70., -22., 8.4],
            [-52., -82., -20., 7.5],
            [-46., -80., -6., 7.],
        ],
    ];
    const THUMB: [[f32; 4]; 4] = [
        [-22., -56., 78., 18.],
        [4., -40., 42., 19.],
        [23., -20., 8., 11.5],
        [25., -17., -22., 9.],
    ];
    const WEB: [[f32; 4]; 3] = [
        [-32., -12., 8., 11.],
        [-8., -17., 22., 14.],
        [16., -26., 20., 11.],
    ];
    let wrist = Vec3::new(-0.03, -0.056, 0.088);
    carver.finish(0.12);
    for finger in FINGER_JOINTS {
        carver.digit(&finger.map(joint), FINGERS, Vec3::new(1.0, 1.0, 0.0));
    }
    palm(
        carver,
        wrist,
        Vec3::new(-0.049, -0.031, 0.004),
        Vec3::new(-0.038, -0.047, 0.011),
    );
    carver.digit(&WEB.map(joint), SKIN, Vec3::Y);
    carver.digit(&THUMB.map(joint), SKIN, Vec3::Y);
    arm(
        carver,
        wrist,
        pose.bow.inverse().transform_point3(pose.shoulder),
        true,
    );
}

/// One finger above the arrow and two below hook the string, behind a leather tab. With a compound
/// they hold a release, which is hooked to the loop.
pub fn drawing_hand(carver: &mut Carver, pose: &Pose, has_release: bool) {
    let mut origin = pose.fingers;
    if has_release {
        origin += Vec3::Z * 0.052;
        carver.finish(0.8);
        carver.rod(pose.fingers + Vec3::Z * 0.018, origin, 0.003, STEEL);
        carver.bar(
            origin + Vec3::new(0.0, -0.012, 0.002),
            Vec3::new(0.006, 0.042, 0.008),
            BLACK * 1.4,
        );
    } else {
        carver.finish(0.1);
        carver.bar(
            origin + Vec3::new(0.006, -0.009, 0.007),
            Vec3::new(0.0015, 0.034, 0.009),
            LEATHER,
        );
    }
    let placed = |figures| {
        let (at, radius) = joint(figures);
        (origin + at, radius)
    };
    carver.finish(0.12);
    let open = pose.opened;
    for (hook, knuckle) in [(17.0, 17.0), (-15.0, -4.0), (-35.0, -24.0)] {
        let joints = [
            [27.0, knuckle, 62.0, 11.5],
            [22.0, hook, 16.0, 10.0],
            [8.0 + 12.0 * open, hook, -9.0 - 4.0 * open, 8.8],
            [-11.0 + 26.0 * open, hook, -3.0 - 28.0 * open, 7.8],
        ];
        carver.digit(&joints.map(placed), FINGERS, Vec3::Y);
    }
    let little = [
        [26., -42., 68., 10.],
        [17., -52., 38., 8.4],
        [0., -52., 40., 7.5],
        [0., -47., 54., 7.],
    ];
    carver.digit(&little.map(placed), FINGERS, Vec3::Y);
    let thumb = [
        [27., -4., 128., 15.],
        [10., 18., 100., 14.],
        [-2., 14., 68., 10.5],
        [-2., 0., 48., 9.],
    ];
    carver.digit(&thumb.map(placed), SKIN, Vec3::X);
    let wrist = origin + Vec3::new(0.032, -0.014, 0.145);
    palm(
        carver,
        wrist,
        origin + Vec3::new(0.026, -0.012, 0.064),
        Vec3::Y,
    );
    arm(
        carver,
        wrist,
        pose.bow.inverse().transform_point3(pose.elbow),
        false,
    );
}
