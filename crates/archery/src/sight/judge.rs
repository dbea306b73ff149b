//! Which story explains the readings best: the scale's way, a wrong setup, or a wrong reading.

use super::Reading;
use super::fit::{Fit, SCATTER};
use super::model::{Line, Model, SPEED, Unknowns};
use crate::Error;
use glam::DVec2;
use std::ops::RangeInclusive;

/// What a story must save in cost to be believed over another: three standard deviations, squared.
const TELLING: f64 = 9.0;
/// A story that saves this much, which is two standard deviations squared, cannot be ruled out.
const POSSIBLE: f64 = 4.0;
/// A reading that may be wrong matters if leaving it out moves the mark there by this much, m.
const MATTERS: f64 = 3.0 * SCATTER;
/// A speed that ends so many standard deviations from the setup's is told of, however it got there.
const SURPRISING: f64 = 2.0;
/// The doubt in the speed's logarithm when the setup is taken to be of another bow.
const ANY_SPEED: f64 = 0.5;
/// From a child's bow to a crossbow, m/s.
const REAL_SPEEDS: RangeInclusive<f64> = 20.0..=130.0;
/// Readings that miss the best curve by more than this, as a root mean square, are no bow's, m.
const WILDEST: f64 = 0.005;
/// With fewer readings, any one of them could be the wrong one, so none is left out.
const ENOUGH_TO_LEAVE_OUT: usize = 4;
/// How many readings are tried as the wrong one. Each costs a whole fit.
const MOST_SUSPECTS: usize = 3;

/// The fit that is believed.
#[derive(Clone, Debug)]
pub(super) struct Finding {
    pub fit: Fit,
    /// Whether the readings put the speed far from the setup's.
    pub overrules_setup: bool,
    /// Whether a scale that runs the other way does much worse.
    knows_way: bool,
    pub suspect: Option<Reading>,
    pub leaves_suspect_out: bool,
    /// Whether the readings that are used scatter by more than chance allows.
    pub is_scattered: bool,
    /// The fits, each without one reading, that cannot be ruled out. The error bars must reach them.
    pub rivals: Vec<Fit>,
}

impl Finding {
    pub fn plain(fit: Fit) -> Self {
        Self {
            fit,
            overrules_setup: false,
            knows_way: true,
            suspect: None,
            leaves_suspect_out: false,
            is_scattered: false,
            rivals: Vec::new(),
        }
    }

    /// From two readings or more, at different distances.
    pub fn new(model: &Model, doubts: &Unknowns, readings: &[Reading]) -> Result<Self, Error> {
        let with_all = best(model, doubts, readings);
        let found = with_suspect(model, doubts, readings, with_all);
        let mut found = found.ok_or(Error::ImpossibleReadings)?;
        let used = readings.len() - usize::from(found.leaves_suspect_out);
        if SCATTER * (found.fit.misfit / used as f64).sqrt() > WILDEST {
            return Err(Error::ImpossibleReadings);
        }
        if !found.knows_way {
            return Err(Error::ReadingsTooAlike);
        }
        found.overrules_setup |= found.fit.unknowns[SPEED].abs() > SURPRISING * doubts[SPEED];
        // Two readings go to fix the zero and the speed. If the rest scatter by more than chance
        // allows, so will the marks.
        let spare = (used as f64 - 2.0).max(1.0);
        found.is_scattered = found.fit.misfit > spare + (TELLING * 2.0 * spare).sqrt();
        if found.is_scattered {
            found.fit.covariance *= found.fit.misfit / spare;
        }
        Ok(found)
    }
}

/// The finding `with_all` the readings, or one that doubts or leaves out a reading if that does better.
fn with_suspect(
    model: &Model,
    doubts: &Unknowns,
    readings: &[Reading],
    with_all: Option<Finding>,
) -> Option<Finding> {
    let cost = with_all.as_ref().map_or(f64::INFINITY, |all| all.fit.cost);
    if cost <= POSSIBLE || readings.len() <= 2 {
        return with_all;
    }
    let mut others = without_one(model, doubts, readings);
    others.retain(|other| cost - other.fit.cost > POSSIBLE);
    let Some(least) = others.first().map(|other| other.fit.cost) else {
        return with_all;
    };
    if cost - least > TELLING && readings.len() >= ENOUGH_TO_LEAVE_OUT {
        let mut found = others.remove(0);
        others.retain(|other| other.fit.cost - least < POSSIBLE);
        found.rivals = others.iter().map(|other| other.fit).collect();
        return Some(found);
    }
    let mut found = with_all?;
    others.retain(|other| {
        let shift = other.suspect.and_then(|suspect| {
            let line = Line::level(suspect.distance);
            Some(other.fit.mark(model, line)? - found.fit.mark(model, line)?)
        });
        other.fit.cost - least < TELLING && shift.is_some_and(|shift| shift.abs() > MATTERS)
    });
    found.suspect = others.first().and_then(|other| other.suspect);
    found.rivals = others.iter().map(|other| other.fit).collect();
    Some(found)
}

