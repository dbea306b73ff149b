//! `windage card`: a table to take to the field. With `--winds`, it is of elevations and hold-offs.

mod path;

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{Outing, Target, World};
use crate::cli::input::file;
use crate::cli::output::{self, JsonOrCsv, Measure, System, Table, figures, fixed, page};
use crate::words::Words;
use crate::words::commands::card as t;
use serde_json::{Value, json};
use std::path::PathBuf;
use windage_archery::{Limit, Range, Rig};
use windage_notation::card::{self, Row};
use windage_notation::units::{SPEED, YARDS};
use windage_notation::{Givens, Named, distances, optional_name, text::shown};

const CROSSWIND: Limit = Limit::new("crosswind", 0.0, 60.0, "m/s");
const MOST_DISTANCES: usize = 100;
const MOST_WINDS: usize = 30;

#[derive(clap::Args)]
pub struct Card {
    /// The distances, or a range as in 20..60yd
    #[arg(long, value_name = "D,D,…", allow_hyphen_values = true)]
    at: String,
    /// The step of a range [default: 10 of its unit]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    every: Option<String>,
    /// The distance for which the sight was set on level ground, for the path [default: the first]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    zero: Option<String>,
    /// By how much you may misjudge a distance [default: 2 m, or 2 yd]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    ranging_error: Option<String>,
    /// A second setup, to set beside the first
    #[arg(long, value_name = "FILE|PRESET")]
    versus: Option<String>,
    /// In place of the path, give elevations and hold-offs for these winds from the left
    #[arg(long, value_name = "V,V,…", allow_hyphen_values = true, conflicts_with_all = ["wind", "wind_from", "zero", "ranging_error", "versus"])]
    winds: Option<String>,
    #[command(flatten)]
    target: Target,
    /// m for metric, or yd for yd, in, fps, gr and ft·lb [default: yd if --at is all in yards]
    #[arg(long, value_name = "NAME")]
    units: Option<String>,
    /// Also write a page to print
    #[arg(long, value_name = "FILE.html", value_parser = output::named_for("html"))]
    page: Option<PathBuf>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    world: World,
}

impl Card {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let limit = if self.winds.is_some() {
            Range::DISTANCE
        } else {
            path::DISTANCE
        };
        let asked = optional_name("--units", &self.units)?;
        let mut bare = None;
        if asked == Some(System::Imperial) {
            givens.expect_imperial("--units is yd")?;
            bare = distances::units(&self.at).is_empty().then_some(YARDS);
        }
        let every = self.every.as_deref();
        let distances = distances::read(&self.at, every, bare, limit, MOST_DISTANCES, givens)?;
        let system = asked.unwrap_or(System::of_distances(givens));
        match &self.winds {
            Some(winds) => self.hold_offs(distances, winds, system, givens, words),
            None => path::run(self, &distances, system, givens, words),
        }
    }

    fn hold_offs(
        &self,
        distances: Vec<f64>,
        winds: &str,
        system: System,
        givens: &mut Givens,
        words: Words,
    ) -> Result<()> {
        let winds = givens.list("--winds", winds, SPEED, CROSSWIND, 1..=MOST_WINDS)?;
        let wind_system = if winds.iter().all(|&wind| wind == 0.0) {
            system
        } else if givens.all_in(CROSSWIND.name, "mph") {
            System::Imperial
        } else {
            System::Metric
        };
        let outing = self.world.outing(givens)?;
        refuse_unstable(&outing.rig)?;
        let first = self.target.range(distances[0], givens)?;
        let mut groups = Vec::new();
        for distance in distances {
            let range = self.target.range(distance, givens)?;
            let rows = card::rows(&outing.rig, &range, &winds, |speed| outing.crosswind(speed));
            groups.push(rows.map_err(|error| system.explain(&outing.name, error))?);
        }

        let table = table(&groups, system, wind_system.wind(), words);
        let about = about(&outing, &first, system, words);
        let json = json!({ "setup": outing.name, "slope_deg": first.slope().to_degrees(), "rows": groups.concat() });
        self.print(&json, &about, &table, words.say(t::WINDS_NOTE), words)
    }

    /// Prints either kind of card, and writes its page if that was asked for.
    fn print(
        &self,
        json: &Value,
        about: &str,
        table: &Table,
        note: &str,
        words: Words,
    ) -> Result<()> {
        if let Some(path) = &self.page {
            let page = page::html(about, table, note, words);
            output::save("--page", path, page.as_bytes())?;
        }
        let text = || format!("{about}\n\n{}\n{note}\n", table.text());
        self.form.print(json, "rows", text)
    }
}

fn refuse_unstable(rig: &Rig) -> Result<()> {
    if rig.is_stable() {
        return Ok(());
    }
    Err(Failure::NoAnswer(
        "this arrow has no vanes behind its balance point, so no card can say where it goes".into(),
    ))
}

/// Each group is one distance, which only its first row shows.
fn table(groups: &[Vec<Row>], system: System, wind: Measure, words: Words) -> Table {
    let mut rows = Vec::new();
    for group in groups {
        for (i, row) in group.iter().enumerate() {
            let distance = if i == 0 {
                system.distance().short(row.distance_m)
            } else {
                String::new()
            };
            rows.push(vec![
                distance,
                wind.cell(row.wind_mps),
                fixed(row.elevation_deg, 2),
                fixed(row.time_s, 2),
                system.height().cell(-row.hold_right_m),
                fixed(-row.hold_rings, 1),
            ]);
        }
    }
    let heading = [
        &system.distance().heading(words.say(t::DISTANCE)),
        &wind.heading(words.say(t::WIND)),
        words.say(t::ELEVATION),
        words.say(t::FLIGHT_TIME),
        &system.height().heading(words.say(t::HOLD_LEFT)),
        words.say(t::HOLD_LEFT_RINGS),
    ];
    Table::new(0, &heading, rows)
}

/// A line to follow a card's heading, unless the range is level.
fn slope_line(slope: f64, words: Words) -> String {
    if slope == 0.0 {
        return String::new();
    }
    let phrase = if slope > 0.0 { t::UPHILL } else { t::DOWNHILL };
    format!(
        "\n{}",
        words.fill(phrase, &[&figures(slope.to_degrees().abs())])
    )
}

/// The arrow of the setup with this `name`, and its air.
fn about_a_rig(name: &str, rig: &Rig, system: System, words: Words) -> String {
    let mass = system.mass().said(rig.arrow().mass());
    let speed = system.speed().said(rig.launch_speed());
    let density = fixed(rig.conditions().air_density, 3);
    let name = shown(&file::own_name(name.as_ref()));
    words.fill(t::ABOUT, &[&name, &mass, &speed, &density])
}

fn about(outing: &Outing, range: &Range, system: System, words: Words) -> String {
    let rig = about_a_rig(&outing.name, &outing.rig, system, words);
    let width = system.height().said(range.face().ring_width());
    words.fill(t::WITH_A_FACE, &[&rig, &range.face().name(), &width])
        + &slope_line(range.slope(), words)
}
