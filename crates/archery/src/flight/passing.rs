//! An arrow that meets something and flies on: through it, or glancing off it.

use super::equations::State;
use crate::{Arrow, Contact, Impact, Pose};
use glam::{DQuat, DVec3};

/// A slower arrow does not slide along a surface, and bounces, m/s.
const SLOWEST_GLANCE: f64 = 10.0;
/// It goes on from this far into the thing, or this far off it, so as not to meet it again, m.
const SKIN: f64 = 1e-5;

/// What a thing does to an arrow that it does not stop.
#[derive(Clone, Copy)]
pub(super) struct Passing {
    /// What the thing is given, N s.
    impulse: DVec3,
    /// How much of it the arrow goes through, m.
    depth: f64,
}

impl Passing {
    /// For an arrow that comes `past` a thing that is too thin to stop it.
    ///
    /// Poncelet's law, m v dv/dx = −(a + bv²), leaves v² = (v₀² + a/b) exp(−2bx/m) − a/b after x.
    pub fn through(arrow: &Arrow, past: &Pose, contact: &Contact) -> Option<Self> {
        let mass = contact.reduced_mass(arrow);
        let (a, b) = contact.material.resistance(arrow);
        let (way, speed) = past.velocity.normalize_and_length();
        let left = (speed * speed + a / b) * libm::exp(-2.0 * b * contact.thickness / mass) - a / b;
        (left > 0.0 && past.is_point_first()).then(|| Self {
            impulse: way * (mass * (speed - left.sqrt())),
            depth: contact.thickness,
        })
    }

    /// For one that comes `past` a surface at a shallow angle.
    ///
    /// The shaft bends and slides along the surface, so the blow acts on the arrow as a whole. It has
    /// Newton's restitution across the surface, and Coulomb's friction along it.
    pub fn off(arrow: &Arrow, past: &Pose, contact: &Contact) -> Option<Self> {
        let speed = past.velocity.length();
        let closing = -past.velocity.dot(contact.normal);
        let is_shallow = closing < speed * libm::sin(contact.glancing_angle);
        if !(is_shallow && contact.glancing_angle > 0.0)
            || speed < SLOWEST_GLANCE
            || !past.is_point_first()
        {
            return None;
        }
        let across = (1.0 + contact.material.restitution) * closing.max(0.0);
        let sliding = past.velocity.reject_from_normalized(contact.normal);
        let along = sliding.clamp_length_max(contact.material.friction * across);
        Some(Self {
            impulse: (along - contact.normal * across) * contact.reduced_mass(arrow),
            depth: 0.0,
        })
    }

    /// As an impact, for an arrow that arrived with this `pose`.
    pub fn impact(self, pose: Pose, contact: Contact) -> Impact {
        Impact {
            pose,
            contact,
            stuck: false,
            depth: self.depth,
            point: pose.tip,
            impulse: self.impulse,
        }
    }

    /// The state that an arrow of `mass` (kg) leaves with. Its shaft turns as its path does, about
    /// its tip, which is so far `ahead` of its balance point (m).
    pub fn onward(
        self,
        state: &State<f64>,
        mass: f64,
        ahead: f64,
        contact: &Contact,
    ) -> State<f64> {
        let velocity = state.velocity.get() - self.impulse / mass;
        let [before, after] = [state.velocity.get(), velocity]
            .map(|velocity| (velocity - contact.velocity).normalize());
        let turn = DQuat::from_rotation_arc(before, after);
        let axis = turn * state.axis.get();
        let clear = if after.dot(contact.normal) < 0.0 {
            after
        } else {
            contact.normal
        };
        State {
            centre: (state.at(ahead).get() + clear * SKIN - axis * ahead).into(),
            velocity: velocity.into(),
            axis: axis.into(),
            swing: (turn * state.swing.get()).into(),
            ..*state
        }
    }
}
