//! The units that each kind of quantity may be given in.

use std::f64::consts::{PI, TAU};

/// A unit's spellings, the usual one first, and its size in SI.
#[derive(Debug)]
pub struct Unit(pub &'static [&'static str], pub f64);

/// A kind of quantity.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub units: &'static [Unit],
    /// The size of a bare number in SI, if one is allowed.
    pub bare: Option<f64>,
}

impl Unit {
    pub fn name(&self) -> &'static str {
        self.0[0]
    }

    /// Where its zero lies in SI. Only temperatures have one elsewhere.
    fn zero(&self) -> f64 {
        match self.name() {
            "°C" => 273.15,
            "°F" => 273.15 - 32.0 / 1.8,
            _ => 0.0,
        }
    }

    pub fn to_si(&self, number: f64) -> f64 {
        // 30 cm is 30/100, which rounds as 0.3 does, where 30 × 0.01 may not.
        let per = 1.0 / self.1;
        self.zero()
            + if per > 1.0 && per == per.round() {
                number / per
            } else {
                number * self.1
            }
    }

    pub fn number_for(&self, si: f64) -> f64 {
        (si - self.zero()) / self.1
    }
}

impl Kind {
    /// Finds a unit in any letter case, however it is spaced.
    pub fn unit(&self, spelling: &str) -> Option<&'static Unit> {
        let folded = |text: &str| text.to_lowercase().replace([' ', '^', '*', '·', '.'], "");
        let spelling = folded(spelling);
        self.units
            .iter()
            .find(|unit| unit.0.iter().any(|own| folded(own) == spelling))
    }

    pub fn listed(&self) -> String {
        self.units
            .iter()
            .map(Unit::name)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

const INCH: f64 = 0.0254;
pub const FOOT: f64 = 0.3048;
pub const YARD: f64 = 0.9144;
pub const MILE_PER_HOUR: f64 = 0.44704;
const POUND: f64 = 0.453_592_37;
pub const GRAIN: f64 = POUND / 7000.0;
const POUND_FORCE: f64 = POUND * 9.80665;
const DEGREE: f64 = PI / 180.0;

const fn si(units: &'static [Unit]) -> Kind {
    Kind {
        units,
        bare: Some(1.0),
    }
}

pub const NUMBER: Kind = si(&[]);
pub const LENGTH: Kind = si(&[
    Unit(&["m", "metre", "metres", "meter", "meters", "米"], 1.0),
    Unit(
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
    Unit(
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
    Unit(&["in", "\"", "''", "inch", "inches", "英寸"], INCH),
    Unit(&["ft", "'", "foot", "feet", "英尺"], FOOT),
    Unit(&["yd", "yds", "yard", "yards", "码"], YARD),
    Unit(&["km"], 1000.0),
]);
pub const MASS: Kind = si(&[
    Unit(&["kg", "kilogram", "kilograms", "千克", "公斤"], 1.0),
    Unit(&["g", "gram", "grams", "克"], 0.001),
    Unit(&["gr", "gn", "grain", "grains", "格令"], GRAIN),
    Unit(&["oz", "ounce", "ounces"], POUND / 16.0),
    Unit(&["lb", "lbs", "#", "pound", "pounds", "磅"], POUND),
    Unit(&["t", "tonne", "tonnes"], 1000.0),
]);
pub const MASS_PER_LENGTH: Kind = Kind {
    units: &[
        Unit(&["gpi", "gr/in"], GRAIN / INCH),
        Unit(&["g/m"], 0.001),
        Unit(&["g/cm"], 0.1),
        Unit(&["kg/m"], 1.0),
    ],
    bare: None,
};
pub const FORCE: Kind = si(&[
    Unit(&["N", "newton", "newtons", "牛"], 1.0),
    Unit(
        &["lb", "lbf", "lbs", "#", "pound", "pounds", "磅"],
        POUND_FORCE,
    ),
    Unit(&["kN"], 1000.0),
    Unit(&["kgf", "kg"], 9.80665),
]);
pub const SPEED: Kind = si(&[
    Unit(&["m/s", "mps", "米/秒"], 1.0),
    Unit(&["fps", "ft/s"], FOOT),
    Unit(&["km/h", "kmh", "kph"], 1.0 / 3.6),
    Unit(&["mph", "mi/h"], MILE_PER_HOUR),
    Unit(&["kn", "kt", "kts", "knot", "knots"], 1852.0 / 3600.0),
]);
const ANGLES: &[Unit] = &[
    Unit(&["deg", "°", "degree", "degrees", "度"], DEGREE),
    Unit(&["rad", "radian", "radians"], 1.0),
    Unit(&["mrad"], 0.001),
    Unit(&["moa", "arcmin"], DEGREE / 60.0),
    Unit(&["oclock", "o'clock", "点"], 30.0 * DEGREE),
];
pub const BEARING: Kind = Kind {
    units: ANGLES,
    bare: Some(DEGREE),
};
pub const ANGLE: Kind = Kind {
    units: ANGLES.split_at(4).0,
    bare: Some(DEGREE),
};
pub const TIME: Kind = si(&[
    Unit(&["s", "sec", "second", "seconds", "秒"], 1.0),
    Unit(&["ms"], 0.001),
    Unit(&["min", "minute", "minutes"], 60.0),
    Unit(&["h", "hr", "hour", "hours"], 3600.0),
]);
pub const DENSITY: Kind = si(&[
    Unit(&["kg/m3"], 1.0),
    Unit(&["g/cm3", "g/cc", "g/ml", "kg/l"], 1000.0),
    Unit(&["lb/ft3"], POUND / (FOOT * FOOT * FOOT)),
    Unit(&["lb/in3"], POUND / (INCH * INCH * INCH)),
]);
pub const ACCELERATION: Kind = si(&[Unit(&["m/s2", "mps2"], 1.0), Unit(&["ft/s2"], FOOT)]);
pub const SPIN: Kind = si(&[
    Unit(&["rad/s", "radps"], 1.0),
    Unit(&["rpm"], TAU / 60.0),
    Unit(&["deg/s", "°/s"], DEGREE),
    Unit(&["rev/s"], TAU),
]);
pub const TORQUE: Kind = si(&[
    Unit(&["N m"], 1.0),
    Unit(&["lb ft", "lbf ft", "ft lb"], POUND_FORCE * FOOT),
]);
pub const TORSION: Kind = si(&[Unit(&["N m/rad"], 1.0), Unit(&["N m/deg"], 1.0 / DEGREE)]);
pub const INERTIA: Kind = si(&[
    Unit(&["kg m2"], 1.0),
    Unit(&["g cm2"], 1e-7),
    Unit(&["kg mm2"], 1e-6),
]);
pub const LINEAR_DRAG: Kind = si(&[Unit(&["kg/s", "N s/m"], 1.0)]);
pub const QUADRATIC_DRAG: Kind = si(&[Unit(&["kg/m", "N s2/m2"], 1.0)]);
pub const RATIO: Kind = si(&[Unit(&["%"], 0.01)]);
pub const HUMIDITY: Kind = Kind {
    units: &[Unit(&["%", "%rh", "percent"], 0.01)],
    bare: None,
};
pub const TEMPERATURE: Kind = Kind {
    units: &[
        Unit(&["°C", "C", "degC", "celsius"], 1.0),
        Unit(&["°F", "F", "degF", "fahrenheit"], 1.0 / 1.8),
        Unit(&["K", "kelvin"], 1.0),
    ],
    bare: None,
};
pub const PRESSURE: Kind = Kind {
    units: &[
        Unit(&["hPa", "mbar", "mb"], 100.0),
        Unit(&["Pa"], 1.0),
        Unit(&["kPa"], 1000.0),
        Unit(&["bar"], 1e5),
        Unit(&["atm"], 101_325.0),
        Unit(&["inHg"], 3386.389),
        Unit(&["mmHg", "torr"], 133.322_387),
        Unit(&["psi"], POUND_FORCE / (INCH * INCH)),
    ],
    bare: None,
};
