//! What a bow gives an arrow: its draw curve, and the speed that follows from that or from a rating.

use crate::setup::{GRAIN, INCH, POUND};
use crate::{BowKind, BowSpec};

/// A compound is rated at this pull (N), with this AMO draw (m) and an arrow of this mass (kg).
const RATED_PULL: f64 = 70.0 * POUND;
const RATED_DRAW: f64 = 30.0 * INCH;
const RATED_ARROW: f64 = 350.0 * GRAIN;
/// A compound's energy grows with this power of its stroke. It is fitted to the makers' rule of
/// 10 fps for an inch of draw.
const STROKE_POWER: f64 = 1.25;

/// The speed at full draw, m/s. With E the bow's energy and m_v its virtual mass, it is
/// √(2E/(m + m_v)). E comes from a measured speed, a rating or the draw curve, whichever is first known.
pub(crate) fn launch_speed(spec: &BowSpec, arrow_mass: f64) -> f64 {
    // The line through what was measured on one 35 lb bow, in kg and kg per kg of arrow.
    const VIRTUAL_MASS: f64 = 0.0058;
    const VIRTUAL_MASS_SLOPE: f64 = 0.058;
    let moving = |mass: f64| {
        mass + spec
            .virtual_mass
            .unwrap_or(VIRTUAL_MASS + VIRTUAL_MASS_SLOPE * mass)
    };
    let stroke = spec.draw_length - spec.brace_height;
    let energy = match (spec.speed, spec.speed_with, spec.ibo_speed) {
        (Some(speed), None, _) => return speed,
        (Some(speed), Some(mass), _) => 0.5 * moving(mass) * speed * speed,
        (None, _, Some(rating)) => {
            let rated_stroke = RATED_DRAW - BowSpec::AMO_ALLOWANCE - spec.brace_height;
            let scale =
                spec.draw_weight / RATED_PULL * libm::pow(stroke / rated_stroke, STROKE_POWER);
            0.5 * moving(RATED_ARROW) * rating * rating * scale
        }
        (None, _, None) => spec.draw_weight * stroke * stored(spec.kind, 1.0),
    };
    (2.0 * energy / moving(arrow_mass)).sqrt()
}

/// The pull at the share `x` of the stroke, over the greatest: the slope of [`stored`].
pub(crate) fn pull(kind: BowKind, x: f64) -> f64 {
    const NUDGE: f64 = 1e-6;
    (stored(kind, x + NUDGE) - stored(kind, x)) / NUDGE
}

/// The area under the draw curve up to the share `x` of the stroke, in peak pull × stroke.
pub(crate) fn stored(kind: BowKind, x: f64) -> f64 {
    match kind {
        BowKind::Longbow => x * x / 2.0,
        BowKind::Recurve => {
            // The pull is x + 0.45x(1 − x), which stores the 43.0 J measured for 35 lb over 48 cm.
            // Its integral has these factors of x² and −x³.
            const SQUARE: f64 = 0.725;
            const CUBE: f64 = 0.15;
            x * x * (SQUARE - CUBE * x)
        }
        BowKind::Compound => {
            // The pull peaks at one share of the stroke, holds to another, and falls to a quarter.
            const PEAK: f64 = 0.2;
            const LET_OFF: f64 = 0.7;
            // Half the slopes of that rise and that fall.
            const RISING: f64 = 2.5;
            const FALLING: f64 = 1.25;
            let rise = x.min(PEAK);
            let fall = (x - LET_OFF).max(0.0);
            RISING * rise * rise + (x - rise) - FALLING * fall * fall
        }
    }
}
