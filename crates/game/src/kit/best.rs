//! The arrow that stands for an attempt at a station.

use super::Again;
use crate::modes::Contest;
use crate::shot::{Played, Role};

/// The arrow that a station's ending speaks of, flown again: the latest of your best.
pub fn best_arrow(contest: &Contest) -> Option<Played> {
    contest.rules().station()?;
    let records = contest.records().iter().enumerate();
    let (arrow_index, record) = records
        .filter(|(_, record)| record.archer == Role::You)
        .max_by_key(|(_, record)| (record.score, record.figure.is_some()))?;
    let mut again = Again::new(contest, contest.setup_of(Role::You));
    again.fly(arrow_index, record).ok()
}
