//! What stays the same for a whole contest: a venue, entrants and a format.

use super::daily::{Daily, seed_of};
use super::difficulty::Difficulty;
use super::duel::Duel;
use super::entrant::Entrant;
use super::gear::Gear;
use super::list::{Format, Mode};
use super::matches::Match;
use super::mode::ModeRules;
use super::rival::Rival;
use super::roving::{Edition, Route, Roving};
use crate::arrows::ArrowChoice;
use crate::shot::{Arm, PHYSICS, Role, Support, Sway};
use crate::weather::MeanWind;
use crate::world::{Air, Card, RIVALS_LANE, Station, Venue};
use chrono::NaiveDate;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::sync::Arc;
use windage_archery::{Conditions, Error, Limit, Model, Rig, Setup};
use windage_notation::{Named, Preset};

/// A way in which a contest's world is not the usual one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oddity {
    /// The mean wind never changes.
    FixedWind(MeanWind),
    /// There are no gusts.
    Steady,
    /// Air of this density, kg/m³.
    AirDensity(f64),
    /// This gravity, m/s².
    Gravity(f64),
    /// The arrow is a point.
    PointMass,
}

/// A contest's rules. A roving has another venue and perhaps another bow at each mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The revision of the physics that it was begun with.
    pub physics: u32,
    /// Where, and in what weather.
    #[serde(flatten)]
    pub venue: Venue,
    /// Practice's level.
    pub difficulty: Difficulty,
    /// A preset's name, or the file that the setup came from.
    pub setup_name: String,
    /// Your bow and arrow, and any opponent's unless they bring their own.
    pub setup: Setup,
    /// You, and then any opponent.
    pub entrants: Vec<Entrant>,
    /// How it is shot and won.
    #[serde(rename = "contest")]
    pub format: Format,
    /// Outside practice, how much a person's arm floats.
    pub sway: Sway,
    #[serde(skip)]
    pub(crate) support: Support,
}

impl Rules {
    fn new(format: Format, venue: Venue, bow: Preset, sway: Sway) -> Self {
        let (setup_name, setup) = bow.with_name();
        Self {
            physics: PHYSICS,
            venue,
            difficulty: Difficulty::Normal,
            setup_name,
            setup,
            entrants: vec![Entrant::You],
            format,
            sway,
            support: Support::default(),
        }
    }

    /// A practice round.
    pub fn practice(difficulty: Difficulty, seed: u64) -> Self {
        let (bow, distance) = difficulty.bow_and_distance();
        let venue = Venue::for_practice(seed, distance);
        Self {
            difficulty,
            ..Self::new(Format::Practice, venue, bow, Sway::Normal)
        }
    }

    /// A match against `opponent`.
    pub fn against(opponent: Entrant, seed: u64, sway: Sway, clock: bool) -> Self {
        let format = Format::Match(Match::against(opponent, clock));
        let mut venue = Venue::for_contests(seed);
        if let Some(rival) = opponent.rival() {
            (venue.distance, venue.face) = (rival.distance(), rival.face());
        }
        Self {
            entrants: vec![Entrant::You, opponent],
            ..Self::new(format, venue, Preset::Recurve, sway)
        }
    }

    /// A duel on these `terms`, before its first spot is picked.
    pub fn duel(terms: Duel, sway: Sway) -> Self {
        let sender = terms.by_link.as_ref().map(|_| Entrant::Sender);
        let venue = Venue::for_contests(terms.seed);
        Self {
            entrants: [Entrant::You].into_iter().chain(sender).collect(),
            ..Self::new(Format::Duel(terms), venue, Preset::Recurve, sway)
        }
    }

    /// An attempt at a date's daily that counts for nothing.
    pub fn daily(date: NaiveDate, sway: Sway) -> Self {
        let daily = Daily {
            date,
            first: false,
            on_the_day: false,
        };
        let venue = Venue::for_contests(seed_of(date));
        Self::new(Format::Daily(daily), venue, Preset::Recurve, sway)
    }

    /// An attempt at a station.
    pub fn at(station: &Arc<Station>, sway: Sway) -> Self {
        Self::new(Format::Course, Venue::at(station), station.bow, sway)
    }

    /// A roving, before its first mark.
    pub fn roving(route: Route, sway: Sway) -> Self {
        let format = Format::Roving(Roving {
            route,
            edition: Edition::Third,
            record: None,
            friend: None,
        });
        let venue = Venue::for_contests(route.seed());
        Self::new(format, venue, Preset::Recurve, sway)
    }

    /// The same rules at a mark of a roving or a duel, with the `gear` that is carried there.
    pub(crate) fn at_a_mark(&self, card: &Card, gear: &Gear) -> Self {
        let station = card.station(&gear.outfit());
        Self {
            venue: Venue::at(&station),
            setup_name: station.bow.name().into(),
            setup: gear.setup(),
            support: gear.support(),
            ..self.clone()
        }
    }

