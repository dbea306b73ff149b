//! A number and its unit, as people write them.

use super::text::{nearest, plain, shown};
use super::units::{Kind, Unit};
use crate::words::{Language, Phrase, phrases as p};

#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    /// As it was written.
    pub number: f64,
    pub unit: Option<&'static Unit>,
    pub si: f64,
}

/// What is wrong with some text. The text game says it in the player's language.
#[derive(Debug)]
pub struct Fault {
    pub phrase: Phrase,
    values: Vec<String>,
    suggestion: Option<&'static str>,
}

impl Fault {
    pub fn new(phrase: Phrase, values: &[&str]) -> Self {
        let values = values
            .iter()
            .enumerate()
            .map(|(i, &value)| if i == 0 { shown(value) } else { value.into() });
        Self {
            phrase,
            values: values.collect(),
            suggestion: None,
        }
    }

    pub fn say(&self, language: Language) -> String {
        let values: Vec<_> = self
            .values
            .iter()
            .map(|value| value as &dyn std::fmt::Display)
            .collect();
        let said = language.fill(self.phrase, &values);
        self.suggestion.map_or(said.clone(), |suggestion| {
            language.fill(p::SUGGESTION, &[&said, &suggestion])
        })
    }
}

/// The most characters in one quantity.
const LONGEST: usize = 200;

pub fn parse(text: &str, kind: Kind) -> Result<Quantity, Fault> {
    if text.chars().nth(LONGEST).is_some() {
        return Err(Fault::new(p::LINE_TOO_LONG, &[&LONGEST.to_string()]));
    }
    let plain = plain(text);
    let (number, spelling) = number(plain.trim())?;
    let unit = kind.unit(spelling);
    let si = match (unit, spelling, kind.bare) {
        (Some(unit), ..) => unit.to_si(number),
        (None, "", Some(size)) => number * size,
        (None, "", None) => return Err(Fault::new(p::NEEDS_UNIT, &[text, &kind.listed()])),
        _ if kind.units.is_empty() => return Err(Fault::new(p::NO_UNIT, &[text])),
        _ => {
            let suggestion = nearest(
                spelling,
                kind.units
                    .iter()
                    .flat_map(|unit| unit.0)
                    .copied()
                    .filter(|own| own.is_ascii()),
            );
            return Err(Fault {
                suggestion,
                ..Fault::new(p::UNKNOWN_UNIT, &[spelling, &kind.listed()])
            });
        }
    };
    if si.is_finite() {
        Ok(Quantity { number, unit, si })
    } else {
        Err(Fault::new(p::NOT_FINITE, &[text]))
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
pub fn spaced(plain: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for word in plain.split_whitespace() {
        let begins = word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
        match items.last_mut() {
            Some(last)
                if !begins
                    || matches!(&**last, "-" | "+")
                    || fraction(word).is_some() && last.parse::<i64>().is_ok() =>
            {
                *last += &format!(" {word}");
            }
            _ => items.push(word.into()),
        }
    }
    items
}

/// Splits off the characters at the front that pass `test`.
fn take(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    take(text, |c| c.is_ascii_digit())
}

/// As in `1/2`, with the rest of the text.
fn fraction(text: &str) -> Option<(f64, &str)> {
    let (over, rest) = digits(text);
    let (under, rest) = digits(rest.strip_prefix('/')?);
    Some((over.parse::<f64>().ok()? / under.parse::<f64>().ok()?, rest))
}

/// The number at the front of some plain text, and what follows it.
fn number(text: &str) -> Result<(f64, &str), Fault> {
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
    let (whole, after) = digits(unsigned);
    let mixed = || {
        Some((
            whole.parse::<f64>().ok()?,
            fraction(after.strip_prefix([' ', '-'])?.trim_start())?,
        ))
    };
    if let Some((whole, (part, rest))) = fraction(unsigned).map(|alone| (0.0, alone)).or_else(mixed)
    {
        return Ok((sign * (whole + part), rest.trim()));
    }
    let (mut body, mut rest) = (String::new(), unsigned);
    loop {
        let (run, after) = take(rest, |c| c.is_ascii_digit() || ".,_".contains(c));
        body.extend(run.chars().filter(|&c| c != '_'));
        // A space or an apostrophe before exactly three digits groups thousands, as in 17 500.
        match after
            .strip_prefix([' ', '\''])
            .filter(|group| !run.is_empty() && digits(group).0.len() == 3)
        {
            Some(group) => rest = group,
            None => break rest = after,
        }
    }
    let mut body = with_a_point(&body)?;
    if let Some(power) = rest.strip_prefix(['e', 'E']) {
        let (count, after) = digits(power.strip_prefix(['-', '+']).unwrap_or(power));
        if !count.is_empty() {
            body += &rest[..rest.len() - after.len()];
            rest = after;
        }
    }
    let endless = ["inf", "infinity", "nan"].contains(&&*unsigned.to_lowercase());
    let value: f64 = body
        .parse()
        .map_err(|_| Fault::new(if endless { p::NOT_FINITE } else { p::NO_NUMBER }, &[text]))?;
    Ok((sign * value, rest.trim()))
}

/// Rewrites digits, points and commas with a point for the decimal and nothing between thousands.
fn with_a_point(body: &str) -> Result<String, Fault> {
    let grouped = |whole: &str, mark: char| {
        let mut groups = whole.split(mark);
        groups
            .next()
            .is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
            && groups.all(|group| group.len() == 3)
    };
    let Some(comma) = body.rfind(',') else {
        return Ok(body.into());
    };
    let (as_decimal, as_thousands) = (
        body.replace('.', "").replace(',', "."),
        body.replace(',', ""),
    );
    Ok(match body.rfind('.') {
        Some(point) if point > comma && grouped(&body[..point], ',') => as_thousands,
        Some(point) if point < comma && grouped(&body[..comma], '.') => as_decimal,
        Some(_) => body.into(),
        None if !grouped(body, ',') => as_decimal,
        None if body.matches(',').count() > 1 => as_thousands,
        None => {
            return Err(Fault::new(
                p::AMBIGUOUS,
                &[body, &as_decimal, &as_thousands],
            ));
        }
    })
}

#[cfg(test)]
mod tests {
    use super::super::units::*;
    use super::*;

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
            let said = parse(text, kind).unwrap_err().say(Language::English);
            assert!(said.contains(cause), "{text}: {said}");
        }
    }
}
