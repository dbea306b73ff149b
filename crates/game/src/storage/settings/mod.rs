//! What is kept from game to game: the player's choices, and their progress.

mod reading;
mod unknown_keys;

use super::progress::Progress;
use crate::shot::Sway;
use crate::workshop::Rack;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use unknown_keys::UnknownKey;
use windage_archery::Hand;
use windage_notation::{Named, Preset};

const VERSION: u32 = 3;
/// The keys that hold what the player has made and won. All others but `version` are choices.
const COLLECTIONS: [&str; 7] = [
    "arrows", "bests", "beaten", "dailies", "stars", "secrets", "rovings",
];

/// How much is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Quality {
    /// For software renderers.
    Low,
    /// For phones and laptops.
    Medium,
    /// For graphics cards.
    High,
}

impl Named for Quality {
    const ALL: &'static [(&'static str, Self)] = &[
        ("low", Self::Low),
        ("medium", Self::Medium),
        ("high", Self::High),
    ];
}

/// One that the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// `en`.
    #[default]
    #[serde(rename = "en")]
    English,
    /// `zh`.
    #[serde(rename = "zh")]
    Chinese,
}

impl Named for Language {
    const ALL: &'static [(&'static str, Self)] = &[("en", Self::English), ("zh", Self::Chinese)];
}

impl Language {
    /// From a tag or a locale, such as `zh`, `en-GB` or `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::named(tag.trim().split(['-', '_', '.']).next()?)
    }
}

/// The player's choices and progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    /// 1 to 10.
    pub sensitivity: u8,
    /// Whether moving up aims down.
    pub inverted_aim: bool,
    /// Whether the bow is drawn with the left hand.
    pub left_handed: bool,
    /// 0 to 10.
    pub volume: u8,
    /// Whether the camera cuts, and does not move.
    pub reduced_motion: bool,
    /// With `None`, it follows the graphics adapter.
    pub quality: Option<Quality>,
    /// With `None`, it follows the locale.
    pub language: Option<Language>,
    /// Whether the controls have been used, so that their hint can go.
    pub knows_controls: bool,
    /// The same for the ribbons and the float of contests.
    pub knows_contests: bool,
    /// The same for the diamond that marks the last best hold.
    pub knows_the_diamond: bool,
    /// Whether the player began as a newcomer, and has yet to be invited to the course.
    pub is_new: bool,
    /// Whether the box and the printed hold are shown. With `None`, only the first games have them.
    pub aids: Option<bool>,
    /// Whether a phone shakes with the loose and the hit.
    pub vibration: bool,
    /// For new contests.
    pub sway: Sway,
    /// Whether new matches have a clock.
    pub clock: bool,
    /// The name of the bow that is taken to a rival. One that has not been won gives way to the club recurve.
    pub bow: String,
    /// How many things there were to lose when a backup was last made.
    pub(crate) backed_up: usize,
    /// Format 1 kept here how many of the round's arrows had been pulled. It is read only with a
    /// round of that format, since later ones keep their own.
    pub(crate) pulled: usize,
    /// The workshop's arrows.
    #[serde(rename = "arrows")]
    pub rack: Rack,
    /// Records, the ladder and the dailies.
    #[serde(flatten)]
    pub progress: Progress,
    #[serde(skip)]
    unknown_keys: Vec<UnknownKey>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sensitivity: 5,
            inverted_aim: false,
            left_handed: false,
            volume: 7,
            reduced_motion: false,
            quality: None,
            language: None,
            knows_controls: false,
            knows_contests: false,
            knows_the_diamond: false,
            is_new: false,
            aids: None,
            vibration: true,
            sway: Sway::Normal,
            clock: true,
            bow: Preset::Recurve.name().into(),
            backed_up: 0,
            pulled: 0,
            rack: Rack::default(),
            progress: Progress::default(),
            unknown_keys: Vec::new(),
        }
    }
}

impl Settings {
    /// The most bytes in their text, which is more than a lifetime's play needs.
    pub const LARGEST: usize = 1 << 20;

    /// How many things there are to lose.
    pub(crate) fn worth(&self) -> usize {
        self.progress.wins() + self.rack.all().len()
    }

    /// Whether nothing has ever been aimed or won with them.
    pub fn is_a_newcomers(&self) -> bool {
        !self.knows_controls && !self.knows_contests && self.worth() == 0
    }

    /// Whether anything has been won or kept since the last backup.
    pub fn needs_a_backup(&self) -> bool {
        self.worth() > self.backed_up
    }

    /// Takes in the progress and the arrows of `other` settings.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.progress.merge(&other.progress);
        self.rack.absorb(&other.rack);
    }

    /// These with a backup's merged in. Its choices serve where none has been made here, but for
    /// those that belong to one device.
    pub(crate) fn restored(&self, backup: &Self) -> Result<Self, String> {
        let mut keys = self.keys();
        let defaults = Self::default().choices();
        for (key, value) in backup.choices() {
            let is_the_devices = ["quality", "pulled", "backed_up"].contains(&key.as_str());
            if !is_the_devices && keys.get(&key) == defaults.get(&key) {
                keys.insert(key, value);
            }
        }
        let mut merged = Self::deserialize(Value::Object(keys)).map_err(|e| e.to_string())?;
        merged.unknown_keys.clone_from(&self.unknown_keys);
        merged.absorb(backup);
        if merged.text().len() > Self::LARGEST {
            return Err("the settings would pass their limit of 1 MB".into());
        }
        Ok(merged)
    }

    /// Their whole text, in this release's format.
    pub(crate) fn text(&self) -> String {
        let mut own = self.clone();
        own.version = VERSION;
        self.laid_over(self, own)
    }

    /// The keys and names that mean nothing to this release.
    pub(crate) fn not_understood(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self
            .unknown_keys
            .iter()
            .map(|unknown| unknown.key.as_str())
            .collect();
        names.extend(self.progress.not_understood());
        names
    }

    /// The bow that is taken to a rival.
    pub fn bow(&self) -> Preset {
        let chosen = Preset::named(&self.bow);
        chosen
            .filter(|bow| self.progress.bows().contains(bow))
            .unwrap_or_default()
    }

    /// The hand that draws the bow.
    pub fn hand(&self) -> Hand {
        if self.left_handed {
            Hand::Left
        } else {
            Hand::Right
        }
    }

    /// The text to store, where another game may have left `stored` since this one had `before`.
    /// Only the choices that have changed here are written over theirs.
    pub(crate) fn laid_over(&self, before: &Self, mut stored: Self) -> String {
        stored.progress.merge(&self.progress);
        stored.rack = self.rack.laid_over(&before.rack, stored.rack);
        let mut merged = stored.keys();
        for unknown in stored.unknown_keys {
            unknown.put_back(&mut merged);
        }
        let unchanged = before.choices();
        for (key, value) in self.choices() {
            if unchanged.get(&key) != Some(&value) {
                merged.insert(key, value);
            }
        }
        format!("{:#}\n", Value::Object(merged))
    }

    fn choices(&self) -> Map<String, Value> {
        let mut keys = self.keys();
        keys.retain(|key, _| key != "version" && !COLLECTIONS.contains(&key.as_str()));
        keys
    }

    fn keys(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(keys)) => keys,
            _ => unreachable!("a struct of plain data is always a JSON object"),
        }
    }
}
