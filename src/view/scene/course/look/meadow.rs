//! The meadow on a bright morning: a mown walk through flowering hay.

use super::{Cover, Look, patches, ridge, round};
use crate::view::scene::course::herb::{Habit, herb};
use crate::view::scene::foliage::{BIRCH, BROWN};
use crate::view::scene::light::Light;
use crate::view::scene::sky::Sky;
use glam::{Vec2, Vec3, vec3};

const STALK: Vec3 = vec3(0.40, 0.58, 0.19);

pub static LOOK: Look = Look {
    light: Light {
        sun: vec3(0.6, 0.58, 0.551),
        haze_per_metre: 0.0017,
        haze: vec3(0.80, 0.89, 0.95),
        clear: 0.0,
        sunlight: vec3(0.54, 0.50, 0.40),
        cloud_shade: 0.45,
        skylight: vec3(0.62, 0.68, 0.78),
        dapple: 0.85,
        groundlight: vec3(0.50, 0.57, 0.46),
        glint: 1.0,
        shade: vec3(0.46, 0.62, 0.80),
        cloud_cover: 0.95,
    },
    sky: Sky {
        horizon: [vec3(0.80, 0.91, 0.98), vec3(0.90, 0.95, 0.97)],
        zenith: vec3(0.17, 0.46, 0.90),
        clouds: [vec3(0.78, 0.84, 0.94), vec3(1.0, 1.0, 0.99)],
    },
    ridges: [
        ridge(1100.0, 80.0, [0.58, 0.72, 0.86], [0.76, 0.86, 0.93], 81),
        ridge(850.0, 46.0, [0.50, 0.69, 0.66], [0.70, 0.83, 0.80], 84),
        ridge(600.0, 19.0, [0.52, 0.71, 0.45], [0.66, 0.80, 0.62], 87),
    ],
    species: [
        round((72, 0.06), [0.56, 0.74, 0.24], [0.09, 0.25, 0.17], BROWN),
        round((90, 0.05), [0.68, 0.82, 0.28], [0.14, 0.32, 0.18], BROWN),
        round((110, 0.04), [0.74, 0.86, 0.38], [0.22, 0.40, 0.22], BIRCH),
        round((100, 0.045), [1.0, 0.9, 0.92], [0.66, 0.52, 0.58], BROWN),
        round((70, 0.065), [0.52, 0.70, 0.24], [0.10, 0.25, 0.15], None),
    ],
    herbs: [
        herb(Habit::Heads(9.0), 0.55, STALK, vec3(0.95, 0.2, 0.12)),
        herb(Habit::Heads(8.0), 0.48, STALK, vec3(1.0, 1.0, 0.97)),
        herb(Habit::Heads(6.5), 0.45, STALK, vec3(1.0, 0.86, 0.12)),
        herb(Habit::Spikes, 0.6, STALK, vec3(0.52, 0.44, 0.92)),
    ],
    plants: 800,
    plants_in_view: 0.6,
    cover,
};

fn cover(at: Vec2, length: f32) -> Cover {
    const HAY: Vec3 = vec3(0.52, 0.66, 0.23);
    const BUTTERCUPS: Vec3 = vec3(0.72, 0.76, 0.22);
    const MOWN: Vec3 = vec3(0.47, 0.67, 0.23);
    const DAISIES: Vec3 = vec3(0.9, 0.95, 0.84);
    const DANDELIONS: Vec3 = vec3(0.92, 0.9, 0.2);
    /// Flowers that are too low for cards are specks of about this size, m.
    const SPECK: f32 = 0.11;
    /// Half the width of the walk, and the radius of the round that is mown about the mark, m.
    const WALK: f32 = 1.3;
    const ROUND: f32 = 3.4;
    /// A far mark has a wider one.
    const ROUND_PER_METRE: f32 = 0.036;
    let broad = patches(at, 9.0, 1);
    let fine = patches(at, 1.6, 2);
    let hay = Cover {
        colour: HAY + vec3(0.12, 0.1, 0.03) * fine,
        growth: 0.85 + 0.3 * fine,
    };
    let mark = Vec2::new(0.0, -length);
    let from_walk = at.distance(Vec2::new(0.5 * (0.16 * at.y).sin(), at.y.max(mark.y))) - WALK;
    let outside =
        from_walk.min(at.distance(mark) - ROUND.max(ROUND_PER_METRE * length)) + 0.7 * fine;
    let bloom = if broad > 0.0 { DANDELIONS } else { DAISIES };
    let speck = patches(at, SPECK, 7) + 0.5 * fine;
    hay.under(BUTTERCUPS, 0.9, 2.6 * broad + fine)
        .under(bloom, 0.9, 6.0 * speck - 2.3)
        .under(
            MOWN + vec3(0.08, 0.05, 0.02) * broad,
            0.22,
            0.5 - 1.6 * outside,
        )
}
