//! A station in a saved game: its number on the course, if it has one, and its whole file.

use super::station::Station;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(skip_serializing_if = "Option::is_none")]
    station: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    station_file: Option<File>,
}

#[derive(Serialize, Deserialize)]
struct File {
    name: String,
    text: String,
}

pub fn serialize<S: Serializer>(station: &Option<Arc<Station>>, to: S) -> Result<S::Ok, S::Error> {
    let stored = Stored {
        station: station.as_ref().and_then(|station| station.number),
        station_file: station.as_ref().map(|station| File {
            name: station.name.clone(),
            text: station.text.clone(),
        }),
    };
    stored.serialize(to)
}

/// A number alone is from format 2, and is that station as the course first had it.
pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Arc<Station>>, D::Error> {
    let stored = Stored::deserialize(from)?;
    let on_the_course = stored.station.map(Station::numbered).transpose();
    match (on_the_course.map_err(Error::custom)?, stored.station_file) {
        (station, Some(file)) if station.is_none_or(|station| station.text != file.text) => {
            let built = Station::build(stored.station, &file.name, &file.text);
            built.map(Some).map_err(Error::custom)
        }
        (station, Some(_)) => Ok(station.cloned()),
        (station, None) => Ok(station.map(|station| station.first_edition().clone())),
    }
}
