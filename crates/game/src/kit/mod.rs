//! The bow and arrow in hand. Every arrow that counts is flown here, whoever shoots it.

mod again;
mod best;
mod fingers;

use crate::arrows::ArrowChoice;
use crate::modes::{Contest, Past};
use crate::shot::{Advice, Attempt, Cost, Inquiry, Played, Record, Role};
use crate::weather::MeanWind;
use crate::world::{Air, Station, World, is_x, sight_line};
pub(crate) use again::{Again, followed_up};
pub use again::{Difference, first_difference};
pub use best::best_arrow;

use glam::DVec2;
use windage_archery::{
    Aim, Error, Flight, Loose, Range, Rig, Setup, Shot, Struck, Wind, WindField,
};

/// How many moments of a flexible loose are kept for its replay.
const MOMENTS: usize = 160;

/// A bow with one kind of arrow, and its pin sighted in for calm air.
#[derive(Clone, Debug)]
pub struct Kit {
    /// Whose it is.
    archer: Role,
    /// Their seat's bow, with the chosen arrow on the string.
    setup: Setup,
    choice: ArrowChoice,
    rig: Rig,
    sighted: Aim,
    /// The distance that the archer has set the sight for, if it was theirs to set, m.
    sight: Option<f64>,
    advice: Option<Advice>,
}

impl Kit {
    /// An archer's own bow, with this kind of arrow. Fails if the target is out of its reach.
    pub fn new(contest: &Contest, archer: Role, choice: &ArrowChoice) -> Result<Self, Error> {
        let rules = contest.rules();
        let own = contest.setup_of(archer);
        let setup = choice.in_bow(own, choice.spec(own));
        let rig = Rig::new(&setup, &rules.venue.conditions)?;
        let sighted = sight_in(&rig, contest.range(), contest.sight())?;
        Ok(Self {
            archer,
            sight: contest.sight(),
            choice: choice.clone(),
            setup,
            advice: Advice::work_out(&rig, contest.range(), &rules.venue, sighted),
            rig,
            sighted,
        })
    }

    /// Whether it is an `archer`'s, with this kind of arrow.
    pub(crate) fn is(&self, archer: Role, choice: &ArrowChoice) -> bool {
        self.archer == archer && self.choice == *choice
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
        let angles = sight_line::angles(range, attempt.hold);
        let mut loose = Loose::new(Aim {
            elevation: self.sighted.elevation + angles.elevation,
            azimuth: self.sighted.azimuth + angles.azimuth,
        });
        loose.draw = attempt.draw;
        loose.time = attempt.time;
        loose
    }

    /// Flies the contest's next arrow. It does not count until it is [added](Contest::add).
    pub fn play(&self, contest: &Contest, attempt: Attempt) -> Result<Played, Error> {
        Ok(self.begin(contest, attempt)?.settled())
    }

    /// The same, but what it sets moving has yet to be [followed](Played::settle).
    pub(crate) fn begin(&self, contest: &Contest, attempt: Attempt) -> Result<Played, Error> {
        let slip = self.slip(contest, attempt);
        self.fly(contest, contest.past(), attempt, contest.mean_wind(), slip)
    }

    /// The contest's next arrow as it leaves the bow in this `air`.
    pub(crate) fn launch(
        &self,
        contest: &Contest,
        air: &Air,
        attempt: Attempt,
    ) -> Result<Flight, Error> {
        let rig = self.rig.slipping(self.slip(contest, attempt))?;
        rig.loose(air, self.loose(contest.range(), attempt))
    }

    /// Whether that arrow would score at a station. It is flown once, and nothing is asked of why.
    pub(crate) fn scores(
        &self,
        contest: &Contest,
        air: &Air,
        attempt: Attempt,
    ) -> Result<bool, Error> {
        let (past, arrow) = (contest.past(), self.rig.arrow());
        let world = contest.world(self.archer, past, arrow, attempt.time);
        let shot = self
            .launch(contest, air, attempt)?
            .into_shot(contest.range(), air, &world)?;
        let outcome = world.judge(&shot, arrow, past.records.len())?;
        Ok(outcome.is_some_and(|outcome| outcome.scores()))
    }

    fn slip(&self, contest: &Contest, attempt: Attempt) -> f64 {
        if self.setup.bow.release().is_clean() {
            0.0
        } else {
            fingers::slip(contest.rules(), attempt)
        }
    }

