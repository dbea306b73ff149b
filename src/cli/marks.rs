//! The times or distances at which a command reports.

use super::failure::Result;
use super::output::{JsonOrCsv, Plot};
use windage_mechanics::Limit;
use windage_notation::Givens;
use windage_notation::text::rounded;
use windage_notation::units::{Kind, TIME};

const MOST_ROWS: f64 = 100_000.0;
/// The most steps when `--every` is left out.
const USUAL_ROWS: f64 = 10.0;
/// The limits of `--every`, in SI.
const LEAST_STEP: f64 = 1e-12;
const GREATEST_STEP: f64 = 1e9;
/// A span shorter than this, in SI, is stepped as if it were this long.
const LEAST_SPAN: f64 = 1e-9;
/// A mark within this fraction of the end differs from it only by rounding.
const ROUNDING: f64 = 1e-9;

/// The flags of a result that has a row for each of some times.
#[derive(clap::Args)]
pub struct Timeline {
    /// The time between rows
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    every: Option<String>,
    #[command(flatten)]
    pub form: JsonOrCsv,
    #[command(flatten)]
    pub plot: Plot,
}

impl Timeline {
    /// Those of its rows, from 0 to `end`, s.
    pub fn times(&self, end: f64, givens: &mut Givens) -> Result<Vec<f64>> {
        rows(end, &self.every, TIME, givens)
    }
}

/// From 0 to `end` by `--every`, or by a round step that gives about ten rows. The last is `end`.
pub fn rows(end: f64, every: &Option<String>, kind: Kind, givens: &mut Givens) -> Result<Vec<f64>> {
    let least = (end / MOST_ROWS).max(LEAST_STEP);
    let limit = Limit::new("every", least, GREATEST_STEP, "");
    let step = match every {
        Some(text) => givens.within("--every", text, kind, limit)?,
        None => round_step(end),
    };
    // Twelve figures keep 3 × 0.1 at 0.3.
    let mut marks: Vec<f64> = (0..)
        .map(|i| rounded(f64::from(i) * step, 12))
        .take_while(|&mark| mark < end * (1.0 - ROUNDING))
        .collect();
    marks.push(end);
    Ok(marks)
}

/// From 0 to `end` in so many equal steps, for a plot.
pub fn even(end: f64, steps: u32) -> Vec<f64> {
    let mark = |i| (end * f64::from(i) / f64::from(steps)).min(end);
    (0..=steps).map(mark).collect()
}

fn round_step(end: f64) -> f64 {
    let decade = 10f64.powf((end.max(LEAST_SPAN) / USUAL_ROWS).log10().floor());
    let steps = [1.0, 2.0, 5.0, 10.0].map(|size| size * decade);
    steps
        .into_iter()
        .find(|step| end / step <= USUAL_ROWS)
        .unwrap_or(end)
}
