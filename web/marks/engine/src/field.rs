//! One field of the form: its unit, its range, and reading what was typed in it.

use crate::refusal::Refusal;
use windage_archery::{self as archery, Limit, Marks, Setup};
use windage_notation::text::rounded;
use windage_notation::units::{ANGLE, Kind, LENGTH, NUMBER, SPEED, TEMPERATURE, Unit};
use windage_notation::{Fault, quantity};

/// A value this share beyond a limit is at the limit, since a change of unit rounds.
const ROUNDING: f64 = 1e-9;

/// What a field takes.
#[derive(Clone, Copy)]
pub struct Measure {
    kind: Kind,
    /// Of a bare number, when the form is in metres and when it is in yards.
    units: [&'static str; 2],
    /// The least and the most, in SI.
    range: [f64; 2],
}

const fn measure(kind: Kind, units: [&'static str; 2], range: [f64; 2]) -> Measure {
    Measure { kind, units, range }
}

const fn ends(limit: Limit) -> [f64; 2] {
    [limit.min, limit.max]
}

pub const DISTANCE: Measure = measure(LENGTH, ["m", "yd"], ends(Marks::DISTANCE));
pub const READING: Measure = measure(NUMBER, ["", ""], ends(Marks::READING));
/// From half a yard.
pub const STEP: Measure = measure(LENGTH, ["m", "yd"], [0.4572, 100.0]);
pub const SLOPE: Measure = measure(
    ANGLE,
    ["deg", "deg"],
    [-80f64.to_radians(), 80f64.to_radians()],
);
pub const BOW_SPEED: Measure = measure(SPEED, ["m/s", "fps"], [20.0, 130.0]);
pub const WARMTH: Measure = measure(TEMPERATURE, ["C", "F"], [213.15, 333.15]);
pub const ALTITUDE: Measure = measure(LENGTH, ["m", "ft"], [-500.0, 9000.0]);

impl Measure {
    /// For the length at this `path` of a setup, which is typed in the `metric` unit or in inches.
    pub fn of_setup(path: &str, metric: &'static str) -> Self {
        let limit = archery::Field::at(path).and_then(|field| field.limit(&Setup::default()));
        measure(LENGTH, [metric, "in"], limit.map_or([0.0; 2], ends))
    }

    /// The same, from no less than `least`.
    pub fn from(self, least: f64) -> Self {
        measure(self.kind, self.units, [least, self.range[1]])
    }

    fn unit(self, in_yards: bool) -> Option<&'static Unit> {
        self.kind.unit(self.units[usize::from(in_yards)])
    }

    /// A bare number is in the form's unit.
    fn parse(self, text: &str, in_yards: bool) -> Result<quantity::Quantity, Fault> {
        match (quantity::parse(text, NUMBER), self.unit(in_yards)) {
            (Ok(_), Some(unit)) => quantity::parse(&format!("{text} {}", unit.name()), self.kind),
            _ => quantity::parse(text, self.kind),
        }
    }

    /// The `text` of the field with this `id`, in SI, or `None` if it is empty.
    pub fn read(self, id: &str, text: &str, in_yards: bool) -> Result<Option<f64>, Refusal> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let field = id.to_owned();
        let si = match self.parse(text, in_yards) {
            Ok(quantity) => quantity.si,
            Err(Fault::Ambiguous {
                decimal, thousands, ..
            }) => {
                return Err(Refusal::Ambiguous {
                    field,
                    decimal,
                    thousands,
                });
            }
            Err(_) => return Err(Refusal::NotANumber { field }),
        };
        let [min, max] = self.range;
        let nearest = si.clamp(min, max);
        if (si - nearest).abs() > ROUNDING * nearest.abs() {
            let shown = |si| self.unit(in_yards).map_or(si, |unit| unit.number_for(si));
            return Err(Refusal::out_of_range(field, shown(min), shown(max)));
        }
        Ok(Some(nearest))
    }

    /// The same for a field that may not be empty.
    pub fn needed(self, id: &str, text: &str, in_yards: bool) -> Result<f64, Refusal> {
        let field = id.to_owned();
        self.read(id, text, in_yards)?
            .ok_or(Refusal::Empty { field })
    }

    /// What a bare number becomes, to five figures, when the form's units change to or from yards.
    pub fn converted(self, text: &str, to_yards: bool) -> Option<String> {
        quantity::parse(text, NUMBER).ok()?;
        let si = self.parse(text, !to_yards).ok()?.si;
        let number = self.unit(to_yards)?.number_for(si);
        // What is only rounding, as in 0 °C, is dropped.
        let number = (number * 1e9).round() / 1e9 + 0.0;
        Some(rounded(number, 5).to_string())
    }
}
