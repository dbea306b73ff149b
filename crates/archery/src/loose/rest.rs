//! What the shaft presses on as it passes the bow: a button or the strike plate of a shelf, and the
//! riser behind that.
//!
//! All of them only push. The rear of the shaft meets a spring of its own as it swings back, which no
//! setting of the rest changes. Were it the rest's spring, a softer button and a thicker strike
//! plate would both act the other way from what archers find.
//!
//! The springs, the damping and the gaps here are fitted, so that the matched spine is near makers' charts and
//! a matched arrow clears. They are not measured.

use crate::{Release, Rest};

/// The share of the shaft that is its rear.
pub(super) const REAR: f64 = 0.3;

/// The stiffness of a button before its preload gives, and of the riser, N/m.
const HARD: f64 = 2e4;
/// What the rear meets beside a button, in N and N/m.
const REAR_PRELOAD: f64 = 0.8;
const REAR_STIFFNESS: f64 = 800.0;
/// How far a button stands out from the riser, m.
const BUTTON_TRAVEL: f64 = 0.011;

/// A strike plate has no preload and no setting. This stands for the give of the plate, the bow and
/// the hand together, N/m. With a harder one, a heavier point would act stiffer.
const PLATE_STIFFNESS: f64 = 1000.0;
/// What the rear meets on a shelf once it has crossed the string's line, N/m. It stands for all
/// that gives as the tail brushes by.
const BRUSH_STIFFNESS: f64 = 500.0;
/// A tail that goes further than this into that spring has struck the bow, m.
const BRUSH_DEPTH: f64 = 0.013;
/// A plate or a riser gives back less than it takes. Pressed by d, it pushes with k d (1 + c ḋ); this is c, s/m.
const PLATE_DAMPING: f64 = 0.2;

/// The push to the left (N) on a shaft that is `right` metres right of the string's line as it
/// passes the rest, while that grows at `rate` m/s.
pub(super) fn push(release: &Release, right: f64, rate: f64, is_rear: bool) -> f64 {
    let damping = (1.0 + PLATE_DAMPING * rate).max(0.0);
    let pressed = right + release.offset();
    let push = match (release.rest, is_rear) {
        (Rest::Button, false) => {
            (release.button_preload + release.button_stiffness * pressed).min(HARD * pressed)
        }
        (Rest::Button, true) => (REAR_PRELOAD + REAR_STIFFNESS * pressed).min(HARD * pressed),
        (Rest::Shelf, false) => PLATE_STIFFNESS * pressed * damping,
        (Rest::Shelf, true) => BRUSH_STIFFNESS * (right - brush_start(release)) * damping,
    };
    let blow = HARD * (right - riser(release)) * damping;
    push.max(0.0) + if release.is_a_jig { 0.0 } else { blow.max(0.0) }
}

/// How far right of the string's line the tail can go before it strikes the riser, m.
pub(super) fn riser(release: &Release) -> f64 {
    match release.rest {
        Rest::Button => BUTTON_TRAVEL - release.offset(),
        Rest::Shelf => brush_start(release) + BRUSH_DEPTH,
    }
}

/// The string's line, or the plate's face if the bow is cut past that line, m.
fn brush_start(release: &Release) -> f64 {
    (-release.offset()).max(0.0)
}
