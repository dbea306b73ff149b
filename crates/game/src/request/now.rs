//! The date and a fresh seed, since the game has no clock.

use chrono::NaiveDate;

/// What only the program around the game knows.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// A fresh seed.
    pub seed: u64,
    /// The date in UTC.
    pub today: NaiveDate,
}

impl Now {
    /// From any random bits, and the seconds since 1970 began.
    pub fn new(random: u64, seconds: f64) -> Self {
        Self {
            // Short enough to read out.
            seed: random % 1_000_000_000,
            today: date_at(seconds),
        }
    }
}

/// The date in UTC, so many seconds after 1970 began.
pub fn date_at(seconds: f64) -> NaiveDate {
    let moment = chrono::DateTime::from_timestamp(seconds as i64, 0);
    moment.unwrap_or_default().date_naive()
}
