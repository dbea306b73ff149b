//! What is to be seen at a trick, for a player or a script that has no picture.

use super::scenery::Scenery;
use glam::DVec3;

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
    pub fn sightings(&self, time: f64) -> Vec<Sighting<'_>> {
        let site = self.site();
        let then = self.disarray(time);
        let sighting = |name, place| Sighting { name, place };
        let props = then
            .props(site)
            .filter(|&prop| site.props[prop].whole.is_none());
        let props =
            props.map(|prop| sighting(&site.props[prop].name, then.motion(site, prop, time).place));
        let cords = self
            .cords(time)
            .into_iter()
            .filter(|cord| cord.parted.is_none());
        let cords = cords.map(|cord| {
            let name = if cord.is_a_chain { "chain" } else { "rope" };
            sighting(name, cord.ends[0].midpoint(cord.ends[1]))
        });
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
        let is_listed = |&(place, thing): &(usize, &Sighting)| {
            let alike = |others: &[Sighting]| {
                others
                    .iter()
                    .filter(|other| other.name == thing.name)
                    .count()
            };
            alike(&all) <= FEW || alike(&all[..place]) == 0
        };
        all.iter()
            .enumerate()
            .filter(is_listed)
            .map(|(_, thing)| *thing)
            .collect()
    }
}
