//! `windage coast`: slowing or falling in a line, by the closed form and by integration.

mod mover;

use crate::cli::failure::Result;
use crate::cli::flags::Gravity;
use crate::cli::marks::{self, Timeline};
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{Column, facts, figures, numbers};
use crate::words::Words;
use crate::words::students::*;
use mover::{Mover, Row};
use serde_json::json;
use windage_game::json;
use windage_mechanics::{Drag, Projectile};
use windage_notation::{Givens, units};

const PLOT_STEPS: u32 = 400;

/// A mass and its drag, which `throw` shares.
#[derive(clap::Args)]
pub struct Resisted {
    /// B in the drag Bv + Kv², in kg/s
    #[arg(
        long,
        value_name = "B",
        default_value = "0",
        allow_hyphen_values = true
    )]
    linear: String,
    /// K, in kg/m
    #[arg(
        long,
        value_name = "K",
        default_value = "0",
        allow_hyphen_values = true
    )]
    quadratic: String,
    /// The mass that the drag acts on
    #[arg(
        long,
        value_name = "M",
        default_value = "1 kg",
        allow_hyphen_values = true
    )]
    mass: String,
}

impl Resisted {
    /// The mass in kg, and its drag.
    pub fn read(&self, givens: &mut Givens) -> Result<(f64, Drag)> {
        let mass = givens.read("--mass", &self.mass, units::MASS, "mass")?;
        let linear = givens.read("--linear", &self.linear, units::LINEAR_DRAG, "linear drag")?;
        let quadratic = givens.read(
            "--quadratic",
            &self.quadratic,
            units::QUADRATIC_DRAG,
            "quadratic drag",
        )?;
        Ok((mass, Drag { linear, quadratic }))
    }
}

#[derive(clap::Args)]
#[command(mut_arg("gravity", |flag| flag.requires("fall")))]
pub struct Coast {
    /// At the start [default with --fall: 0]
    #[arg(
        long,
        value_name = "V",
        required_unless_present = "fall",
        allow_hyphen_values = true
    )]
    speed: Option<String>,
    /// How long it coasts
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    time: String,
    #[command(flatten)]
    resisted: Resisted,
    /// Gravity acts along the motion
    #[arg(long)]
    fall: bool,
    #[command(flatten)]
    gravity: Gravity,
    #[command(flatten)]
    timeline: Timeline,
}

impl Coast {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let speed = givens.optional("--speed", &self.speed, units::SPEED, "speed")?;
        let speed = speed.unwrap_or(0.0);
        let time = givens.read("--time", &self.time, units::TIME, "time")?;
        let mover = self.mover(givens)?;
        mover.exact(speed, time)?;
        let times = self.timeline.times(time, givens)?;
        let rows = mover.follow(speed, &times)?;
        let law = mover.law(speed, words);
        let terminal = mover.falling.and_then(|falling| falling.terminal_speed());

        self.timeline.plot.draw(|| {
            let mut title = law.clone();
            if self.fall {
                title = words.fill(FALL_TITLE, &[&figures(mover.mass), &figures(speed)]);
            }
            let times = marks::even(time, PLOT_STEPS);
            let rows = mover.follow(speed, &times)?;
            draw(&title, &times, &rows, terminal, words)
        })?;
        let more = json!({ "terminal_mps": terminal, "rows": rows });
        let json = json::joined([json!(rows.last()), more]);
        self.timeline.form.print(&json, "rows", || {
            let mut text = format!("{law}\n\n{}", table(&rows, words));
            if self.fall {
                text += &format!("\n{}", terminal_line(terminal, words));
            }
            text
        })
    }

    fn mover(&self, givens: &mut Givens) -> Result<Mover> {
        let (mass, drag) = self.resisted.read(givens)?;
        let mut falling = None;
        if self.fall {
            let gravity = self.gravity.for_weights(givens)?;
            falling = Some(Projectile::new(mass, drag, gravity)?);
        }
        Ok(Mover {
            drag,
            mass,
            falling,
        })
    }
}

fn terminal_line(terminal: Option<f64>, words: Words) -> String {
    let speed = match terminal {
        Some(speed) => format!("{} m/s", figures(speed)),
        None => words.say(NO_TERMINAL_SPEED).into(),
    };
    facts([(words.say(TERMINAL_SPEED), speed)])
}

fn draw(
    title: &str,
    times: &[f64],
    rows: &[Row],
    terminal: Option<f64>,
    words: Words,
) -> Result<String> {
    /// A terminal speed more than this many times any that is reached would flatten the curve.
    const IN_SIGHT: f64 = 3.0;
    let line = |name, value: fn(&Row) -> f64| (words.say(name), rows.iter().map(value).collect());
    let mut speeds = vec![
        line(CLOSED_FORM, |row| row.speed_mps),
        line(INTEGRATED, |row| row.integrated_speed_mps),
    ];
    if let Some(terminal) = terminal
        && rows.iter().any(|row| terminal <= IN_SIGHT * row.speed_mps)
    {
        speeds.push((words.say(TERMINAL_SPEED), vec![terminal; rows.len()]));
    }
    let distances = vec![
        line(CLOSED_FORM, |row| row.distance_m),
        line(INTEGRATED, |row| row.integrated_distance_m),
    ];
    let panels = [
        Panel(words.say(SPEED_AXIS), speeds),
        Panel(words.say(DISTANCE_AXIS), distances),
    ];
    plot::stack(title, words.say(TIME_AXIS), times, &panels, &[])
}

fn table(rows: &[Row], words: Words) -> String {
    let columns: [Column<Row>; _] = [
        (words.say(TIME_COLUMN), |row| row.time_s),
        (words.say(SPEED_COLUMN), |row| row.speed_mps),
        (words.say(INTEGRATED), |row| row.integrated_speed_mps),
        (words.say(DISTANCE_COLUMN), |row| row.distance_m),
        (words.say(INTEGRATED), |row| row.integrated_distance_m),
    ];
    numbers(rows, columns)
}
