//! `windage coast`: slowing in a line, by the closed form and by integration.

use crate::cli::failure::Result;
use crate::cli::marks;
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{JsonOrCsv, Plot, Table, figures};
use serde::Serialize;
use serde_json::json;
use windage_game::events;
use windage_mechanics::{Drag, Error};
use windage_notation::{Givens, units};

const PLOT_STEPS: u32 = 400;

#[derive(clap::Args)]
pub struct Coast {
    /// At the start
    #[arg(long, value_name = "V", allow_hyphen_values = true)]
    speed: String,
    /// How long it coasts
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    time: String,
    /// B in M dv/dt = -Bv - Kv², in kg/s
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
    /// M
    #[arg(
        long,
        value_name = "M",
        default_value = "1 kg",
        allow_hyphen_values = true
    )]
    mass: String,
    /// The time between rows
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    every: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Row {
    time_s: f64,
    distance_m: f64,
    speed_mps: f64,
    integrated_distance_m: f64,
    integrated_speed_mps: f64,
}

fn follow(
    drag: Drag,
    mass: f64,
    speed: f64,
    times: &[f64],
) -> std::result::Result<Vec<Row>, Error> {
    let mut last = Row {
        integrated_speed_mps: speed,
        ..Row::default()
    };
    let mut rows = Vec::new();
    for &time in times {
        let exact = drag.coast(mass, speed, time)?;
        let stepped = drag.integrate(mass, last.integrated_speed_mps, time - last.time_s)?;
        last = Row {
            time_s: time,
            distance_m: exact.distance,
            speed_mps: exact.speed,
            integrated_distance_m: last.integrated_distance_m + stepped.distance,
            integrated_speed_mps: stepped.speed,
        };
        rows.push(last);
    }
    Ok(rows)
}

impl Coast {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let speed = givens.read("--speed", &self.speed, units::SPEED, "speed")?;
        let time = givens.read("--time", &self.time, units::TIME, "time")?;
        let mass = givens.read("--mass", &self.mass, units::MASS, "mass")?;
        let drag = Drag {
            linear: givens.read("--linear", &self.linear, units::LINEAR_DRAG, "linear drag")?,
            quadratic: givens.read(
                "--quadratic",
                &self.quadratic,
                units::QUADRATIC_DRAG,
                "quadratic drag",
            )?,
        };
        drag.coast(mass, speed, time)
            .map_err(|error| givens.explain_mechanics(error))?;
        let times = marks::rows(time, &self.every, units::TIME, &mut givens)?;
        let follow = |times: &[f64]| {
            follow(drag, mass, speed, times).map_err(|error| givens.explain_mechanics(error))
        };
        let rows = follow(&times)?;
        let law = law(drag);

        self.plot.draw(|| {
            let times = marks::even(time, PLOT_STEPS);
            draw(law, &times, &follow(&times)?)
        })?;
        let json = events::joined([json!(rows.last()), json!({ "rows": rows })]);
        self.form
            .print(&json, "rows", || format!("{law}\n\n{}", table(&rows)))
    }
}

/// The closed form that applies.
fn law(drag: Drag) -> &'static str {
    match (drag.linear > 0.0, drag.quadratic > 0.0) {
        (false, false) => "v = v₀,  x = v₀t",
        (true, false) => "v = v₀e^(−bt),  x = v₀(1 − e^(−bt))/b,  with b = B/M",
        (false, true) => "v = v₀/(1 + kv₀t),  x = ln(1 + kv₀t)/k,  with k = K/M",
        (true, true) => {
            "v = v₀e^(−bt)/(1 + kv₀τ),  x = ln(1 + kv₀τ)/k,  with τ = (1 − e^(−bt))/b, b = B/M, k = K/M"
        }
    }
}

fn draw(title: &str, times: &[f64], rows: &[Row]) -> Result<String> {
    let line = |name, value: fn(&Row) -> f64| (name, rows.iter().map(value).collect());
    let speeds = vec![
        line("closed form", |row| row.speed_mps),
        line("integrated", |row| row.integrated_speed_mps),
    ];
    let distances = vec![
        line("closed form", |row| row.distance_m),
        line("integrated", |row| row.integrated_distance_m),
    ];
    let panels = [Panel("speed, m/s", speeds), Panel("distance, m", distances)];
    plot::stack(title, "time, s", times, &panels)
}

fn table(rows: &[Row]) -> String {
    let heading = [
        "time s",
        "speed m/s",
        "integrated",
        "distance m",
        "integrated",
    ];
    let cells = |row: &Row| {
        vec![
            figures(row.time_s),
            figures(row.speed_mps),
            figures(row.integrated_speed_mps),
            figures(row.distance_m),
            figures(row.integrated_distance_m),
        ]
    };
    Table::new(0, &heading, rows.iter().map(cells)).text()
}
