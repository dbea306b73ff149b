//! The wind on show, as the things on the field feel it.

use crate::view::shown::Shown;
use glam::{DVec3, Vec3};
use windage_archery::Wind;

pub struct Blowing<'a> {
    shown: &'a Shown<'a>,
    time: f64,
    /// The mean speed a metre up, m/s.
    usual: f32,
}

impl<'a> Blowing<'a> {
    pub fn of(shown: &'a Shown<'a>) -> Self {
        let time = shown.time();
        let air = shown
            .replayed()
            .map_or(shown.game.air(), |(_, last)| &last.air);
        let usual = air.mean().velocity(DVec3::Y, time).length() as f32;
        Self { shown, time, usual }
    }

    /// The air's whole velocity at a place, m/s.
    pub fn carrying(&self, place: Vec3) -> Vec3 {
        self.shown.velocity(place.as_dvec3(), self.time).as_vec3()
    }

    /// Its level part.
    pub fn at(&self, place: Vec3) -> Vec3 {
        self.carrying(place).with_y(0.0)
    }

    /// By how much a wind that is met a metre up passes the mean there, m/s.
    pub fn gust(&self, wind: Vec3) -> f32 {
        wind.length() - self.usual
    }
}
