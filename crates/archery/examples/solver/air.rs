//! The density of moist air by the CIPM-2007 equation, under that equation's own symbols.

use crate::Report;

/// The gas constant, J/(mol K), and the molar masses of dry air and of water, kg/mol.
const R: f64 = 8.314_472;
const M_A: f64 = 0.028_965_46;
const M_V: f64 = 0.018_015_28;

/// At `t` °C, `p` Pa and the relative humidity `h`.
fn density(t: f64, p: f64, h: f64) -> f64 {
    let kelvin = t + 273.15;
    let exponent = [
        (1.237_884_7e-5, 2),
        (-1.912_131_6e-2, 1),
        (33.937_110_47, 0),
        (-6.343_164_5e3, -1),
    ];
    let terms = exponent.map(|(factor, power)| factor * kelvin.powi(power));
    let p_sv = terms.iter().sum::<f64>().exp();
    let f = 1.00062 + 3.14e-8 * p + 5.6e-7 * t.powi(2);
    let x_v = h * f * p_sv / p;
    let a = 1.58123e-6 + t * (-2.9331e-8 + t * 1.1043e-10);
    let b = 5.707e-6 - 2.051e-8 * t;
    let c = 1.9898e-4 - 2.376e-6 * t;
    let d = 1.83e-11;
    let e = -0.765e-8;
    let z =
        1.0 - p / kelvin * (a + x_v * (b + x_v * c)) + (p / kelvin).powi(2) * (d + e * x_v.powi(2));
    p * M_A / (z * R * kelvin) * (1.0 - x_v * (1.0 - M_V / M_A))
}

pub fn densities(report: &mut Report) {
    report.line("air, 15 C and dry", &[(density(15.0, 101_325.0, 0.0), 6)]);
    report.line("air, 20 C and 50 %", &[(density(20.0, 101_325.0, 0.5), 6)]);
}
