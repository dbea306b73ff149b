//! `windage mass`: a body's mass properties, with the working.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::Gravity;
use crate::cli::input::body;
use crate::cli::output::sums::Sums;
use crate::cli::output::working::Working;
use crate::cli::output::{JsonOrCsv, Plot, figures, plot};
use crate::words::Words;
use crate::words::students::NO_DIRECTION;
use glam::{DMat3, DVec3};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use windage_mechanics::Limit;
use windage_notation::Givens;
use windage_notation::body::{Body, POSITION};
use windage_notation::text::{plain, shown};
use windage_notation::units::{Kind, LENGTH, NUMBER};

const AXIS: Limit = Limit::new("axis", -1e9, 1e9, "");

/// A body file, which `spin` shares.
#[derive(clap::Args)]
pub struct BodyFile {
    /// A body file, which lists parts
    pub file: PathBuf,
    #[command(flatten)]
    gravity: Gravity,
}

impl BodyFile {
    pub fn load(&self, givens: &mut Givens, words: Words) -> Result<Body> {
        body::load(&self.file, self.gravity.for_weights(givens)?, words)
    }

    pub fn title(&self) -> String {
        title(&self.file)
    }
}

/// A file's name, fit to head a plot.
pub fn title(file: &Path) -> String {
    shown(&file.file_name().unwrap_or_default().to_string_lossy())
}

#[derive(clap::Args)]
pub struct Mass {
    #[command(flatten)]
    body: BodyFile,
    /// Take the inertia about this point [default: the centre of mass]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    about: Option<String>,
    /// Give only the moment and the radius of gyration about the axis through that point: x, y, z or a direction
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    axis: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
}

impl Mass {
    pub fn run(&self, givens: &mut Givens, words: Words) -> Result<()> {
        let about = self.about(givens)?;
        let axis = self.axis(givens, words)?;
        let body = self.body.load(givens, words)?;
        self.plot.draw(|| {
            let title = format!("{}: {} kg", self.body.title(), figures(body.whole.mass));
            plot::body::draw(&title, &body, about, words)
        })?;
        let sums = Sums::new(&body, about);
        self.form.print(&json(&body, &sums, axis), "parts", || {
            let working = Working::new(&body, &sums, about, words);
            match axis {
                Some(axis) => working.for_axis(axis),
                None => working.in_full(),
            }
        })
    }

    fn about(&self, givens: &mut Givens) -> Result<Option<DVec3>> {
        let read = |text| place("--about", text, LENGTH, POSITION, givens);
        self.about.as_deref().map(read).transpose()
    }

    /// As a unit vector.
    fn axis(&self, givens: &mut Givens, words: Words) -> Result<Option<DVec3>> {
        let Some(text) = &self.axis else {
            return Ok(None);
        };
        let axis = match plain(text).trim() {
            "x" | "X" => DVec3::X,
            "y" | "Y" => DVec3::Y,
            "z" | "Z" => DVec3::Z,
            _ => place("--axis", text, NUMBER, AXIS, givens)?,
        };
        match axis.try_normalize() {
            Some(axis) => Ok(Some(axis)),
            None => Err(Failure::Input(words.say(NO_DIRECTION).into())),
        }
    }
}

/// Reads `X,Y,Z`, or `X,Y` with a z of 0.
fn place(flag: &str, text: &str, kind: Kind, limit: Limit, givens: &mut Givens) -> Result<DVec3> {
    let mut values = givens.list(flag, text, kind, limit, 2..=3)?;
    values.resize(3, 0.0);
    Ok(DVec3::from_slice(&values))
}

fn json(body: &Body, sums: &Sums, axis: Option<DVec3>) -> Value {
    let principal = sums.principal();
    let mut parts = Vec::new();
    for (name, part) in body.names.iter().zip(&sums.parts) {
        parts.push(json!({
            "name": name,
            "mass_kg": part.mass,
            "offset_m": part.centre,
            "own_inertia_kgm2": rows(part.inertia),
            "transfer_kgm2": rows(part.transfer_to(DVec3::ZERO)),
        }));
    }
    json!({
        "mass_kg": sums.mass,
        "centre_m": sums.centre,
        "inertia_kgm2": rows(sums.tensor()),
        "axis_kgm2": axis.map(|axis| sums.moment(axis).total()),
        "gyration_m": axis.map(|axis| sums.gyration(axis)),
        "principal_kgm2": principal.moments,
        "principal_axes": principal.axes,
        "parts": parts,
    })
}

/// Adding zero turns each −0 into 0.
fn rows(tensor: DMat3) -> [[f64; 3]; 3] {
    (tensor + DMat3::ZERO).to_cols_array_2d()
}