    /// The rules as the contest began. Only a roving's and a duel's change.
    pub fn at_first(&self) -> Self {
        let first = match &self.format {
            Format::Roving(roving) => Self::roving(roving.route, self.sway),
            Format::Duel(duel) => Self::duel(duel.clone(), self.sway),
            _ => return self.clone(),
        };
        Self {
            physics: self.physics,
            format: self.format.clone(),
            ..first
        }
    }

    /// Its kind.
    pub fn mode(&self) -> Mode {
        self.format.mode().0
    }

    pub(super) fn of_its_mode(&self) -> &dyn ModeRules {
        self.format.mode().1
    }

    /// Whether the arm floats, the fingers slip, and each turn starts at its own time.
    pub fn is_a_contest(&self) -> bool {
        self.of_its_mode().is_a_contest()
    }

    /// The most arrows that may be spent, if there is a limit.
    pub fn arrows(&self) -> Option<usize> {
        self.of_its_mode().arrows(&self.venue)
    }

    /// Whether its link carries how it ended.
    pub fn can_be_sent(&self) -> bool {
        self.arrows().is_some() || matches!(self.mode(), Mode::Roving | Mode::Duel)
    }

    /// How many records a finished game can then have.
    pub(crate) fn records(&self) -> Option<RangeInclusive<usize>> {
        self.of_its_mode().records(&self.venue)
    }

    /// The seconds allowed for an arrow, if there is a clock.
    pub fn clock(&self) -> Option<f64> {
        self.of_its_mode().clock()
    }

    /// A turn that would last longer than this starts over, s. A station's props are followed only so far.
    pub(crate) fn longest_turn(&self) -> f64 {
        let usual = self.of_its_mode().longest_turn();
        self.station().map_or(usual, |_| Station::TURN)
    }

    /// Whether you may put this kind of arrow on your string.
    pub fn allow(&self, choice: &ArrowChoice) -> bool {
        self.of_its_mode().allows(choice, &self.venue, self.setup)
    }

    /// Whether it is practice on easy, which forgives and shows the most.
    pub(crate) fn is_easy_practice(&self) -> bool {
        !self.is_a_contest() && self.difficulty == Difficulty::Easy
    }

    /// The air round an `archer`'s own lane, in this mean `wind`.
    pub(crate) fn air_of(&self, archer: Role, wind: MeanWind) -> Result<Air, Error> {
        Ok(self.venue.air(wind)?.about(self.lane_of(archer)))
    }

    /// The kind that is on the string to begin with.
    pub(crate) fn first_arrow(&self) -> ArrowChoice {
        let first = self.station().map(|station| station.arrows[0].clone());
        first.unwrap_or_default()
    }

    /// Which station it is at, if it is not on the field.
    pub fn station(&self) -> Option<&Arc<Station>> {
        self.venue.station.as_ref()
    }

    /// Whether the dial is shown. A station may hide it.
    pub fn has_a_dial(&self) -> bool {
        self.station().is_none_or(|station| !station.no_dial)
    }

    /// The arm that a person has.
    pub(crate) fn arm(&self) -> Result<Arm, Error> {
        if !self.is_a_contest() {
            return Ok(Arm::still(self.difficulty.into()));
        }
        let air_density = self.venue.conditions.air_density;
        let arm = Arm::floating(self.sway, self.venue.seed, &self.setup.bow, air_density)?;
        let bow = self.preset().filter(|_| self.host().is_some());
        Ok(arm.with(bow.map_or(self.support, Support::of)))
    }

    /// Its terms, if it is a daily.
    pub fn as_daily(&self) -> Option<&Daily> {
        match &self.format {
            Format::Daily(daily) => Some(daily),
            _ => None,
        }
    }

    /// Its terms, if it is a roving.
    pub fn as_roving(&self) -> Option<&Roving> {
        match &self.format {
            Format::Roving(roving) => Some(roving),
            _ => None,
        }
    }

