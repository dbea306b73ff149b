//! What things stand and lie on: the level field, or a station's slopes.

use crate::view::frame_state::FrameState;
use glam::Vec3;
use windage_game::Ground;

#[derive(Clone, Copy)]
pub enum Floor<'a> {
    Level,
    Sloping(&'a Ground),
}

impl<'a> Floor<'a> {
    pub fn of(state: &FrameState<'a>) -> Self {
        match state.station() {
            Some(station) => Self::Sloping(station.site.ground()),
            None => Self::Level,
        }
    }

    /// Its height under or over a place, m.
    pub fn height(self, place: Vec3) -> f32 {
        match self {
            Self::Level => 0.0,
            Self::Sloping(ground) => ground.height(place.as_dvec3()) as f32,
        }
    }

    pub fn normal(self, place: Vec3) -> Vec3 {
        match self {
            Self::Level => Vec3::Y,
            Self::Sloping(ground) => ground.normal(place.as_dvec3()).as_vec3(),
        }
    }

    /// The point of it under or over a place.
    pub fn under(self, place: Vec3) -> Vec3 {
        place.with_y(self.height(place))
    }

    /// How far above it a place is, m.
    pub fn clearance(self, place: Vec3) -> f32 {
        place.y - self.height(place)
    }

    /// Where the shadow of a place falls on it.
    pub fn shadow_of(self, place: Vec3, sun: Vec3) -> Vec3 {
        /// Over one triangle the first round is exact.
        const ROUNDS: u32 = 3;
        /// Where the sun grazes a slope, a ray is taken to close with it at least this steeply.
        const LEAST_CLOSING: f32 = 0.15;
        let mut at = place;
        for _ in 0..ROUNDS {
            let normal = self.normal(at);
            let closing = (sun.dot(normal) / normal.y).max(LEAST_CLOSING);
            at -= sun * (self.clearance(at) / closing);
        }
        self.under(at)
    }
}
