//! The sums behind a body's mass properties, cleared of rounding.
//!
//! A turn of 90° leaves 1e-17 where a student expects 0. Each figure is compared with the size of
//! what it was worked out from, so that one which is small but true, like a wire's moment about
//! its own length, is kept.

use glam::{DMat3, DVec3};
use windage_mechanics::{MassProperties, Principal};
use windage_notation::body::Body;

/// A figure below this share of its terms is what rounding left when they cancelled.
const DUST: f64 = 1e-14;

/// A body's parts, and a point that their moments are taken about.
pub struct Sums {
    /// Their centres are measured from the point.
    pub parts: Vec<MassProperties>,
    pub mass: f64,
    /// The centre of mass, from the body's origin, m.
    pub centre: DVec3,
}

/// A moment of inertia by the parallel-axis theorem, kg m².
#[derive(Clone, Copy, Default)]
pub struct Moment {
    pub own: f64,
    pub transfer: f64,
}

impl Moment {
    pub fn total(self) -> f64 {
        swept(self.own + self.transfer, self.own.abs())
    }

    /// Of one of the [`Sums::parts`], about a unit `axis` through the point.
    pub fn of(part: &MassProperties, axis: DVec3) -> Self {
        let terms = axis.abs().dot(part.inertia.abs() * axis.abs());
        let distance = swept(part.centre.cross(axis).length(), part.centre.length());
        Self {
            own: swept(axis.dot(part.inertia * axis), terms),
            transfer: part.mass * distance * distance + 0.0,
        }
    }
}

impl Sums {
    /// Takes moments `about` a point (m), or else about the centre of mass.
    pub fn new(body: &Body, about: Option<DVec3>) -> Self {
        let mass = body.whole.mass;
        let mut parts = body.shares.clone();
        let mut terms = DVec3::ZERO;
        for part in &parts {
            terms += (part.centre * part.mass / mass).abs();
        }
        let centre = swept_each(body.whole.centre, terms);
        let point = about.unwrap_or(centre);
        for part in &mut parts {
            part.centre = swept_each(part.centre - point, terms + part.centre.abs());
            part.inertia = swept_tensor(part.inertia);
        }
        Self {
            parts,
            mass,
            centre,
        }
    }

    /// About a unit `axis` through the point.
    pub fn moment(&self, axis: DVec3) -> Moment {
        let mut sum = Moment::default();
        let mut terms = Moment::default();
        for part in &self.parts {
            let moment = Moment::of(part, axis);
            sum.own += moment.own;
            sum.transfer += moment.transfer;
            terms.own += moment.own.abs();
            terms.transfer += moment.transfer.abs();
        }
        Moment {
            own: swept(sum.own, terms.own),
            transfer: swept(sum.transfer, terms.transfer),
        }
    }

    /// √(I/m) for that axis, m.
    pub fn gyration(&self, axis: DVec3) -> f64 {
        (self.moment(axis).total().max(0.0) / self.mass).sqrt()
    }

    /// About the point, kg m².
    pub fn tensor(&self) -> DMat3 {
        let each = self
            .parts
            .iter()
            .map(|part| part.inertia_about(DVec3::ZERO));
        swept_tensor(each.sum())
    }

    pub fn principal(&self) -> Principal {
        let tensor = self.tensor();
        let mut principal = Principal::of(tensor);
        for (moment, axis) in principal.moments.iter_mut().zip(&mut principal.axes) {
            *axis = swept_each(*axis, DVec3::ONE);
            *moment = swept(*moment, axis.abs().dot(tensor.abs() * axis.abs()));
        }
        principal
    }
}

/// 0, and never −0, if `value` is only what rounding left of `terms` of that size.
fn swept(value: f64, terms: f64) -> f64 {
    if value.abs() <= DUST * terms {
        0.0
    } else {
        value
    }
}

fn swept_each(vector: DVec3, terms: DVec3) -> DVec3 {
    DVec3::from([0, 1, 2].map(|i| swept(vector[i], terms[i])))
}

/// An angle's rounding enters a product once, and a moment as its square.
fn swept_tensor(tensor: DMat3) -> DMat3 {
    let size = tensor.diagonal().abs().max_element();
    let column = |i: usize| {
        let mut terms = DVec3::splat(size);
        terms[i] *= DUST;
        swept_each(tensor.col(i), terms)
    };
    DMat3::from_cols(column(0), column(1), column(2))
}
