//! A bow and an arrow in air: what every shot starts from.

use crate::bow::Bow;
use crate::conditions::AIR_DENSITY;
use crate::flex::Kick;
use crate::flight::departure::Departure;
use crate::flight::equations::Equations;
use crate::loose::{Exit, Loosing};
use crate::matching::Matching;
use crate::{
    Arrow, Conditions, Error, Flight, Loose, Model, Moment, Range, SavedFlight, Setup,
    Surroundings, Wind, fields,
};
use glam::DVec3;
use std::sync::OnceLock;
use windage_mechanics::{Limit, Motion};

/// The share of the stroke that stands in for none, so that the string's thrust is never 0/0.
const LEAST_DRAW: f64 = 1e-9;

/// From less of the stroke than this, the arrow only falls off the bow, and does not bend round it.
const LEAST_FLEXED: f64 = 0.1;

const DRAW: Limit = Limit::new("draw", 0.0, 1.0, "");

/// A checked [`Setup`] in given [`Conditions`], ready to aim and shoot.
#[derive(Clone, Debug)]
pub struct Rig {
    arrow: Arrow,
    pub(crate) bow: Bow,
    conditions: Conditions,
    pub(crate) equations: Equations,
    /// How much further than usual the string is moved aside, as a share of the usual.
    slip: f64,
    /// How the loose from full draw ends, unless it is clean.
    exit: Option<Exit>,
    /// Worked out when an arrow is first launched, since that takes a search.
    sight_line: OnceLock<f64>,
}

impl Rig {
    /// Builds the rig, or names the value that is out of range.
    pub fn new(setup: &Setup, conditions: &Conditions) -> Result<Self, Error> {
        AIR_DENSITY.check(conditions.air_density)?;
        Limit::new("gravity", 0.0, 100.0, "m/s²").check(conditions.gravity)?;
        Limit::new("step scale", 0.01, 2.0, "").check(conditions.step_scale)?;
        let arrow = Arrow::new(&setup.arrow)?;
        let bow = Bow::new(setup, arrow.mass(), conditions.air_density)?;
        if setup.sight.is_some() {
            fields::SIGHT.check(setup)?;
        }
        let mut rig = Self {
            arrow,
            bow,
            conditions: *conditions,
            equations: Equations::new(&arrow, conditions),
            slip: 0.0,
            exit: None,
            sight_line: OnceLock::new(),
        };
        rig.exit = rig.loosing(1.0).map(Loosing::exit);
        if rig.exit.is_some_and(|exit| exit.has_buckled) {
            return Err(Error::Buckles(setup.arrow.spine));
        }
        Ok(rig)
    }

    /// The same rig in rougher or smoother hands, which move the string aside by a share `slip`
    /// (−1 to 1) more than usual. It does nothing to a clean loose.
    pub fn slipping(&self, slip: f64) -> Result<Self, Error> {
        self.sight_line();
        let mut rig = self.clone();
        if slip != self.slip {
            rig.slip = Limit::new("slip", -1.0, 1.0, "").check(slip)?;
            rig.exit = rig.loosing(1.0).map(Loosing::exit);
        }
        Ok(rig)
    }

    /// Its arrow.
    pub fn arrow(&self) -> &Arrow {
        &self.arrow
    }

    /// What it was built from, but for the sight.
    pub(crate) fn setup(&self) -> Setup {
        Setup {
            arrow: *self.arrow.spec(),
            bow: *self.bow.spec(),
            sight: None,
        }
    }

    /// The conditions it was built with.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// The arrow's speed from a full draw, m/s.
    pub fn launch_speed(&self) -> f64 {
        self.bow.speed(1.0)
    }

    /// Whether the arrow has vanes behind its balance point to keep it straight. One that has not
    /// wallows or tumbles, and the least change in the loose can move it far.
    pub fn is_stable(&self) -> bool {
        self.equations.is_stable()
    }

    /// How far `wind` has turned the bow to the right at `time` (s), when it is held at `azimuth`
    /// on the shooting line. In radians.
    pub fn bow_turn(&self, wind: &(impl Wind + ?Sized), azimuth: f64, time: f64) -> f64 {
        self.bow.turn(wind, azimuth, time)
    }

    /// Starts an arrow with its tip at `tip` (m), going along `direction`, from a share `draw`
    /// (0 to 1) of the full stroke. `time` (s) is the wind's clock at that moment. An arrow whose
    /// spine does not match the bow strays from that line.
    pub fn launch(
        &self,
        tip: DVec3,
        direction: DVec3,
        draw: f64,
        time: f64,
    ) -> Result<Flight, Error> {
        check_platform(&Motion::new(time, tip, DVec3::ZERO))?;
        self.flight(&self.checked_departure(tip, direction, draw)?, time)
    }

