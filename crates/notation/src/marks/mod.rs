//! Sight marks as archers write them down, what their fit assumes, and a tape to print.

mod assumptions;
mod columns;
mod distance_units;
mod font;
mod grid;
mod labels;
mod paper;
mod scale;
mod sheet;
mod tape;

pub use assumptions::{Assumptions, Phrasebook};
pub use font::Fonts;
pub use paper::Paper;
pub use scale::Bow;
pub use sheet::{Sheet, SheetReader};
pub use tape::{NoTape, Tape, places};

use crate::error::{Error, Result};
use crate::given::Given;
use crate::text::{plain, shown};
use crate::units::{LENGTH, Unit};
use grid::Number;
use windage_archery::{Marks, Reading};

/// What is taken for the eye's height above the shaft with no sight, m. Such archers anchor at the
/// corner of the mouth, and not under the chin.
pub const EYE_WITHOUT_SIGHT: f64 = 0.06;

/// A mark that was shot in, as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    /// The distance, in its `unit`.
    pub distance: f64,
    /// `None` until that is known.
    pub unit: Option<&'static Unit>,
    /// What the scale read, in its divisions.
    pub mark: f64,
}

impl Written {
    /// In metres, which is what a distance with no unit is taken to be in.
    pub fn reading(&self) -> Reading {
        let distance = self.unit.map(|unit| unit.to_si(self.distance));
        Reading::new(distance.unwrap_or(self.distance), self.mark)
    }
}

/// Reads `DISTANCE=READING`, for a scale whose divisions are `division` metres long.
pub fn read_flag(text: &str, division: f64) -> Result<Written> {
    let text = plain(text);
    let [distance, mark] = text.split('=').collect::<Vec<_>>()[..] else {
        return Err(Error::Input(format!(
            "--mark is \"{}\"; it must be a distance and what the scale reads there, as in 30m=41.5, with a --mark for each",
            shown(&text)
        )));
    };
    written("--mark", distance, &reading_text(mark, None), division)
}

/// A reading with its unit of length, or else the `usual` one, or else none. Any other word after
/// it, such as `clicks` or `turns`, is the archer's name for a division.
fn reading_text(text: &str, usual: Option<&'static Unit>) -> String {
    match Number::of(text) {
        Some(number) => number.with_unit(number.unit().or(usual)),
        None => text.into(),
    }
}

/// A reading with a unit is a length along the scale, and a bare one is in divisions.
fn written(place: &str, distance: &str, mark: &str, division: f64) -> Result<Written> {
    let distance = Given::read(&format!("{place}: the distance"), distance, LENGTH)?;
    distance.within(Marks::DISTANCE)?;
    let mark = Given::read(&format!("{place}: the reading"), mark, LENGTH)?;
    let divisions = match mark.unit {
        Some(_) => mark.si / division,
        None => mark.si,
    };
    Ok(Written {
        distance: distance.number,
        unit: distance.unit,
        mark: Marks::READING
            .check(divisions)
            .map_err(|bad| Error::Input(format!("{place}: the {bad}")))?,
    })
}
