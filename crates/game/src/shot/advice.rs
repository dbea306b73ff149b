//! How far wind moves the arrow in hand, found by flying it.

use super::why::{facing, is_tail_heavy};
use crate::weather::MeanWind;
use crate::world::Venue;
use glam::DVec2;
use std::f64::consts::PI;
use windage_archery::{Aim, Range, Rig};

/// The wind in which drift is measured, m/s. Drift grows a little faster than the wind does, so
/// this is one that the game often has.
const USUAL_WIND: f64 = 3.5;

/// What each m/s of wind on the dial does to an arrow, for one bow, arrow and distance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Advice {
    /// How far a crosswind carries it, m for each m/s.
    pub across: f64,
    /// How far a tailwind lifts it, and a headwind drops it, m for each m/s.
    pub along: f64,
    /// How long it takes to get there across that wind, s.
    pub flight: f64,
}

impl Advice {
    /// `None` for an arrow that tumbles, or that such a wind keeps from the target.
    pub(crate) fn work_out(rig: &Rig, range: &Range, venue: &Venue, sighted: Aim) -> Option<Self> {
        if is_tail_heavy(rig) {
            return None;
        }
        let open_air = venue.open_air();
        let lands = |from: f64| {
            let mean = MeanWind {
                speed: USUAL_WIND,
                from,
            };
            let wind = open_air(mean).ok()?;
            let aim = sighted.turned(rig.bow_turn(&wind, sighted.azimuth, 0.0));
            let mut flight = rig.launch(Range::START, aim.direction(), 1.0, 0.0).ok()?;
            let arrival = flight.fly_to(range.place(DVec2::ZERO), facing(range), &wind);
            let arrival = arrival.ok()??;
            Some(range.spot(arrival.tip).extend(arrival.time))
        };
        let rightwards = lands(1.5 * PI)?;
        Some(Self {
            across: (rightwards.x - lands(0.5 * PI)?.x) / (2.0 * USUAL_WIND),
            along: (lands(PI)?.y - lands(0.0)?.y) / (2.0 * USUAL_WIND),
            flight: rightwards.z,
        })
    }

    /// How far a `wind` (to the right and towards the target, m/s) would move the arrow if it blew
    /// all the way, m. Hold as far the other way.
    pub fn drift(self, wind: DVec2) -> DVec2 {
        wind * DVec2::new(self.across, self.along)
    }
}
