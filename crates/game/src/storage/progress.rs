//! What a player has achieved: best sixes, the ladder, the dailies and the course's stars.

use super::record_key::{is_a_key, keys};
use crate::modes::{Contest, Daily, Entrant, Format, RUN, Rival};
use crate::shot::{Role, Sway};
use crate::world::{Place, Station};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use windage_notation::Named;

/// The first attempt at a date's daily.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Day {
    /// Tells this attempt from another tab's.
    first_time_s: f64,
    arrows: usize,
    total: u64,
    sway: Sway,
    on_the_day: bool,
}

/// It only ever grows, so two copies of it can always be merged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The best six in a row, for each kind of practice.
    bests: BTreeMap<String, u32>,
    /// Each rival that has been beaten, with the sway that it was done in.
    beaten: BTreeSet<String>,
    dailies: BTreeMap<NaiveDate, Day>,
    /// The most stars at each station, with the sway that they were earned in.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    stars: BTreeMap<String, u32>,
}

impl Progress {
    /// The record that the contest's latest six arrows are up against.
    pub fn best_six(&self, contest: &Contest) -> Option<u32> {
        keys(contest)
            .iter()
            .find_map(|key| self.bests.get(key))
            .copied()
    }

    /// Whether a rival has been beaten with this much sway.
    pub fn has_beaten(&self, rival: Rival, sway: Sway) -> bool {
        self.beaten.contains(&rung(rival, sway))
    }

    /// The lowest rival who has not been, if there is one.
    pub fn next_rival(&self, sway: Sway) -> Option<Rival> {
        let mut ladder = Rival::LADDER.into_iter();
        ladder.find(|&rival| !self.has_beaten(rival, sway))
    }

    /// Whether an arrow of that date's daily has been shot.
    pub(crate) fn has_begun(&self, date: NaiveDate) -> bool {
        self.dailies.contains_key(&date)
    }

    /// The score that counts for a date, once it is finished.
    pub fn daily(&self, date: NaiveDate) -> Option<u64> {
        self.finished(date).map(|day| day.total)
    }

    /// The best of the dailies shot with this much sway.
    pub fn best_daily(&self, sway: Sway) -> Option<u64> {
        let days = self.dailies.keys().filter_map(|&date| self.finished(date));
        days.filter(|day| day.sway == sway)
            .map(|day| day.total)
            .max()
    }

    /// How many days in a row, up to today or yesterday, had their daily shot on the day.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let kept = |date: &NaiveDate| self.finished(*date).is_some_and(|day| day.on_the_day);
        let back = std::iter::successors(Some(today), NaiveDate::pred_opt);
        back.skip(usize::from(!kept(&today)))
            .take_while(kept)
            .count()
    }

    /// The most stars that a station has given with this much sway. A player's own keeps none.
    pub fn stars(&self, station: &Station, sway: Sway) -> u32 {
        let stars = station
            .number
            .and_then(|_| self.stars.get(&post(station, sway)));
        stars.map_or(0, |&stars| stars.min(Station::BEST))
    }

    /// The same, over the whole course.
    pub fn all_stars(&self, sway: Sway) -> u32 {
        Station::all()
            .iter()
            .map(|station| self.stars(station, sway))
            .sum()
    }

    /// Whether enough stars have been earned for a place, with any one sway.
    pub fn is_open(&self, place: Place) -> bool {
        Sway::ALL
            .iter()
            .any(|&(_, sway)| self.all_stars(sway) >= place.opens_at())
    }

    /// The first open station that has no star yet, or else the first of those with the fewest.
    /// There is none once the open ones have all their stars.
    pub fn next_station(&self, sway: Sway) -> Option<&'static Arc<Station>> {
        let open = Station::all()
            .iter()
            .filter(|station| self.is_open(station.place));
        let next = open.min_by_key(|station| self.stars(station, sway));
        next.filter(|station| self.stars(station, sway) < Station::BEST)
    }

    fn finished(&self, date: NaiveDate) -> Option<&Day> {
        self.dailies
            .get(&date)
            .filter(|day| day.arrows >= Daily::ARROWS)
    }

    /// Takes in a contest as it stands; doing so twice changes nothing. Says whether its latest
    /// arrow set a record, climbed the ladder or earned a new star.
    pub(crate) fn note(&mut self, contest: &Contest) -> bool {
        let rules = contest.rules();
        let tally = contest.tally(Role::You);
        match (&rules.format, rules.opponent()) {
            (Format::Practice, _) => {
                let six = tally.last_six.iter().sum();
                let better =
                    tally.last_six.len() == RUN && six > self.best_six(contest).unwrap_or(0);
                if better {
                    self.bests.insert(keys(contest).swap_remove(0), six);
                }
                better
            }
            (Format::Match(_), Some(Entrant::Rival(rival))) => {
                let won =
                    contest.result() == Some(Ordering::Greater) && contest.is_for_the_ladder();
                won && self.beaten.insert(rung(rival, rules.sway))
            }
            (Format::Daily(daily), _) if daily.first && tally.arrows > 0 => {
                let best_before = self.best_daily(rules.sway);
                let day = Day {
                    first_time_s: contest.records()[0].time_s,
                    arrows: tally.arrows,
                    total: tally.total,
                    sway: rules.sway,
                    on_the_day: daily.on_the_day,
                };
                self.note_day(daily.date, day);
                best_before.is_some() && self.best_daily(rules.sway) > best_before
            }
            // A total only rises, so a star counts as soon as it is shown.
            (Format::Course, _) => {
                let Some((station, stars)) = rules.station().zip(contest.stars()) else {
                    return false;
                };
                let better = station.number.is_some() && stars > self.stars(station, rules.sway);
                if better {
                    self.stars.insert(post(station, rules.sway), stars);
                }
                better
            }
            _ => false,
        }
    }

    fn note_day(&mut self, date: NaiveDate, day: Day) {
        let kept = self.dailies.entry(date).or_insert(day);
        if kept.first_time_s == day.first_time_s && kept.arrows < day.arrows {
            *kept = day;
        }
    }

    /// The kinds of practice, the rungs and the stations that no game of this release would name.
    pub(crate) fn not_understood(&self) -> impl Iterator<Item = &str> {
        let mut rungs = Vec::new();
        let mut posts = Vec::new();
        for &(_, sway) in Sway::ALL {
            rungs.extend(Rival::LADDER.map(|rival| rung(rival, sway)));
            posts.extend(Station::all().iter().map(|station| post(station, sway)));
        }
        let bests = self.bests.keys().filter(|kind| !is_a_key(kind));
        let beaten = self.beaten.iter().filter(move |name| !rungs.contains(name));
        let stars = self.stars.keys().filter(move |name| !posts.contains(name));
        bests.chain(beaten).chain(stars).map(String::as_str)
    }

    /// Takes in what another game has achieved meanwhile.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (ours, theirs) in [
            (&mut self.bests, &other.bests),
            (&mut self.stars, &other.stars),
        ] {
            for (kind, &figure) in theirs {
                let best = ours.entry(kind.clone()).or_default();
                *best = figure.max(*best);
            }
        }
        self.beaten.extend(other.beaten.iter().cloned());
        for (&date, &day) in &other.dailies {
            self.note_day(date, day);
        }
    }
}

fn post(station: &Station, sway: Sway) -> String {
    format!("{} {}", station.name, sway.name())
}

fn rung(rival: Rival, sway: Sway) -> String {
    format!("{} {}", Entrant::Rival(rival).name(), sway.name())
}
