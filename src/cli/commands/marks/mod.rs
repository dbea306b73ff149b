//! `windage marks`: sight marks, each with its error bar.

mod chart;
mod report;
mod shot_in;
mod tape;

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::{self, BowFlag, Physics};
use crate::cli::output::{self, JsonOrCsv, Plot, System, plot};
use crate::words::Words;
use report::Report;
use shot_in::ShotIn;
use std::path::PathBuf;
use windage_archery::{Conditions, Error, Field, Marks as Fitted, Setup, Sight};
use windage_notation::marks::{self, Assumptions, Bow, Written};
use windage_notation::units::{ANGLE, LENGTH, METRES, Unit, YARDS};
use windage_notation::{Givens, distances, optional_name, quantity, weather};

const MOST_DISTANCES: usize = 400;

#[derive(clap::Args)]
pub struct Marks {
    /// The distances, or a range as in 20..100yd [default: 10..70, in the marks' unit]
    #[arg(long, value_name = "D,D,…", allow_hyphen_values = true)]
    at: Option<String>,
    /// The step of a range [default: 10 of its unit]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    every: Option<String>,
    #[command(flatten)]
    written: ShotIn,
    /// One division of the scale, as in 1cm, 1in or a click of 0.05mm [default: the setup's, or 1 mm]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    unit: Option<String>,
    /// The air in which the marks were shot in, as in 12C,300m [default: today's]. What you do not give for today is as it was then
    #[arg(long, value_name = "X,X,…", allow_hyphen_values = true)]
    shot_in: Option<String>,
    /// The line of sight's angle above level [default: 0]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    slope: Option<String>,
    /// Aim with the arrow's point: give the point-on distance and the gaps
    #[arg(long, conflicts_with_all = ["tape", "mark", "marks", "unit"])]
    no_sight: bool,
    /// Show distances in m or yd [default: yd if they are all given in yards]
    #[arg(long, value_name = "NAME")]
    units: Option<String>,
    /// Also write a tape to print at true size, for level ground
    #[arg(long, value_name = "FILE.pdf", value_parser = output::named_for("pdf"))]
    tape: Option<PathBuf>,
    /// The tape's: a4 or letter [default: a4]
    #[arg(long, value_name = "NAME", requires = "tape")]
    paper: Option<String>,
    #[command(flatten)]
    plot: Plot,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten, next_help_heading = "Bow, and today's air")]
    bow: BowFlag,
    #[command(flatten)]
    physics: Physics,
}

impl Marks {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let (name, setup) = flags::setup_or_default(&self.bow.setup)?;
        let air = self.air(givens)?;
        let bow = self.bow(setup, air[0], givens)?;
        let asked: Option<System> = optional_name("--units", &self.units)?;
        let (shot_in, bare) = self.marks(&bow, asked, givens)?;
        let distances = self.distances(&shot_in, bare, asked, givens)?;
        let system = asked.unwrap_or(System::of_distances(givens));
        let slope = givens.optional("--slope", &self.slope, ANGLE, "slope")?;
        let paper = optional_name("--paper", &self.paper)?.unwrap_or_default();

