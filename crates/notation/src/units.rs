//! The units that each kind of quantity may be given in.

use std::f64::consts::{PI, TAU};

/// A unit of measure.
#[derive(Debug, PartialEq)]
pub struct Unit {
    /// The ways to write it, the usual one first.
    pub spellings: &'static [&'static str],
    /// One of it, in SI.
    pub size: f64,
    /// Where its zero lies in SI. Only temperatures have one elsewhere than 0.
    zero: f64,
}

/// A kind of quantity.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// Those that it may be given in.
    pub units: &'static [Unit],
    /// The size of a bare number in SI, if one is allowed.
    pub bare: Option<f64>,
}

const fn unit(spellings: &'static [&'static str], size: f64) -> Unit {
    Unit {
        spellings,
        size,
        zero: 0.0,
    }
}

impl Unit {
    const fn counted_from(self, zero: f64) -> Self {
        Self { zero, ..self }
    }

    /// Its usual spelling.
    pub fn name(&self) -> &'static str {
        self.spellings[0]
    }

    /// Whether someone who writes it may mean feet, pounds and the like by a bare number.
    pub fn is_imperial(&self) -> bool {
        const IMPERIAL: [&str; 13] = [
            "in", "ft", "yd", "oz", "lb", "fps", "mph", "ft/s2", "lb ft", "lb/ft3", "°F", "inHg",
            "psi",
        ];
        IMPERIAL.contains(&self.name())
    }

    /// So many of it, in SI.
    pub fn to_si(&self, number: f64) -> f64 {
        // 30 cm is 30/100, which rounds as 0.3 does, where 30 × 0.01 may not.
        let per = 1.0 / self.size;
        if per > 1.0 && per == per.round() {
            self.zero + number / per
        } else {
            self.zero + number * self.size
        }
    }

    /// How many of it make this value in SI.
    pub fn number_for(&self, si: f64) -> f64 {
        (si - self.zero) / self.size
    }
}

