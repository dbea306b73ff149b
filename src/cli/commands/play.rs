//! `windage play`: opens the saved round or a new one, and hands it to the window or the terminal.

use super::text_game;
use crate::cli::failure::{Failure, Result};
use crate::cli::flags::World;
use crate::cli::input::{self, Givens, units};
use crate::cli::output;
use crate::cli::store::{self, Folder, Opened};
use crate::game::{Quality, Round, Session, Wishes};
use crate::words::{Language, phrases as p};
use std::cell::RefCell;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::rc::Rc;

#[derive(clap::Args)]
pub struct Play {
    /// easy, normal or hard [default: normal, unless a saved round goes on]
    #[arg(long, value_name = "NAME")]
    difficulty: Option<String>,
    /// To the target [default: the difficulty's]
    #[arg(long, value_name = "D", allow_hyphen_values = true)]
    distance: Option<String>,
    /// five-ring, wa122, wa80, wa60 or wa40 [default: five-ring]
    #[arg(long, value_name = "NAME")]
    face: Option<String>,
    /// en or zh [default: the menu's, or the locale's]
    #[arg(long, value_name = "NAME")]
    lang: Option<String>,
    /// low, medium or high [default: the menu's, or what suits the graphics adapter]
    #[arg(long, value_name = "NAME")]
    quality: Option<String>,
    /// Where the round and the settings are kept [default: the platform's data folder]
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

impl Play {
    pub fn run(&self) -> Result<()> {
        let mut givens = Givens::default();
        let wishes = Wishes {
            difficulty: input::optional_name("--difficulty", &self.difficulty)?,
            distance: givens.optional("--distance", &self.distance, units::LENGTH, "distance")?,
            face: input::optional_name("--face", &self.face)?,
            ..self.world.wishes(&mut givens)?
        };
        let language: Option<Language> = input::optional_name("--lang", &self.lang)?;
        let quality: Option<Quality> = input::optional_name("--quality", &self.quality)?;
        let folder = self.data_dir.clone().unwrap_or_else(store::default_folder);
        let mut session = open(&folder, &wishes).map_err(|error| givens.explain(error))?;
        let language = language
            .or(session.settings.language)
            .unwrap_or_else(locale);

        let trouble = Rc::new(RefCell::new(None));
        if self.events {
            let trouble = trouble.clone();
            session.listener = Some(Box::new(move |event| {
                drop(trouble.replace(output::print(&format!("{event}\n")).err()))
            }));
        }
        session
            .notices
            .iter()
            .for_each(|notice| output::warn(&language.notice(notice)));
        if !self.text {
            let Some((returned, reason)) = window(session, &folder, language, quality) else {
                return Ok(());
            };
            output::warn(&language.fill(p::TEXT_NO_WINDOW, &[&reason]));
            session = returned;
        }
        session.notices.clear();
        text_game::play(&mut session, language, self.events, || {
            trouble.take().map_or(Ok(()), Err::<(), Failure>)
        })
    }
}

fn open(path: &Path, wishes: &Wishes) -> std::result::Result<Session, windage_archery::Error> {
    let seed = std::hash::RandomState::new().hash_one(()) % 1_000_000_000;
    let fresh = Round::new(wishes.rules(seed));
    // Wishes that no round could grant are refused before the folder is touched.
    if let Err(error @ windage_archery::Error::OutOfRange(_)) = fresh {
        return Err(error);
    }
    let Opened {
        folder,
        round,
        settings,
        mut notices,
    } = Folder::open(path);
    let mut session =
        match round.filter(|round| wishes.seed.is_none() && wishes.are_met_by(round.rules())) {
            Some(round) => Session::resume(round, settings, Box::new(folder)),
            None => Session::begin(fresh?, settings, Box::new(folder)),
        };
    notices.append(&mut session.notices);
    session.notices = notices;
    Ok(session)
}

fn locale() -> Language {
    Language::of_locale(&sys_locale::get_locale().unwrap_or_default())
}

/// Plays in a window. If none can be opened, gives the session back with the reason.
#[cfg(feature = "window")]
fn window(
    mut session: Session,
    folder: &Path,
    language: Language,
    quality: Option<Quality>,
) -> Option<(Session, String)> {
    use crate::view::{self, Host};
    let read_arrow = |path: &Path| {
        input::setup::file(path)
            .map(|setup| setup.arrow)
            .map_err(|error| error.to_string())
    };
    let own = folder.join("setup.toml");
    let own_arrow = own
        .exists()
        .then(|| read_arrow(&own))
        .transpose()
        .unwrap_or_else(|reason| {
            session.notices.push(crate::game::Notice::Refused(reason));
            None
        });
    let host = Host {
        language,
        quality,
        own_arrow,
        read_arrow: Some(read_arrow),
        ..Host::default()
    };
    view::run(session, host, None)
}

#[cfg(not(feature = "window"))]
fn window(
    session: Session,
    _: &Path,
    _: Language,
    _: Option<Quality>,
) -> Option<(Session, String)> {
    Some((session, "this build has no window".into()))
}
