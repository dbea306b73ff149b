//! The arrows that the player has kept, by name.

use crate::arrows::{ArrowChoice, Design, Made};
use crate::modes::Rules;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use windage_archery::Hand;

/// One arrow in the rack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// The arrow and its bow.
    #[serde(rename = "setup")]
    pub design: Design,
    /// Whether it was found to be matched, and to clear the riser.
    pub tuned: bool,
}

/// Why an arrow was not kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotKept {
    /// Its name is blank.
    Nameless,
    /// The rack has its most.
    Full,
}

/// It is stored with the settings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rack(BTreeMap<String, Kept>);

impl Rack {
    /// The most arrows that can be kept.
    pub const MOST: usize = 24;
    /// The most characters in a name.
    pub const LONGEST_NAME: usize = 16;

    /// Any text as a name: on one line, trimmed, and cut to length.
    pub fn name_from(text: &str) -> String {
        windage_notation::text::name_from(text, Self::LONGEST_NAME)
    }

    /// In the order of their names.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (&str, &Kept)> {
        self.0.iter().map(|(name, kept)| (name.as_str(), kept))
    }

    /// The one of this name.
    pub fn get(&self, name: &str) -> Option<&Kept> {
        self.0.get(name)
    }

    /// Keeps an arrow, in place of any that has its name. Gives that name.
    pub fn keep(&mut self, name: &str, kept: Kept) -> Result<String, NotKept> {
        let name = Self::name_from(name);
        if name.is_empty() {
            return Err(NotKept::Nameless);
        }
        if self.0.len() >= Self::MOST && !self.0.contains_key(&name) {
            return Err(NotKept::Full);
        }
        self.0.insert(name.clone(), kept);
        Ok(name)
    }

    /// Takes one out for good.
    pub fn delete(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// The `wanted` name, with a number after it if it is taken.
    pub fn free_name(&self, wanted: &str) -> String {
        let mut name = Self::name_from(wanted);
        let mut copy = 1;
        while self.0.contains_key(&name) {
            copy += 1;
            let number = format!(" {copy}");
            let stem: String = wanted
                .chars()
                .take(Self::LONGEST_NAME - number.len())
                .collect();
            name = Self::name_from(&stem) + &number;
        }
        name
    }

    /// Those that are meant for a game's bow, and that its rules allow.
    pub fn on_offer(&self, rules: &Rules, hand: Hand) -> Vec<Made> {
        let suited = self
            .all()
            .filter(|(_, kept)| kept.design.suits(&rules.setup.bow));
        suited
            .map(|(name, kept)| Made::new(name, &kept.design, hand))
            .filter(|made| rules.allow(&ArrowChoice::Made(Box::new(made.clone()))))
            .collect()
    }

    /// The name that an arrow has now, which was kept as `name`. Another game may have had that.
    pub fn name_of(&self, name: &str, kept: &Kept) -> Option<&str> {
        let mut twins = self.all().filter(|(_, other)| *other == kept);
        let stem = |name: &str| {
            name.trim_end_matches(char::is_numeric)
                .trim_end()
                .to_owned()
        };
        match self.0.get_key_value(name)? {
            (name, same) if same == kept => Some(name),
            _ => twins.find_map(|(twin, _)| name.starts_with(&stem(twin)).then_some(twin)),
        }
    }

    /// Adds those of an `other` rack that it lacks, even if that overfills it.
    pub(crate) fn absorb(&mut self, other: &Self) {
        for (name, kept) in other.all() {
            if self.name_of(name, kept).is_none() {
                let is_free = self.get(name).is_none();
                let name = if is_free {
                    name.into()
                } else {
                    self.free_name(name)
                };
                self.0.insert(name, *kept);
            }
        }
    }

    /// What another game has `stored`, with the changes that have been made here since `before`.
    /// Where both have changed one name, both arrows stay, even if that overfills the rack.
    pub(crate) fn laid_over(&self, before: &Self, mut stored: Self) -> Self {
        for (name, kept) in before.all() {
            if self.get(name).is_none() && stored.get(name) == Some(kept) {
                stored.delete(name);
            }
        }
        for (name, kept) in self.all() {
            if before.get(name) == Some(kept) || stored.get(name) == Some(kept) {
                continue;
            }
            let name = if stored.get(name) == before.get(name) {
                name.into()
            } else {
                stored.free_name(name)
            };
            stored.0.insert(name, *kept);
        }
        stored
    }
}
