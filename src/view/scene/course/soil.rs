//! What a station's ground is covered with, and where it is in shade. Both are painted once.

use super::look::Cover;
use super::sunshine::Sunshine;
use super::{Lane, Look, terrain};
use crate::view::scene::floor::Floor;
use crate::view::scene::grass::Sward;
use crate::view::scene::image::Image;
use crate::view::scene::land::WAVES;
use crate::view::scene::light::Light;
use crate::view::scene::squeeze::Squeeze;
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};
use windage_game::{Ground, Quality, Station};

/// The sides of the two maps, in pixels.
const SIDE: usize = 1024;
const COARSE: usize = 512;
/// The relief holds heights over this range about the archer's, m.
pub const RELIEF_SPAN: f32 = 160.0;
/// Of the sun that a crown lets by, this much is always left, which tells its shade from a wall's.
const LEAST_THROUGH_LEAVES: f32 = 0.1;

/// The growth of grass that is short, and of grass that is long. Low gives tufts only to the second.
const SHORT: f32 = 0.15;
const LONG: f32 = 0.7;

/// The maps' softening across the lane, m.
pub const SOFTENING: f32 = 12.0;

/// How a station's ground lies on the maps.
pub fn squeeze(station: &Station) -> Squeeze {
    /// As shares of the lane's length.
    const MIDDLE: f32 = 0.6;
    const ALONG: f32 = 0.7;
    let length = Lane::of(station).length;
    Squeeze {
        middle: Vec2::new(0.0, -MIDDLE * length),
        softening: Vec2::new(SOFTENING, ALONG * length),
    }
}

pub struct Soil {
    /// The ground's colour in the sun, and in alpha how much of that reaches it.
    pub map: Image,
    /// Its height in red and green, and in blue how tall its grass is.
    pub relief: Image,
    squeeze: Squeeze,
    ground: Ground,
    light: &'static Light,
    /// Ground with less growth than this has no tufts.
    bare: f32,
}

impl Soil {
    pub fn new(station: &Station, sunshine: &Sunshine, quality: Quality) -> Self {
        let look = Look::of(station.place);
        let squeeze = squeeze(station);
        let length = Lane::of(station).length;
        let lines = squeeze.lines(COARSE);
        let mut relief = Image::filled(COARSE, COARSE, 4, 0);
        let mut colours = Vec::new();
        for (i, pixel) in relief.bytes.chunks_exact_mut(4).enumerate() {
            let at = Vec2::new(lines[i % COARSE].x, lines[i / COARSE].y);
            let Cover { colour, growth } = (look.cover)(at, length);
            let height = sunshine.floor.height(Vec3::new(at.x, 0.0, at.y));
            let [high, low] =
                (((height / RELIEF_SPAN + 0.5) * f32::from(u16::MAX)) as u16).to_be_bytes();
            pixel.copy_from_slice(&[high, low, byte(growth), u8::MAX]);
            colours.push(colour.to_array().map(byte));
        }
        let mut map = Image::filled(SIDE, SIDE, 4, 0);
        let suns = sunshine.map(squeeze, SIDE);
        for (i, (pixel, sun)) in map.bytes.chunks_exact_mut(4).zip(suns).enumerate() {
            let [red, green, blue] = colours[i / SIDE / 2 * COARSE + i % SIDE / 2];
            let sun = if sun > 0.0 {
                sun.max(LEAST_THROUGH_LEAVES)
            } else {
                0.0
            };
            pixel.copy_from_slice(&[red, green, blue, byte(sun)]);
        }
        map.blur();
        Self {
            map,
            relief,
            squeeze,
            ground: station.site.ground().clone(),
            light: &look.light,
            bare: if quality == Quality::Low { LONG } else { SHORT },
        }
    }

    /// From 0 in shadow to 1 in the sun.
    pub fn sun_at(&self, place: Vec3) -> f32 {
        self.read(&self.map, place).w
    }

    /// What the sun, the shade and the slope multiply a colour by at a place.
    pub fn light_at(&self, place: Vec3) -> Vec3 {
        self.light.shade.lerp(Vec3::ONE, self.sun_at(place))
            * terrain::light_on(&self.ground, place, self.light)
    }

    /// How tall its grass is at a place, from 0 where it is bare to 1.
    pub fn growth(&self, place: Vec3) -> f32 {
        self.read(&self.relief, place).z
    }

    fn read(&self, image: &Image, place: Vec3) -> Vec4 {
        let pixel = self.squeeze.uv(place.xz()) * image.width as f32;
        let first = 4 * (pixel.y as usize * image.width + pixel.x as usize);
        Vec4::from_array(std::array::from_fn(|i| f32::from(image.bytes[first + i]))) / 255.0
    }
}

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

impl Sward for Soil {
    fn floor(&self) -> Floor<'_> {
        Floor::Sloping(&self.ground)
    }

    fn tallness(&self, at: Vec3) -> f32 {
        /// The tallest tuft is so many times the usual.
        const TALLEST: f32 = 1.9;
        let growth = self.growth(at);
        if growth < self.bare {
            0.0
        } else {
            0.6 + (TALLEST - 0.6) * growth
        }
    }

    fn colour(&self, at: Vec3, gust: f32) -> Vec3 {
        (self.read(&self.map, at).truncate() + WAVES * gust) * self.light_at(at)
    }
}
