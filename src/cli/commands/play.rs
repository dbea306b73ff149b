//! `windage play`: opens the game that the flags ask for, and hands it to the window or the terminal.

use super::{games, text_game};
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::World;
use crate::cli::input::file::{self, MEGABYTE};
use crate::cli::input::{Givens, optional_name, units};
use crate::cli::language::locale;
use crate::cli::now::now;
use crate::cli::output;
use crate::cli::store::{self, Folder};
use crate::words::{Words, terminal};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use windage_archery::Limit;
use windage_game::{
    Date, Duel, Language, Mode, Notice, Overrides, Quality, Refusal, Request, Route, Session,
    Shelf, Station, Sway, link,
};
use windage_notation::text::{plain, shown};
use windage_notation::{Named, quantity};

#[derive(clap::Args)]
pub struct Play {
    /// practice, match, daily, course, roving or duel [default: practice, unless --rival, --date, --station, --players or --names is given]
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// novice, club, county, national, champion or friend [default: the next on the ladder]
    #[arg(long, value_name = "NAME", conflicts_with = "date")]
    rival: Option<String>,
    /// A daily's or a roving's, in UTC [default: for a daily, today]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<String>,
    /// Any station of the course, open or not, from 1; or a file of your own [default: the next on the map]
    #[arg(long, value_name = "N|FILE.toml", allow_hyphen_values = true, conflicts_with_all = ["rival", "date"])]
    station: Option<String>,
    /// How many play a duel on this device, from 2 to 4 [default: your turn of a duel by link]
    #[arg(long, value_name = "N", allow_hyphen_values = true, conflicts_with_all = ["rival", "date", "station", "link", "game"])]
    players: Option<String>,
    /// Their names, of up to 16 characters each
    #[arg(long, value_name = "A,B", conflicts_with_all = ["rival", "date", "station", "link", "game"])]
    names: Option<String>,
    /// A link that was sent to you, or its query alone
    #[arg(long, value_name = "URL", conflicts_with_all = ["mode", "rival", "date", "station", "game"])]
    link: Option<String>,
    /// Go on with a game that `windage games` lists
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "rival", "date", "station"])]
    game: Option<PathBuf>,
    /// easy, normal or hard; in a contest it sets the sway [default: normal, unless a saved game goes on]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// How much the arm floats in a contest: off, easy, normal or hard [default: the setting's]
    #[arg(long, value_name = "NAME")]
    sway: Option<String>,
    /// on or off: the box and the printed hold [default: the setting's, which has them in the first games]
    #[arg(long, value_name = "on|off")]
    aids: Option<String>,
    /// Play a match with no limit on the time for an arrow
    #[arg(long)]
    no_clock: bool,
    /// To the target [default: the difficulty's; in a match, the rival's]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    distance: Option<String>,
    /// five-ring, wa122, wa80, wa60 or wa40 [default: five-ring; in a match, the rival's]
    #[arg(long, value_name = "NAME")]
    face: Option<String>,
    /// en or zh [default: the setting's, or the locale's]
    #[arg(long, value_name = "NAME")]
    lang: Option<String>,
    /// low, medium or high [default: the setting's, or what suits the graphics adapter]
    #[arg(long, value_name = "NAME")]
    quality: Option<String>,
    /// Where games and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Play in the terminal
    #[arg(long)]
    text: bool,
    /// Write a line of JSON for each event to standard output
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    world: World,
}

#[derive(Clone, Copy, PartialEq)]
struct Switch(bool);

impl Named for Switch {
    const ALL: &'static [(&'static str, Self)] = &[("on", Self(true)), ("off", Self(false))];
}

impl Play {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let language: Option<Language> = optional_name("--lang", &self.lang)?;
        let quality: Option<Quality> = optional_name("--quality", &self.quality)?;
        let aids: Option<Switch> = optional_name("--aids", &self.aids)?;
        let folder = self.data_dir.clone().unwrap_or_else(store::default_folder);
        let request = self.request(&folder, &mut givens)?;
        // What no game could grant is refused before the folder is touched.
        request
            .check(now())
            .map_err(|error| givens.explain(error))?;
        let shelf = Shelf::open(Box::new(Folder::tidied(&folder)));
        let language = language.or(shelf.settings.language).or_else(locale);
        let words = Words(language.unwrap_or_default());
        let mut session = match Session::open(shelf, &request, now()) {
            Ok(session) => session,
            Err(failed) => {
                let (shelf, refusal) = *failed;
                warn_of_notices(&shelf, words);
                return Err(match refusal {
                    Refusal::Rules(error) => givens.explain(error).into(),
                    Refusal::Taken => no_such_game(&folder),
                });
            }
        };

        session.aids = aids.map(|Switch(on)| on);
        let trouble = Rc::new(RefCell::new(Ok(())));
        if self.events {
            let trouble = trouble.clone();
            session.listener = Some(Box::new(move |event| {
                if let Err(failure) = output::print(&format!("{event}\n")) {
                    *trouble.borrow_mut() = Err(failure);
                }
            }));
        }
        warn_of_notices(&session.shelf, words);
        if !self.text {
            let Some((returned, reason)) = window(session, &folder, words, quality) else {
                return Ok(());
            };
            output::warn(&words.fill(terminal::NO_WINDOW, &[&reason]));
            session = returned;
        }
        session.shelf.notices.clear();
        text_game::play(&mut session, words, self.events, &|| {
            trouble.replace(Ok(()))
        })
    }

    fn request(&self, folder: &Path, givens: &mut Givens) -> Result<Request> {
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

fn warn_of_notices(shelf: &Shelf, words: Words) {
    for notice in &shelf.notices {
        output::warn(&words.notice(notice));
    }
}

fn no_such_game(folder: &Path) -> Failure {
    Failure::Input(format!(
        "--game names no readable game in {}, or it is open in another window; see `windage games`",
        folder.display()
    ))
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
        (Some(_), _) => format!(
            "is damaged, or is over the limit of {} characters",
            link::LONGEST
        ),
    };
    Err(Failure::Input(format!("--link {why}")))
}

/// Plays in a window. If none can be opened, gives the session back with the reason.
#[cfg(feature = "window")]
fn window(
    mut session: Session,
    folder: &Path,
    words: Words,
    quality: Option<Quality>,
) -> Option<(Session, String)> {
    use crate::cli::desktop::Desktop;
    use crate::view::{self, Opening};
    let host = Desktop::default();
    let mut opening = Opening {
        words,
        quality,
        at_home: std::env::args_os().len() <= 1,
        ..Opening::default()
    };
    let own = folder.join("setup.toml");
    match own.exists().then(|| crate::cli::input::setup::file(&own)) {
        Some(Ok(setup)) => opening.own_arrow = Some(setup.arrow),
        Some(Err(reason)) => session
            .shelf
            .notices
            .push(Notice::Refused(reason.to_string())),
        None => {}
    }
    view::run(session, Box::new(host), opening)
}

#[cfg(not(feature = "window"))]
fn window(session: Session, _: &Path, _: Words, _: Option<Quality>) -> Option<(Session, String)> {
    Some((session, "this build has no window".into()))
}
