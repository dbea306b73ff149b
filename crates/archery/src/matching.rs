//! The search for the spine that leaves a bow straight.
//!
//! The yaw rate passes through zero many times as a shaft is made weaker, once or twice for each
//! swing that it makes on the string. Only one of those roots is the one that archers tune to. The
//! others are shafts that are far too stiff, or so weak that they could break. So the search keeps
//! to the shafts that make about the right number of swings. Each is loosed with no riser in its
//! way, since a blow can cancel a yaw rate by chance.

use crate::bow::Bow;
use crate::fields::SPINE_LIMITS;
use crate::loose::{Exit, Loosing};
use crate::{Arrow, ArrowSpec, BowKind};

/// The most and the fewest cycles of its first free mode that a matched shaft makes on the string.
/// From a longbow or a recurve, the shafts in makers' charts make 0.85 to 1. The next root is near 0.55.
const CYCLES: [f64; 2] = [1.45, 0.75];
/// The same from a compound, where they make about 1.3.
const COMPOUND_CYCLES: [f64; 2] = [1.7, 1.0];
/// Each shaft that is tried is weaker than the last by this factor.
const STRIDE: f64 = 1.08;
const HALVINGS: u32 = 12;
/// A yaw rate that turns back short of zero is a match if it comes this near, rad/s. A shaft that
/// is a tenth off a true root leaves with about as much.
const NEARLY_STRAIGHT: f64 = 1.0;

/// The shafts of one length and one set of masses, in one bow.
pub(crate) struct Matching<'a> {
    arrow: &'a Arrow,
    bow: &'a Bow,
    /// How the arrow leaves with its own spine.
    pub own: Exit,
    /// The spines between which the matched one lies.
    pub stiffest: f64,
    pub weakest: f64,
}

/// A spine, and how it leaves the bow.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub spine: f64,
    pub exit: Exit,
}

fn exit(arrow: &Arrow, bow: &Bow) -> Exit {
    let mut release = bow.spec().release().by_hand(bow.spec().kind);
    release.is_a_jig = true;
    Loosing::new(arrow, bow, release, 1.0, 0.0).exit()
}

impl<'a> Matching<'a> {
    pub fn new(arrow: &'a Arrow, bow: &'a Bow) -> Self {
        let own = exit(arrow, bow);
        let wanted = match bow.spec().kind {
            BowKind::Longbow | BowKind::Recurve => CYCLES,
            BowKind::Compound => COMPOUND_CYCLES,
        };
        // The frequency goes as 1/√spine, and the time on the string does not depend on the spine.
        let cycles = arrow.free_hz()[0] * own.time_on_string;
        let [stiffest, weakest] =
            wanted.map(|wanted| arrow.spec().spine * (cycles / wanted).powi(2));
        Self {
            arrow,
            bow,
            own,
            stiffest,
            weakest,
        }
    }

    /// The stiffest shaft at which the yaw rate rises through zero, or else the one at which it
    /// comes nearest to zero and turns back.
    pub fn matched(&self) -> Option<Sample> {
        let mut samples: Vec<Sample> = Vec::new();
        let mut spine = self.stiffest.max(SPINE_LIMITS[0]);
        while spine <= self.weakest.min(SPINE_LIMITS[1]) {
            let sample = self.sample(spine)?;
            if sample.exit.has_buckled {
                break;
            }
            if let Some(&last) = samples.last()
                && last.exit.yaw_rate < 0.0
                && sample.exit.yaw_rate >= 0.0
            {
                return self.bisect(last, sample);
            }
            samples.push(sample);
            spine *= STRIDE;
        }
        self.sample(nearest_turn(&samples)?)
    }

    fn sample(&self, spine: f64) -> Option<Sample> {
        let arrow = Arrow::new(&ArrowSpec {
            spine,
            ..*self.arrow.spec()
        })
        .ok()?;
        let exit = exit(&arrow, self.bow);
        Some(Sample { spine, exit })
    }

    /// The root between a `stiff` shaft and a `weak` one.
    fn bisect(&self, mut stiff: Sample, mut weak: Sample) -> Option<Sample> {
        for _ in 0..HALVINGS {
            let middle = self.sample(stiff.spine.midpoint(weak.spine))?;
            if middle.exit.yaw_rate < 0.0 {
                stiff = middle;
            } else {
                weak = middle;
            }
        }
        Some(weak)
    }
}

/// The spine at which the yaw rate turns back nearest to zero, by a parabola through three samples.
fn nearest_turn(samples: &[Sample]) -> Option<f64> {
    // Each rate is measured away from zero, on the middle one's side.
    let rates = |three: &[Sample]| {
        [0, 1, 2].map(|i| three[i].exit.yaw_rate * three[1].exit.yaw_rate.signum())
    };
    let turns = samples.windows(3).filter(|three| {
        let [before, middle, after] = rates(three);
        middle < before && middle < after && middle < NEARLY_STRAIGHT
    });
    let nearest = turns.min_by(|a, b| rates(a)[1].total_cmp(&rates(b)[1]))?;
    let [before, middle, after] = rates(nearest);
    let strides = 0.5 * (before - after) / (before - 2.0 * middle + after);
    Some(nearest[1].spine * libm::pow(STRIDE, strides))
}
