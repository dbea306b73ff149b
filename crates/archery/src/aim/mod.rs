//! Finding the angles that land an arrow on a spot.

mod lead;
mod search;

pub use lead::Lead;

use crate::impact::Surface;
use crate::{Aim, Conditions, Error, Model, Range, Rig, Wind};
use glam::DVec2;
use search::Search;
use windage_mechanics::Limit;

/// The bow's turn hardly changes with its azimuth, so this many rounds settle the two together.
const TURN_ROUNDS: u32 = 12;

impl Rig {
    /// The low arc that lands on `spot` (metres right of and above the face's centre) from full
    /// draw at time zero, allowing for the bow's turn. Give it the mean of a gusty field.
    ///
    /// Fails with [`Error::OutOfReach`], which says how far the bow does reach, with
    /// [`Error::SpotOutOfReach`], [`Error::HillInTheWay`] or [`Error::Askew`].
    ///
    /// An arrow that is not [stable](Self::is_stable) may have no such arc. It then gets the aim of
    /// a point mass, as its archer would give it, and misses.
    pub fn aim(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        spot: DVec2,
    ) -> Result<Aim, Error> {
        Limit::new("the spot's distance from the centre", 0.0, 100.0, "m").check(spot.length())?;
        match self.low_arc(range, wind, spot) {
            Err(Error::OutOfReach { .. })
                if spot != DVec2::ZERO && self.low_arc(range, wind, DVec2::ZERO).is_ok() =>
            {
                Err(Error::SpotOutOfReach)
            }
            Err(Error::OutOfReach { distance, reach }) => Err(Error::OutOfReach {
                distance,
                reach: self.clear_reach(range, wind, spot, reach),
            }),
            other => other,
        }
    }

    /// The search's `reach` knows no ground. This is one that can be hit, in whole tenths, m.
    fn clear_reach(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        spot: DVec2,
        reach: f64,
    ) -> f64 {
        let can_hit = |tenths: u32| {
            Range::new(f64::from(tenths) / 10.0, range.slope(), range.face())
                .is_ok_and(|nearer| self.low_arc(&nearer, wind, spot).is_ok())
        };
        let mut beyond = (reach * 10.0).round() as u32;
        if can_hit(beyond) {
            return reach;
        }
        let mut within = 0;
        while beyond - within > 1 {
            let middle = within.midpoint(beyond);
            if can_hit(middle) {
                within = middle;
            } else {
                beyond = middle;
            }
        }
        f64::from(within) / 10.0
    }

    fn low_arc(
        &self,
        range: &Range,
        wind: &(impl Wind + ?Sized),
        spot: DVec2,
    ) -> Result<Aim, Error> {
        let search = Search {
            rig: self,
            stance: &range.stance,
            distance: range.distance(),
            wind,
            spot,
            platform: None,
        };
        let Some(angles) = search.solve()? else {
            return self.as_point_mass()?.low_arc(range, wind, spot);
        };
        let start = range.stance.start;
        let direction = range.stance.direction(angles);
        // The search knows no ground. A spot that is buried, or nearly, is the caller's own choice.
        let lowest = -Range::BOSS_RADIUS.min(range.height(start));
        if self.is_stable() && spot.y > lowest {
            let mut flight = self.launch(start, direction, 1.0, 0.0)?;
            if let Ok((impact, outcome)) = flight.follow(range, wind, range, |_| {})
                && outcome.crossing.is_none()
            {
                if impact.contact.surface != Some(Surface::Turf) {
                    return Err(Error::Askew);
                }
                return Err(Error::HillInTheWay(impact.pose.tip.distance(start)));
            }
        }
        let launch = libm::atan2(direction.x, -direction.z);
        let mut held = launch;
        for _ in 0..TURN_ROUNDS {
            held = launch - self.bow_turn(wind, held, 0.0);
        }
        Ok(Aim {
            elevation: libm::atan2(direction.y, direction.with_y(0.0).length()),
            azimuth: held,
        })
    }

    fn as_point_mass(&self) -> Result<Self, Error> {
        let conditions = Conditions {
            model: Model::PointMass,
            ..*self.conditions()
        };
        Self::new(&self.setup(), &conditions)
    }
}
