//! Draws a route's cards from its seed. Each is as hard as its place on the walk asks.
//!
//! A mark's hardness is how far a person who reads the wind is usually out, as a share of how far
//! they may be. That is only an estimate, for choosing a distance: nothing that flies depends on it.

use crate::modes::{Edition, Run};
use crate::streams::{Stream, one_of};
use crate::world::{Card, PATTERNS, Pattern, Place};
use windage_archery::rng::Rng;

/// The walk spends so many marks in each place, and then goes round again in the storm.
const MARKS_IN_A_PLACE: usize = 4;
/// The first mark in the storm.
pub const STORM_FROM: usize = MARKS_IN_A_PLACE * DAY.len() + 1;
const DAY: [Place; 4] = [Place::Meadow, Place::Yard, Place::Hill, Place::Fair];
const STORM: [Place; 4] = [Place::Hill, Place::Yard, Place::Meadow, Place::Fair];

/// How an edition's marks grow harder.
struct Ramp {
    /// The hardness of the safer card at these marks, and in a straight line between them.
    hardness: &'static [(f64, f64)],
    /// The stakes of the richer card, each with how many times harder than the safer one it is.
    stakes: [(u32, f64); 3],
    /// No richer card is easier than one at this mark, so that each needs its wind read.
    richer_from: usize,
    /// No card is harder than this. Few kinds can be, so harder ones would all be alike.
    hardest: f64,
    /// The times that a gusty card's lulls may be apart, s. With each, the first has to be waited for.
    lulls: &'static [f64],
}

const FIRST: Ramp = Ramp {
    hardness: &[
        (1.0, 0.1),
        (4.0, 0.28),
        (7.0, 0.42),
        (20.0, 0.58),
        (45.0, 1.1),
    ],
    stakes: [(2, 1.3), (3, 1.62), (4, 1.95)],
    richer_from: 1,
    hardest: f64::INFINITY,
    lulls: &[],
};

/// Until the storm, a safer card wins back about as many arrows as it costs. So a full quiver is there to be spent.
const SECOND: Ramp = Ramp {
    hardness: &[
        (1.0, 0.1),
        (4.0, 0.3),
        (6.0, 0.39),
        (16.0, 0.42),
        (23.0, 0.95),
        (45.0, 1.3),
    ],
    stakes: [(3, 1.58), (4, 1.96), (5, 2.36)],
    richer_from: 4,
    hardest: 1.4,
    lulls: &[4.8, 5.2, 5.6, 8.0, 8.6],
};

/// The mean wind at these marks, m/s, and how far the weather has closed in.
const WIND: [(f64, f64); 3] = [(1.0, 3.0), (7.0, 5.5), (19.0, 8.0)];
const GLOOM: [(f64, f64); 3] = [(8.0, 0.0), (16.0, 0.45), (17.0, 1.0)];
/// A detour has this share of the safer card's hardness.
const ON_A_DETOUR: f64 = 0.6;

/// The sizes that rings are painted at, as shares of the largest.
const RINGS: [f64; 3] = [1.0, 0.8, 0.6];
/// A trick has this share of its mark's hardness, since it is also a puzzle.
const AT_A_TRICK: f64 = 0.8;

/// A kind will do if one of its distances comes within this share of the hardness that is wanted.
const NEAR_ENOUGH: f64 = 0.12;
/// None of so many of the latest kinds is drawn again, if another comes this much less near.
const REMEMBERED: usize = 8;
const REMEMBERED_TRICKS: usize = 3;
const STALENESS: f64 = 0.2;
/// Each card that stands in for one that cannot be hit has this share of that one's hardness.
const EASING: f64 = 0.9;

/// The place of a mark, counted from 1.
pub fn place_of(mark: usize) -> Place {
    let stage = (mark.max(1) - 1) / MARKS_IN_A_PLACE;
    *DAY.get(stage).unwrap_or(&STORM[stage % STORM.len()])
}

fn eased(refused: u32) -> f64 {
    libm::pow(EASING, refused.into())
}

fn along(curve: &[(f64, f64)], mark: usize) -> f64 {
    let rise = |pair: &[(f64, f64)]| {
        let [(first, from), (last, to)] = [pair[0], pair[1]];
        (to - from) * ((mark as f64 - first) / (last - first)).clamp(0.0, 1.0)
    };
    curve[0].1 + curve.windows(2).map(rise).sum::<f64>()
}

/// At a `distance` (m) in a `wind` (m/s). A club recurve's drift grows as the square of the one, and
/// the push on the arm as that of the other.
fn hardness(pattern: &Pattern, distance: u32, wind: f64) -> f64 {
    const DRIFT: f64 = 3e-5;
    const MISREAD: f64 = 0.3;
    const FLOAT: f64 = 8e-4;
    const PUSH: f64 = 2e-5;
    let distance = f64::from(distance);
    let errors = [
        MISREAD * DRIFT * distance * distance * wind,
        FLOAT * distance,
        PUSH * wind * wind * distance,
        pattern.unrest,
    ];
    errors.iter().map(|error| error * error).sum::<f64>().sqrt() / pattern.leeway()
}

/// The kinds that have been drawn, the latest last.
#[derive(Default)]
struct Drawn {
    marks: Vec<&'static str>,
    tricks: Vec<&'static str>,
}

