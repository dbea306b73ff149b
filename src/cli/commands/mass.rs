//! `windage mass`: a body's mass properties, with the working.

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::Gravity;
use crate::cli::input::{Givens, body, list, units};
use crate::cli::output::{self, Cell, JsonOrCsv, Plot, Table, figures, plot};
use glam::{DMat3, DVec3};
use serde_json::json;
use std::path::PathBuf;
use windage_mechanics::{Limit, MassProperties, Part, Principal};
use windage_notation::body::{Body, POSITION};
use windage_notation::text::shown;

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

/// Adding zero turns each −0 into 0.
fn rows(tensor: DMat3) -> [[f64; 3]; 3] {
    (tensor + DMat3::ZERO).to_cols_array_2d()
}

impl Mass {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let mut vector = |flag, text: &Option<String>, kind, limit| {
            text.as_ref()
                .map(|text| list::vector(flag, text, kind, limit, &mut givens))
                .transpose()
        };
        let about = vector("--about", &self.about, units::LENGTH, POSITION)?;
        let axis = vector(
            "--axis",
            &self.axis,
            units::NUMBER,
            Limit::new("axis", -1e9, 1e9, ""),
        )?;
        let no_direction =
            || Failure::Input("--axis is 0,0,0; it must have a direction, as in 0,1,0".into());
        let axis = axis
            .map(|axis| axis.try_normalize().ok_or_else(no_direction))
            .transpose()?;
        let body = self.body.load(&mut givens)?;
        let working = Working {
            parts: body.parts.iter().map(Part::mass_properties).collect(),
            point: about.unwrap_or(body.whole.centre),
            body: &body,
        };
        let inertia = body.whole.inertia_about(working.point);
        let principal = Principal::of(inertia);

        self.plot.draw(|| {
            plot::body::draw(
                &format!("{}: {} kg", self.body.title(), figures(body.whole.mass)),
                &body,
            )
        })?;
        let part = |(name, part): (&String, &MassProperties)| {
            json!({
                "name": name,
                "mass_kg": part.mass,
                "offset_m": part.centre - working.point,
                "own_inertia_kgm2": rows(part.inertia),
                "transfer_kgm2": rows(part.transfer_to(working.point)),
            })
        };
        let json = json!({
            "mass_kg": body.whole.mass,
            "centre_m": body.whole.centre,
            "inertia_kgm2": rows(inertia),
            "axis_kgm2": axis.map(|axis| axis.dot(inertia * axis)),
            "principal_kgm2": principal.moments,
            "principal_axes": principal.axes.map(|axis| axis + 0.0),
            "parts": body.names.iter().zip(&working.parts).map(part).collect::<Vec<_>>(),
        });
        self.form.print(&json, "parts", || {
            let place = about.map_or("the centre of mass".into(), triple);
            let named = [("x", DVec3::X), ("y", DVec3::Y), ("z", DVec3::Z)]
                .map(|(name, axis)| (name.to_owned(), axis));
            let moments = named
                .into_iter()
                .chain(axis.map(|axis| (triple(axis), axis)))
                .map(|(name, axis)| {
                    format!(
                        "Moment about {name} through {place}, kg m²\n{}\n",
                        working.moment(axis)
                    )
                });
            format!(
                "{}\n{}{}",
                working.centre(),
                moments.collect::<String>(),
                summary(&place, inertia, &principal)
            )
        })
    }
}

pub fn triple(v: DVec3) -> String {
    format!("({})", cells(v).join(", "))
}

/// Entries a million millionth of the largest are rounding, and show as 0.
fn cells(v: DVec3) -> [Cell; 3] {
    v.to_array().map(|entry| {
        figures(if entry.abs() < 1e-12 * v.abs().max_element() {
            0.0
        } else {
            entry
        })
    })
}

struct Working<'a> {
    body: &'a Body,
    parts: Vec<MassProperties>,
    point: DVec3,
}

impl Working<'_> {
    /// A row for each part, and one for their sum.
    fn table(
        &self,
        heading: &[&str],
        each: impl Fn(&MassProperties) -> Vec<Cell>,
        sum: Vec<Cell>,
    ) -> String {
        let rows = self
            .body
            .names
            .iter()
            .zip(&self.parts)
            .map(|(name, part)| [vec![shown(name)], each(part)].concat());
        Table::new(1, heading, rows.chain([[vec!["sum".into()], sum].concat()])).text()
    }

    fn centre(&self) -> String {
        let whole = self.body.whole;
        let row = |part: &MassProperties, place: [Cell; 3]| {
            [
                &[figures(part.mass)][..],
                &place,
                &cells(part.centre * part.mass),
            ]
            .concat()
        };
        let heading = ["part", "m kg", "x m", "y m", "z m", "m·x", "m·y", "m·z"];
        let table = self.table(
            &heading,
            |part| row(part, cells(part.centre)),
            row(&whole, Default::default()),
        );
        format!(
            "First moments\n{table}Centre of mass = Σ m·r ÷ Σ m = {} m\n",
            triple(whole.centre)
        )
    }

    fn moment(&self, axis: DVec3) -> String {
        let terms = |part: &MassProperties| {
            [part.inertia, part.transfer_to(self.point)].map(|tensor| axis.dot(tensor * axis))
        };
        let [own, moved] = self
            .parts
            .iter()
            .map(terms)
            .fold([0.0; 2], |sum, part| [sum[0] + part[0], sum[1] + part[1]]);
        let total = own + moved;
        let row = |[own, moved]: [f64; 2], square: Cell| {
            let share = if total > 0.0 {
                format!("{:.1} %", 100.0 * (own + moved) / total)
            } else {
                "-".into()
            };
            vec![
                figures(own),
                square,
                figures(moved),
                figures(own + moved),
                share,
            ]
        };
        let each = |part: &MassProperties| row(terms(part), figures(terms(part)[1] / part.mass));
        self.table(
            &["part", "own", "d² m²", "m·d²", "own + m·d²", "share"],
            each,
            row([own, moved], String::new()),
        )
    }
}

fn summary(place: &str, inertia: DMat3, principal: &Principal) -> String {
    let row = |i: usize| [&[["x", "y", "z"][i].into()][..], &cells(inertia.row(i))].concat();
    let axis = |i: usize| {
        [
            &[(i + 1).to_string(), figures(principal.moments[i])][..],
            &principal.axes[i]
                .to_array()
                .map(|entry| output::fixed(entry, 6)),
        ]
        .concat()
    };
    format!(
        "Tensor about {place}, kg m², with its products negated\n{}\nPrincipal axes\n{}",
        Table::new(1, &["", "x", "y", "z"], (0..3).map(row)).text(),
        Table::new(1, &["", "moment kg m²", "x", "y", "z"], (0..3).map(axis)).text()
    )
}
