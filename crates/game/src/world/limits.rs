//! The limits of a station's file. Each value is checked where it stands, so that a refusal has its line.

use serde::de::DeserializeOwned;
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};
use windage_archery::Limit;
use windage_notation::text::{plain, printable, shown};

pub(super) const SIGHT: Limit = Limit::new("the sight's distance", 5.0, 90.0, "m");
/// The least and the greatest time from one lull to the next, s.
pub(super) const LULLS: [f64; 2] = [2.0, 600.0];

/// What is wrong with a file, and at which of its bytes.
#[derive(Debug)]
pub(super) struct Fault {
    pub offset: usize,
    pub message: String,
}

impl Fault {
    pub fn new(span: Range<usize>, message: impl Display) -> Self {
        Self {
            offset: span.start,
            message: printable(&message.to_string()),
        }
    }
}

/// The least and greatest that each number under a key may be, with their unit.
fn numbers(key: &str) -> Option<(f64, f64, &'static str)> {
    Some(match key {
        "at" | "to" | "profile" => (-500.0, 500.0, " m"),
        "mark" | "pin" | "eye" | "rod" | "shots" => (-60.0, 60.0, " m"),
        "block" | "ball" | "disc" | "radius" => (0.001, 60.0, " m"),
        "length" => (0.05, 100.0, " m"),
        "view" | "width" => (0.2, 100.0, " m"),
        "reach" => (1.0, 500.0, " m"),
        "height" | "up" => (-60.0, 60.0, " m"),
        "rolling" | "shelter" => (0.0, 30.0, " m"),
        "sight" => (SIGHT.min, SIGHT.max, " m"),
        "turn" | "swung" | "from" => (-720.0, 720.0, " degrees"),
        "bend" => (-300.0, 300.0, " degrees"),
        "rate" => (-180.0, 180.0, " degrees a second"),
        "facing" | "axis" => (-100.0, 100.0, ""),
        "mass" => (0.0, 200.0, " kg"),
        "damping" => (0.0, 100.0, " N m s/rad"),
        "speed" => (0.0, 20.0, " m/s"),
        "lulls" => (LULLS[0], LULLS[1], " s"),
        "gain" => (0.0, 1.0, ""),
        "bands" => (0.001, 1000.0, ""),
        "stars" => (1.0, 9.0, ""),
        "par" => (1.0, 4.0, ""),
        "goal" => (0.0, 400.0, ""),
        "count" => (0.0, 100.0, ""),
        "colour" => (0.0, 16_777_215.0, ", which is 0xFFFFFF"),
        _ => return None,
    })
}

/// The fewest and the most entries in a list that is under `key`, in a table that is under `parent`.
/// An `inner` list is one entry of such a list.
fn entries(parent: &str, key: &str, inner: bool) -> [usize; 2] {
    match (key, inner) {
        ("things", _) => [0, 200],
        ("pieces", _) => [0, 64],
        ("jets" | "other_solutions", _) => [0, 4],
        ("ropes", _) => [0, 8],
        ("shots", false) => [1, 5],
        ("profile", false) | ("mounds" | "woods" | "arrows", _) => [0, 32],
        ("at", _) if !["pieces", "joint", "ropes"].contains(&parent) => [2; 2],
        ("profile" | "to" | "reach" | "disc", _) => [2; 2],
        ("rod", _) => [4; 2],
        ("at" | "block" | "mark" | "pin" | "eye" | "turn" | "facing" | "axis", _) => [3; 2],
        ("bands" | "stars" | "shots" | "bodies", _) => [3; 2],
        _ => [0, usize::MAX],
    }
}

/// The most characters in the text under a key, unless that is a word of ours, in any letter case.
fn most_characters(key: &str) -> Option<usize> {
    match key {
        "title" | "name" | "thing" | "on" | "secret" => Some(40),
        "brief" => Some(160),
        _ => None,
    }
}

/// What a `document` says, if all of it is within its limits.
pub(super) fn read<T: DeserializeOwned>(document: Spanned<DeTable>) -> Result<T, Fault> {
    let span = document.span();
    let checked = Spanned::new(span, check_table("", document.into_inner())?);
    T::deserialize(Deserializer::from(checked)).map_err(|error| {
        let message = error
            .message()
            .replace("field", "key")
            .replace("variant", "name");
        let message = message
            .replace("f64 values", "numbers")
            .replace("f64", "a number")
            .replace("struct ", "a table for ");
        Fault::new(error.span().unwrap_or_default(), message)
    })
}

/// The table that is under `parent`, with its keys in lower case.
fn check_table<'a>(parent: &str, table: DeTable<'a>) -> Result<DeTable<'a>, Fault> {
    let mut checked = DeTable::new();
    for (key, mut value) in table {
        let name = plain(key.as_ref()).to_lowercase();
        check_value(parent, &name, false, &mut value)?;
        if checked
            .insert(Spanned::new(key.span(), name.into()), value)
            .is_some()
        {
            return Err(Fault::new(
                key.span(),
                format!("{} is given twice", shown(key.as_ref())),
            ));
        }
    }
    Ok(checked)
}

fn check_value(
    parent: &str,
    key: &str,
    inner: bool,
    value: &mut Spanned<DeValue>,
) -> Result<(), Fault> {
    let span = value.span();
    let refuse = |why: String| Err(Fault::new(span.clone(), format!("{} {why}", shown(key))));
    let number = match value.as_mut() {
        DeValue::Table(table) => {
            *table = check_table(key, std::mem::take(table))?;
            return Ok(());
        }
        DeValue::Array(list) => {
            let [fewest, most] = entries(parent, key, inner);
            if !(fewest..=most).contains(&list.len()) {
                let limit = match fewest {
                    0 => "no more than ".into(),
                    _ if fewest == most => String::new(),
                    _ => format!("{fewest} to "),
                };
                return refuse(format!(
                    "has {} entries; it takes {limit}{most}",
                    list.len()
                ));
            }
            return list
                .iter_mut()
                .try_for_each(|entry| check_value(parent, key, true, entry));
        }
        DeValue::String(text) => {
            match most_characters(key) {
                Some(most) if text.chars().count() > most => {
                    return refuse(format!("is longer than the limit of {most} characters"));
                }
                Some(_) => *text = printable(text).trim().to_owned().into(),
                None if numbers(key).is_some() => {
                    return refuse("takes plain numbers, with no quotes and no unit".into());
                }
                None => *text = plain(text).trim().to_lowercase().into(),
            }
            return Ok(());
        }
        DeValue::Integer(whole) => i64::from_str_radix(whole.as_str(), whole.radix())
            .map_or(f64::NAN, |whole| whole as f64),
        DeValue::Float(float) => float.as_str().parse().unwrap_or(f64::NAN),
        DeValue::Boolean(_) | DeValue::Datetime(_) => return Ok(()),
    };
    match numbers(key) {
        Some((least, most, unit)) if !(least..=most).contains(&number) => refuse(
            format!("has {number:?}; it must be {least} to {most}{unit}").replace(".0;", ";"),
        ),
        _ => Ok(()),
    }
}
