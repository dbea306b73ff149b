//! All that one arrow can meet.

use super::home_ground::Neighbourhood;
use super::met::Met;
use super::scenery::Scenery;
use super::standing::StandingArrows;
use windage_archery::{Contact, Impact, Range, Surroundings, Sweep};

/// A venue during one turn. In every mode, each arrow that counts is flown through one of these.
pub(crate) struct World<'a> {
    /// The line of sight. On the field it is also the ground and the target, just as the
    /// archers' commands have them.
    pub range: &'a Range,
    /// A station's ground and things, in place of those.
    pub scenery: Option<Scenery>,
    /// At a rival's ground, what is round the range.
    pub neighbourhood: Option<Neighbourhood<'a>>,
    pub standing: StandingArrows,
}

/// Whether an arrow met another there.
pub fn is_an_arrow(impact: &Impact) -> bool {
    matches!(Met::of(impact.contact.tag), Met::Arrow(_))
}

impl World<'_> {
    fn meet_on_the_field(&self, sweep: Sweep) -> Option<Contact> {
        let around = self
            .neighbourhood
            .and_then(|around| around.meet(self.range, sweep));
        let contacts = self.range.meet(sweep).into_iter().chain(around);
        contacts.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    /// If an arrow has lodged in another's nock, that one's place among the game's arrows.
    pub fn split_by(&self, impact: &Impact) -> Option<usize> {
        match Met::of(impact.contact.tag) {
            Met::Arrow(place) if impact.stuck => Some(self.standing.arrows[place].index),
            _ => None,
        }
    }
}

impl Surroundings for World<'_> {
    fn meet(&self, sweep: Sweep) -> Option<Contact> {
        let thing = match &self.scenery {
            Some(scenery) => scenery.meet(sweep),
            None => self.meet_on_the_field(sweep),
        };
        let arrow = self
            .standing
            .may_meet(sweep, 0.1)
            .then(|| self.standing.meet(sweep));
        let contacts = thing.into_iter().chain(arrow.flatten());
        contacts.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }

    /// An arrow that has bounced falls between the shafts.
    fn meet_bouncing(&self, sweep: Sweep) -> Option<Contact> {
        match &self.scenery {
            Some(scenery) => scenery.meet_bouncing(sweep),
            None => self.meet_on_the_field(sweep),
        }
    }

    fn may_meet(&self, sweep: Sweep, margin: f64) -> bool {
        self.scenery.is_some()
            || self.neighbourhood.is_some()
            || self.range.may_meet(sweep, margin)
            || self.standing.may_meet(sweep, margin)
    }
}
