//! Body files: a list of parts.

use super::given::Givens;
use super::mesh;
use super::table::{Source, Table};
use super::text::{self, MEGABYTE};
use super::units::{ANGLE, DENSITY, FORCE, INERTIA, LENGTH, MASS};
use crate::cli::failure::{Failure, Result};
use crate::game::Named;
use glam::DQuat;
use std::path::Path;
use windage_mechanics::{Amount, Error, Limit, MassProperties, Part, Shape};

const MOST_PARTS: usize = 10_000;
pub const POSITION: Limit = Limit::new("position", -1e9, 1e9, "m");

pub struct Body {
    pub names: Vec<String>,
    pub parts: Vec<Part>,
    pub whole: MassProperties,
    /// Things that were put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Box,
    Cylinder,
    Cone,
    Tube,
    Sphere,
    Point,
    Mesh,
}

impl Named for Form {
    const ALL: &'static [(&'static str, Self)] = &[
        ("box", Self::Box),
        ("cylinder", Self::Cylinder),
        ("cone", Self::Cone),
        ("tube", Self::Tube),
        ("sphere", Self::Sphere),
        ("point", Self::Point),
        ("mesh", Self::Mesh),
    ];
}

const COMMON_KEYS: &[&str] = &[
    "name", "shape", "mass", "weight", "density", "position", "rotation",
];
const SHAPE_KEYS: &[&str] = &[
    "size", "radius", "length", "wall", "inertia", "file", "scale",
];

impl Form {
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Box => &["size"],
            Self::Cylinder | Self::Cone => &["radius", "length"],
            Self::Tube => &["radius", "length", "wall"],
            Self::Sphere => &["radius"],
            Self::Point => &["inertia"],
            Self::Mesh => &["file", "scale"],
        }
    }
}

/// Reads a body. `gravity` (m/s²) turns weights into masses.
pub fn load(path: &Path, gravity: f64) -> Result<Body> {
    let source = Source::new(path.display().to_string(), &text::read(path, 4 * MEGABYTE)?);
    let document = source.parse()?;
    let root = Table::root(&source, &document, &["part"])?;
    let tables = root.tables("part", &[COMMON_KEYS, SHAPE_KEYS].concat())?;
    if !(1..=MOST_PARTS).contains(&tables.len()) {
        return root.refuse(
            "part",
            &format!(
                "is given {} times; a body has 1 to {MOST_PARTS} [[part]] tables",
                tables.len()
            ),
        );
    }
    let mut reader = Reader {
        folder: path.parent().unwrap_or(Path::new("")),
        gravity,
        notices: Vec::new(),
        triangles: 0,
    };
    let (mut names, mut parts) = (Vec::new(), Vec::new());
    for table in &tables {
        names.push(
            table
                .text("name")?
                .unwrap_or_else(|| format!("part {}", names.len() + 1)),
        );
        parts.push(reader.part(table)?);
    }
    let whole = MassProperties::combine(parts.iter().map(Part::mass_properties))
        .map_err(|error| Failure::Input(format!("{}: {error}", path.display())))?;
    Ok(Body {
        names,
        parts,
        whole,
        notices: reader.notices,
    })
}

struct Reader<'a> {
    folder: &'a Path,
    gravity: f64,
    notices: Vec<String>,
    triangles: usize,
}

