//! How much matter a part holds.

use crate::error::Result;
use crate::givens::Givens;
use crate::table::Table;
use crate::units::{DENSITY, FORCE, Kind, MASS, MASS_PER_AREA, MASS_PER_LENGTH};
use windage_mechanics::{Amount, Limit, Shape};

const WEIGHT: Limit = Limit::new("weight", 1e-12, 1e20, "N");

/// The units of a shape's density, which is taken over its length, its area or its volume, and the
/// amount that such a density is.
fn density_of(shape: &Shape) -> (Kind, fn(f64) -> Amount) {
    match shape {
        Shape::Rod { .. } | Shape::Hoop { .. } => (MASS_PER_LENGTH, Amount::PerLength),
        Shape::Plate { .. } | Shape::Disc { .. } | Shape::Shell { .. } => {
            (MASS_PER_AREA, Amount::PerArea)
        }
        _ => (DENSITY, Amount::Density),
    }
}

/// The one key that says how much of a part there is. A hole may have none.
pub fn key(table: &Table, is_hole: bool) -> Result<Option<&'static str>> {
    let mut given = vec!["mass", "weight", "density"];
    given.retain(|key| table.has(key));
    let count = given.len();
    if count > 1 || (count == 0 && !is_hole) {
        let why = format!("has {count} of mass, weight and density; it must have exactly one");
        return table.refuse("", &why);
    }
    Ok(given.pop())
}

/// `gravity` (m/s²) turns a weight into a mass.
pub fn read(
    table: &Table,
    key: &str,
    shape: &Shape,
    gravity: f64,
    givens: &mut Givens,
) -> Result<Amount> {
    let place = table.place(key);
    let written = |kind| table.required(key, table.amount(key, kind)?);
    Ok(match key {
        "mass" => Amount::Mass(givens.read(&place, &written(MASS)?, MASS, key)?),
        "density" => {
            let (units, amount) = density_of(shape);
            amount(givens.read(&place, &written(units)?, units, key)?)
        }
        _ => Amount::Mass(givens.within(&place, &written(FORCE)?, FORCE, WEIGHT)? / gravity),
    })
}
