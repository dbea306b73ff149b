//! How a station's props lie, as a value. An arrow's record keeps what it left.

use super::site::Site;
use glam::{DMat3, DQuat, DVec3};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use windage_archery::{Error, Limit, Motion};
use windage_mechanics::MassProperties;

/// All that is not as it was when a station began. Props and ropes are counted from 0, in the order
/// of the place's file and then the station's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Disarray {
    pub(super) moved: BTreeMap<usize, Placing>,
    pub(super) broken: BTreeSet<usize>,
    pub(super) cut: BTreeSet<usize>,
    /// The props that have been set moving at some time.
    pub(super) stirred: BTreeSet<usize>,
    pub(super) riders: Vec<Rider>,
}

/// Where a prop's own centre of mass is, and how the prop moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Placing {
    pub place_m: DVec3,
    pub rotation: DQuat,
    pub velocity_mps: DVec3,
    pub omega_radps: DVec3,
}

/// An arrow that has stuck in a prop, in that one's own axes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Rider {
    pub prop: usize,
    /// Its place among the game's arrows, from 0.
    pub arrow: usize,
    pub tip_m: DVec3,
    pub axis: DVec3,
    pub length_m: f64,
    pub mass_kg: f64,
    /// From its tip to its balance point, and its moment of inertia across the shaft there.
    pub behind_m: f64,
    pub inertia_kgm2: f64,
}

impl Placing {
    pub fn of(motion: &Motion) -> Self {
        Self {
            place_m: motion.place,
            rotation: motion.rotation,
            velocity_mps: motion.velocity,
            omega_radps: motion.omega,
        }
    }
}

impl Disarray {
    /// Whether a prop is neither broken, nor a fragment of one that is whole.
    pub(super) fn has(&self, site: &Site, prop: usize) -> bool {
        let whole = site.props[prop].whole;
        !self.broken.contains(&prop) && whole.is_none_or(|whole| self.broken.contains(&whole))
    }

    /// The props that are there.
    pub(super) fn props<'a>(&'a self, site: &'a Site) -> impl Iterator<Item = usize> + 'a {
        (0..site.props.len()).filter(|&prop| self.has(site, prop))
    }

    /// Whether a rope still joins its two ends.
    pub(super) fn is_tied(&self, site: &Site, rope: usize) -> bool {
        let mut props = site.ropes[rope].ends.iter().flat_map(|&(prop, _)| prop);
        !self.cut.contains(&rope) && props.all(|prop| self.has(site, prop))
    }

    /// A prop's motion, told as being at `time`, s.
    pub(super) fn motion(&self, site: &Site, prop: usize, time: f64) -> Motion {
        let centre = site.props[prop].mass.centre;
        let mut motion = match self.moved.get(&prop) {
            Some(placing) => Motion::new(time, placing.place_m, placing.velocity_mps)
                .turning(placing.rotation, placing.omega_radps),
            None => Motion::new(time, centre, DVec3::ZERO),
        };
        motion.pivot = centre;
        motion
    }

    /// Whether a prop moves, or is one that is never left to sleep.
    pub(super) fn is_awake(&self, site: &Site, prop: usize) -> bool {
        let moves = |placing: &Placing| {
            placing.velocity_mps != DVec3::ZERO || placing.omega_radps != DVec3::ZERO
        };
        site.props[prop].is_restless || self.moved.get(&prop).is_some_and(moves)
    }

    /// A prop's mass with the arrows that ride in it, in its own axes.
    pub(super) fn mass(&self, site: &Site, prop: usize) -> MassProperties {
        let own = site.props[prop].mass;
        let riders = self.riders.iter().filter(|rider| rider.prop == prop);
        let arrows = riders.map(|rider| {
            let across = |axis: DVec3| axis.reject_from_normalized(rider.axis);
            MassProperties {
                mass: rider.mass_kg,
                centre: rider.tip_m - rider.axis * rider.behind_m,
                inertia: DMat3::from_cols(across(DVec3::X), across(DVec3::Y), across(DVec3::Z))
                    * rider.inertia_kgm2,
            }
        });
        MassProperties::combine([own].into_iter().chain(arrows)).unwrap_or(own)
    }

    /// Has a prop as it began, and none of its fragments.
    pub(super) fn put_back(&mut self, site: &Site, prop: usize) {
        for part in site.props[prop].fragments.clone().chain([prop]) {
            self.moved.remove(&part);
            self.broken.remove(&part);
            self.riders.retain(|rider| rider.prop != part);
        }
        self.cut
            .retain(|&rope| site.ropes.get(rope).is_some_and(|rope| !rope.holds(prop)));
    }

    /// Refuses what no game wrote, and could not be followed.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let at_most = |name, most| Limit::new(name, 0.0, most, "");
        let unit = |name| Limit::new(name, 0.999, 1.001, "");
        for placing in self.moved.values() {
            at_most("the length of place_m", 1e5).check(placing.place_m.length())?;
            unit("the length of rotation").check(placing.rotation.length())?;
            at_most("the length of velocity_mps", 1e4).check(placing.velocity_mps.length())?;
            at_most("the length of omega_radps", 1e6).check(placing.omega_radps.length())?;
        }
        for rider in &self.riders {
            at_most("the length of tip_m", 1e5).check(rider.tip_m.length())?;
            unit("the length of axis").check(rider.axis.length())?;
            Limit::new("length_m", 0.1, 2.0, "").check(rider.length_m)?;
            for figure in [rider.mass_kg, rider.behind_m, rider.inertia_kgm2] {
                at_most("a riding arrow's figure", 2.0).check(figure)?;
            }
        }
        Ok(())
    }
}
