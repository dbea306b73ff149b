//! Lists of distances, in which an item may be a range such as `20..100yd`.

use crate::error::{Error, Result};
use crate::given::Given;
use crate::givens::Givens;
use crate::quantity;
use crate::text::{figures, plain, shown};
use crate::units::{LENGTH, Unit};
use windage_mechanics::Limit;

/// A range's step when none is given, in the range's unit.
const USUAL_STEP: &str = "10";
const STEP: Limit = Limit::new("every", 0.01, 1000.0, "m");
/// A step that ends within this share of itself from the range's end is at the end.
const ROUNDING: f64 = 1e-6;

/// Reads `--at` and `--every`: at most `most` distances in metres, each within `limit`.
///
/// A range has both its ends. A unit on either end serves for the other, and for the step. A
/// distance that has none is in the `bare` unit, if that is given.
pub fn read(
    at: &str,
    every: Option<&str>,
    bare: Option<&'static Unit>,
    limit: Limit,
    most: usize,
    givens: &mut Givens,
) -> Result<Vec<f64>> {
    let written = items(at);
    if every.is_some() && !written.iter().any(|item| item.contains("..")) {
        return Err(Error::Input(
            "--every is the step of a range, and --at has none; write one as in 20..100yd".into(),
        ));
    }
    let mut items = Vec::new();
    for item in written {
        match item.split_once("..") {
            Some(ends) => {
                let every = every.unwrap_or(USUAL_STEP);
                items.extend(range(ends, every, bare, limit, most)?);
            }
            None => items.push(or_in(&item, bare)),
        }
        if items.len() > most {
            return Err(Error::Input(format!(
                "--at is \"{}\", which is over {most} distances; take fewer, or a longer step with --every",
                shown(at)
            )));
        }
    }
    let list = givens.list("--at", &items.join(";"), LENGTH, limit, 1..=most);
    list.map_err(|error| match plain(at).rfind('-') {
        Some(1..) => Error::Input(format!("{error} (a range is written as in 20..60yd)")),
        _ => error,
    })
}

/// The text of one distance, with the `bare` unit added if it has none.
pub fn or_in(text: &str, bare: Option<&'static Unit>) -> String {
    match (bare, quantity::parse(text, LENGTH)) {
        (Some(unit), Ok(read)) if read.unit.is_none() => format!("{text} {}", unit.name()),
        _ => text.into(),
    }
}

/// The units that are written in such a list.
pub fn units(at: &str) -> Vec<&'static Unit> {
    let items = items(at);
    let ends = items.iter().flat_map(|item| item.split(".."));
    ends.filter_map(|end| quantity::parse(end, LENGTH).ok()?.unit)
        .collect()
}

fn items(at: &str) -> Vec<String> {
    let text = plain(at).replace("...", "..");
    quantity::items(&text.replace(" ..", "..").replace(".. ", ".."))
}

/// Each distance as text. One that is too long is cut off just past `most`.
fn range(
    (from, to): (&str, &str),
    every: &str,
    bare: Option<&'static Unit>,
    limit: Limit,
    most: usize,
) -> Result<Vec<String>> {
    let unit_of = |place, text| Ok(Given::read(place, text, LENGTH)?.unit);
    let first = unit_of("the start of --at", from)?;
    let written = unit_of("the end of --at", to)?.or(first).or(bare);
    let (unit, size) = written.map_or(("m", 1.0), |unit| (unit.name(), unit.size));
    let number = |place, text: &str, limit| -> Result<f64> {
        let mut given = Given::read(place, text, LENGTH)?;
        if given.unit.is_none() {
            given = Given::read(place, &format!("{text} {unit}"), LENGTH)?;
        }
        Ok(given.within(limit)? / size)
    };
    let start = number("the start of --at", from, limit)?;
    let end = number("the end of --at", to, limit)?;
    let step = number("--every", every, STEP)?;
    if end < start {
        return Err(Error::Input(format!(
            "--at has a range from {} down to {}; put the nearer first",
            shown(from),
            shown(to)
        )));
    }
    let item = |distance| format!("{} {}", figures(distance), written.map_or("", Unit::name));
    let mut items = Vec::new();
    for i in 0..=most {
        let distance = start + i as f64 * step;
        if distance > end - ROUNDING * step {
            break;
        }
        items.push(item(distance));
    }
    items.push(item(end));
    Ok(items)
}