    /// After a `past`, in this mean `wind`, and with the fingers' `slip`.
    fn fly(
        &self,
        contest: &Contest,
        past: Past,
        attempt: Attempt,
        wind: MeanWind,
        slip: f64,
    ) -> Result<Played, Error> {
        let rig = &self.rig.slipping(slip)?;
        let range = contest.range();
        let rules = contest.rules();
        let air = rules.air_of(self.archer, wind)?;
        let loose = self.loose(range, attempt);
        let world = contest.world(self.archer, past, rig.arrow(), attempt.time);
        let shoot = |wind: &dyn Wind| rig.loose(wind, loose)?.into_shot(range, wind, &world);
        let shot = shoot(&air)?;
        let calm = shoot(&WindField::CALM).ok();
        let inquiry = Inquiry {
            rig,
            unslipped: (slip != 0.0).then_some(&self.rig),
            world: &world,
            air: &air,
            loose,
        };
        let why = inquiry.why(&shot, attempt.hold, attempt.sway);
        let mut record = self.record(contest, past, &world, attempt, wind, &shot);
        record.slip = slip;
        let met = world.met_by(&shot);
        let outcome = world.judge(&shot, rig.arrow(), past.records.len())?;
        match &outcome {
            Some(_) if record.split => {}
            Some(outcome) => {
                let spot = why.crossing();
                record.right_m = spot.map(|spot| spot.x);
                record.up_m = spot.map(|spot| spot.y);
                let is_named = outcome.is_an_aside() && contest.bout().is_some();
                record.thing = is_named.then(|| outcome.thing.clone());
                record.rode = outcome.lodged.is_some();
                record.secret = outcome.is_secret && !past.records.iter().any(|past| past.secret);
            }
            None if rules.is_a_contest() => {
                record.cost = Cost::of(&why, range.face().rings() - record.score);
            }
            None => {}
        }

        Ok(Played {
            met,
            calm,
            bending: match self.setup.bow.release {
                Some(_) => rig.loose_moments(attempt.draw, MOMENTS)?,
                None => Vec::new(),
            },
            arrow: *rig.arrow(),
            loose,
            air,
            shot,
            why,
            record,
            is_settled: outcome.is_none(),
            outcome,
        })
    }

    fn record(
        &self,
        contest: &Contest,
        past: Past,
        world: &World,
        attempt: Attempt,
        wind: MeanWind,
        shot: &Shot,
    ) -> Record {
        let mut rest = shot.pose(shot.duration());
        if let Some(quiver) = shot.quiver() {
            rest = rest.leant(quiver.turn(f64::INFINITY), shot.impact().depth);
        }
        let spot = shot.crossing();
        let diameter = self.rig.arrow().spec().diameter;
        let face = contest.range().face();
        let archer = contest.up().map_or(Role::You, |entrant| entrant.role());
        let is_varied = self.choice.is_a_variation();
        let mut record = Record {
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
            sighted: Some(self.sighted),
            spec: is_varied.then(|| Box::new(self.setup.arrow)),
            x: shot.score() > 0 && spot.is_some_and(|spot| is_x(face, spot, diameter)),
            sway_m: attempt.sway,
            sight_m: self.sight,
            standing: past.standing,
            ..Record::unshot(archer, attempt.time, wind)
        };
        if let Some((thing, _)) = world.neighbour(shot.impact()) {
            record.hit = Some(Struck::Stand);
            record.thing = Some(thing.into());
        }
        if let Some(host) = world.split_by(shot.impact()) {
            record.lodge_in(&past.records[host]);
        }
        record
    }
}

/// The bow's angles with the pin on the centre. A `sight` that is set for a distance holds the bow
/// as far above the line of sight as a level shot of that length needs.
fn sight_in(rig: &Rig, range: &Range, sight: Option<f64>) -> Result<Aim, Error> {
    let Some(distance) = sight else {
        return rig.aim(range, &WindField::CALM, DVec2::ZERO);
    };
    let level = Range::new(Station::SIGHT.check(distance)?, 0.0, range.face())?;
    let mut aim = sight_in(rig, &level, None)?;
    aim.elevation += range.slope();
    Ok(aim)
}
