//! Values that a field could hold, but that an archer is unlikely to have meant. Each is
//! refused, with the way to write either meaning plainly.

use crate::given::Given;
use crate::text::figures;
use crate::units::{GRAIN, INCH};
use windage_archery::{BowSpec, Field, Setup};

/// Wood is sold in up to about this many pounds, and hardly a shaft is sold so stiff.
pub const MOST_POUNDS_OF_SPINE: f64 = 120.0;

/// Whether a field's mass (kg) would be a usual one if its grams were grains, and is not as it is.
pub fn looks_like_grains(field: &Field, mass: f64) -> bool {
    let least_grams = match field.path {
        "arrow.vanes.mass" => 2.0,
        "arrow.nock" | "arrow.wrap" => 4.0,
        "arrow.insert" => 10.0,
        "arrow.point" => 50.0,
        "arrow.shaft" => 100.0,
        "bow.speed_with" => 200.0,
        _ => return false,
    };
    mass >= least_grams / 1e3
}

/// Whether a field is a bow's speed, and the number is likely to be in feet a second. A compound's
/// metres a second can be a light bow's feet, so the rest of the file decides those.
fn looks_like_fps(field: &Field, number: f64, is_imperial: bool) -> bool {
    let least = if is_imperial { 70.0 } else { 120.0 };
    matches!(field.path, "bow.speed" | "bow.ibo_speed") && (least..=450.0).contains(&number)
}

/// Whether the draw, from grip to string, is longer than the arrow, as the one that shops quote often is.
pub fn looks_like_amo_draw(setup: &Setup) -> bool {
    /// A point stands about this far beyond the shaft, m.
    const POINT: f64 = 0.5 * INCH;
    setup.arrow.length + POINT < setup.bow.draw_length
}

/// The refusal, if what was `given` for a `field` of this `setup` is likely a slip.
/// `is_imperial` says whether the file has inches, pounds or the like elsewhere.
pub fn of(field: &Field, given: &Given, setup: &Setup, is_imperial: bool) -> Option<String> {
    let n = given.number;
    // What is past its limits is refused for that, but feet a second are past them as often as not.
    if field.check(setup).is_err() && !(given.is_bare() && looks_like_fps(field, n, is_imperial)) {
        return None;
    }
    let why = if given.is_bare()
        && let Some([likely, si]) = units_of_bare(field, n, is_imperial)
    {
        format!(" with no unit; did you mean \"{n} {likely}\"? If not, write \"{n} {si}\"")
    } else if field.path == "arrow.spine" && n <= MOST_POUNDS_OF_SPINE {
        let inches = figures(n / 1e3);
        format!(
            ", which is stiffer than shafts are sold; for pounds of spine write \"{n}#\", and for a deflection write \"{inches} in\""
        )
    } else if given.spelling() == "g" && looks_like_grains(field, given.si) {
        let grains = given.si / GRAIN;
        format!(
            ", which is {grains:.0} grains; for grains write \"{n} gr\", and for grams write \"{n} grams\""
        )
    } else if field.path == "bow.draw_length" && looks_like_amo_draw(setup) {
        let [quoted, longer] =
            [0.0, BowSpec::AMO_ALLOWANCE].map(|more| figures((given.si + more) / INCH));
        format!(
            ", which is from grip to string, and is longer than the arrow; if it is the length that shops quote, write amo_draw_length = \"{quoted} in\", and if it is from grip to string, write amo_draw_length = \"{longer} in\""
        )
    } else {
        return None;
    };
    Some(given.quoted() + &why)
}

/// The unit that a bare number is likely to be in, if that is not SI's, and then SI's.
fn units_of_bare(field: &Field, number: f64, is_imperial: bool) -> Option<[&'static str; 2]> {
    /// No bow pulls so few newtons.
    const MOST_POUNDS: f64 = 80.0;
    match field.path {
        "bow.draw_weight" if is_imperial || number <= MOST_POUNDS => Some(["lb", "N"]),
        _ if looks_like_fps(field, number, is_imperial) => Some(["fps", "m/s"]),
        "bow.frame.mass" | "bow.frame.stabiliser_mass" if is_imperial => Some(["lb", "kg"]),
        // A click of 0.05 mm and one of 0.002 in would both pass for metres.
        "sight.unit" => Some(["mm", "m"]),
        _ => None,
    }
}
