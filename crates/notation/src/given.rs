//! One quantity with the place where it was written, so that a refusal can point back at it.

use crate::error::{Error, Result};
use crate::fault::Fault;
use crate::quantity::{self, Quantity};
use crate::text::{plain, rounded, shown};
use crate::units::{Kind, Unit};
use windage_mechanics::Limit;

/// A value this many times its limit may be in the wrong unit, though it has one.
const FAR_TOO_LARGE: f64 = 10.0;

#[derive(Clone)]
pub struct Given {
    /// A flag, or a file's line and field.
    place: String,
    text: String,
    kind: Kind,
    /// As it was written.
    pub number: f64,
    /// As it was written, if it was.
    pub unit: Option<&'static Unit>,
    pub si: f64,
}

impl Given {
    pub fn read(place: &str, text: &str, kind: Kind) -> Result<Self> {
        let Quantity { number, unit, si } = quantity::parse(text, kind).map_err(|fault| {
            let why = match fault {
                Fault::TooLong { most } => format!("it is over the limit of {most} characters"),
                other => other.to_string(),
            };
            Error::Input(format!("{place} is \"{}\": {why}", shown(text)))
        })?;
        Ok(Self {
            place: place.into(),
            text: shown(text.trim()),
            kind,
            number,
            unit,
            si,
        })
    }

    /// The letters at its end, in lower case.
    pub fn spelling(&self) -> String {
        let text = plain(&self.text).to_lowercase();
        let text = text.trim_end_matches('.');
        text[text.trim_end_matches(char::is_alphabetic).len()..].into()
    }

    /// Whether it has no unit, and is not zero, which is the same in any.
    pub fn is_bare(&self) -> bool {
        self.unit.is_none() && self.number != 0.0
    }

    /// Whether it was given in a flag.
    pub fn is_a_flag(&self) -> bool {
        self.place.starts_with("--")
    }

    /// Whether it is bare, and of a kind that imperial units have their own measure of.
    pub fn may_be_imperial(&self) -> bool {
        self.is_bare() && self.kind.units.iter().any(Unit::is_imperial)
    }

    /// Asks for its unit, which something else that was written has put in `doubt`.
    pub fn needs_a_unit(&self, doubt: &str) -> Error {
        let Self { place, text, .. } = self;
        let units = self.kind.listed();
        Error::Input(format!(
            "{place} has {text} with no unit, and {doubt}; give it one of {units}"
        ))
    }

    /// Where it was written, and as what.
    pub fn quoted(&self) -> String {
        format!("{} is {}", self.place, self.text)
    }

    /// Its value in SI, if that is within `limit`.
    pub fn within(&self, limit: Limit) -> Result<f64> {
        limit.check(self.si).map_err(|_| self.outside(limit))
    }

    /// Its value, if that is a whole number within `limit`.
    pub fn count(&self, limit: Limit) -> Result<u64> {
        let Self { place, text, .. } = self;
        let count = self.within(limit)?;
        if count.fract() != 0.0 {
            return Err(Error::Input(format!(
                "{place} is {text}; it must be a whole number"
            )));
        }
        Ok(count as u64)
    }

    /// Says that it is outside `limit`, in the unit that it was written in.
    pub fn outside(&self, limit: Limit) -> Error {
        let Self { place, text, .. } = self;
        let unit = self.unit.or(self.kind.bare_unit());
        let name = unit.map_or(String::new(), |unit| format!(" {}", unit.name()));
        let in_unit = |si| short(unit.map_or(si, |unit| unit.number_for(si)));
        let min = in_unit(limit.min);
        let max = in_unit(limit.max);
        let is_bare = self.unit.is_none();
        let implied = if is_bare { &name } else { "" };
        let mut message = format!("{place} is {text}{implied}; it must be {min} to {max}{name}");
        if (is_bare || self.si > FAR_TOO_LARGE * limit.max)
            && let Some(unit) = likely_unit(self.kind, self.number, limit)
        {
            message += &format!("; did you mean \"{} {}\"?", self.number, unit.name());
        }
        Error::Input(message)
    }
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
    let rounded = rounded(value, 4);
    if rounded == 0.0 || (1e-4..=1e9).contains(&rounded.abs()) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}
