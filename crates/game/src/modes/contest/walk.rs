//! A contest that is a roving or a duel. It stands at one mark at a time, with that mark's venue, bow and arrows.
//!
//! A mark is built only when it is gone to, so a saved run is counted without building any.

use super::Contest;
use crate::modes::bout::{Bout, Goal, Step};
use crate::modes::duel::Duel;
use crate::modes::gear::{Gear, Gift};
use crate::modes::roving::Roving;
use crate::modes::run::{Due, Leg, Pick, Run};
use crate::modes::seat::Seat;
use crate::shot::Record;
use crate::world::{Card, aimed_at, hold_at};
use glam::{DVec2, DVec3};
use windage_archery::Range;

impl Contest {
    /// All of it so far, if it is a roving.
    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The same if it is a duel.
    pub fn bout(&self) -> Option<&Bout> {
        self.bout.as_ref()
    }

    /// A roving so far, with its terms.
    pub fn roving(&self) -> Option<(&Run, &Roving)> {
        self.run().zip(self.rules.as_roving())
    }

    /// A duel so far, with its terms.
    pub fn duel(&self) -> Option<(&Bout, &Duel)> {
        self.bout().zip(self.rules.as_duel())
    }

    /// Whether it is either of those.
    pub fn has_many_marks(&self) -> bool {
        self.run.is_some() || self.bout.is_some()
    }

    /// Whether it is a roving whose gear has this.
    pub fn carries(&self, gift: Gift) -> bool {
        self.run().is_some_and(|run| run.gear().has(gift))
    }

    /// In a duel, the place of the thing that is to be matched, unless that is the mark, m.
    pub fn place_to_match(&self) -> Option<DVec3> {
        let bout = self.bout()?;
        let Goal::Thing(name) = bout.goal()? else {
            return None;
        };
        let way = aimed_at(&self.range, bout.rounds().last()?.records[0].hold_m) - Range::START;
        let off = |place: &DVec3| (*place - Range::START).angle_between(way);
        let pieces = self.rules.station()?.site.pieces_of(&name);
        pieces
            .iter()
            .map(|piece| piece.centre)
            .min_by(|a, b| off(a).total_cmp(&off(b)))
    }

    /// Where the pin is before it has been moved, m: on the mark, or on whatever is to be matched.
    pub fn first_hold(&self) -> DVec2 {
        let place = self.place_to_match();
        place.map_or(DVec2::ZERO, |place| hold_at(&self.range, place))
    }

    /// In a duel by link, the next arrow as it was sent, if it was.
    pub(crate) fn sent_arrow(&self) -> Option<&Record> {
        self.rules.as_duel()?.next_arrow(self.bout()?)
    }

    /// The leg of a roving that is on show: the latest, or once that is left at the end, the best.
    pub fn leg(&self) -> Option<&Leg> {
        let card = self.rules.station()?.card.as_ref()?;
        self.run()?.legs().iter().rfind(|leg| leg.card == *card)
    }

    /// A roving's legs, with those that were given up.
    fn every_leg(&self) -> impl Iterator<Item = &Leg> {
        let legs = self.run.iter().flat_map(Run::legs);
        legs.flat_map(Leg::with_those_given_up)
    }

    /// Everyone's arrows, at every mark.
    pub fn all_records(&self) -> impl Iterator<Item = &Record> {
        let rounds = self.bout.iter().flat_map(Bout::rounds);
        let own = self.records.iter().filter(|_| !self.has_many_marks());
        let earlier = self.every_leg().flat_map(|leg| &leg.records);
        earlier
            .chain(rounds.flat_map(|round| &round.records))
            .chain(own)
    }

    /// Takes what was picked, and says whether that was due.
    pub(crate) fn take(&mut self, pick: Pick) -> bool {
        if pick.card().is_some() && self.has_many_marks() {
            self.records.clear();
        }
        let was_due = match (&mut self.run, &mut self.bout, pick) {
            (Some(run), _, pick) => run.take(pick),
            (_, Some(bout), Pick::Mark(card)) => bout.take(card),
            _ => false,
        };
        self.take_stock();
        was_due
    }

    /// Goes to its latest mark. A roving that is over goes to that of its best shot.
    pub(crate) fn arrive(&mut self) {
        if let Some((bout, duel)) = self.duel() {
            let trailhead = Card::trailhead(duel.seed);
            let (card, records) = match bout.rounds().last() {
                Some(round) => (&round.card, &round.records[..]),
                None => (&trailhead, &[][..]),
            };
            let shown = match bout.step() {
                Step::Shoot(_, tries) if !self.is_finished() => tries,
                _ => records.len().min(1),
            };
            *self = self.at(card, &Gear::default(), &records[records.len() - shown..]);
        }
        let Some((run, roving)) = self.roving() else {
            return;
        };
        let best = run.best().filter(|_| run.due() == Due::Over);
        *self = match best.or(run.legs().len().checked_sub(1)) {
            Some(leg) => self.at_leg(&run.legs()[leg]),
            None => self.at(&Card::trailhead(roving.route.seed()), run.gear(), &[]),
        };
    }

    /// The same contest at each of its marks in turn, with all the arrows that were shot there.
    pub(crate) fn at_each_mark(&self) -> impl Iterator<Item = Self> {
        let legs = self.every_leg().map(|leg| self.at_leg(leg));
        let rounds = self.bout.iter().flat_map(Bout::rounds);
        legs.chain(rounds.map(|round| self.at(&round.card, &Gear::default(), &round.records)))
    }

    fn at_leg(&self, leg: &Leg) -> Self {
        self.at(&leg.card, &leg.gear, &leg.records)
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
            seats: Seat::of_the_entrants(&rules),
            nocked: rules.first_arrow(),
            records: records.to_vec(),
            pulled: self.bout.as_ref().map_or(0, |_| records.len()),
            scenery: Default::default(),
            rules,
            ..self.clone()
        }
    }
}
