//! What the last arrow has to teach the next.

use crate::kit::Again;
use crate::modes::Contest;
use crate::shot::{Played, Record, Role};
use crate::weather::Breeze;
use glam::DVec2;

/// The sight and the dial keep this, so that the archer has only to judge what has changed.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Where the last arrow should have been held, m.
    pub best_hold: DVec2,
    /// The dial as it was loosed.
    pub dial: Breeze,
}

impl Lesson {
    pub(super) fn of(played: &Played) -> Option<Self> {
        Some(Self {
            best_hold: played.best_hold()?,
            dial: Breeze::read(&played.air, played.loose.time),
        })
    }

    /// A rival who has their own bow teaches nothing, and nor does a duel's other player.
    pub(super) fn is_taught_by(record: &Record, contest: &Contest) -> bool {
        let is_alike = contest.rules().host().is_none() && contest.bout().is_none();
        record.hit.is_some() && (is_alike || record.archer != Role::Rival)
    }

    /// For a contest that is being taken up again. An arrow of another kind, or one that was shot
    /// with another sight, teaches nothing.
    pub(super) fn recalled(contest: &Contest) -> Option<Self> {
        let mut records = contest.records().iter().enumerate();
        let (arrow_index, last) =
            records.rfind(|(_, record)| Self::is_taught_by(record, contest))?;
        let is_changed = last.is_your_shot()
            && (last.arrow != *contest.nocked() || last.sight_m != contest.sight());
        if is_changed || contest.to_shoot().is_none() {
            return None;
        }
        let mut again = Again::new(contest, contest.setup_of(last.archer));
        Self::of(&again.fly(contest.records(), arrow_index).ok()?)
    }
}
