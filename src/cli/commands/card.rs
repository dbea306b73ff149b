//! `windage card`: elevations and hold-offs to take to the field.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{Outing, Target, World};
use crate::cli::input::units::{LENGTH, MILE_PER_HOUR, SPEED, YARD};
use crate::cli::input::{self, Givens, list};
use crate::cli::output::{self, JsonOrCsv, Table, fixed, page};
use crate::game::MeanWind;
use glam::DVec2;
use serde::Serialize;
use serde_json::json;
use std::path::PathBuf;
use windage_archery::{Aim, Error, Limit, Loose, Range, WindField};
use windage_notation::Named;

#[derive(clap::Args)]
pub struct Card {
    /// The distances
    #[arg(long, value_name = "D,D,…", allow_hyphen_values = true)]
    at: String,
    /// The crosswinds, from the left
    #[arg(long, value_name = "V,V,…", allow_hyphen_values = true, conflicts_with_all = ["wind", "wind_from"])]
    winds: String,
    #[command(flatten)]
    target: Target,
    /// Show distances in m or yd [default: yd if --at is all in yards]
    #[arg(long, value_name = "NAME")]
    units: Option<String>,
    /// Also write a page to print
    #[arg(long, value_name = "FILE.html")]
    page: Option<PathBuf>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    world: World,
}

#[derive(Clone, Copy, PartialEq)]
enum Units {
    Metres,
    Yards,
}

impl Named for Units {
    const ALL: &'static [(&'static str, Self)] = &[
        ("m", Self::Metres),
        ("yd", Self::Yards),
        ("metres", Self::Metres),
        ("yards", Self::Yards),
    ];
}

#[derive(Serialize)]
struct Row {
    distance_m: f64,
    wind_mps: f64,
    elevation_deg: f64,
    time_s: f64,
    hold_right_m: f64,
    hold_rings: f64,
}

fn row(
    outing: &Outing,
    range: &Range,
    sighted: Aim,
    speed: f64,
) -> std::result::Result<Row, Error> {
    let wind = outing
        .wind_of(MeanWind {
            speed,
            from: MeanWind::FROM_THE_LEFT,
        })?
        .over(range)
        .mean();
    let aim = outing.rig.aim(range, &wind, DVec2::ZERO)?;
    let hold =
        range.distance() * libm::cos(range.slope()) * libm::tan(aim.azimuth - sighted.azimuth);
    Ok(Row {
        distance_m: range.distance(),
        wind_mps: speed,
        elevation_deg: aim.elevation.to_degrees(),
        time_s: outing
            .rig
            .shoot(range, &wind, Loose::new(aim))?
            .impact()
            .pose
            .time,
        hold_right_m: hold,
        hold_rings: hold / range.face().ring_width(),
    })
}

impl Card {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let distances = list::read(
            "--at",
            &self.at,
            LENGTH,
            Range::DISTANCE,
            1..=100,
            &mut givens,
        )?;
        let winds = list::read(
            "--winds",
            &self.winds,
            SPEED,
            Limit::new("crosswind", 0.0, 60.0, "m/s"),
            1..=30,
            &mut givens,
        )?;
        let in_yards = input::optional_name("--units", &self.units)?
            .map_or(givens.all_in("distance", "yd"), |units: Units| {
                units == Units::Yards
            });
        let outing = self.world.outing(&mut givens)?;
        if !outing.rig.is_stable() {
            return Err(Failure::NoAnswer(
                "this arrow has no vanes behind its balance point, so no card can say where it goes".into(),
            ));
        }
        let face = self.target.range(distances[0], &mut givens)?.face();
        let mut rows = Vec::new();
        for distance in distances {
            let range = self.target.range(distance, &mut givens)?;
            // The sight is set in calm air, which takes out the arrow's own slight drift from its roll.
            let sighted = outing
                .rig
                .aim(&range, &WindField::CALM, DVec2::ZERO)
                .unwrap_or_default();
            for &speed in &winds {
                rows.push(
                    row(&outing, &range, sighted, speed).map_err(|error| givens.explain(error))?,
                );
            }
        }

        let (distance_name, distance_size) = if in_yards {
            ("distance yd", YARD)
        } else {
            ("distance m", 1.0)
        };
        let (wind_name, wind_size) = if givens.all_in("crosswind", "mph") {
            ("wind mph", MILE_PER_HOUR)
        } else {
            ("wind m/s", 1.0)
        };
        let cells = |(i, row): (usize, &Row)| {
            let distance = if i % winds.len() == 0 {
                output::figures((row.distance_m / distance_size * 10.0).round() / 10.0)
            } else {
                String::new()
            };
            let figures = [
                (row.wind_mps / wind_size, 1),
                (row.elevation_deg, 2),
                (row.time_s, 2),
                (-row.hold_right_m * 100.0, 1),
                (-row.hold_rings, 1),
            ];
            [distance]
                .into_iter()
                .chain(figures.map(|(value, places)| fixed(value, places)))
                .collect()
        };
        let heading = [
            distance_name,
            wind_name,
            "elevation °",
            "flight s",
            "hold left cm",
            "hold left rings",
        ];
        let table = Table::new(0, &heading, rows.iter().enumerate().map(cells));
        let about = format!(
            "{}: {:.1} g at {:.1} m/s, in air of {:.3} kg/m³. Face {}, with rings {} cm wide.",
            outing.name,
            outing.rig.arrow().mass() * 1e3,
            outing.rig.launch_speed(),
            outing.rig.conditions().air_density,
            face.name(),
            output::figures(face.ring_width() * 100.0),
        );
        let note = "For wind from the left. With wind from the right, hold as far to the right.";
        if let Some(path) = &self.page {
            output::save(
                "--page",
                path,
                page::html("Windage card", &about, &table, note).as_bytes(),
            )?;
        }
        self.form.print(
            &json!({ "setup": outing.name, "rows": rows }),
            "rows",
            || format!("{about}\n\n{}\n{note}\n", table.text()),
        )
    }
}