    /// Looses an arrow on the shooting line: from [`Range::START`], along the bow as the `wind`
    /// has turned it.
    pub fn loose(&self, wind: &(impl Wind + ?Sized), loose: Loose) -> Result<Flight, Error> {
        let bow_turn = self.bow_turn(wind, loose.aim.azimuth, loose.time);
        let direction = loose.aim.turned(bow_turn).direction();
        let mut flight = self.launch(Range::START, direction, loose.draw, loose.time)?;
        flight.bow_turn = bow_turn;
        Ok(flight)
    }

    /// A [`launch`](Self::launch) from a horse, a cart or a deck. The tip starts at the `place` of
    /// the `platform`, at its `time`, and the arrow has its motion as well as the bow's speed.
    ///
    /// So an arrow that is shot to the side starts askew to its path, and its vanes swing it round.
    pub fn launch_from(
        &self,
        platform: &Motion,
        direction: DVec3,
        draw: f64,
    ) -> Result<Flight, Error> {
        check_platform(platform)?;
        let mut departure = self.checked_departure(platform.place, direction, draw)?;
        departure.carry(platform, &self.equations);
        self.flight(&departure, platform.time)
    }

    /// Takes up a flight that was saved from a rig like this one, in its wind and its world.
    pub fn resume(
        &self,
        saved: &SavedFlight,
        wind: &(impl Wind + ?Sized),
        obstacles: &(impl Surroundings + ?Sized),
    ) -> Result<Flight, Error> {
        let flight = self.flight(&saved.departure()?, saved.loosed_at_s)?;
        saved.restore(flight, wind, obstacles)
    }

    /// `loosed_at` is the wind's time at the departure, s.
    pub(crate) fn flight(&self, departure: &Departure, loosed_at: f64) -> Result<Flight, Error> {
        Flight::new(
            &self.arrow,
            &self.conditions,
            &self.equations,
            departure,
            loosed_at,
        )
    }

    /// The shaft at `count` even moments (2 to 1000) of a loose from a share `draw` of the stroke,
    /// until the nock has passed the rest. There are none if the loose is clean, or if the bow is
    /// drawn so little that the arrow only falls off it.
    pub fn loose_moments(&self, draw: f64, count: usize) -> Result<Vec<Moment>, Error> {
        let loosing = self.loosing(DRAW.check(draw)?);
        Ok(loosing.map_or(Vec::new(), |loosing| loosing.moments(count)))
    }

    /// The shaft as it starts to bend round the bow, if it does. A point mass has no shaft.
    fn loosing(&self, draw: f64) -> Option<Loosing<'_>> {
        let release = self.bow.spec().release();
        let is_rigid = self.conditions.model == Model::Rigid;
        (is_rigid && !release.is_clean() && draw >= LEAST_FLEXED)
            .then(|| Loosing::new(&self.arrow, &self.bow, release, draw, self.slip))
    }

    /// How far right of the string's line a right-hander's bow is aimed from, rad. The rest turns
    /// every arrow a little aside, so an archer sets the sight for the line on which a matched one
    /// leaves. Every direction and aim is that line's.
    fn sight_line(&self) -> f64 {
        *self.sight_line.get_or_init(|| {
            if self.exit.is_none() || self.bow.spec().release().is_a_jig {
                return 0.0;
            }
            let shafts = Matching::new(&self.arrow, &self.bow);
            let exit = shafts.matched().map_or(shafts.own, |matched| matched.exit);
            exit.sideways / self.launch_speed()
        })
    }

    /// A loose along the unit `axis`, from a share `draw` of the stroke.
    #[inline]
    pub(crate) fn departure(&self, tip: DVec3, axis: DVec3, draw: f64) -> Departure {
        let speed = self.bow.speed(draw);
        let stroke = self.bow.stroke() * draw.max(LEAST_DRAW);
        let mut departure = Departure {
            tip,
            axis,
            velocity: axis * speed,
            swing: DVec3::ZERO,
            spin: 0.0,
            bend: Kick::of_string(self.arrow(), axis, speed, stroke),
        };
        let exit = if draw < 1.0 {
            self.loosing(draw).map(Loosing::exit)
        } else {
            self.exit
        };
        if let Some(mut exit) = exit {
            exit.sideways -= self.sight_line() * speed;
            exit.yaw -= self.sight_line();
            departure.flex(&exit, self.bow.spec().release().hand.sign());
        }
        departure
    }

    fn checked_departure(
        &self,
        tip: DVec3,
        direction: DVec3,
        draw: f64,
    ) -> Result<Departure, Error> {
        Limit::new("the direction's length", 1e-100, 1e100, "").check(direction.length())?;
        Ok(self.departure(tip, direction.normalize(), DRAW.check(draw)?))
    }
}

pub(crate) fn check_platform(platform: &Motion) -> Result<(), Error> {
    Limit::new("the tip's distance from the origin", 0.0, 1e8, "m")
        .check(platform.place.length())?;
    Limit::new("time", -1e12, 1e12, "s").check(platform.time)?;
    Limit::new("the platform's speed", 0.0, 300.0, "m/s").check(platform.velocity.length())?;
    Limit::new("the platform's rate of turn", 0.0, 100.0, "rad/s")
        .check(platform.omega.length())?;
    Ok(())
}
