//! `windage fly`: free flight, row by row.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{self, Outing, World};
use crate::cli::marks;
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{JsonOrCsv, Measure, Plot, Table, fixed};
use crate::words::Words;
use crate::words::commands::arrow as t;
use glam::DVec3;
use serde::Serialize;
use serde_json::json;
use windage_archery::{Flight, Limit, Model, Pose, Range, Wind};
use windage_notation::text::shown;
use windage_notation::{Givens, units};

const TO: Limit = Limit::new("to", 0.01, 10_000.0, "m");
const PLOT_STEPS: u32 = 700;
/// A panel spans at least this much height (m) or angle (degrees), so that a trifle looks like one.
const LEAST_HEIGHT: f64 = 0.2;
const LEAST_ANGLE: f64 = 1.0;
/// A length (m) or an angle (degrees) below this is only rounding.
const ROUNDING: f64 = 1e-12;

#[derive(clap::Args)]
pub struct Fly {
    /// Above level
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    elevation: String,
    /// To the right [default: 0]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    azimuth: Option<String>,
    /// Turn the shaft this far right of its path at launch
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    yaw: Option<String>,
    /// How far downrange to follow it
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    to: String,
    /// The distance between rows
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    every: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
    #[command(flatten)]
    world: World,
}

#[derive(Serialize)]
struct Row {
    downrange_m: f64,
    up_m: f64,
    right_m: f64,
    time_s: f64,
    speed_mps: f64,
    angle_of_attack_deg: Option<f64>,
    energy_j: f64,
    momentum_kgmps: f64,
}

/// What the table and the plot are in. JSON and CSV are always in SI.
struct Units {
    downrange: Measure,
    aside: Measure,
    speed: Measure,
}

impl Units {
    /// Yards or feet, with inches and fps, if `--every` was given in them, or without it `--to`.
    fn like(givens: &Givens, has_step: bool) -> Self {
        let flag = if has_step { "every" } else { TO.name };
        for (name, size) in [("yd", units::YARD), ("ft", units::FOOT)] {
            if givens.all_in(flag, name) {
                return Self {
                    downrange: Measure::new(name, size, 2),
                    aside: Measure::new("in", units::INCH, 2),
                    speed: Measure::new("fps", units::FOOT, 1),
                };
            }
        }
        Self {
            downrange: Measure::new("m", 1.0, 2),
            aside: Measure::new("m", 1.0, 4),
            speed: Measure::new("m/s", 1.0, 2),
        }
    }
}

impl Fly {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let aim = flags::aim(&self.elevation, &self.azimuth, givens)?;
        let yaw = flags::sideways("--yaw", &self.yaw, givens)?;
        let to = givens.within("--to", &self.to, units::LENGTH, TO)?;
        let distances = marks::rows(to, &self.every, units::LENGTH, givens)?;
        let units = Units::like(givens, self.every.is_some());
        let outing = self.world.outing(givens)?;
        let rigid = outing.rig.conditions().model == Model::Rigid;
        if yaw != 0.0 && !rigid {
            return Err(Failure::Input(
                "--yaw cannot be used with --model point-mass, which has no shaft to turn".into(),
            ));
        }
        // It starts where the game's arrows do, so that a gusty wind has the same height profile.
        let mut flight = outing.rig.launch(Range::START, aim.direction(), 1.0, 0.0)?;
        if self.yaw.is_some() {
            flight = flight.yawed(yaw);
        }
        let rows = follow(flight.clone(), &outing, &distances)?;

        self.plot.draw(|| {
            let degrees = fixed(aim.elevation.to_degrees(), 2);
            let title = words.fill(t::FLY_TITLE, &[&shown(&outing.name), &degrees]);
            let distances = marks::even(to, PLOT_STEPS);
            draw(&title, &follow(flight, &outing, &distances)?, &units, words)
        })?;
        let json = json!({ "setup": outing.name, "rows": rows });
        self.form.print(&json, "rows", || {
            words.fill(t::FLY_SETUP, &[&outing.name]) + "\n" + &table(&rows, &units, words)
        })
    }
}

