//! The farmyard in a low, warm sun: beaten earth and cart ruts, with stubble beyond.

use super::{Cover, Look, patches, ridge, round};
use crate::view::scene::course::herb::{Habit, herb};
use crate::view::scene::foliage::BROWN;
use crate::view::scene::light::Light;
use crate::view::scene::sky::Sky;
use glam::{Vec2, Vec3, vec3};

const WEED: Vec3 = vec3(0.50, 0.50, 0.18);

pub static LOOK: Look = Look {
    light: Light {
        sun: vec3(-0.66, 0.31, 0.684),
        haze_per_metre: 0.003,
        haze: vec3(0.98, 0.78, 0.58),
        clear: 10.0,
        sunlight: vec3(0.76, 0.54, 0.27),
        cloud_shade: 0.2,
        skylight: vec3(0.56, 0.55, 0.66),
        dapple: 0.7,
        groundlight: vec3(0.54, 0.45, 0.40),
        glint: 1.0,
        shade: vec3(0.52, 0.56, 0.78),
        cloud_cover: 0.85,
    },
    sky: Sky {
        horizon: [vec3(1.0, 0.74, 0.54), vec3(1.0, 0.78, 0.42)],
        zenith: vec3(0.36, 0.44, 0.70),
        clouds: [vec3(0.66, 0.52, 0.62), vec3(1.0, 0.78, 0.56)],
    },
    ridges: [
        ridge(1100.0, 70.0, [0.72, 0.58, 0.64], [0.93, 0.73, 0.60], 91),
        ridge(850.0, 36.0, [0.64, 0.52, 0.52], [0.88, 0.70, 0.54], 94),
        ridge(600.0, 12.0, [0.68, 0.56, 0.38], [0.88, 0.70, 0.46], 97),
    ],
    species: [
        round((72, 0.06), [0.74, 0.64, 0.20], [0.14, 0.18, 0.14], BROWN),
        round((84, 0.052), [0.98, 0.64, 0.20], [0.30, 0.17, 0.14], BROWN),
        round((96, 0.046), [0.92, 0.76, 0.24], [0.24, 0.24, 0.15], BROWN),
        round((72, 0.06), [0.62, 0.60, 0.20], [0.11, 0.18, 0.15], BROWN),
        round((70, 0.065), [0.66, 0.64, 0.22], [0.13, 0.20, 0.14], None),
    ],
    herbs: [
        herb(Habit::Spikes, 0.8, WEED, vec3(0.95, 0.45, 0.5)),
        herb(Habit::Spikes, 0.55, WEED, vec3(0.95, 0.76, 0.38)),
        herb(Habit::Heads(6.0), 0.35, WEED, vec3(1.0, 0.78, 0.14)),
        herb(Habit::Heads(7.0), 0.4, WEED, vec3(1.0, 0.92, 0.8)),
    ],
    plants: 700,
    plants_in_view: 0.3,
    cover,
};

fn cover(at: Vec2, length: f32) -> Cover {
    const EARTH: Vec3 = vec3(0.78, 0.58, 0.38);
    const RUT: Vec3 = vec3(0.60, 0.43, 0.29);
    const CHAFF: Vec3 = vec3(0.92, 0.74, 0.40);
    const VERGE: Vec3 = vec3(0.58, 0.58, 0.20);
    const STUBBLE: Vec3 = vec3(0.86, 0.70, 0.32);
    /// Half the yard's width, how far it goes past the mark, and half a cart's track, m.
    const HALF_WIDTH: f32 = 7.5;
    const BEYOND: f32 = 9.5;
    const TRACK: f32 = 0.7;
    let broad = patches(at, 5.0, 3);
    let fine = patches(at, 0.9, 4);
    let earth = Cover {
        colour: EARTH * (1.0 + 0.16 * broad + 0.1 * fine),
        growth: 0.0,
    };
    // The cart comes up the yard, and turns off to the right behind the mark.
    let along = -at.y / length;
    let from_rut = ((at.x + 1.2 - 5.0 * along.max(0.0).powi(3)).abs() - TRACK).abs();
    let outside = (at.x.abs() - HALF_WIDTH).max(-at.y - length - BEYOND) + 4.0 * broad + 1.5 * fine;
    earth
        .under(CHAFF, 0.0, 2.4 * (fine - broad) - 0.7)
        .under(RUT, 0.0, 0.85 + fine - 3.6 * from_rut)
        .under(VERGE + 0.14 * fine, 0.85, 0.6 + 0.9 * outside)
        .under(STUBBLE * (1.0 + 0.15 * broad), 0.3, 0.2 * outside - 2.5)
}
