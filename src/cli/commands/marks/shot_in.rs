//! The marks that were shot in, from flags and a file, and the unit of distances that have none.

use crate::cli::failure::{Failure, Result};
use crate::cli::input::file::{self, MEGABYTE};
use crate::cli::output;
use std::path::PathBuf;
use windage_archery::Limit;
use windage_notation::marks::{self, Bow, SheetReader, Written};
use windage_notation::units::{NUMBER, Unit};
use windage_notation::{Givens, optional_name};

#[derive(clap::Args)]
pub struct ShotIn {
    /// A mark that you have shot in on level ground, as in 30m=41.5. Give two or more
    #[arg(long, value_name = "D=READING", allow_hyphen_values = true)]
    mark: Vec<String>,
    /// A file of them: a table, or notes with a distance and a mark on each line
    #[arg(long, value_name = "FILE.csv")]
    marks: Option<PathBuf>,
    /// Which of the file's columns have the distances and the marks, from 1 [default: found by their numbers]
    #[arg(long, value_name = "N,N", requires = "marks")]
    columns: Option<String>,
    /// m or yd, for distances with no unit [default: the file's own, or that of the other distances]
    #[arg(long, value_name = "NAME")]
    distance_unit: Option<String>,
}

impl ShotIn {
    /// What `--distance-unit` says.
    pub fn unit(&self) -> Result<Option<&'static Unit>> {
        Ok(optional_name("--distance-unit", &self.distance_unit)?)
    }

    /// Those of the file, and those of the flags.
    pub fn read(&self, bow: &Bow, givens: &mut Givens) -> Result<[Vec<Written>; 2]> {
        let mut in_file = Vec::new();
        if let Some(path) = &self.marks {
            let reader = SheetReader {
                name: &file::name(path),
                bow,
                unit: self.unit()?,
                columns: self.columns(givens)?,
            };
            let sheet = reader.read(&file::text(path, MEGABYTE)?)?;
            output::warn_of(&sheet.notices);
            in_file = sheet.marks;
        }
        let flags = self
            .mark
            .iter()
            .map(|text| marks::read_flag(text, bow.division));
        Ok([in_file, flags.collect::<Result<_, _>>()?])
    }

    fn columns(&self, givens: &mut Givens) -> Result<Option<[usize; 2]>> {
        let Some(text) = &self.columns else {
            return Ok(None);
        };
        let limit = Limit::new("columns", 1.0, 1000.0, "");
        let numbers = givens.list("--columns", text, NUMBER, limit, 2..=2)?;
        if numbers.iter().any(|number| number.fract() != 0.0) {
            return Err(Failure::Input(
                "--columns takes two whole numbers, as in 1,3".into(),
            ));
        }
        Ok(Some([0, 1].map(|i| numbers[i] as usize - 1)))
    }
}

/// The one unit among those that are written, or `None` if none is. It is needed for a distance
/// that has no unit, so two are refused.
pub fn only_unit(
    mut written: impl Iterator<Item = &'static Unit>,
) -> Result<Option<&'static Unit>> {
    let first = written.next();
    match first.zip(written.find(|&unit| Some(unit) != first)) {
        Some((one, other)) => Err(unit_in_doubt(&format!(
            "others are in both {} and {}",
            one.name(),
            other.name()
        ))),
        None => Ok(first),
    }
}

pub fn unit_in_doubt(why: &str) -> Failure {
    Failure::Input(format!(
        "a distance has no unit, and {why}; give --distance-unit m or --distance-unit yd"
    ))
}
