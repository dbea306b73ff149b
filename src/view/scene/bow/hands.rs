//! The archer's hands, and the sleeves that they come out of.

use super::anatomy::{self, Anatomy};
use super::fittings::{BLACK, STEEL};
use super::pose::Pose;
use super::skin::Skin;
use crate::view::ease::ease;
use crate::view::scene::brush::{Knot, Quad, knot, ring};
use crate::view::scene::carver::{Carver, Profile, Section};
use crate::view::scene::mesh::rgb;
use glam::{Affine3A, Quat, Vec3};
use std::cell::OnceCell;

const SKIN: Vec3 = rgb([222, 172, 140]);
const RUDDY: Vec3 = rgb([220, 158, 130]);
const CREASE: Vec3 = rgb([132, 72, 58]);
const SLEEVE: Vec3 = rgb([52, 72, 98]);
const CUFF: Vec3 = rgb([70, 94, 124]);
const LEATHER: Vec3 = rgb([122, 78, 46]);
/// The skin is redder within this distance of the middle of a joint, m.
const RUDDY_REACH: f32 = 0.02;
/// A bend of the wrist is spread over this length, m.
const WRIST_LENGTH: f32 = 0.05;
/// A release puts the fingers this far behind the string, m.
const RELEASE_LENGTH: f32 = 0.052;

/// The size of the skin's quads (m), in a picture whose shorter side has at least so many pixels.
const CELLS: [(f32, f32); 3] = [(0.009, 0.0), (0.007, 450.0), (0.006, 900.0)];

/// Distances up the arm from the wrist and radii, in millimetres.
const SLEEVE_RINGS: [(f32, f32, Vec3); 8] = [
    (64.0, 20.0, SLEEVE),
    (62.0, 27.5, CUFF),
    (66.0, 29.5, CUFF),
    (96.0, 31.0, CUFF),
    (97.0, 31.0, SLEEVE),
    (110.0, 34.5, SLEEVE),
    (250.0, 42.0, SLEEVE),
    (750.0, 54.0, SLEEVE),
];
/// Where the arm guard's straps go round the sleeve, and its radius there, mm.
const STRAPS: [(f32, f32); 2] = [(128.0, 35.5), (222.0, 40.5)];
/// Distances up the arm, how far out from its middle the guard lies, and its half width, mm.
const GUARD: [[f32; 3]; 6] = [
    [98.0, 31.0, 4.0],
    [104.0, 31.0, 17.0],
    [128.0, 32.0, 23.0],
    [222.0, 36.0, 28.0],
    [248.0, 38.0, 20.0],
    [254.0, 41.0, 4.0],
];

/// One hand with its wrist straight.
struct Hand {
    /// Each with how far it goes with the forearm, from 0 to 1.
    knots: Vec<(Knot, f32)>,
    quads: Vec<Quad>,
    wrist: Vec3,
    forearm: Vec3,
}

impl Hand {
    fn of(anatomy: &Anatomy, cell: f32) -> Self {
        let skin = Skin::over(&anatomy.flesh(), cell);
        let joints = anatomy.ruddy_places();
        let wrist = anatomy.wrist();
        let mut knots = Vec::new();
        for point in skin.points {
            let distances = joints.iter().map(|joint| joint.distance(point.at));
            let to_joint = distances.fold(f32::MAX, f32::min);
            let tone = RUDDY.lerp(SKIN, ease(2.0 * to_joint / RUDDY_REACH - 1.0));
            let colour = CREASE.lerp(tone, point.openness);
            let up_the_arm = (point.at - wrist).dot(anatomy.forearm);
            let share = ease(0.5 + up_the_arm / WRIST_LENGTH);
            knots.push((knot(point.at, point.normal, colour), share));
        }
        Self {
            knots,
            quads: skin.quads,
            wrist,
            forearm: anatomy.forearm,
        }
    }

    /// With its own origin at `origin`, and its forearm turned to a place `far` up the arm.
    fn carve(&self, carver: &mut Carver, origin: Vec3, far: Vec3) {
        let wrist = origin + self.wrist;
        let way = (far - wrist).normalize();
        let bend = Affine3A::from_rotation_translation(
            Quat::from_rotation_arc(self.forearm, way),
            self.wrist,
        ) * Affine3A::from_translation(-self.wrist);
        carver.finish(0.06);
        carver.skin(&self.knots, &self.quads, bend, origin);
        let round_the_arm = |(along, radius, colour): (f32, f32, Vec3)| {
            ring(wrist + way * along / 1e3, radius / 1e3, colour)
        };
        carver.finish(0.0);
        carver.tube(SLEEVE_RINGS.map(round_the_arm), Vec3::Y);
    }
}

