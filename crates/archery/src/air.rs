//! The density of moist air.

use crate::Error;
use windage_mechanics::Limit;

// The standard atmosphere: K and Pa at sea level, K lost for each metre, and gM/RL.
const SEA_TEMPERATURE: f64 = 288.15;
const SEA_PRESSURE: f64 = 101_325.0;
const LAPSE_RATE: f64 = 0.0065;
const PRESSURE_EXPONENT: f64 = 5.25588;

/// 0 °C, K.
const FREEZING: f64 = 273.15;
// As CIPM-2007 has them: J/(mol K), and kg/mol.
const GAS_CONSTANT: f64 = 8.314_472;
const DRY_AIR: f64 = 28.96546e-3;
const WATER: f64 = 18.01528e-3;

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
        Limit::new("altitude", -500.0, 9000.0, "m").check(altitude)?;
        let temperature = SEA_TEMPERATURE - LAPSE_RATE * altitude;
        Ok(Self {
            temperature,
            pressure: SEA_PRESSURE * libm::pow(temperature / SEA_TEMPERATURE, PRESSURE_EXPONENT),
            humidity: 0.0,
        })
    }

    /// kg/m³, by the CIPM-2007 equation. That was fitted from 15 to 27 °C and 600 to 1100 hPa;
    /// outside, it is an ideal gas with small corrections extrapolated.
    pub fn density(&self) -> Result<f64, Error> {
        // A thousandth wider than documented, for the rounding of a change from °C or °F.
        let kelvin = Limit::new("temperature", 213.149, 333.151, "K").check(self.temperature)?;
        let p = Limit::new("pressure", 25_000.0, 120_000.0, "Pa").check(self.pressure)?;
        let humidity = Limit::new("humidity", 0.0, 1.0, "").check(self.humidity)?;
        let t = kelvin - FREEZING;
        // The coefficients below are the equation's fits, and mean nothing one by one.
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
        let molar_mass = DRY_AIR * (1.0 - vapour) + WATER * vapour;
        Ok(p * molar_mass / (compressibility * GAS_CONSTANT * kelvin))
    }
}
