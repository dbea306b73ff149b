//! The fairground at dusk: sawdust in the lamplight, under a violet sky.

use super::{Cover, Look, patches, ridge, round};
use crate::view::scene::course::herb::{Habit, herb};
use crate::view::scene::foliage::BROWN;
use crate::view::scene::light::Light;
use crate::view::scene::sky::Sky;
use glam::{Vec2, Vec3, vec3};

const WEED: Vec3 = vec3(0.2, 0.3, 0.26);

pub static LOOK: Look = Look {
    // Its sun is the lamps behind the archer.
    light: Light {
        sun: vec3(-0.36, 0.56, 0.746),
        haze_per_metre: 0.012,
        haze: vec3(0.25, 0.17, 0.36),
        clear: 17.0,
        sunlight: vec3(0.74, 0.56, 0.32),
        cloud_shade: 0.0,
        skylight: vec3(0.40, 0.38, 0.56),
        dapple: 0.7,
        groundlight: vec3(0.46, 0.35, 0.36),
        glint: 1.0,
        shade: vec3(0.56, 0.54, 0.8),
        cloud_cover: 0.6,
    },
    sky: Sky {
        horizon: [vec3(1.0, 0.52, 0.40), vec3(0.62, 0.32, 0.50)],
        zenith: vec3(0.08, 0.08, 0.28),
        clouds: [vec3(0.20, 0.14, 0.36), vec3(0.72, 0.36, 0.48)],
    },
    ridges: [
        ridge(1100.0, 60.0, [0.36, 0.21, 0.42], [0.44, 0.25, 0.42], 121),
        ridge(850.0, 30.0, [0.26, 0.17, 0.36], [0.32, 0.20, 0.38], 124),
        ridge(600.0, 12.0, [0.19, 0.14, 0.30], [0.25, 0.17, 0.36], 127),
    ],
    species: [
        round((72, 0.06), [0.20, 0.22, 0.28], [0.07, 0.08, 0.16], BROWN),
        round((84, 0.052), [0.24, 0.20, 0.30], [0.09, 0.07, 0.17], BROWN),
        round((96, 0.046), [0.17, 0.22, 0.28], [0.06, 0.09, 0.16], BROWN),
        round((72, 0.06), [0.22, 0.24, 0.26], [0.07, 0.08, 0.15], BROWN),
        round((70, 0.065), [0.22, 0.28, 0.26], [0.07, 0.10, 0.15], None),
    ],
    herbs: [
        herb(Habit::Heads(6.0), 0.3, WEED, vec3(0.7, 0.6, 0.8)),
        herb(Habit::Heads(6.0), 0.35, WEED, vec3(0.8, 0.7, 0.5)),
        herb(Habit::Heads(6.0), 0.25, WEED, vec3(0.6, 0.5, 0.7)),
        herb(Habit::Heads(6.0), 0.4, WEED, vec3(0.7, 0.7, 0.75)),
    ],
    plants: 200,
    plants_in_view: 0.15,
    cover,
};

fn cover(at: Vec2, length: f32) -> Cover {
    const GRASS: Vec3 = vec3(0.17, 0.24, 0.25);
    const TRODDEN: Vec3 = vec3(0.34, 0.25, 0.29);
    const SAWDUST: Vec3 = vec3(0.80, 0.57, 0.36);
    const KERB: Vec3 = vec3(0.72, 0.2, 0.18);
    /// The radius of the ring that the tricks are set in, m.
    const RING: f32 = 5.2;
    let broad = patches(at, 4.0, 3);
    let fine = patches(at, 0.7, 4);
    let out = at.distance(Vec2::NEG_Y * (length + 0.5));
    let grass = Cover {
        colour: GRASS * (1.0 + 0.3 * broad),
        growth: 0.5,
    };
    grass
        .under(
            TRODDEN * (1.0 + 0.2 * fine),
            0.0,
            0.3 * (17.0 - out) + 2.0 * broad,
        )
        .under(
            SAWDUST * 0.62,
            0.0,
            0.75 - 0.16 * at.x.abs() + 0.3 * fine - 0.1 * (-at.y - length).max(0.0),
        )
        .under(KERB, 0.0, 9.0 * (RING + 0.3 - out))
        .under(
            SAWDUST * (1.06 - 0.05 * out + 0.1 * fine),
            0.0,
            9.0 * (RING - out),
        )
}
