//! `windage throw`: any projectile, over level ground.

use super::coast::Resisted;
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::Gravity;
use crate::cli::marks::{self, Timeline};
use crate::cli::output::plot::{self, path::Curve};
use crate::cli::output::{self, Column, Table, figures, numbers};
use crate::words::students::*;
use crate::words::{Phrase, Words};
use serde::Serialize;
use serde_json::json;
use windage_mechanics::{Drag, Error, Projectile, Trajectory};
use windage_notation::{Givens, units};

const PLOT_STEPS: u32 = 400;

#[derive(clap::Args)]
pub struct Throw {
    /// At the start
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    speed: String,
    /// Above level, from -90 to 90 degrees
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    elevation: String,
    /// Of the start, above the ground
    #[arg(
        long,
        value_name = "H",
        default_value = "0",
        allow_hyphen_values = true
    )]
    height: String,
    #[command(flatten)]
    resisted: Resisted,
    #[command(flatten)]
    gravity: Gravity,
    #[command(flatten)]
    timeline: Timeline,
}

#[derive(Serialize)]
struct Row {
    time_s: f64,
    downrange_m: f64,
    up_m: f64,
    along_mps: f64,
    up_mps: f64,
    speed_mps: f64,
}

impl Row {
    fn at(flight: &Trajectory, time: f64) -> Self {
        let at = flight.at(time);
        Self {
            time_s: time,
            downrange_m: at.position.x,
            up_m: at.position.y,
            along_mps: at.velocity.x,
            // Adding zero turns −0 into 0.
            up_mps: at.velocity.y + 0.0,
            speed_mps: at.velocity.length(),
        }
    }
}

/// A flight, and what to call it.
type Named<'a> = (Phrase, &'a Trajectory);

impl Throw {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let speed = givens.read("--speed", &self.speed, units::SPEED, "speed")?;
        let elevation = givens.read("--elevation", &self.elevation, units::ANGLE, "elevation")?;
        let height = givens.read("--height", &self.height, units::LENGTH, "height")?;
        let (mass, drag) = self.resisted.read(givens)?;
        let gravity = self.gravity.for_weights(givens)?;
        let throw = |drag| Projectile::new(mass, drag, gravity)?.throw(speed, elevation, height);
        let flight = throw(drag).map_err(|error| explain(error, words))?;
        let times = self.timeline.times(flight.duration(), givens)?;
        let rows: Vec<Row> = times.iter().map(|&time| Row::at(&flight, time)).collect();
        if flight.duration() == 0.0 {
            output::warn(words.say(NEVER_ALOFT));
        }

        // It is only for comparison, so one that is past the limits is left out.
        let in_vacuum = throw(Drag::default()).ok();
        let mut flights = Vec::new();
        if drag != Drag::default() {
            flights.push((WITH_DRAG, &flight));
        }
        if let Some(in_vacuum) = &in_vacuum {
            flights.push((WITHOUT_DRAG, in_vacuum));
        }
        self.timeline.plot.draw(|| {
            let [mass, speed, angle] = [mass, speed, elevation.to_degrees()].map(figures);
            draw(
                &words.fill(THROW_TITLE, &[&mass, &speed, &angle]),
                &flights,
                words,
            )
        })?;
        let json = json!({
            "range_m": flight.range(),
            "apex_m": flight.apex(),
            "time_s": flight.duration(),
            "impact_speed_mps": landing_speed(&flight),
            "rows": rows,
        });
        self.timeline.form.print(&json, "rows", || {
            format!("{}\n{}", table(&rows, words), summary(&flights, words))
        })
    }
}

fn explain(error: Error, words: Words) -> Failure {
    match error {
        Error::OutOfRange(bad) if bad.limit.name == "time of flight" => {
            let [time, most] = [bad.value, bad.limit.max].map(figures);
            Failure::Input(words.fill(TOO_LONG_ALOFT, &[&time, &most]))
        }
        other => other.into(),
    }
}

fn landing_speed(flight: &Trajectory) -> f64 {
    flight.at(flight.duration()).velocity.length()
}

fn draw(title: &str, flights: &[Named], words: Words) -> Result<String> {
    let mut paths = Vec::new();
    let mut speeds = Vec::new();
    for &(name, flight) in flights {
        let times = marks::even(flight.duration(), PLOT_STEPS);
        let rows: Vec<Row> = times.iter().map(|&time| Row::at(flight, time)).collect();
        let curve = |point: fn(&Row) -> (f64, f64)| Curve {
            name: words.say(name),
            points: rows.iter().map(point).collect(),
        };
        paths.push(curve(|row| (row.downrange_m, row.up_m)));
        speeds.push(curve(|row| (row.time_s, row.speed_mps)));
    }
    plot::path::draw(title, &paths, &speeds, words)
}

fn table(rows: &[Row], words: Words) -> String {
    let columns: [Column<Row>; _] = [
        (words.say(TIME_COLUMN), |row| row.time_s),
        (words.say(DISTANCE_COLUMN), |row| row.downrange_m),
        (words.say(HEIGHT_COLUMN), |row| row.up_m),
        ("vx m/s", |row| row.along_mps),
        ("vy m/s", |row| row.up_mps),
        (words.say(SPEED_COLUMN), |row| row.speed_mps),
    ];
    numbers(rows, columns)
}

/// A column for each flight.
fn summary(flights: &[Named], words: Words) -> String {
    let row = |name, value: fn(&Trajectory) -> f64| {
        let mut row = vec![words.say(name).to_owned()];
        row.extend(flights.iter().map(|(_, flight)| figures(value(flight))));
        row
    };
    let rows = [
        row(RANGE, Trajectory::range),
        row(APEX, Trajectory::apex),
        row(FLIGHT_TIME, Trajectory::duration),
        row(LANDING_SPEED, landing_speed),
    ];
    let mut heading = vec![""];
    heading.extend(flights.iter().map(|&(name, _)| words.say(name)));
    Table::new(1, &heading, rows).text()
}
