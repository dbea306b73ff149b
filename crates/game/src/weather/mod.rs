//! Wind that lasts, and what the dial and the ribbons show of it.

mod wind;
mod wind_readings;

pub use wind::MeanWind;
pub(crate) use wind::Trend;
pub use wind_readings::{Breeze, RIBBONS, Reading, WindReadings};
