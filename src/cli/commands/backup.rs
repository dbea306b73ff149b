//! `windage backup` and `windage restore`: everything in the data folder, as one file.

use crate::cli::failure::{Failure, Result};
use crate::cli::input::file;
use crate::cli::language::Lang;
use crate::cli::output::{self, Json};
use crate::cli::store::Folder;
use crate::words::commands::saves as t;
use serde_json::json;
use std::path::PathBuf;
use windage_game::{Backup, Shelf};

#[derive(clap::Args)]
pub struct BackUp {
    /// The file to write, such as windage-backup.json. It must not exist yet
    #[arg(value_parser = output::named_for("json"))]
    file: PathBuf,
    #[command(flatten)]
    lang: Lang,
}

#[derive(clap::Args)]
pub struct Restore {
    /// A backup, or one downloaded game
    file: PathBuf,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    lang: Lang,
}

/// The shelf in the data folder, once its notices have been given.
pub fn open_shelf(lang: &Lang) -> Result<Shelf> {
    let words = lang.words()?;
    let shelf = Shelf::open(Box::new(Folder::at(&lang.folder())));
    output::warn_of_notices(&shelf.notices, words);
    Ok(shelf)
}

impl BackUp {
    pub fn run(&self) -> Result<()> {
        let name = file::name(&self.file);
        // An earlier backup may hold games that are no longer here.
        if self.file.exists() {
            return Err(Failure::Input(format!(
                "{name} exists already; give a new name"
            )));
        }
        let folder = self.lang.folder();
        if !folder.is_dir() {
            let folder = file::name(&folder);
            return Err(Failure::Input(format!(
                "there is no data folder at {folder}"
            )));
        }
        let text = open_shelf(&self.lang)?.backup();
        let text = text.map_err(|why| Failure::NoAnswer(format!("there is no backup: {why}")))?;
        output::save("the backup", &self.file, text.as_bytes())?;
        output::print(&(self.lang.words()?.fill(t::BACKED_UP, &[&name]) + "\n"))
    }
}

impl Restore {
    pub fn run(&self) -> Result<()> {
        let refusal = |why: String| {
            let why = why.replace(char::is_control, " ");
            format!("{} was not restored: {why}", file::name(&self.file))
        };
        let text = file::text(&self.file, Backup::LARGEST as u64)?;
        let backup = Backup::read(&text).map_err(|why| Failure::Input(refusal(why)))?;
        let restored = open_shelf(&self.lang)?.restore(&backup);
        let restored = restored.map_err(|why| Failure::NoAnswer(refusal(why)))?;
        let json = json!({
            "games": restored.games,
            "known": restored.known,
            "left_out": restored.left_out,
        });
        let words = self.lang.words()?;
        self.json
            .print(&json, || words.restored(&restored) + "\n")?;
        match restored.left_out {
            0 => Ok(()),
            games => Err(Failure::NoAnswer(format!(
                "{games} games could not be written"
            ))),
        }
    }
}
