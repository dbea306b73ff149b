//! The expected score of 72 arrows on a 122 cm face at 70 m, for Archery GB's handicaps.

use crate::Report;

// In metres.
const DISTANCE: f64 = 70.0;
const RING: f64 = 0.061;
const SHAFT_RADIUS: f64 = 0.00275;

pub fn handicaps(report: &mut Report) {
    for handicap in [10, 30, 50] {
        let angle = 5e-4 * 1.035f64.powi(handicap + 6) * f64::exp(0.00365 * DISTANCE);
        let spread = angle * DISTANCE;
        // Each ring that the shaft touches gives a point, with the chance that Rayleigh's law says.
        let mut points = 0.0;
        for ring in 1..=10 {
            let reach = f64::from(ring) * RING + SHAFT_RADIUS;
            points += 1.0 - f64::exp(-(reach / spread).powi(2));
        }
        report.line(
            &format!("score, handicap {handicap}"),
            &[(72.0 * points, 2)],
        );
    }
}
