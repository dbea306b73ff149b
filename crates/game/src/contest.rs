//! A contest: its rules, and the arrows shot so far. It counts, and flies nothing.

use crate::archers::{Entrant, Role};
use crate::arrows::ArrowChoice;
use crate::record::Record;
use crate::rules::{Daily, Format, Rules};
use crate::sets::{Need, SetPlay, Stake};
use crate::tally::Tally;
use crate::weather::MeanWind;
use std::cmp::Ordering;
use windage_archery::{Error, Limit, Range, Rig};

/// In a match or a daily, arrow n is nocked n times this into the weather, however long those
/// before it took. So everyone meets the same gusts, and the last arrow teaches the next. s.
const TURN_TIME: f64 = 10.0;

/// A contest, finished or not.
#[derive(Clone, Debug)]
pub struct Contest {
    rules: Rules,
    range: Range,
    records: Vec<Record>,
    /// Yours, and any opponent's.
    tallies: [Tally; 2],
    sets: Option<SetPlay>,
    pub(crate) nocked: ArrowChoice,
    /// How many of the first arrows have been pulled.
    pub(crate) pulled: usize,
}

impl Contest {
    /// Fails if a figure in the rules is out of range.
    pub fn new(rules: Rules) -> Result<Self, Error> {
        let range = rules.venue.range()?;
        check(&rules)?;
        // A rival opens, so that their arrow shows the wind and the last arrow is yours.
        let sets = rules.opponent().map(|opponent| {
            let opener = usize::from(opponent != Entrant::Friend);
            SetPlay::new(opener, rules.venue.face.rings())
        });
        Ok(Self {
            rules,
            range,
            records: Vec::new(),
            tallies: Default::default(),
            sets,
            nocked: ArrowChoice::default(),
            pulled: 0,
        })
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its ground and target.
    pub fn range(&self) -> &Range {
        &self.range
    }

    /// Everyone's arrows, in order.
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// Those of them that have not been pulled.
    pub fn standing(&self) -> &[Record] {
        &self.records[self.pulled.min(self.records.len())..]
    }

    /// One archer's figures.
    pub fn tally(&self, archer: Role) -> &Tally {
        &self.tallies[archer.side()]
    }

    /// The state of the sets, in a match. You are side 0.
    pub fn sets(&self) -> Option<&SetPlay> {
        self.sets.as_ref()
    }

    /// The kind of arrow on the string.
    pub fn nocked(&self) -> &ArrowChoice {
        &self.nocked
    }

    /// Who shoots next, unless it is over.
    pub fn up(&self) -> Option<Entrant> {
        match (&self.sets, &self.rules.format) {
            (Some(sets), _) => sets.up().map(|side| self.rules.entrants[side]),
            (None, Format::Daily(_)) if self.records.len() >= Daily::ARROWS => None,
            (None, _) => Some(Entrant::You),
        }
    }

    /// Whether it is over. Practice never is.
    pub fn is_finished(&self) -> bool {
        self.up().is_none()
    }

    /// In a challenge, the sender's points from their first `arrows`.
    pub fn ghost_total(&self, arrows: usize) -> u64 {
        let ghosts = self.rules.ghosts().iter().take(arrows);
        ghosts.map(|ghost| u64::from(ghost.score)).sum()
    }

    /// What the next arrow needs, if it is the last of a set or of a challenge that it can change.
    pub fn need(&self) -> Option<Need> {
        if let Some(sets) = &self.sets {
            return sets.need();
        }
        if self.rules.ghosts().is_empty() || self.records.len() + 1 != Daily::ARROWS {
            return None;
        }
        let to_tie = self
            .ghost_total(Daily::ARROWS)
            .checked_sub(self.tallies[0].total)?;
        let need = Need {
            score: to_tie as u32 + 1,
            stake: Stake::Match,
        };
        (need.score <= self.range.face().rings()).then_some(need)
    }

    /// How you did against an opponent or a challenge's sender, once it is over.
    pub fn result(&self) -> Option<Ordering> {
        if !self.is_finished() {
            return None;
        }
        match &self.sets {
            Some(sets) => Some(sets.points()[0].cmp(&sets.points()[1])),
            None if self.rules.ghosts().is_empty() => None,
            None => Some(self.tallies[0].total.cmp(&self.ghost_total(Daily::ARROWS))),
        }
    }

    /// The mean wind that the next arrow meets.
    pub(crate) fn mean_wind(&self) -> MeanWind {
        let venue = &self.rules.venue;
        let own = || self.rules.difficulty.wind(venue.seed, self.records.len());
        venue.wind.unwrap_or_else(own)
    }

    /// The wind's clock when the next arrow of a contest is nocked, or of typed practice is loosed.
    pub(crate) fn next_turn_at(&self) -> f64 {
        TURN_TIME * (self.records.len() + 1) as f64
    }

    /// Counts the arrow of whoever is [up](Self::up).
    pub fn add(&mut self, record: Record) {
        self.tallies[record.archer.side()].add(&record);
        if let Some(sets) = &mut self.sets {
            let distance = record.spot().map_or(f64::INFINITY, |spot| spot.length());
            sets.add(record.score, distance);
        }
        self.nocked = record.arrow.clone();
        self.records.push(record);
    }

    /// Between sets, the arrows are pulled and the card is cleared.
    pub(crate) fn walk_to_the_target(&mut self) {
        if let Some(sets) = &mut self.sets {
            *sets = sets.ahead();
            self.pulled = self.records.len() - sets.scores().iter().map(Vec::len).sum::<usize>();
        }
    }
}

fn check(rules: &Rules) -> Result<(), Error> {
    let venue = &rules.venue;
    if let Some(wind) = venue.wind {
        wind.field(false, 0)?;
    }
    if let Some(trend) = venue.trend {
        trend.check()?;
    }
    Rig::new(&rules.setup, &venue.conditions)?;
    let sides = match rules.format {
        Format::Match { .. } => 2.0,
        _ => 1.0,
    };
    Limit::new("the number of entrants", sides, sides, "").check(rules.entrants.len() as f64)?;
    for (place, entrant) in rules.entrants.iter().enumerate() {
        let side = entrant.role().side() as f64;
        Limit::new("an entrant's place", side, side, "").check(place as f64)?;
    }
    Limit::new("clock_s", 5.0, 600.0, "s").check(rules.clock().unwrap_or(Rules::CLOCK))?;
    for ghost in rules.ghosts() {
        ghost.check(venue.face)?;
    }
    Ok(())
}
