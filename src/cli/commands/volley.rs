//! `windage volley`: many arrows, and their group.

use super::shoot::{Aiming, spot_in_words};
use crate::cli::failure::Result;
use crate::cli::flags::World;
use crate::cli::output::progress::Progress;
use crate::cli::output::{Json, Plot, facts, fixed, plot};
use crate::words::Words;
use crate::words::commands::{arrow::SETUP, shoot as t};

use serde_json::json;
use std::time::Instant;
use windage_archery::{self as archery, Face, Group};
use windage_notation::Givens;
use windage_notation::units::ANGLE;

#[derive(clap::Args)]
pub struct Volley {
    #[command(flatten)]
    aiming: Aiming,
    /// How many arrows
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    shots: String,
    /// The aim's standard deviation on each axis, as in 0.5mrad [default: 0]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    spread: Option<String>,
    /// It changes no figure [default: one for each core]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    threads: Option<String>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    plot: Plot,
    #[command(flatten)]
    world: World,
}

impl Volley {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let shots = givens.count("--shots", &self.shots, archery::Volley::SHOTS)?;
        let threads = self.threads(givens)?;
        let spread = self.spread.as_deref().unwrap_or("0");
        let spread = givens.within("--spread", spread, ANGLE, archery::Volley::SPREAD)?;
        let (outing, range, aim) = self.aiming.settle(&self.world, givens, words)?;
        let mut volley = archery::Volley::new(aim, shots);
        volley.spread = spread;
        volley.seed = outing.seed;
        volley.threads = threads;

        let progress = Progress::new(words.say(t::SHOOTING), shots);
        let mut landed = 0;
        let began = Instant::now();
        let group = outing.rig.volley(&range, &outing.wind, &volley, |done| {
            progress.advance(done - landed);
            landed = done;
        })?;
        let elapsed = began.elapsed().as_secs_f64();
        drop(progress);

        let mean = group.mean();
        let deviation = group.deviation();
        self.plot.draw(|| {
            let title = words.fill(t::VOLLEY_TITLE, &[&shots, &fixed(group.mean_score(), 2)]);
            plot::face::draw(&title, range.face(), group.sample(), Some(&group), words)
        })?;
        let json = json!({
            "setup": outing.name,
            "shots": shots,
            "crossed": group.crossed(),
            "mean_right_m": mean.map(|mean| mean.x),
            "mean_up_m": mean.map(|mean| mean.y),
            "sd_right_m": deviation.map(|sd| sd.x),
            "sd_up_m": deviation.map(|sd| sd.y),
            "mean_score": group.mean_score(),
            "elapsed_s": elapsed,
        });
        self.json.print(&json, || {
            report(&outing.name, shots, &group, range.face(), elapsed, words)
        })
    }

    fn threads(&self, givens: &mut Givens) -> Result<usize> {
        let limit = archery::Volley::THREADS;
        if let Some(text) = &self.threads {
            return Ok(givens.count("--threads", text, limit)? as usize);
        }
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(cores.min(limit.max as usize))
    }
}

fn report(
    setup: &str,
    shots: u64,
    group: &Group,
    face: Face,
    elapsed: f64,
    words: Words,
) -> String {
    let none = || words.say(t::NONE).into();
    let middle = group
        .mean()
        .map_or_else(none, |mean| spot_in_words(mean, words));
    let deviation = group.deviation().map_or_else(none, |sd| {
        words.fill(
            t::SPREAD,
            &[&fixed(sd.x * 100.0, 1), &fixed(sd.y * 100.0, 1)],
        )
    });
    facts([
        words.fact(SETUP, &[&setup]),
        words.fact(t::SHOTS, &[&shots, &group.crossed()]),
        words.fact(t::MIDDLE, &[&middle]),
        words.fact(t::DEVIATION, &[&deviation]),
        words.fact(
            t::MEAN_SCORE,
            &[&fixed(group.mean_score(), 3), &face.rings()],
        ),
        words.fact(t::ELAPSED, &[&fixed(elapsed, 3)]),
    ])
}
