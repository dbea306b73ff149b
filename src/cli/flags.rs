//! Flags that several commands share.

use super::failure::{Failure, Result};
use super::input::setup;
use clap::Args;
use windage_archery::{Aim, Conditions, Error, Face, Limit, Range, Rig, Setup, WindField};
use windage_game::{MeanWind, Overrides};
use windage_notation::text::{plain, shown};
use windage_notation::units::{self, ANGLE, DENSITY, HUMIDITY, LENGTH, PRESSURE, TEMPERATURE};
use windage_notation::{Givens, Preset, optional_name, weather};

#[derive(Args)]
#[command(next_help_heading = "Bow, air and wind")]
pub struct World {
    #[command(flatten)]
    bow: BowFlag,
    /// The mean wind at 2 m [default: calm; in play, the difficulty's]
    #[arg(long, value_name = "SPEED", allow_hyphen_values = true)]
    wind: Option<String>,
    /// Where it blows from: 0 is the target, 90 or 3oclock the right [default: 270]
    #[arg(
        long,
        value_name = "DIR",
        requires = "wind",
        allow_hyphen_values = true
    )]
    wind_from: Option<String>,
    /// Wind that varies with height, place and time [the default in play]
    #[arg(long, conflicts_with = "steady")]
    gusty: bool,
    /// Wind that is the same everywhere [the default but in play]
    #[arg(long)]
    steady: bool,
    /// Chooses the gusts and the spread [default: 0; in play, a fresh one]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    physics: Physics,
}

#[derive(Args)]
pub struct BowFlag {
    /// A setup file, or a preset that `windage setup` lists [default: recurve]
    #[arg(long, value_name = "FILE|PRESET")]
    pub setup: Option<String>,
}

#[derive(Args)]
pub struct Physics {
    /// The air's density [default: 1.225 kg/m3]
    #[arg(long, value_name = "X", allow_hyphen_values = true, conflicts_with_all = ["temperature", "pressure", "humidity", "altitude"])]
    air_density: Option<String>,
    /// As in 20C or 68F [default: the standard atmosphere's]
    #[arg(long, value_name = "T", allow_hyphen_values = true)]
    temperature: Option<String>,
    /// Where you stand, not at sea level, as in 950hPa
    #[arg(
        long,
        value_name = "P",
        allow_hyphen_values = true,
        conflicts_with = "altitude"
    )]
    pressure: Option<String>,
    /// Relative, as in 50% [default: dry]
    #[arg(long, value_name = "H", allow_hyphen_values = true)]
    humidity: Option<String>,
    /// Above the sea, which sets the pressure
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    altitude: Option<String>,
    /// The arrow as rigid or point-mass [default: rigid]
    #[arg(long, value_name = "NAME")]
    pub model: Option<String>,
    #[command(flatten)]
    pub gravity: Gravity,
}

impl Physics {
    /// What its flags say of the air.
    pub fn air(&self, givens: &mut Givens) -> Result<weather::Air> {
        let mut read = |flag, text, kind, limit| givens.optional(flag, text, kind, limit);
        Ok(weather::Air {
            altitude: read("--altitude", &self.altitude, LENGTH, "altitude")?,
            temperature: read(
                "--temperature",
                &self.temperature,
                TEMPERATURE,
                "temperature",
            )?,
            pressure: read("--pressure", &self.pressure, PRESSURE, "pressure")?,
            humidity: read("--humidity", &self.humidity, HUMIDITY, "humidity")?,
            density: read("--air-density", &self.air_density, DENSITY, "air density")?,
        })
    }

    /// In kg/m³, if any flag of the air was given.
    fn density(&self, givens: &mut Givens) -> Result<Option<f64>> {
        let air = self.air(givens)?;
        let density = air.density()?;
        Ok((air != weather::Air::default()).then_some(density))
    }
}

#[derive(Args)]
pub struct Gravity {
    /// [default: 9.80665 m/s2]
    #[arg(long, value_name = "G", allow_hyphen_values = true)]
    gravity: Option<String>,
}

impl Gravity {
    /// For a flight, whose library checks it.
    pub fn given(&self, givens: &mut Givens) -> Result<Option<f64>> {
        Ok(givens.optional("--gravity", &self.gravity, units::ACCELERATION, "gravity")?)
    }

    /// For turning weights into masses, which no gravity at all cannot do.
    pub fn for_weights(&self, givens: &mut Givens) -> Result<f64> {
        let limit = Limit::new("gravity", 0.001, 1000.0, "m/s²");
        match &self.gravity {
            Some(text) => Ok(givens.within("--gravity", text, units::ACCELERATION, limit)?),
            None => Ok(Conditions::default().gravity),
        }
    }
}

