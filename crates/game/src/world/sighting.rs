//! What is to be seen at a trick, for a player or a script that has no picture.

use super::scenery::Scenery;
use glam::DVec3;
use std::collections::BTreeSet;

/// Things that are further than this from where the pin rests are not listed, m.
const NEAR: f64 = 6.0;
/// Of more things than this with one name, only the first is.
const FEW: usize = 4;

/// One thing, at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Sighting<'a> {
    /// As its file has it.
    pub name: &'a str,
    /// Its middle, m.
    pub place: DVec3,
}

impl Scenery {
    /// The props, the ropes and the fixed things that are near the mark at `time`. The secret is left out.
    pub fn sightings<'a>(&'a self, time: f64) -> Vec<Sighting<'a>> {
        let site = self.site();
        let then = self.disarray(time);
        let sighting = |name, place| Sighting { name, place };
        let props = then
            .props(site)
            .filter(|&prop| site.props[prop].whole.is_none());
        let props =
            props.map(|prop| sighting(&site.props[prop].name, then.motion(site, prop, time).place));
        let cords = site.ropes.iter().zip(self.cords(time));
        let cords = cords
            .filter(|(_, cord)| cord.parted.is_none())
            .map(|(rope, cord)| sighting(rope.name(), cord.ends[0].midpoint(cord.ends[1])));
        let is_a_stand = |name: &str| site.props.iter().any(|prop| prop.name == name);
        let fixed = site
            .fixtures
            .iter()
            .filter(|fixture| !is_a_stand(&fixture.name));
        let fixed = fixed.map(|fixture| sighting(&fixture.name, fixture.pieces[0].centre));
        let mut all: Vec<Sighting> = props.chain(cords).chain(fixed).collect();
        all.retain(|thing| {
            thing.place.distance(site.pin) < NEAR
                && self.station.secret.as_deref() != Some(thing.name)
        });
        let alike = |name| all.iter().filter(|other| other.name == name).count();
        let mut seen = BTreeSet::new();
        let is_listed = |thing: &Sighting<'a>| seen.insert(thing.name) || alike(thing.name) <= FEW;
        all.iter().copied().filter(is_listed).collect()
    }
}
