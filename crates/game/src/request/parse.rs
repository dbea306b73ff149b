//! A date and a station's number, as links and flags write them.

use crate::world::Station;
use chrono::{Datelike, NaiveDate};
use std::sync::Arc;

/// A date written as 2026-12-25, from 1970 to 9999.
pub fn date(text: &str) -> Option<NaiveDate> {
    let date: NaiveDate = text.parse().ok()?;
    (1970..=9999).contains(&date.year()).then_some(date)
}

/// The station of the course that has this number.
pub fn station(text: &str) -> Option<Arc<Station>> {
    Station::numbered(text.parse().ok()?).ok().cloned()
}
