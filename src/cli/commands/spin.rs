//! `windage spin`: a body turning by Euler's equation.

use super::mass::{BodyFile, triple};
use crate::cli::failure::{Failure, Result};
use crate::cli::flags;
use crate::cli::input::{Givens, list, units};
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{JsonOrCsv, Plot, Table, facts, figures};
use glam::DVec3;
use serde::Serialize;
use serde_json::json;
use windage_mechanics::{Error, Limit, Principal, RigidBody};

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
    /// The time between rows
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    every: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
}

#[derive(Serialize)]
struct Row {
    time_s: f64,
    omega_radps: DVec3,
    alpha_radps2: DVec3,
    momentum_kgm2ps: DVec3,
    energy_j: f64,
}

fn turn(start: &RigidBody, torque: DVec3, times: &[f64]) -> std::result::Result<Vec<Row>, Error> {
    let (mut body, mut now) = (start.clone(), 0.0);
    body.add_body_torque(torque);
    let row = |&time: &f64| {
        body.step(time - std::mem::replace(&mut now, time))?;
        body.add_body_torque(torque);
        Ok(Row {
            time_s: time,
            omega_radps: body.omega,
            alpha_radps2: body.angular_acceleration() + 0.0,
            momentum_kgm2ps: body.angular_momentum(),
            energy_j: body.kinetic_energy(),
        })
    };
    times.iter().map(row).collect()
}

impl Spin {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let omega = list::vector(
            "--omega",
            &self.omega,
            units::SPIN,
            Limit::new("omega", -1e6, 1e6, "rad/s"),
            &mut givens,
        )?;
        let torque = list::vector(
            "--torque",
            &self.torque,
            units::TORQUE,
            Limit::new("torque", -1e15, 1e15, "N m"),
            &mut givens,
        )?;
        let time = givens.within(
            "--time",
            &self.time,
            units::TIME,
            Limit::new("time", 0.0, 1e9, "s"),
        )?;
        let times = flags::marks(time, &self.every, units::TIME, &mut givens)?;
        let whole = self.body.load(&mut givens)?.whole;
        let mut start = RigidBody::new(&whole).map_err(|error| givens.explain_mechanics(error))?;
        start.omega = omega;
        let follow = |times: &[f64]| {
            let most = RigidBody::TURNS.max;
            turn(&start, torque, times).map_err(|_| {
                Failure::Input(format!(
                    "--time is {}; at this --omega and --torque that is over the limit of {most} turns",
                    self.time
                ))
            })
        };
        // One step over the whole time meets the limit, which row-sized steps would slip under.
        let end = follow(&[time])?.remove(0);
        let rows = follow(&times)?;

        self.plot.draw(|| {
            let xs: Vec<f64> = (0..=1500).map(|i| time * f64::from(i) / 1500.0).collect();
            let (fine, principal) = (follow(&xs)?, Principal::of(whole.inertia));
            let along = |axis: DVec3| fine.iter().map(|row| row.omega_radps.dot(axis)).collect();
            let lines = |names: [&'static str; 3], axes: [DVec3; 3]| {
                names.into_iter().zip(axes.map(along)).collect()
            };
            let panels = [
                Panel(
                    "ω on the body's axes, rad/s",
                    lines(["x", "y", "z"], DVec3::AXES),
                ),
                Panel(
                    "ω on principal axes, rad/s",
                    lines(["least", "middle", "greatest"], principal.axes),
                ),
            ];
            plot::stack(
                &format!("{}, from ω = {} rad/s", self.body.title(), triple(omega)),
                "time, s",
                &xs,
                &panels,
            )
        })?;
        let json = crate::game::events::joined([json!(end), json!({ "rows": rows })]);
        self.form.print(&json, "rows", || {
            let cells = |row: &Row| {
                let [x, y, z] = row.omega_radps.to_array();
                [
                    row.time_s,
                    x,
                    y,
                    z,
                    row.momentum_kgm2ps.length(),
                    row.energy_j,
                ]
                .map(figures)
                .to_vec()
            };
            let heading = [
                "time s",
                "ωx rad/s",
                "ωy rad/s",
                "ωz rad/s",
                "|L| kg m²/s",
                "energy J",
            ];
            let end = facts([
                ("ω", format!("{} rad/s", triple(end.omega_radps))),
                ("dω/dt", format!("{} rad/s²", triple(end.alpha_radps2))),
                (
                    "momentum",
                    format!(
                        "{} kg m²/s, in the world's axes",
                        triple(end.momentum_kgm2ps)
                    ),
                ),
                ("energy", format!("{} J", figures(end.energy_j))),
            ]);
            format!(
                "{}\nAfter {} s\n{end}",
                Table::new(0, &heading, rows.iter().map(cells)).text(),
                figures(time)
            )
        })
    }
}
