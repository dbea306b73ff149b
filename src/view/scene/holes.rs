//! Every hole made in a game. They are painted as they come, so their number costs a frame nothing.

use super::Slot;
use super::image::{Image, Patch};
use glam::{Vec2, Vec4};
use windage_archery::Range;
use windage_game::Contest;

/// The picture covers the boss.
const SIDE: usize = 1024;
const PIXELS_PER_METRE: f32 = SIDE as f32 / (2.0 * Range::BOSS_RADIUS as f32);

#[derive(Default)]
pub struct Holes {
    image: Option<Image>,
    painted: usize,
}

impl Holes {
    /// Adds to `images` what has changed of the picture: at first all of it, and then the part round each new hole.
    pub fn catch_up(&mut self, contest: &Contest, images: &mut Vec<(Slot, Patch)>) {
        let is_new = self.image.is_none();
        let image = self
            .image
            .get_or_insert_with(|| Image::filled(SIDE, SIDE, 1, 0));
        for record in contest.records()[self.painted..]
            .iter()
            .filter(|record| record.stuck)
        {
            let Some(spot) = record
                .spot()
                .filter(|spot| spot.length() < Range::BOSS_RADIUS)
            else {
                continue;
            };
            let at = spot.as_vec2() * PIXELS_PER_METRE + SIDE as f32 / 2.0;
            let radius =
                record.parts(&contest.rules().setup.arrow).diameter as f32 / 2.0 * PIXELS_PER_METRE;
            // The paper tears a little to one side.
            let tear = Vec2::from_angle(record.roll_rad as f32) * radius * 0.5;
            image.stroke(at, at + tear, radius, Vec4::ONE);
            if !is_new {
                images.push((Slot::Holes, image.around(at)));
            }
        }
        self.painted = contest.records().len();
        if is_new {
            images.push((Slot::Holes, Patch::Whole(image.clone())));
        }
    }
}
