//! The fingers: how cleanly the string leaves them. The figures are modelled, not measured.

use crate::modes::Rules;
use crate::shot::Attempt;
use crate::streams::Stream;

/// The slip's standard deviation, as a share of the usual slip, for each radian that the arm has
/// carried the pin from its place. A usual float of 1 mrad gives a tenth.
const ROUGHNESS: f64 = 100.0;
const MOST: f64 = 0.5;

/// The [slip](windage_archery::Rig::slipping) of an attempt. It follows from the seed and the
/// attempt, so a challenge need not carry it. In practice the fingers never slip.
pub(crate) fn slip(rules: &Rules, attempt: Attempt) -> f64 {
    if !rules.is_a_contest() {
        return 0.0;
    }
    let unsteadiness = attempt.sway.length() / rules.venue.distance;
    let mut rng = Stream::Fingers.of(rules.venue.seed ^ attempt.time.to_bits());
    (rng.normal_pair().x * ROUGHNESS * unsteadiness).clamp(-MOST, MOST)
}
