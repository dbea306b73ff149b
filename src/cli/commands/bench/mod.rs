//! `windage bench`: the speed and memory of frames, meshes, long rounds and full shelves, and what skill is worth.

mod meshes;
mod rounds;
mod roving;
mod shelf;
mod skill;
#[cfg(feature = "window")]
mod walk;

use crate::cli::failure::{Failure, Result};
use crate::cli::language::Lang;
use crate::cli::output::{self, facts, fixed};
use crate::words::commands::bench as t;
use crate::words::{Phrase, Words};
use std::path::Path;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Bench {
    #[command(subcommand)]
    what: What,
    #[command(flatten)]
    lang: Lang,
}

#[derive(clap::Subcommand)]
enum What {
    /// Play scripted shots in a 1280×720 window, with 100 and with 10,000 arrows in the round
    #[cfg(feature = "window")]
    Frames(Drawing),
    /// Play a scripted shot at each station of the course, beside the practice field
    #[cfg(feature = "window")]
    Stations(Drawing),
    /// Walk thirty marks of a roving in the window, and time how soon each is ready
    #[cfg(feature = "window")]
    Walk(Drawing),
    /// Read and weigh meshes of 100,000 and 1,000,000 triangles
    Mesh,
    /// Open saved rounds of 10,000 and 100,000 arrows
    Round,
    /// Start with 1,000 and with 10,000 saved games
    Shelf,
    /// Have scripted players shoot a year of dailies, and 1,000 matches against each rival
    Skill,
    /// Have scripted players walk rovings, to show that each card can be hit and each choice is real
    Roving {
        /// How many routes
        #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..=100_000))]
        seeds: u64,
    },
}

#[cfg(feature = "window")]
#[derive(clap::Args)]
struct Drawing {
    /// low, medium or high [default: what suits the graphics adapter]
    #[arg(long, value_name = "NAME")]
    quality: Option<String>,
}

#[cfg(feature = "window")]
impl Drawing {
    fn measure(
        &self,
        measure: fn(Option<windage_game::Quality>, Words) -> Result<Facts, String>,
        words: Words,
    ) -> Result<Facts> {
        let quality = windage_notation::optional_name("--quality", &self.quality)?;
        measure(quality, words).map_err(Failure::NoAnswer)
    }
}

type Facts = Vec<(&'static str, String)>;

impl Bench {
    pub fn run(&self) -> Result<()> {
        let words = self.lang.words()?;
        let mut found = match &self.what {
            #[cfg(feature = "window")]
            What::Frames(drawing) => drawing.measure(crate::view::benchmark::frames, words),
            #[cfg(feature = "window")]
            What::Stations(drawing) => drawing.measure(crate::view::benchmark::stations, words),
            #[cfg(feature = "window")]
            What::Walk(drawing) => drawing.measure(walk::measure, words),
            What::Mesh => in_scratch(meshes::measure, words),
            What::Round => in_scratch(rounds::measure, words),
            What::Shelf => in_scratch(shelf::measure, words),
            What::Skill => return print_skill(skill::measure(words)),
            What::Roving { seeds } => return print_skill(roving::measure(*seeds, words)),
        }?;
        found.push(match peak_memory() {
            Some(megabytes) => words.fact(t::PEAK_MEMORY, &[&megabytes]),
            None => words.fact(t::NO_PEAK_MEMORY, &[]),
        });
        output::print(&facts(found))
    }
}

/// What scripted players have done, which has nothing to do with memory.
fn print_skill(found: Result<Facts, windage_archery::Error>) -> Result<()> {
    output::print(&facts(
        found.map_err(|error| Failure::NoAnswer(error.to_string()))?,
    ))
}

/// In megabytes.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes: f64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(fixed(kibibytes * 1024.0 / 1e6, 0))
}

type Measured = Result<Facts, Box<dyn std::error::Error>>;

fn in_scratch(measure: fn(&Path, Words) -> Measured, words: Words) -> Result<Facts> {
    let measured = match tempfile::tempdir() {
        Ok(folder) => measure(folder.path(), words),
        Err(error) => Err(error.into()),
    };
    measured.map_err(|error| Failure::NoAnswer(format!("the benchmark failed: {error}")))
}

/// The least time of three, s.
fn best<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed().as_secs_f64()
    };
    (0..3).map(time).fold(f64::MAX, f64::min)
}

fn compared(phrase: Phrase, small: f64, large: f64, words: Words) -> (&'static str, String) {
    words.fact(phrase, &[&fixed(large, 3), &fixed(large / small, 1)])
}
