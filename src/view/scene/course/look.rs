//! What tells one place from another: its light, its sky, its hills, and what grows there.

mod fair;
mod hill;
mod meadow;
mod yard;

use super::herb::{HERBS, Herb};
use crate::view::ease::ease;
use crate::view::scene::foliage::{Species, species};
use crate::view::scene::hills::{Ridge, ridge};
use crate::view::scene::light::Light;
use crate::view::scene::noise::noise;
use crate::view::scene::sky::Sky;
use glam::{Vec2, Vec3};
use windage_game::{Place, Station, Tree};

/// A place has so many kinds of tree, and after them a bush.
pub const TREES: usize = 4;
pub const BUSH: usize = TREES;

/// The radius of a crown's opaque middle, as a share of its tree's height.
const CORE: f32 = 0.225;

pub struct Look {
    pub light: Light,
    pub sky: Sky,
    /// From far to near.
    pub ridges: [Ridge; 3],
    pub species: [Species; TREES + 1],
    pub herbs: [Herb; HERBS],
    /// How many clumps of those are sown on low. Only some take.
    pub plants: u32,
    /// How much of the view they may cover on low.
    pub plants_in_view: f32,
    /// What is on the ground at `[x, z]`, where the lane has a length, m.
    pub cover: fn(Vec2, f32) -> Cover,
}

#[derive(Clone, Copy)]
pub struct Cover {
    /// In the sun, on the level.
    pub colour: Vec3,
    /// How tall the grass is, from 0 where it is bare to 1.
    pub growth: f32,
}

impl Cover {
    /// With a `share` of another over it, which is eased.
    fn under(self, colour: Vec3, growth: f32, share: f32) -> Self {
        let share = ease(share);
        Self {
            colour: self.colour.lerp(colour, share),
            growth: self.growth + (growth - self.growth) * share,
        }
    }
}

impl Look {
    pub fn of(place: Place) -> &'static Self {
        match place {
            Place::Meadow => &meadow::LOOK,
            Place::Yard => &yard::LOOK,
            Place::Hill => &hill::LOOK,
            Place::Fair => &fair::LOOK,
        }
    }

    /// A station's light and sky, which are its place's until a storm greys them.
    pub fn over(station: &Station) -> (Light, Sky) {
        const GREY: Vec3 = Vec3::new(0.5, 0.55, 0.62);
        let Self { light, sky, .. } = Self::of(station.place);
        let storm = station.storm() as f32;
        // A sky that is dark already is not lightened.
        let greyed = |colour: Vec3, shade: f32| colour.lerp(colour.min(GREY * shade), storm);
        let light = Light {
            haze: greyed(light.haze, 1.1),
            haze_per_metre: light.haze_per_metre * (1.0 + 1.5 * storm),
            // A roving's mark may be far off, and must still be seen clearly.
            clear: station
                .card
                .as_ref()
                .map_or(light.clear, |card| light.clear.max(card.distance_m as f32)),
            glint: light.glint * (1.0 - storm),
            ..*light
        };
        let sky = Sky {
            horizon: sky.horizon.map(|colour| greyed(colour, 1.1)),
            zenith: sky.zenith.lerp(GREY * 0.5, storm),
            clouds: [greyed(sky.clouds[0], 0.55), greyed(sky.clouds[1], 1.0)],
        };
        (light, sky)
    }
}

/// A tree whose leaves fill the ball that is struck, in so many clumps of a radius.
const fn round(
    clumps: (usize, f32),
    sunlit: [f32; 3],
    shaded: [f32; 3],
    bark: Option<Vec3>,
) -> Species {
    let reach = Tree::CROWN as f32 - 0.55 * clumps.1;
    species(
        (Tree::CROWN_AT as f32, reach, reach),
        0.05,
        clumps,
        sunlit,
        shaded,
        bark,
    )
    .with_core(CORE)
}

/// Noise about zero, in patches of about this `size`, m.
fn patches(at: Vec2, size: f32, salt: u32) -> f32 {
    const CELLS: i32 = 256;
    noise(at / (size * CELLS as f32), [CELLS; 2], 2, salt)
}
