//! Everything that the game and the commands say. The words are Fluent messages in `assets/locales`, with a folder for
//! each language. After adding a character that is new to them, run `scripts/fonts`.

/// Declares the messages of one Fluent file, each with the variables that it takes, in order. In
/// `shots.ftl`, `NEW_BEST` is `shots-new-best`. A test holds the list and the files together.
macro_rules! phrases {
    ($file:literal: $($name:ident $(($($variable:ident),+))?,)*) => {
        $(pub const $name: $crate::words::Phrase = $crate::words::Phrase {
            file: $file,
            name: stringify!($name),
            variables: &[$($(stringify!($variable)),+)?],
        };)*

        #[test]
        fn each_language_has_just_these_messages() {
            $crate::words::tests::check($file, &[$($name),*]);
        }
    };
}

mod arrows;
mod catalogue;
#[cfg(feature = "window")]
pub mod coaching;
#[cfg(not(target_arch = "wasm32"))]
pub mod commands;
mod contests;
pub mod course;
mod course_shots;
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "some are for the window")
)]
pub mod duel;
#[cfg(not(target_arch = "wasm32"))]
mod faults;
mod figures;
#[cfg(feature = "window")]
mod invitations;
mod names;
mod notices;
#[cfg(not(target_arch = "wasm32"))]
mod remarks;
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "some are for the window")
)]
pub mod rivals;
#[cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "some are for the window")
)]
pub mod roving;
#[cfg(feature = "window")]
pub mod screen;
mod shots;
#[cfg(not(target_arch = "wasm32"))]
pub mod students;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
#[cfg(test)]
mod tests;
mod things;
#[cfg(feature = "window")]
mod verdicts;
#[cfg(feature = "window")]
pub mod workshop;

use catalogue::Catalogue;
use std::fmt::Display;
use windage_game::Language;

/// One message, in no language yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    file: &'static str,
    name: &'static str,
    variables: &'static [&'static str],
}

impl Phrase {
    fn id(self) -> String {
        let name = self.name.to_ascii_lowercase().replace('_', "-");
        format!("{}-{name}", self.file)
    }
}

/// Says things in one language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Language);

impl Words {
    /// A phrase that takes no values.
    pub fn say(self, phrase: Phrase) -> &'static str {
        self.catalogue().text(&phrase.id()).unwrap_or(phrase.name)
    }

    /// A phrase with a value for each of its variables, in the order in which they are declared.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        self.translate(phrase, values)
            .unwrap_or_else(|| phrase.name.into())
    }

    /// The same, or `None` if the language lacks it.
    fn translate(self, phrase: Phrase, values: &[&dyn Display]) -> Option<String> {
        self.catalogue().format(&phrase.id(), |variable| {
            let place = phrase.variables.iter().position(|name| *name == variable)?;
            Some(values.get(place)?.to_string())
        })
    }

    /// A message with its `.label`, as a line of a list of facts.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn fact(self, phrase: Phrase, values: &[&dyn Display]) -> (&'static str, String) {
        let label = self.catalogue().text(&(phrase.id() + ".label"));
        (label.unwrap_or(phrase.name), self.fill(phrase, values))
    }

    /// The message with this whole `id`, for a library that names its own.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn by_id(self, id: &str, values: &[(&str, &str)]) -> String {
        let value = |name: &str| Some(values.iter().find(|value| value.0 == name)?.1.into());
        self.catalogue()
            .format(id, value)
            .unwrap_or_else(|| id.into())
    }

    /// The message with an `id` that is made up as the game runs. A test finds every one.
    fn text_of(self, id: String) -> &'static str {
        self.catalogue().text(&id).unwrap_or_default()
    }

    fn catalogue(self) -> &'static Catalogue {
        Catalogue::of(self.0)
    }
}
