//! Where a scripted player takes a station's mark to be, before they allow for the wind.

use crate::modes::Gift;
use crate::play::Snapshot;
use crate::streams::Stream;
use crate::world::hold_at;
use glam::{DVec2, DVec3};

/// A person's lead is out by this share of it, and their loose by this long, s. Both are deviations.
const MISJUDGES: f64 = 0.15;
const MISTIMES: f64 = 0.07;
/// A hawk's eye leaves this share of both.
const WITH_A_HAWKS_EYE: f64 = 0.4;
/// They wait for the mark to be this slow as the arrow arrives (m/s), and less so with each second.
const SLOW: f64 = 0.1;
const IMPATIENCE: f64 = 0.3;

/// Their errors, for one arrow.
pub(super) struct Lead {
    /// With `None` they aim at where the mark is now. Otherwise a share of the lead, and seconds.
    errors: Option<DVec2>,
}

impl Lead {
    pub fn new(now: &Snapshot, leads: bool) -> Self {
        let contest = now.contest;
        let mut rng = Stream::Lead(contest.records().len()).of(contest.rules().venue.seed);
        let is_shown = contest.carries(Gift::HawksEye);
        let share = if is_shown { WITH_A_HAWKS_EYE } else { 1.0 };
        Self {
            errors: leads.then(|| rng.normal_pair() * DVec2::new(MISJUDGES, MISTIMES) * share),
        }
    }

    /// The hold that points at it, m. Everyone knows where to strike a trick.
    pub fn spot(&self, now: &Snapshot) -> DVec2 {
        let towards = |place: DVec3| hold_at(now.contest.range(), place);
        let Some((scenery, time)) = now.scenery() else {
            return DVec2::ZERO;
        };
        let Some(ahead) = now.mark_met(now.time) else {
            return scenery.station.key.map_or(DVec2::ZERO, towards);
        };
        let here = scenery.mark(time).place;
        towards(self.errors.map_or(here, |errors| {
            ahead.place + (ahead.place - here) * errors.x + ahead.velocity * errors.y
        }))
    }

    /// One who leads meets a mark as it turns, if it does so before their arm tires.
    pub fn is_the_moment(&self, now: &Snapshot) -> bool {
        let (Some(ahead), Some(draw), Some(_)) = (now.mark_met(now.time), now.draw, self.errors)
        else {
            return true;
        };
        draw.breath() <= 0.0 || ahead.velocity.x.abs() < SLOW + IMPATIENCE * draw.wait()
    }
}
