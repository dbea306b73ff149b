//! The wind on show, as the things on the field feel it.

use super::floor::Floor;
use super::image::Image;
use super::samples::{COLUMNS, ROWS, Samples};
use crate::view::frame_state::FrameState;
use glam::{DVec3, Vec2, Vec3, Vec4};
use windage_archery::Wind;

/// The fastest wind that the map of it can hold, and the strongest gust, m/s.
pub const MAP_WIND: f32 = 12.0;
pub const MAP_GUST: f32 = 2.5;

/// The least x and z that the map covers, and its size, m.
pub fn map_bounds(distance: f32) -> (Vec2, Vec2) {
    (
        Vec2::new(-18.0, -distance - 15.0),
        Vec2::new(36.0, distance + 20.0),
    )
}

/// Seconds, for whatever flutters.
pub fn clock(state: &FrameState) -> f32 {
    /// An f32 clock would grow coarse in a long round, so it wraps here. Every flutter fits the wrap, s.
    const WRAP: f64 = 400.0 * std::f64::consts::TAU;
    (state.motion.clock % WRAP) as f32
}

pub struct Blowing<'a> {
    /// This frame's [`clock`], s.
    pub clock: f32,
    state: &'a FrameState<'a>,
    time: f64,
    bounds: (Vec2, Vec2),
    /// A metre up, across and along the lane: the level wind's x and z, and by how much its speed
    /// passes the mean, m/s.
    over_grass: &'a [Vec3; COLUMNS * ROWS],
}

impl<'a> Blowing<'a> {
    /// It renews the `samples` of the grass's wind, which are kept from frame to frame.
    pub fn of(state: &'a FrameState<'a>, samples: &'a mut Samples) -> Self {
        let time = state.time();
        let usual = state.air().mean().velocity(DVec3::Y, time).length() as f32;
        let (corner, size) = map_bounds(state.rules().venue.distance as f32);
        let floor = Floor::of(state);
        samples.renew(time, |column, row| {
            let cell = Vec2::new(column as f32, row as f32) + 0.5;
            let at = corner + cell / Vec2::new(COLUMNS as f32, ROWS as f32) * size;
            let place = floor.under(Vec3::new(at.x, 0.0, at.y)) + Vec3::Y;
            let wind = state.velocity(place.as_dvec3(), time).as_vec3();
            let level = Vec2::new(wind.x, wind.z);
            level.extend((level.length() - usual).clamp(-MAP_GUST, MAP_GUST))
        });
        Self {
            clock: clock(state),
            state,
            time,
            bounds: (corner, size),
            over_grass: &samples.values,
        }
    }

    /// The air's whole velocity at a place, m/s.
    pub fn carrying(&self, place: Vec3) -> Vec3 {
        self.state.velocity(place.as_dvec3(), self.time).as_vec3()
    }

    /// Its level part.
    pub fn at(&self, place: Vec3) -> Vec3 {
        self.carrying(place).with_y(0.0)
    }

    /// The same, so many seconds `ago`.
    pub fn earlier(&self, place: Vec3, ago: f32) -> Vec3 {
        let wind = self
            .state
            .velocity(place.as_dvec3(), self.time - f64::from(ago));
        wind.as_vec3().with_y(0.0)
    }

    /// The level wind over the grass at a place, and by how much it passes the mean, m/s.
    pub fn over_grass(&self, place: Vec3) -> (Vec3, f32) {
        let (corner, size) = self.bounds;
        let cells = Vec2::new(COLUMNS as f32, ROWS as f32);
        let at = ((Vec2::new(place.x, place.z) - corner) / size * cells - 0.5)
            .clamp(Vec2::ZERO, cells - 1.001);
        let first = at.y as usize * COLUMNS + at.x as usize;
        let share = at - Vec2::new(at.x as usize as f32, at.y as usize as f32);
        let row = |first: usize| self.over_grass[first].lerp(self.over_grass[first + 1], share.x);
        let wind = row(first).lerp(row(first + COLUMNS), share.y);
        (Vec3::new(wind.x, 0.0, wind.y), wind.z)
    }

    /// The same for the shader, with each figure about a half.
    pub fn map(&self) -> Image {
        let pixel = |wind: &Vec3| {
            let shares = (*wind / Vec3::new(MAP_WIND, MAP_WIND, MAP_GUST)).extend(1.0);
            ((shares + Vec4::ONE) * 127.5 + 0.5)
                .to_array()
                .map(|part| part as u8)
        };
        Image {
            width: COLUMNS,
            height: ROWS,
            channels: 4,
            bytes: self.over_grass.iter().flat_map(pixel).collect(),
        }
    }
}
