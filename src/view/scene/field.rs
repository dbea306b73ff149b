//! The level field of practice, matches and dailies.

use super::blowing::Blowing;
use super::brush::Brush;
use super::floor::Floor;
use super::foliage::SPECIES;
use super::grass::Sward;
use super::holes::Holes;
use super::light::Light;
use super::mesh::Layer;
use super::shadows::Shadows;
use super::silhouettes::Silhouettes;
use super::sky::Sky;
use super::still::Still;
use super::{Slot, flags, grass, hills, land, markers, smoke, target, trees, woods};
use crate::view::camera::Lens;
use crate::view::frame_state::FrameState;
use glam::Vec3;
use windage_archery::Range;
use windage_game::Quality;

pub struct Field {
    trees: Vec<trees::Tree>,
    shadows: Shadows,
    pub holes: Holes,
}

impl Field {
    /// Adds what does not move to `still`.
    pub fn lay_out(
        state: &FrameState,
        lens: &Lens,
        silhouettes: &Silhouettes,
        still: &mut Still,
    ) -> Self {
        let range = state.game.contest.range();
        let distance = range.distance() as f32;
        still.add_timber(lens, &Light::FIELD, |brush| timber(brush, range));
        land::ground(still, distance, state.quality);
        Sky::FIELD.dome(still, &Light::FIELD);
        hills::raise(still, &hills::FIELD, distance, 0.0);

        let trees = woods::plant(distance);
        let trees_apart = state.quality == Quality::High;
        let (shadows, [map, canopy]) = Shadows::cast(range, &trees, silhouettes, trees_apart);
        still.paint(Slot::Shadows, map);
        still.paint(Slot::Canopy, canopy);
        Self {
            trees,
            shadows,
            holes: Holes::default(),
        }
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        state: &FrameState,
        silhouettes: &Silhouettes,
        wind: &Blowing,
    ) {
        let range = state.game.contest.range();
        brush.outline_of(|brush| timber(brush, range));
        target::rim(brush, range);
        for tree in trees::far_to_near(&self.trees, &brush.lens) {
            tree.draw_core(brush, &SPECIES[tree.kind], wind);
            tree.draw(brush, Layer::Foliage, silhouettes, wind);
        }
        grass::draw(brush, state.quality, self, wind);
        markers::paint(brush, range.distance() as f32);
        flags::draw(brush, range, wind);
        smoke::draw(brush, range.distance() as f32, wind);
    }
}

impl Sward for Field {
    fn floor(&self) -> Floor<'_> {
        Floor::Level
    }

    fn tallness(&self, at: Vec3) -> f32 {
        if at.x.abs() > land::LANE { 2.2 } else { 1.0 }
    }

    fn colour(&self, at: Vec3, gust: f32) -> Vec3 {
        let light = Light::FIELD.shade.lerp(Vec3::ONE, self.shadows.sun_at(at));
        (land::grass_colour(at) + land::WAVES * gust) * (light * land::stripe(at.x))
    }
}

fn timber(brush: &mut Brush, range: &Range) {
    target::draw(brush, range);
    markers::boards(brush, range.distance() as f32);
}
