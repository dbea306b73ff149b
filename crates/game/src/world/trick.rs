//! How much of a trick has been done.

use super::disarray::Disarray;
use super::station::Station;
use super::task::Measure;
use glam::DVec3;

/// A thing has fallen from where it stood once it is this much lower, m.
const FALLEN: f64 = 0.3;
/// One that moves more slowly than this lies still, m/s.
const STILL: f64 = 0.15;

impl Station {
    /// The props that its task counts.
    pub(super) fn counted(&self) -> impl Iterator<Item = usize> {
        let props = self.site.props.iter().enumerate();
        props
            .filter(|(_, prop)| prop.name == self.task.thing && prop.whole.is_none())
            .map(|(index, _)| index)
    }

    /// How many of them are done, when the props lie so.
    pub(super) fn done(&self, disarray: &Disarray) -> usize {
        let heights = self
            .counted()
            .map(|prop| self.site.props[prop].mass.centre.y);
        let lowest = heights.fold(f64::INFINITY, f64::min);
        let is_done = |&prop: &usize| {
            let motion = disarray.motion(&self.site, prop, 0.0);
            let is_broken = disarray.broken.contains(&prop);
            let has_fallen = motion.pivot.y - motion.place.y > FALLEN;
            let is_tipped = (motion.rotation * DVec3::Y).y < std::f64::consts::FRAC_1_SQRT_2;
            match self.task.measure {
                Measure::Toppled => is_broken || has_fallen || is_tipped,
                Measure::Cleared => is_broken || lowest - motion.place.y > FALLEN,
                Measure::Broken => is_broken,
                Measure::Rung => disarray.stirred.contains(&prop),
                Measure::Landed => !is_broken && has_fallen && motion.velocity.length() < STILL,
                _ => false,
            }
        };
        self.counted().filter(is_done).count()
    }
}