    /// Its terms, if it is a duel.
    pub fn as_duel(&self) -> Option<&Duel> {
        match &self.format {
            Format::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    /// The rival whose ground it is shot at, if it is at one. They stand beside you, at a target of their own.
    pub fn host(&self) -> Option<Rival> {
        self.hosts_setup().and(self.opponent()?.rival())
    }

    fn hosts_setup(&self) -> Option<&Setup> {
        match &self.format {
            Format::Match(terms) => terms.rivals_setup.as_deref(),
            _ => None,
        }
    }

    /// Whether that rival shoots while you do.
    pub fn is_side_by_side(&self) -> bool {
        match (&self.format, self.opponent()) {
            (Format::Match(terms), Some(opponent)) => terms.is_side_by_side(opponent),
            _ => false,
        }
    }

    /// The terms of a duel whose players share this device.
    pub fn as_duel_here(&self) -> Option<&Duel> {
        self.as_duel().filter(|duel| duel.by_link.is_none())
    }

    /// Moves a match to the field, unless its target is where a rival's bow and ground can have it.
    pub(crate) fn leave_home_if_odd(&mut self) {
        let is_odd = !self.suits_a_home();
        if let (Format::Match(terms), true) = (&mut self.format, is_odd) {
            terms.rivals_setup = None;
        }
    }

    fn suits_a_home(&self) -> bool {
        let venue = &self.venue;
        Match::AT_HOME.contains(&venue.distance)
            && venue.conditions == Conditions::default()
            && venue.slope == 0.0
    }

    /// The bow and arrow that an archer is handed.
    pub fn setup_of(&self, archer: Role) -> &Setup {
        self.hosts_setup()
            .filter(|_| archer == Role::Rival)
            .unwrap_or(&self.setup)
    }

    /// Where on the line an archer stands, m. Their arrows are flown and kept as if from the origin.
    pub fn lane_of(&self, archer: Role) -> DVec3 {
        match self.host() {
            Some(_) if archer == Role::Rival => RIVALS_LANE,
            _ => DVec3::ZERO,
        }
    }

    /// Who is shot against, in a match.
    pub fn opponent(&self) -> Option<Entrant> {
        self.entrants
            .get(1)
            .copied()
            .filter(|_| self.mode() == Mode::Match)
    }

    /// Its setup as the player named it. With the first physics, a bow that named no release had a
    /// clean loose, and its game still has.
    pub(crate) fn setup_as_named(&self) -> Setup {
        let mut setup = self.setup;
        setup
            .bow
            .release
            .take_if(|release| self.physics == 1 && release.is_clean());
        setup
    }

    /// The preset that the setup is, whatever it was called.
    pub fn preset(&self) -> Option<Preset> {
        Preset::all().find(|preset| preset.setup() == self.setup_as_named())
    }

    /// The same rules for a game that begins now, in which a preset is as it is now.
    #[must_use]
    pub fn renewed(&self) -> Self {
        Self {
            physics: PHYSICS,
            setup: self.preset().map_or(self.setup, Preset::setup),
            ..self.clone()
        }
    }

    /// Fails if a figure is out of range, or the entrants or the venue are not its mode's.
    pub(super) fn check(&self) -> Result<(), Error> {
        let exactly = |name, wanted: usize, found: usize| {
            Limit::new(name, wanted as f64, wanted as f64, "").check(found as f64)
        };
        let venue = &self.venue;
        if let Some(wind) = venue.wind {
            wind.field(false, 0)?;
        }
        if let Some(trend) = venue.trend {
            trend.check()?;
        }
        Rig::new(&self.setup, &venue.conditions)?;
        let wanted = usize::from(self.mode() == Mode::Course);
        exactly("the number of stations", wanted, venue.station.iter().len())?;
        let wanted = self.of_its_mode().entrants();
        exactly("the number of entrants", wanted, self.entrants.len())?;
        for (place, entrant) in self.entrants.iter().enumerate() {
            exactly("an entrant's place", entrant.role().side(), place)?;
        }
        let homes = usize::from(self.hosts_setup().is_some() && !self.suits_a_home());
        exactly(
            "the number of rivals who are at home but out of range",
            0,
            homes,
        )?;
        self.of_its_mode().check()
    }

    /// All that is unusual about its world.
    pub fn oddities(&self) -> Vec<Oddity> {
        let usual = Conditions::default();
        let venue = &self.venue;
        let mut oddities = Vec::new();
        if let (Some(wind), None, None) = (venue.wind, venue.trend, &venue.station) {
            oddities.push(Oddity::FixedWind(wind));
        }
        if !venue.gusty {
            oddities.push(Oddity::Steady);
        }
        if venue.conditions.air_density != usual.air_density {
            oddities.push(Oddity::AirDensity(venue.conditions.air_density));
        }
        if venue.conditions.gravity != usual.gravity {
            oddities.push(Oddity::Gravity(venue.conditions.gravity));
        }
        if venue.conditions.model == Model::PointMass {
            oddities.push(Oddity::PointMass);
        }
        oddities
    }

    /// Whether a win would climb the ladder: it is against a rival at their usual target, with the club
    /// recurve or the bow of a lower rung. A match on the field at 70 m is as the ladder first had it.
    pub fn is_for_the_ladder(&self) -> bool {
        let Some(rival) = self.opponent().and_then(Entrant::rival) else {
            return false;
        };
        let usual = match self.host() {
            Some(_) => Self::against(Entrant::Rival(rival), self.venue.seed, self.sway, true).venue,
            None => Venue::for_contests(self.venue.seed),
        };
        let won = Rival::LADDER[..rival as usize]
            .iter()
            .map(|lower| lower.bow());
        self.venue == usual
            && won
                .chain([Preset::Recurve])
                .any(|bow| self.preset() == Some(bow))
    }

    /// The same rules with other weather.
    #[must_use]
    pub(crate) fn reseeded(&self, seed: u64) -> Self {
        let mut rules = self.clone();
        rules.venue.seed = seed;
        if rules.venue.trend.is_some() {
            let fresh = Venue::for_contests(seed);
            rules.venue.wind = fresh.wind;
            rules.venue.trend = fresh.trend;
        }
        rules
    }
}
