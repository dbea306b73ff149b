//! `windage spin`: a body turning by Euler's equation.

use super::mass::BodyFile;
use crate::cli::failure::{Failure, Result};
use crate::cli::marks::{self, Timeline};
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{Column, facts, figures, numbers, triple};
use crate::words::Words;
use crate::words::students::*;
use glam::DVec3;
use serde::Serialize;
use serde_json::json;
use windage_game::json;
use windage_mechanics::{Error, Limit, Principal, RigidBody};
use windage_notation::{Givens, units};

const OMEGA: Limit = Limit::new("omega", -1e6, 1e6, "rad/s");
const TORQUE: Limit = Limit::new("torque", -1e15, 1e15, "N m");
const TIME: Limit = Limit::new("time", 0.0, 1e9, "s");
const PLOT_STEPS: u32 = 1500;

#[derive(clap::Args)]
pub struct Spin {
    #[command(flatten)]
    body: BodyFile,
    /// The angular velocity at the start, in rad/s about the body's axes
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    omega: String,
    /// How long it turns
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    time: String,
    /// A torque in N m, fixed to the body
    #[arg(
        long,
        value_name = "X,Y,Z",
        default_value = "0,0,0",
        allow_hyphen_values = true
    )]
    torque: String,
    #[command(flatten)]
    timeline: Timeline,
}

#[derive(Serialize)]
struct Row {
    time_s: f64,
    omega_radps: DVec3,
    alpha_radps2: DVec3,
    momentum_kgm2ps: DVec3,
    energy_j: f64,
}

fn turn(start: &RigidBody, torque: DVec3, times: &[f64]) -> Result<Vec<Row>, Error> {
    let mut body = start.clone();
    body.add_body_torque(torque);
    let mut now = 0.0;
    let mut rows = Vec::new();
    for &time in times {
        body.step(time - now)?;
        now = time;
        body.add_body_torque(torque);
        rows.push(Row {
            time_s: time,
            omega_radps: body.omega,
            // Adding zero turns each −0 into 0.
            alpha_radps2: body.angular_acceleration() + 0.0,
            momentum_kgm2ps: body.angular_momentum(),
            energy_j: body.kinetic_energy(),
        });
    }
    Ok(rows)
}

impl Spin {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let omega = givens.list("--omega", &self.omega, units::SPIN, OMEGA, 3..=3)?;
        let torque = givens.list("--torque", &self.torque, units::TORQUE, TORQUE, 3..=3)?;
        let [omega, torque] = [omega, torque].map(|values| DVec3::from_slice(&values));
        let time = givens.within("--time", &self.time, units::TIME, TIME)?;
        let times = self.timeline.times(time, givens)?;
        let whole = self.body.load(givens, words)?.whole;
        let mut start = RigidBody::new(&whole).map_err(|error| match error {
            Error::Singular(moments) => {
                Failure::NoAnswer(words.fill(SINGULAR, &[&triple(moments)]))
            }
            other => other.into(),
        })?;
        start.omega = omega;
        let follow = |times: &[f64]| {
            let most = RigidBody::TURNS.max;
            turn(&start, torque, times)
                .map_err(|_| Failure::Input(words.fill(TOO_MANY_TURNS, &[&self.time, &most])))
        };
        // One step over the whole time meets the limit, which row-sized steps would slip under.
        let end = follow(&[time])?.remove(0);
        let rows = follow(&times)?;

        self.timeline.plot.draw(|| {
            let title = words.fill(SPIN_TITLE, &[&self.body.title(), &triple(omega)]);
            let times = marks::even(time, PLOT_STEPS);
            let principal = Principal::of(whole.inertia);
            draw(&title, &times, &follow(&times)?, &principal, words)
        })?;
        let json = json::joined([json!(end), json!({ "rows": rows })]);
        self.timeline.form.print(&json, "rows", || {
            let after = words.fill(AFTER, &[&figures(time)]);
            format!("{}\n{after}\n{}", table(&rows, words), state(&end, words))
        })
    }
}

fn draw(
    title: &str,
    times: &[f64],
    rows: &[Row],
    principal: &Principal,
    words: Words,
) -> Result<String> {
    let along = |axis: DVec3| rows.iter().map(|row| row.omega_radps.dot(axis)).collect();
    let lines = |names: [&'static str; 3], axes: [DVec3; 3]| {
        names.into_iter().zip(axes.map(along)).collect()
    };
    let on_body = lines(["x", "y", "z"], DVec3::AXES);
    let on_principal = lines(
        [LEAST, MIDDLE, GREATEST].map(|name| words.say(name)),
        principal.axes,
    );
    let panels = [
        Panel(words.say(ON_BODY_AXES), on_body),
        Panel(words.say(ON_PRINCIPAL_AXES), on_principal),
    ];
    plot::stack(title, words.say(TIME_AXIS), times, &panels, &[])
}

fn table(rows: &[Row], words: Words) -> String {
    let columns: [Column<Row>; _] = [
        (words.say(TIME_COLUMN), |row| row.time_s),
        ("ωx rad/s", |row| row.omega_radps.x),
        ("ωy rad/s", |row| row.omega_radps.y),
        ("ωz rad/s", |row| row.omega_radps.z),
        ("|L| kg m²/s", |row| row.momentum_kgm2ps.length()),
        (words.say(ENERGY_COLUMN), |row| row.energy_j),
    ];
    numbers(rows, columns)
}

fn state(row: &Row, words: Words) -> String {
    let momentum = triple(row.momentum_kgm2ps);
    facts([
        ("ω", format!("{} rad/s", triple(row.omega_radps))),
        ("dω/dt", format!("{} rad/s²", triple(row.alpha_radps2))),
        (words.say(MOMENTUM), words.fill(IN_WORLD_AXES, &[&momentum])),
        (words.say(ENERGY), format!("{} J", figures(row.energy_j))),
    ])
}
