//! The colours of a face, which the range, the HUD and the plots share.

use windage_archery::Face;

/// The sRGB colour of the ring that scores `score`, from 1 at the rim.
pub fn ring_colour(face: Face, score: u32) -> [u8; 3] {
    const RIM_TO_CENTRE: [[u8; 3]; 5] = [
        [246, 242, 230],
        [42, 42, 46],
        [52, 150, 214],
        [226, 56, 48],
        [255, 208, 40],
    ];
    RIM_TO_CENTRE[((score.clamp(1, face.rings()) - 1) * 5 / face.rings()) as usize]
}
