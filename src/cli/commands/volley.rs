//! `windage volley`: many arrows, and their group.

use super::shoot::{Aiming, spot_in_words};
use crate::cli::failure::Result;
use crate::cli::flags::{Outing, World};
use crate::cli::input::{Givens, units::ANGLE};
use crate::cli::output::{Json, Plot, facts, plot};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::time::Instant;
use windage_archery::Limit;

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
    pub fn run(&self) -> Result<()> {
        use windage_archery::Volley;
        let mut givens = Givens::default();
        let mut count = |flag, text, limit: Limit| givens.count(flag, text, limit);
        let shots = count("--shots", &self.shots, Volley::SHOTS)?;
        let threads = self
            .threads
            .as_ref()
            .map(|text| count("--threads", text, Volley::THREADS))
            .transpose()?;
        let spread = givens.within(
            "--spread",
            self.spread.as_deref().unwrap_or("0"),
            ANGLE,
            Volley::SPREAD,
        )?;
        let (
            Outing {
                name,
                rig,
                wind,
                seed,
                ..
            },
            range,
            aim,
        ) = self.aiming.settle(&self.world, &mut givens)?;
        let mut volley = Volley::new(aim, shots);
        let cores = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(Volley::THREADS.max as usize);
        (volley.spread, volley.seed, volley.threads) =
            (spread, seed, threads.map_or(cores, |count| count as usize));

        // The bar draws only on a terminal, and only once the run has proved long.
        let style =
            ProgressStyle::with_template("{bar:40} {human_pos} of {human_len} arrows, {eta} left");
        let bar = ProgressBar::new(shots).with_style(style.expect("the template is well formed"));
        let began = Instant::now();
        let group = rig.volley(&range, &wind, &volley, |done| {
            if began.elapsed().as_secs_f64() > 0.3 {
                bar.set_position(done);
            }
        });
        let elapsed = began.elapsed().as_secs_f64();
        bar.finish_and_clear();
        let group = group.map_err(|error| givens.explain(error))?;

        let (mean, deviation) = (group.mean(), group.deviation());
        self.plot.draw(|| {
            let title = format!(
                "{shots} arrows average {:.2}; the ellipse holds 95 %",
                group.mean_score()
            );
            plot::face::draw(&title, range.face(), group.sample(), Some(&group))
        })?;
        let json = json!({
            "setup": name,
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
            facts([
                ("setup", name.clone()),
                (
                    "shots",
                    format!(
                        "{shots}, of which {} crossed the face's plane",
                        group.crossed()
                    ),
                ),
                ("middle", mean.map_or("none".into(), spot_in_words)),
                (
                    "deviation",
                    deviation.map_or("none".into(), |sd| {
                        format!("{:.1} cm across, {:.1} cm up", sd.x * 100.0, sd.y * 100.0)
                    }),
                ),
                (
                    "mean score",
                    format!("{:.3} of {}", group.mean_score(), range.face().rings()),
                ),
                ("elapsed", format!("{elapsed:.3} s")),
            ])
        })
    }
}
