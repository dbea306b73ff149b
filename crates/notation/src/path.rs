//! The figures of a path card: where the arrow flies against the sight line, and what it brings.

use crate::card::hold_right;
use glam::DVec2;
use serde::Serialize;
use windage_archery::{Error, Marks, Range, Rig, WindField};

/// The top of an arc is found to this, m. The arc is so flat there that its height is exact.
const FOUND: f64 = 0.01;

/// One distance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Row {
    /// To the target, m.
    pub distance_m: f64,
    /// The arrow's height above the sight line, with the sight left at its zero, m.
    pub path_m: f64,
    /// The greatest such height on the way, with the sight set for this distance, m.
    pub top_m: f64,
    /// How high the arrow hits with the sight set too far by the ranging error, m.
    pub ranging_m: f64,
    /// In flight, s.
    pub time_s: f64,
    /// On arrival, m/s.
    pub speed_mps: f64,
    /// On arrival, J.
    pub energy_j: f64,
    /// On arrival, kg m/s.
    pub momentum_kgmps: f64,
    /// How far right of the centre to hold for the wind, m.
    pub hold_right_m: f64,
    /// Of the bow above level in calm air, degrees.
    pub elevation_deg: f64,
}

/// One bow, and what is asked of it.
pub struct Shooting<'a> {
    /// The bow and arrow.
    pub rig: &'a Rig,
    /// Its marks, in the same air.
    pub marks: &'a Marks,
    /// Only its mean is used.
    pub wind: &'a WindField,
    /// The distance for which the sight was set on level ground, and left, m.
    pub zero: f64,
    /// By how much a distance is misjudged, m.
    pub ranging_error: f64,
}

impl Shooting<'_> {
    /// The figures for one target.
    pub fn row(&self, range: &Range) -> Result<Row, Error> {
        let distance = range.distance();
        let slope = range.slope();
        let aimed_at = |target| self.marks.on_the_way(target, distance, slope);
        let arrival = aimed_at(distance)?;
        let mass = self.rig.arrow().mass();
        let calm = self.rig.aim(range, &WindField::CALM, DVec2::ZERO)?;
        let windy = self
            .rig
            .aim(range, &self.wind.clone().over(range).mean(), DVec2::ZERO)?;
        Ok(Row {
            distance_m: distance,
            path_m: self.marks.passing(self.zero, distance, slope)?.above,
            top_m: self.top(distance, slope)?,
            ranging_m: aimed_at(distance + self.ranging_error)?.above,
            time_s: arrival.time,
            speed_mps: arrival.speed,
            energy_j: 0.5 * mass * arrival.speed * arrival.speed,
            momentum_kgmps: mass * arrival.speed,
            hold_right_m: hold_right(range, windy, calm),
            elevation_deg: calm.elevation.to_degrees(),
        })
    }

    /// By cutting a third from the lower end of the span, over and over.
    fn top(&self, distance: f64, slope: f64) -> Result<f64, Error> {
        let height = |at| Ok::<_, Error>(self.marks.on_the_way(distance, at, slope)?.above);
        let mut near = Marks::DISTANCE.min;
        let mut far = distance;
        while far - near > FOUND {
            let third = (far - near) / 3.0;
            if height(near + third)? < height(far - third)? {
                near += third;
            } else {
                far -= third;
            }
        }
        height(far)
    }
}
