//! Where a contest is held: the target, the air and the weather.

use super::air::Air;
use super::station::Station;
use super::stored_station;
use super::view::{self, Lane, Ribbon};
use crate::serde_default::is_default;
use crate::weather::{MeanWind, RIBBONS, Trend, WindReadings};
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use windage_archery::{Conditions, Error, Face, Range};

/// A level field or a station of the course, and its weather.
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
    /// With `None`, it is the level field.
    #[serde(flatten, with = "stored_station")]
    pub(crate) station: Option<Arc<Station>>,
    /// The line of sight's angle above level, rad.
    #[serde(rename = "slope_rad", default, skip_serializing_if = "is_default")]
    pub slope: f64,
}

impl Venue {
    /// The field of dailies, and of matches with a friend: 70 m to a 122 cm face, in weather that lasts.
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
            station: None,
            slope: 0.0,
        }
    }

    /// A level field of `distance` metres to five rings, where each arrow has its own mean wind.
    pub(crate) fn for_practice(seed: u64, distance: f64) -> Self {
        Self {
            distance,
            face: Face::FiveRing,
            wind: None,
            trend: None,
            ..Self::for_contests(seed)
        }
    }

    /// A station, whose weather is the same at every attempt.
    pub(crate) fn at(station: &Arc<Station>) -> Self {
        let (distance, slope) = station.site.line_of_sight();
        Self {
            seed: station.seed,
            distance,
            face: Face::FiveRing,
            wind: Some(station.weather.mean()),
            gusty: true,
            trend: station.weather.trend(),
            conditions: Conditions::default(),
            station: Some(station.clone()),
            slope,
        }
    }

    /// The most that an arrow can score.
    pub fn best_score(&self) -> u32 {
        match self.station {
            Some(_) => Station::BEST,
            None => self.face.rings(),
        }
    }

    /// Whether an arrow with this `score` is in the gold, or in a station's best band.
    pub fn is_gold(&self, score: u32) -> bool {
        match self.station {
            Some(_) => score == Station::BEST,
            // The gold is the inner fifth of any face.
            None => 5 * score > 4 * self.face.rings(),
        }
    }

    /// How much the view spans at the mark, at full draw, m.
    pub fn view(&self) -> f64 {
        match &self.station {
            Some(station) => station.view,
            None => view::across(self.face, self.distance),
        }
    }

    pub(crate) fn range(&self) -> Result<Range, Error> {
        Range::new(self.distance, self.slope, self.face)
    }

    pub(crate) fn air(&self, mean: MeanWind) -> Result<Air, Error> {
        let open = Air::new(mean.field(self.gusty, self.seed)?, self.trend);
        Ok(open.shaped(
            self.station
                .as_ref()
                .map(|station| station.site.draughts.clone()),
        ))
    }

    /// A `mean` wind that never changes, and that follows the ground but meets nothing on it.
    pub(crate) fn open_air(&self) -> impl Fn(MeanWind) -> Result<Air, Error> {
        let station = self.station.as_ref();
        let ground = station.map(|station| Arc::new(station.site.draughts.bare()));
        move |mean| Ok(Air::new(mean.field(self.gusty, 0)?.mean(), None).shaped(ground.clone()))
    }

    /// What its dial and its ribbons show of the `air` at `time`, s.
    pub fn readings(&self, air: &Air, time: f64) -> WindReadings {
        WindReadings::at(self.ribbons(air).map(|ribbon| ribbon.top), air, time)
    }

    /// From near to far, on the side that the `air` comes from.
    pub fn ribbons(&self, air: &Air) -> [Ribbon; RIBBONS] {
        self.lane(air).ribbons()
    }

    /// A longer one, further to windward, for before the draw.
    pub fn banner(&self, air: &Air) -> Ribbon {
        self.lane(air).banner()
    }

    fn lane(&self, air: &Air) -> Lane<'_> {
        let site = self.station.as_ref().map(|station| &station.site);
        let centre = Range::START + DVec3::NEG_Z * self.distance;
        Lane {
            windward: air.windward(),
            mark: site.map_or(centre, |site| site.pin),
            view: self.view(),
            ground: site.map(|site| site.ground()),
        }
    }
}
