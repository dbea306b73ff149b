//! The one wind field, as a venue has it.

use super::draughts::Draughts;
use crate::weather::Trend;
use glam::DVec3;
use std::sync::Arc;
use windage_archery::{Wind, WindField};

/// The air over a venue. It moves the arrow, the bow, the arm and all that shows it.
#[derive(Clone, Debug)]
pub struct Air {
    field: WindField,
    /// −1 if the mean wind comes from the left, and 1 if from the right.
    windward: f64,
    trend: Option<Trend>,
    draughts: Option<Arc<Draughts>>,
    /// Where on the field its origin is, m.
    origin: DVec3,
}

impl Air {
    pub(crate) fn new(field: WindField, trend: Option<Trend>) -> Self {
        let is_from_the_right = field.mean().velocity(DVec3::Y, 0.0).x < 0.0;
        Self {
            windward: if is_from_the_right { 1.0 } else { -1.0 },
            field,
            trend,
            draughts: None,
            origin: DVec3::ZERO,
        }
    }

    /// The same air, as a site shapes it.
    pub(crate) fn shaped(self, draughts: Option<Arc<Draughts>>) -> Self {
        Self { draughts, ..self }
    }

    /// The same air, for an archer who stands at this place on the line, m.
    pub(crate) fn about(self, origin: DVec3) -> Self {
        Self { origin, ..self }
    }

    /// The same air without its gusts.
    #[must_use]
    pub fn mean(&self) -> Self {
        Self {
            field: self.field.mean(),
            ..self.clone()
        }
    }

    /// −1 if the mean wind comes from the left, and 1 if from the right.
    pub fn windward(&self) -> f64 {
        self.windward
    }

    fn in_the_open(&self, place: DVec3, time: f64) -> DVec3 {
        let air = self.field.velocity(place + self.origin, time);
        match &self.trend {
            Some(trend) => trend.apply(air, time),
            None => air,
        }
    }
}

impl Wind for Air {
    fn velocity(&self, place: DVec3, time: f64) -> DVec3 {
        match &self.draughts {
            Some(draughts) => {
                draughts.shape(&|place, time| self.in_the_open(place, time), place, time)
            }
            None => self.in_the_open(place, time),
        }
    }
}