/// The card that is to be drawn.
struct Wanted {
    stake: u32,
    /// It is this many times as hard as the safer card at the mark numbered `level`, but no harder than `at_most`.
    times: f64,
    level: usize,
    at_most: f64,
    is_a_trick: bool,
    may_move: bool,
}

/// The cards for one mark of a route.
pub(super) struct Deck {
    ramp: &'static Ramp,
    mark: usize,
    rng: Rng,
    drawn: Drawn,
}

impl Deck {
    /// The safer card and the richer at a `mark`, counted from 1, and the deck that has others for them.
    pub fn deal(seed: u64, edition: Edition, mark: usize) -> ([Card; 2], Self) {
        let mut drawn = Drawn::default();
        for earlier in 1..mark {
            drawn = Self::after(drawn, seed, edition, earlier).1.drawn;
        }
        Self::after(drawn, seed, edition, mark)
    }

    fn after(drawn: Drawn, seed: u64, edition: Edition, mark: usize) -> ([Card; 2], Self) {
        let rng = Stream::Cards(mark).of(seed);
        let ramp = match edition {
            Edition::First => &FIRST,
            Edition::Second | Edition::Third => &SECOND,
        };
        let mut deck = Self {
            ramp,
            mark,
            rng,
            drawn,
        };
        let (stake, _) = *one_of(&ramp.stakes, &mut deck.rng);
        ([deck.draw(1, 0), deck.draw(stake, 0)], deck)
    }

    /// A card with this `stake`, in place of so many that could not be hit.
    pub fn draw(&mut self, stake: u32, refused: u32) -> Card {
        let mark = self.mark;
        let richer = self.ramp.stakes.iter().find(|richer| richer.0 == stake);
        self.best_for(Wanted {
            stake,
            times: richer.map_or(1.0, |richer| richer.1) * eased(refused),
            at_most: self.ramp.hardest * eased(refused),
            level: richer.map_or(mark, |_| mark.max(self.ramp.richer_from)),
            is_a_trick: mark.is_multiple_of(Run::TRICKS_EVERY),
            may_move: richer.is_some() || mark > MARKS_IN_A_PLACE,
        })
    }

    /// The same for a detour, whose mark has rings and stands still.
    pub fn detour(&mut self, refused: u32) -> Card {
        self.best_for(Wanted {
            stake: 1,
            times: ON_A_DETOUR * eased(refused),
            at_most: self.ramp.hardest,
            level: self.mark,
            is_a_trick: false,
            may_move: false,
        })
    }

    fn best_for(&mut self, wanted: Wanted) -> Card {
        let (ramp, mark, rng) = (self.ramp, self.mark, &mut self.rng);
        let (stake, is_a_trick) = (wanted.stake, wanted.is_a_trick);
        let aim = (along(ramp.hardness, wanted.level) * wanted.times).min(wanted.at_most)
            * if is_a_trick { AT_A_TRICK } else { 1.0 };
        let wind =
            along(&WIND, wanted.level) * rng.between(0.85, 1.15) * wanted.times.sqrt().sqrt();
        let wind = (2.0 * wind).round() / 2.0;
        let place = place_of(mark);

        let (drawn, remembered) = match is_a_trick {
            true => (&mut self.drawn.tricks, REMEMBERED_TRICKS),
            false => (&mut self.drawn.marks, REMEMBERED),
        };
        let lately = &drawn[drawn.len().saturating_sub(remembered)..];
        let mut fits = Vec::new();
        for (&kind, pattern) in PATTERNS.iter() {
            let is_at_home = pattern.places.contains(&place) && pattern.is_a_trick() == is_a_trick;
            let is_the_other_card = lately.last() == Some(&kind);
            if !is_at_home || is_the_other_card || pattern.unrest > 0.0 && !wanted.may_move {
                continue;
            }
            let rings = if pattern.has_rings() {
                *one_of(&RINGS, rng)
            } else {
                1.0
            };
            let off = |distance| (hardness(pattern, distance, wind) / rings / aim - 1.0).abs();
            let [nearest, furthest] = pattern.distances;
            let distance = (nearest..=furthest).min_by(|&a, &b| off(a).total_cmp(&off(b)));
            let distance = distance.unwrap_or(nearest);
            let is_stale = lately.contains(&kind);
            let rank = off(distance).max(NEAR_ENOUGH) + STALENESS * f64::from(is_stale);
            fits.push((rank + 1e-3 * rng.uniform(), kind, distance, rings));
        }
        let best = fits.into_iter().min_by(|a, b| a.0.total_cmp(&b.0));
        let (_, kind, distance_m, rings) = best.expect("each place has several marks and tricks");
        drawn.push(kind);
        let mut card = Card {
            kind: kind.into(),
            place,
            distance_m,
            rings,
            wind_mps: wind,
            wind_from_deg: (one_of(&[90.0, 270.0], rng) + rng.between(-30.0, 30.0)).round(),
            gusty: stake > 1 && rng.uniform() < 0.3,
            lulls_s: None,
            storm: (100.0 * along(&GLOOM, mark)).round() / 100.0,
            seed: (rng.uniform() * 1e9) as u32,
            stake,
        };
        if card.gusty && !ramp.lulls.is_empty() {
            card.lulls_s = Some(*one_of(ramp.lulls, rng));
        }
        card
    }
}
