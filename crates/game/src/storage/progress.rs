//! What a player has achieved: best sixes, the ladder, the dailies, the course's stars and secrets, and the rovings.

use super::record_key::{is_a_key, keys, kind_of, without_folder};
use crate::modes::{Contest, Daily, Entrant, Flag, Format, Medal, RUN, Rival, Route, Rules};
use crate::shot::{Record, Role, Sway};
use crate::world::{Place, Station};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use windage_notation::{Named, Preset};

/// What is won with no aids and at least normal sway is kept under this name too, in place of a sway's.
const UNAIDED: &str = "unaided";

/// The name under which the best of all rovings is kept.
const ANY_ROUTE: &str = "best";

/// The attempt that counts at a date's daily.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Day {
    /// Tells this attempt from another tab's.
    first_time_s: f64,
    arrows: usize,
    total: u64,
    sway: Sway,
    on_the_day: bool,
}

impl Day {
    /// A daily that began as the first of its date, once it has an arrow.
    fn of(contest: &Contest) -> Option<(NaiveDate, Self)> {
        let daily = contest.rules().as_daily().filter(|daily| daily.first)?;
        let tally = contest.tally(Role::You);
        let day = Self {
            first_time_s: contest.records().first()?.time_s,
            arrows: tally.arrows,
            total: tally.total,
            sway: contest.rules().sway,
            on_the_day: daily.on_the_day,
        };
        Some((daily.date, day))
    }

    fn is_finished(&self) -> bool {
        self.arrows >= Daily::ARROWS
    }
}

/// It can be rebuilt from the saved games. It only ever grows, so two copies of it can always be merged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The best six in a row, for each kind of practice.
    bests: BTreeMap<String, u32>,
    /// Each rival that has been beaten, with the sway that it was done in.
    beaten: BTreeSet<String>,
    dailies: BTreeMap<NaiveDate, Day>,
    /// The most stars at each station, with the sway that they were earned in.
    stars: BTreeMap<String, u32>,
    /// Each station whose secret has been struck.
    secrets: BTreeSet<String>,
    /// The most marks and the most points in a roving: on any route, and on each date's.
    rovings: BTreeMap<String, Flag>,
}

impl Progress {
    /// The record that the contest's latest six arrows are up against.
    pub fn best_six(&self, contest: &Contest) -> Option<u32> {
        let records = contest.records();
        self.record(
            contest.rules(),
            &records[records.len().saturating_sub(RUN)..],
        )
    }

    fn record(&self, rules: &Rules, six: &[Record]) -> Option<u32> {
        let keys = keys(rules, six);
        let exact = keys.iter().find_map(|key| self.bests.get(key));
        let by_path = || {
            let mut bests = self.bests.iter();
            bests.find_map(|(key, best)| keys.contains(&without_folder(key)?).then_some(best))
        };
        exact.or_else(by_path).copied()
    }

