//! One game's place in a store, and what the store has yet to take of it.

use super::store::{Store, Trouble};
use crate::modes::Mode;
use crate::storage::save;
use windage_notation::Named;

/// The name of the player's own practice round.
pub const OWN_ROUND: &str = "round";
/// What the names of practice rounds that links opened begin with.
pub(crate) const LINKED_ROUND: &str = "link";

#[derive(Clone, Debug, PartialEq)]
enum Place {
    At(String),
    /// Not yet stored. It will have the next number after this stem.
    Numbered(String),
    /// Not yet stored. It will be the player's own round, and the one before will get a number.
    Own,
}

#[derive(Debug)]
pub(crate) struct Slot {
    place: Place,
    /// Lines that have not been stored. They are offered again at every save.
    owed: String,
    /// Whether what is stored cannot be added to, being torn or of an old format.
    outdated: bool,
}

impl Slot {
    pub fn at(name: &str, outdated: bool) -> Self {
        Self {
            place: Place::At(name.into()),
            owed: String::new(),
            outdated,
        }
    }

    /// One whose whole text is to be written again at once.
    pub fn to_rewrite(name: &str) -> Self {
        let mut slot = Self::at(name, true);
        slot.owe("\n");
        slot
    }

    pub fn own_round() -> Self {
        Self::unstored(Place::Own)
    }

    pub fn numbered(stem: &str) -> Self {
        Self::unstored(Place::Numbered(stem.into()))
    }

    fn unstored(place: Place) -> Self {
        Self {
            place,
            owed: String::new(),
            outdated: true,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match &self.place {
            Place::At(name) => Some(name),
            _ => None,
        }
    }

    pub fn owe(&mut self, line: &str) {
        self.owed += line;
    }

    pub fn is_saved(&self) -> bool {
        self.name().is_some() && self.owed.is_empty()
    }

    /// Stores what is owed. `whole` gives the game's whole text, if that must be written.
    pub fn save(
        &mut self,
        store: &mut dyn Store,
        whole: &dyn Fn() -> String,
    ) -> Result<(), String> {
        if self.is_saved() {
            return Ok(());
        }
        if let Place::At(name) = &self.place {
            let saved = if self.outdated {
                store.write(name, &whole())
            } else {
                store.append(name, &self.owed)
            };
            match saved {
                Ok(()) => *self = Self::at(name, false),
                Err(Trouble::Failed(reason)) => return Err(reason),
                // Another game's arrows must not be mixed with these, so these move out.
                Err(Trouble::Changed) => {
                    store.release(name);
                    self.place = Place::Numbered(stem(name).into());
                }
            }
        }
        let name = match &self.place {
            Place::At(_) => return Ok(()),
            Place::Own if !is_left_alone(store, OWN_ROUND) && store.claim(OWN_ROUND) => {
                make_way(store)?
            }
            Place::Own => claim_next(store, OWN_ROUND)?,
            Place::Numbered(stem) => claim_next(store, stem)?,
        };
        match store.write(&name, &whole()) {
            Ok(()) => *self = Self::at(&name, false),
            Err(Trouble::Failed(reason)) => return Err(reason),
            Err(Trouble::Changed) => {
                return Err(format!("another game has {}", store.label(&name)));
            }
        }
        Ok(())
    }
}

/// As `match` is of `match-3`.
pub(super) fn stem(name: &str) -> &str {
    name.split('-').next().unwrap_or(name)
}

/// The mode that a game's name says that it has. One that was copied in may not say.
pub(crate) fn mode_of(name: &str) -> Option<Mode> {
    match stem(name) {
        OWN_ROUND | LINKED_ROUND => Some(Mode::Practice),
        stem => Mode::named(stem),
    }
}

/// Whether a game is from a later release, or cannot be read just now.
fn is_left_alone(store: &dyn Store, name: &str) -> bool {
    let text = store.read(name);
    text.map_or(true, |text| text.is_some_and(|text| save::too_new(&text)))
}

/// Whether nothing would be lost by writing over a name: it is free, or is a game with no arrows.
pub(super) fn is_blank(store: &dyn Store, name: &str) -> bool {
    match store.read(name) {
        Ok(Some(text)) => save::has_no_arrows(&text),
        Ok(None) => true,
        Err(_) => false,
    }
}

/// Moves the player's own round to a numbered name, and gives the name that it had.
fn make_way(store: &mut dyn Store) -> Result<String, String> {
    if !is_blank(store, OWN_ROUND) {
        move_away(store, OWN_ROUND, OWN_ROUND)?;
    }
    Ok(OWN_ROUND.into())
}

/// Gives a text the next number after `stem`, and returns that name.
pub(super) fn move_away(store: &mut dyn Store, name: &str, stem: &str) -> Result<String, String> {
    let new = claim_next(store, stem)?;
    let moved = store.rename(name, &new);
    store.release(&new);
    moved.map(|()| new)
}

/// The highest number that `stem` has so far, or 0.
pub(super) fn highest(store: &dyn Store, stem: &str) -> u64 {
    let number = |(name, _): (String, _)| name.strip_prefix(stem)?.strip_prefix('-')?.parse().ok();
    let highest: Option<u32> = store.names().into_iter().filter_map(number).max();
    highest.unwrap_or(0).into()
}

/// Claims the first blank name from the highest number that `stem` has so far.
fn claim_next(store: &mut dyn Store, stem: &str) -> Result<String, String> {
    /// More games than this are never running at once.
    const MOST_TRIES: usize = 1000;
    for number in (highest(store, stem).max(1)..).take(MOST_TRIES) {
        let name = format!("{stem}-{number}");
        // It is looked at again once it is claimed, since only then can it not change.
        if is_blank(store, &name) && store.claim(&name) {
            if is_blank(store, &name) {
                return Ok(name);
            }
            store.release(&name);
        }
    }
    Err("no name is free".into())
}
