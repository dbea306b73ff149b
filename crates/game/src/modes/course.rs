//! The course: three arrows at the venue's station, or up to five at a trick.

use super::difficulty::Difficulty;
use super::mode::{ModeRules, Scorecard, Standing, total};
use crate::arrows::ArrowChoice;
use crate::world::{Station, Venue};
use std::ops::RangeInclusive;
use windage_archery::{Release, Setup};

/// So many of the first stations teach the draw, the dial and the ribbons.
const TEACHING_STATIONS: u8 = 3;

pub(super) struct Course;

impl ModeRules for Course {
    fn standing(&self, card: &Scorecard) -> Standing {
        let station = card.venue.station.as_deref();
        let total = total(card.records);
        let is_a_trick = station.is_some_and(Station::is_a_trick);
        let arrows = self
            .arrows(card.venue)
            .filter(|_| !is_a_trick || total == 0);
        let standing = card.out_of(arrows.unwrap_or(0));
        Standing {
            stars: station.map(|station| station.task.stars_for(total)),
            need: standing.need.filter(|_| !is_a_trick),
            ..standing
        }
    }

    /// What the station offers. One that has a choice also takes an arrow of stock parts.
    fn allows(&self, choice: &ArrowChoice, venue: &Venue, setup: Setup) -> bool {
        let offered = venue.station.as_ref().map_or(&[][..], |its| &its.arrows);
        let ArrowChoice::Made(made) = choice else {
            return offered.contains(choice);
        };
        // A challenge does not carry the rest.
        let has_usual_rest = made.release.rest == Release::usual(setup.bow.kind).rest;
        offered.len() > 1 && has_usual_rest && made.is_stock_in(setup)
    }

    fn is_for_beginners(&self, card: &Scorecard, _difficulty: Difficulty) -> bool {
        let station = card.venue.station.as_ref();
        let number = station.and_then(|station| station.number);
        number.is_some_and(|number| number <= TEACHING_STATIONS)
    }

    fn arrows(&self, venue: &Venue) -> Option<usize> {
        Some(venue.station.as_ref()?.task.arrows())
    }

    /// A trick can be done in one, and a secret gives one back.
    fn records(&self, venue: &Venue) -> Option<RangeInclusive<usize>> {
        Some(1..=self.arrows(venue)? + 1)
    }
}
