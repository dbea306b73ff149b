//! What an archer asks of a sight.

use super::Reading;
use super::fit::{self, Fit};
use super::judge::Finding;
use super::model::{Line, MOST_STEPS, Model, SPEED, ZERO};
use super::stray::Bumps;
use crate::Sight;
use crate::flight::equations::Equations;
use crate::{Arrow, Conditions, Error, Rig, Setup, fields};
use windage_mechanics::Limit;

const SLOPE: Limit = Limit::new("slope", -80f64.to_radians(), 80f64.to_radians(), "rad");
/// Readings nearer each other than this are at one distance, m.
const SAME_PLACE: f64 = 0.01;
/// A search for a distance ends within this of it, m.
const FOUND: f64 = 1e-4;

/// A bow's sight marks, from its setup alone or fitted to marks that were shot in.
///
/// ```
/// use windage_archery::{Conditions, Marks, Reading, Setup};
///
/// let shot_in = [Reading::new(18.0, 21.0), Reading::new(50.0, 58.0)];
/// let marks = Marks::new(&Setup::olympic(), &Conditions::default(), &shot_in)?;
/// let far = marks.at(70.0, 0.0)?;
/// assert!(far.mark > 58.0 && far.sd > marks.at(30.0, 0.0)?.sd);
/// # Ok::<(), windage_archery::Error>(())
/// ```
///
/// Each reading is taken to be good to 1 mm, and an archer's true marks to stray from any flight's by
/// about as much again. Speed is known only as well as the sight's radius
/// and unit are, since a longer radius and a slower arrow give nearly the same marks.
#[derive(Clone, Debug)]
pub struct Marks {
    arrow: Arrow,
    conditions: Conditions,
    /// As the setup has it, and as fitted.
    unfitted: Model,
    bow: Model,
    found: Finding,
    is_fitted: bool,
    turn_back: f64,
}

/// How to aim at one target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mark {
    /// On the readings' scale, in divisions. With no readings, the pin's drop below the peep.
    pub mark: f64,
    /// Its standard deviation, in divisions. Where a reading is in doubt, twice this also reaches
    /// the mark that there would be without that reading.
    pub sd: f64,
    /// How far the pin is below the peep, m.
    pub drop: f64,
    /// The level distance that has the same mark, if any has, m.
    pub cut: Option<f64>,
    /// With no sight, how far above the centre to hold the arrow's point, m.
    pub gap: f64,
}

/// An arrow on its way to the target that the sight is set for, or past it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Passing {
    /// Its tip's height above the line from the peep through the pin, m.
    pub above: f64,
    /// Its speed, m/s.
    pub speed: f64,
    /// Since the loose, s.
    pub time: f64,
}

impl Marks {
    /// How far away a target may be.
    pub const DISTANCE: Limit = Limit::new("distance", 1.0, 400.0, "m");
    /// What a scale may read, in divisions.
    pub const READING: Limit = Limit::new("reading", -1e5, 1e5, "");
    /// The most readings in a fit.
    pub const MOST_READINGS: usize = 500;

    /// From no readings, or from two or more that were shot in these `conditions`. A setup with no
    /// sight is given the [usual](Sight::usual) one, and that is trusted less. An arrow that is not
    /// [stable](Rig::is_stable) is flown as a point mass.
    pub fn new(
        setup: &Setup,
        conditions: &Conditions,
        readings: &[Reading],
    ) -> Result<Self, Error> {
        let unit = setup.sight.unwrap_or_default().unit;
        Self::on_scale(setup, conditions, unit, readings)
    }

    /// The same with divisions of `unit` (0.00001 to 0.05 m), whether or not the setup has a sight.
    pub fn on_scale(
        setup: &Setup,
        conditions: &Conditions,
        unit: f64,
        readings: &[Reading],
    ) -> Result<Self, Error> {
        check(readings)?;
        let mut sight = setup.sight.unwrap_or(Sight::usual(setup.bow.kind));
        sight.unit = unit;
        fields::SIGHT.check(&Setup {
            sight: Some(sight),
            ..*setup
        })?;
        let rig = Rig::new(setup, conditions)?;
        let mut conditions = *conditions;
        if !rig.is_stable() {
            conditions.model = crate::Model::PointMass;
        }
        let model = Model {
            equations: Equations::new(rig.arrow(), &conditions),
            most_steps: (f64::from(MOST_STEPS) / conditions.step_scale.min(1.0)) as u32,
            speed: rig.launch_speed(),
            sight,
            stray: Bumps::zeros(),
        };
        for reading in readings {
            let line = Line::level(reading.distance);
            model.drop(line).ok_or_else(|| out_of_reach(&model, line))?;
        }
        let doubts = fit::doubts(setup);
        let found = if readings.is_empty() {
            Finding::plain(Fit::of_setup(&doubts))
        } else {
            Finding::new(&model, &doubts, readings)?
        };
        let bow = model.changed(&found.fit.unknowns);
        Ok(Self {
            arrow: *rig.arrow(),
            conditions,
            unfitted: model,
            bow,
            found,
            is_fitted: !readings.is_empty(),
            turn_back: turn_back(&bow),
        })
    }

