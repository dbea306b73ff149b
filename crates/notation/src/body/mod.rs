//! Body files: a list of parts.

mod amount;
mod holes;
mod place;
mod shape;

pub use place::POSITION;

use crate::error::{Error, Result};
use crate::givens::Givens;
use crate::mesh::{MOST_TRIANGLES, Model};
use crate::remark::{Remark, Say};
use crate::source::Source;
use crate::table::Table;
use crate::text::shown;
use shape::{Form, SHAPE_KEYS};
use windage_mechanics::{self as mechanics, Amount, Composite, MassProperties, Part, Role, Shape};

const MOST_PARTS: usize = 10_000;
const COMMON_KEYS: &[&str] = &[
    "name", "shape", "mass", "weight", "density", "position", "rotation", "hole",
];

/// What a body file describes.
#[derive(Clone)]
pub struct Body {
    /// A name for each part.
    pub names: Vec<String>,
    /// Their shapes and places, in the file's order.
    pub parts: Vec<Part>,
    /// What each part adds. For a hole that is cut, it is the matter that the hole takes, negated.
    pub shares: Vec<MassProperties>,
    /// The parts together.
    pub whole: MassProperties,
    /// Things that were put right in reading, which the user should know of.
    pub notices: Vec<String>,
}

/// Finds the meshes that a body names.
pub trait Meshes {
    /// Reads `file`, whose folders are parted by `/`, with a [`Reader`](crate::mesh::Reader):
    /// one of its units is `scale` metres, and it may have `most` triangles.
    fn load(&self, file: &str, scale: f64, most: usize) -> Result<Model>;
}

/// Reads the body in the file called `name`. `gravity` (m/s²) turns weights into masses.
pub fn parse(name: &str, text: &str, gravity: f64, meshes: &dyn Meshes, say: Say) -> Result<Body> {
    let source = Source::new(name, text);
    let document = source.parse()?;
    let root = Table::root(&source, &document, &["part"])?;
    Reader::new(gravity, meshes, say).body(&root)
}

/// Reads the bodies of one file.
pub(crate) struct Reader<'a> {
    meshes: &'a dyn Meshes,
    say: Say<'a>,
    gravity: f64,
    notices: Vec<String>,
    triangles: usize,
    /// Whether the bodies may touch a ground, which they do by their parts' uncut shapes.
    pub has_ground: bool,
}

impl<'a> Reader<'a> {
    pub fn new(gravity: f64, meshes: &'a dyn Meshes, say: Say<'a>) -> Self {
        Self {
            meshes,
            say,
            gravity,
            notices: Vec::new(),
            triangles: 0,
            has_ground: false,
        }
    }

    /// The body made of the `[[part]]` tables in `owner`.
    pub fn body(&mut self, owner: &Table) -> Result<Body> {
        let tables = owner.tables("part", &[COMMON_KEYS, SHAPE_KEYS].concat())?;
        let count = tables.len();
        if !(1..=MOST_PARTS).contains(&count) {
            let why =
                format!("is given {count} times; a body has 1 to {MOST_PARTS} [[part]] tables");
            return owner.refuse("part", &why);
        }
        let is_flat = place::is_flat(&tables);
        let mut names = Vec::new();
        let mut parts = Vec::new();
        for (index, table) in tables.iter().enumerate() {
            let name = table.text("name")?.unwrap_or(format!("part {}", index + 1));
            let (part, role) = self.part(table)?;
            parts.push((place::placed(part, table, is_flat)?, role));
            names.push(name);
        }
        let say = self.say;
        let about_hole = |(index, remark): holes::Finding| {
            let place = tables[index].place("hole");
            format!("{place}: {}", say(&remark(shown(&names[index]))))
        };
        let composite = match Composite::new(&parts) {
            Ok(composite) => composite,
            Err(error) => match holes::of_error(&error) {
                Some(finding) => return Err(Error::Input(about_hole(finding))),
                None => return owner.refuse("part", &format!("is wrong: {error}")),
            },
        };
        let mut fault = holes::outside(&parts, &composite);
        if self.has_ground {
            fault = fault.or_else(|| holes::in_outline(&parts));
        }
        if let Some(finding) = fault {
            return Err(Error::Input(about_hole(finding)));
        }
        self.notices
            .extend(holes::empty(&composite).map(about_hole));
        Ok(Body {
            names,
            parts: parts.into_iter().map(|(part, _)| part).collect(),
            shares: composite.parts,
            whole: composite.whole,
            notices: std::mem::take(&mut self.notices),
        })
    }

    /// Makes a remark of a key, with its line.
    fn refusal(&self, table: &Table, key: &str, remark: &Remark) -> Error {
        Error::Input(format!("{}: {}", table.place(key), (self.say)(remark)))
    }

    /// A part at the origin, and what it does.
    fn part(&mut self, table: &Table) -> Result<(Part, Role)> {
        let mut givens = Givens::default();
        let is_hole = table.name("hole")?.unwrap_or(false);
        let key = amount::key(table, is_hole)?;
        let shape = match shape::form(table)? {
            Form::Mesh => self.mesh(table, &mut givens)?,
            form => shape::read(form, table, &mut givens)?,
        };
        let amount = match key {
            Some(key) => amount::read(table, key, &shape, self.gravity, &mut givens)?,
            None if matches!(shape, Shape::Point { .. }) => {
                return Err(self.refusal(table, "hole", &Remark::PointHoleWithoutMass));
            }
            // A hole that is cut takes whatever is there, and this is not used.
            None => Amount::Mass(1.0),
        };
        let role = match key {
            None => Role::Cut,
            Some("density") if is_hole => Role::CutAtOwnDensity,
            Some(_) => Role::InFull,
        };
        let made = match (shape::tensor(table, &mut givens)?, amount) {
            (Some(tensor), Amount::Mass(mass)) => Part::with_tensor(mass, tensor),
            _ => Part::new(shape, amount),
        };
        match made {
            Ok(part) if is_hole => Ok((part.hole(), role)),
            Ok(part) => Ok((part, role)),
            Err(mechanics::Error::OutOfRange(bad)) if let Some(error) = givens.trace(&bad) => {
                Err(error)
            }
            Err(mechanics::Error::AsymmetricInertia) => {
                Err(self.refusal(table, "inertia", &Remark::Asymmetric))
            }
            Err(error @ mechanics::Error::ImpossibleInertia(_)) => {
                table.refuse("inertia", &format!("is wrong: {error}"))
            }
            Err(error) => table.refuse(key.unwrap_or("hole"), &format!("is wrong: {error}")),
        }
    }

    fn mesh(&mut self, table: &Table, givens: &mut Givens) -> Result<Shape> {
        let scale = shape::scale(table, givens)?;
        let file = table.required("file", table.text("file")?)?;
        let room = MOST_TRIANGLES.saturating_sub(self.triangles);
        let Model { mesh, notices } = self
            .meshes
            .load(&file.replace('\\', "/"), scale, room)
            .map_err(|error| Error::Input(format!("{}: {error}", table.place("file"))))?;
        self.triangles += mesh.triangles().len();
        self.notices.extend(notices);
        Ok(Shape::Mesh(mesh))
    }
}