/// A bow and its weather, ready to shoot.
pub struct Outing {
    pub name: String,
    pub setup: Setup,
    pub rig: Rig,
    pub wind: WindField,
    /// As it was given, if it was.
    pub mean_wind: Option<MeanWind>,
    pub seed: u64,
    gusty: bool,
}

impl Outing {
    /// A wind from the left of `speed` m/s, steady or gusty as was asked.
    pub fn crosswind(&self, speed: f64) -> Result<WindField, Error> {
        let from = MeanWind::FROM_THE_LEFT;
        MeanWind { speed, from }.field(self.gusty, self.seed)
    }
}

/// The setup that `--setup` names, or the game's.
pub fn setup_or_default(wanted: &Option<String>) -> Result<(String, Setup)> {
    match wanted {
        Some(wanted) => setup::load("--setup", wanted),
        None => Ok(Preset::default().with_name()),
    }
}

fn seed(text: &str) -> Result<u64> {
    plain(text).trim().parse().map_err(|_| {
        Failure::Input(format!(
            "--seed is \"{}\"; it must be a whole number from 0 to {}",
            shown(text),
            u64::MAX
        ))
    })
}

impl World {
    /// Only what was asked for, with no defaults.
    pub fn overrides(&self, givens: &mut Givens) -> Result<Overrides> {
        let speed = givens.optional("--wind", &self.wind, units::SPEED, "wind speed")?;
        let from = givens.optional(
            "--wind-from",
            &self.wind_from,
            units::BEARING,
            "wind direction",
        )?;
        let load = |wanted| setup::load("--setup", wanted);
        Ok(Overrides {
            seed: self.seed.as_deref().map(seed).transpose()?,
            wind: speed.map(|speed| MeanWind {
                speed,
                from: from.unwrap_or(MeanWind::FROM_THE_LEFT),
            }),
            gusty: (self.gusty || self.steady).then_some(self.gusty),
            setup: self.bow.setup.as_deref().map(load).transpose()?,
            air_density: self.physics.density(givens)?,
            gravity: self.physics.gravity.given(givens)?,
            model: optional_name("--model", &self.physics.model)?,
            ..Overrides::default()
        })
    }

    pub fn outing(&self, givens: &mut Givens) -> Result<Outing> {
        let overrides = self.overrides(givens)?;
        let conditions = overrides.conditions(Conditions::default());
        let (name, setup) = overrides
            .setup
            .unwrap_or_else(|| Preset::default().with_name());
        let gusty = overrides.gusty.unwrap_or(false);
        let seed = overrides.seed.unwrap_or(0);
        let rig = Rig::new(&setup, &conditions)?;
        let wind = match overrides.wind {
            Some(mean) => mean.field(gusty, seed)?,
            None => WindField::CALM,
        };
        Ok(Outing {
            name,
            setup,
            rig,
            wind,
            mean_wind: overrides.wind,
            seed,
            gusty,
        })
    }
}

#[derive(Args)]
pub struct Target {
    /// The line of sight's angle above level [default: 0]
    #[arg(long, value_name = "A", allow_hyphen_values = true)]
    slope: Option<String>,
    /// five-ring, wa122, wa80, wa60 or wa40 [default: five-ring]
    #[arg(long, value_name = "NAME")]
    face: Option<String>,
}

impl Target {
    pub fn range(&self, distance: f64, givens: &mut Givens) -> Result<Range> {
        let slope = givens.optional("--slope", &self.slope, ANGLE, "slope")?;
        let face: Option<Face> = optional_name("--face", &self.face)?;
        let range = Range::new(distance, slope.unwrap_or(0.0), face.unwrap_or_default())?;
        Ok(range)
    }
}

const ELEVATION: Limit = Limit::new("elevation", -90f64.to_radians(), 90f64.to_radians(), "rad");
const SIDEWAYS: Limit = Limit::new("azimuth", -180f64.to_radians(), 180f64.to_radians(), "rad");

/// Reads an angle to the right in radians, which is 0 if its `flag` was left out.
pub fn sideways(flag: &str, text: &Option<String>, givens: &mut Givens) -> Result<f64> {
    Ok(givens.within(flag, text.as_deref().unwrap_or("0"), ANGLE, SIDEWAYS)?)
}

/// Reads `--elevation` and `--azimuth`.
pub fn aim(elevation: &str, azimuth: &Option<String>, givens: &mut Givens) -> Result<Aim> {
    Ok(Aim {
        elevation: givens.within("--elevation", elevation, ANGLE, ELEVATION)?,
        azimuth: sideways("--azimuth", azimuth, givens)?,
    })
}
