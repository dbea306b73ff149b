//! What to change, so that an arrow is tuned to its bow.
//!
//! Each change is rounded as it will be said, made, and tuned again. Only one that leaves the arrow
//! matched and clear of the riser is advised.

use crate::arrows::{Design, INCH, Part};
use windage_archery::{BowKind, Conditions, Release, ReleaseKind, Rest, Rig, Setup, Tune, Verdict};
use windage_notation::setup::SPINE_TIMES_POUNDS;
use windage_notation::units::{GRAIN, POUND_FORCE};

/// A part is changed by up to this many steps, or on the bench by this many sizes.
const STEPS: u32 = 6;
const STOCK_SIZES: usize = 8;
/// The steps of a spine, a point (kg), a length (m), the pull (N) and a button's spring (N/m).
const SPINE_STEP: f64 = 10.0;
const POINT_STEP: f64 = 10.0 * GRAIN;
const LENGTH_STEP: f64 = INCH / 2.0;
const PULL_STEP: f64 = POUND_FORCE;
const SPRING_STEP: f64 = 200.0;
/// The spines that are tried, as shares of the matched one. A stiffer one may clear the riser
/// where that does not.
const SPINE_SHARES: [f64; 3] = [1.0, 0.96, 0.92];
/// With no matched spine, this many sizes are tried to either side, each this factor from the last.
const SIZES: i32 = 3;
const SIZE: f64 = 1.1;
/// No lighter point is advised, since few are sold, kg.
const LIGHTEST_POINT: f64 = 45.0 * GRAIN;
/// A shaft is never cut so that less than this is beyond the rest at full draw, m.
const LEAST_OVERHANG: f64 = INCH;
/// A tuned arrow's bare shaft that lands further aside than this could be brought nearer, rad.
const WIDE: f64 = 0.003;

/// Each is enough alone, and is `None` if no small change of it was found to be.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Remedies {
    /// Another shaft's spine.
    pub spine: Option<f64>,
    /// Another point, kg.
    pub point: Option<f64>,
    /// Another length of the same shaft, m.
    pub length: Option<f64>,
    /// Another pull, N.
    pub draw_weight: Option<f64>,
    /// Another spring for the button, N/m.
    pub button_stiffness: Option<f64>,
    /// Where no spine is enough, because of how the rest is set.
    pub reset: Option<Reset>,
}

/// The rest set as it usually is, and the spine that is then tuned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reset {
    /// With the usual centre shot and button.
    pub release: Release,
    /// The spine to go with it.
    pub spine: f64,
}

impl Remedies {
    /// For a `setup` that was `found` so at `distance` (m). One that is tuned gets only a spine,
    /// and only if its bare shaft lands wide and that spine brings it nearer.
    pub fn find(found: &Tune, setup: &Setup, distance: f64) -> Self {
        let mut setup = *setup;
        setup.bow.release = Some(found.release);
        let search = Search { setup, distance };
        if found.is_tuned() {
            return Self {
                spine: search.nearer_spine(found),
                ..Self::default()
            };
        }
        // Towards a weaker arrow, or towards a stiffer one.
        let way = if found.verdict == Verdict::Stiff {
            1.0
        } else {
            -1.0
        };
        let spine = search.spine(found);
        Self {
            spine,
            point: search.point(way),
            length: search.length(way),
            draw_weight: search.draw_weight(way),
            button_stiffness: search.button_stiffness(found.release, way),
            reset: spine
                .is_none()
                .then(|| search.reset(found.release))
                .flatten(),
        }
    }

    /// The same from the workshop's shelves: a spine and a point, or else a length. Each is a size
    /// that is in stock, with the mass that it has there. One that is tuned needs none.
    pub fn in_stock(found: &Tune, setup: &Setup, distance: f64) -> Self {
        if found.is_tuned() {
            return Self::default();
        }
        let design = Design::exactly(*setup);
        let best = |designs: Vec<Design>| {
            let fitted = |design: Design| [design.setup(found.release.hand)];
            best_of(designs, fitted, distance).map(|design| *design.arrow())
        };
        let sizes = |part: Part| {
            let next = |last: &Design| {
                let next = last.changed(part, found.verdict == Verdict::Stiff);
                (next != *last).then_some(next)
            };
            let sizes = std::iter::successors(next(&design), next);
            sizes.take(STOCK_SIZES).collect()
        };
        let spines = match found.matched_spine {
            // A shaft of another spine has another mass, so the match may be a size to either side.
            Some(spine) => {
                let nearest = design.with_spine(spine);
                let [weaker, stiffer] = [true, false].map(|up| nearest.changed(Part::Spine, up));
                vec![nearest, weaker, stiffer]
            }
            None => sizes(Part::Spine),
        };
        let spine = best(spines).map(|arrow| arrow.spine);
        let point = best(sizes(Part::Point)).map(|arrow| arrow.point);
        let length = match (spine, point) {
            (None, None) => best(sizes(Part::Length)).map(|arrow| arrow.length),
            _ => None,
        };
        Self {
            spine,
            point,
            length,
            ..Self::default()
        }
    }
}

/// A setup that has a release, and where its bare shaft is shot, m.
#[derive(Clone, Copy)]
struct Search {
    setup: Setup,
    distance: f64,
}

