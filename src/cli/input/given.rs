//! What the user gave, remembered so that a refusal can point back at it.
//!
//! The libraries hold the limits, and name the one that is broken. Each value is noted here under
//! that name, with where it was written and in what unit.

use super::quantity::{self, Quantity};
use super::text::{nearest, plain, shown};
use super::units::{Kind, Unit};
use crate::cli::failure::{Failure, Result};
use crate::game::Named;
use crate::words::Language;
use glam::DVec3;
use windage_mechanics::{Limit, OutOfRange};

struct Given {
    limit: String,
    /// A flag, or a file's line and field.
    place: String,
    text: String,
    kind: Kind,
    quantity: Quantity,
}

#[derive(Default)]
pub struct Givens {
    read: Vec<Given>,
    /// What was taken as the rules say, but may not have been meant so.
    pub notices: Vec<String>,
}

impl Givens {
    /// Reads a quantity in SI, which a library will check against the limit named `limit`.
    pub fn read(&mut self, place: &str, text: &str, kind: Kind, limit: &str) -> Result<f64> {
        let quantity = quantity::parse(text, kind).map_err(|fault| {
            Failure::Input(format!(
                "{place} is \"{}\": {}",
                shown(text),
                fault.say(Language::English)
            ))
        })?;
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

    pub fn count(&mut self, place: &str, text: &str, limit: Limit) -> Result<u64> {
        match self.within(place, text, super::units::NUMBER, limit)? {
            count if count.fract() == 0.0 => Ok(count as u64),
            _ => Err(Failure::Input(format!(
                "{place} is {}; it must be a whole number",
                shown(text)
            ))),
        }
    }

    /// Reads a list of `counts` quantities, each within `limit`.
    pub fn list(
        &mut self,
        flag: &str,
        text: &str,
        kind: Kind,
        limit: Limit,
        counts: (usize, usize),
    ) -> Result<Vec<f64>> {
        let items = quantity::items(text);
        if !(counts.0..=counts.1).contains(&items.len()) {
            let wanted = if counts.0 == counts.1 {
                counts.0.to_string()
            } else {
                format!("{} to {}", counts.0, counts.1)
            };
            return Err(Failure::Input(format!(
                "{flag} is \"{}\", which is {} values; it takes {wanted}, parted by commas (or by semicolons, if they have decimal commas)",
                shown(text),
                items.len()
            )));
        }
        let values = items
            .iter()
            .map(|item| self.within(flag, item, kind, limit))
            .collect::<Result<Vec<f64>>>()?;
        if let [earlier @ .., last] = &self.read[self.read.len() - values.len()..]
            && let Some(unit) = last.quantity.unit.filter(|unit| Some(unit.1) != kind.bare)
            && let Some(bare) = earlier
                .iter()
                .find(|given| given.quantity.unit.is_none() && given.quantity.si != 0.0)
        {
            let (number, unit) = (&bare.text, unit.name());
            self.notices.push(format!(
                "in {flag}, {number} has no unit of its own and is read as SI; for {unit}, write {number}{unit}"
            ));
        }
        Ok(values)
    }

    pub fn vector(&mut self, flag: &str, text: &str, kind: Kind, limit: Limit) -> Result<DVec3> {
        Ok(DVec3::from_slice(&self.list(
            flag,
            text,
            kind,
            limit,
            (3, 3),
        )?))
    }

    /// Whether every value read for `limit`, zero aside, was in the unit of this name.
    pub fn all_in(&self, limit: &str, unit: &str) -> bool {
        self.read
            .iter()
            .filter(|given| given.limit == limit && given.quantity.si != 0.0)
            .all(|given| given.quantity.unit.map(Unit::name) == Some(unit))
    }

    pub fn explain(&self, error: windage_archery::Error) -> Failure {
        match error {
            windage_archery::Error::OutOfRange(bad) => self.out_of_range(&bad),
            windage_archery::Error::Mechanics(error) => self.explain_mechanics(error),
            other => Failure::NoAnswer(other.to_string()),
        }
    }

    pub fn explain_mechanics(&self, error: windage_mechanics::Error) -> Failure {
        match error {
            windage_mechanics::Error::OutOfRange(bad) => self.out_of_range(&bad),
            windage_mechanics::Error::Singular(_) => Failure::NoAnswer(error.to_string()),
            other => Failure::Input(other.to_string()),
        }
    }

    /// Whether the value that a library refused is one that was read here.
    pub fn knows(&self, bad: &OutOfRange) -> bool {
        self.find(bad).is_some()
    }

    fn find(&self, bad: &OutOfRange) -> Option<&Given> {
        self.read
            .iter()
            .rev()
            .find(|given| given.limit == bad.limit.name && given.quantity.si == bad.value)
    }

    fn out_of_range(&self, bad: &OutOfRange) -> Failure {
        let Some(Given {
            place,
            text,
            kind,
            quantity,
            ..
        }) = self.find(bad)
        else {
            return Failure::Input(bad.to_string());
        };
        let unit = quantity
            .unit
            .or_else(|| kind.units.iter().find(|unit| Some(unit.1) == kind.bare));
        let name = unit.map_or(String::new(), |unit| format!(" {}", unit.name()));
        let [min, max] = [bad.limit.min, bad.limit.max]
            .map(|si| short(unit.map_or(si, |unit| unit.number_for(si))));
        let bare = if quantity.unit.is_none() { &*name } else { "" };
        let hint = likely_unit(*kind, quantity.number, bad.limit)
            .filter(|_| quantity.unit.is_none() || bad.value > 10.0 * bad.limit.max)
            .map_or(String::new(), |unit| {
                format!("; did you mean \"{} {}\"?", quantity.number, unit.name())
            });
        Failure::Input(format!(
            "{place} is {text}{bare}; it must be {min} to {max}{name}{hint}"
        ))
    }
}

/// The unit that puts `number` nearest the middle of a narrow range. A wide one gives no clue.
fn likely_unit(kind: Kind, number: f64, limit: Limit) -> Option<&'static Unit> {
    let middle = (limit.min.max(limit.max / 300.0) * limit.max).sqrt();
    let distance = |unit: &&Unit| (unit.to_si(number) / middle).ln().abs();
    let fits = kind
        .units
        .iter()
        .filter(|unit| limit.check(unit.to_si(number)).is_ok() && distance(unit) < 3.0);
    fits.min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .filter(|_| limit.min >= 0.0 && limit.max <= 2e5 && number < 1e4)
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

/// Reads one of a few names, and suggests the nearest if it is none of them.
pub fn name<T: Named>(place: &str, text: &str) -> Result<T> {
    T::named(plain(text).trim()).ok_or_else(|| {
        let names: Vec<&str> = T::ALL.iter().map(|(name, _)| *name).collect();
        Failure::Input(format!(
            "{place} is \"{}\"; it must be {}",
            shown(text),
            choices(text, &names)
        ))
    })
}

pub fn optional_name<T: Named>(flag: &str, text: &Option<String>) -> Result<Option<T>> {
    text.as_ref().map(|text| name(flag, text)).transpose()
}

/// As in `one of a, b, c; did you mean "b"?`.
pub fn choices(text: &str, names: &[&str]) -> String {
    let hint = nearest(text, names.iter().copied())
        .map_or(String::new(), |name| format!("; did you mean \"{name}\"?"));
    format!("one of {}{hint}", names.join(", "))
}
