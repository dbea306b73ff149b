//! Who shoots: people, and the programs that they shoot against.

mod eye;
mod rival;

pub(crate) use eye::{Eye, GLANCE, REACTION};
pub(crate) use rival::Plan;
pub use rival::Rival;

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
    /// What their arrows are marked with.
    pub fn role(self) -> Role {
        match self {
            Self::You => Role::You,
            Self::Friend => Role::Friend,
            Self::Rival(_) => Role::Rival,
        }
    }
}

/// Whose an arrow is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// The player's.
    #[default]
    You,
    /// A program's.
    Rival,
    /// A second person's.
    Friend,
}

impl Role {
    /// 0 for you, and 1 for an opponent.
    pub fn side(self) -> usize {
        usize::from(self != Self::You)
    }
}
