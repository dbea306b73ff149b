//! What the user gave, remembered so that a refusal can point back at it.
//!
//! The libraries hold the limits, and name the one that is broken. Each value is noted here under
//! that name, with where it was written and in what unit.

use crate::error::{Error, Result};
use crate::quantity::{self, Quantity};
use crate::text::shown;
use crate::units::{Kind, NUMBER, Unit};
use std::ops::RangeInclusive;
use windage_mechanics::{Limit, OutOfRange};

/// A value this many times its limit may be in the wrong unit, though it has one.
const FAR_TOO_LARGE: f64 = 10.0;

struct Given {
    limit: String,
    /// A flag, or a file's line and field.
    place: String,
    text: String,
    kind: Kind,
    quantity: Quantity,
}

/// The quantities read so far, each with where it was written.
#[derive(Default)]
pub struct Givens {
    read: Vec<Given>,
}

/// The values of a flag that takes several.
pub struct List {
    /// In SI.
    pub values: Vec<f64>,
    /// A warning, if only the last had a unit, which may have been meant for them all.
    pub notice: Option<String>,
}

impl Givens {
    /// Reads a quantity in SI, which a library will check against the limit named `limit`.
    pub fn read(&mut self, place: &str, text: &str, kind: Kind, limit: &str) -> Result<f64> {
        let quantity = quantity::parse(text, kind)
            .map_err(|fault| Error::Input(format!("{place} is \"{}\": {fault}", shown(text))))?;
        self.read.push(Given {
            limit: limit.into(),
            place: place.into(),
            text: shown(text.trim()),
            kind,
            quantity,
        });
        Ok(quantity.si)
    }

    /// The same for a flag that may have been left out.
    pub fn optional(
        &mut self,
        flag: &str,
        text: &Option<String>,
        kind: Kind,
        limit: &str,
    ) -> Result<Option<f64>> {
        text.as_ref()
            .map(|text| self.read(flag, text, kind, limit))
            .transpose()
    }

    /// Reads a quantity, and checks it here.
    pub fn within(&mut self, place: &str, text: &str, kind: Kind, limit: Limit) -> Result<f64> {
        let value = self.read(place, text, kind, limit.name)?;
        limit.check(value).map_err(|bad| self.out_of_range(&bad))
    }

    /// Reads a whole number within `limit`.
    pub fn count(&mut self, place: &str, text: &str, limit: Limit) -> Result<u64> {
        let count = self.within(place, text, NUMBER, limit)?;
        if count.fract() != 0.0 {
            return Err(Error::Input(format!(
                "{place} is {}; it must be a whole number",
                shown(text)
            )));
        }
        Ok(count as u64)
    }

    /// Reads a list of `counts` quantities, each within `limit`.
    pub fn list(
        &mut self,
        flag: &str,
        text: &str,
        kind: Kind,
        limit: Limit,
        counts: RangeInclusive<usize>,
    ) -> Result<List> {
        let items = quantity::items(text);
        if !counts.contains(&items.len()) {
            let (least, most) = counts.into_inner();
            let wanted = if least == most {
                least.to_string()
            } else {
                format!("{least} to {most}")
            };
            return Err(Error::Input(format!(
                "{flag} is \"{}\", which is {} values; it takes {wanted}, parted by commas (or by semicolons, if they have decimal commas)",
                shown(text),
                items.len()
            )));
        }
        let first = self.read.len();
        let mut values = Vec::new();
        for item in &items {
            values.push(self.within(flag, item, kind, limit)?);
        }
        Ok(List {
            values,
            notice: unshared_unit(&self.read[first..]),
        })
    }

    /// Whether every value read for `limit`, zero aside, was in the unit of this name.
    pub fn all_in(&self, limit: &str, unit: &str) -> bool {
        self.read
            .iter()
            .filter(|given| given.limit == limit && given.quantity.si != 0.0)
            .all(|given| given.quantity.unit.map(Unit::name) == Some(unit))
    }

