//! A roving so far: each mark with its arrows, the quiver, the multiplier, and what comes next.

use super::gear::{Gear, Gift};
use crate::shot::Record;
use crate::world::{Card, Station};
use serde::{Deserialize, Serialize};

/// What each of an arrow's three points is worth, before the stake and the multiplier.
const POINTS: u32 = 10;

/// One thing that can be taken at a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    /// The next mark.
    Mark(Card),
    /// An easy mark, in place of one that has been missed. It costs an arrow.
    Detour(Card),
    /// Something to carry.
    Gift(Gift),
}

impl Pick {
    /// Its card, if it is a mark.
    pub fn card(&self) -> Option<&Card> {
        match self {
            Self::Mark(card) | Self::Detour(card) => Some(card),
            Self::Gift(_) => None,
        }
    }
}

/// What a run waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// One of two cards.
    Mark,
    /// An arrow at the mark that was taken.
    Arrow,
    /// One of three things.
    Gift,
    /// Nothing, since the quiver is empty.
    Over,
}

/// How far a run got. The further is the better, and of two that are level, that with more points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Flag {
    /// How many marks were cleared.
    pub marks: u32,
    /// Its points.
    pub total: u32,
}

/// One mark of a run.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The mark.
    pub card: Card,
    /// What was carried to it.
    pub gear: Gear,
    /// The arrows that were shot at it.
    pub records: Vec<Record>,
    /// The multiplier that the latest of them was shot with.
    pub multiplier: u32,
    /// Whether that one missed, and the dog fetched it.
    pub was_fetched: bool,
    /// Whether that one won another for the quiver.
    pub won_an_arrow: bool,
    /// What was taken after it.
    pub gift: Option<Gift>,
    /// If it is a detour, the marks that were given up for it, in order.
    pub given_up: Vec<Leg>,
}

impl Leg {
    /// The marks that were given up for it, and then itself.
    pub fn with_those_given_up(&self) -> impl Iterator<Item = &Self> {
        self.given_up.iter().chain([self])
    }

    /// How many arrows have missed, at it and at those.
    pub fn misses(&self) -> usize {
        let records = self.with_those_given_up().flat_map(|leg| &leg.records);
        records.filter(|record| record.score == 0).count()
    }

    /// Of its latest arrow, from 0 to 3. Any but 0 clears it.
    pub fn score(&self) -> u32 {
        self.records.last().map_or(0, |record| record.score)
    }

    /// Whether that arrow was in the centre.
    pub fn is_centred(&self) -> bool {
        self.score() == Station::BEST
    }

    /// How many arrows its latest added to the quiver, or took from it.
    pub fn arrows(&self) -> i32 {
        match self.is_centred() || self.was_fetched {
            true => self.won_an_arrow.into(),
            false => -1,
        }
    }

    /// What it added to the total.
    pub fn points(&self) -> u32 {
        POINTS * self.score() * self.card.stake * self.multiplier
    }
}

/// A roving, finished or not.
#[derive(Clone, Debug)]
pub struct Run {
    /// Whether its rules let arrows be won.
    has_prizes: bool,
    legs: Vec<Leg>,
    gear: Gear,
    quiver: u32,
    multiplier: u32,
    due: Due,
}

impl Run {
    /// The arrows that it begins with, which make a full quiver.
    pub const QUIVER: u32 = 10;
    /// The multiplier rises no higher.
    pub const MOST_MULTIPLIER: u32 = 5;
    /// A gift follows every so many marks.
    pub const GIFTS_EVERY: usize = 3;
    /// Every so many marks there is a trick.
    pub const TRICKS_EVERY: usize = 5;

    /// Before its first card.
    pub(super) fn new(has_prizes: bool) -> Self {
        Self {
            has_prizes,
            legs: Vec::new(),
            gear: Gear::default(),
            quiver: Self::QUIVER,
            multiplier: 1,
            due: Due::Mark,
        }
    }

    /// The marks that have been taken, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// What is carried now.
    pub fn gear(&self) -> &Gear {
        &self.gear
    }

    /// The arrows that are left, with any that is on the string.
    pub fn quiver(&self) -> u32 {
        self.quiver
    }

    /// What the next hit's points are multiplied by.
    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    /// Whether a centre would now win an arrow: the multiplier is at its highest, and the quiver is not full.
    pub fn has_a_prize(&self) -> bool {
        self.has_prizes && self.multiplier == Self::MOST_MULTIPLIER && self.quiver < Self::QUIVER
    }

