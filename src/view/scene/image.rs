//! Pictures painted in memory.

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

    /// A square with four channels. It is given the place of each row's first pixel, from 0 to 1,
    /// and gives a function of each pixel's number in that row, for its channels from 0 to 1.
    pub fn from_rows<Row: Fn(usize) -> [f32; 4]>(
        side: usize,
        row_at: impl Fn(Vec2) -> Row,
    ) -> Self {
        let mut image = Self::filled(side, side, 4, 0);
        for (y, bytes) in image.bytes.chunks_exact_mut(4 * side).enumerate() {
            let row = row_at(Vec2::new(0.0, y as f32 / side as f32));
            for (x, pixel) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
                let [r, g, b, a] = row(x);
                *pixel = [
                    (r * 255.0) as u8,
                    (g * 255.0) as u8,
                    (b * 255.0) as u8,
                    (a * 255.0) as u8,
                ];
            }
        }
        image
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

    /// The mean of the last of its four channels over each square of so many pixels a `side`.
    pub fn alpha_in_blocks_of(&self, side: usize) -> Self {
        let width = self.width / side;
        let mut sums = vec![0; width * (self.height / side)];
        for (y, row) in self.bytes.chunks_exact(4 * self.width).enumerate() {
            for (sum, run) in sums[y / side * width..]
                .iter_mut()
                .zip(row.chunks_exact(4 * side))
            {
                for pixel in run.as_chunks::<4>().0 {
                    *sum += usize::from(pixel[3]);
                }
            }
        }
        let mean = |sum: usize| ((sum + side * side / 2) / (side * side)) as u8;
        Self {
            width,
            height: self.height / side,
            channels: 1,
            bytes: sums.into_iter().map(mean).collect(),
        }
    }

    /// The next smaller mip level.
    pub fn halved(&self) -> Self {
        match self.channels {
            1 => self.halved_by::<1>(),
            _ => self.halved_by::<4>(),
        }
    }

    /// With the channels known, the compiler can unroll each pixel.
    fn halved_by<const CHANNELS: usize>(&self) -> Self {
        let row = self.width * CHANNELS;
        let mut half = Self::filled(self.width / 2, self.height / 2, CHANNELS, 0);
        let pairs_of_rows = self.bytes.chunks_exact(2 * row);
        for (out, rows) in half.bytes.chunks_exact_mut(row / 2).zip(pairs_of_rows) {
            let upper = rows[..row].as_chunks::<CHANNELS>().0.as_chunks::<2>().0;
            let lower = rows[row..].as_chunks::<CHANNELS>().0.as_chunks::<2>().0;
            let out = out.as_chunks_mut::<CHANNELS>().0;
            for (out, (upper, lower)) in out.iter_mut().zip(upper.iter().zip(lower)) {
                // Most of a sheet of leaves is empty.
                if [*upper, *lower] == [[[0; CHANNELS]; 2]; 2] {
                    continue;
                }
                for (i, out) in out.iter_mut().enumerate() {
                    let pair =
                        |two: &[[u8; CHANNELS]; 2]| u16::from(two[0][i]) + u16::from(two[1][i]);
                    *out = ((pair(upper) + pair(lower) + 2) / 4) as u8;
                }
            }
        }
        half
    }

    /// Paints a round-ended stroke with a soft edge. Places and the radius are in pixels.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Vec4) {
        let colour = (colour * 255.0).to_array();
        self.cover(
            from,
            to,
            radius,
            |_| true,
            |pixel, cover| {
                for (byte, new) in pixel.iter_mut().zip(colour) {
                    *byte = (f32::from(*byte) * (1.0 - cover) + new * cover + 0.5) as u8;
                }
            },
        );
    }

    /// The same behind what is there already, in an image with four channels. What is hidden costs little.
    pub fn stroke_behind(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Vec3) {
        let is_open = |pixel: &[u8]| pixel[3] < u8::MAX;
        self.cover(from, to, radius, is_open, |pixel, cover| {
            let showing = f32::from(u8::MAX - pixel[3]) * cover;
            for (byte, new) in pixel.iter_mut().zip([colour.x, colour.y, colour.z, 1.0]) {
                *byte = (f32::from(*byte) + new * showing + 0.5) as u8;
            }
        });
    }

    /// Has `paint` change each pixel of a stroke that `is_wanted`, by the share of it that is covered.
    #[inline(always)]
    fn cover(
        &mut self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        is_wanted: impl Fn(&[u8]) -> bool,
        paint: impl Fn(&mut [u8], f32),
    ) {
        let (low, high) = (from.min(to) - radius, from.max(to) + radius + 1.0);
        let [left, right] = [low.x, high.x].map(|x| (x as usize).min(self.width));
        let path = to - from;
        let per_length = 1.0 / path.length_squared().max(1e-6);
        let reach = radius + 0.5;
        for y in low.y as usize..(high.y as usize).min(self.height) {
            let [start, end] = [left, right].map(|x| (y * self.width + x) * self.channels);
            for (x, pixel) in (left..).zip(self.bytes[start..end].chunks_exact_mut(self.channels)) {
                if !is_wanted(pixel) {
                    continue;
                }
                let offset = Vec2::new(x as f32, y as f32) + 0.5 - from;
                let aside = offset - path * (offset.dot(path) * per_length).clamp(0.0, 1.0);
                let cover = reach - aside.length_squared().sqrt();
                if cover > 0.0 {
                    paint(pixel, if cover < 1.0 { cover } else { 1.0 });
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

/// Between the four corners of a cell, a `share` of the way across it.
#[inline(always)]
pub(super) fn blend(value: impl Fn(usize, usize) -> f32, share: Vec2) -> f32 {
    let row = |dy| value(0, dy) * (1.0 - share.x) + value(1, dy) * share.x;
    row(0) * (1.0 - share.y) + row(1) * share.y
}
