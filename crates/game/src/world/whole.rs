//! All that one arrow can meet.

use super::home_ground::Neighbourhood;
use super::met::{Met, is_an_arrow, meetings, soonest};
use super::outcome::Outcome;
use super::scenery::Scenery;
use super::standing::StandingArrows;
use super::stuff::Stuff;
use windage_archery::{Arrow, Contact, Error, Impact, Range, Shot, Struck, Surroundings, Sweep};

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

impl World<'_> {
    fn meet_on_the_field(&self, sweep: Sweep) -> Option<Contact> {
        let around = self
            .neighbourhood
            .and_then(|around| around.meet(self.range, sweep));
        soonest([self.range.meet(sweep), around])
    }

    /// The name and the stuff of the thing at a rival's ground that an arrow has struck, if it struck one.
    pub fn neighbour(&self, impact: &Impact) -> Option<(&str, Stuff)> {
        let Met::Fixture { fixture, piece } = Met::of(impact) else {
            return None;
        };
        Some(self.neighbourhood?.ground.site.fixtures[fixture].part(piece))
    }

    /// The same for all that a `shot` met anywhere, in order.
    pub fn met_by(&self, shot: &Shot) -> Vec<(String, Stuff)> {
        let name = |meeting| match (&self.scenery, shot.struck()) {
            _ if is_an_arrow(meeting) => ("arrow", Stuff::Wood),
            _ if let Some(thing) = self.neighbour(meeting) => thing,
            (Some(scenery), _) if Met::of(meeting) != Met::Ground => scenery.name(meeting),
            (None, Struck::Face | Struck::Boss) => ("boss", Stuff::Straw),
            (None, Struck::Stand) => ("stand", Stuff::Wood),
            _ => ("ground", Stuff::Turf),
        };
        let owned = |(name, stuff): (&str, Stuff)| (name.into(), stuff);
        meetings(shot).map(name).map(owned).collect()
    }

    /// At a station, what comes of a `shot`, which is the game's arrow at `arrow_index`.
    pub fn judge(
        self,
        shot: &Shot,
        arrow: &Arrow,
        arrow_index: usize,
    ) -> Result<Option<Outcome>, Error> {
        let judge = |scenery| Outcome::of(scenery, shot, arrow, arrow_index);
        self.scenery.map(judge).transpose()
    }

    /// If an arrow has lodged in another's nock, that one's place among the game's arrows.
    pub fn split_by(&self, impact: &Impact) -> Option<usize> {
        match Met::of(impact) {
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
        let is_near = self.standing.may_meet(sweep, 0.1);
        soonest([thing, is_near.then(|| self.standing.meet(sweep)).flatten()])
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
