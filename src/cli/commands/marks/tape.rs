//! The tape of `windage marks`, or why there is none.

use super::report::Report;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::file;
use crate::fonts;
use std::path::Path;
use windage_notation::marks::{Assumptions, Fonts, NoTape, Paper, Tape};

pub fn pdf(report: &Report, distances: &[f64], paper: Paper) -> Result<Vec<u8>> {
    // A tape is passed round, so it does not say where on the disk its setup is.
    let name = &file::own_name(Path::new(report.basis.setup));
    let tape = Tape {
        basis: Assumptions {
            setup: name,
            ..report.basis
        },
        name,
        distances,
        paper,
    };
    let fonts = Fonts {
        letters: fonts::LETTERS,
        chinese: Some(fonts::CHINESE),
    };
    let unit = report.system.distance().name;
    tape.pdf(fonts).map_err(|why| match why {
        NoTape::MarksDisagree | NoTape::AnotherBow => Failure::NoAnswer(format!(
            "there is no tape while the marks are in doubt: {}",
            report.doubts().join("; and ")
        )),
        NoTape::TooShort(first) => Failure::Input(format!(
            "a tape needs a range of distances that goes beyond {first} {unit}"
        )),
        NoTape::TooLong(last) => Failure::Input(format!(
            "the tape is longer than the {} mm that fit on a page; end it at {last} {unit}",
            Tape::LONGEST
        )),
        NoTape::NoMark(error) => Failure::NoAnswer(error.to_string()),
        NoTape::NeedsChineseFont | NoTape::BadFont => {
            Failure::NoAnswer("the tape's fonts cannot be read".into())
        }
    })
}
