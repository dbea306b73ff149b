//! The course: its places, a station's task, and how an attempt stands and ends.

use super::Words;
use windage_game::{Contest, Place, Played, Progress, Role, Station, Task};

phrases! { "course":
    MEADOW, YARD, HILL, FAIR, SENTENCES(first, second), NEXT_STAR(points, stars), STARS_OPEN(place, more),
    STRIKE(thing, measure), COUNT(done, goal), PAR(count, par), TRICKS_RULES(par, next, most), DONE_IN(arrows, par),
    NOT_DONE,
}

pub const STAR: &str = "★";
const NO_STAR: &str = "☆";

/// As in "★★☆".
pub fn stars(earned: u32) -> String {
    STAR.repeat(earned as usize) + &NO_STAR.repeat((Station::BEST - earned) as usize)
}

/// That of one of a station's messages in `stations.ftl`. A player's own has none there.
fn id(station: &Station, part: &str) -> String {
    format!("stations-{}-{part}", station.key().unwrap_or_default())
}

impl Words {
    pub fn place(self, place: Place) -> &'static str {
        self.say(match place {
            Place::Meadow => MEADOW,
            Place::Yard => YARD,
            Place::Hill => HILL,
            Place::Fair => FAIR,
        })
    }

    /// As in "3. The lull".
    pub fn station(self, station: &Station) -> String {
        if let Some(card) = &station.card {
            return self.card_at(card);
        }
        let title = self.catalogue().text(&id(station, "title"));
        let title = title.or(station.title.as_deref()).unwrap_or(&station.name);
        match station.number {
            Some(number) => format!("{number}. {title}"),
            None => title.into(),
        }
    }

    pub fn task(self, station: &Station) -> String {
        self.with_the_stations_figures(&id(station, "task"), station)
            .or_else(|| Some(self.task_of(station.card.as_ref()?).into()))
            .or_else(|| station.brief.clone())
            .unwrap_or_else(|| {
                let measure = serde_json::json!(station.task.measure);
                let measure = measure.as_str().unwrap_or_default();
                self.fill(STRIKE, &[&station.task.thing, &measure])
            })
    }

    /// What to think of, at a trick that has not been done in par.
    pub fn hint(self, station: &Station) -> Option<&'static str> {
        self.catalogue().text(&id(station, "hint"))
    }

    /// As in "3 of 15", when so many of a trick's things are `done`.
    pub fn count(self, task: &Task, done: usize) -> String {
        self.fill(COUNT, &[&done, &task.goal])
    }

    /// The same, with its par.
    pub fn standing_of_a_trick(self, task: &Task, done: usize) -> String {
        self.fill(PAR, &[&self.count(task, done), &task.par])
    }

    pub fn rules_of_a_trick(self, task: &Task) -> String {
        self.fill(TRICKS_RULES, &[&task.par, &(task.par + 1), &task.arrows()])
    }

    /// How an attempt has ended, if it is at a trick.
    pub(super) fn end_of_a_trick(self, contest: &Contest) -> Option<String> {
        let task = &contest.station()?.task;
        let tally = contest.tally(Role::You);
        task.measure.is_a_count().then(|| match tally.total {
            0 => self.say(NOT_DONE).into(),
            _ => self.fill(DONE_IN, &[&tally.arrows, &task.par]),
        })
    }

    /// The total that the next star takes, unless `total` has earned them all. A trick has no totals.
    pub fn next_star(self, station: &Station, total: u64) -> Option<String> {
        if station.is_a_trick() {
            return None;
        }
        let earned = station.task.stars_for(total) as usize;
        let needed = station.task.stars.get(earned)?;
        Some(self.fill(NEXT_STAR, &[needed, &STAR.repeat(earned + 1)]))
    }

    /// What opens the first place that is still shut, if one is.
    pub fn next_place(self, progress: &Progress) -> Option<String> {
        let mut places = Station::all().iter().map(|station| station.place);
        let shut = places.find(|&place| !progress.is_open(place))?;
        let more = shut.opens_at() - progress.all_stars();
        Some(self.fill(STARS_OPEN, &[&self.place(shut), &more]))
    }

    /// The physics that decided a station, in the figures of your `best` arrow there.
    pub fn physics(self, contest: &Contest, best: Option<&Played>) -> Option<String> {
        let station = contest.station()?;
        let physics = self.catalogue().text(&id(station, "physics"))?;
        let yours =
            best.and_then(|best| self.with_an_arrows_figures(&id(station, "yours"), contest, best));
        Some(match yours {
            Some(yours) => self.fill(SENTENCES, &[&physics, &yours]),
            None => physics.into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use windage_game::{Attempt, Kit, Language, Rules};

    #[test]
    fn every_station_has_its_words_and_each_figure_that_they_name() {
        for station in Station::all() {
            let contest = Contest::new(Rules::at(station, windage_game::Sway::Off)).unwrap();
            let kit = Kit::new(&contest, windage_game::Role::You, contest.nocked()).unwrap();
            let attempt = Attempt::steady(glam::DVec2::ZERO, 12.0);
            let mut played = kit.play(&contest, attempt).unwrap();
            // As if it had struck, whatever it did.
            played.record.figure = Some(0.1);
            for words in [Words(Language::English), Words(Language::Chinese)] {
                let name = &station.name;
                let task = words.with_the_stations_figures(&id(station, "task"), station);
                assert!(task.is_some(), "{name}");
                let last = if station.is_a_trick() {
                    "hint"
                } else {
                    "yours"
                };
                assert!(
                    station
                        .secret
                        .iter()
                        .all(|name| words.known(name).is_some()),
                    "{name}"
                );
                for part in ["title", "physics", last] {
                    let filled =
                        words.with_an_arrows_figures(&id(station, part), &contest, &played);
                    assert!(filled.is_some(), "{name}: {part}");
                }
            }
        }
    }
}
