//! The arrow that stands for a finished game.

use super::Again;
use crate::modes::Contest;
use crate::shot::Played;

/// The arrow that an ending speaks of, which is the latest of your best. It is flown again
/// unless it is the `last` that was shot.
pub fn best_arrow(contest: &Contest, last: Option<&Played>) -> Option<Played> {
    let records = contest.records().iter().enumerate();
    let (arrow_index, record) = records
        .filter(|(_, record)| record.is_your_shot())
        .max_by_key(|(_, record)| {
            (
                record.score,
                record.split,
                record.x,
                record.figure.is_some(),
            )
        })?;
    if let Some(last) = last.filter(|last| last.record == *record) {
        return Some(last.clone());
    }
    let mut again = Again::new(contest, contest.setup_of(record.archer));
    Some(again.fly(contest.records(), arrow_index).ok()?.settled())
}
