//! A contest: its rules, its seats and the arrows shot so far. It counts, and flies nothing.

mod walk;

use super::bout::{Bout, Step};
use super::duel::Duel;
use super::entrant::Entrant;
use super::medal::Medal;
use super::mode::{Scorecard, Standing, spent, total};
use super::rival::Rival;
use super::rules::Rules;
use super::run::{Due, Run};
use super::seat::{Recording, Seat};
use super::sets::{Need, SetPlay};
use super::tally::Tally;
use crate::arrows::ArrowChoice;
use crate::shot::{Record, Role, Sway};
use crate::weather::MeanWind;
use crate::world::{
    Neighbourhood, Scenery, StandingArrow, StandingArrows, Station, World, home_ground,
};
use glam::DVec2;
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};
use windage_archery::{Arrow, Error, Limit, Range, Setup};

/// In a match or a daily, arrow n is nocked n times this into the weather, however long those
/// before it took. So everyone meets the same gusts, and the last arrow teaches the next. s.
const TURN_TIME: f64 = 10.0;

/// No more than so many arrows are left standing. After that each new one has the oldest pulled.
pub const MOST_STANDING: usize = 60;

/// A contest, finished or not.
#[derive(Clone, Debug)]
pub struct Contest {
    rules: Rules,
    range: Range,
    /// The entrants', and then any recording's.
    seats: Vec<Seat>,
    /// In a roving they are those at one mark, and in a duel one player's at one spot.
    records: Vec<Record>,
    run: Option<Run>,
    bout: Option<Bout>,
    /// Yours, and any opponent's.
    tallies: [Tally; 2],
    standing: Standing,
    pub(crate) nocked: ArrowChoice,
    /// Where it is the archer's to set, the distance that the sight is set for, m.
    pub(crate) sight: Option<f64>,
    /// How many of the first arrows have been pulled.
    pub(crate) pulled: usize,
    /// The next turn's, which keeps what has been worked out of its props.
    scenery: OnceLock<Option<Scenery>>,
    /// A rival's, which is built when it is first wanted.
    ground: OnceLock<Option<Arc<Station>>>,
}

/// What came before an arrow.
#[derive(Clone, Copy)]
pub(crate) struct Past<'a> {
    /// The earlier arrows of its game.
    pub records: &'a [Record],
    /// How many of the latest of those have not been pulled.
    pub standing: usize,
}

impl<'a> Past<'a> {
    /// That of the arrow at `arrow_index` (from 0) among these `records`.
    pub fn of(records: &'a [Record], arrow_index: usize) -> Self {
        Self {
            records: &records[..arrow_index],
            standing: records[arrow_index]
                .standing
                .min(arrow_index)
                .min(MOST_STANDING),
        }
    }
}

impl Contest {
    /// Fails if a figure in the rules is out of range.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let range = rules.venue.range()?;
        rules.check()?;

