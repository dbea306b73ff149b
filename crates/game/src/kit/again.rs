//! Saved arrows, flown again from their own inputs.

use super::{Kit, sight_in};
use crate::modes::{Contest, Past};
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

    /// The arrow at `arrow_index` (from 0) among the `records` of its game, with all that can be
    /// said of it. What it sets moving has yet to be [followed](Played::settle).
    pub fn fly(&mut self, records: &[Record], arrow_index: usize) -> Result<Played, Error> {
        let (contest, stored) = (self.contest, &records[arrow_index]);
        let past = Past::of(records, arrow_index);
        let kit = self.kit_of(stored)?;
        kit.fly(contest, past, Attempt::of(stored), stored.wind, stored.slip)
    }

    /// Its record alone, which on the field takes only the one flight.
    fn record(&mut self, records: &[Record], arrow_index: usize) -> Result<Record, Error> {
        let (contest, stored) = (self.contest, &records[arrow_index]);
        if contest.station().is_some() {
            return Ok(self.fly(records, arrow_index)?.settled().record);
        }
        let past = Past::of(records, arrow_index);
        let kit = self.kit_of(stored)?;
        let attempt = Attempt::of(stored);
        let air = contest.rules().air_of(stored.archer, stored.wind)?;
        let world = contest.world(stored.archer, past, kit.rig.arrow(), attempt.time);
        let loose = kit.loose(contest.range(), attempt);
        let flight = kit.rig.slipping(stored.slip)?.loose(&air, loose)?;
        let shot = flight.into_shot(contest.range(), &air, &world)?;
        Ok(kit.record(contest, past, &world, attempt, stored.wind, &shot))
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
            archer: stored.archer,
            choice: stored.arrow.clone(),
            setup,
            sighted: sighted.map_or_else(|| sight_in(&rig, self.contest.range(), None), Ok)?,
            sight: stored.sight_m,
            rig,
            advice: None,
        }))
    }
}

/// The whole record of a contest's next arrow, of which only the inputs were kept as it was `loosed`.
pub(crate) fn followed_up(contest: &Contest, loosed: Record) -> Result<Record, Error> {
    let (typed, unaided) = (loosed.typed, loosed.unaided);
    let mut again = Again::new(contest, contest.setup_of(loosed.archer));
    let records = [contest.records(), &[loosed]].concat();
    let flown = again.fly(&records, records.len() - 1)?.settled();
    Ok(Record {
        typed,
        unaided,
        ..flown.record
    })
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
    if !contest.has_many_marks() {
        return first_at_its_venue(contest);
    }
    let mut before = 0;
    contest.at_each_mark().find_map(|there| {
        let earlier = before;
        before += there.records().len();
        first_at_its_venue(&there).map(|found| Difference {
            place: earlier + found.place,
            ..found
        })
    })
}

fn first_at_its_venue(contest: &Contest) -> Option<Difference> {
    let mut again = Again::new(contest, contest.rules().setup);
    let games = [contest.records(), contest.ghosts()]
        .into_iter()
        .enumerate();
    let mut arrows = games
        .flat_map(|(game, records)| (0..records.len()).map(move |index| (game, records, index)))
        .enumerate();
    arrows.find_map(|(place, (game, records, arrow_index))| {
        let stored = &records[arrow_index];
        stored.hit?;
        let sender = contest.sender().filter(|_| game > 0);
        again.own = sender.map_or(contest.setup_of(stored.archer), |sender| sender.setup);
        let flown = again.record(records, arrow_index);
        let physics = stored.physics;
        (!flown.is_ok_and(|flown| flown.lands_like(stored)))
            .then_some(Difference { place, physics })
    })
}
