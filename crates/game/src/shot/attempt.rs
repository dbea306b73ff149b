//! What an archer does with one arrow, and the steps in which a link carries that.

use super::record::Record;
use glam::DVec2;

/// What an archer does with one arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// The spot on the face's plane where the pin is, before wind turns the bow, m.
    pub hold: DVec2,
    /// The part of that which was the arm's, m.
    pub sway: DVec2,
    /// The share of the full stroke.
    pub draw: f64,
    /// On the wind's clock, s.
    pub time: f64,
}

impl Attempt {
    /// A link has each figure in thousandths: of a metre, of a second, or of the stroke.
    pub(crate) const STEPS: f64 = 1000.0;
    /// The furthest that it has a pin, and an arm's part of that, on each axis, m.
    pub(crate) const FURTHEST_HOLD: f64 = 520.0;
    pub(crate) const FURTHEST_SWAY: f64 = 4.0;

    /// The nearest one that a link carries exactly.
    #[must_use]
    pub(crate) fn rounded(self) -> Self {
        // Adding zero turns −0 into 0.
        let round = |figure: f64| (figure * Self::STEPS).round() / Self::STEPS + 0.0;
        let within = |spot: DVec2, most: f64| spot.map(|x| round(x.clamp(-most, most)));
        Self {
            hold: within(self.hold, Self::FURTHEST_HOLD),
            sway: within(self.sway, Self::FURTHEST_SWAY),
            draw: round(self.draw),
            time: round(self.time),
        }
    }

    /// Its time, hold, sway and draw, in the order in which a link has them.
    pub(crate) fn figures(self) -> [f64; 6] {
        let (hold, sway) = (self.hold, self.sway);
        [self.time, hold.x, hold.y, sway.x, sway.y, self.draw]
    }

    /// The one that has those.
    pub(crate) fn from_figures([time, right, up, sway_right, sway_up, draw]: [f64; 6]) -> Self {
        Self {
            hold: DVec2::new(right, up),
            sway: DVec2::new(sway_right, sway_up),
            draw,
            time,
        }
    }

    /// From full draw, with an arm that is still.
    pub fn steady(hold: DVec2, time: f64) -> Self {
        Self {
            hold,
            sway: DVec2::ZERO,
            draw: 1.0,
            time,
        }
    }

    /// The one that a saved arrow was shot with.
    pub(crate) fn of(record: &Record) -> Self {
        Self {
            hold: record.hold_m,
            sway: record.sway_m,
            draw: record.draw,
            time: record.time_s,
        }
    }
}
