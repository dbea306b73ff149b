//! Who shoots: people, and the programs that they shoot against.

use super::rival::Rival;
use crate::shot::Role;
use serde::{Deserialize, Serialize};
use windage_notation::Named;

/// Someone in a contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entrant {
    /// The player.
    You,
    /// A second person on the same device.
    Friend,
    /// A program.
    Rival(Rival),
    /// In a duel by link, the friend whose arrows came in it.
    Sender,
}

/// Opponents, by the names that `--rival` takes.
impl Named for Entrant {
    const ALL: &'static [(&'static str, Self)] = &[
        ("novice", Self::Rival(Rival::Novice)),
        ("club", Self::Rival(Rival::Club)),
        ("county", Self::Rival(Rival::County)),
        ("national", Self::Rival(Rival::National)),
        ("champion", Self::Rival(Rival::Champion)),
        ("friend", Self::Friend),
    ];
}

impl Entrant {
    /// Which rival it is, if it is one.
    pub fn rival(self) -> Option<Rival> {
        match self {
            Self::Rival(rival) => Some(rival),
            _ => None,
        }
    }

    /// What their arrows are marked with.
    pub fn role(self) -> Role {
        match self {
            Self::You => Role::You,
            Self::Friend => Role::Friend,
            Self::Rival(_) | Self::Sender => Role::Rival,
        }
    }
}
