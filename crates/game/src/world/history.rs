//! What a station's props have done over a stretch of time, as a value that can be read at any moment.

use super::disarray::{Disarray, Placing, Rider};
use super::site::Site;
use super::stuff::Stuff;
use glam::DVec3;
use std::collections::BTreeMap;
use windage_archery::{Motion, Path, Track};

/// Something that is heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// On the wind's clock, s.
    pub time: f64,
    /// What makes it.
    pub stuff: Stuff,
    /// The impulse of a knock, N s. There is none for a thing that breaks or is gone through.
    pub knock: Option<f64>,
}

/// Where things are happening at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// On the wind's clock, s.
    pub time: f64,
    /// The middle of what moves, m.
    pub centre: DVec3,
    /// How far that spreads, m.
    pub reach: f64,
    /// The speed of the fastest of it, m/s.
    pub speed: f64,
}

/// Its times are on the wind's clock, s.
#[derive(Debug, Default)]
pub(super) struct History {
    pub start: Disarray,
    /// The last moment that it has.
    pub until: f64,
    pub tracks: BTreeMap<usize, Track>,
    /// When each prop broke or was first set moving, and when each rope was cut.
    pub broke: BTreeMap<usize, f64>,
    pub stirred: BTreeMap<usize, f64>,
    pub cut: BTreeMap<usize, f64>,
    pub lodged: Vec<(f64, Rider)>,
    pub noises: Vec<Noise>,
    pub action: Vec<Action>,
}

impl History {
    /// A prop's motion. After the last moment it stays as it was then.
    pub fn motion(&self, site: &Site, prop: usize, time: f64) -> Motion {
        let mut motion = match self.tracks.get(&prop) {
            Some(track) => track.at(time.min(self.until)),
            None => self.start.motion(site, prop, time),
        };
        motion.time = time;
        motion
    }

    /// When a prop broke, if it has by `time`. One that began so broke long ago.
    pub fn broke_by(&self, prop: usize, time: f64) -> Option<f64> {
        by(
            self.start.broken.contains(&prop),
            self.broke.get(&prop),
            time,
        )
    }

    /// The same for a rope that is cut.
    pub fn cut_by(&self, rope: usize, time: f64) -> Option<f64> {
        by(self.start.cut.contains(&rope), self.cut.get(&rope), time)
    }

    /// How the props lie at a moment.
    pub fn at(&self, site: &Site, time: f64) -> Disarray {
        let mut then = self.start.clone();
        let by_then = |(&index, &when): (&usize, &f64)| (when <= time).then_some(index);
        then.broken.extend(self.broke.iter().filter_map(by_then));
        then.stirred.extend(self.stirred.iter().filter_map(by_then));
        then.cut.extend(self.cut.iter().filter_map(by_then));
        let lodged = self.lodged.iter().filter(|(when, _)| *when <= time);
        then.riders.extend(lodged.map(|(_, rider)| *rider));
        then.riders
            .retain(|rider| !then.broken.contains(&rider.prop));
        for &prop in self.tracks.keys() {
            if then.has(site, prop) {
                then.moved
                    .insert(prop, Placing::of(&self.motion(site, prop, time)));
            }
        }
        then
    }

    /// Adds a prop's motion, which was `before` until then if it has had none.
    pub fn record(&mut self, prop: usize, before: Motion, motion: Motion) {
        let track = self
            .tracks
            .entry(prop)
            .or_insert_with(|| Track::new(before));
        track.record(before);
        track.record(motion);
    }
}

fn by(from_the_start: bool, when: Option<&f64>, time: f64) -> Option<f64> {
    let long_ago = from_the_start.then_some(f64::NEG_INFINITY);
    long_ago.or(when.copied().filter(|&when| when <= time))
}
