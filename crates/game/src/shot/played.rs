//! One arrow, with all that came of it.

use super::record::Record;
use super::why::Why;
use crate::world::{Air, Noise, Outcome, Stuff, is_an_arrow, meetings};
use glam::{DVec2, DVec3};
use windage_archery::{Arrow, Impact, Lodged, Loose, Moment, Motion, Pose, Shot};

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
    /// The name and the stuff of all that it met, in order.
    pub met: Vec<(String, Stuff)>,
    /// Whether all that it set moving has been followed, so that its record is whole.
    pub(crate) is_settled: bool,
}

impl Played {
    /// Follows what it set moving for about so much `work`, in steps of one prop. Says whether it is settled.
    pub(crate) fn settle(&mut self, work: usize) -> bool {
        if let Some(outcome) = &mut self.outcome
            && !self.is_settled
            && outcome.settle(work)
        {
            self.is_settled = true;
            self.record.left = outcome.left().map(Box::new);
            if self.record.split {
                outcome.figure = self.record.figure;
                outcome.score = self.record.score;
            } else {
                self.record.hit = Some(outcome.struck());
                self.record.score = outcome.score;
                self.record.figure = outcome.figure;
            }
        }
        self.is_settled
    }

    #[must_use]
    pub(crate) fn settled(mut self) -> Self {
        self.settle(usize::MAX);
        self
    }

    /// The meeting that it is watched up to, and counted at. It may fly on from there.
    pub fn hit(&self) -> &Impact {
        self.outcome
            .as_ref()
            .map_or(self.shot.impact(), |outcome| &outcome.hit)
    }

    /// Whether it struck another arrow anywhere but in the nock.
    pub(crate) fn has_glanced_off_an_arrow(&self) -> bool {
        let last = self.shot.impact();
        self.shot.passes().iter().any(is_an_arrow) || is_an_arrow(last) && !last.stuck
    }

    /// What is heard of it and of the props after one moment and up to another, since its loose (s).
    /// Its [hit](Self::hit) is left out.
    pub fn noises(&self, after: f64, until: f64) -> Vec<Noise> {
        let loosed = self.loose.time;
        let meetings = meetings(&self.shot).zip(self.met.iter().map(|met| met.1));
        let is_due = |(meeting, _): &(&Impact, _)| {
            let time = meeting.pose.time;
            after < time && time <= until && *meeting != self.hit()
        };
        let noise = |(meeting, stuff): (&Impact, Stuff)| Noise {
            time: loosed + meeting.pose.time,
            stuff,
            knock: (meeting.stuck || meeting.depth == 0.0).then_some(meeting.impulse.length()),
        };
        let mut noises: Vec<Noise> = meetings.filter(is_due).map(noise).collect();
        if let Some(outcome) = &self.outcome {
            noises.extend(outcome.scenery.noises(loosed + after, loosed + until));
        }
        noises
    }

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
        match &self.outcome {
            Some(outcome) => outcome.stuff,
            None => self.met.last().map_or(Stuff::Turf, |&(_, stuff)| stuff),
        }
    }

    /// Where the pin should have been held, m. There is no one such place if the mark moves, if what
    /// scores is its motion, or if the arrow does not fly true.
    pub fn best_hold(&self) -> Option<DVec2> {
        let why = &self.why;
        let has_a_place = self.outcome.as_ref().is_none_or(|outcome| {
            let scenery = &outcome.scenery;
            !scenery.is_mark_moving() && scenery.station.task.measure.is_a_miss()
        });
        let best = why.mark - why.drift()? - why.sight;
        (has_a_place && !why.tumbled && !why.veered && !self.is_aimed_aside()).then_some(best)
    }

    /// Whether it was aimed at something other than the mark: more than 6° away, and further than the wind carried it.
    pub fn is_aimed_aside(&self) -> bool {
        const ASIDE: f64 = 6f64.to_radians();
        let off = self.why.miss().map_or(f64::INFINITY, DVec2::length);
        let held = self.record.hold_m.distance(self.why.mark);
        off.min(held) > ASIDE * self.why.distance
    }

    fn ride(&self, time: f64) -> Option<(&Lodged, Motion)> {
        let outcome = self.outcome.as_ref()?;
        let (lodged, mover) = outcome.lodged.as_ref()?;
        let carrier = outcome.scenery.motion(*mover, self.loose.time + time);
        (time >= self.shot.impact().pose.time).then_some((lodged, carrier))
    }
}
