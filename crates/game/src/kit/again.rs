//! Saved arrows, flown again from their own inputs.

use super::{Kit, sight_in};
use crate::modes::Contest;
use crate::shot::{Attempt, Played, Record, as_it_was};
use windage_archery::{Error, Rig, Setup};

/// Flies saved arrows that were all shot from one seat.
pub(crate) struct Again<'a> {
    contest: &'a Contest,
    /// The seat's bow and arrow.
    own: Setup,
    /// The last arrow's kit, which serves for the next if it is the same.
    kit: Option<Kit>,
}

impl<'a> Again<'a> {
    pub fn new(contest: &'a Contest, own: Setup) -> Self {
        Self {
            contest,
            own,
            kit: None,
        }
    }

    /// The arrow at `arrow_index` (from 0), with all that can be said of it.
    pub fn fly(&mut self, arrow_index: usize, stored: &Record) -> Result<Played, Error> {
        let contest = self.contest;
        let kit = self.kit_of(stored)?;
        kit.fly_slipping(
            contest,
            arrow_index,
            Attempt::of(stored),
            stored.wind,
            stored.slip,
        )
    }

    /// Its record alone, which on the field takes only the one flight.
    fn record(&mut self, arrow_index: usize, stored: &Record) -> Result<Record, Error> {
        let contest = self.contest;
        if contest.rules().station().is_some() {
            return Ok(self.fly(arrow_index, stored)?.record);
        }
        let kit = self.kit_of(stored)?;
        let attempt = Attempt::of(stored);
        let air = contest.rules().venue.air(stored.wind)?;
        let loose = kit.loose(contest.range(), attempt);
        let shot = kit
            .rig
            .slipping(stored.slip)?
            .shoot(contest.range(), &air, loose)?;
        Ok(kit.record(contest, attempt, stored.wind, &shot))
    }

    fn kit_of(&mut self, stored: &Record) -> Result<&Kit, Error> {
        let mut setup = stored
            .arrow
            .in_bow(self.own, *stored.parts(&self.own.arrow));
        setup.bow.release = setup
            .bow
            .release
            .map(|release| as_it_was(release, stored.physics));
        let (rig, sighted) = match self.kit.take().filter(|kit| kit.setup == setup) {
            Some(kit) => (kit.rig, stored.sighted.or(Some(kit.sighted))),
            None => (
                Rig::new(&setup, &self.contest.rules().venue.conditions)?,
                stored.sighted,
            ),
        };
        Ok(self.kit.insert(Kit {
            own: self.own,
            choice: stored.arrow.clone(),
            setup,
            sighted: sighted.map_or_else(|| sight_in(&rig, self.contest.range(), None), Ok)?,
            sight: stored.sight_m,
            rig,
            advice: None,
        }))
    }
}

/// A saved arrow that does not fly as it was stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    /// Its place, from 0, among the contest's arrows and then the sender's.
    pub place: usize,
    /// The revision of the physics that it was first flown with.
    pub physics: u32,
}

/// Flies a contest's arrows again, and then any ghosts. Gives the first that does not score the
/// same and land within 1 µm.
pub fn first_difference(contest: &Contest) -> Option<Difference> {
    let seat = |record: &Record| contest.setup_of(record.archer);
    let own = contest
        .records()
        .iter()
        .map(|record| (record, seat(record)));
    let sent = contest.sender().into_iter();
    let ghosts = sent.flat_map(|sender| sender.arrows.iter().map(|ghost| (ghost, sender.setup)));
    let mut again = Again::new(contest, contest.rules().setup);
    let arrows = own.enumerate().chain(ghosts.enumerate());
    arrows
        .enumerate()
        .find_map(|(place, (arrow_index, (stored, setup)))| {
            stored.hit?;
            again.own = setup;
            let flown = again.record(arrow_index, stored);
            let physics = stored.physics;
            (!flown.is_ok_and(|flown| flown.lands_like(stored)))
                .then_some(Difference { place, physics })
        })
}
