//! Those who have come to see the final. They stand behind the line, where no arrow goes.

use super::DARK;
use crate::view::scene::brush::Brush;
use crate::view::scene::carver::Carver;
use crate::view::scene::mesh::rgb;
use glam::{Affine3A, Quat, Vec3, vec3};

const COATS: [[u8; 3]; 7] = [
    [222, 84, 70],
    [70, 130, 200],
    [246, 196, 70],
    [96, 168, 104],
    [176, 110, 190],
    [240, 236, 224],
    [240, 140, 70],
];
const SKINS: [[u8; 3]; 4] = [
    [255, 212, 178],
    [176, 122, 86],
    [232, 168, 132],
    [128, 86, 62],
];
const IN_A_ROW: usize = 11;
const ROWS: usize = 2;

/// They jump as their `excitement` goes from 0 to 1.
pub fn crowd(brush: &mut Brush, excitement: f32, clock: f32) {
    let fringes = std::mem::replace(&mut brush.fringes, false);
    for number in 0..ROWS * IN_A_ROW {
        let [row, place] = [number / IN_A_ROW, number % IN_A_ROW].map(|count| count as f32);
        // An arc round the rival's back.
        let bearing = Quat::from_rotation_y(-1.45 + 0.125 * (place + 0.5 * row));
        let feet = vec3(-1.6, 0.0, 0.8) + bearing * Vec3::Z * (4.4 + 0.8 * row);
        if !brush.lens.sees(feet + Vec3::Y, 1.0) {
            continue;
        }
        let own = 2.4 * number as f32;
        let hop = (0.015 + 0.14 * excitement) * (own + clock * 6.0).sin().abs();
        let height = 1.05 + 0.15 * own.sin() + 0.25 * row;
        let axes = Affine3A::from_rotation_translation(bearing, feet + Vec3::Y * hop);
        let mut carver = Carver::new(brush, axes);
        let coat = rgb(COATS[3 * number % COATS.len()]);
        carver.turn(
            Vec3::ZERO,
            &[
                (0.0, 0.13),
                (0.45 * height, 0.22),
                (0.88 * height, 0.19),
                (height, 0.06),
            ],
            coat,
        );
        let head = Vec3::Y * (height + 0.11);
        carver.ball(head, 0.14, rgb(SKINS[number % SKINS.len()]));
        let hat = rgb(COATS[(5 * number + 2) % COATS.len()]);
        let crown = 0.16 + 0.07 * (number % 3) as f32;
        carver.turn(
            head,
            &[
                (0.06, 0.19),
                (0.08, 0.13),
                (crown, 0.1),
                (crown + 0.02, 0.0),
            ],
            hat,
        );
        for side in [-1.0, 1.0] {
            carver.ball(head + vec3(0.05 * side, 0.01, -0.125), 0.02, DARK);
            let shoulder = vec3(0.19 * side, 0.86 * height, 0.0);
            carver.rod(
                shoulder,
                shoulder + vec3(0.1 * side, 0.8 * excitement - 0.38, -0.12),
                0.05,
                coat,
            );
        }
    }
    brush.fringes = fringes;
}
