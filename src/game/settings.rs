//! What is kept from round to round: the player's choices, and their bests.

use super::Named;
use crate::words::Language;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl Named for Quality {
    const ALL: &'static [(&'static str, Self)] = &[
        ("low", Self::Low),
        ("medium", Self::Medium),
        ("high", Self::High),
    ];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// 1 to 10.
    pub sensitivity: u8,
    pub inverted_aim: bool,
    /// 0 to 10.
    pub volume: u8,
    pub reduced_motion: bool,
    /// With `None`, it follows the graphics adapter.
    pub quality: Option<Quality>,
    /// With `None`, it follows the locale.
    pub language: Option<Language>,
    /// Whether the controls have been used, so that their hint can go.
    pub knows_controls: bool,
    /// How many of the present round's arrows have been pulled.
    pub pulled: usize,
    /// The best six in a row, for each kind of round.
    pub bests: BTreeMap<String, u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sensitivity: 5,
            inverted_aim: false,
            volume: 7,
            reduced_motion: false,
            quality: None,
            language: None,
            knows_controls: false,
            pulled: 0,
            bests: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn read(text: &str) -> Result<Self, String> {
        let settings: Self = serde_json::from_str(text).map_err(|error| error.to_string())?;
        if settings.version != VERSION {
            return Err(format!(
                "its format version is {}, and this release reads {VERSION}",
                settings.version
            ));
        }
        Ok(Self {
            sensitivity: settings.sensitivity.clamp(1, 10),
            volume: settings.volume.min(10),
            ..settings
        })
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data with string keys is always JSON")
            + "\n"
    }

    /// Keeps `six` if it is the best yet for `key`, and says whether it was.
    pub fn offer_best(&mut self, key: &str, six: u32) -> bool {
        let better = self.bests.get(key).is_none_or(|&best| six > best);
        if better {
            self.bests.insert(key.to_owned(), six);
        }
        better
    }

    /// Takes in the bests from the `stored` text, which another game may have written since.
    /// Fails if that cannot be read, since it must then not be overwritten.
    pub fn merged_with(&self, stored: Option<&str>) -> Result<Self, String> {
        let mut merged = self.clone();
        for (key, six) in stored
            .map(Self::read)
            .transpose()?
            .unwrap_or_default()
            .bests
        {
            merged.offer_best(&key, six);
        }
        Ok(merged)
    }
}