        let mut contest = Self {
            seats: Seat::of_the_entrants(&rules),
            nocked: rules.first_arrow(),
            sight: rules.station().and_then(|station| station.sight),
            run: rules.as_roving().map(|roving| roving.begin()),
            bout: rules.as_duel().map(Duel::bout),
            rules,
            range,
            records: Vec::new(),
            tallies: Default::default(),
            standing: Standing::default(),
            pulled: 0,
            scenery: OnceLock::new(),
            ground: OnceLock::new(),
        };
        contest.take_stock();
        Ok(contest)
    }

    /// The same contest as a challenge, if there is a `sender`. Fails unless they shot all of it.
    pub(crate) fn beside(mut self, sender: Option<Recording>) -> Result<Self, Error> {
        let Some(sender) = sender else {
            return Ok(self);
        };
        let (fewest, most) = self.rules.records().unwrap_or(0..=0).into_inner();
        let ghosts = Limit::new("the number of ghosts", fewest as f64, most as f64, "");
        ghosts.check(sender.arrows.len() as f64)?;
        for ghost in &sender.arrows {
            ghost.check(self.rules.venue.best_score())?;
        }
        self.seats.push(Seat::Recording(sender));
        self.take_stock();
        Ok(self)
    }

    /// Asks its mode how it stands.
    fn take_stock(&mut self) {
        self.standing = self.rules.of_its_mode().standing(&self.scorecard());
    }

    fn scorecard(&self) -> Scorecard<'_> {
        Scorecard {
            venue: &self.rules.venue,
            entrants: &self.rules.entrants,
            records: &self.records,
            ghosts: self.ghosts(),
            run: self.run.as_ref(),
            bout: self.bout.as_ref(),
        }
    }

    /// Whether it is one of the first games, which have the aids unless the player says otherwise.
    pub(crate) fn is_for_beginners(&self) -> bool {
        let mode = self.rules.of_its_mode();
        mode.is_for_beginners(&self.scorecard(), self.rules.difficulty)
    }

    /// Whether all your arrows were shot with no aids, and with at least normal sway.
    pub fn is_unaided(&self) -> bool {
        let mut yours = self.all_records().filter(|record| record.is_your_shot());
        matches!(self.rules.sway, Sway::Normal | Sway::Hard) && yours.all(|record| record.unaided)
    }

    /// In a daily, the medal that your arrows have earned so far.
    pub fn medal(&self) -> Option<Medal> {
        self.rules.as_daily()?;
        Medal::won_by(self.tally(Role::You).total)
    }

    /// The bow and arrow of an archer's seat.
    pub(crate) fn setup_of(&self, archer: Role) -> Setup {
        self.seats[archer.side()].setup()
    }

    /// In a challenge, the sender's bow and arrows.
    pub(crate) fn sender(&self) -> Option<&Recording> {
        self.seats.iter().find_map(|seat| match seat {
            Seat::Recording(recording) => Some(recording),
            Seat::Entrant(..) => None,
        })
    }

    /// In a challenge, the sender's arrows.
    pub fn ghosts(&self) -> &[Record] {
        self.sender().map_or(&[], |sender| &sender.arrows)
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The station that it is at, unless it is on the field.
    pub fn station(&self) -> Option<&Arc<Station>> {
        self.rules.station()
    }

    /// Its ground and target.
    pub fn range(&self) -> &Range {
        &self.range
    }

    /// Everyone's arrows, in order. In a roving they are those at the mark on show.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Those of them that have not been pulled.
    pub fn standing(&self) -> &[Record] {
        let arrows = self.records.len();
        &self.records[self
            .pulled
            .clamp(arrows.saturating_sub(MOST_STANDING), arrows)..]
    }

    /// One archer's figures.
    pub fn tally(&self, archer: Role) -> &Tally {
        &self.tallies[archer.side()]
    }

    /// The state of the sets, in a match. You are side 0.
    pub fn sets(&self) -> Option<&SetPlay> {
        self.standing.sets.as_ref()
    }

    /// The kind of arrow that you have chosen.
    pub fn nocked(&self) -> &ArrowChoice {
        &self.nocked
    }

    /// The kind that an archer shoots. An opponent keeps to the bow's own.
    pub(crate) fn arrow_of(&self, archer: Entrant) -> &ArrowChoice {
        match archer {
            Entrant::You => &self.nocked,
            Entrant::Friend | Entrant::Rival(_) | Entrant::Sender => &ArrowChoice::Balanced,
        }
    }

    /// Where it is the archer's to set, the level distance that the sight is set for, m.
    pub fn sight(&self) -> Option<f64> {
        self.sight
    }

    /// At a station, the stars that your arrows have earned so far.
    pub fn stars(&self) -> Option<u32> {
        self.standing.stars
    }

    /// What comes before the next arrow.
    pub(crate) fn past(&self) -> Past<'_> {
        Past {
            records: &self.records,
            standing: self.standing().len(),
        }
    }

    /// At a station, its site as the next arrow is nocked.
    pub(crate) fn scenery(&self) -> Option<Scenery> {
        let scenery = self
            .scenery
            .get_or_init(|| self.scenery_after(&self.records));
        scenery.clone()
    }

    fn scenery_after(&self, records: &[Record]) -> Option<Scenery> {
        let station = self.rules.station()?.clone();
        let air = self.rules.venue.air(self.mean_wind()).ok()?;
        // There props are set up again for each arrow, so that no miss can spoil a shot.
        let mut latest = records.iter().rev().filter(|_| !self.has_many_marks());
        let left = latest.find_map(|record| record.left.as_deref());
        let (spent, began) = (spent(records), self.turn_after(records.len()));
        Some(Scenery::new(
            station,
            air,
            left.cloned().unwrap_or_default(),
            spent,
            began,
        ))
    }

    /// The station that holds a rival's ground, if it is shot at one.
    pub fn ground(&self) -> Option<&Arc<Station>> {
        let build = |rival: Rival| home_ground(rival.place(), self.rules.venue.distance);
        self.ground
            .get_or_init(|| self.rules.host().map(build))
            .as_ref()
    }

    /// All that an `archer`'s `arrow` can meet after a `past`, if it is loosed at `time` on the wind's clock.
    pub(crate) fn world(&self, archer: Role, past: Past, arrow: &Arrow, time: f64) -> World<'_> {
        let lane = self.rules.lane_of(archer);
        let scenery = if std::ptr::eq(past.records, &self.records[..]) {
            self.scenery()
        } else {
            self.scenery_after(past.records)
        };
        let riders = scenery
            .as_ref()
            .map_or(Vec::new(), |scenery| scenery.riders(time));
        let standing = |(index, record): (usize, &Record)| {
            let rider = riders
                .iter()
                .find(|rider| rider.arrow_index == index && rider.is_still);
            let fixed = (record.stuck && !record.rode).then_some((record.tip_m, record.axis));
            let (tip, axis) = fixed.or(rider.map(|rider| (rider.tip, rider.axis)))?;
            Some(StandingArrow {
                index,
                tip: tip + (self.rules.lane_of(record.archer) - lane),
                axis: axis.normalize(),
                spec: *record.parts(&self.rules.setup_of(record.archer).arrow),
                is_firm: fixed.is_some(),
            })
        };
        let pulled = past.records.len() - past.standing;
        let records = past.records.iter().enumerate().skip(pulled);
        World {
            range: &self.range,
            neighbourhood: self.ground().map(|ground| Neighbourhood { ground, lane }),
            standing: StandingArrows {
                arrows: records.filter_map(standing).collect(),
                radius: arrow.spec().diameter / 2.0,
            },
            scenery: scenery.map(|scenery| scenery.loosed_at(time)),
        }
    }

    /// Who shoots next, unless it is over.
    pub fn up(&self) -> Option<Entrant> {
        match self.seats[self.standing.up?] {
            Seat::Entrant(entrant, _) => Some(entrant),
            Seat::Recording(_) => None,
        }
    }

    /// Who shoots next, unless it is over or something must be chosen first.
    pub(crate) fn to_shoot(&self) -> Option<Entrant> {
        let is_due = self.run.as_ref().is_none_or(|run| run.due() == Due::Arrow);
        let is_picking = self
            .bout
            .as_ref()
            .is_some_and(|bout| matches!(bout.step(), Step::Pick(_)));
        self.up().filter(|_| is_due && !is_picking)
    }

    /// The most that an arrow can score.
    pub(crate) fn best_score(&self) -> u32 {
        match self.has_many_marks() {
            true => Station::BEST,
            false => self.rules.venue.best_score(),
        }
    }

    /// Whether it is over. Practice never is.
    pub fn is_finished(&self) -> bool {
        self.up().is_none()
    }

    /// In a challenge, the sender's points from their first `arrows`.
    pub fn ghost_total(&self, arrows: usize) -> u64 {
        total(&self.ghosts()[..arrows.min(self.ghosts().len())])
    }

    /// What the next arrow needs, if it is the last of a set or of a challenge that it can change.
    pub fn need(&self) -> Option<Need> {
        self.standing.need
    }

    /// How you did against an opponent or a challenge's sender, once it is over.
    pub fn result(&self) -> Option<Ordering> {
        self.standing.result
    }

    /// Whether it is over, and you beat them.
    pub fn is_won(&self) -> bool {
        self.result() == Some(Ordering::Greater)
    }

    /// Where an archer last meant to hold the pin, which is where it stays, m.
    pub(crate) fn last_hold(&self, archer: Role) -> DVec2 {
        let mut latest = self.records.iter().rev();
        let own = latest.find(|record| record.archer == archer && record.hit.is_some());
        // After a secret the archer turns back to the mark.
        let own = own.filter(|record| !record.secret);
        own.map_or(DVec2::ZERO, |record| record.hold_m - record.sway_m)
    }

    /// The mean wind that the next arrow meets.
    pub(crate) fn mean_wind(&self) -> MeanWind {
        let venue = &self.rules.venue;
        let own = || self.rules.difficulty.wind(venue.seed, self.records.len());
        venue.wind.unwrap_or_else(own)
    }

    /// The wind's clock when the next arrow of a contest is nocked, or of typed practice is loosed.
    pub(crate) fn next_turn_at(&self) -> f64 {
        self.turn_after(self.records.len())
    }

    /// The same after so many `arrows`. Those of a duel all meet the same gusts, and so do two that are
    /// shot side by side.
    fn turn_after(&self, arrows: usize) -> f64 {
        match self.bout {
            Some(_) => turn_at(0),
            None if self.rules.is_side_by_side() => turn_at(arrows / 2),
            None => turn_at(arrows),
        }
    }

    /// Counts the arrow of whoever is [up](Self::up).
    pub fn add(&mut self, record: Record) {
        let is_gold = record.score == self.best_score()
            || !self.has_many_marks() && self.rules.venue.is_gold(record.score);
        let tally = &mut self.tallies[record.archer.side()];
        tally.add(&record, is_gold && self.bout.is_none());
        if let Some(run) = &mut self.run {
            run.add(&record);
            tally.total = run.flag().total.into();
        }
        if let Some(bout) = &mut self.bout {
            bout.add(&record);
            self.pulled = self.records.len() + 1;
        }
        if record.is_your_shot() {
            self.nocked = record.arrow.clone();
        }
        self.sight = record.sight_m.or(self.sight);
        self.records.push(record);
        self.scenery.take();
        self.take_stock();
    }

    /// In a contest, counts an arrow of which nothing is known as one that scored nothing.
    pub(crate) fn lose_an_arrow(&mut self) {
        if let Some(archer) = self.to_shoot().filter(|_| self.rules.is_a_contest()) {
            let (time, face) = (self.next_turn_at(), self.range.face());
            self.add(Record::forfeit(archer.role(), time, self.mean_wind(), face));
        }
    }

    /// Between sets, the arrows are pulled and the card is cleared.
    pub(crate) fn walk_to_the_target(&mut self) {
        if let Some(sets) = &mut self.standing.sets {
            *sets = sets.ahead();
            self.pulled = self.records.len() - sets.scores().iter().map(Vec::len).sum::<usize>();
        }
    }
}

/// The wind's clock when an arrow is nocked, s. Arrows are counted from 0.
pub(crate) fn turn_at(arrow_index: usize) -> f64 {
    TURN_TIME * (arrow_index + 1) as f64
}
