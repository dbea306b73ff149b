//! Backing the shelf up, and merging a backup into it. A restore takes nothing away.

use super::listing::{game_in, latest_first};
use super::slot::{self, LINKED_ROUND, OWN_ROUND};
use super::{Shelf, Trouble, UNREADABLE};
use crate::modes::{Contest, Mode};
use crate::storage::backup::{Backup, Game};
use crate::storage::save;
use std::cmp::Reverse;
use std::collections::HashMap;
use windage_notation::Named;

/// What a restore did.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Restored {
    /// How many games were added, or brought further on.
    pub games: usize,
    /// How many the shelf had already.
    pub known: usize,
    /// How many there was no room for. They are the oldest, and what they won counts all the same.
    pub left_out: usize,
    /// Whether the game in hand was among those that were written.
    pub(crate) has_replaced_the_game_in_hand: bool,
}

/// What tells one game from another, whatever format it was stored in.
struct Likeness {
    /// Its rules. For a text that cannot be read, all of that.
    beginning: String,
    arrows: Arrows,
}

/// Each arrow's line, and whether it was shot. One that was lost to damage was not.
#[derive(Default, PartialEq)]
struct Arrows(Vec<(String, bool)>);

impl Arrows {
    /// Whether the `other` game has all that were shot in this one, in their order.
    fn are_within(&self, other: &Self) -> bool {
        let mut others = other.0.iter();
        let mut shot = self.0.iter().filter(|(_, was_shot)| *was_shot);
        self.0.len() <= other.0.len() && shot.all(|arrow| others.any(|same| same == arrow))
    }
}

impl Likeness {
    fn of(text: &str, game: Option<&Contest>) -> Self {
        match game {
            Some(game) => Self {
                beginning: save::header(game),
                arrows: Arrows(
                    game.all_records()
                        .map(|arrow| (save::line(arrow), arrow.hit.is_some()))
                        .collect(),
                ),
            },
            None => Self {
                beginning: text.into(),
                arrows: Arrows::default(),
            },
        }
    }
}

/// The name and arrows of each game on the shelf that no game of the backup has been paired with,
/// by its beginning.
struct Unpaired(HashMap<String, Vec<(String, Arrows)>>);

impl Unpaired {
    /// Takes out one that began as `likeness` did and whose arrows `fit`, and gives its name.
    fn pair(&mut self, likeness: &Likeness, fit: impl Fn(&Arrows) -> bool) -> Option<String> {
        let alike = self.0.get_mut(&likeness.beginning)?;
        let place = alike.iter().position(|(_, arrows)| fit(arrows))?;
        Some(alike.swap_remove(place).0)
    }
}

/// A game of the backup.
struct Arrival<'a> {
    game: &'a Game,
    likeness: Likeness,
    /// What its name is to begin with.
    stem: String,
    /// The game on the shelf that it goes on from, or mends.
    goes_on_from: Option<String>,
}

impl Shelf {
    /// The text of a backup of everything.
    pub fn backup(&mut self) -> Result<String, String> {
        self.backup_with(None)
    }

    /// The same, with the name and the text of a game that the store has not taken all of.
    pub(crate) fn backup_with(
        &mut self,
        unsaved: Option<(&str, String)>,
    ) -> Result<String, String> {
        self.catch_up();
        let stranded = self.stranded.iter();
        let stranded = stranded.map(|(slot, text)| (slot.name().unwrap_or_default(), text.clone()));
        let owed = unsaved
            .into_iter()
            .chain(stranded)
            .map(|(name, text)| Game {
                name: name.into(),
                played_at: None,
                text,
            });
        let mut games: Vec<Game> = owed.collect();
        let owed = games.len();
        for (name, played_at) in latest_first(self.store()) {
            if games[..owed].iter().any(|game| game.name == name) {
                continue;
            }
            let text = self.store.read(&name);
            let text = text.map_err(|why| format!("{}: {why}", self.store.label(&name)))?;
            games.extend(text.map(|text| Game {
                name,
                played_at,
                text,
            }));
        }
        games.retain(|game| !save::has_no_arrows(&game.text));
        Backup::write(&self.settings, games)
    }

    /// Merges a backup in. Doing so twice changes nothing.
    pub fn restore(&mut self, backup: &Backup) -> Result<Restored, String> {
        self.restore_beside(backup, None)
    }