    /// Whether a rival has been beaten, with any sway.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        any_sway().any(|sway| self.beaten.contains(&rung(rival, sway)))
    }

    /// Whether that was done with no aids and at least normal sway.
    pub fn has_beaten_unaided(&self, rival: Rival) -> bool {
        self.beaten.contains(&rung(rival, UNAIDED))
    }

    /// The lowest rival who has not been beaten, if there is one.
    pub fn next_rival(&self) -> Option<Rival> {
        let mut ladder = Rival::LADDER.into_iter();
        ladder.find(|&rival| !self.has_beaten(rival))
    }

    /// The bows that can be taken to a match: the club recurve, and those of the rivals who have been beaten.
    pub fn bows(&self) -> Vec<Preset> {
        let beaten = Rival::LADDER
            .into_iter()
            .filter(|&rival| self.has_beaten(rival));
        [Preset::Recurve]
            .into_iter()
            .chain(beaten.map(Rival::bow))
            .collect()
    }

    /// How many dailies have won a `medal`.
    pub fn medals(&self, medal: Medal) -> usize {
        let days = self.dailies.values().filter(|day| day.is_finished());
        days.filter(|day| Medal::won_by(day.total) == Some(medal))
            .count()
    }

    /// Whether an arrow of that date's daily has been shot.
    pub fn has_begun(&self, date: NaiveDate) -> bool {
        self.dailies.contains_key(&date)
    }

    /// Whether a contest is the one attempt that counts for its date.
    pub fn counts(&self, contest: &Contest) -> bool {
        let Some((date, attempt)) = Day::of(contest) else {
            return false;
        };
        self.dailies.get(&date).is_some_and(|day| {
            day.first_time_s == attempt.first_time_s && (!attempt.is_finished() || *day == attempt)
        })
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

    /// The most stars that a station has given, with any sway. A player's own keeps none.
    pub fn stars(&self, station: &Station) -> u32 {
        self.most_stars(station.key(), any_sway())
    }

    /// Whether it has given them all with no aids and at least normal sway.
    pub fn has_stars_unaided(&self, station: &Station) -> bool {
        self.most_stars(station.key(), [UNAIDED]) >= self.stars(station).max(1)
    }

    /// Of the station of the course that has this `name`.
    fn most_stars(&self, name: Option<&str>, sways: impl IntoIterator<Item = &'static str>) -> u32 {
        let earned = |sway| self.stars.get(&post(name?, sway));
        let most = sways.into_iter().filter_map(earned).max();
        most.map_or(0, |&stars| stars.min(Station::BEST))
    }

    /// Whether a station's secret has been struck. A player's own keeps none.
    pub fn has_the_secret(&self, station: &Station) -> bool {
        station
            .key()
            .is_some_and(|name| self.secrets.contains(name))
    }

    /// How many have been.
    pub fn all_secrets(&self) -> usize {
        Station::names()
            .filter(|name| self.secrets.contains(*name))
            .count()
    }

    /// The stars of the whole course.
    pub fn all_stars(&self) -> u32 {
        Station::names()
            .map(|name| self.most_stars(Some(name), any_sway()))
            .sum()
    }

    /// Whether enough stars have been earned for a place.
    pub fn is_open(&self, place: Place) -> bool {
        self.all_stars() >= place.opens_at()
    }

    /// The first open station that has no star yet, or else the first of those with the fewest.
    /// There is none once the open ones have all their stars.
    pub fn next_station(&self) -> Option<&'static Arc<Station>> {
        let earned = self.all_stars();
        let open = Station::all()
            .iter()
            .filter(|station| earned >= station.place.opens_at());
        let next = open.min_by_key(|station| self.stars(station));
        next.filter(|station| self.stars(station) < Station::BEST)
    }

    /// The most marks and the most points in any roving, which need not be of one run.
    pub fn best_roving(&self) -> Option<Flag> {
        self.rovings.get(ANY_ROUTE).copied()
    }

    /// The same on a date's route.
    pub fn roving_of(&self, date: NaiveDate) -> Option<Flag> {
        self.rovings.get(&date.to_string()).copied()
    }

    fn note_flag(&mut self, name: &str, flag: Flag) {
        let best = self.rovings.entry(name.into()).or_insert(flag);
        best.marks = best.marks.max(flag.marks);
        best.total = best.total.max(flag.total);
    }

    /// How many things have been won: records, rivals, dailies, stars, secrets and rovings.
    pub(crate) fn wins(&self) -> usize {
        let days = self.dailies.values().filter(|day| day.is_finished());
        self.bests.len()
            + self.beaten.len()
            + days.count()
            + self.all_stars() as usize
            + self.all_secrets()
            + self.rovings.len()
    }

    /// Whether no attempt with this one's sway has earned more stars at its station.
    pub(crate) fn rests_on(&self, contest: &Contest) -> bool {
        let rules = contest.rules();
        let earned = rules.station().zip(contest.stars());
        earned.is_some_and(|(station, stars)| {
            stars > 0 && ways(contest).any(|way| stars == self.most_stars(station.key(), [way]))
        })
    }

    fn finished(&self, date: NaiveDate) -> Option<&Day> {
        self.dailies.get(&date).filter(|day| day.is_finished())
    }

    /// Takes in a contest's latest arrow; doing so twice changes nothing. Says whether it set a
    /// record, climbed the ladder or earned a new star.
    pub(crate) fn note(&mut self, contest: &Contest) -> bool {
        let rules = contest.rules();
        match (&rules.format, rules.opponent()) {
            (Format::Practice, _) => {
                let six = contest.records().last_chunk::<RUN>();
                six.is_some_and(|six| self.note_six(rules, six))
            }
            (Format::Match(_), Some(Entrant::Rival(rival))) => {
                let won = contest.is_won() && rules.is_for_the_ladder();
                let before = self.beaten.len();
                if won {
                    self.beaten
                        .extend(ways(contest).map(|way| rung(rival, way)));
                }
                self.beaten.len() > before
            }
            (Format::Daily(_), _) => {
                let best_before = self.best_daily(rules.sway);
                if let Some((date, day)) = Day::of(contest) {
                    self.note_day(date, day);
                }
                best_before.is_some() && self.best_daily(rules.sway) > best_before
            }
            // A total only rises, so a star counts as soon as it is shown.
            (Format::Course, _) => {
                let Some((station, stars)) = rules.station().zip(contest.stars()) else {
                    return false;
                };
                if contest.records().iter().any(|record| record.secret) {
                    self.secrets.extend(station.key().map(String::from));
                }
                let before = self.stars(station);
                for way in ways(contest) {
                    if station.number.is_some() && stars > self.most_stars(station.key(), [way]) {
                        self.stars.insert(post(&station.name, way), stars);
                    }
                }
                self.stars(station) > before
            }
            (Format::Roving(roving), _) => {
                let flag = contest.run().map(|run| run.flag());
                if let Some(flag) = flag.filter(|flag| flag.marks > 0) {
                    self.note_flag(ANY_ROUTE, flag);
                    if let Route::Date(date) = roving.route {
                        self.note_flag(&date.to_string(), flag);
                    }
                }
                false
            }
            _ => false,
        }
    }

    /// Takes in all that a game has won, from its first arrow on.
    pub fn note_whole(&mut self, contest: &Contest) {
        if contest.rules().is_a_contest() {
            self.note(contest);
            return;
        }
        // Keys are slow to make, so only the best six of each kind is given one.
        let mut bests: BTreeMap<[bool; 2], &[Record]> = BTreeMap::new();
        for six in contest.records().windows(RUN) {
            let best = bests.entry(kind_of(six)).or_insert(six);
            if points(six) > points(best) {
                *best = six;
            }
        }
        for six in bests.into_values() {
            self.note_six(contest.rules(), six);
        }
    }

    fn note_six(&mut self, rules: &Rules, six: &[Record]) -> bool {
        let better = points(six) > self.record(rules, six).unwrap_or(0);
        if better {
            self.bests
                .insert(keys(rules, six).swap_remove(0), points(six));
        }
        better
    }

    /// Two attempts can each have begun as the first, in two windows or on two devices. The one
    /// that is known first counts, unless the other is finished and it is not, or only the other
    /// keeps a streak.
    fn note_day(&mut self, date: NaiveDate, day: Day) {
        let worth = |day: &Day| (day.is_finished(), day.is_finished() && day.on_the_day);
        let kept = self.dailies.entry(date).or_insert(day);
        let goes_on = kept.first_time_s == day.first_time_s && kept.arrows < day.arrows;
        if goes_on || worth(&day) > worth(kept) {
            *kept = day;
        }
    }

    /// The kinds of practice, the rungs and the stations that no game of this release would name.
    pub(crate) fn not_understood(&self) -> impl Iterator<Item = &str> {
        let mut rungs = Vec::new();
        let mut posts = Vec::new();
        for sway in any_sway().chain([UNAIDED]) {
            rungs.extend(Rival::LADDER.map(|rival| rung(rival, sway)));
            posts.extend(Station::names().map(|name| post(name, sway)));
        }
        let bests = self.bests.keys().filter(|kind| !is_a_key(kind));
        let beaten = self.beaten.iter().filter(move |name| !rungs.contains(name));
        let stars = self.stars.keys().filter(move |name| !posts.contains(name));
        let is_a_station = |name: &String| Station::names().any(|known| known == name);
        let secrets = self.secrets.iter().filter(move |name| !is_a_station(name));
        let is_a_route = |name: &String| name == ANY_ROUTE || name.parse::<NaiveDate>().is_ok();
        bests
            .chain(self.rovings.keys().filter(move |name| !is_a_route(name)))
            .chain(beaten)
            .chain(stars)
            .chain(secrets)
            .map(String::as_str)
    }

    /// Takes in what has been achieved elsewhere. Of two equal attempts at a date, its own stays.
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
        self.secrets.extend(other.secrets.iter().cloned());
        for (name, &flag) in &other.rovings {
            self.note_flag(name, flag);
        }
        for (&date, &day) in &other.dailies {
            self.note_day(date, day);
        }
    }
}

fn any_sway() -> impl Iterator<Item = &'static str> {
    Sway::all().map(Sway::name)
}

/// The names under which a contest's wins are kept.
fn ways(contest: &Contest) -> impl Iterator<Item = &'static str> {
    let unaided = (contest.is_finished() && contest.is_unaided()).then_some(UNAIDED);
    [contest.rules().sway.name()].into_iter().chain(unaided)
}

fn points(six: &[Record]) -> u32 {
    six.iter().map(|record| record.score).sum()
}

fn post(station: &str, way: &str) -> String {
    format!("{station} {way}")
}

fn rung(rival: Rival, way: &str) -> String {
    format!("{} {way}", Entrant::Rival(rival).name())
}
