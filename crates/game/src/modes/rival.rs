//! The ladder's five rungs: where each is shot, with what bow, and what it gives.

use crate::world::Place;
use serde::{Deserialize, Serialize};
use windage_archery::Face;
use windage_notation::Preset;

/// A rung of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rival {
    /// Never holds off far enough.
    Novice,
    /// Chases the last arrow.
    Club,
    /// Trusts the dial.
    County,
    /// Waits for lulls.
    National,
    /// Reads the ribbons.
    Champion,
}

impl Rival {
    /// From the lowest rung.
    pub const LADDER: [Self; 5] = [
        Self::Novice,
        Self::Club,
        Self::County,
        Self::National,
        Self::Champion,
    ];

    /// Their home ground.
    pub fn place(self) -> Place {
        match self {
            Self::Novice | Self::National => Place::Meadow,
            Self::Club => Place::Yard,
            Self::County => Place::Hill,
            Self::Champion => Place::Fair,
        }
    }

    /// How far off the targets stand there, m.
    pub fn distance(self) -> f64 {
        30.0 + 10.0 * f64::from(self as u8)
    }

    /// The face on them.
    pub fn face(self) -> Face {
        match self {
            Self::Novice | Self::Club => Face::Wa80,
            Self::County | Self::National | Self::Champion => Face::Wa122,
        }
    }

    /// What they shoot, which is also the prize for beating them.
    pub fn bow(self) -> Preset {
        match self {
            Self::Novice => Preset::Longbow,
            Self::Club => Preset::Barebow,
            Self::County => Preset::Hunter,
            Self::National => Preset::Compound,
            Self::Champion => Preset::Olympic,
        }
    }

    /// The highest score that dismays them, and the lowest that delights them.
    pub fn hopes(self) -> [u32; 2] {
        match self {
            Self::Novice => [6, 9],
            Self::Club | Self::County => [7, 10],
            Self::National | Self::Champion => [8, 10],
        }
    }

    /// Whether theirs is the final, which is shot in turn before a crowd.
    pub fn is_the_final(self) -> bool {
        self == Self::Champion
    }
}