    /// The same, while the game with the name `in_hand` is being played.
    pub(crate) fn restore_beside(
        &mut self,
        backup: &Backup,
        in_hand: Option<&str>,
    ) -> Result<Restored, String> {
        self.save_stranded()?;
        self.catch_up();
        if let Some(settings) = &backup.settings {
            if let Some(reason) = &self.file.left_alone {
                return Err(format!(
                    "the settings here cannot be written, since {reason}"
                ));
            }
            self.settings = self.settings.restored(settings)?;
        }
        let games = backup.games.iter().rev();
        let games = games.filter(|game| !save::has_no_arrows(&game.text));
        let all: Vec<Arrival> = games.map(|game| self.note_arrival(game)).collect();
        self.save_settings()?;
        let count = all.len();
        let new = self.not_on_the_shelf(all);
        let mut restored = Restored {
            known: count - new.len(),
            left_out: new.len(),
            ..Restored::default()
        };
        let mut numbers = HashMap::new();
        for arrival in &new {
            if self.store.is_nearly_full() {
                break;
            }
            let name = self.claim_a_name(arrival, &mut numbers);
            let written = self.store.write(&name, &arrival.game.text);
            if let (Ok(()), Some(seconds)) = (&written, arrival.game.played_at) {
                self.store.date(&name, seconds);
            }
            if in_hand == Some(&name) {
                restored.has_replaced_the_game_in_hand = written.is_ok();
            } else {
                self.store.release(&name);
            }
            match written {
                Ok(()) => restored.games += 1,
                Err(Trouble::Failed(reason)) if restored.games == 0 => return Err(reason),
                Err(_) => break,
            }
        }
        restored.left_out -= restored.games;
        Ok(restored)
    }

    /// Takes in what a game has won.
    fn note_arrival<'a>(&mut self, game: &'a Game) -> Arrival<'a> {
        let contest = game_in(&game.name, &game.text).ok();
        if let Some(contest) = &contest {
            self.settings.progress.note_whole(contest);
        }
        let stem = match contest.as_ref().map(|contest| contest.rules().mode()) {
            Some(Mode::Practice) if slot::stem(&game.name) == LINKED_ROUND => LINKED_ROUND.into(),
            Some(Mode::Practice) => OWN_ROUND.into(),
            Some(mode) => mode.name().into(),
            None => format!("restored{UNREADABLE}"),
        };
        Arrival {
            game,
            likeness: Likeness::of(&game.text, contest.as_ref()),
            stem,
            goes_on_from: None,
        }
    }

    /// Those that the shelf has neither as they are nor further on, the latest first. Each game on
    /// the shelf stands for one of them at most.
    fn not_on_the_shelf<'a>(&self, mut arrivals: Vec<Arrival<'a>>) -> Vec<Arrival<'a>> {
        let mut shelf = Unpaired(HashMap::new());
        for (name, _) in latest_first(self.store()) {
            let text = self.store.read(&name).ok().flatten();
            if let Some(text) = text.filter(|text| !save::has_no_arrows(text)) {
                let likeness = Likeness::of(&text, game_in(&name, &text).ok().as_ref());
                let alike = shelf.0.entry(likeness.beginning).or_default();
                alike.push((name, likeness.arrows));
            }
        }
        arrivals.sort_by_key(|arrival| Reverse(arrival.likeness.arrows.0.len()));
        arrivals.retain(|Arrival { likeness, .. }| {
            let same = shelf.pair(likeness, |arrows| *arrows == likeness.arrows);
            same.is_none()
        });
        arrivals.retain(|Arrival { likeness, .. }| {
            let further_on = shelf.pair(likeness, |arrows| likeness.arrows.are_within(arrows));
            further_on.is_none()
        });
        for arrival in &mut arrivals {
            let likeness = &arrival.likeness;
            arrival.goes_on_from =
                shelf.pair(likeness, |arrows| arrows.are_within(&likeness.arrows));
        }
        let played_at = |arrival: &Arrival| arrival.game.played_at.unwrap_or(f64::MAX);
        arrivals.sort_by(|a, b| played_at(b).total_cmp(&played_at(a)));
        arrivals
    }

    /// That of the game that it goes on from; or the player's own round's, if it was that and there
    /// is none here; or else a new one. `numbers` has the last number that each stem was given.
    fn claim_a_name(&mut self, arrival: &Arrival, numbers: &mut HashMap<String, u64>) -> String {
        let is_own = arrival.game.name == OWN_ROUND && arrival.stem == OWN_ROUND;
        let own = is_own && slot::is_blank(self.store(), OWN_ROUND);
        let wanted = arrival
            .goes_on_from
            .clone()
            .or(own.then(|| OWN_ROUND.into()));
        if let Some(name) = wanted.filter(|name| self.store.claim(name)) {
            return name;
        }
        let highest = || slot::highest(&*self.store, &arrival.stem);
        let number = numbers.entry(arrival.stem.clone()).or_insert_with(highest);
        loop {
            *number += 1;
            let name = format!("{}-{number}", arrival.stem);
            if self.store.claim(&name) {
                if !matches!(self.store.read(&name), Ok(Some(_))) {
                    return name;
                }
                self.store.release(&name);
            }
        }
    }
}
