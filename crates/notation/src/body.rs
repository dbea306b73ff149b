//! Body files: a list of parts.

use crate::error::{Error, Result};
use crate::givens::Givens;
use crate::mesh::{MOST_TRIANGLES, Model};
use crate::names::Named;
use crate::source::Source;
use crate::table::Table;
use crate::units::{ANGLE, DENSITY, FORCE, INERTIA, LENGTH, MASS};
use glam::DQuat;
use windage_mechanics::{self as mechanics, Amount, Limit, MassProperties, Part, Shape};

const MOST_PARTS: usize = 10_000;
/// Where a part may be, on each axis.
pub const POSITION: Limit = Limit::new("position", -1e9, 1e9, "m");
const ROTATION: Limit = Limit::new("rotation", -720f64.to_radians(), 720f64.to_radians(), "rad");
const WEIGHT: Limit = Limit::new("weight", 1e-12, 1e20, "N");
const SCALE: Limit = Limit::new("scale", 1e-9, 1e6, "m");

/// What a body file describes.
pub struct Body {
    /// A name for each part.
    pub names: Vec<String>,
    /// In the file's order.
    pub parts: Vec<Part>,
    /// The parts together.
    pub whole: MassProperties,
    /// Things that were put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

/// Finds the meshes that a body names.
pub trait Meshes {
    /// Reads `file`, whose folders are parted by `/`, as [`mesh::parse`](crate::mesh::parse) does:
    /// one of its units is `scale` metres, and it may have `most` triangles.
    fn load(&self, file: &str, scale: f64, most: usize) -> Result<Model>;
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

/// Reads the body in the file called `name`. `gravity` (m/s²) turns weights into masses.
pub fn parse(name: &str, text: &str, gravity: f64, meshes: &dyn Meshes) -> Result<Body> {
    let source = Source::new(name, text);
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
        meshes,
        gravity,
        notices: Vec::new(),
        triangles: 0,
    };
    let mut names = Vec::new();
    let mut parts = Vec::new();
    for (table, number) in tables.iter().zip(1..) {
        names.push(table.text("name")?.unwrap_or(format!("part {number}")));
        parts.push(reader.part(table)?);
    }
    let whole = MassProperties::combine(parts.iter().map(Part::mass_properties))
        .map_err(|error| Error::Input(format!("{name}: {error}")))?;
    Ok(Body {
        names,
        parts,
        whole,
        notices: reader.notices,
    })
}

struct Reader<'a> {
    meshes: &'a dyn Meshes,
    gravity: f64,
    notices: Vec<String>,
    triangles: usize,
}

impl Reader<'_> {
    fn part(&mut self, table: &Table) -> Result<Part> {
        let mut givens = Givens::default();
        let key = amount_key(table)?;
        let amount = self.amount(table, key, &mut givens)?;
        let position = table.vector("position", |place, text| {
            givens.within(place, text, LENGTH, POSITION)
        })?;
        let rotation = rotation(table, &mut givens)?;
        match Part::new(self.shape(table, &mut givens)?, amount) {
            Ok(part) => Ok(part.at(position.unwrap_or_default()).turned(rotation)),
            Err(mechanics::Error::OutOfRange(bad)) if givens.knows(&bad) => {
                Err(givens.explain_mechanics(bad.into()))
            }
            Err(error @ mechanics::Error::ImpossibleInertia(_)) => {
                table.refuse("inertia", &format!("is wrong: {error}"))
            }
            Err(error) => table.refuse(key, &format!("is wrong: {error}")),
        }
    }

    fn amount(&self, table: &Table, key: &str, givens: &mut Givens) -> Result<Amount> {
        let place = table.place(key);
        let written = |kind| table.required(key, table.amount(key, kind)?);
        Ok(match key {
            "mass" => Amount::Mass(givens.read(&place, &written(MASS)?, MASS, key)?),
            "density" => Amount::Density(givens.read(&place, &written(DENSITY)?, DENSITY, key)?),
            _ => {
                let weight = givens.within(&place, &written(FORCE)?, FORCE, WEIGHT)?;
                Amount::Mass(weight / self.gravity)
            }
        })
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
        let scale = scale(table, givens)?;
        let file = table.required("file", table.text("file")?)?;
        let room = MOST_TRIANGLES - self.triangles;
        let Model { mesh, notices } = self
            .meshes
            .load(&file.replace('\\', "/"), scale, room)
            .map_err(|error| Error::Input(format!("{}: {error}", table.place("file"))))?;
        self.triangles += mesh.triangles().len();
        self.notices.extend(notices);
        Ok(Shape::Mesh(mesh))
    }
}

/// The one key that says how much of a part there is.
fn amount_key(table: &Table) -> Result<&'static str> {
    let mut given = vec!["mass", "weight", "density"];
    given.retain(|key| table.has(key));
    let count = given.len();
    if count != 1 {
        let why = format!("has {count} of mass, weight and density; it must have exactly one");
        return table.refuse("", &why);
    }
    Ok(given[0])
}

/// About the body's fixed x, then y, then z.
fn rotation(table: &Table, givens: &mut Givens) -> Result<DQuat> {
    let read = |place: &str, text: &str| givens.within(place, text, ANGLE, ROTATION);
    let angles = table.vector("rotation", read)?.unwrap_or_default();
    Ok(DQuat::from_rotation_z(angles.z)
        * DQuat::from_rotation_y(angles.y)
        * DQuat::from_rotation_x(angles.x))
}

/// What one of a mesh's units stands for (m), from 0.001, "1 mm" or just "mm".
fn scale(table: &Table, givens: &mut Givens) -> Result<f64> {
    let Some(text) = table.text("scale")? else {
        return Ok(1.0);
    };
    match LENGTH.unit(&text) {
        Some(unit) => Ok(unit.size),
        None => givens.within(&table.place("scale"), &text, LENGTH, SCALE),
    }
}