impl Kind {
    /// Finds a unit in any letter case, however it is spaced.
    pub fn unit(&self, spelling: &str) -> Option<&'static Unit> {
        let folded = |text: &str| text.to_lowercase().replace([' ', '^', '*', '·', '.'], "");
        let spelling = folded(spelling);
        self.units
            .iter()
            .find(|unit| unit.spellings.iter().any(|own| folded(own) == spelling))
    }

    /// The unit that a bare number is taken to be in, if it has a name.
    pub fn bare_unit(&self) -> Option<&'static Unit> {
        self.units.iter().find(|unit| Some(unit.size) == self.bare)
    }

    /// Its units' names, parted by commas.
    pub fn listed(&self) -> String {
        self.units
            .iter()
            .map(Unit::name)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// An inch, m.
pub const INCH: f64 = 0.0254;
/// A foot, m.
pub const FOOT: f64 = 0.3048;
/// A yard, m.
pub const YARD: f64 = 0.9144;
/// A mile an hour, m/s.
pub const MILE_PER_HOUR: f64 = 0.44704;
const POUND: f64 = 0.453_592_37;
/// A grain, kg.
pub const GRAIN: f64 = POUND / 7000.0;
/// A pound of force, N.
pub const POUND_FORCE: f64 = POUND * 9.80665;
const DEGREE: f64 = PI / 180.0;
/// 0 °C, in K.
const FREEZING: f64 = 273.15;

/// A kind whose bare numbers are SI.
const fn si(units: &'static [Unit]) -> Kind {
    Kind {
        units,
        bare: Some(1.0),
    }
}

/// A kind whose numbers need their unit.
const fn never_bare(units: &'static [Unit]) -> Kind {
    Kind { units, bare: None }
}

/// A pure number.
pub const NUMBER: Kind = si(&[]);
/// A length, m.
pub const LENGTH: Kind = si(&[
    unit(&["m", "metre", "metres", "meter", "meters", "米"], 1.0),
    unit(
        &[
            "cm",
            "centimetre",
            "centimetres",
            "centimeter",
            "centimeters",
            "厘米",
            "公分",
        ],
        0.01,
    ),
    unit(
        &[
            "mm",
            "millimetre",
            "millimetres",
            "millimeter",
            "millimeters",
            "毫米",
        ],
        0.001,
    ),
    unit(&["in", "\"", "''", "inch", "inches", "英寸"], INCH),
    unit(&["ft", "'", "foot", "feet", "英尺"], FOOT),
    unit(&["yd", "yds", "y", "yard", "yards", "码"], YARD),
    unit(&["km"], 1000.0),
]);
/// The metre and the yard, in which distances are given.
pub const METRES: &Unit = &LENGTH.units[0];
/// See [`METRES`].
pub const YARDS: &Unit = &LENGTH.units[5];
/// A mass, kg.
pub const MASS: Kind = si(&[
    unit(&["kg", "kilogram", "kilograms", "千克", "公斤"], 1.0),
    unit(&["g", "gram", "grams", "克"], 0.001),
    unit(
        &["gr", "gn", "grn", "grs", "grain", "grains", "格令"],
        GRAIN,
    ),
    unit(&["oz", "ounce", "ounces"], POUND / 16.0),
    unit(&["lb", "lbs", "#", "pound", "pounds", "磅"], POUND),
    unit(&["t", "tonne", "tonnes"], 1000.0),
]);
/// A shaft's mass per length, kg/m. It needs its unit.
pub const MASS_PER_LENGTH: Kind = never_bare(&[
    unit(&["gpi", "gr/in"], GRAIN / INCH),
    unit(&["g/m"], 0.001),
    unit(&["g/cm"], 0.1),
    unit(&["kg/m"], 1.0),
]);
/// A sheet's mass per area, kg/m². It needs its unit.
pub const MASS_PER_AREA: Kind = never_bare(&[
    unit(&["kg/m2"], 1.0),
    unit(&["g/cm2"], 10.0),
    unit(&["g/m2", "gsm"], 0.001),
    unit(&["lb/ft2"], POUND / (FOOT * FOOT)),
]);
/// A force, N.
pub const FORCE: Kind = si(&[
    unit(&["N", "newton", "newtons", "牛"], 1.0),
    unit(
        &["lb", "lbf", "lbs", "#", "pound", "pounds", "磅"],
        POUND_FORCE,
    ),
    unit(&["kN"], 1000.0),
    unit(&["kgf", "kg"], 9.80665),
]);
/// A speed, m/s.
pub const SPEED: Kind = si(&[
    unit(&["m/s", "mps", "米/秒"], 1.0),
    unit(&["fps", "ft/s"], FOOT),
    unit(&["km/h", "kmh", "kph"], 1.0 / 3.6),
    unit(&["mph", "mi/h"], MILE_PER_HOUR),
    unit(&["kn", "kt", "kts", "knot", "knots"], 1852.0 / 3600.0),
]);
const ANGLES: &[Unit] = &[
    unit(&["deg", "°", "degree", "degrees", "度"], DEGREE),
    unit(&["rad", "radian", "radians"], 1.0),
    unit(&["mrad"], 0.001),
    unit(&["moa", "arcmin"], DEGREE / 60.0),
    unit(&["oclock", "o'clock", "点"], 30.0 * DEGREE),
];
/// A direction, rad, which may be an hour of the clock. A bare number is degrees.
pub const BEARING: Kind = Kind {
    units: ANGLES,
    bare: Some(DEGREE),
};
/// An angle, rad. A bare number is degrees.
pub const ANGLE: Kind = Kind {
    units: ANGLES.split_at(4).0,
    bare: Some(DEGREE),
};
/// A time, s.
pub const TIME: Kind = si(&[
    unit(&["s", "sec", "second", "seconds", "秒"], 1.0),
    unit(&["ms"], 0.001),
    unit(&["min", "minute", "minutes"], 60.0),
    unit(&["h", "hr", "hour", "hours"], 3600.0),
]);
/// A density, kg/m³.
pub const DENSITY: Kind = si(&[
    unit(&["kg/m3"], 1.0),
    unit(&["g/cm3", "g/cc", "g/ml", "kg/l"], 1000.0),
    unit(&["lb/ft3"], POUND / (FOOT * FOOT * FOOT)),
    unit(&["lb/in3"], POUND / (INCH * INCH * INCH)),
]);
/// An acceleration, m/s².
pub const ACCELERATION: Kind = si(&[unit(&["m/s2", "mps2"], 1.0), unit(&["ft/s2"], FOOT)]);
/// An angular velocity, rad/s.
pub const SPIN: Kind = si(&[
    unit(&["rad/s", "radps"], 1.0),
    unit(&["rpm"], TAU / 60.0),
    unit(&["deg/s", "°/s"], DEGREE),
    unit(&["rev/s"], TAU),
]);
/// A torque, N m.
pub const TORQUE: Kind = si(&[
    unit(&["N m"], 1.0),
    unit(&["lb ft", "lbf ft", "ft lb"], POUND_FORCE * FOOT),
]);
/// A stiffness against turning, N m/rad.
pub const TORSION: Kind = si(&[unit(&["N m/rad"], 1.0), unit(&["N m/deg"], 1.0 / DEGREE)]);
/// A moment of inertia, kg m².
pub const INERTIA: Kind = si(&[
    unit(&["kg m2"], 1.0),
    unit(&["g cm2"], 1e-7),
    unit(&["kg mm2"], 1e-6),
]);
/// Drag per speed, kg/s.
pub const LINEAR_DRAG: Kind = si(&[unit(&["kg/s", "N s/m"], 1.0)]);
/// Drag per speed squared, kg/m.
pub const QUADRATIC_DRAG: Kind = si(&[unit(&["kg/m", "N s2/m2"], 1.0)]);
/// A spring's stiffness, N/m.
pub const STIFFNESS: Kind = si(&[
    unit(&["N/m"], 1.0),
    unit(&["N/cm"], 100.0),
    unit(&["N/mm", "kN/m"], 1000.0),
    unit(&["lb/in", "lbf/in"], POUND_FORCE / INCH),
]);
/// Torque per rate of turn, N m s/rad.
pub const TURNING_DRAG: Kind = si(&[unit(&["N m s/rad", "N m s"], 1.0)]);
/// A fraction, which may be a percentage.
pub const RATIO: Kind = si(&[unit(&["%"], 0.01)]);
/// Relative humidity, 0 to 1. It needs its percent sign.
pub const HUMIDITY: Kind = never_bare(&[unit(&["%", "%rh", "percent"], 0.01)]);
/// A temperature, K. It needs its unit.
pub const TEMPERATURE: Kind = never_bare(&[
    unit(&["°C", "C", "degC", "celsius"], 1.0).counted_from(FREEZING),
    unit(&["°F", "F", "degF", "fahrenheit"], 1.0 / 1.8).counted_from(FREEZING - 32.0 / 1.8),
    unit(&["K", "kelvin"], 1.0),
]);
/// A pressure, Pa. It needs its unit.
pub const PRESSURE: Kind = never_bare(&[
    unit(&["hPa", "mbar", "mb"], 100.0),
    unit(&["Pa"], 1.0),
    unit(&["kPa"], 1000.0),
    unit(&["bar"], 1e5),
    unit(&["atm"], 101_325.0),
    unit(&["inHg"], 3386.389),
    unit(&["mmHg", "torr"], 133.322_387),
    unit(&["psi"], POUND_FORCE / (INCH * INCH)),
]);
