//! `windage card`: elevations and hold-offs to take to the field.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{Outing, Target, World};
use crate::cli::input::list;
use crate::cli::output::{self, JsonOrCsv, Table, figures, fixed, page};
use serde_json::json;
use std::path::PathBuf;
use windage_archery::{Face, Limit, Range};
use windage_notation::card::{self, Row};
use windage_notation::units::{LENGTH, MILE_PER_HOUR, SPEED, YARD};
use windage_notation::{Givens, Named, optional_name};

const CROSSWIND: Limit = Limit::new("crosswind", 0.0, 60.0, "m/s");
const MOST_DISTANCES: usize = 100;
const MOST_WINDS: usize = 30;
const NOTE: &str = "For wind from the left. With wind from the right, hold as far to the right.";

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

impl Card {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let distances = list::read(
            "--at",
            &self.at,
            LENGTH,
            Range::DISTANCE,
            1..=MOST_DISTANCES,
            &mut givens,
        )?;
        let winds = list::read(
            "--winds",
            &self.winds,
            SPEED,
            CROSSWIND,
            1..=MOST_WINDS,
            &mut givens,
        )?;
        let in_yards = match optional_name::<Units>("--units", &self.units)? {
            Some(units) => units == Units::Yards,
            None => givens.all_in(Range::DISTANCE.name, "yd"),
        };
        let in_mph = givens.all_in(CROSSWIND.name, "mph");
        let outing = self.world.outing(&mut givens)?;
        if !outing.rig.is_stable() {
            return Err(Failure::NoAnswer(
                "this arrow has no vanes behind its balance point, so no card can say where it goes".into(),
            ));
        }
        let face = self.target.range(distances[0], &mut givens)?.face();
        let mut groups = Vec::new();
        for distance in distances {
            let range = self.target.range(distance, &mut givens)?;
            let rows = card::rows(&outing.rig, &range, &winds, |speed| outing.crosswind(speed));
            groups.push(rows.map_err(|error| givens.explain(error))?);
        }

        let table = table(&groups, in_yards, in_mph);
        let about = about(&outing, face);
        if let Some(path) = &self.page {
            let page = page::html("Windage card", &about, &table, NOTE);
            output::save("--page", path, page.as_bytes())?;
        }
        let json = json!({ "setup": outing.name, "rows": groups.concat() });
        self.form.print(&json, "rows", || {
            format!("{about}\n\n{}\n{NOTE}\n", table.text())
        })
    }
}

/// Each group is one distance, which only its first row shows.
fn table(groups: &[Vec<Row>], in_yards: bool, in_mph: bool) -> Table {
    let (distance_name, distance_unit) = if in_yards {
        ("distance yd", YARD)
    } else {
        ("distance m", 1.0)
    };
    let (wind_name, wind_unit) = if in_mph {
        ("wind mph", MILE_PER_HOUR)
    } else {
        ("wind m/s", 1.0)
    };
    let mut rows = Vec::new();
    for group in groups {
        for (i, row) in group.iter().enumerate() {
            let tenths = (row.distance_m / distance_unit * 10.0).round();
            let distance = if i == 0 {
                figures(tenths / 10.0)
            } else {
                String::new()
            };
            rows.push(vec![
                distance,
                fixed(row.wind_mps / wind_unit, 1),
                fixed(row.elevation_deg, 2),
                fixed(row.time_s, 2),
                fixed(-row.hold_right_m * 100.0, 1),
                fixed(-row.hold_rings, 1),
            ]);
        }
    }
    let heading = [
        distance_name,
        wind_name,
        "elevation °",
        "flight s",
        "hold left cm",
        "hold left rings",
    ];
    Table::new(0, &heading, rows)
}

fn about(outing: &Outing, face: Face) -> String {
    format!(
        "{}: {:.1} g at {:.1} m/s, in air of {:.3} kg/m³. Face {}, with rings {} cm wide.",
        outing.name,
        outing.rig.arrow().mass() * 1e3,
        outing.rig.launch_speed(),
        outing.rig.conditions().air_density,
        face.name(),
        figures(face.ring_width() * 100.0),
    )
}
