//! The figures of a sight card: elevations and hold-offs to take to the field.

use glam::DVec2;
use serde::Serialize;
use windage_archery::{Aim, Error, Loose, Range, Rig, WindField};

/// How to hit the centre at one distance, in one crosswind.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Row {
    /// To the target, m.
    pub distance_m: f64,
    /// The crosswind, m/s.
    pub wind_mps: f64,
    /// Of the bow above level, degrees.
    pub elevation_deg: f64,
    /// In flight, s.
    pub time_s: f64,
    /// How far right of the centre to hold the pin, m.
    pub hold_right_m: f64,
    /// The same in the face's rings.
    pub hold_rings: f64,
}

/// How far right of the centre a pin that was `sighted` with one aim is held for another `aim`, m.
pub(crate) fn hold_right(range: &Range, aim: Aim, sighted: Aim) -> f64 {
    range.distance() * libm::cos(range.slope()) * libm::tan(aim.azimuth - sighted.azimuth)
}

/// A row for each of `speeds` (m/s). `wind` makes the field of a speed, and only its mean is used.
pub fn rows(
    rig: &Rig,
    range: &Range,
    speeds: &[f64],
    wind: impl Fn(f64) -> Result<WindField, Error>,
) -> Result<Vec<Row>, Error> {
    // The sight is set in calm air, which takes out the arrow's own slight drift from its roll.
    let sighted = rig
        .aim(range, &WindField::CALM, DVec2::ZERO)
        .unwrap_or_default();
    let mut rows = Vec::new();
    for &speed in speeds {
        let wind = wind(speed)?.over(range).mean();
        let aim = rig.aim(range, &wind, DVec2::ZERO)?;
        let shot = rig.shoot(range, &wind, Loose::new(aim))?;
        let hold = hold_right(range, aim, sighted);
        rows.push(Row {
            distance_m: range.distance(),
            wind_mps: speed,
            elevation_deg: aim.elevation.to_degrees(),
            time_s: shot.impact().pose.time,
            hold_right_m: hold,
            hold_rings: hold / range.face().ring_width(),
        });
    }
    Ok(rows)
}
