//! What the user gave, remembered so that a refusal can point back at it.
//!
//! The libraries hold the limits, and name the one that is broken. Each value is noted here under
//! that name, with where it was written and in what unit.

use crate::error::{Error, Result};
use crate::given::Given;
use crate::quantity;
use crate::text::shown;
use crate::units::{Kind, NUMBER, Unit};
use std::ops::RangeInclusive;
use windage_mechanics::{Limit, OutOfRange};

/// The quantities read so far, each with where it was written.
#[derive(Default)]
pub struct Givens {
    /// Each under the name of its limit.
    read: Vec<(String, Given)>,
    /// What makes imperial units likely, if anything does.
    imperial: Option<String>,
    /// The same for the weather. Someone who has it in °F may shoot at metres, but has an altitude in feet.
    imperial_weather: Option<String>,
}

impl Givens {
    /// Reads a quantity in SI, which a library will check against the limit named `limit`.
    pub fn read(&mut self, place: &str, text: &str, kind: Kind, limit: &str) -> Result<f64> {
        Ok(self.note(place, text, kind, limit)?.si)
    }

    fn note(&mut self, place: &str, text: &str, kind: Kind, limit: &str) -> Result<Given> {
        let given = Given::read(place, text, kind)?;
        self.read.push((limit.into(), given.clone()));
        if given.is_a_flag() {
            match (given.unit.is_some_and(Unit::is_imperial), limit) {
                (true, "temperature" | "pressure") => self.imperial_weather = Some(given.quoted()),
                (true, _) => self.imperial = Some(given.quoted()),
                (false, _) => {}
            }
            self.check_units()?;
        }
        Ok(given)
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
        self.note(place, text, kind, limit.name)?.within(limit)
    }

    /// Reads a whole number within `limit`.
    pub fn count(&mut self, place: &str, text: &str, limit: Limit) -> Result<u64> {
        self.note(place, text, NUMBER, limit.name)?.count(limit)
    }

    /// Reads a list of `counts` quantities in SI, each within `limit`. A unit at its end serves for all.
    pub fn list(
        &mut self,
        flag: &str,
        text: &str,
        kind: Kind,
        limit: Limit,
        counts: RangeInclusive<usize>,
    ) -> Result<Vec<f64>> {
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
        let read = |item: &String| Given::read(flag, item, kind);
        let written = items.iter().map(read).collect::<Result<Vec<_>>>()?;
        let shared = shared_unit(&written, kind)?;
        let mut values = Vec::new();
        for (item, given) in items.iter().zip(written) {
            let text = match shared {
                Some(unit) if given.unit.is_none() => format!("{item} {}", unit.name()),
                _ => item.clone(),
            };
            values.push(self.within(flag, &text, kind, limit)?);
        }
        Ok(values)
    }

    /// Notes that imperial units are likely, for this `reason`.
    pub fn expect_imperial(&mut self, reason: &str) -> Result<()> {
        self.imperial = Some(reason.into());
        self.check_units()
    }

    /// The latest flag that was in an imperial unit, as in `--distance is 40yd`.
    pub fn imperial(&self) -> Option<&str> {
        self.imperial.as_deref()
    }

    /// A bare number is SI, but that is not what someone means who gives another flag in yards.
    fn check_units(&self) -> Result<()> {
        for (limit, given) in &self.read {
            let of_weather = self
                .imperial_weather
                .as_ref()
                .filter(|_| limit == "altitude");
            if let Some(reason) = self.imperial.as_ref().or(of_weather)
                && given.is_a_flag()
                && given.may_be_imperial()
            {
                return Err(given.needs_a_unit(reason));
            }
        }
        Ok(())
    }

    /// Whether every value read for `limit`, zero aside, was in the unit of this name.
    pub fn all_in(&self, limit: &str, unit: &str) -> bool {
        self.under(limit)
            .all(|given| given.si == 0.0 || given.unit.map(Unit::name) == Some(unit))
    }

    /// Puts a refusal of the archery library in terms of what the user wrote.
    pub fn explain(&self, error: windage_archery::Error) -> Error {
        use windage_archery::Error as Archery;
        use windage_mechanics::Error as Mechanics;
        match error {
            Archery::OutOfRange(bad) | Archery::Mechanics(Mechanics::OutOfRange(bad)) => {
                self.trace(&bad).unwrap_or(Error::Input(bad.to_string()))
            }
            Archery::Mechanics(why @ Mechanics::Singular(_)) => Error::NoAnswer(why.to_string()),
            Archery::Mechanics(other) => Error::Input(other.to_string()),
            other => Error::NoAnswer(other.to_string()),
        }
    }

    /// Points at the value that a library refused, if it is one that was read here.
    pub(crate) fn trace(&self, bad: &OutOfRange) -> Option<Error> {
        // The value tells apart a vector's three entries, and rules out one that was worked out.
        let is_refused = |given: &&Given| given.si == bad.value;
        let given = self.under(bad.limit.name).find(is_refused)?;
        Some(given.outside(bad.limit))
    }

    /// What was read for the limit of this name, latest first.
    fn under(&self, limit: &str) -> impl Iterator<Item = &Given> {
        let noted = self.read.iter().rev();
        noted
            .filter(move |(name, _)| name == limit)
            .map(|(_, given)| given)
    }
}

/// The unit of a list's bare numbers, as in `20,30,40yd`. In `20yd,30` or `20,30m,40yd` it is unclear.
fn shared_unit(list: &[Given], kind: Kind) -> Result<Option<&'static Unit>> {
    let units = || list.iter().filter_map(|given| given.unit);
    let last = list.last().and_then(|given| given.unit);
    if units().all(|unit| Some(unit) == last) {
        return Ok(last);
    }
    let other = units().find(|&unit| Some(unit) != kind.bare_unit());
    match list.iter().find(|given| given.is_bare()).zip(other) {
        Some((bare, other)) => Err(bare.needs_a_unit(&format!("another in {}", other.name()))),
        None => Ok(None),
    }
}
