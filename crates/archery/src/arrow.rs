//! An arrow built from its parts.

use crate::{ArrowSpec, Error};
use glam::{DQuat, DVec3};
use std::f64::consts::{PI, TAU};
use windage_mechanics::{Amount, Beam, Limit, MassProperties, Mode, Part, Shape};

/// The share of its bounding rectangle that a vane fills.
const VANE_FILL: f64 = 0.75;
/// Usual for a plastic vane, m. The tensor hardly depends on it.
const VANE_THICKNESS: f64 = 4e-4;
/// The least mass that a part may have, which stands in for none, kg.
const NO_MASS: f64 = 1e-18;
/// The least that must stick out of a target to ring as a beam, m.
const LEAST_EXPOSED: f64 = 0.01;
/// EI × spine, N m². A load P at the middle of a span L sags it by PL³/48EI, and spine is that sag
/// in thousandths of an inch for 1.94 lb and 28 in.
const STIFFNESS_TIMES_SPINE: f64 = 2546.0;

/// An arrow whose parts have been checked and summed.
#[derive(Clone, Copy, Debug)]
pub struct Arrow {
    spec: ArrowSpec,
    body: MassProperties,
    /// Measured from the tip, so each is 1 at the nock.
    pub(crate) free_modes: [Mode; 2],
}

impl Arrow {
    /// Builds the arrow, or names the part that is out of range.
    pub fn new(spec: &ArrowSpec) -> Result<Self, Error> {
        spec.check()?;
        let radius = spec.diameter / 2.0;
        let vanes = spec.vanes;
        // The point and the nock are short slugs centred on the shaft's two ends.
        let slug = || Shape::Cylinder {
            radius,
            length: 2.0 * spec.diameter,
        };
        let part = |shape, mass: f64| Part::new(shape, Amount::Mass(mass.max(NO_MASS)));
        let mut parts = vec![
            part(
                Shape::Tube {
                    radius,
                    length: spec.length,
                    wall: radius / 4.0,
                },
                spec.shaft,
            )?
            .at(DVec3::Y * (spec.length / 2.0)),
            part(slug(), head_mass(spec))?.at(DVec3::Y * spec.length),
            part(slug(), spec.nock + spec.wrap)?,
        ];
        for i in 0..vanes.count {
            let turn = DQuat::from_rotation_y(TAU * f64::from(i) / f64::from(vanes.count));
            let place = DVec3::new(
                radius + vanes.height / 2.0,
                vanes.position + vanes.length / 2.0,
                0.0,
            );
            let plate = Shape::Box {
                size: DVec3::new(vanes.height, vanes.length, VANE_THICKNESS),
            };
            parts.push(part(plate, vanes.mass)?.turned(turn).at(turn * place));
        }
        Ok(Self {
            spec: *spec,
            body: MassProperties::combine(parts.iter().map(Part::mass_properties))?,
            free_modes: beam(spec, spec.length)?.free_modes(head_mass(spec), tail_mass(spec))?,
        })
    }

    /// The parts it was built from.
    pub fn spec(&self) -> &ArrowSpec {
        &self.spec
    }

    /// Its whole mass, kg.
    pub fn mass(&self) -> f64 {
        self.body.mass
    }

    /// Its mass, centre and tensor in its own axes: the nock at the origin, the tip towards +y.
    pub fn mass_properties(&self) -> &MassProperties {
        &self.body
    }

    /// From the nock to the centre of mass, m.
    pub fn balance(&self) -> f64 {
        self.body.centre.y
    }

    /// C_D on the shaft's cross-section: as given, or else the sum of the point's and nock's form
    /// drag and the skin friction on shaft and vanes. The estimate is for speeds near 60 m/s.
    pub fn drag_coefficient(&self) -> f64 {
        const FORM: f64 = 0.3;
        // Midway between a flat plate's laminar 0.0009 and turbulent 0.0039 at Re 2.5e6.
        const SHAFT_FRICTION: f64 = 0.0024;
        // A plastic vane is a laminar plate at Re 2e5; a feather is a rough one.
        const PLASTIC_FRICTION: f64 = 0.0031;
        const FEATHER_FRICTION: f64 = 0.008;
        let ArrowSpec {
            length,
            diameter,
            vanes,
            ..
        } = self.spec;
        let vane_friction = if vanes.feathers {
            FEATHER_FRICTION
        } else {
            PLASTIC_FRICTION
        };
        let vane_area = 2.0 * f64::from(vanes.count) * VANE_FILL * vanes.length * vanes.height;
        let friction = SHAFT_FRICTION * PI * diameter * length + vane_friction * vane_area;
        self.spec
            .drag_coefficient
            .unwrap_or(FORM + friction / self.cross_section())
    }

    /// The first two bending frequencies in flight, Hz.
    pub fn free_hz(&self) -> [f64; 2] {
        self.free_modes.map(|mode| mode.hz())
    }

    /// The first two bending frequencies with `buried` metres of it held in a target, Hz.
    pub fn stuck_hz(&self, buried: f64) -> Result<[f64; 2], Error> {
        Ok(self.stuck_modes(buried)?.map(|mode| mode.hz()))
    }

    /// Measured from the target's surface, so each is 1 at the nock.
    pub(crate) fn stuck_modes(&self, buried: f64) -> Result<[Mode; 2], Error> {
        Limit::new("buried length", 0.0, self.spec.length - LEAST_EXPOSED, "m").check(buried)?;
        Ok(beam(&self.spec, self.spec.length - buried)?.clamped_modes(tail_mass(&self.spec))?)
    }

    pub(crate) fn cross_section(&self) -> f64 {
        PI / 4.0 * self.spec.diameter * self.spec.diameter
    }
}

/// EI, N m².
pub(crate) fn stiffness(spec: &ArrowSpec) -> f64 {
    STIFFNESS_TIMES_SPINE / spec.spine
}

fn beam(spec: &ArrowSpec, length: f64) -> Result<Beam, Error> {
    Ok(Beam::new(
        length,
        stiffness(spec),
        spec.shaft / spec.length,
    )?)
}

pub(crate) fn head_mass(spec: &ArrowSpec) -> f64 {
    spec.point + spec.insert
}

pub(crate) fn tail_mass(spec: &ArrowSpec) -> f64 {
    spec.nock + spec.wrap + f64::from(spec.vanes.count) * spec.vanes.mass
}