/// A row at each of the `distances` downrange, m.
fn follow(mut flight: Flight, outing: &Outing, distances: &[f64]) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for &downrange in distances {
        let reached = if downrange == 0.0 {
            Some(flight.pose())
        } else {
            flight
                .fly_to(DVec3::NEG_Z * downrange, DVec3::Z, &outing.wind)
                .map_err(|error| Failure::NoAnswer(error.to_string()))?
        };
        let Some(pose) = reached else {
            let end = distances[distances.len() - 1];
            let pose = flight.pose();
            return Err(Failure::NoAnswer(format!(
                "the arrow never reaches {end} m: after {:.0} s it is {} m downrange",
                pose.time,
                fixed(-pose.tip.z, 1)
            )));
        };
        rows.push(row(downrange, &pose, outing));
    }
    Ok(rows)
}

fn row(downrange: f64, pose: &Pose, outing: &Outing) -> Row {
    let tidy = |value: f64| if value.abs() < ROUNDING { 0.0 } else { value };
    let attack = if outing.rig.conditions().model == Model::Rigid {
        let air = outing.wind.velocity(pose.tip, pose.time);
        Some(tidy(pose.attack(air).to_degrees()))
    } else {
        None
    };
    let mass = outing.rig.arrow().mass();
    let speed = pose.velocity.length();
    Row {
        downrange_m: downrange,
        up_m: tidy(pose.tip.y - Range::START.y),
        right_m: tidy(pose.tip.x),
        time_s: pose.time,
        speed_mps: speed,
        angle_of_attack_deg: attack,
        energy_j: 0.5 * mass * speed * speed,
        momentum_kgmps: mass * speed,
    }
}

fn draw(title: &str, rows: &[Row], units: &Units, words: Words) -> Result<String> {
    let aside = units.aside;
    let panel = |name, values| Panel(name, vec![("", values)]);
    let ups = rows.iter().map(|row| row.up_m / aside.size).collect();
    let rights = rows.iter().map(|row| row.right_m / aside.size).collect();
    let attacks = rows.iter().map(|row| row.angle_of_attack_deg).collect();
    let up = words.fill(t::UP_AXIS, &[&aside.name]);
    let right = words.fill(t::RIGHT_AXIS, &[&aside.name]);
    let mut panels = vec![panel(&up, ups), panel(&right, rights)];
    if let Some(attacks) = attacks {
        panels.push(panel(words.say(t::ATTACK_AXIS), attacks));
    }
    let height = LEAST_HEIGHT / aside.size;
    let along = |row: &Row| row.downrange_m / units.downrange.size;
    let distances: Vec<f64> = rows.iter().map(along).collect();
    let downrange = words.fill(t::DOWNRANGE_AXIS, &[&units.downrange.name]);
    let least_spans = [height, height, LEAST_ANGLE];
    plot::stack(title, &downrange, &distances, &panels, &least_spans)
}

fn table(rows: &[Row], units: &Units, words: Words) -> String {
    let heading = [
        &units.downrange.heading(words.say(t::DOWNRANGE)),
        &units.aside.heading(words.say(t::UP)),
        &units.aside.heading(words.say(t::RIGHT)),
        words.say(t::TIME),
        &units.speed.heading(words.say(t::SPEED)),
        words.say(t::ATTACK),
    ];
    let cells = |row: &Row| {
        let attack = row.angle_of_attack_deg;
        vec![
            units.downrange.cell(row.downrange_m),
            units.aside.cell(row.up_m),
            units.aside.cell(row.right_m),
            fixed(row.time_s, 4),
            units.speed.cell(row.speed_mps),
            attack.map_or("-".into(), |angle| fixed(angle, 2)),
        ]
    };
    Table::new(0, &heading, rows.iter().map(cells)).text()
}
