//! The language of a command, chosen as the game chooses its own.

use super::failure::Result;
use super::input::file;
use super::store::{self, LARGEST_SETTINGS};
use crate::words::Words;
use std::path::PathBuf;
use windage_game::{Language, Settings};
use windage_notation::{Givens, optional_name};

#[derive(clap::Args)]
#[command(next_help_heading = "Language")]
pub struct Lang {
    /// en or zh [default: the game's setting, or the locale's]
    #[arg(long, value_name = "NAME", global = true)]
    lang: Option<String>,
    /// Where the game's saves and settings are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Lang {
    pub fn words(&self) -> Result<Words> {
        let asked = optional_name("--lang", &self.lang)?;
        let language = asked.or_else(|| self.setting()).or_else(locale);
        Ok(Words(language.unwrap_or_default()))
    }

    /// The data folder.
    pub fn folder(&self) -> PathBuf {
        self.data_dir.clone().unwrap_or_else(store::default_folder)
    }

    /// It only looks. Settings that cannot be read are the game's to report and set aside.
    fn setting(&self) -> Option<Language> {
        let folder = self.folder();
        let stored = file::decoded(&folder.join("settings.json"), LARGEST_SETTINGS).ok()?;
        Settings::read(&stored.text).ok()?.language
    }
}

/// A command's own flags, and then those that choose its language.
#[derive(clap::Args)]
pub struct WithLang<T: clap::Args> {
    #[command(flatten)]
    flags: T,
    #[command(flatten)]
    lang: Lang,
}

impl<T: clap::Args> WithLang<T> {
    pub fn run(
        &self,
        run: fn(&T, &mut Givens, Words) -> Result<()>,
        givens: &mut Givens,
    ) -> Result<()> {
        run(&self.flags, givens, self.lang.words()?)
    }
}

pub fn locale() -> Option<Language> {
    Language::of_tag(&sys_locale::get_locale()?)
}
