//! The number at the front of a quantity, with its fractions, commas and groups of thousands.

use crate::fault::Fault;
use crate::text::shown;

/// The number at the front of some plain text, and what follows it.
pub fn split(text: &str) -> Result<(f64, &str), Fault> {
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text).trim_start();
    if let Some((value, rest)) = fraction(unsigned).or_else(|| mixed_fraction(unsigned)) {
        return Ok((sign * value, rest.trim()));
    }
    let (mantissa, rest) = mantissa(unsigned);
    let (exponent, rest) = exponent(rest);
    let Ok(value) = (with_a_point(&mantissa)? + exponent).parse::<f64>() else {
        let text = shown(text);
        return Err(match unsigned.to_lowercase().as_str() {
            "inf" | "infinity" | "nan" => Fault::NotFinite { text },
            _ => Fault::NoNumber { text },
        });
    };
    Ok((sign * value, rest.trim()))
}

/// Splits off the characters at the front that pass `test`.
fn take(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

fn digits(text: &str) -> (&str, &str) {
    take(text, |c| c.is_ascii_digit())
}

/// As in `1/2`, with the rest of the text.
pub fn fraction(text: &str) -> Option<(f64, &str)> {
    let (over, rest) = digits(text);
    let (under, rest) = digits(rest.strip_prefix('/')?);
    Some((over.parse::<f64>().ok()? / under.parse::<f64>().ok()?, rest))
}

/// As in `28 1/2` or `28-1/2`, with the rest of the text.
fn mixed_fraction(text: &str) -> Option<(f64, &str)> {
    let (whole, rest) = digits(text);
    let (part, rest) = fraction(rest.strip_prefix([' ', '-'])?.trim_start())?;
    Some((whole.parse::<f64>().ok()? + part, rest))
}

/// The digits, points and commas at the front, with the rest of the text.
fn mantissa(mut text: &str) -> (String, &str) {
    let mut mantissa = String::new();
    loop {
        let (run, rest) = take(text, |c| c.is_ascii_digit() || ".,_".contains(c));
        mantissa += &run.replace('_', "");
        // A space or an apostrophe before exactly three digits groups thousands, as in 17 500.
        match rest.strip_prefix([' ', '\'']) {
            Some(group) if !run.is_empty() && digits(group).0.len() == 3 => text = group,
            _ => return (mantissa, rest),
        }
    }
}

/// As in `e-3`, or else nothing, with the rest of the text.
fn exponent(text: &str) -> (&str, &str) {
    let Some(power) = text.strip_prefix(['e', 'E']) else {
        return ("", text);
    };
    let (count, rest) = digits(power.strip_prefix(['-', '+']).unwrap_or(power));
    if count.is_empty() {
        return ("", text);
    }
    text.split_at(text.len() - rest.len())
}

/// Whether `mark` parts a whole number into thousands.
fn is_grouped(whole: &str, mark: char) -> bool {
    let mut groups = whole.split(mark);
    let first = groups.next().unwrap_or("");
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3)
}

/// Rewrites digits, points and commas with a point for the decimal and nothing between thousands.
fn with_a_point(mantissa: &str) -> Result<String, Fault> {
    let Some(comma) = mantissa.rfind(',') else {
        return Ok(mantissa.into());
    };
    let decimal = mantissa.replace('.', "").replace(',', ".");
    let thousands = mantissa.replace(',', "");
    match mantissa.rfind('.') {
        Some(point) if point > comma && is_grouped(&mantissa[..point], ',') => Ok(thousands),
        Some(point) if point < comma && is_grouped(&mantissa[..comma], '.') => Ok(decimal),
        Some(_) => Ok(mantissa.into()),
        None if !is_grouped(mantissa, ',') => Ok(decimal),
        None if mantissa.matches(',').count() > 1 => Ok(thousands),
        None => Err(Fault::Ambiguous {
            text: shown(mantissa),
            decimal,
            thousands,
        }),
    }
}