    /// The same bow and scale on another day, in air of `density` (0 to 5 kg/m³).
    pub fn in_air(&self, density: f64) -> Result<Self, Error> {
        let mut marks = self.clone();
        marks.conditions.air_density = crate::conditions::AIR_DENSITY.check(density)?;
        marks.unfitted.equations = Equations::new(&self.arrow, &marks.conditions);
        marks.bow = marks.unfitted.changed(&self.found.fit.unknowns);
        marks.turn_back = turn_back(&marks.bow);
        Ok(marks)
    }

    /// For a target `distance` metres away, on a line `slope` (up to ±80°, in radians) above level.
    pub fn at(&self, distance: f64, slope: f64) -> Result<Mark, Error> {
        let line = checked(distance, slope)?;
        let reached = self.bow.drop_and_rates(line);
        let (drop, mut rates) = reached.ok_or_else(|| out_of_reach(&self.bow, line))?;
        rates[ZERO] = f64::from(self.is_fitted);
        let fit = &self.found.fit;
        let sight = self.bow.sight;
        let cut = if slope == 0.0 {
            Some(distance)
        } else {
            self.level_distance(drop, distance < self.turn_back)
        };
        let gap = libm::atan(drop / sight.radius) - libm::atan(self.point_drop() / sight.radius);
        let mark = fit.way * (fit.unknowns[ZERO] + drop);
        let sd = rates.dot(&(fit.covariance * rates)).sqrt();
        let rivals = self.found.rivals.iter();
        let others = rivals.filter_map(|rival| rival.mark(&self.unfitted, line));
        let furthest = others.fold(0.0, |most: f64, other| most.max((other - mark).abs()));
        Ok(Mark {
            mark: mark / sight.unit,
            sd: (sd + furthest / 2.0) / sight.unit,
            drop,
            cut,
            gap: distance * libm::tan(gap),
        })
    }

    /// The arrow at `distance` (m) along a line of that `slope` (rad), with the sight left as it was
    /// set for `set_for` (m) on level ground.
    pub fn passing(&self, set_for: f64, distance: f64, slope: f64) -> Result<Passing, Error> {
        self.with_sight_for(checked(set_for, 0.0)?, checked(distance, slope)?)
    }

    /// The arrow at `distance` (m) along a line of that `slope` (rad), on its way to hit a `target`
    /// so many metres along the same line.
    pub fn on_the_way(&self, target: f64, distance: f64, slope: f64) -> Result<Passing, Error> {
        self.with_sight_for(checked(target, slope)?, checked(distance, slope)?)
    }

    fn with_sight_for(&self, target: Line, line: Line) -> Result<Passing, Error> {
        let elevation = self.bow.elevation(target);
        let elevation = elevation.ok_or_else(|| out_of_reach(&self.bow, target))?;
        let flown = self.bow.fly(line, elevation);
        let (state, height) = flown.ok_or_else(|| out_of_reach(&self.bow, line))?;
        // The peep stands square to the shaft, and so a little behind the tip.
        let (sin, cos) = libm::sincos(elevation);
        let peep = self.bow.sight.peep_height;
        Ok(Passing {
            above: height
                - peep * cos * (target.distance - line.distance) / (target.distance + peep * sin),
            speed: state.velocity.get().length(),
            time: state.time,
        })
    }

    /// The launch speed, m/s.
    pub fn speed(&self) -> f64 {
        self.bow.speed
    }

    /// Its standard deviation, m/s.
    pub fn speed_sd(&self) -> f64 {
        self.bow.speed * self.found.fit.covariance[(SPEED, SPEED)].sqrt()
    }

    /// The length of one division of the scale, m.
    pub fn unit(&self) -> f64 {
        self.bow.sight.unit
    }

