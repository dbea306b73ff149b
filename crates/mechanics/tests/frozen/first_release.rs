//! The interface of version 0.1.0.

use crate::pin::{Auto, fields, implements};
use std::fmt::{Debug, Display};
use std::ops::{Add, Mul};
use windage_mechanics::{
    Amount, Beam, Coasting, DMat3, DQuat, DVec3, Drag, Error, Limit, MassProperties, Mesh, Mode,
    Oscillator, OutOfRange, Part, Principal, RigidBody, Shape, Solid,
};

// Traits.
implements!(Amount, Beam, Coasting, Drag, Limit, Mode => Auto + Copy + Debug + PartialEq);
implements!(MassProperties, Oscillator, OutOfRange => Auto + Copy + Debug + PartialEq);
implements!(Principal, Solid => Auto + Copy + Debug + PartialEq);
implements!(Error, Mesh, Part, RigidBody, Shape => Auto + Clone + Debug);
implements!(Drag => Default);
implements!(Error, OutOfRange => std::error::Error + Display + PartialEq);
implements!(Error => From<OutOfRange>);
#[cfg(feature = "serde")]
implements!(Amount, Drag, MassProperties => serde::Serialize + serde::de::DeserializeOwned);

// Re-exports.
const _: glam::DMat3 = DMat3::IDENTITY;
const _: glam::DQuat = DQuat::IDENTITY;
const _: glam::DVec3 = DVec3::ZERO;

/// To a caller, the vectors of another version of glam are other types.
#[test]
fn glam_stays_at_its_version() {
    let manifest = include_str!("../../../../Cargo.toml");
    assert!(manifest.contains("\nglam = { version = \"0.34"));
}

// Beams.
const _: fn(f64, f64, f64) -> Result<Beam, Error> = Beam::new;
const _: fn(&Beam, f64, f64) -> Result<[Mode; 2], Error> = Beam::free_modes;
const _: fn(&Beam, f64) -> Result<[Mode; 2], Error> = Beam::clamped_modes;
const _: fn(&Mode) -> f64 = Mode::hz;
const _: fn(&Mode, f64) -> f64 = Mode::shape;
const _: fn(&Mode, f64) -> f64 = Mode::slope;
const _: fn() = for_any_field::<f64, fn(f64) -> f64>;

fn for_any_field<T: Add<Output = T> + Mul<f64, Output = T>, F: Fn(f64) -> T>() {
    let _: fn(&Mode, F) -> T = Mode::share_of::<T>;
}

// The rigid body.
fields!(RigidBody {
    centre: DVec3,
    orientation: DQuat,
    velocity: DVec3,
    omega: DVec3
});
const _: Limit = RigidBody::TURNS;
const _: fn(&MassProperties) -> Result<RigidBody, Error> = RigidBody::new;
const _: fn(&mut RigidBody, DVec3, DVec3) = RigidBody::add_force_at;
const _: fn(&mut RigidBody, DVec3) = RigidBody::add_torque;
const _: fn(&mut RigidBody, DVec3) = RigidBody::add_body_torque;
const _: fn(&RigidBody, DVec3) -> DVec3 = RigidBody::velocity_at;
const _: fn(&RigidBody) -> DVec3 = RigidBody::angular_momentum;
const _: fn(&RigidBody) -> f64 = RigidBody::kinetic_energy;
const _: fn(&RigidBody) -> DVec3 = RigidBody::angular_acceleration;
const _: fn(&mut RigidBody, DVec3, DVec3) = RigidBody::apply_impulse_at;
const _: fn(&mut RigidBody, DVec3, DVec3, f64, f64) = RigidBody::bounce;
const _: fn(&mut RigidBody, f64) -> Result<(), Error> = RigidBody::step;

// Drag.
const _: fn(f64, f64) -> Drag = |linear, quadratic| Drag { linear, quadratic };
fields!(Coasting {
    distance: f64,
    speed: f64
});
const _: fn(&Drag, DVec3) -> DVec3 = Drag::force;
const _: fn(&Drag, f64, f64, f64) -> Result<Coasting, Error> = Drag::coast;
const _: fn(&Drag, f64, f64, f64) -> Result<Coasting, Error> = Drag::integrate;

