//! What stays the same for a whole round.

use super::{Named, Preset};
use serde::{Deserialize, Serialize};
use windage_archery::{Conditions, Error, Face, Model, Setup, WindField};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Named for Difficulty {
    const ALL: &'static [(&'static str, Self)] = &[
        ("easy", Self::Easy),
        ("normal", Self::Normal),
        ("hard", Self::Hard),
    ];
}

// Bow, distance and wind are chosen so that the true drift is a ring or more.
impl Difficulty {
    fn bow_and_distance(self) -> (Preset, f64) {
        match self {
            Self::Easy => (Preset::Recurve, 30.0),
            Self::Normal => (Preset::Recurve, 40.0),
            Self::Hard => (Preset::Longbow, 50.0),
        }
    }

    /// The least and greatest mean wind (m/s), and how far it may blow from straight across (°).
    /// Saved rounds replay through these, so they belong to the round's format.
    pub(super) fn winds(self) -> (f64, f64, f64) {
        match self {
            Self::Easy => (3.0, 4.5, 20.0),
            Self::Normal => (2.5, 5.5, 40.0),
            Self::Hard => (4.0, 8.0, 60.0),
        }
    }

    /// How long a full draw can be held before it shakes, s.
    pub(super) fn steady_for(self) -> f64 {
        match self {
            Self::Easy => 7.0,
            Self::Normal => 4.5,
            Self::Hard => 3.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeanWind {
    #[serde(rename = "speed_mps")]
    pub speed: f64,
    /// 0 is from the target, and π/2 from the right.
    #[serde(rename = "from_rad")]
    pub from: f64,
}

impl MeanWind {
    pub const FROM_THE_LEFT: f64 = 270f64.to_radians();

    pub fn field(self, gusty: bool, seed: u64) -> Result<WindField, Error> {
        if gusty {
            WindField::gusty(self.speed, self.from, seed)
        } else {
            WindField::steady(self.speed, self.from)
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub seed: u64,
    pub difficulty: Difficulty,
    #[serde(rename = "distance_m")]
    pub distance: f64,
    pub face: Face,
    /// With `None`, each arrow has its own mean wind, from the seed.
    pub wind: Option<MeanWind>,
    pub gusty: bool,
    pub setup_name: String,
    pub setup: Setup,
    pub conditions: Conditions,
}

impl Rules {
    pub fn new(difficulty: Difficulty, seed: u64) -> Self {
        let (bow, distance) = difficulty.bow_and_distance();
        let (setup_name, setup) = bow.with_name();
        let (face, conditions) = (Face::FiveRing, Conditions::default());
        Self {
            seed,
            difficulty,
            distance,
            face,
            wind: None,
            gusty: true,
            setup_name,
            setup,
            conditions,
        }
    }

    /// Rounds with the same key share a personal best.
    pub fn key(&self) -> String {
        let fixed = self
            .wind
            .map_or(String::new(), |wind| format!(" {:.1}mps", wind.speed));
        format!(
            "{} {} {:.1}m {}{fixed}",
            self.difficulty.name(),
            self.setup_name,
            self.distance,
            self.face.name()
        )
    }
}

/// What a player has asked of a round, by flags or a link.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    pub distance: Option<f64>,
    pub face: Option<Face>,
    pub wind: Option<MeanWind>,
    pub gusty: Option<bool>,
    pub setup: Option<(String, Setup)>,
    pub air_density: Option<f64>,
    pub gravity: Option<f64>,
    pub model: Option<Model>,
}

impl Wishes {
    /// Whether a round under `rules` already grants them all.
    pub fn are_met_by(&self, rules: &Rules) -> bool {
        // A setup file is the same wish by whatever path it is named.
        Rules {
            setup_name: rules.setup_name.clone(),
            ..self.laid_over(rules.clone())
        } == *rules
    }

    /// The rules of a new round. `seed` serves if none is wished for.
    pub fn rules(&self, seed: u64) -> Rules {
        self.laid_over(Rules::new(self.difficulty.unwrap_or_default(), seed))
    }

    /// These `conditions`, changed as wished.
    pub fn conditions(&self, mut conditions: Conditions) -> Conditions {
        conditions.air_density = self.air_density.unwrap_or(conditions.air_density);
        conditions.gravity = self.gravity.unwrap_or(conditions.gravity);
        conditions.model = self.model.unwrap_or(conditions.model);
        conditions
    }

    fn laid_over(&self, rules: Rules) -> Rules {
        let (setup_name, setup) = self
            .setup
            .clone()
            .unwrap_or((rules.setup_name, rules.setup));
        Rules {
            seed: self.seed.unwrap_or(rules.seed),
            difficulty: self.difficulty.unwrap_or(rules.difficulty),
            distance: self.distance.unwrap_or(rules.distance),
            face: self.face.unwrap_or(rules.face),
            wind: self.wind.or(rules.wind),
            gusty: self.gusty.unwrap_or(rules.gusty),
            setup_name,
            setup,
            conditions: self.conditions(rules.conditions),
        }
    }
}
