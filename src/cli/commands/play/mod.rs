//! `windage play`: opens the game that the flags ask for, and hands it to the window or the terminal.

mod request;

use crate::cli::failure::{Failure, Result};
use crate::cli::flags::World;
use crate::cli::input::file;
use crate::cli::language::locale;
use crate::cli::now::now;
use crate::cli::store::{self, Folder};
use crate::cli::{output, text};
use crate::words::{Words, terminal};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use windage_game::{Language, Quality, Refusal, Session, Shelf};
use windage_notation::{Givens, Named, optional_name};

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
    pub fn run(&self, givens: &mut Givens) -> Result<()> {
        let language: Option<Language> = optional_name("--lang", &self.lang)?;
        let quality: Option<Quality> = optional_name("--quality", &self.quality)?;
        let aids: Option<Switch> = optional_name("--aids", &self.aids)?;
        let folder = self.data_dir.clone().unwrap_or_else(store::default_folder);
        let request = self.request(&folder, givens)?;
        // What no game could grant is refused before the folder is touched.
        request.check(now())?;
        let shelf = Shelf::open(Box::new(Folder::tidied(&folder)));
        let language = language.or(shelf.settings.language).or_else(locale);
        let words = Words(language.unwrap_or_default());
        let mut session = match Session::open(shelf, &request, now()) {
            Ok(session) => session,
            Err(failed) => {
                let (shelf, refusal) = *failed;
                output::warn_of_notices(&shelf.notices, words);
                return Err(match refusal {
                    Refusal::Rules(error) => error.into(),
                    Refusal::Taken => no_such_game(&folder),
                });
            }
        };

        session.aids = aids.map(|Switch(on)| on);
        let trouble = Rc::new(RefCell::new(Ok(())));
        if self.events {
            let trouble = trouble.clone();
            session.listener = Some(Box::new(move |event| {
                if let Err(failure) = output::print(&output::json_line(&event)) {
                    *trouble.borrow_mut() = Err(failure);
                }
            }));
        }
        output::warn_of_notices(&session.shelf.notices, words);
        if !self.text {
            let Some((returned, reason)) = window(session, &folder, words, quality) else {
                return Ok(());
            };
            output::warn(&words.fill(terminal::NO_WINDOW, &[&reason]));
            session = returned;
        }
        session.shelf.notices.clear();
        text::play(&mut session, words, self.events, &|| {
            trouble.replace(Ok(()))
        })
    }
}

fn no_such_game(folder: &Path) -> Failure {
    Failure::Input(format!(
        "--game names no readable game in {}, or it is open in another window; see `windage games`",
        file::name(folder)
    ))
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
    use windage_game::Notice;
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
