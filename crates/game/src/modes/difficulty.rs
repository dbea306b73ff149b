//! Practice's three levels.

use crate::shot::Sway;
use crate::streams::Stream;
use crate::weather::MeanWind;
use serde::{Deserialize, Serialize};
use windage_notation::{Named, Preset};

/// Bow, distance and wind, chosen so that the true drift is a ring or more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    /// A cross marks where the arrow will land.
    Easy,
    /// The default.
    #[default]
    Normal,
    /// A slow bow in a strong wind.
    Hard,
}

impl Named for Difficulty {
    const ALL: &'static [(&'static str, Self)] = &[
        ("easy", Self::Easy),
        ("normal", Self::Normal),
        ("hard", Self::Hard),
    ];
}

impl From<Difficulty> for Sway {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Normal => Self::Normal,
            Difficulty::Hard => Self::Hard,
        }
    }
}

impl Difficulty {
    pub(crate) fn bow_and_distance(self) -> (Preset, f64) {
        match self {
            Self::Easy => (Preset::Recurve, 30.0),
            Self::Normal => (Preset::Recurve, 40.0),
            Self::Hard => (Preset::Longbow, 50.0),
        }
    }

    /// The mean wind for a round's `arrow`, counted from 0. Rounds of format 1 and practice links
    /// name their winds by the seed alone, so this must never change.
    pub(crate) fn wind(self, seed: u64, arrow: usize) -> MeanWind {
        // The least and greatest speed (m/s), and how far it may blow from straight across (°).
        let (least, most, spread) = match self {
            Self::Easy => (3.0, 4.5, 20.0),
            Self::Normal => (2.5, 5.5, 40.0),
            Self::Hard => (4.0, 8.0, 60.0),
        };
        let mut rng = Stream::PracticeWind(arrow).of(seed);
        let side = if rng.uniform() < 0.5 { 90.0 } else { 270.0 };
        MeanWind {
            speed: rng.between(least, most),
            from: (side + spread * (2.0 * rng.uniform() - 1.0)).to_radians(),
        }
    }
}
