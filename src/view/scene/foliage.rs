//! One sheet with up to six kinds of tree and a strip of grass, painted leaf by leaf in a place's light.

use super::both::both;
use super::image::Image;
use super::noise::Rng;
use glam::{Vec2, Vec3};

/// The sheet's pixels each way, and those of a rough one, which has fewer and larger leaves.
pub const SIDE: usize = 2048;
pub const ROUGH_SIDE: usize = 512;
/// Each tree has a cell of this many of the sheet's pixels, with so many to a row.
const CELL: Vec2 = Vec2::new(680.0, 896.0);
const PER_ROW: usize = 3;
pub const TREE_ASPECT: f32 = CELL.x / CELL.y;
pub const KINDS: usize = 6;
pub const TUFTS: usize = 4;
/// The field's sun as a tree's painter sees it: x right, y up and z towards the eye.
pub const LIGHT: Vec3 = Vec3::new(-0.74, 0.50, 0.45);

/// Lengths are in cell heights.
pub struct Species {
    /// The height of the crown's middle, and its radii across and up.
    crown: (f32, f32, f32),
    /// How much narrower the crown is at its top: 1 makes a cone.
    taper: f32,
    /// How many clumps of leaves it has, and their radius.
    clumps: (usize, f32),
    sunlit: Vec3,
    shaded: Vec3,
    /// A bush has none, and no trunk.
    bark: Option<Vec3>,
    /// No light comes through its crown within this radius of the middle.
    core: f32,
}

pub const BROWN: Option<Vec3> = Some(Vec3::new(0.33, 0.26, 0.19));
pub const BIRCH: Option<Vec3> = Some(Vec3::new(0.86, 0.83, 0.76));

pub const fn species(
    crown: (f32, f32, f32),
    taper: f32,
    clumps: (usize, f32),
    sunlit: [f32; 3],
    shaded: [f32; 3],
    bark: Option<Vec3>,
) -> Species {
    Species {
        crown,
        taper,
        clumps,
        sunlit: Vec3::from_array(sunlit),
        shaded: Vec3::from_array(shaded),
        bark,
        core: 0.0,
    }
}

impl Species {
    pub const fn with_core(self, core: f32) -> Self {
        Self { core, ..self }
    }

    /// The height of its core's middle, and its radius.
    pub fn core(&self) -> [f32; 2] {
        [self.crown.0, self.core]
    }
}

/// Oak, lime, spruce, poplar, birch and a maple that has turned.
pub const SPECIES: [Species; KINDS] = [
    species(
        (0.46, 0.29, 0.27),
        0.1,
        (62, 0.062),
        [0.58, 0.64, 0.22],
        [0.08, 0.19, 0.15],
        BROWN,
    )
    .with_core(0.18),
    species(
        (0.52, 0.25, 0.37),
        0.35,
        (74, 0.055),
        [0.66, 0.72, 0.26],
        [0.11, 0.24, 0.16],
        BROWN,
    )
    .with_core(0.165),
    species(
        (0.53, 0.135, 0.43),
        0.97,
        (300, 0.03),
        [0.36, 0.50, 0.24],
        [0.05, 0.15, 0.15],
        BROWN,
    ),
    species(
        (0.53, 0.085, 0.42),
        0.3,
        (80, 0.034),
        [0.68, 0.70, 0.27],
        [0.13, 0.25, 0.17],
        BROWN,
    ),
    species(
        (0.58, 0.19, 0.32),
        0.25,
        (60, 0.04),
        [0.82, 0.78, 0.32],
        [0.24, 0.34, 0.18],
        BIRCH,
    ),
    species(
        (0.45, 0.25, 0.28),
        0.2,
        (58, 0.056),
        [0.90, 0.60, 0.22],
        [0.27, 0.17, 0.13],
        BROWN,
    )
    .with_core(0.15),
];

/// A place in a tree's cell, with x from −½ to ½ and y up from 0 to 1, on the sheet.
pub fn tree_uv(kind: usize, at: Vec2) -> Vec2 {
    (Vec2::new(
        (kind % PER_ROW) as f32 + 0.5 + at.x,
        (kind / PER_ROW) as f32 + 1.0 - at.y,
    ) * CELL)
        / SIDE as f32
}

/// A place in a tuft's strip, with x from 0 to 1 and y up from 0 to 1, on the sheet.
pub fn tuft_uv(tuft: usize, at: Vec2) -> Vec2 {
    Vec2::new((tuft as f32 + at.x) * 512.0, 1984.0 - at.y * 128.0) / SIDE as f32
}

/// With the `sun` in the painter's axes, on a sheet of so many pixels a `side`.
pub fn paint(kinds: &[Species], sun: Vec3, side: usize) -> Image {
    // The first row of cells is painted on a sheet of its own, which ends where the second begins.
    let painted = |mut sheet: Image, wanted: std::ops::Range<usize>| {
        for (kind, species) in kinds.iter().enumerate() {
            if wanted.contains(&kind) {
                paint_tree(&mut sheet, kind, species, sun);
            }
        }
        sheet
    };
    let row = CELL.y as usize * side / SIDE;
    let (mut sheet, first_row) = both(
        || painted(bare(side), PER_ROW..KINDS),
        || painted(Image::filled(side, row, 4, 0), 0..PER_ROW),
    );
    sheet.bytes[..first_row.bytes.len()].copy_from_slice(&first_row.bytes);
    sheet
}

/// A sheet with its tufts, and no trees.
pub fn bare(side: usize) -> Image {
    let mut sheet = Image::filled(side, side, 4, 0);
    for tuft in 0..TUFTS {
        paint_tuft(&mut sheet, tuft);
    }
    sheet
}

