//! The bow and arrow in hand. Every arrow of the game is flown here, whoever shoots it.

use crate::advice::Advice;
use crate::archers::Role;
use crate::arrows::ArrowChoice;
use crate::contest::Contest;
use crate::cost::Cost;
use crate::record::Record;
use crate::rings::is_x;
use crate::rules::Mode;
use crate::weather::{Air, MeanWind};
use crate::why::{Inquiry, Why};
use glam::DVec2;
use windage_archery::{Aim, Arrow, ArrowSpec, Error, Loose, Range, Rig, Shot, WindField};

/// What an archer does with one arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// The spot on the face's plane where the pin is, before wind turns the bow, m.
    pub hold: DVec2,
    /// The part of that which was the arm's, m.
    pub sway: DVec2,
    /// The share of the full stroke.
    pub draw: f64,
    /// On the wind's clock, s.
    pub time: f64,
}

impl Attempt {
    /// From full draw, with an arm that is still.
    pub fn steady(hold: DVec2, time: f64) -> Self {
        Self {
            hold,
            sway: DVec2::ZERO,
            draw: 1.0,
            time,
        }
    }

    /// The one that a saved arrow was shot with.
    pub(crate) fn of(record: &Record) -> Self {
        Self {
            hold: record.hold_m,
            sway: record.sway_m,
            draw: record.draw,
            time: record.time_s,
        }
    }
}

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
}

/// A bow with one kind of arrow, and its pin sighted in for calm air.
#[derive(Clone, Debug)]
pub struct Kit {
    choice: ArrowChoice,
    rig: Rig,
    sighted: Aim,
    advice: Option<Advice>,
}

impl Kit {
    /// Fails if the target is out of this arrow's reach.
    pub fn new(contest: &Contest, choice: &ArrowChoice) -> Result<Self, Error> {
        let rules = contest.rules();
        let rig = rig(contest, choice.spec(rules.setup.arrow))?;
        let sighted = sight_in(&rig, contest.range())?;
        Ok(Self {
            choice: choice.clone(),
            advice: Advice::work_out(&rig, contest.range(), &rules.venue, sighted),
            rig,
            sighted,
        })
    }

    /// The bow and arrow.
    pub fn rig(&self) -> &Rig {
        &self.rig
    }

    /// How far wind moves this arrow, if that can be said.
    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    /// The bow's angles for an attempt: its pin's angles, added to those it is sighted in for.
    pub(crate) fn loose(&self, range: &Range, attempt: Attempt) -> Loose {
        let angles = (attempt.hold / range.distance()).map(libm::atan);
        let mut loose = Loose::new(Aim {
            elevation: self.sighted.elevation + angles.y,
            azimuth: self.sighted.azimuth + angles.x,
        });
        loose.draw = attempt.draw;
        loose.time = attempt.time;
        loose
    }

    /// Flies the contest's next arrow. It does not count until it is [added](Contest::add).
    pub fn play(&self, contest: &Contest, attempt: Attempt) -> Result<Played, Error> {
        let rig = &self.rig;
        let range = contest.range();
        let wind = contest.mean_wind();
        let air = contest.rules().venue.air(wind)?;
        let loose = self.loose(range, attempt);
        let shot = rig.shoot(range, &air, loose)?;
        let inquiry = Inquiry {
            rig,
            range,
            air: &air,
            loose,
        };
        let why = inquiry.why(&shot, attempt.hold, attempt.sway);
        let mut record = self.record(contest, attempt, wind, &shot);
        if contest.rules().mode() != Mode::Practice {
            record.cost = Cost::of(&why, range.face().rings() - shot.score());
        }
        Ok(Played {
            calm: rig.shoot(range, &WindField::CALM, loose).ok(),
            arrow: *rig.arrow(),
            loose,
            air,
            shot,
            why,
            record,
        })
    }

    /// Flies a saved arrow again, from its own inputs.
    pub(crate) fn fly_again(&self, contest: &Contest, stored: &Record) -> Result<Shot, Error> {
        let air = contest.rules().venue.air(stored.wind)?;
        let loose = self.loose(contest.range(), Attempt::of(stored));
        self.rig.shoot(contest.range(), &air, loose)
    }

    fn record(&self, contest: &Contest, attempt: Attempt, wind: MeanWind, shot: &Shot) -> Record {
        let rest = shot.pose(shot.duration());
        let spot = shot.crossing();
        let diameter = self.rig.arrow().spec().diameter;
        let face = contest.range().face();
        Record {
            time_s: attempt.time,
            hold_m: attempt.hold,
            draw: attempt.draw,
            arrow: self.choice.clone(),
            hit: Some(shot.struck()),
            stuck: shot.impact().stuck,
            score: shot.score(),
            right_m: spot.map(|spot| spot.x),
            up_m: spot.map(|spot| spot.y),
            tip_m: rest.tip,
            axis: rest.axis,
            roll_rad: rest.roll,
            wind,
            sighted: Some(self.sighted),
            spec: self.choice.saved_spec(contest.rules().setup.arrow),
            archer: contest.up().map_or(Role::You, |entrant| entrant.role()),
            x: shot.score() > 0 && spot.is_some_and(|spot| is_x(face, spot, diameter)),
            sway_m: attempt.sway,
            typed: false,
            cost: Cost::default(),
        }
    }

    /// The kit that a saved arrow was shot with. An `earlier` one serves if it is the same.
    fn of(contest: &Contest, stored: &Record, earlier: Option<Self>) -> Result<Self, Error> {
        let parts = stored.parts(&contest.rules().setup.arrow);
        let (rig, sighted) = match earlier.filter(|kit| kit.rig.arrow().spec() == parts) {
            Some(kit) => (kit.rig, stored.sighted.or(Some(kit.sighted))),
            None => (rig(contest, *parts)?, stored.sighted),
        };
        Ok(Self {
            choice: stored.arrow.clone(),
            sighted: sighted.map_or_else(|| sight_in(&rig, contest.range()), Ok)?,
            rig,
            advice: None,
        })
    }
}

fn rig(contest: &Contest, arrow: ArrowSpec) -> Result<Rig, Error> {
    let mut setup = contest.rules().setup;
    setup.arrow = arrow;
    Rig::new(&setup, &contest.rules().venue.conditions)
}

fn sight_in(rig: &Rig, range: &Range) -> Result<Aim, Error> {
    rig.aim(range, &WindField::CALM, DVec2::ZERO)
}

/// Flies a contest's arrows again, and then any ghosts. Gives the place, from 0, of the first that
/// does not score the same and land within 1 µm.
pub fn first_difference(contest: &Contest) -> Option<usize> {
    let mut earlier = None;
    let mut confirms = |stored: &Record| -> Result<bool, Error> {
        let kit = Kit::of(contest, stored, earlier.take())?;
        let shot = kit.fly_again(contest, stored)?;
        let flown = kit.record(contest, Attempt::of(stored), stored.wind, &shot);
        earlier = Some(kit);
        Ok(flown.lands_like(stored))
    };
    let mut arrows = contest.records().iter().chain(contest.rules().ghosts());
    arrows.position(|stored| stored.hit.is_some() && !confirms(stored).unwrap_or(false))
}
