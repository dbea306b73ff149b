//! A contest that is a roving. It stands at one mark at a time, with that mark's venue, bow and arrows.
//!
//! A mark is built only when it is gone to, so a saved run is counted without building any.

use super::Contest;
use crate::modes::gear::Gear;
use crate::modes::run::{Due, Leg, Pick, Run};
use crate::modes::seat::Seat;
use crate::shot::Record;
use crate::world::Card;

impl Contest {
    /// All of it so far, if it is a roving.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The leg of a roving that is on show: the latest, or once that is left at the end, the best.
    pub fn leg(&self) -> Option<&Leg> {
        let card = self.rules.station()?.card.as_ref()?;
        self.run()?.legs().iter().rfind(|leg| leg.card == *card)
    }

    /// Everyone's arrows, at every mark.
    pub fn all_records(&self) -> impl Iterator<Item = &Record> {
        let legs = self.run.iter().flat_map(Run::legs);
        let own = self.records.iter().filter(|_| self.run.is_none());
        legs.flat_map(|leg| &leg.records).chain(own)
    }

    /// Takes what was picked, and says whether that was due.
    pub(crate) fn take(&mut self, pick: Pick) -> bool {
        if matches!(pick, Pick::Mark(_)) && self.run.is_some() {
            self.records.clear();
        }
        let was_due = self.run.as_mut().is_some_and(|run| run.take(pick));
        self.take_stock();
        was_due
    }

    /// Goes to its latest mark, or once it is over to that of its best shot.
    pub(crate) fn arrive(&mut self) {
        let (Some(run), Some(roving)) = (&self.run, self.rules.as_roving()) else {
            return;
        };
        let best = run.best().filter(|_| run.due() == Due::Over);
        *self = match best.or(run.legs().len().checked_sub(1)) {
            Some(leg) => self.at_leg(leg),
            None => self.at(&Card::trailhead(roving.route.seed()), run.gear(), &[]),
        };
    }

    /// The same run at one of its legs, counted from 0.
    pub(crate) fn at_leg(&self, leg: usize) -> Self {
        match self.run.as_ref().and_then(|run| run.legs().get(leg)) {
            Some(leg) => self.at(&leg.card, &leg.gear, &leg.records),
            None => self.clone(),
        }
    }

    /// The same run as it would be at a `card` that is on offer.
    pub(crate) fn trying(&self, card: &Card) -> Self {
        let gear = self.run.as_ref().map(Run::gear);
        self.at(card, &gear.cloned().unwrap_or_default(), &[])
    }

    fn at(&self, card: &Card, gear: &Gear, records: &[Record]) -> Self {
        let rules = self.rules.at_a_mark(card, gear);
        let range = rules.venue.range();
        Self {
            range: range.expect("a card's distance was checked"),
            seats: vec![Seat::Entrant(rules.entrants[0], rules.setup)],
            nocked: rules.first_arrow(),
            records: records.to_vec(),
            pulled: 0,
            scenery: Default::default(),
            rules,
            ..self.clone()
        }
    }
}
