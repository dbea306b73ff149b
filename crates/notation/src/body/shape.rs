//! A part's shape and its sizes.

use crate::error::Result;
use crate::givens::Givens;
use crate::names::Named;
use crate::table::Table;
use crate::units::{INERTIA, LENGTH};
use glam::{DMat3, DVec3};
use windage_mechanics::{Limit, Shape};

const SCALE: Limit = Limit::new("scale", 1e-9, 1e6, "m");
pub const SHAPE_KEYS: &[&str] = &[
    "size", "radius", "length", "wall", "inertia", "file", "scale",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Box,
    Cylinder,
    Cone,
    Tube,
    Sphere,
    Hemisphere,
    Rod,
    Plate,
    Disc,
    Hoop,
    Shell,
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
        ("hemisphere", Self::Hemisphere),
        ("rod", Self::Rod),
        ("plate", Self::Plate),
        ("disc", Self::Disc),
        ("disk", Self::Disc),
        ("hoop", Self::Hoop),
        ("shell", Self::Shell),
        ("point", Self::Point),
        ("mesh", Self::Mesh),
    ];
}

impl Form {
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Box | Self::Plate => &["size"],
            Self::Cylinder | Self::Cone => &["radius", "length"],
            Self::Tube => &["radius", "length", "wall"],
            Self::Sphere | Self::Hemisphere | Self::Disc | Self::Hoop | Self::Shell => &["radius"],
            Self::Rod => &["length"],
            Self::Point => &["inertia"],
            Self::Mesh => &["file", "scale"],
        }
    }
}

/// The kind of shape that a part names. It refuses the keys of any other.
pub fn form(table: &Table) -> Result<Form> {
    let form: Form = table.required("shape", table.name("shape")?)?;
    table.keep_to(&format!("a {}", form.name()), form.keys(), SHAPE_KEYS)?;
    Ok(form)
}

/// Any shape but a mesh, which is in a file of its own.
pub fn read(form: Form, table: &Table, givens: &mut Givens) -> Result<Shape> {
    // A size that this form does not take is not used.
    let mut size = |key| {
        if !form.keys().contains(&key) {
            return Ok(0.0);
        }
        let text = table.required(key, table.amount(key, LENGTH)?)?;
        givens.read(&table.place(key), &text, LENGTH, key)
    };
    let (radius, length, wall) = (size("radius")?, size("length")?, size("wall")?);
    Ok(match form {
        Form::Cylinder => Shape::Cylinder { radius, length },
        Form::Cone => Shape::Cone { radius, length },
        Form::Tube => Shape::Tube {
            radius,
            length,
            wall,
        },
        Form::Sphere => Shape::Sphere { radius },
        Form::Hemisphere => Shape::Hemisphere { radius },
        Form::Rod => Shape::Rod { length },
        Form::Disc => Shape::Disc { radius },
        Form::Hoop => Shape::Hoop { radius },
        Form::Shell => Shape::Shell { radius },
        Form::Box | Form::Plate => block(table, givens)?,
        Form::Point | Form::Mesh => point(table, givens)?,
    })
}

/// A box of two sizes is a plate, and a plate of three is a box.
fn block(table: &Table, givens: &mut Givens) -> Result<Shape> {
    let read = |place: &str, text: &str| givens.read(place, text, LENGTH, "size");
    let wanted = "two or three values, as in [1, \"5,5 cm\", 0.2]";
    let sizes = table.required("size", table.values("size", &[2, 3], wanted, read)?)?;
    Ok(match sizes[..] {
        [width, height] => Shape::Plate { width, height },
        _ => Shape::Box {
            size: DVec3::from_slice(&sizes),
        },
    })
}

/// With its three moments, if it has those and not a whole [`tensor`].
fn point(table: &Table, givens: &mut Givens) -> Result<Shape> {
    let mut inertia = DVec3::ZERO;
    if !table.has_rows("inertia") {
        let read = |place: &str, text: &str| givens.read(place, text, INERTIA, "inertia");
        let wanted = "three values, or three rows of three";
        if let Some(moments) = table.values("inertia", &[3], wanted, read)? {
            inertia = DVec3::from_slice(&moments);
        }
    }
    Ok(Shape::Point { inertia })
}

/// A point's full inertia matrix, kg m², if it has one.
pub fn tensor(table: &Table, givens: &mut Givens) -> Result<Option<DMat3>> {
    table.matrix("inertia", |place, text| {
        givens.read(place, text, INERTIA, "inertia")
    })
}

/// What one of a mesh's units stands for (m), from 0.001, "1 mm" or just "mm".
pub fn scale(table: &Table, givens: &mut Givens) -> Result<f64> {
    let Some(text) = table.text("scale")? else {
        return Ok(1.0);
    };
    match LENGTH.unit(&text) {
        Some(unit) => Ok(unit.size),
        None => givens.within(&table.place("scale"), &text, LENGTH, SCALE),
    }
}
