//! A number and its unit, as people write them.

use crate::fault::Fault;
use crate::number::{self, fraction};
use crate::text::{nearest, plain, shown};
use crate::units::{Kind, Unit};

/// A number and its unit.
#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    /// As it was written.
    pub number: f64,
    /// As it was written, if it was.
    pub unit: Option<&'static Unit>,
    /// Its value in SI, which is finite.
    pub si: f64,
}

/// The most characters in one quantity.
const LONGEST: usize = 200;

/// Reads one quantity of this kind.
pub fn parse(text: &str, kind: Kind) -> Result<Quantity, Fault> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Fault::TooLong { most: LONGEST });
    }
    let plain = plain(text);
    let (number, spelling) = number::split(plain.trim())?;
    let unit = kind.unit(spelling);
    let si = match (unit, kind.bare) {
        (Some(unit), _) => unit.to_si(number),
        (None, Some(size)) if spelling.is_empty() => number * size,
        (None, _) => return Err(unit_fault(text, spelling, kind)),
    };
    if !si.is_finite() {
        return Err(Fault::NotFinite { text: shown(text) });
    }
    Ok(Quantity { number, unit, si })
}

/// Why the `spelling` at the end of `text` is no unit of this kind.
fn unit_fault(text: &str, spelling: &str, kind: Kind) -> Fault {
    if kind.units.is_empty() {
        return Fault::TakesNoUnit { text: shown(text) };
    }
    if spelling.is_empty() {
        return Fault::NeedsUnit {
            text: shown(text),
            units: kind.listed(),
        };
    }
    let known = kind.units.iter().flat_map(|unit| unit.spellings).copied();
    Fault::UnknownUnit {
        text: shown(spelling),
        units: kind.listed(),
        suggestion: nearest(spelling, known.filter(|own| own.is_ascii())),
    }
}

/// The items of a list. Commas part them, unless it has semicolons, which free the comma for decimals.
pub fn items(text: &str) -> Vec<String> {
    let plain = plain(text);
    let bare = plain
        .trim()
        .trim_start_matches(['(', '['])
        .trim_end_matches([')', ']', ',', ';']);
    let separator = [";", ","]
        .into_iter()
        .find(|separator| bare.contains(separator));
    match separator {
        Some(separator) => bare
            .split(separator)
            .map(|item| item.trim().to_owned())
            .collect(),
        None => spaced(bare),
    }
}

/// Quantities parted by spaces. A unit or a fraction stays with the number before it.
pub(crate) fn spaced(plain: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for word in plain.split_whitespace() {
        match items.last_mut() {
            Some(last) if continues(last, word) => *last += &format!(" {word}"),
            _ => items.push(word.into()),
        }
    }
    items
}

/// Whether `word` belongs to the quantity begun by `start`.
fn continues(start: &str, word: &str) -> bool {
    let is_unit = !word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    let follows_sign = matches!(start, "-" | "+");
    let is_fraction = fraction(word).is_some() && start.parse::<i64>().is_ok();
    is_unit || follows_sign || is_fraction
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::*;

    #[test]
    fn quantities_read_as_people_write_them() {
        let inches = |count: f64| count * 0.0254;
        for (text, kind, si) in [
            ("5,5 mm", LENGTH, 0.0055),
            ("5.5\u{a0}MM", LENGTH, 0.0055),
            ("－５，５ｍｍ", LENGTH, -0.0055),
            ("−12cm", LENGTH, -0.12),
            ("28\"", LENGTH, inches(28.0)),
            ("28″", LENGTH, inches(28.0)),
            ("28 1/2 in", LENGTH, inches(28.5)),
            ("-28-1/2in.", LENGTH, inches(-28.5)),
            ("28½”", LENGTH, inches(28.5)),
            ("5/16 in", LENGTH, inches(0.3125)),
            ("0,125", LENGTH, 0.125),
            ("1e-3km", LENGTH, 1.0),
            ("40#", FORCE, 177.928_864_610_42),
            ("17 500 N", FORCE, 17500.0),
            ("1,234.5", NUMBER, 1234.5),
            ("1.234,5", NUMBER, 1234.5),
            ("1,000,000", NUMBER, 1e6),
            ("7000gr", MASS, 0.453_592_37),
            ("7.85 g/cm³", DENSITY, 7850.0),
            ("68°F", TEMPERATURE, 293.15),
            ("-5℃", TEMPERATURE, 268.15),
            ("3 o’clock", BEARING, std::f64::consts::FRAC_PI_2),
        ] {
            let got = parse(text, kind).unwrap().si;
            assert!((got - si).abs() <= 1e-12 * si.abs(), "{text} gave {got}");
        }
    }

    #[test]
    fn what_is_unclear_is_refused_with_its_cause() {
        for (text, kind, cause) in [
            ("1,250 mm", LENGTH, "could mean 1.250 or 1250"),
            ("28 inchs", LENGTH, "did you mean \"inch"),
            ("20", TEMPERATURE, "needs one of the units"),
            ("10²", LENGTH, "not one of the units"),
            ("1/0", LENGTH, "not a finite"),
            ("1e999", LENGTH, "not a finite"),
            ("NaN", LENGTH, "not a finite"),
            ("1.2.3", LENGTH, "number"),
            ("", LENGTH, "number"),
        ] {
            let said = parse(text, kind).unwrap_err().to_string();
            assert!(said.contains(cause), "{text}: {said}");
        }
    }
}
