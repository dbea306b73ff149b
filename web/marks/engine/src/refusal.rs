//! Why a form has no answer, for the page to put into words.

use serde::Serialize;
use windage_archery::Error;
use windage_notation::marks::{NoTape, Tape};
use windage_notation::text::rounded;

/// Its figures are in the form's own units, and a `field` is the id of the one to put right.
#[derive(Serialize)]
#[serde(tag = "why", rename_all = "kebab-case")]
pub enum Refusal {
    Empty {
        field: String,
    },
    NotANumber {
        field: String,
    },
    /// Its comma could mark decimals or thousands.
    Ambiguous {
        field: String,
        decimal: String,
        thousands: String,
    },
    OutOfRange {
        field: String,
        min: f64,
        max: f64,
    },
    /// Only one of the sight's two lengths is given.
    BothLengths {
        field: &'static str,
    },
    /// The marks suit a scale in the `better` unit.
    Scale {
        field: &'static str,
        better: &'static str,
    },
    /// No bow has these marks with clicks of that size.
    Click {
        field: &'static str,
    },
    OneMark,
    Repeated {
        distance: f64,
    },
    TooAlike,
    Impossible,
    OutOfReach {
        field: String,
        distance: f64,
        reach: f64,
    },
    TooManyRows {
        field: &'static str,
        most: usize,
    },
    TapeOfDoubtfulMarks,
    TapeOfAnotherBow,
    TapeTooShort {
        field: &'static str,
        distance: u32,
    },
    TapeTooLong {
        field: &'static str,
        distance: u32,
        most: f64,
    },
    NeedsChineseFont,
    /// One that the form should not be able to cause, in English.
    Other {
        message: String,
    },
}

impl Refusal {
    /// The limits are rounded inwards to three figures, so that each is itself allowed.
    pub fn out_of_range(field: String, min: f64, max: f64) -> Self {
        let rounded_up = |limit: f64| {
            /// A limit this near a round figure, in its last place, is that figure.
            const ROUNDING: f64 = 1e-7;
            let place = 10f64.powi(limit.abs().log10().floor() as i32 - 2);
            rounded((limit / place - ROUNDING).ceil() * place, 4)
        };
        Self::OutOfRange {
            field,
            min: rounded_up(min),
            max: -rounded_up(-max),
        }
    }

    /// For a form whose distances are in units of `size` metres.
    pub fn of(error: Error, size: f64) -> Self {
        match error {
            Error::OneReading => Self::OneMark,
            Error::RepeatedDistance(distance) => Self::Repeated {
                distance: distance / size,
            },
            Error::ReadingsTooAlike => Self::TooAlike,
            Error::ImpossibleReadings => Self::Impossible,
            Error::OutOfReach { distance, reach } => Self::OutOfReach {
                field: "to".into(),
                distance: distance / size,
                reach: reach / size,
            },
            other => Self::Other {
                message: other.to_string(),
            },
        }
    }

    /// The same for a tape.
    pub fn of_tape(why: NoTape, size: f64) -> Self {
        let field = "to";
        match why {
            NoTape::MarksDisagree => Self::TapeOfDoubtfulMarks,
            NoTape::AnotherBow => Self::TapeOfAnotherBow,
            NoTape::TooShort(distance) => Self::TapeTooShort { field, distance },
            NoTape::TooLong(distance) => Self::TapeTooLong {
                field,
                distance,
                most: Tape::LONGEST,
            },
            NoTape::NoMark(error) => Self::of(error, size),
            NoTape::NeedsChineseFont => Self::NeedsChineseFont,
            NoTape::BadFont => Self::Other {
                message: "a font is damaged; reload the page".into(),
            },
        }
    }
}
