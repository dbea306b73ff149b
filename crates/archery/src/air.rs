//! The density of moist air.

use crate::Error;
use windage_mechanics::Limit;

/// The state of the air.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Weather {
    /// 213.15 to 333.15 K, which is −60 to 60 °C.
    pub temperature: f64,
    /// At the archer, not reduced to sea level: 25,000 to 120,000 Pa.
    pub pressure: f64,
    /// Relative humidity, 0 to 1.
    pub humidity: f64,
}

impl Weather {
    /// The dry standard atmosphere at `altitude`, from −500 to 9000 m.
    pub fn standard(altitude: f64) -> Result<Self, Error> {
        let temperature =
            288.15 - 0.0065 * Limit::new("altitude", -500.0, 9000.0, "m").check(altitude)?;
        Ok(Self {
            temperature,
            pressure: 101_325.0 * libm::pow(temperature / 288.15, 5.25588),
            humidity: 0.0,
        })
    }

    /// kg/m³, by the CIPM-2007 equation. That was fitted from 15 to 27 °C and 600 to 1100 hPa;
    /// outside, it is an ideal gas with small corrections extrapolated.
    pub fn density(&self) -> Result<f64, Error> {
        let kelvin = Limit::new("temperature", 213.149, 333.151, "K").check(self.temperature)?;
        let p = Limit::new("pressure", 25_000.0, 120_000.0, "Pa").check(self.pressure)?;
        let humidity = Limit::new("humidity", 0.0, 1.0, "").check(self.humidity)?;
        let t = kelvin - 273.15;
        let saturation = libm::exp(
            1.237_884_7e-5 * kelvin * kelvin - 1.912_131_6e-2 * kelvin + 33.937_110_47
                - 6_343.164_5 / kelvin,
        );
        let vapour = humidity * (1.00062 + 3.14e-8 * p + 5.6e-7 * t * t) * saturation / p;
        let first = 1.58123e-6 - 2.9331e-8 * t
            + 1.1043e-10 * t * t
            + (5.707e-6 - 2.051e-8 * t) * vapour
            + (1.9898e-4 - 2.376e-6 * t) * vapour * vapour;
        let second = 1.83e-11 - 0.765e-8 * vapour * vapour;
        let compressibility = 1.0 - p / kelvin * first + (p / kelvin) * (p / kelvin) * second;
        let molar_mass = 28.96546e-3 * (1.0 - vapour) + 18.01528e-3 * vapour;
        Ok(p * molar_mass / (compressibility * 8.314_472 * kelvin))
    }
}
