//! `windage fly`: free flight, row by row.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{self, Outing, World};
use crate::cli::input::{Givens, units};
use crate::cli::output::plot::{self, Panel};
use crate::cli::output::{JsonOrCsv, Plot, Table, fixed};
use glam::DVec3;
use serde::Serialize;
use serde_json::json;
use windage_archery::{Flight, Limit, Model, Range, Wind};
use windage_notation::text::shown;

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
}

impl Fly {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let aim = flags::aim(&self.elevation, &self.azimuth, &mut givens)?;
        let yaw = givens.within(
            "--yaw",
            self.yaw.as_deref().unwrap_or("0"),
            units::ANGLE,
            flags::SIDEWAYS,
        )?;
        let to = givens.within(
            "--to",
            &self.to,
            units::LENGTH,
            Limit::new("to", 0.01, 10_000.0, "m"),
        )?;
        let marks = flags::marks(to, &self.every, units::LENGTH, &mut givens)?;
        let outing = self.world.outing(&mut givens)?;
        let rigid = outing.rig.conditions().model == Model::Rigid;
        if yaw != 0.0 && !rigid {
            return Err(Failure::Input(
                "--yaw cannot be used with --model point-mass, which has no shaft to turn".into(),
            ));
        }
        // It starts where the game's arrows do, so that a gusty wind has the same height profile.
        let flight = outing
            .rig
            .launch(Range::START, aim.direction(), 1.0, 0.0)
            .map_err(|error| givens.explain(error))?
            .yawed(yaw);
        let rows = follow(flight.clone(), &outing, &marks)?;

        self.plot.draw(|| {
            let xs: Vec<f64> = (0..=700).map(|i| to * f64::from(i) / 700.0).collect();
            let fine = follow(flight, &outing, &xs)?;
            let panel = |name, value: fn(&Row) -> f64| {
                Panel(name, vec![("", fine.iter().map(value).collect())])
            };
            let panels = [
                panel("from the side: up, m", |row| row.up_m),
                panel("from above: right, m", |row| row.right_m),
                panel("angle of attack, °", |row| {
                    row.angle_of_attack_deg.unwrap_or(0.0)
                }),
            ];
            let title = format!(
                "{}, {}° up",
                shown(&outing.name),
                fixed(aim.elevation.to_degrees(), 2)
            );
            plot::stack(
                &title,
                "downrange, m",
                &xs,
                &panels[..2 + usize::from(rigid)],
            )
        })?;
        self.form.print(
            &json!({ "setup": outing.name, "rows": rows }),
            "rows",
            || {
                let cells = |row: &Row| {
                    let figures = [
                        (row.downrange_m, 2),
                        (row.up_m, 4),
                        (row.right_m, 4),
                        (row.time_s, 4),
                        (row.speed_mps, 2),
                    ];
                    let attack = row
                        .angle_of_attack_deg
                        .map_or("-".into(), |angle| fixed(angle, 2));
                    figures
                        .into_iter()
                        .map(|(value, places)| fixed(value, places))
                        .chain([attack])
                        .collect()
                };
                let heading = [
                    "downrange m",
                    "up m",
                    "right m",
                    "time s",
                    "speed m/s",
                    "attack °",
                ];
                format!(
                    "setup: {}\n{}",
                    outing.name,
                    Table::new(0, &heading, rows.iter().map(cells)).text()
                )
            },
        )
    }
}

fn follow(mut flight: Flight, outing: &Outing, marks: &[f64]) -> Result<Vec<Row>> {
    let row = |&downrange: &f64| {
        let reached = match downrange {
            0.0 => Ok(Some(flight.pose())),
            _ => flight.fly_to(DVec3::NEG_Z * downrange, DVec3::Z, &outing.wind),
        };
        let pose = reached
            .map_err(|error| Failure::NoAnswer(error.to_string()))?
            .ok_or_else(|| {
                let (end, pose) = (marks[marks.len() - 1], flight.pose());
                Failure::NoAnswer(format!(
                    "the arrow never reaches {end} m: after {:.0} s it is {} m downrange",
                    pose.time,
                    fixed(-pose.tip.z, 1)
                ))
            })?;
        let through = pose.velocity - outing.wind.velocity(pose.tip, pose.time);
        let attack = libm::atan2(pose.axis.cross(through).length(), pose.axis.dot(through));
        // What is left under a picometre is only rounding.
        let tidy = |value: f64| if value.abs() < 1e-12 { 0.0 } else { value };
        Ok(Row {
            downrange_m: downrange,
            up_m: tidy(pose.tip.y - Range::START.y),
            right_m: tidy(pose.tip.x),
            time_s: pose.time,
            speed_mps: pose.velocity.length(),
            angle_of_attack_deg: (outing.rig.conditions().model == Model::Rigid)
                .then(|| tidy(attack.to_degrees())),
        })
    };
    marks.iter().map(row).collect()
}
