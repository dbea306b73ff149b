//! Pictures painted in memory, and the noise that they are painted with.

use glam::{Vec2, Vec3, Vec4};

#[derive(Clone)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// 1, or 4 with premultiplied alpha.
    pub channels: usize,
    pub bytes: Vec<u8>,
}

/// What has changed of a texture.
pub enum Patch {
    Whole(Image),
    /// With the place of its first pixel, which is a multiple of half its side.
    Part(Image, [usize; 2]),
}

impl Image {
    /// A square of it that has a place well inside.
    pub fn around(&self, at: Vec2) -> Patch {
        const SIDE: usize = 128;
        let start = |at: f32, length: usize| {
            let halves = (at as usize).saturating_sub(SIDE / 4) / (SIDE / 2);
            (halves * SIDE / 2).min(length - SIDE)
        };
        let left = start(at.x, self.width);
        let top = start(at.y, self.height);
        let mut part = Self::filled(SIDE, SIDE, self.channels, 0);
        for (y, row) in part
            .bytes
            .chunks_exact_mut(SIDE * self.channels)
            .enumerate()
        {
            row.copy_from_slice(
                &self.bytes[((top + y) * self.width + left) * self.channels..][..row.len()],
            );
        }
        Patch::Part(part, [left, top])
    }

    pub fn filled(width: usize, height: usize, channels: usize, value: u8) -> Self {
        Self {
            width,
            height,
            channels,
            bytes: vec![value; width * height * channels],
        }
    }

    /// A square whose colour is a function of the place in it, from 0 to 1.
    pub fn from_fn(side: usize, colour: impl Fn(Vec2) -> Vec3) -> Self {
        let pixel = |i: usize| {
            (colour(Vec2::new((i % side) as f32, (i / side) as f32) / side as f32).extend(1.0)
                * 255.0)
                .to_array()
                .map(|part| part as u8)
        };
        Self {
            width: side,
            height: side,
            channels: 4,
            bytes: (0..side * side).flat_map(pixel).collect(),
        }
    }

    /// A stand-in for a texture that this place does not use.
    pub fn blank() -> Self {
        Self::filled(1, 1, 1, u8::MAX)
    }

    /// Softens it over three pixels each way.
    pub fn blur(&mut self) {
        for step in [self.channels, self.width * self.channels] {
            let old = self.bytes.clone();
            let triples = old.iter().zip(&old[step..]).zip(&old[2 * step..]);
            for (new, ((&before, &here), &after)) in self.bytes[step..].iter_mut().zip(triples) {
                *new = ((u16::from(before) + 2 * u16::from(here) + u16::from(after) + 2) / 4) as u8;
            }
        }
    }

    /// The next smaller mip level.
    pub fn halved(&self) -> Self {
        match self.channels {
            1 => self.halved_by::<1>(),
            _ => self.halved_by::<4>(),
        }
    }

    /// With the channels known, each row is one loop that the compiler can widen.
    fn halved_by<const CHANNELS: usize>(&self) -> Self {
        let row = self.width * CHANNELS;
        let mut half = Self::filled(self.width / 2, self.height / 2, CHANNELS, 0);
        let pairs_of_rows = self.bytes.chunks_exact(2 * row);
        for (out, rows) in half.bytes.chunks_exact_mut(row / 2).zip(pairs_of_rows) {
            let upper = rows[..row].chunks_exact(2 * CHANNELS);
            let lower = rows[row..].chunks_exact(2 * CHANNELS);
            for (out, (upper, lower)) in out.chunks_exact_mut(CHANNELS).zip(upper.zip(lower)) {
                for (i, out) in out.iter_mut().enumerate() {
                    let pair = |two: &[u8]| u16::from(two[i]) + u16::from(two[i + CHANNELS]);
                    *out = ((pair(upper) + pair(lower) + 2) / 4) as u8;
                }
            }
        }
        half
    }

    /// Paints a round-ended stroke with a soft edge. Places and the radius are in pixels.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Vec4) {
        let low = from.min(to) - radius - 0.5;
        let high = from.max(to) + radius + 1.5;
        let path = to - from;
        let colour = colour * 255.0;
        let per_length = 1.0 / path.length_squared().max(1e-6);
        let reach = radius + 0.5;
        for y in low.y as usize..(high.y as usize).min(self.height) {
            for x in low.x as usize..(high.x as usize).min(self.width) {
                let offset = Vec2::new(x as f32, y as f32) + 0.5 - from;
                let aside = offset - path * (offset.dot(path) * per_length).clamp(0.0, 1.0);
                if aside.length_squared() >= reach * reach {
                    continue;
                }
                let cover = (reach - aside.length()).min(1.0);
                let over = |old: Vec4| (old * (1.0 - cover) + colour * cover + 0.5).to_array();
                match &mut self.bytes[(y * self.width + x) * self.channels..][..self.channels] {
                    [grey] => *grey = over(Vec4::splat(f32::from(*grey)))[0] as u8,
                    pixel => {
                        let old = Vec4::from_array([0, 1, 2, 3].map(|i| f32::from(pixel[i])));
                        pixel.copy_from_slice(&over(old).map(|new| new as u8));
                    }
                }
            }
        }
    }

    /// The last channel at a place from 0 to 1, blended between pixels.
    pub fn sample(&self, at: Vec2) -> f32 {
        let most = Vec2::new(self.width as f32, self.height as f32);
        let at = (at * most - 0.5).clamp(Vec2::ZERO, most - 1.001);
        let value = |dx, dy| {
            f32::from(
                self.bytes[((at.y as usize + dy) * self.width + at.x as usize + dx + 1)
                    * self.channels
                    - 1],
            )
        };
        blend(
            value,
            at - Vec2::new(at.x as usize as f32, at.y as usize as f32),
        ) / 255.0
    }
}

#[inline(always)]
fn blend(value: impl Fn(usize, usize) -> f32, share: Vec2) -> f32 {
    let row = |dy| value(0, dy) * (1.0 - share.x) + value(1, dy) * share.x;
    row(0) * (1.0 - share.y) + row(1) * share.y
}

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
        self.0 = self.0.wrapping_add(0x9e37_79b9);
        let mixed = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x7feb_352d);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x846c_a68b);
        (mixed >> 8) as f32 / (1 << 24) as f32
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
    /// Each octave is so much fainter than the last.
    const FAINTER: f32 = 0.56;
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
