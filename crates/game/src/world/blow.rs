//! What an arrow does to a prop or a rope, at one instant. Momentum is kept throughout.

use super::disarray::{Disarray, Placing, Rider};
use super::fragments::SCATTERED;
use super::site::Site;
use glam::{DMat3, DVec3};
use std::collections::BTreeSet;
use windage_archery::Motion;
use windage_mechanics::MassProperties;

/// On the wind's clock, s.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub time: f64,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Effect {
    /// A prop is given an `impulse` (N s) at a `point` in its own axes.
    Push {
        prop: usize,
        point: DVec3,
        impulse: DVec3,
    },
    /// An arrow that has this `momentum` (N s) joins a prop.
    Lodge {
        rider: Rider,
        momentum: DVec3,
    },
    /// A prop is given an `impulse` (N s) and comes apart, by a cause that has lost so much `energy` (J).
    Break {
        prop: usize,
        impulse: DVec3,
        energy: f64,
    },
    Cut {
        rope: usize,
    },
}

impl Effect {
    /// Changes how the props lie, and gives those that must now be awake.
    pub fn apply(self, site: &Site, disarray: &mut Disarray) -> BTreeSet<usize> {
        let prop = match self {
            Self::Push { prop, .. } | Self::Break { prop, .. } => prop,
            Self::Lodge { rider, .. } => rider.prop,
            Self::Cut { rope } => {
                disarray.cut.insert(rope);
                return site.ropes[rope].ends.iter().flat_map(|end| end.0).collect();
            }
        };
        if !disarray.has(site, prop) {
            return BTreeSet::new();
        }
        let motion = disarray.motion(site, prop, 0.0);
        let before = disarray.mass(site, prop);
        let (point, impulse) = match self {
            Self::Push { point, impulse, .. } => (point, impulse),
            Self::Lodge { rider, momentum } => {
                disarray.riders.push(rider);
                (rider.tip_m - rider.axis * rider.behind_m, momentum)
            }
            Self::Break { impulse, .. } => (before.centre, impulse),
            Self::Cut { .. } => unreachable!("a rope is no prop"),
        };
        let masses = [before, disarray.mass(site, prop)];
        let after = pushed(&motion, masses, motion.to_world(point), impulse);
        disarray.moved.insert(prop, Placing::of(&after));
        let mut woken = neighbours(site, disarray, prop);
        if let Self::Break { energy, .. } = self {
            scatter(site, disarray, prop, &after, energy);
            woken.extend(site.props[prop].fragments.clone());
        }
        woken
    }
}

/// The mass that a prop offers to a blow along `way` at a `place` in the world, kg.
pub(super) fn mass_met(mass: &MassProperties, motion: &Motion, place: DVec3, way: DVec3) -> f64 {
    let lever = (motion.to_own(place) - mass.centre).cross(motion.rotation.conjugate() * way);
    1.0 / (1.0 / mass.mass + lever.dot(mass.inertia.inverse() * lever))
}

/// A body's motion once it has been given an `impulse` at a `place`, and its mass has gone from the
/// first of the `masses` to the second.
fn pushed(motion: &Motion, masses: [MassProperties; 2], place: DVec3, impulse: DVec3) -> Motion {
    let turn = DMat3::from_quat(motion.rotation);
    let [old_centre, centre] = masses.map(|mass| motion.to_world(mass.centre));
    let [old_inertia, inertia] = masses.map(|mass| turn * mass.inertia * turn.transpose());
    let momentum = motion.velocity_at(old_centre) * masses[0].mass;
    let spin = old_inertia * motion.omega
        + (old_centre - centre).cross(momentum)
        + (place - centre).cross(impulse);
    let mut after = *motion;
    after.omega = inertia.inverse() * spin;
    after.velocity =
        (momentum + impulse) / masses[1].mass + after.omega.cross(motion.place - centre);
    after
}

/// A prop, those that may be resting on it, and those that are tied to it.
fn neighbours(site: &Site, disarray: &Disarray, prop: usize) -> BTreeSet<usize> {
    let place = |prop| disarray.motion(site, prop, 0.0).place;
    let touches = |&other: &usize| {
        place(other).distance(place(prop)) <= site.props[other].reach + site.props[prop].reach
    };
    let ropes = site.ropes.iter().filter(|rope| rope.holds(prop));
    let tied = ropes.flat_map(|rope| rope.ends).flat_map(|end| end.0);
    disarray.props(site).filter(touches).chain(tied).collect()
}

/// Puts a prop's fragments in its place. Each has the `motion` of its part, and flies outwards too.
fn scatter(site: &Site, disarray: &mut Disarray, prop: usize, motion: &Motion, energy: f64) {
    let whole = &site.props[prop];
    let speed = (2.0 * SCATTERED * energy.max(0.0) / whole.mass.mass).sqrt();
    disarray.broken.insert(prop);
    disarray.riders.retain(|rider| rider.prop != prop);
    for fragment in whole.fragments.clone() {
        let place = motion.to_world(site.props[fragment].mass.centre);
        let outwards = (place - motion.place).normalize_or_zero();
        let placing = Placing {
            place_m: place,
            velocity_mps: motion.velocity_at(place) + outwards * speed,
            ..Placing::of(motion)
        };
        disarray.moved.insert(fragment, placing);
    }
}
