//! A backup's file: every game's text and the settings', in one JSON object with a checksum.

use super::save;
use super::settings::Settings;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};
use std::hash::Hasher;

const FORMAT: &str = "windage-backup";
const VERSION: u32 = 1;

/// One game, as it was stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    /// It only says what kind of name the game had, and is never used as one.
    pub name: String,
    /// In seconds since 1970.
    pub played_at: Option<f64>,
    pub text: String,
}

#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    checksum: String,
    settings: String,
    games: Vec<Game>,
}

/// What is to be restored: a whole backup, or one downloaded game.
pub struct Backup {
    pub(super) settings: Option<Settings>,
    pub(super) games: Vec<Game>,
}

/// FNV-1a, which finds damage.
fn checksum(settings: &str, games: &[Game]) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(settings.as_bytes());
    for game in games {
        hasher.write(game.name.as_bytes());
        hasher.write(game.text.as_bytes());
    }
    format!("{:016x}", hasher.finish())
}

impl Backup {
    /// The most bytes in its file.
    pub const LARGEST: usize = 256 << 20;

    /// Whether a text is meant as a backup or a game, and not as a file of TOML.
    pub fn is_meant_by(text: &str) -> bool {
        text.trim_start().starts_with('{')
    }

    /// Reads a backup or a game. One with any damage is refused, with the reason.
    pub fn read(text: &str) -> Result<Self, String> {
        if !text.contains(&format!("\"{FORMAT}\"")) {
            save::read(text).map_err(|error| match save::beginning(text) {
                Some(_) => format!("the game is damaged: {error}"),
                None => format!("it is no backup or game: {error}"),
            })?;
            let game = Game {
                name: String::new(),
                played_at: None,
                text: text.into(),
            };
            return Ok(Self {
                settings: None,
                games: vec![game],
            });
        }
        let damaged = |error: serde_json::Error| format!("the backup is damaged: {error}");
        let Stamp { version } = serde_json::from_str(text).map_err(damaged)?;
        if version > VERSION {
            return Err(format!(
                "its format version is {version}, and this release reads up to {VERSION}"
            ));
        }
        let file: File = serde_json::from_str(text).map_err(damaged)?;
        if file.checksum != checksum(&file.settings, &file.games) {
            return Err("the backup is damaged: it is not as it was written".into());
        }
        if let Some(reason) = Settings::too_new(&file.settings) {
            return Err(format!("its settings are from a later release: {reason}"));
        }
        if file.settings.len() > Settings::LARGEST {
            return Err("its settings are past their limit of 1 MB".into());
        }
        Ok(Self {
            settings: Some(Settings::read(&file.settings)?),
            games: file.games,
        })
    }

    /// The text of a backup, unless it would be too large to restore.
    pub(super) fn write(settings: &Settings, games: Vec<Game>) -> Result<String, String> {
        let settings = settings.text();
        let text = save::line(&File {
            format: FORMAT.into(),
            version: VERSION,
            checksum: checksum(&settings, &games),
            settings,
            games,
        });
        if text.len() > Self::LARGEST {
            let limit = Self::LARGEST >> 20;
            return Err(format!("the backup would be past its limit of {limit} MB"));
        }
        Ok(text)
    }
}
