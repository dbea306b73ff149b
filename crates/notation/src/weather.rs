//! A day's air, as far as it has been described.

use crate::error::{Error, Result};
use crate::givens::Givens;
use crate::quantity;
use crate::text::shown;
use crate::units::{DENSITY, FOOT, HUMIDITY, Kind, LENGTH, PRESSURE, TEMPERATURE};
use windage_archery::{Conditions, Weather};

/// Each with the name of its limit.
const KINDS: [(Kind, &str); 5] = [
    (TEMPERATURE, "temperature"),
    (HUMIDITY, "humidity"),
    (PRESSURE, "pressure"),
    (LENGTH, "altitude"),
    (DENSITY, "air density"),
];

/// What has been said of a day's air, in SI. What is left out is the dry standard atmosphere's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Air {
    /// K.
    pub temperature: Option<f64>,
    /// From 0 to 1.
    pub humidity: Option<f64>,
    /// Pa, in place of the altitude's.
    pub pressure: Option<f64>,
    /// Above the sea, m.
    pub altitude: Option<f64>,
    /// kg/m³, in place of all the rest.
    pub density: Option<f64>,
}

impl Air {
    /// Reads a list such as `12C,300m`, `68F,40%,990hPa` or `1.2kg/m3`.
    pub fn read(flag: &str, text: &str, givens: &mut Givens) -> Result<Self> {
        let unclear = || {
            Error::Input(format!(
                "{flag} is \"{}\"; it must be a density, or any of a temperature, a humidity, and an altitude or a pressure, each with its unit, as in 12C,300m",
                shown(text)
            ))
        };
        let mut values = [None; KINDS.len()];
        for item in quantity::items(text) {
            let fits = |&(kind, limit): &(Kind, &str)| {
                let unit = quantity::parse(&item, kind).ok().and_then(|read| read.unit);
                // Inches and millimetres would be a barometer's, and are no altitude.
                unit.is_some_and(|unit| limit != "altitude" || unit.size >= FOOT)
            };
            let i = KINDS.iter().position(fits).ok_or_else(unclear)?;
            let (kind, limit) = KINDS[i];
            if values[i]
                .replace(givens.read(flag, &item, kind, limit)?)
                .is_some()
            {
                return Err(unclear());
            }
        }
        let [temperature, humidity, pressure, altitude, density] = values;
        let count = values.iter().flatten().count();
        if count == 0 || density.is_some() && count > 1 || pressure.and(altitude).is_some() {
            return Err(unclear());
        }
        Ok(Self {
            temperature,
            humidity,
            pressure,
            altitude,
            density,
        })
    }

    /// With whatever has not been said of it unchanged since an `earlier` day.
    pub fn since(self, earlier: Self) -> Self {
        if self == Self::default() {
            return earlier;
        }
        if self.density.is_some() {
            return self;
        }
        let has_moved = self.pressure.or(self.altitude).is_some();
        let place = if has_moved { self } else { earlier };
        Self {
            temperature: self.temperature.or(earlier.temperature),
            humidity: self.humidity.or(earlier.humidity),
            density: None,
            ..place
        }
    }

    /// All of it, unless only its density is known.
    pub fn weather(self) -> Result<Option<Weather>, windage_archery::Error> {
        let mut weather = Weather::standard(self.altitude.unwrap_or(0.0))?;
        weather.temperature = self.temperature.unwrap_or(weather.temperature);
        weather.pressure = self.pressure.unwrap_or(weather.pressure);
        weather.humidity = self.humidity.unwrap_or(weather.humidity);
        Ok(self.density.is_none().then_some(weather))
    }

    /// In kg/m³.
    pub fn density(self) -> Result<f64, windage_archery::Error> {
        match self.weather()? {
            Some(weather) if self != Self::default() => weather.density(),
            _ => Ok(self.density.unwrap_or(Conditions::default().air_density)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_barometers_inches_are_not_taken_for_an_altitude() {
        let read = |text| Air::read("--air", text, &mut Givens::default());
        assert!(read("68F,24.9in").is_err() && read("632mm").is_err());
        assert_eq!(read("1000ft").unwrap().altitude, Some(1000.0 * FOOT));
    }
}