/// A leather plate on the side of the forearm that the string passes, held on by two straps.
fn arm_guard(carver: &mut Carver, wrist: Vec3, shoulder: Vec3) {
    let way = (shoulder - wrist).normalize();
    let inner = Vec3::new(1.0, 0.7, 0.0).reject_from(way).normalize();
    let section = |[along, out, half_width]: [f32; 3]| {
        let at = wrist + (way * along + inner * out) / 1e3;
        let half_width = half_width / 1e3;
        Section::new(
            at,
            way.cross(inner) * half_width,
            inner * half_width * 0.3,
            LEATHER,
        )
    };
    carver.finish(0.25);
    carver.loft(&GUARD.map(section), Profile::Oval, 0.0);
    for (along, radius) in STRAPS {
        let edges = [(-6.5, -1.0), (-6.0, 1.0), (6.0, 1.6), (6.5, -1.0)];
        let rings = edges.map(|(further, proud)| {
            ring(
                wrist + way * (along + further) / 1e3,
                (radius + proud) / 1e3,
                BLACK,
            )
        });
        carver.tube(rings, Vec3::Y);
    }
}

/// Each is modelled once, and only its wrist bends.
struct Poses {
    on_the_grip: Hand,
    hooked: Hand,
    opened: Hand,
    /// Only a compound needs it.
    on_a_release: OnceCell<Hand>,
    cell: f32,
}

impl Poses {
    fn in_cells_of(cell: f32) -> Self {
        Self {
            on_the_grip: Hand::of(&anatomy::on_the_grip(), cell),
            hooked: Hand::of(&anatomy::drawing(anatomy::HOOKED), cell),
            opened: Hand::of(&anatomy::drawing(anatomy::OPENED), cell),
            on_a_release: OnceCell::new(),
            cell,
        }
    }
}

/// The hands for each size of picture, each modelled when it is first wanted.
#[derive(Default)]
pub struct Hands([OnceCell<Poses>; CELLS.len()]);

impl Hands {
    fn poses(&self, carver: &Carver) -> &Poses {
        let side = carver.brush.lens.size.min_element();
        let size = CELLS
            .iter()
            .rposition(|&(_, least)| side >= least)
            .unwrap_or(0);
        // Finer ones serve too, so that the hands keep their shape when the scale drops.
        let modelled = self.0[size..].iter().find_map(OnceCell::get);
        modelled.unwrap_or_else(|| self.0[size].get_or_init(|| Poses::in_cells_of(CELLS[size].0)))
    }

    pub fn bow_hand(&self, carver: &mut Carver, pose: &Pose) {
        let shoulder = pose.bow.inverse().transform_point3(pose.shoulder);
        let hand = &self.poses(carver).on_the_grip;
        hand.carve(carver, Vec3::ZERO, shoulder);
        arm_guard(carver, hand.wrist, shoulder);
    }

    /// It hooks the string behind a leather tab, or holds a release that is hooked to the loop.
    pub fn drawing_hand(&self, carver: &mut Carver, pose: &Pose, has_release: bool) {
        let mut origin = pose.fingers;
        if has_release {
            origin += Vec3::Z * RELEASE_LENGTH;
            release(carver, origin);
        } else {
            tab(carver, origin);
        }
        let poses = self.poses(carver);
        let hand = if has_release {
            let model = || Hand::of(&anatomy::drawing(anatomy::ROUND_A_HANDLE), poses.cell);
            poses.on_a_release.get_or_init(model)
        } else if pose.is_nocked {
            &poses.hooked
        } else {
            &poses.opened
        };
        let elbow = pose.bow.inverse().transform_point3(pose.elbow);
        hand.carve(carver, origin, elbow);
    }
}

/// Its handle lies in the crook of the `fingers`, and its neck reaches forward between them.
fn release(carver: &mut Carver, fingers: Vec3) {
    let at = |up: f32, back: f32| fingers + Vec3::new(0.0, up, back);
    carver.finish(0.8);
    carver.rod(
        at(0.0, 0.018 - RELEASE_LENGTH),
        at(0.0, -0.02),
        0.0022,
        STEEL,
    );
    carver.rod(at(0.0, -0.022), at(0.0, 0.008), 0.005, BLACK * 1.6);
    carver.rod(at(0.024, 0.01), at(-0.042, 0.01), 0.007, BLACK * 1.6);
}

/// It lies along the inside of the fingers, and is slotted for the nock.
fn tab(carver: &mut Carver, nock: Vec3) {
    /// Up and back from the nock, in millimetres.
    const OUTLINE: [[f32; 2]; 15] = [
        [0., 14.],
        [5., 3.],
        [19., 3.],
        [23., 7.],
        [23., 18.],
        [19., 28.],
        [10., 34.],
        [-10., 36.],
        [-29., 34.],
        [-38., 28.],
        [-42., 18.],
        [-42., 7.],
        [-38., 3.],
        [-5., 3.],
        [0., 14.],
    ];
    // It leans with the fingers, in towards the string.
    let at = |[up, back]: [f32; 2]| nock + Vec3::new(5.0 + 0.2 * back, up, back) / 1e3;
    carver.finish(0.15);
    carver.plate(at([-2.0, 24.0]), &OUTLINE.map(at), 0.0018, LEATHER);
}
