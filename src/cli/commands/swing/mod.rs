//! `windage swing`: bodies on joints.

mod energy;
mod follow;
mod rows;
mod steps;

use super::mass::title;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::body;
use crate::cli::marks;
use crate::cli::output::plot::{self, film::Film};
use crate::cli::output::{self, JsonOrCsv, Plot, figures};
use crate::words::Words;
use crate::words::students::*;
use follow::Follower;
use serde_json::json;
use std::path::PathBuf;
use std::time::Instant;
use windage_mechanics::Limit;
use windage_notation::scene::Scene;
use windage_notation::{Givens, units};

const TIME: Limit = Limit::new("time", 0.0, 1e6, "s");
/// The most bodies in all the rows together.
const MOST_ENTRIES: usize = 200_000;
const PLOT_STEPS: u32 = 2000;
/// The equal times that a plot's poses part the run into.
const POSES: u32 = 8;

#[derive(clap::Args)]
pub struct Swing {
    /// A swing file, which lists bodies and joints
    file: PathBuf,
    /// How long they move
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    time: String,
    /// The time between rows
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    every: Option<String>,
    /// The time step [default: 0.5 ms, or less to suit the quickest motion and hold the energy]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    step: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
}

impl Swing {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let time = givens.within("--time", &self.time, units::TIME, TIME)?;
        let times = marks::rows(time, &self.every, units::TIME, givens)?;
        let scene = body::load_scene(&self.file, words)?;
        if times.len() * scene.bodies.len() > MOST_ENTRIES {
            let rows = times.len();
            let bodies = scene.bodies.len();
            let message = words.fill(TOO_MANY_ENTRIES, &[&rows, &bodies, &MOST_ENTRIES]);
            return Err(Failure::Input(message));
        }
        let job = steps::Job {
            scene: &scene,
            time,
            times: &times,
            words,
        };
        let (follower, states) = match &self.step {
            Some(text) => job.run_at(givens.within("--step", text, units::TIME, steps::STEP)?)?,
            None => job.run()?,
        };
        let step = follower.step;
        output::warn_of(&follower.notices());
        self.plot.draw(|| self.draw(&scene, time, step, words))?;
        if self.form.is_csv() {
            let json = json!({ "rows": rows::by_body(&scene, &states) });
            return self.form.print(&json, "rows", String::new);
        }
        let json = json!({
            "time_s": time,
            "step_s": step,
            "widest_gap_m": follower.widest_gap,
            "rows": rows::by_time(&scene, &states),
        });
        self.form.print(&json, "rows", || {
            let table = rows::table(&scene, &states, words);
            format!(
                "{table}\n{}",
                rows::summary(step, follower.widest_gap, words)
            )
        })
    }

    fn draw(&self, scene: &Scene, time: f64, step: f64, words: Words) -> Result<String> {
        let times = marks::even(time, PLOT_STEPS);
        let mut follower = Follower::new(scene, step, Instant::now(), words)?;
        let mut film = Film::new(scene, rows::featured(scene));
        for (index, &time) in (0..).zip(&times) {
            let state = follower.state(time)?;
            film.add_frame(time, state.energy, state.kinetic, &state.motions);
            if index % (PLOT_STEPS / POSES) == 0 {
                film.add_pose(time, state.motions);
            }
        }
        let every = figures(time / f64::from(POSES));
        let title = words.fill(SWING_TITLE, &[&title(&self.file), &figures(time), &every]);
        plot::scene::draw(&title, &film, words)
    }
}
