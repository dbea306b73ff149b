//! `windage games`: the shelf of saved games.

use super::backup::open_shelf;
use crate::cli::failure::{Failure, Result};
use crate::cli::input::file;
use crate::cli::language::Lang;
use crate::cli::now::now;
use crate::cli::output::{self, Json, Table};
use crate::cli::store::Folder;
use crate::words::commands::saves as t;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use windage_game::{Notice, Rival, Role, Settings, Shelf, Store};
use windage_notation::{Named, text::shown};

#[derive(clap::Args)]
pub struct Games {
    /// First delete this one, for good
    #[arg(long, value_name = "FILE")]
    delete: Option<PathBuf>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lang: Lang,
}

impl Games {
    pub fn run(&self) -> Result<()> {
        let words = self.lang.words()?;
        let path = self.lang.folder();
        if path.exists() {
            std::fs::read_dir(&path).map_err(|error| file::unreadable(&path, &error))?;
        }
        let folder = Folder::at(&path);
        if let Some(file) = &self.delete {
            delete(&self.lang, &name_in(&path, "--delete", file)?)?;
        }
        let mut listed = Vec::new();
        let mut rows = Vec::new();
        let mut settings = Shelf::settings_in(&folder);
        for entry in Shelf::games(&folder) {
            let game = match entry.game {
                Ok(game) => game,
                Err(reason) => {
                    output::warn(&format!(
                        "{} cannot be read: {}",
                        shown(&entry.label),
                        shown(&reason)
                    ));
                    continue;
                }
            };
            settings.progress.note_whole(&game);
            let tally = game.tally(Role::You);
            let mode = game.rules().mode().name();
            listed.push(json!({
                "file": entry.label,
                "path": path.join(&entry.label).to_string_lossy(),
                "mode": mode,
                "station": game.rules().station().and_then(|station| station.number),
                "stars": game.stars(),
                "marks": game.run().map(|run| run.flag().marks),
                "arrows": tally.arrows,
                "total": tally.total,
                "finished": game.is_finished(),
            }));
            let result = if game.is_finished() {
                words.result(&game)
            } else {
                words.say(t::GOES_ON).into()
            };
            rows.push(vec![
                shown(&entry.label),
                words.mode(game.rules().mode()).into(),
                words.title(&game),
                result,
                tally.arrows.to_string(),
                tally.total.to_string(),
            ]);
        }
        let json = json!({ "games": listed, "progress": progress(&settings) });
        self.json.print(&json, || {
            if rows.is_empty() {
                return words.fill(t::NO_GAMES, &[&file::name(&path)]) + "\n";
            }
            let heading = [t::FILE, t::MODE, t::RULES, t::RESULT, t::ARROWS, t::TOTAL];
            Table::new(4, &heading.map(|name| words.say(name)), rows).text()
        })
    }
}

fn progress(settings: &Settings) -> Value {
    let won = &settings.progress;
    let beaten = Rival::LADDER
        .into_iter()
        .filter(|&rival| won.has_beaten(rival));
    json!({
        "stars": won.all_stars(),
        "rivals_beaten": beaten.count(),
        "streak": won.streak(now().today),
        "arrows": settings.rack.all().map(|(name, _)| name).collect::<Vec<_>>(),
    })
}

/// The name of the game that a `flag` gives as a `file`. A path must lead into the data `folder`,
/// or another game of the same name would be taken for it.
pub fn name_in(folder: &Path, flag: &str, file: &Path) -> Result<String> {
    let parent = file.parent().unwrap_or(Path::new(""));
    let is_bare = parent.as_os_str().is_empty();
    if !is_bare && parent.canonicalize().ok() != folder.canonicalize().ok() {
        return Err(Failure::Input(format!(
            "{flag} {} is not in the data folder, {}; copy it there, or give its folder as --data-dir",
            file.display(),
            folder.display()
        )));
    }
    Ok(Folder::name_of(file))
}

fn delete(lang: &Lang, name: &str) -> Result<()> {
    let refused = |why: &str| format!("--delete {}: {why}", shown(name));
    let names = Folder::at(&lang.folder()).names();
    if !Shelf::is_a_game(name) || !names.iter().any(|(found, _)| found == name) {
        return Err(Failure::Input(refused("there is no such game")));
    }
    open_shelf(lang)?
        .delete(name)
        .map_err(|notice| match notice {
            Notice::Refused(reason) => Failure::NoAnswer(refused(&reason)),
            _ => Failure::NoAnswer(refused("it is being played")),
        })
}
