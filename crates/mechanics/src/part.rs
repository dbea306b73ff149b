//! Shapes, and the parts made from them.

use crate::{Error, Limit, MassProperties, Mesh};
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::PI;

/// A flat plate's greatest moment is the sum of the other two. Moments rounded to three figures
/// may pass that bound by this factor.
const ROUNDED_PLATE: f64 = 1.005;

/// The form of a part. Lengths are in metres, from 1 nm to 10⁸ m.
///
/// Round shapes lie along their own y. Each has its centre of mass at its own origin, but for a
/// mesh, which keeps the origin of its vertices.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Shape {
    /// A solid box.
    Box {
        /// Its sides along x, y and z.
        size: DVec3,
    },
    /// A solid cylinder.
    Cylinder {
        /// Its radius.
        radius: f64,
        /// Its length.
        length: f64,
    },
    /// A solid cone with its apex towards +y.
    Cone {
        /// The radius of its base.
        radius: f64,
        /// From base to apex.
        length: f64,
    },
    /// A cylinder with a bore.
    Tube {
        /// Its outer radius.
        radius: f64,
        /// Its length.
        length: f64,
        /// The thickness of its wall, at most the radius.
        wall: f64,
    },
    /// A solid ball.
    Sphere {
        /// Its radius.
        radius: f64,
    },
    /// A mass with no size.
    Point {
        /// Its moments about its own axes, kg m². Zero for a true point.
        inertia: DVec3,
    },
    /// The solid inside a closed surface.
    Mesh(Mesh),
}

/// How much matter a part holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Amount {
    /// Its mass, 10⁻¹⁸ to 10²⁷ kg.
    Mass(f64),
    /// Its uniform density, 10⁻⁶ to 10⁹ kg/m³.
    Density(f64),
}

/// A shape with a mass, placed in a body.
#[derive(Clone, Debug)]
pub struct Part {
    shape: Shape,
    own: MassProperties,
    position: DVec3,
    rotation: DQuat,
}

impl Part {
    /// A part at the origin, lying along the body's axes.
    pub fn new(shape: Shape, amount: Amount) -> Result<Self, Error> {
        let (volume, unit) = shape.measure()?;
        let mass = match amount {
            Amount::Mass(mass) => Limit::new("mass", 1e-18, 1e27, "kg").check(mass)?,
            Amount::Density(density) if volume == 0.0 => {
                return Err(Error::PointWithDensity(density));
            }
            Amount::Density(density) => {
                volume * Limit::new("density", 1e-6, 1e9, "kg/m³").check(density)?
            }
        };
        let inertia = match shape {
            Shape::Point { inertia } => DMat3::from_diagonal(inertia),
            _ => unit.inertia * mass,
        };
        let own = MassProperties {
            mass,
            centre: unit.centre,
            inertia,
        };
        Ok(Self {
            shape,
            own,
            position: DVec3::ZERO,
            rotation: DQuat::IDENTITY,
        })
    }

    /// Puts the shape's origin at `position`, m.
    #[must_use]
    pub fn at(self, position: DVec3) -> Self {
        Self { position, ..self }
    }

    /// Turns the shape about its origin by a unit quaternion.
    #[must_use]
    pub fn turned(self, rotation: DQuat) -> Self {
        Self { rotation, ..self }
    }

    /// The part's form, in its own axes.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// Where a point in the shape's own axes lies in the body, m.
    pub fn to_body(&self, point: DVec3) -> DVec3 {
        self.rotation * point + self.position
    }

    /// Its mass, centre and own tensor, in the body's axes.
    pub fn mass_properties(&self) -> MassProperties {
        self.own.placed(self.rotation, self.position)
    }
}

impl Shape {
    /// The volume, and the mass properties for one kilogram.
    fn measure(&self) -> Result<(f64, MassProperties), Error> {
        let size = |name, value| Limit::new(name, 1e-9, 1e8, "m").check(value);
        let round = |across: f64, along: f64| DVec3::new(across, along, across);
        let (volume, moments) = match *self {
            Self::Box { size: s } => {
                let volume = size("size", s.x)? * size("size", s.y)? * size("size", s.z)?;
                let q = s * s / 12.0;
                (volume, DVec3::new(q.y + q.z, q.x + q.z, q.x + q.y))
            }
            Self::Cylinder { radius, length } => {
                return Self::Tube {
                    radius,
                    length,
                    wall: radius,
                }
                .measure();
            }
            Self::Tube {
                radius,
                length,
                wall,
            } => {
                let r = size("radius", radius)?;
                let l = size("length", length)?;
                let bore = r - Limit::new("wall", 1e-9, r, "m").check(wall)?;
                let squares = r * r + bore * bore;
                (
                    PI * wall * (r + bore) * l,
                    round(squares / 4.0 + l * l / 12.0, squares / 2.0),
                )
            }
            Self::Cone { radius, length } => {
                let r = size("radius", radius)?;
                let l = size("length", length)?;
                (
                    PI * r * r * l / 3.0,
                    round(3.0 / 20.0 * r * r + 3.0 / 80.0 * l * l, 3.0 / 10.0 * r * r),
                )
            }
            Self::Sphere { radius } => {
                let r = size("radius", radius)?;
                (4.0 / 3.0 * PI * r * r * r, DVec3::splat(2.0 / 5.0 * r * r))
            }
            Self::Point { inertia } => {
                for moment in inertia.to_array() {
                    Limit::new("inertia", 0.0, 1e40, "kg m²").check(moment)?;
                }
                if 2.0 * inertia.max_element() > inertia.element_sum() * ROUNDED_PLATE {
                    return Err(Error::ImpossibleInertia(inertia));
                }
                (0.0, DVec3::ZERO)
            }
            Self::Mesh(ref mesh) => return Ok((mesh.volume(), mesh.per_kilogram())),
        };
        Ok((
            volume,
            MassProperties {
                mass: 1.0,
                centre: DVec3::ZERO,
                inertia: DMat3::from_diagonal(moments),
            },
        ))
    }
}