// Errors and limits.
const _: fn(OutOfRange) -> Error = Error::OutOfRange;
const _: fn(f64) -> Error = Error::PointWithDensity;
const _: fn(DVec3) -> Error = Error::ImpossibleInertia;
const _: fn(DVec3) -> Error = Error::Singular;
const _: fn(u32, usize) -> Error = |index, count| Error::MissingVertex { index, count };
const _: fn(usize, [DVec3; 2]) -> Error = |edges, at| Error::OpenMesh { edges, at };
const _: fn([DVec3; 2]) -> Error = |at| Error::MixedWinding { at };
const _: fn(f64) -> Error = Error::NoVolume;
fields!(OutOfRange {
    value: f64,
    limit: Limit
});
fields!(Limit { name: &'static str, min: f64, max: f64, unit: &'static str });
const _: Limit = Limit::new("made at compile time", 0.0, 1.0, "");
const _: fn(&'static str, f64, f64, &'static str) -> Limit = Limit::new;
const _: fn(Limit, f64) -> Result<f64, OutOfRange> = Limit::check;

// Mass.
const _: fn(f64, DVec3, DMat3) -> MassProperties = |mass, centre, inertia| MassProperties {
    mass,
    centre,
    inertia,
};
const _: fn(&MassProperties, DVec3) -> DMat3 = MassProperties::transfer_to;
const _: fn(&MassProperties, DVec3) -> DMat3 = MassProperties::inertia_about;
const _: fn(&MassProperties, DQuat, DVec3) -> MassProperties = MassProperties::placed;
const _: fn([f64; 3], [DVec3; 3]) -> Principal = |moments, axes| Principal { moments, axes };
const _: fn(DMat3) -> Principal = Principal::of;
const _: fn() = for_any_parts::<Vec<MassProperties>>;

fn for_any_parts<P: IntoIterator<Item = MassProperties, IntoIter: Clone>>() {
    let _: fn(P) -> Result<MassProperties, Error> = MassProperties::combine;
}

// Meshes.
const _: fn(Vec<DVec3>, Vec<[u32; 3]>) -> Result<Mesh, Error> = Mesh::new;
const _: fn(&Mesh) -> f64 = Mesh::volume;
const _: fn(&Mesh) -> bool = Mesh::was_inside_out;
const _: fn(&Mesh) -> Box<dyn ExactSizeIterator<Item = [DVec3; 3]> + Send + Sync + '_> =
    |mesh| Box::new(Mesh::triangles(mesh));

// Shapes and parts.
const _: fn(DVec3) -> Shape = |size| Shape::Box { size };
const _: fn(f64, f64) -> Shape = |radius, length| Shape::Cylinder { radius, length };
const _: fn(f64, f64) -> Shape = |radius, length| Shape::Cone { radius, length };
const _: fn(f64, f64, f64) -> Shape = |radius, length, wall| Shape::Tube {
    radius,
    length,
    wall,
};
const _: fn(f64) -> Shape = |radius| Shape::Sphere { radius };
const _: fn(DVec3) -> Shape = |inertia| Shape::Point { inertia };
const _: fn(Mesh) -> Shape = Shape::Mesh;
const _: fn(f64) -> Amount = Amount::Mass;
const _: fn(f64) -> Amount = Amount::Density;
const _: fn(Shape, Amount) -> Result<Part, Error> = Part::new;
const _: fn(Part, DVec3) -> Part = Part::at;
const _: fn(Part, DQuat) -> Part = Part::turned;
const _: fn(&Part) -> &Shape = Part::shape;
const _: fn(&Part, DVec3) -> DVec3 = Part::to_body;
const _: fn(&Part) -> MassProperties = Part::mass_properties;

// Solids.
const _: fn(DVec3, DQuat, DVec3) -> Solid = |centre, rotation, size| Solid::Block {
    centre,
    rotation,
    size,
};
const _: fn(DVec3, DVec3, f64, f64) -> Solid = |front, normal, radius, thickness| Solid::Disc {
    front,
    normal,
    radius,
    thickness,
};
const _: fn(DVec3, DVec3) -> Solid = |point, normal| Solid::HalfSpace { point, normal };
const _: fn(&Solid, DVec3, DVec3) -> Option<(f64, DVec3)> = Solid::sweep;

// Springs.
const _: fn(f64, f64) -> Result<Oscillator, Error> = Oscillator::new;
const _: fn(&Oscillator) -> f64 = Oscillator::decay;
const _: fn(&Oscillator, f64, f64, f64) -> (f64, f64) = Oscillator::after;
