//! Everything that the game says, in English and Chinese.

mod faults;
pub mod phrases;
mod sentences;

use crate::game::Named;
use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "zh")]
    Chinese,
}

impl Named for Language {
    const ALL: &'static [(&'static str, Self)] = &[("en", Self::English), ("zh", Self::Chinese)];
}

/// The same words in English and Chinese. Each `{}` takes the next value given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Language {
    /// From a locale such as `zh_CN.UTF-8` or `en-GB`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_lowercase().starts_with("zh") {
            Self::Chinese
        } else {
            Self::English
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        match self {
            Self::English => phrase.0,
            Self::Chinese => phrase.1,
        }
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let values = values
            .iter()
            .map(ToString::to_string)
            .chain([String::new()]);
        self.say(phrase)
            .split("{}")
            .zip(values)
            .map(|(words, value)| format!("{words}{value}"))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_languages_take_the_same_values() {
        for phrase in super::phrases::ALL {
            assert_eq!(
                phrase.0.matches("{}").count(),
                phrase.1.matches("{}").count(),
                "{phrase:?}"
            );
        }
    }
}
