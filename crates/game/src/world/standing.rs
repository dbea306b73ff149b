//! Arrows that stand in things, as the next arrow meets them. The figures are modelled, not measured.

use super::met::{Met, soonest};
use super::piece::rod;
use glam::DVec3;
use windage_archery::{ArrowSpec, Contact, Material, Obstacles};

/// A point's cone has this half angle, so it is by this that a nock pushes it aside, rad.
const TAPER: f64 = 15f64.to_radians();
/// A point goes into a nock if it is within this share of the shaft's radius from the middle, and
/// within this angle of the shaft, rad.
const BORE: f64 = 0.7;
const ALIGNED: f64 = 5f64.to_radians();
/// It goes in no further than this, m.
const DEEPEST: f64 = 0.12;
/// A shaft springs aside, and offers a blow this share of its mass.
const SPRINGY: f64 = 0.25;

/// One that has stuck.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StandingArrow {
    /// Its place among the game's arrows, from 0.
    pub index: usize,
    pub tip: DVec3,
    /// From nock to tip.
    pub axis: DVec3,
    pub spec: ArrowSpec,
    /// Whether it is in something fixed. One in a prop gives way, and takes no point in its nock.
    pub is_firm: bool,
}

/// All that stand in the way of an arrow that has this `radius`, m.
#[derive(Default)]
pub(crate) struct StandingArrows {
    pub arrows: Vec<StandingArrow>,
    pub radius: f64,
}

impl StandingArrow {
    fn nock(&self) -> DVec3 {
        self.tip - self.axis * self.spec.length
    }

    /// With the tip of an arrow that has this `radius`, m.
    fn sweep(&self, from: DVec3, to: DVec3, radius: f64) -> Option<Contact> {
        let own = self.spec.diameter / 2.0;
        let (fraction, normal) = rod(self.nock(), self.tip, own + radius).sweep(from, to)?;
        let out = (from.lerp(to, fraction) - self.tip).reject_from_normalized(self.axis);
        let is_at_the_nock = normal.dot(self.axis) < -0.5;
        let is_aligned = (to - from).normalize().dot(self.axis) > libm::cos(ALIGNED);
        let mut material = Material::WOOD;
        if self.is_firm && is_at_the_nock && is_aligned && out.length() <= BORE * own {
            material.grip = Material::STRAW.grip;
            material.most_depth = DEEPEST;
            return Some(Contact::new(fraction, normal, material));
        }
        material.least_depth = f64::INFINITY;
        let (sin, cos) = libm::sincos(TAPER);
        let normal = match out.try_normalize() {
            Some(out) if is_at_the_nock => out * cos + normal * sin,
            _ => normal,
        };
        let contact = Contact::new(fraction, normal, material);
        Some(
            contact
                .light(SPRINGY * (self.spec.shaft + self.spec.nock))
                .glancing(std::f64::consts::FRAC_PI_2),
        )
    }
}

impl Obstacles for StandingArrows {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        soonest(self.arrows.iter().enumerate().map(|(place, arrow)| {
            let contact = arrow.sweep(from, to, self.radius)?;
            Some(contact.tagged(Met::Arrow(place).tag()))
        }))
    }

    fn may_touch(&self, from: DVec3, to: DVec3, margin: f64) -> bool {
        let reach = from.distance(to) + margin;
        let is_near = |arrow: &StandingArrow| arrow.tip.distance(from) <= reach + arrow.spec.length;
        self.arrows.iter().any(is_near)
    }
}
