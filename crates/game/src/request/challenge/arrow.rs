//! One of the sender's arrows, and what a station adds to it in a link.
//!
//! That is two little-endian doubles: its kind's place among those on offer, and the sight's
//! distance or 0. If any of the arrows is from the workshop, each has that arrow's figures as
//! well, or as many zeros. The length tells the two forms apart.

use crate::arrows::{ArrowChoice, Made};
use crate::modes::{Rules, turn_at};
use crate::shot::{Attempt, Record};
use crate::world::Station;
use glam::DVec2;
use windage_archery::Range;

/// All that the sender chose for one arrow, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SentArrow {
    pub attempt: Attempt,
    pub kind: ArrowChoice,
    pub sight: Option<f64>,
    /// Format 2 sent none.
    pub result: Option<SentResult>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct SentResult {
    pub score: u32,
    /// Where it crossed the face's plane, if that was near the centre, m.
    pub spot: Option<DVec2>,
}

impl SentResult {
    /// A spot is sent to the nearest of these, m.
    pub const STEP: f64 = 0.005;

    /// Takes the place of the result that the arrow has when it is `flown` now.
    pub fn stand_for(self, flown: &mut Record, range: &Range) {
        flown.x &= flown.score == self.score;
        flown.score = self.score;
        if let (Some(sent), Some(now)) = (self.spot, flown.spot())
            && sent.distance(now) > Self::STEP
        {
            flown.tip_m += range.place(sent) - range.place(now);
            (flown.right_m, flown.up_m) = (Some(sent.x), Some(sent.y));
        }
    }
}

/// Little-endian doubles. Bytes that are left over are passed over.
pub(super) fn doubles(bytes: &[u8]) -> Vec<f64> {
    let (whole, _) = bytes.as_chunks();
    whole.iter().copied().map(f64::from_le_bytes).collect()
}

/// The `bytes` of each of so many `arrows`, if a game under `rules` could have them: a `head`, and what
/// a station adds.
pub(super) fn each<'a>(
    bytes: &'a [u8],
    head: usize,
    arrows: usize,
    rules: &Rules,
) -> Option<Vec<&'a [u8]>> {
    let added: &[usize] = match rules.station() {
        Some(_) => &[2, 2 + Made::FIGURES],
        None => &[0],
    };
    rules.records()?.contains(&arrows).then_some(())?;
    let mut lengths = added
        .iter()
        .map(|figures| head + figures * size_of::<f64>());
    let length = lengths.find(|length| length * arrows == bytes.len())?;
    Some(bytes.chunks(length).collect())
}

/// What a `station` adds to a `record`, which is one of `all`.
pub(super) fn choices(record: &Record, all: &[Record], station: &Station) -> Vec<f64> {
    let made = |record: &Record| match &record.arrow {
        ArrowChoice::Made(made) => Some(made.figures()),
        _ => None,
    };
    let kind = station.arrows.iter().position(|kind| *kind == record.arrow);
    let mut figures = vec![kind.unwrap_or(0) as f64, record.sight_m.unwrap_or(0.0)];
    if all.iter().any(|record| made(record).is_some()) {
        figures.extend(made(record).unwrap_or_default());
    }
    figures
}

impl SentArrow {
    /// The arrow at `arrow_index` with a station's `choices`, if a game under `rules` could have given it.
    pub fn new(
        attempt: Attempt,
        choices: &[f64],
        arrow_index: usize,
        rules: &Rules,
    ) -> Option<Self> {
        /// No arrow is later than this, s.
        const LATEST: f64 = 1e9;
        let mut arrow = Self {
            attempt,
            kind: ArrowChoice::Balanced,
            sight: None,
            result: None,
        };
        let mut times = 0.0..=LATEST;
        if let (Some(station), &[kind, sight, ref made @ ..]) = (rules.station(), choices) {
            times = turn_at(arrow_index)..=turn_at(arrow_index) + Station::TURN;
            arrow.kind = station.arrows.get(kind as usize)?.clone();
            if made.iter().any(|&figure| figure != 0.0) {
                arrow.kind = ArrowChoice::Made(Box::new(Made::from_figures(made, rules.setup)?));
            }
            if station.sight.is_some() {
                arrow.sight = Some(Station::SIGHT.check(sight).ok()?);
            }
            rules.allow(&arrow.kind).then_some(())?;
        }
        let is_near = |spot: DVec2| spot.abs().cmple(DVec2::splat(Attempt::FURTHEST_HOLD)).all();
        let possible = is_near(attempt.hold)
            && is_near(attempt.sway)
            && (0.0..=1.0).contains(&attempt.draw)
            && times.contains(&attempt.time);
        possible.then_some(arrow)
    }
}