    /// Whether the readings put the speed so far from the setup's that the setup or the unit is
    /// likely wrong: by over a fifth, or a tenth of a speed that was measured.
    pub fn overrules_setup(&self) -> bool {
        self.found.overrules_setup
    }

    /// How unlikely the readings are for this setup and scale: the sum of the squares of all that the
    /// fit had to allow, in standard deviations. It tells which of two scales suits them better.
    pub fn surprise(&self) -> f64 {
        self.found.fit.cost
    }

    /// Whether no reading is in doubt, and they scatter no more than chance allows.
    pub fn readings_agree(&self) -> bool {
        self.found.suspect.is_none() && !self.found.is_scattered
    }

    /// The reading that disagrees with the rest, if one does: by over three standard deviations, or
    /// by over two if it also moves the marks by 3 mm.
    pub fn suspect(&self) -> Option<Reading> {
        self.found.suspect
    }

    /// Whether the fit leaves that reading out. If it is only the likeliest to be wrong, as it is of
    /// three, all are kept and the error bars are widened.
    pub fn leaves_suspect_out(&self) -> bool {
        self.found.leaves_suspect_out
    }

    /// The level distance with the highest pin, m. For any nearer, the pin goes down again.
    pub fn turn_back(&self) -> f64 {
        self.turn_back
    }

    /// With no sight, the level distance at which the point is held on the centre, if any, m.
    pub fn point_on(&self) -> Option<f64> {
        self.level_distance(self.point_drop(), false)
    }

    /// The drop of a pin that covers the arrow's point, which is taken to be a shaft's length ahead.
    fn point_drop(&self) -> f64 {
        self.bow.sight.radius * self.bow.sight.peep_height / self.arrow.spec().length
    }

    /// The level distance with this drop, on one side of the turn-back.
    fn level_distance(&self, drop: f64, is_near: bool) -> Option<f64> {
        let drop_at = |distance| self.bow.drop(Line::level(distance));
        let is_higher = |distance| drop_at(distance).is_some_and(|own| own <= drop);
        let end = if is_near {
            Self::DISTANCE.min / 2.0
        } else {
            Self::DISTANCE.max
        };
        if !is_higher(self.turn_back) || is_higher(end) {
            return None;
        }
        let distance = last(self.turn_back, end, is_higher);
        // The search also ends at the edge of the bow's reach.
        drop_at(distance + 2.0 * FOUND).map(|_| distance)
    }
}

fn checked(distance: f64, slope: f64) -> Result<Line, Error> {
    Ok(Line {
        distance: Marks::DISTANCE.check(distance)?,
        slope: SLOPE.check(slope)?,
    })
}

fn check(readings: &[Reading]) -> Result<(), Error> {
    Limit::new("the number of marks", 0.0, Marks::MOST_READINGS as f64, "")
        .check(readings.len() as f64)?;
    for (i, reading) in readings.iter().enumerate() {
        Marks::DISTANCE.check(reading.distance)?;
        Marks::READING.check(reading.mark)?;
        let is_same = |other: &Reading| (other.distance - reading.distance).abs() < SAME_PLACE;
        if readings[..i].iter().any(is_same) {
            return Err(Error::RepeatedDistance(reading.distance));
        }
    }
    if readings.len() == 1 {
        return Err(Error::OneReading);
    }
    Ok(())
}

/// By halving, the last distance from `good` towards `bad` that passes `test`.
fn last(mut good: f64, mut bad: f64, test: impl Fn(f64) -> bool) -> f64 {
    while (bad - good).abs() > FOUND {
        let middle = (good + bad) / 2.0;
        if test(middle) {
            good = middle;
        } else {
            bad = middle;
        }
    }
    good
}

fn turn_back(bow: &Model) -> f64 {
    /// Half the span over which the drop's trend is taken, m.
    const SPAN: f64 = 0.05;
    let drop = |distance| bow.drop(Line::level(distance));
    let still_rises = |distance: f64| {
        let pair = drop(distance - SPAN).zip(drop(distance + SPAN));
        pair.is_some_and(|(nearer, further)| further < nearer)
    };
    last(Marks::DISTANCE.min, Marks::DISTANCE.max, still_rises)
}

fn out_of_reach(bow: &Model, line: Line) -> Error {
    let reaches = |distance| bow.elevation(Line { distance, ..line }).is_some();
    Error::OutOfReach {
        distance: line.distance,
        reach: last(0.0, line.distance, reaches),
    }
}
