//! The fine texture of turf, earth, straw and wood.

use super::image::Image;
use super::noise::noise_row;

const SIDE: usize = 512;

/// Turf is in red, earth in green and fibres in blue, each about a half.
pub fn paint() -> Image {
    Image::from_rows(SIDE, |first| {
        let noise = |cells, octaves, salt| noise_row::<SIDE>(first, cells, octaves, salt);
        let (blades, tufts, patches) = (
            noise([256, 128], 1, 1),
            noise([64, 32], 2, 2),
            noise([8, 4], 3, 4),
        );
        let (stalks, bundles) = (noise([8, 128], 2, 7), noise([4, 16], 2, 9));
        let (grit, clods) = (noise([128, 256], 1, 12), noise([16, 32], 4, 11));
        move |x| {
            let turf = 0.42 * blades[x] + 0.25 * tufts[x] + 0.15 * patches[x];
            let earth = 0.3 * clods[x] + 0.12 * grit[x] + 2.5 * (grit[x] - 0.33).max(0.0);
            let fibres = 0.55 * stalks[x] + 0.2 * bundles[x];
            [turf + 0.5, earth + 0.5, fibres + 0.5, 1.0]
        }
    })
}
