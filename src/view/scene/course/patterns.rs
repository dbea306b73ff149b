//! What a station's pieces are patterned with: one pattern to each channel of a texture.

use crate::view::scene::image::Image;
use crate::view::scene::noise::{Rng, noise_row};
use glam::{Vec2, Vec4};

const SIDE: usize = 512;

/// In the order of the channels.
#[derive(Clone, Copy)]
pub enum Pattern {
    /// Eight boards, which run along u.
    Planks,
    /// Twelve courses of stones or slates, which run along u.
    Courses,
    /// Stalks or grain, which run along u.
    Fibres,
    Leaves,
}

impl Pattern {
    /// As the shader's `weights_of` reads it, with a `strength` of 0 to 1.9.
    pub fn code(self, strength: f32) -> f32 {
        self as u8 as f32 + strength / 2.0
    }
}

pub fn patterns() -> Image {
    let leaves = &leaves();
    Image::from_rows(SIDE, |first| {
        let noise = |cells, octaves, salt| noise_row::<SIDE>(first, cells, octaves, salt);
        let (stalks, bundles) = (noise([8, 128], 2, 7), noise([4, 16], 1, 9));
        let (rough, sag) = (noise([32, 32], 3, 14), noise([16, 8], 1, 15));
        let leaves = &leaves.bytes[(first.y * SIDE as f32) as usize * SIDE..];
        move |x| {
            let at = first.with_x(x as f32 / SIDE as f32);
            let fibres = 0.6 * stalks[x] + 0.25 * bundles[x];
            let (planks, courses) = (planks(at) + 0.3 * fibres, courses(at, rough[x], sag[x]));
            [
                planks + 0.5,
                courses + 0.5,
                fibres + 0.5,
                f32::from(leaves[x]) / 255.0,
            ]
        }
    })
}

/// From 1 in a joint to 0 at `width` from it, where joints are at whole numbers.
fn joint(at: f32, width: f32) -> f32 {
    (1.0 - (at - at.round()).abs() / width).max(0.0)
}

fn planks(at: Vec2) -> f32 {
    const BOARDS: f32 = 8.0;
    let across = at.y * BOARDS;
    let tone = Rng::of_cell(across as i32, 0, 1).between(-0.1, 0.16);
    tone - 0.55 * joint(across, 0.08)
}

/// The stones are `rough`, and their courses `sag`, by noise about zero.
fn courses(at: Vec2, rough: f32, sag: f32) -> f32 {
    const COURSES: f32 = 12.0;
    let up = (at.y * COURSES + 0.16 * sag).rem_euclid(COURSES);
    let mut course = Rng::of_cell(0, up as i32, 2);
    let stones = course.between(4.0, 8.0).floor();
    let along = ((at.x + course.roll()) * stones + 0.06 * rough).rem_euclid(stones);
    let tone = Rng::of_cell(along as i32, up as i32, 3).between(-0.1, 0.2);
    let mortar = joint(up, 0.11).max(joint(along, 0.05));
    tone + 0.2 * rough + 0.1 * (up.fract() - 0.5) - 0.5 * mortar
}

/// Sprays of leaves, the later ones nearer and lighter. It repeats.
fn leaves() -> Image {
    const SPRAYS: u32 = 420;
    const LEAVES: u32 = 22;
    /// A spray's radius, in pixels.
    const SPREAD: f32 = 20.0;
    let mut image = Image::filled(SIDE, SIDE, 1, 64);
    let mut rng = Rng(31);
    for spray in 0..SPRAYS {
        let middle = Vec2::new(rng.roll(), rng.roll()) * SIDE as f32;
        let depth = spray as f32 / SPRAYS as f32;
        for _ in 0..LEAVES {
            let out = rng.direction().truncate();
            let tone = 0.3 + 0.5 * depth + 0.2 * out.y + rng.between(-0.1, 0.1);
            let slant = Vec2::from_angle(rng.between(-1.2, 1.2)) * 2.5;
            let at = (middle + out * SPREAD).rem_euclid(Vec2::splat(SIDE as f32));
            image.stroke(at - slant, at + slant, 2.8, Vec4::splat(tone));
        }
    }
    image
}
