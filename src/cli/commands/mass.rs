//! `windage mass`: a body's mass properties, with the working.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::Gravity;
use crate::cli::input::{body, list};
use crate::cli::output::working::Working;
use crate::cli::output::{JsonOrCsv, Plot, figures, plot};
use glam::{DMat3, DVec3};
use serde_json::{Value, json};
use std::path::PathBuf;
use windage_mechanics::{Limit, Principal};
use windage_notation::body::{Body, POSITION};
use windage_notation::text::shown;
use windage_notation::{Givens, units};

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
    pub fn load(&self, givens: &mut Givens) -> Result<Body> {
        body::load(&self.file, self.gravity.for_weights(givens)?)
    }

    pub fn title(&self) -> String {
        shown(&self.file.file_name().unwrap_or_default().to_string_lossy())
    }
}

#[derive(clap::Args)]
pub struct Mass {
    #[command(flatten)]
    body: BodyFile,
    /// Take the inertia about this point [default: the centre of mass]
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    about: Option<String>,
    /// Also give the moment about the axis through that point in this direction
    #[arg(long, value_name = "X,Y,Z", allow_hyphen_values = true)]
    axis: Option<String>,
    #[command(flatten)]
    form: JsonOrCsv,
    #[command(flatten)]
    plot: Plot,
}

impl Mass {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let about = self.about(&mut givens)?;
        let axis = self.axis(&mut givens)?;
        let body = self.body.load(&mut givens)?;
        self.plot.draw(|| {
            let title = format!("{}: {} kg", self.body.title(), figures(body.whole.mass));
            plot::body::draw(&title, &body)
        })?;
        let json = json(&body, about.unwrap_or(body.whole.centre), axis);
        self.form
            .print(&json, "parts", || Working::new(&body, about).text(axis))
    }

    fn about(&self, givens: &mut Givens) -> Result<Option<DVec3>> {
        let read = |text| list::vector("--about", text, units::LENGTH, POSITION, givens);
        self.about.as_deref().map(read).transpose()
    }

    /// As a unit vector.
    fn axis(&self, givens: &mut Givens) -> Result<Option<DVec3>> {
        let Some(text) = &self.axis else {
            return Ok(None);
        };
        let axis = list::vector("--axis", text, units::NUMBER, AXIS, givens)?;
        match axis.try_normalize() {
            Some(axis) => Ok(Some(axis)),
            None => Err(Failure::Input(
                "--axis is 0,0,0; it must have a direction, as in 0,1,0".into(),
            )),
        }
    }
}

fn json(body: &Body, point: DVec3, axis: Option<DVec3>) -> Value {
    let inertia = body.whole.inertia_about(point);
    let principal = Principal::of(inertia);
    let mut parts = Vec::new();
    for (name, part) in body.names.iter().zip(&body.parts) {
        let part = part.mass_properties();
        parts.push(json!({
            "name": name,
            "mass_kg": part.mass,
            "offset_m": part.centre - point,
            "own_inertia_kgm2": rows(part.inertia),
            "transfer_kgm2": rows(part.transfer_to(point)),
        }));
    }
    json!({
        "mass_kg": body.whole.mass,
        "centre_m": body.whole.centre,
        "inertia_kgm2": rows(inertia),
        "axis_kgm2": axis.map(|axis| axis.dot(inertia * axis)),
        "principal_kgm2": principal.moments,
        "principal_axes": principal.axes.map(|axis| axis + 0.0),
        "parts": parts,
    })
}

/// Adding zero turns each −0 into 0.
fn rows(tensor: DMat3) -> [[f64; 3]; 3] {
    (tensor + DMat3::ZERO).to_cols_array_2d()
}
