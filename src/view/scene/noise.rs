//! The randomness that the scenery is made with.

use super::image::blend;
use glam::{Vec2, Vec3};

/// Each octave of noise is so much fainter than the last.
const FAINTER: f32 = 0.56;

/// What each roll adds to a generator.
const STRIDE: u32 = 0x9e37_79b9;

/// Random numbers that are always the same for a seed, so the field is the same every day.
pub struct Rng(pub u32);

impl Rng {
    pub fn of_cell(x: i32, y: i32, salt: u32) -> Self {
        Self(
            (x as u32).wrapping_mul(0x27d4_eb2d)
                ^ (y as u32).wrapping_mul(0x1656_67b1)
                ^ salt.wrapping_mul(0x85eb_ca6b),
        )
    }

    /// From 0 to 1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(STRIDE);
        let mixed = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x7feb_352d);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x846c_a68b);
        (mixed >> 8) as f32 / (1 << 24) as f32
    }

    /// Hands its next so many `rolls` to another generator, and goes on from after them.
    pub fn split(&mut self, rolls: u32) -> Self {
        let other = Self(self.0);
        self.0 = self.0.wrapping_add(STRIDE.wrapping_mul(rolls));
        other
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    pub fn direction(&mut self) -> Vec3 {
        let y = self.between(-1.0, 1.0);
        let turn = Vec2::from_angle(self.roll() * std::f32::consts::TAU);
        Vec3::new(turn.x, 0.0, turn.y) * (1.0 - y * y).sqrt() + Vec3::Y * y
    }
}

/// Smooth noise about zero, summed over `octaves`. It repeats when `at` moves by 1, and the first
/// octave has `cells` bumps in that length, which must be powers of two.
pub fn noise(at: Vec2, cells: [i32; 2], octaves: u32, salt: u32) -> f32 {
    let mut sum = 0.0;
    let mut weight = 1.0;
    for octave in 0..octaves {
        let columns = cells[0] << octave;
        let rows = cells[1] << octave;
        let place = (at + 64.0) * Vec2::new(columns as f32, rows as f32);
        let x = place.x as i32;
        let y = place.y as i32;
        let share = place - Vec2::new(x as f32, y as f32);
        let value = |dx, dy| {
            let column = (x + dx as i32) & (columns - 1);
            let row = (y + dy as i32) & (rows - 1);
            Rng::of_cell(column, row, salt + octave).roll()
        };
        sum += (blend(value, share * share * (3.0 - 2.0 * share)) - 0.5) * weight;
        weight *= FAINTER;
    }
    sum
}

/// The same at each pixel of one row of a texture, from the place of its `first`. It is many times
/// quicker, since pixels share the corners of their cells.
pub fn noise_row<const PIXELS: usize>(
    first: Vec2,
    cells: [i32; 2],
    octaves: u32,
    salt: u32,
) -> [f32; PIXELS] {
    let smooth = |share: f32| share * share * (3.0 - 2.0 * share);
    let mut sums = [0.0; PIXELS];
    let mut weight = 1.0;
    for octave in 0..octaves {
        let [columns, rows] = cells.map(|count| count << octave);
        let place = (first + 1.0) * Vec2::new(columns as f32, rows as f32);
        let (row, down) = (place.y as i32, smooth(place.y.fract()));
        let edge = |column: i32| {
            let value = |row: i32| {
                Rng::of_cell(column & (columns - 1), row & (rows - 1), salt + octave).roll()
            };
            (value(row) * (1.0 - down) + value(row + 1) * down - 0.5) * weight
        };
        let step = columns as f32 / PIXELS as f32;
        let (mut column, mut across) = (place.x as i32, place.x.fract());
        let (mut left, mut right) = (edge(column), edge(column + 1));
        for sum in &mut sums {
            while across >= 1.0 {
                across -= 1.0;
                column += 1;
                (left, right) = (right, edge(column + 1));
            }
            *sum += left + (right - left) * smooth(across);
            across += step;
        }
        weight *= FAINTER;
    }
    sums
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_noise_is_the_noise_at_each_of_its_pixels() {
        for first in [Vec2::ZERO, Vec2::new(-0.0625, 0.71875)] {
            let row: [f32; 64] = noise_row(first, [8, 4], 5, 3);
            for (pixel, value) in row.into_iter().enumerate() {
                let at = first + Vec2::X * pixel as f32 / 64.0;
                assert!((value - noise(at, [8, 4], 5, 3)).abs() < 1e-5, "{at}");
            }
        }
    }
}
