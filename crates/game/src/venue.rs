//! Where a contest is held: the target, the air and the weather.

use crate::seen::RIBBONS;
use crate::weather::{Air, MeanWind, Trend};
use glam::DVec3;
use serde::{Deserialize, Serialize};
use windage_archery::{Conditions, Error, Face, Range};

/// How far to windward of the lane the ribbons stand, m. So a gust shows on them about half a
/// second before it reaches the arrow's path.
const RIBBONS_ASIDE: f64 = 2.0;
/// The height of their poles, m.
const RIBBON_HEIGHT: f64 = 2.3;

/// A level field, and its weather.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Venue {
    /// Chooses the winds, the gusts and the arm's float.
    pub seed: u64,
    /// To the face, m.
    #[serde(rename = "distance_m")]
    pub distance: f64,
    /// The face on the boss.
    pub face: Face,
    /// With `None`, each arrow has its own mean wind.
    pub wind: Option<MeanWind>,
    /// Whether the wind varies with height, place and time.
    pub gusty: bool,
    /// How the mean wind changes, if it does.
    pub(crate) trend: Option<Trend>,
    /// Air density, gravity and the arrow's model.
    pub conditions: Conditions,
}

impl Venue {
    /// The field of matches and dailies: 70 m to a 122 cm face, in weather that lasts.
    pub(crate) fn for_contests(seed: u64) -> Self {
        let (mean, trend) = Trend::forecast(seed);
        Self {
            seed,
            distance: 70.0,
            face: Face::Wa122,
            wind: Some(mean),
            gusty: true,
            trend: Some(trend),
            conditions: Conditions::default(),
        }
    }

    pub(crate) fn range(&self) -> Result<Range, Error> {
        Range::new(self.distance, 0.0, self.face)
    }

    pub(crate) fn air(&self, mean: MeanWind) -> Result<Air, Error> {
        Ok(Air::new(mean.field(self.gusty, self.seed)?, self.trend))
    }

    /// The top of each ribbon's pole, from near to far, m.
    pub fn ribbons(&self) -> [DVec3; RIBBONS] {
        let from = self.wind.map_or(MeanWind::FROM_THE_LEFT, |wind| wind.from);
        let aside = RIBBONS_ASIDE.copysign(libm::sin(from));
        std::array::from_fn(|i| {
            let downrange = self.distance * (i + 1) as f64 / (RIBBONS + 1) as f64;
            DVec3::new(aside, RIBBON_HEIGHT, -downrange)
        })
    }
}
