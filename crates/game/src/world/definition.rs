//! What a station's file says, before any of it has been put together.

use super::layout::Layout;
use super::task::Task;
use crate::arrows::ArrowChoice;
use crate::weather::{MeanWind, Trend};
use serde::{Deserialize, Serialize};
use toml::Spanned;
use windage_notation::Named;

/// Its fields are those of a [`Station`](super::Station).
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Definition {
    pub title: Option<String>,
    pub brief: Option<String>,
    pub place: Place,
    pub bow: Spanned<String>,
    pub arrows: Option<Spanned<Vec<ArrowChoice>>>,
    pub sight: Option<f64>,
    #[serde(default)]
    pub unmarked: bool,
    #[serde(default)]
    pub no_dial: bool,
    pub view: f64,
    pub weather: Weather,
    #[serde(default)]
    pub seed: u64,
    pub task: Spanned<Task>,
    #[serde(default)]
    pub solution: Solution,
    #[serde(default)]
    pub other_solutions: Vec<Solution>,
    pub secret: Option<Spanned<String>>,
    pub layout: Layout,
}

/// Where stations are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    /// The arrow itself.
    Meadow,
    /// Bodies.
    Yard,
    /// Ground and air.
    Hill,
    /// Trick shots.
    Fair,
}

impl Named for Place {
    const ALL: &'static [(&'static str, Self)] = &[
        ("meadow", Self::Meadow),
        ("yard", Self::Yard),
        ("hill", Self::Hill),
        ("fair", Self::Fair),
    ];
}

impl Place {
    /// How many stars open it.
    pub fn opens_at(self) -> u32 {
        match self {
            Self::Meadow => 0,
            Self::Yard => 8,
            Self::Hill => 18,
            Self::Fair => 24,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weather {
    /// The mean at 2 m in the open, m/s.
    pub speed: f64,
    /// In degrees: 0 is from the target, and 90 from the right.
    #[serde(default)]
    pub from: f64,
    /// The seconds from one lull to the next, if the wind comes and goes.
    pub lulls: Option<f64>,
}

impl Weather {
    pub fn mean(&self) -> MeanWind {
        MeanWind {
            speed: self.speed,
            from: self.from.to_radians(),
        }
    }

    pub fn trend(&self) -> Option<Trend> {
        self.lulls.map(Trend::with_lulls)
    }
}

/// Typed arrows that earn three stars with the usual sway.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solution {
    /// Their kind.
    #[serde(default)]
    pub arrow: ArrowChoice,
    /// The distance that the sight is set for, where it is the archer's to set, m.
    pub sight: Option<f64>,
    /// Each one's hold, right and up (m), and its wait at full draw (s).
    pub shots: Vec<[f64; 3]>,
}
