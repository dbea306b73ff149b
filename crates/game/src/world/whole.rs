//! All that one arrow can meet.

use super::outcome::Outcome;
use super::scenery::Scenery;
use windage_archery::{Arrow, Contact, Error, Range, Shot, Surroundings, Sweep};

/// A venue during one turn. Every arrow of every mode is flown through one of these.
pub(crate) struct World<'a> {
    /// The line of sight. On the field it is also the ground and the target, just as the
    /// archers' commands have them.
    pub range: &'a Range,
    /// A station's ground and things, in place of those.
    pub scenery: Option<Scenery>,
}

impl World<'_> {
    /// What a station makes of a `shot`. On the field its face has scored it already.
    pub fn judge(self, shot: &Shot, arrow: &Arrow) -> Result<Option<Outcome>, Error> {
        let judge = |scenery| Outcome::of(scenery, shot, arrow);
        self.scenery.map(judge).transpose()
    }
}

impl Surroundings for World<'_> {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        match &self.scenery {
            Some(scenery) => scenery.meet(sweep),
            None => self.range.meet(sweep),
        }
    }

    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        self.scenery.is_some() || self.range.may_meet(sweep, margin)
    }
}