    /// Puts a refusal of the archery library in terms of what the user wrote.
    pub fn explain(&self, error: windage_archery::Error) -> Error {
        match error {
            windage_archery::Error::OutOfRange(bad) => self.out_of_range(&bad),
            windage_archery::Error::Mechanics(error) => self.explain_mechanics(error),
            other => Error::NoAnswer(other.to_string()),
        }
    }

    /// The same for the mechanics library.
    pub fn explain_mechanics(&self, error: windage_mechanics::Error) -> Error {
        match error {
            windage_mechanics::Error::OutOfRange(bad) => self.out_of_range(&bad),
            windage_mechanics::Error::Singular(_) => Error::NoAnswer(error.to_string()),
            other => Error::Input(other.to_string()),
        }
    }

    /// Whether the value that a library refused is one that was read here.
    pub(crate) fn knows(&self, bad: &OutOfRange) -> bool {
        self.find(bad).is_some()
    }

    fn find(&self, bad: &OutOfRange) -> Option<&Given> {
        self.read
            .iter()
            .rev()
            .find(|given| given.limit == bad.limit.name && given.quantity.si == bad.value)
    }

    fn out_of_range(&self, bad: &OutOfRange) -> Error {
        Error::Input(match self.find(bad) {
            Some(given) => given.outside(bad.limit),
            None => bad.to_string(),
        })
    }
}

impl Given {
    /// Says that it is outside `limit`, in the unit that it was written in.
    fn outside(&self, limit: Limit) -> String {
        let Self {
            place,
            text,
            kind,
            quantity,
            ..
        } = self;
        let unit = quantity.unit.or(kind.bare_unit());
        let name = unit.map_or(String::new(), |unit| format!(" {}", unit.name()));
        let in_unit = |si| short(unit.map_or(si, |unit| unit.number_for(si)));
        let min = in_unit(limit.min);
        let max = in_unit(limit.max);
        let is_bare = quantity.unit.is_none();
        let implied = if is_bare { &name } else { "" };
        let mut message = format!("{place} is {text}{implied}; it must be {min} to {max}{name}");
        if (is_bare || quantity.si > FAR_TOO_LARGE * limit.max)
            && let Some(unit) = likely_unit(*kind, quantity.number, limit)
        {
            message += &format!("; did you mean \"{} {}\"?", quantity.number, unit.name());
        }
        message
    }
}

/// The warning for a list such as `30,50yd`, whose 30 is metres.
fn unshared_unit(list: &[Given]) -> Option<String> {
    let (last, earlier) = list.split_last()?;
    let unit = last.quantity.unit?;
    if Some(unit.size) == last.kind.bare {
        return None;
    }
    let is_bare = |given: &&Given| given.quantity.unit.is_none() && given.quantity.si != 0.0;
    let Given { place, text, .. } = earlier.iter().find(is_bare)?;
    let unit = unit.name();
    Some(format!(
        "in {place}, {text} has no unit of its own and is read as SI; for {unit}, write {text}{unit}"
    ))
}

/// The unit that puts `number` nearest the middle of a narrow range. A wide one gives no clue.
fn likely_unit(kind: Kind, number: f64, limit: Limit) -> Option<&'static Unit> {
    /// The top of the widest range that is still narrow, in SI.
    const WIDEST: f64 = 2e5;
    /// People choose units that keep their numbers below this.
    const LARGEST_NUMBER: f64 = 1e4;
    /// A range that starts at 0 is taken to start at its top over this.
    const SPAN: f64 = 300.0;
    /// The natural logarithm of how far from the middle a likely value may lie.
    const FURTHEST: f64 = 3.0;

    if limit.min < 0.0 || limit.max > WIDEST || number >= LARGEST_NUMBER {
        return None;
    }
    let middle = (limit.min.max(limit.max / SPAN) * limit.max).sqrt();
    let distance = |unit: &Unit| (unit.to_si(number) / middle).ln().abs();
    kind.units
        .iter()
        .filter(|unit| limit.check(unit.to_si(number)).is_ok() && distance(unit) < FURTHEST)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// A limit to four figures.
fn short(value: f64) -> String {
    let rounded: f64 = format!("{value:.3e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-4..=1e9).contains(&rounded.abs()) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
