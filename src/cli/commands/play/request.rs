//! The game that `windage play`'s flags ask for.

use super::Play;
use crate::cli::commands::games;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::file::{self, MEGABYTE};
use crate::cli::output;
use std::path::Path;
use std::sync::Arc;
use windage_archery::Limit;
use windage_game::{Date, Duel, Mode, Notice, Overrides, Request, Route, Station, Sway, link};
use windage_notation::text::{plain, shown};
use windage_notation::{Givens, optional_name, quantity, units};

impl Play {
    pub(super) fn request(&self, folder: &Path, givens: &mut Givens) -> Result<Request> {
        let mut overrides = Overrides {
            difficulty: optional_name("--difficulty", &self.difficulty)?,
            distance: givens.optional("--distance", &self.distance, units::LENGTH, "distance")?,
            face: optional_name("--face", &self.face)?,
            sway: optional_name("--sway", &self.sway)?,
            clock: self.no_clock.then_some(false),
            ..self.world.overrides(givens)?
        };
        // A saved game is passed round, so it does not say where on the disk its setup is.
        if let Some((name, _)) = &mut overrides.setup {
            *name = file::own_name(Path::new(name));
        }
        if let Some(link) = &self.link {
            warn_if_unused(&overrides, "a link carries its own rules");
            return linked(link);
        }
        if let Some(file) = &self.game {
            warn_if_unused(&overrides, "a saved game keeps its rules");
            return Ok(Request::Saved(games::name_in(folder, "--game", file)?));
        }
        let rival = optional_name("--rival", &self.rival)?;
        let date = self.date.as_deref().map(date).transpose()?;
        let station = self.station(givens)?;
        let mode = optional_name("--mode", &self.mode)?;
        let names = self.names(givens)?;
        let implied = match (rival, date, &station) {
            _ if names.is_some() => Some((Mode::Duel, "--players and --names go with --mode duel")),
            (_, Some(_), _) if mode == Some(Mode::Roving) => None,
            (Some(_), ..) => Some((Mode::Match, "--rival goes with --mode match")),
            (_, Some(_), _) => Some((Mode::Daily, "--date goes with --mode daily or roving")),
            (.., Some(_)) => Some((Mode::Course, "--station goes with --mode course")),
            _ => None,
        };
        let mode = match (mode, implied) {
            (Some(mode), Some((needed, rule))) if mode != needed => {
                return Err(Failure::Input(rule.into()));
            }
            (Some(mode), _) | (None, Some((mode, _))) => mode,
            (None, None) => Mode::Practice,
        };
        Ok(match mode {
            Mode::Practice => {
                if overrides.sway.is_some() || self.no_clock {
                    output::warn("practice has no sway and no clock, so those flags are not used");
                }
                Request::Practice(overrides)
            }
            Mode::Match => Request::Match(rival, overrides),
            Mode::Daily => Request::Daily(
                date,
                only_sway(overrides, "a daily is the same for everyone"),
            ),
            Mode::Roving => {
                let route = match (overrides.seed.take(), date) {
                    (Some(_), Some(_)) => {
                        let rule = "--seed and --date each choose a roving's marks; give just one";
                        return Err(Failure::Input(rule.into()));
                    }
                    (seed, date) => seed.map(Route::Seed).or(date.map(Route::Date)),
                };
                Request::Roving(route, only_sway(overrides, "a roving has its own rules"))
            }
            Mode::Duel => Request::Duel(names, only_sway(overrides, "a duel has its own rules")),
            Mode::Course => {
                Request::Station(station, only_sway(overrides, "a station has its own rules"))
            }
        })
    }

    /// Those of a duel on this device. Any that are not given are blank.
    fn names(&self, givens: &mut Givens) -> Result<Option<Vec<String>>> {
        let listed = self.names.iter().flat_map(|names| names.split([',', '，']));
        let mut names: Vec<String> = listed.map(|name| name.trim().into()).collect();
        if let Some(name) = names.iter().find(|name| Duel::name_from(name) != **name) {
            let (name, most) = (shown(name), Duel::LONGEST_NAME);
            return Err(Failure::Input(format!(
                "--names has \"{name}\"; a name must be one line of at most {most} characters"
            )));
        }
        let (fewest, most) = Duel::PLAYERS.into_inner();
        let count = match &self.players {
            Some(text) => givens.count(
                "--players",
                text,
                Limit::new("players", fewest as f64, most as f64, ""),
            )? as usize,
            None if names.is_empty() => return Ok(None),
            None => names.len().clamp(fewest, most),
        };
        if names.len() > count {
            let given = names.len();
            return Err(Failure::Input(format!(
                "--names has {given} names, but there is room for only {count} players"
            )));
        }
        names.resize(count, String::new());
        Ok(Some(names))
    }

    fn station(&self, givens: &mut Givens) -> Result<Option<Arc<Station>>> {
        let Some(text) = &self.station else {
            return Ok(None);
        };
        if quantity::parse(text, units::NUMBER).is_ok() {
            let numbers = Limit::new("station", 1.0, Station::all().len() as f64, "");
            let number = givens.count("--station", text, numbers)?;
            return Ok(Station::all().get(number as usize - 1).cloned());
        }
        let path = Path::new(text);
        let name = file::name(path);
        if !path.exists() {
            let last = Station::all().len();
            return Err(Failure::Input(format!(
                "--station is \"{name}\"; it must be a number from 1 to {last}, or a file that exists"
            )));
        }
        Ok(Some(Station::read(&name, &file::text(path, MEGABYTE)?)?))
    }
}

/// The sway that is asked for, in a game that for this `reason` grants nothing else.
fn only_sway(overrides: Overrides, reason: &str) -> Option<Sway> {
    let sway = overrides.contest_sway();
    let rest = Overrides {
        sway: None,
        difficulty: None,
        ..overrides
    };
    warn_if_unused(&rest, reason);
    sway
}

fn warn_if_unused(overrides: &Overrides, reason: &str) {
    if *overrides != Overrides::default() {
        output::warn(&format!(
            "{reason}, so the flags that would change them are not used"
        ));
    }
}

fn date(text: &str) -> Result<Date> {
    link::date(plain(text).trim()).ok_or_else(|| {
        let text = shown(text);
        Failure::Input(format!(
            "--date is \"{text}\"; it must be a date from 1970 to 9999, written as in 2026-12-25"
        ))
    })
}

fn linked(text: &str) -> Result<Request> {
    let link = link::read(text);
    let why = match (link.fault, link.request) {
        (None, Some(request)) => return Ok(request),
        (None, None) => "names no game".into(),
        (Some(Notice::BadLink(parts)), _) => format!("has parts that are not understood: {parts}"),
        (Some(_), _) if text.len() > link::LONGEST => {
            format!("is over the limit of {} characters", link::LONGEST)
        }
        (Some(_), _) => "is damaged or cut short; ask for it again".into(),
    };
    Err(Failure::Input(format!("--link {why}")))
}