/// A sheet's pixels to each of a fine one's.
pub fn scale_of(sheet: &Image) -> f32 {
    sheet.width as f32 / SIDE as f32
}

/// In the cell of its `kind`. It has the same boughs on a sheet of any size.
pub fn paint_tree(sheet: &mut Image, kind: usize, species: &Species, sun: Vec3) {
    const ROLLS_FOR_A_LEAF: u32 = 4;
    let mut rng = Rng(kind as u32 * 7919 + 5);
    let (side, scale) = (sheet.width as f32, scale_of(sheet));
    let pixel = |at: Vec3| tree_uv(kind, Vec2::new(at.x / TREE_ASPECT, at.y)) * side;
    let (middle, across, up) = species.crown;
    let mut limbs = Vec::new();
    let trunk = |height: f32| Vec3::new(0.006 * (height * 14.0 + kind as f32).sin(), height, 0.0);
    for step in 0..12 {
        let [from, to] =
            [step, step + 1].map(|step| trunk(0.02 + (middle + 0.3 * up) * step as f32 / 12.0));
        limbs.push((from, to, (5.0 + across * 36.0) * (1.0 - step as f32 / 16.0)));
    }
    let mut leaves = Vec::new();
    for clump in 0..species.clumps.0 {
        let mut out = rng.direction() * rng.between(0.25, 1.0).sqrt();
        let mut width = 1.0 - species.taper * out.y;
        if species.taper > 0.9 {
            // A conifer's boughs stand in tiers, out to the edge of a cone.
            out = rng.direction().with_y(0.0).normalize_or_zero() * rng.between(0.3, 1.0)
                + Vec3::Y * ((rng.roll().powf(1.5) * 26.0).round() / 13.0 - 1.0);
            width = 1.0 - species.taper * out.y;
        }
        let centre = Vec3::new(
            out.x * across * width,
            middle + out.y * up,
            out.z * across * width,
        );
        let radius = species.clumps.1 * rng.between(0.7, 1.2) * (0.55 + 0.45 * width.min(1.0));
        if clump % 5 == 0 {
            limbs.push((trunk((centre.y - 0.2).clamp(0.14, middle)), centre, 2.6));
        }
        let tint = Vec3::new(rng.between(0.9, 1.1), rng.between(0.95, 1.05), 1.0);
        let most = (radius * radius * 110_000.0) as u32;
        let mut rng = rng.split(ROLLS_FOR_A_LEAF * most);
        for _ in 0..(most as f32 * scale * scale) as u32 {
            let normal = rng.direction();
            let at =
                centre + normal * Vec3::new(1.15, 0.78, 1.0) * radius * rng.between(0.55, 1.12);
            // The clump's own roundness and the crown's both shade a leaf, and the inside is darker.
            let light =
                0.36 + 0.33 * normal.dot(sun) + 0.36 * out.dot(sun) + rng.between(-0.11, 0.11);
            leaves.push((
                at,
                species
                    .shaded
                    .lerp(species.sunlit * tint, light.clamp(0.0, 1.08)),
            ));
        }
    }
    // From the nearest back, since most leaves are hidden.
    leaves.sort_unstable_by(|a, b| b.0.z.total_cmp(&a.0.z));
    for (at, colour) in leaves {
        let lean = rng.between(-1.0, 1.0);
        let slant = Vec2::new(1.0 - 0.46 * lean * lean, 0.87 * lean) * rng.between(1.0, 2.6);
        let at = pixel(at);
        sheet.stroke_behind(at - slant, at + slant, rng.between(1.3, 2.2), colour);
    }
    if species.core > 0.0 {
        let heart = pixel(Vec3::Y * middle);
        let colour = species.shaded.lerp(species.sunlit, 0.1);
        sheet.stroke_behind(heart, heart, species.core * CELL.y * scale, colour);
    }
    let Some(bark) = species.bark else { return };
    for (from, to, radius) in limbs.into_iter().rev() {
        let radius = radius * scale;
        for (shift, share, light) in [(0.4f32.copysign(sun.x), 0.5, 1.15), (0.0, 1.0, 0.55)] {
            let shift = Vec2::X * shift * radius;
            sheet.stroke_behind(
                pixel(from) + shift,
                pixel(to) + shift,
                radius * share,
                bark * light,
            );
        }
    }
}

/// Blades in greys about a half, which the grass's own colour then doubles.
fn paint_tuft(sheet: &mut Image, tuft: usize) {
    let mut rng = Rng(tuft as u32 + 900);
    let (side, scale) = (sheet.width as f32, scale_of(sheet));
    for _ in 0..150 {
        let x = 0.5 + 0.19 * (rng.between(-1.0, 1.0) + rng.between(-1.0, 1.0));
        let root = rng.between(0.03, 0.3);
        let lean = rng.between(-0.035, 0.035);
        let tone = rng.between(0.9, 1.12);
        let height = rng.between(0.3, 0.66) * (1.0 - 1.6 * (x - 0.5).abs());
        let point = |t: f32| tuft_uv(tuft, Vec2::new(x + lean * t * t, root + height * t)) * side;
        for t in [0.0, 0.2, 0.4, 0.6, 0.8] {
            let colour = Vec3::new(0.40, 0.43, 0.42).lerp(Vec3::new(0.63, 0.60, 0.58), t) * tone;
            sheet.stroke(
                point(t),
                point(t + 0.2),
                (2.0 - 1.5 * t) * scale,
                colour.extend(1.0),
            );
        }
    }
}
