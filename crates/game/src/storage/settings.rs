//! What is kept from game to game: the player's choices, and their progress.

use super::progress::Progress;
use super::unknown_keys::UnknownKey;
use crate::shot::Sway;
use crate::workshop::Rack;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use windage_archery::Hand;
use windage_notation::Named;

const VERSION: u32 = 3;
/// The keys that hold something other than one of the player's choices.
const NOT_CHOICES: [&str; 6] = ["version", "arrows", "bests", "beaten", "dailies", "stars"];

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
    /// For new contests.
    pub sway: Sway,
    /// Whether new matches have a clock.
    pub clock: bool,
    /// Format 1 kept here how many of the round's arrows had been pulled. It is read only with a
    /// round of that format, since later ones keep their own.
    pub(crate) pulled: usize,
    /// The workshop's arrows.
    #[serde(rename = "arrows", skip_serializing_if = "Rack::is_empty")]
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
            sway: Sway::Normal,
            clock: true,
            pulled: 0,
            rack: Rack::default(),
            progress: Progress::default(),
            unknown_keys: Vec::new(),
        }
    }
}

impl Settings {
    /// Reads any released format. The second only added keys, which have defaults. The third has
    /// one draw length for a bow, which converts the other as it is read.
    pub fn read(text: &str) -> Result<Self, String> {
        let mut keys: Map<String, Value> =
            serde_json::from_str(text).map_err(|error| error.to_string())?;
        let mut unknown_keys = Self::take_bad_choices(&mut keys);
        // Only the text itself can say on which line a fault is.
        let read = if unknown_keys.is_empty() {
            serde_json::from_str::<Self>(text)
        } else {
            serde_json::from_value(Value::Object(keys.clone()))
        };
        let mut settings = read.map_err(|error| error.to_string())?;
        let found = UnknownKey::find(&keys, &settings.keys()).into_iter();
        unknown_keys.extend(found.filter(|unknown| unknown.key != "amo_draw_length"));
        settings.unknown_keys = unknown_keys;
        if !(1..=VERSION).contains(&settings.version) {
            return Err(format!(
                "its format version is {}, and this release reads 1 to {VERSION}",
                settings.version
            ));
        }
        settings.version = VERSION;
        Ok(settings)
    }

    /// A choice that cannot be read has its default, so that it does not cost the player's progress.
    fn take_bad_choices(keys: &mut Map<String, Value>) -> Vec<UnknownKey> {
        let mut bad = Vec::new();
        for (key, _) in Self::default().choices() {
            let Some(value) = keys.get(&key) else {
                continue;
            };
            let alone = serde_json::from_value::<Self>(json!({ &key: value }));
            if !alone.is_ok_and(|alone| alone.is_in_range()) {
                bad.push(UnknownKey::new(key.clone(), value.clone()));
                keys.remove(&key);
            }
        }
        bad
    }

    fn is_in_range(&self) -> bool {
        (1..=10).contains(&self.sensitivity) && self.volume <= 10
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
        keys.retain(|key, _| !NOT_CHOICES.contains(&key.as_str()));
        keys
    }

    fn keys(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(keys)) => keys,
            _ => unreachable!("a struct of plain data is always a JSON object"),
        }
    }
}