/// The findings without each of the readings that are likeliest to be wrong, the cheapest first.
fn without_one(model: &Model, doubts: &Unknowns, readings: &[Reading]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for i in likeliest_wrong(model, readings).unwrap_or_default() {
        let mut others = readings.to_vec();
        let suspect = others.remove(i);
        if let Some(mut found) = best(model, doubts, &others) {
            found.suspect = Some(suspect);
            found.leaves_suspect_out = true;
            findings.push(found);
        }
    }
    findings.sort_by(|a, b| a.fit.cost.total_cmp(&b.fit.cost));
    findings
}

/// Any bow's readings lie near a straight line against the setup's own marks. These are the places
/// of those without which the rest lie nearest to one.
fn likeliest_wrong(model: &Model, readings: &[Reading]) -> Option<Vec<usize>> {
    let mut points = Vec::new();
    for reading in readings {
        let drop = model.drop(Line::level(reading.distance))?;
        points.push(DVec2::new(drop, reading.mark));
    }
    let scatter_without = |i: usize| {
        let mut others = points.clone();
        others.remove(i);
        let mean = others.iter().sum::<DVec2>() / others.len() as f64;
        let mut squares = DVec2::ZERO;
        let mut products = 0.0;
        for point in others {
            let offset = point - mean;
            squares += offset * offset;
            products += offset.x * offset.y;
        }
        squares.y - products * products / squares.x.max(f64::MIN_POSITIVE)
    };
    let mut places: Vec<usize> = (0..readings.len()).collect();
    let scatters: Vec<f64> = (0..readings.len()).map(scatter_without).collect();
    places.sort_by(|&a, &b| scatters[a].total_cmp(&scatters[b]));
    places.truncate(MOST_SUSPECTS);
    Some(places)
}

/// The best that a real bow can do with all of these readings.
fn best(model: &Model, doubts: &Unknowns, readings: &[Reading]) -> Option<Finding> {
    let trend = trend(model, readings)?;
    let way = if trend < 0.0 { -1.0 } else { 1.0 };
    let mut found = best_one_way(model, doubts, readings, way)?;
    // Turning the scale round costs about four times the trend, so a strong one needs no trial.
    if trend.abs() < TELLING * TELLING
        && let Some(other) = best_one_way(model, doubts, readings, -way)
    {
        found.knows_way = other.fit.cost - found.fit.cost > TELLING;
    }
    Some(found)
}

/// The sum of the products of the readings and the setup's own marks, each from its mean and in
/// standard deviations. Its sign is the way in which the scale runs.
fn trend(model: &Model, readings: &[Reading]) -> Option<f64> {
    let mean = readings.iter().map(|reading| reading.mark).sum::<f64>() / readings.len() as f64;
    let mut sum = 0.0;
    for reading in readings {
        sum += (reading.mark - mean) * model.drop(Line::level(reading.distance))?;
    }
    Some(sum * model.sight.unit / (SCATTER * SCATTER))
}

fn best_one_way(
    model: &Model,
    doubts: &Unknowns,
    readings: &[Reading],
    way: f64,
) -> Option<Finding> {
    let usual = Fit::new(model, doubts, readings, way);
    let strain = usual.map(|fit| fit.cost - fit.misfit);
    if strain.is_some_and(|strain| strain <= TELLING) {
        return usual.map(Finding::plain);
    }
    let mut wide = *doubts;
    wide[SPEED] = ANY_SPEED;
    let mut fit = Fit::new(model, &wide, readings, way)?;
    if !REAL_SPEEDS.contains(&model.changed(&fit.unknowns).speed) {
        return None;
    }
    fit.cost += TELLING;
    if usual.is_some_and(|usual| usual.cost <= fit.cost) {
        return usual.map(Finding::plain);
    }
    Some(Finding {
        overrules_setup: true,
        ..Finding::plain(fit)
    })
}