impl Reader<'_> {
    fn part(&mut self, table: &Table) -> Result<Part> {
        let mut givens = Givens::default();
        let amounts = [("mass", MASS), ("weight", FORCE), ("density", DENSITY)];
        let given: Vec<_> = amounts
            .into_iter()
            .filter(|(key, _)| table.has(key))
            .collect();
        let [(key, kind)] = given[..] else {
            return table.refuse(
                "",
                &format!(
                    "has {} of mass, weight and density; it must have exactly one",
                    given.len()
                ),
            );
        };
        let written = table.amount(key, kind)?.unwrap_or_default();
        let amount = match key {
            "mass" => Amount::Mass(givens.read(&table.place(key), &written, kind, key)?),
            "density" => Amount::Density(givens.read(&table.place(key), &written, kind, key)?),
            _ => Amount::Mass(
                givens.within(
                    &table.place(key),
                    &written,
                    kind,
                    Limit::new("weight", 1e-12, 1e20, "N"),
                )? / self.gravity,
            ),
        };
        let position = table.vector("position", |place, text| {
            givens.within(place, text, LENGTH, POSITION)
        })?;
        let turn = Limit::new("rotation", -720f64.to_radians(), 720f64.to_radians(), "rad");
        let angles = table
            .vector("rotation", |place, text| {
                givens.within(place, text, ANGLE, turn)
            })?
            .unwrap_or_default();
        let rotation = DQuat::from_rotation_z(angles.z)
            * DQuat::from_rotation_y(angles.y)
            * DQuat::from_rotation_x(angles.x);
        match Part::new(self.shape(table, &mut givens)?, amount) {
            Ok(part) => Ok(part.at(position.unwrap_or_default()).turned(rotation)),
            Err(Error::OutOfRange(bad)) if givens.knows(&bad) => {
                Err(givens.explain_mechanics(bad.into()))
            }
            Err(error @ Error::ImpossibleInertia(_)) => {
                table.refuse("inertia", &format!("is wrong: {error}"))
            }
            Err(error) => table.refuse(key, &format!("is wrong: {error}")),
        }
    }

    fn shape(&mut self, table: &Table, givens: &mut Givens) -> Result<Shape> {
        let form: Form = table.required("shape", table.name("shape")?)?;
        if let Some(key) = SHAPE_KEYS
            .iter()
            .find(|key| table.has(key) && !form.keys().contains(key))
        {
            return table.refuse(
                key,
                &format!(
                    "does not belong to a {}, which takes {}",
                    form.name(),
                    form.keys().join(", ")
                ),
            );
        }
        let mut length = |key| table.required(key, table.quantity(key, LENGTH, key, givens)?);
        Ok(match form {
            Form::Cylinder => Shape::Cylinder {
                radius: length("radius")?,
                length: length("length")?,
            },
            Form::Cone => Shape::Cone {
                radius: length("radius")?,
                length: length("length")?,
            },
            Form::Tube => Shape::Tube {
                radius: length("radius")?,
                length: length("length")?,
                wall: length("wall")?,
            },
            Form::Sphere => Shape::Sphere {
                radius: length("radius")?,
            },
            Form::Box => {
                let size = table.vector("size", |place, text| {
                    givens.read(place, text, LENGTH, "size")
                })?;
                Shape::Box {
                    size: table.required("size", size)?,
                }
            }
            Form::Point => {
                let inertia = table.vector("inertia", |place, text| {
                    givens.read(place, text, INERTIA, "inertia")
                })?;
                Shape::Point {
                    inertia: inertia.unwrap_or_default(),
                }
            }
            Form::Mesh => self.mesh(table, givens)?,
        })
    }

    fn mesh(&mut self, table: &Table, givens: &mut Givens) -> Result<Shape> {
        // The scale is what one of the file's units stands for: 0.001, "1 mm" or just "mm".
        let scale = match table.text("scale")? {
            Some(text) => match LENGTH.unit(&text) {
                Some(unit) => unit.1,
                None => givens.within(
                    &table.place("scale"),
                    &text,
                    LENGTH,
                    Limit::new("scale", 1e-9, 1e6, "m"),
                )?,
            },
            None => 1.0,
        };
        let file = table.required("file", table.text("file")?)?;
        let path = self.folder.join(file.replace('\\', "/"));
        let mesh = mesh::load(&path, scale, mesh::MOST_TRIANGLES - self.triangles)
            .map_err(|error| Failure::Input(format!("{}: {error}", table.place("file"))))?;
        self.triangles += mesh.triangles().len();
        if mesh.was_inside_out() {
            self.notices.push(format!(
                "{} is inside out, so it was turned the right way",
                path.display()
            ));
        }
        Ok(Shape::Mesh(mesh))
    }
}
