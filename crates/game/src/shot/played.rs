//! One arrow, with all that came of it.

use super::record::Record;
use super::why::Why;
use crate::world::{Air, Outcome, Stuff};
use glam::{DVec2, DVec3};
use windage_archery::{Arrow, Lodged, Loose, Moment, Motion, Pose, Shot, Struck};

/// An arrow that has been loosed, with all that can be said of it.
#[derive(Clone, Debug)]
pub struct Played {
    /// How the bow was held.
    pub loose: Loose,
    /// What it flew through.
    pub air: Air,
    /// What flew.
    pub arrow: Arrow,
    /// Its flight.
    pub shot: Shot,
    /// The same loose in calm air.
    pub calm: Option<Shot>,
    /// Why it landed where it did.
    pub why: Why,
    /// What is saved of it.
    pub record: Record,
    /// At a station, what it did there.
    pub outcome: Option<Outcome>,
    /// Its shaft as it bent round the bow, if the archer chose its release.
    pub bending: Vec<Moment>,
}

impl Played {
    /// The arrow at `time` since the loose (s). Unlike its shot's, this pose rides with a prop.
    pub fn pose(&self, time: f64) -> Pose {
        match self.ride(time) {
            Some((lodged, carrier)) => lodged.pose(&carrier),
            None => self.shot.pose(time),
        }
    }

    /// How far the shaft is from the straight line of that `pose` (m), `from_nock` metres along it.
    pub fn bend(&self, pose: &Pose, from_nock: f64) -> DVec3 {
        match self.ride(pose.time) {
            Some((lodged, carrier)) => lodged.bend(&carrier, from_nock),
            None => self.shot.bend(pose, from_nock),
        }
    }

    /// What the thing that it struck is made of.
    pub fn stuff(&self) -> Stuff {
        match (&self.outcome, self.shot.struck()) {
            (Some(outcome), _) => outcome.stuff,
            (None, Struck::Face | Struck::Boss) => Stuff::Straw,
            (None, Struck::Stand) => Stuff::Wood,
            (None, _) => Stuff::Turf,
        }
    }

    /// Where the pin should have been held, m. There is no one such place if the mark moves, if what
    /// scores is its motion, or if the arrow does not fly true.
    pub fn best_hold(&self) -> Option<DVec2> {
        let why = &self.why;
        let has_a_place = self.outcome.as_ref().is_none_or(|outcome| {
            let scenery = &outcome.scenery;
            !scenery.is_mark_moving() && !scenery.station.task.measure.is_of_motion()
        });
        let best = why.mark - why.drift()? - why.sight;
        (has_a_place && !why.tumbled && !why.veered).then_some(best)
    }

    fn ride(&self, time: f64) -> Option<(&Lodged, Motion)> {
        let outcome = self.outcome.as_ref()?;
        let (lodged, prop, part) = outcome.lodged.as_ref()?;
        let carrier = outcome.scenery.motion(*prop, *part, self.loose.time + time);
        (time >= self.shot.impact().pose.time).then_some((lodged, carrier))
    }
}
