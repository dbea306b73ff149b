//! The wooded hill in a cool mist: moss, fallen leaves and bracken, and a path that climbs.

use super::{Cover, Look, patches, ridge, round};
use crate::view::scene::course::herb::{Habit, herb};
use crate::view::scene::foliage::BIRCH;
use crate::view::scene::light::Light;
use crate::view::scene::sky::Sky;
use glam::{Vec2, Vec3, vec3};

const BRACKEN: Vec3 = vec3(0.36, 0.25, 0.14);
const FERN: Vec3 = vec3(0.16, 0.33, 0.20);
const PINE: Option<Vec3> = Some(vec3(0.40, 0.27, 0.21));
const BEECH: Option<Vec3> = Some(vec3(0.30, 0.31, 0.29));

pub static LOOK: Look = Look {
    light: Light {
        sun: vec3(-0.5, 0.7, 0.51),
        haze_per_metre: 0.0085,
        haze: vec3(0.75, 0.85, 0.88),
        clear: 24.0,
        sunlight: vec3(0.44, 0.44, 0.36),
        cloud_shade: 0.5,
        skylight: vec3(0.60, 0.69, 0.76),
        dapple: 0.9,
        groundlight: vec3(0.46, 0.54, 0.56),
        glint: 0.6,
        shade: vec3(0.54, 0.66, 0.78),
        cloud_cover: 0.6,
    },
    sky: Sky {
        horizon: [vec3(0.82, 0.9, 0.92), vec3(0.95, 0.96, 0.92)],
        zenith: vec3(0.62, 0.76, 0.86),
        clouds: [vec3(0.70, 0.78, 0.85), vec3(0.92, 0.95, 0.95)],
    },
    ridges: [
        ridge(1100.0, 210.0, [0.60, 0.71, 0.79], [0.8, 0.88, 0.91], 101),
        ridge(850.0, 110.0, [0.52, 0.65, 0.72], [0.78, 0.87, 0.9], 104),
        ridge(600.0, 42.0, [0.46, 0.60, 0.65], [0.75, 0.85, 0.88], 107),
    ],
    species: [
        round((130, 0.04), [0.30, 0.48, 0.32], [0.04, 0.13, 0.15], PINE),
        round((74, 0.06), [0.40, 0.58, 0.30], [0.06, 0.17, 0.17], BEECH),
        round((110, 0.04), [0.60, 0.70, 0.36], [0.15, 0.28, 0.22], BIRCH),
        round((90, 0.05), [0.26, 0.44, 0.32], [0.03, 0.12, 0.14], PINE),
        round((70, 0.065), [0.40, 0.58, 0.30], [0.06, 0.18, 0.16], None),
    ],
    herbs: [
        herb(Habit::Fronds, 0.85, BRACKEN, vec3(0.76, 0.50, 0.24)),
        herb(Habit::Fronds, 0.9, FERN, vec3(0.50, 0.66, 0.30)),
        herb(Habit::Fronds, 0.7, FERN, vec3(0.36, 0.58, 0.34)),
        herb(Habit::Spikes, 0.85, FERN, vec3(0.76, 0.40, 0.72)),
    ],
    plants: 800,
    plants_in_view: 0.32,
    cover,
};

fn cover(at: Vec2, _length: f32) -> Cover {
    const MOSS: Vec3 = vec3(0.33, 0.51, 0.27);
    const RIDE: Vec3 = vec3(0.44, 0.61, 0.32);
    const LITTER: Vec3 = vec3(0.50, 0.39, 0.25);
    const PATH: Vec3 = vec3(0.66, 0.58, 0.45);
    /// Half the width of the open ride, and of the path that winds along it, m.
    const HALF_RIDE: f32 = 2.2;
    const HALF_PATH: f32 = 0.4;
    let broad = patches(at, 6.0, 5);
    let fine = patches(at, 1.1, 6);
    let moss = Cover {
        colour: MOSS * (1.0 + 0.4 * fine),
        growth: 0.8 + 0.3 * broad,
    };
    let from_path = (at.x - 0.6 - 1.3 * (0.21 * at.y).sin()).abs();
    moss.under(LITTER * (1.0 + 0.3 * fine), 0.5, 3.0 * broad + 1.5 * fine)
        .under(
            RIDE * (1.0 + 0.3 * fine),
            0.33,
            0.5 + HALF_RIDE - at.x.abs() + 2.0 * broad,
        )
        .under(
            PATH * (1.0 + 0.2 * fine),
            0.0,
            0.5 + 3.5 * (HALF_PATH - from_path) + 1.6 * fine,
        )
}
