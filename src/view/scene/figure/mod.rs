//! The rivals and their crowd, turned like wooden toys.
//!
//! Places are from the point under the arrow. It is shot along −z, so a rival's chest faces +x.

mod bow;
mod cast;
mod crowd;
mod stance;

pub use crowd::crowd;
pub use stance::FEET;

use super::brush::Brush;
use super::carver::Carver;
use super::mesh::rgb;
use crate::view::demeanour::Demeanour;
use cast::Costume;
use glam::{Affine3A, Vec3};
use stance::{HEAD, Stance};
use windage_archery::Setup;
use windage_game::Rival;

const DARK: Vec3 = rgb([44, 34, 36]);

pub fn rival(brush: &mut Brush, rival: Rival, setup: &Setup, demeanour: Demeanour, clock: f32) {
    let costume = Costume::of(rival);
    let stance = Stance::of(demeanour, &setup.bow, clock);
    (costume.ground)(&mut Carver::new(brush, Affine3A::from_translation(FEET)));
    let mut carver = Carver::new(brush, stance.body);
    for side in [-1.0, 1.0] {
        let ankle = Vec3::new(0.0, costume.stands_at + 0.06, 0.13 * side);
        carver.rod(
            Vec3::new(0.0, 0.78, 0.09 * side),
            ankle,
            0.062,
            costume.legs,
        );
        carver.rod(
            ankle,
            ankle + Vec3::new(0.11, -0.01, 0.02 * side),
            0.06,
            costume.boots,
        );
    }
    (costume.body)(&mut carver);
    for [shoulder, elbow, hand] in stance.arms {
        brush.rod(shoulder, elbow, 0.056, costume.sleeves);
        brush.rod(
            elbow,
            hand.move_towards(elbow, 0.075),
            0.047,
            costume.sleeves,
        );
        Carver::new(brush, Affine3A::IDENTITY).ball(hand, 0.052, costume.skin);
    }
    let mut carver = Carver::new(brush, stance.head);
    face(&mut carver, costume.skin, demeanour.mood, clock);
    (costume.head)(&mut carver);
    bow::draw(brush, setup, &stance, costume.bow);
}

/// It looks along +x, and blinks.
fn face(carver: &mut Carver, skin: Vec3, mood: f32, clock: f32) {
    let on_it = |up: f32, aside: f32| Vec3::new(1.0, up, aside).normalize() * HEAD;
    carver.ball(Vec3::ZERO, HEAD, skin);
    carver.ball(
        on_it(-0.05, 0.0) * 1.04,
        0.027,
        skin * Vec3::new(1.0, 0.85, 0.8),
    );
    let is_blinking = clock % 3.7 < 0.12;
    for side in [-1.0, 1.0] {
        if is_blinking {
            carver.rod(
                on_it(0.2, 0.28 * side),
                on_it(0.2, 0.46 * side),
                0.005,
                DARK,
            );
        } else {
            carver.ball(on_it(0.22, 0.37 * side) * 0.96, 0.019, DARK);
        }
        carver.ball(
            on_it(-0.22, 0.62 * side) * 0.84,
            0.036,
            skin * Vec3::new(1.0, 0.76, 0.72),
        );
        let corner = -0.36 + 0.1 * mood;
        let middle = -0.42 - 0.08 * mood;
        carver.rod(on_it(middle, 0.0), on_it(corner, 0.24 * side), 0.006, DARK);
    }
}