    /// What it waits for.
    pub fn due(&self) -> Due {
        self.due
    }

    /// Whether that is a choice.
    pub fn is_choosing(&self) -> bool {
        matches!(self.due, Due::Mark | Due::Gift)
    }

    /// Whether the mark has been missed, and there is an arrow to pay for a detour and one to shoot there.
    pub fn may_take_a_detour(&self) -> bool {
        let is_missed = self.legs.last().is_some_and(|leg| !leg.records.is_empty());
        self.due == Due::Arrow && is_missed && self.quiver > 1
    }

    /// The number of the mark that is being shot at or is to be chosen, from 1.
    pub fn mark_number(&self) -> usize {
        self.legs.len() + usize::from(self.is_choosing())
    }

    /// How far it has got.
    pub fn flag(&self) -> Flag {
        let cleared = self.legs.iter().filter(|leg| leg.score() > 0);
        Flag {
            marks: cleared.count() as u32,
            total: self
                .legs
                .iter()
                .map(Leg::points)
                .fold(0, u32::saturating_add),
        }
    }

    /// The place of the leg with the most points, if any has some. Of equals it is the latest.
    pub fn best(&self) -> Option<usize> {
        let cleared = self
            .legs
            .iter()
            .enumerate()
            .filter(|(_, leg)| leg.score() > 0);
        Some(cleared.max_by_key(|(_, leg)| leg.points())?.0)
    }

    fn leg_at(&self, card: Card) -> Leg {
        Leg {
            card,
            gear: self.gear.clone(),
            records: Vec::new(),
            multiplier: self.multiplier,
            was_fetched: false,
            won_an_arrow: false,
            gift: None,
            given_up: Vec::new(),
        }
    }

    /// Takes what was picked. Says whether it was due; a run with a damaged line goes on regardless.
    pub(super) fn take(&mut self, pick: Pick) -> bool {
        let (due, may_take_a_detour) = (self.due, self.may_take_a_detour());
        match (pick, self.legs.last_mut()) {
            _ if due == Due::Over => false,
            (Pick::Gift(gift), Some(leg)) if leg.gift.is_none() => {
                leg.gift = Some(gift);
                self.gear.add(gift);
                self.quiver = self.quiver.saturating_add_signed(gift.arrows()).max(1);
                self.due = Due::Mark;
                due == Due::Gift
            }
            (Pick::Gift(_), _) => false,
            (Pick::Detour(card), _) => {
                let mut leg = self.leg_at(card);
                if let Some(mut missed) = self.legs.pop_if(|_| due == Due::Arrow) {
                    leg.given_up = std::mem::take(&mut missed.given_up);
                    leg.given_up.push(missed);
                }
                self.legs.push(leg);
                self.quiver = (self.quiver - 1).max(1);
                self.due = Due::Arrow;
                may_take_a_detour
            }
            (Pick::Mark(card), _) => {
                self.legs.push(self.leg_at(card));
                self.due = Due::Arrow;
                due == Due::Mark
            }
        }
    }

    /// Counts an arrow, if one is due.
    pub(super) fn add(&mut self, record: &Record) {
        let (marks, has_a_prize) = (self.legs.len(), self.has_a_prize());
        let Some(leg) = self.legs.last_mut().filter(|_| self.due == Due::Arrow) else {
            return;
        };
        leg.records.push(record.clone());
        leg.multiplier = self.multiplier;
        leg.was_fetched = record.score == 0 && self.gear.spend(Gift::Dog);
        self.gear.spend(Gift::Aids);
        leg.won_an_arrow = leg.is_centred() && has_a_prize;
        self.quiver = self.quiver.saturating_add_signed(leg.arrows());
        if leg.is_centred() {
            self.multiplier = (self.multiplier + 1).min(Self::MOST_MULTIPLIER);
        }
        if record.score == 0 {
            self.multiplier = 1;
        } else {
            self.gear.spend(Gift::Lull);
            if !leg.card.is_a_trick() {
                self.gear.spend(Gift::Shortcut);
                self.gear.spend(Gift::Paint);
            }
        }
        self.due = match record.score {
            _ if self.quiver == 0 => Due::Over,
            0 => Due::Arrow,
            _ if marks.is_multiple_of(Self::GIFTS_EVERY) => Due::Gift,
            _ => Due::Mark,
        };
    }
}
