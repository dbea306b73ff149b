//! Shapes, and the parts made from them.

use crate::{Error, Limit, MassProperties, Mesh, Principal};
use glam::{DMat3, DQuat, DVec3};
use std::f64::consts::PI;

/// A flat plate's greatest moment is the sum of the other two. Moments rounded to three figures
/// may pass that bound by this factor.
const ROUNDED_PLATE: f64 = 1.005;
/// A tensor's two copies of a product may differ by this share of its greatest moment, as those
/// that another program has worked out and printed do.
const SYMMETRIC: f64 = 1e-6;
/// From a solid hemisphere's flat face to its centre of mass, in radii.
pub(crate) const DOME_CENTRE: f64 = 3.0 / 8.0;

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
    /// Half a solid ball, with its dome towards +y. Its flat face is 3/8 of the radius below its
    /// origin.
    Hemisphere {
        /// Its radius.
        radius: f64,
    },
    /// A straight rod with no thickness.
    Rod {
        /// Its length.
        length: f64,
    },
    /// A rectangle with no thickness, in its own xy plane.
    Plate {
        /// Its side along x.
        width: f64,
        /// Its side along y.
        height: f64,
    },
    /// A disc with no thickness.
    Disc {
        /// Its radius.
        radius: f64,
    },
    /// A ring with no thickness.
    Hoop {
        /// Its radius.
        radius: f64,
    },
    /// A hollow ball whose wall has no thickness.
    Shell {
        /// Its radius.
        radius: f64,
    },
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
    /// For a plate, a disc or a shell: 10⁻⁶ to 10⁹ kg/m².
    PerArea(f64),
    /// For a rod or a hoop: 10⁻⁶ to 10⁹ kg/m.
    PerLength(f64),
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
        let (extent, unit) = shape.measure()?;
        let mass = match (amount, &shape) {
            (Amount::Mass(mass), _) => Limit::new("mass", 1e-18, 1e27, "kg").check(mass)?,
            (Amount::Density(density), Shape::Point { .. }) => {
                return Err(Error::PointWithDensity(density));
            }
            (Amount::Density(density), _) => extent * shape.density(density, "kg/m³")?,
            (Amount::PerArea(density), _) => extent * shape.density(density, "kg/m²")?,
            (Amount::PerLength(density), _) => extent * shape.density(density, "kg/m")?,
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

    /// A point of `mass` kg at the origin, with a full tensor about itself: kg m², with its products
    /// negated. The tensor must be symmetric, and one that a real body could have.
    pub fn with_tensor(mass: f64, tensor: DMat3) -> Result<Self, Error> {
        for entry in tensor.to_cols_array() {
            Limit::new("inertia", -1e40, 1e40, "kg m²").check(entry)?;
        }
        let slack = SYMMETRIC * tensor.diagonal().abs().max_element();
        if !tensor.abs_diff_eq(tensor.transpose(), slack) {
            return Err(Error::AsymmetricInertia);
        }
        let tensor = (tensor + tensor.transpose()) * 0.5;
        // These are signed, where `Principal` would give 0 for a negative moment.
        let axes = Principal::of(tensor).axes;
        let moments = DVec3::from(axes.map(|axis| axis.dot(tensor * axis)));
        if 2.0 * moments.z > moments.element_sum() * ROUNDED_PLATE || moments.x < -slack {
            return Err(Error::ImpossibleInertia(moments));
        }
        let inertia = tensor.diagonal().max(DVec3::ZERO);
        let mut part = Self::new(Shape::Point { inertia }, Amount::Mass(mass))?;
        part.own.inertia = tensor;
        Ok(part)
    }

    /// Makes it a hole: matter that is taken away, whose mass and moments count as negative.
    /// [`combine`](Self::combine) checks what is left.
    #[must_use]
    pub fn hole(mut self) -> Self {
        if !self.is_hole() {
            self.own.mass = -self.own.mass;
            self.own.inertia = -self.own.inertia;
        }
        self
    }

    /// Whether it is matter taken away.
    pub fn is_hole(&self) -> bool {
        self.own.mass < 0.0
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

    /// Turns the shape's own axes into the body's.
    pub(crate) fn rotation(&self) -> DQuat {
        self.rotation
    }

    /// How far it extends from the body's origin along a unit `direction` in the body's axes, m.
    pub fn reach(&self, direction: DVec3) -> f64 {
        self.position.dot(direction) + self.shape.reach(self.rotation.conjugate() * direction)
    }

    /// Its mass, centre and own tensor, in the body's axes.
    pub fn mass_properties(&self) -> MassProperties {
        self.own.placed(self.rotation, self.position)
    }
}

impl Shape {
    /// 3 for a solid, 2 for a sheet, 1 for a wire and 0 for a point.
    pub(crate) fn dimensions(&self) -> usize {
        match self {
            Self::Point { .. } => 0,
            Self::Rod { .. } | Self::Hoop { .. } => 1,
            Self::Plate { .. } | Self::Disc { .. } | Self::Shell { .. } => 2,
            _ => 3,
        }
    }

    /// Passes a density through, if it is in range and its `unit` suits the shape.
    fn density(&self, density: f64, unit: &'static str) -> Result<f64, Error> {
        let wanted = ["kg", "kg/m", "kg/m²", "kg/m³"][self.dimensions()];
        if unit != wanted {
            return Err(Error::WrongDensity(wanted));
        }
        Ok(Limit::new("density", 1e-6, 1e9, unit).check(density)?)
    }

    /// The volume, or a thin shape's area or length, and the mass properties for one kilogram.
    pub(crate) fn measure(&self) -> Result<(f64, MassProperties), Error> {
        let size = |name, value| Limit::new(name, 1e-9, 1e8, "m").check(value);
        let round = |across: f64, along: f64| DVec3::new(across, along, across);
        let (extent, moments) = match *self {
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
            Self::Hemisphere { radius } => {
                let r = size("radius", radius)?;
                let moments = round(83.0 / 320.0, 2.0 / 5.0) * (r * r);
                (2.0 / 3.0 * PI * r * r * r, moments)
            }
            Self::Rod { length } => {
                let l = size("length", length)?;
                (l, round(l * l / 12.0, 0.0))
            }
            Self::Plate { width, height } => {
                let a = size("size", width)?;
                let b = size("size", height)?;
                (a * b, DVec3::new(b * b, a * a, a * a + b * b) / 12.0)
            }
            Self::Disc { radius } => {
                let r = size("radius", radius)?;
                (PI * r * r, round(r * r / 4.0, r * r / 2.0))
            }
            Self::Hoop { radius } => {
                let r = size("radius", radius)?;
                (2.0 * PI * r, round(r * r / 2.0, r * r))
            }
            Self::Shell { radius } => {
                let r = size("radius", radius)?;
                (4.0 * PI * r * r, DVec3::splat(2.0 / 3.0 * r * r))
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
            extent,
            MassProperties {
                mass: 1.0,
                centre: DVec3::ZERO,
                inertia: DMat3::from_diagonal(moments),
            },
        ))
    }
}