impl Search {
    fn with(&self, change: impl FnOnce(&mut Setup)) -> Setup {
        let mut setup = self.setup;
        change(&mut setup);
        setup
    }

    /// A longbow's spine is also said in whole pounds, and that must work too.
    fn spine(&self, found: &Tune) -> Option<f64> {
        let spines: Vec<f64> = match found.matched_spine {
            Some(matched) => SPINE_SHARES.map(|share| matched * share).into(),
            // A release aid may forgive a shaft even where none leaves straight.
            None => (-SIZES..=SIZES)
                .map(|sizes| self.setup.arrow.spine * SIZE.powi(sizes))
                .collect(),
        };
        let rounded = |spine: f64| (spine / SPINE_STEP).round() * SPINE_STEP;
        let fitted = |spine: f64| {
            let mut said = vec![spine];
            if self.setup.bow.kind == BowKind::Longbow {
                said.push(SPINE_TIMES_POUNDS / (SPINE_TIMES_POUNDS / spine).round_ties_even());
            }
            let fit = |spine| self.with(|setup| setup.arrow.spine = spine);
            said.into_iter().map(fit)
        };
        best_of(spines.into_iter().map(rounded), fitted, self.distance)
    }

    fn nearer_spine(&self, found: &Tune) -> Option<f64> {
        let wide = found.bare_right?.abs();
        if wide <= WIDE * self.distance {
            return None;
        }
        let spine = self.spine(found)?;
        let better = tune(&self.with(|setup| setup.arrow.spine = spine), self.distance)?;
        (better.bare_right?.abs() < wide).then_some(spine)
    }

    fn point(&self, way: f64) -> Option<f64> {
        let points = steps_from(self.setup.arrow.point, way * POINT_STEP);
        let fitted = |point| [self.with(|setup| setup.arrow.point = point)];
        let sold = points.filter(|&point| point > LIGHTEST_POINT);
        best_of(sold, fitted, self.distance)
    }

    /// A file may give the shaft's mass whole or per length, so a length must work with either.
    fn length(&self, way: f64) -> Option<f64> {
        let shortest = self.setup.bow.draw_length + LEAST_OVERHANG;
        let lengths = steps_from(self.setup.arrow.length, way * LENGTH_STEP);
        let fitted = |length: f64| {
            [length / self.setup.arrow.length, 1.0].map(|mass_share| {
                self.with(|setup| {
                    setup.arrow.length = length;
                    setup.arrow.shaft *= mass_share;
                })
            })
        };
        let safe = lengths.filter(|&length| length >= shortest);
        best_of(safe, fitted, self.distance)
    }

    /// A measured speed holds for one pull only, so with one no other pull can be tried.
    fn draw_weight(&self, way: f64) -> Option<f64> {
        if self.setup.bow.speed.is_some() {
            return None;
        }
        let pulls = steps_from(self.setup.bow.draw_weight, way * PULL_STEP);
        let fitted = |pull| [self.with(|setup| setup.bow.draw_weight = pull)];
        best_of(pulls, fitted, self.distance)
    }

    /// A bow that is shot with a release aid has a rest whose spring is not there to be tuned.
    fn button_stiffness(&self, release: Release, way: f64) -> Option<f64> {
        if release.rest != Rest::Button || release.kind == ReleaseKind::Aid {
            return None;
        }
        let springs = steps_from(release.button_stiffness, -way * SPRING_STEP);
        let fitted = |spring| {
            let mut release = release;
            release.button_stiffness = spring;
            [self.with(|setup| setup.bow.release = Some(release))]
        };
        let real = springs.filter(|&spring| spring > 0.0);
        best_of(real, fitted, self.distance)
    }

    fn reset(&self, mut release: Release) -> Option<Reset> {
        let usual = Release::default();
        release.button_stiffness = usual.button_stiffness;
        release.button_preload = usual.button_preload;
        release.centre_shot = None;
        let setup = self.with(|setup| setup.bow.release = Some(release));
        let spine = Self { setup, ..*self }.spine(&tune(&setup, self.distance)?)?;
        Some(Reset { release, spine })
    }
}

/// The whole multiples of a `step` that follow the one nearest to `now`. A negative step goes down.
fn steps_from(now: f64, step: f64) -> impl Iterator<Item = f64> {
    (1..=STEPS).map(move |steps| ((now / step).round() + f64::from(steps)) * step)
}

/// The candidate whose bare shaft lands nearest, of those that are tuned in each setup that they
/// are `fitted` to. The first that is tuned at all would be on the very edge.
fn best_of<T: Copy, S: IntoIterator<Item = Setup>>(
    candidates: impl IntoIterator<Item = T>,
    fitted: impl Fn(T) -> S,
    distance: f64,
) -> Option<T> {
    let with_miss = |candidate: T| {
        let mut worst: f64 = 0.0;
        for setup in fitted(candidate) {
            let found = tune(&setup, distance).filter(Tune::is_tuned)?;
            worst = worst.max(found.bare_right?.abs());
        }
        Some((worst, candidate))
    };
    let tuned = candidates.into_iter().filter_map(with_miss);
    let best = tuned.min_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, candidate)| candidate)
}

/// `None` if the setup is outside a limit, buckles, or does not reach.
fn tune(setup: &Setup, distance: f64) -> Option<Tune> {
    let rig = Rig::new(setup, &Conditions::default()).ok()?;
    rig.tune(distance).ok()
}