        let today = air[1].density()?;
        let marks = self.fit(&bow, &shot_in, system)?.in_air(today)?;
        let basis = Assumptions {
            setup: &name,
            bow: &bow,
            is_measured: setup.sight.is_some(),
            has_sight: !self.no_sight,
            shot_in: &shot_in,
            air,
            marks: &marks,
            in_yards: system == System::Imperial,
            words: &|id, values| words.by_id(id, values),
        };
        let report = Report {
            basis,
            slope: slope.unwrap_or(0.0),
            system,
            words,
        };
        let rows = report
            .rows(&distances)
            .map_err(|error| system.explain(&name, error))?;
        if let Some(path) = &self.tape {
            output::save("--tape", path, &tape::pdf(&report, &distances, paper)?)?;
        }
        self.plot
            .draw(|| plot::marks::draw(&chart::of(&report, &distances)?, words))?;
        output::warn_of(&report.doubts());
        self.form
            .print(&report.json(&rows), "rows", || report.text(&rows))
    }

    /// The air in which the marks were shot in, and today's.
    fn air(&self, givens: &mut Givens) -> Result<[weather::Air; 2]> {
        let today = self.physics.air(givens)?;
        let then = match &self.shot_in {
            Some(text) => weather::Air::read("--shot-in", text, givens)?,
            None => today,
        };
        Ok([then, today.since(then)])
    }

    fn bow(&self, mut setup: Setup, air: weather::Air, givens: &mut Givens) -> Result<Bow> {
        let mut sight = setup.sight.unwrap_or(Sight::usual(setup.bow.kind));
        if self.no_sight && setup.sight.is_none() {
            sight.peep_height = marks::EYE_WITHOUT_SIGHT;
            setup.sight = Some(sight);
        }
        let mut conditions = Conditions::default();
        conditions.air_density = air.density()?;
        let gravity = self.physics.gravity.given(givens)?;
        conditions.gravity = gravity.unwrap_or(conditions.gravity);
        conditions.model = optional_name("--model", &self.physics.model)?.unwrap_or_default();
        Ok(Bow {
            division: self.division(&setup, givens)?.unwrap_or(sight.unit),
            setup,
            conditions,
        })
    }

    fn division(&self, setup: &Setup, givens: &mut Givens) -> Result<Option<f64>> {
        let limit = Field::at("sight.unit").and_then(|field| field.limit(setup));
        let (Some(text), Some(limit)) = (&self.unit, limit) else {
            return Ok(None);
        };
        let is_bare = quantity::parse(text, LENGTH).is_ok_and(|read| read.unit.is_none());
        if is_bare || text.to_lowercase().starts_with("click") {
            return Err(Failure::Input(
                "--unit needs the length of one click or division with its unit, as in 0.05mm or 0.002in".into(),
            ));
        }
        // A unit's name alone is one of it.
        let size = LENGTH.unit(text).map(|unit| format!("1 {}", unit.name()));
        let size = size.as_ref().unwrap_or(text);
        Ok(Some(givens.within("--unit", size, LENGTH, limit)?))
    }

    /// The marks that were shot in, each with its unit, and the unit of bare distances in `--at`.
    fn marks(
        &self,
        bow: &Bow,
        asked: Option<System>,
        givens: &mut Givens,
    ) -> Result<(Vec<Written>, Option<&'static Unit>)> {
        let [in_file, in_flags] = self.written.read(bow, givens)?;
        let mut all = [&in_file[..], &in_flags].concat();
        if self.shot_in.is_some() && all.is_empty() {
            return Err(Failure::Input(
                "--shot-in is the air of marks that were shot in; give some with --mark or --marks"
                    .into(),
            ));
        }
        let in_at = self.at.as_deref().map(distances::units);
        let is_at_bare = in_at.as_ref().is_some_and(Vec::is_empty);
        let mut unit = self.written.unit()?;
        if unit.is_none() && (is_at_bare || all.iter().any(|mark| mark.unit.is_none())) {
            let mut units: Vec<_> = in_file.iter().filter_map(|mark| mark.unit).collect();
            if units.is_empty() {
                units.extend(in_flags.iter().filter_map(|mark| mark.unit));
                units.extend(in_at.into_iter().flatten());
            }
            // A table in yards is not asked for at distances in metres.
            if is_at_bare || units.is_empty() {
                units.extend(asked.map(|system| match system {
                    System::Metric => METRES,
                    System::Imperial => YARDS,
                }));
            }
            unit = match (shot_in::only_unit(units.into_iter())?, givens.imperial()) {
                (None, Some(flag)) => return Err(shot_in::unit_in_doubt(flag)),
                (unit, _) => Some(unit.unwrap_or(METRES)),
            };
        }
        for mark in &mut all {
            mark.unit = mark.unit.or(unit);
        }
        let is_for_at = is_at_bare || self.written.unit()?.is_some();
        Ok((all, unit.filter(|_| is_for_at)))
    }

    /// Those of `--at`, m.
    fn distances(
        &self,
        shot_in: &[Written],
        bare: Option<&'static Unit>,
        asked: Option<System>,
        givens: &mut Givens,
    ) -> Result<Vec<f64>> {
        let were_yards = match shot_in {
            [] => bare == Some(YARDS),
            _ => shot_in.iter().all(|mark| mark.unit == Some(YARDS)),
        };
        let wants_yards = asked.map_or(were_yards, |system| system == System::Imperial);
        let usual = if wants_yards { "10..70yd" } else { "10..70m" };
        let at = self.at.as_deref().unwrap_or(usual);
        let every = self.every.as_deref();
        if were_yards {
            givens.expect_imperial("the marks are in yards")?;
        }
        Ok(distances::read(
            at,
            every,
            bare,
            Fitted::DISTANCE,
            MOST_DISTANCES,
            givens,
        )?)
    }

    /// In the air in which they were shot in.
    fn fit(&self, bow: &Bow, shot_in: &[Written], system: System) -> Result<Fitted> {
        let fit = bow.fit(shot_in);
        let division = format!("{} mm", output::figures(bow.division * 1e3));
        // A scale that the archer has named is believed, if any bow could have those marks on it.
        if (self.unit.is_none() || fit.is_err())
            && let Some(better) = bow.better_scale(shot_in, &fit)
        {
            let or_else = match fit {
                Ok(_) => format!(", or if a division really is {division}, --unit \"{division}\""),
                Err(_) => String::new(),
            };
            return Err(Failure::Input(format!(
                "these marks suit this bow on a scale of 1 {better} a division, and not one of {division}; give --unit {better}{or_else}"
            )));
        }
        fit.map_err(|error| explain(error, &division, system))
    }
}

fn explain(error: Error, division: &str, system: System) -> Failure {
    Failure::Input(match error {
        Error::OneReading | Error::ReadingsTooAlike => error.to_string(),
        Error::RepeatedDistance(distance) => format!(
            "there are two marks for {}; keep the one that you trust, or their mean",
            system.distance().said(distance)
        ),
        Error::ImpossibleReadings => {
            format!("{error}, which is taken as {division}; --unit sets another")
        }
        Error::OutOfReach { distance, .. } => format!(
            "there is a mark for {}, which this setup cannot reach; check the distance, and --setup",
            system.distance().said(distance)
        ),
        other => return other.into(),
    })
}
