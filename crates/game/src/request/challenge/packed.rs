//! A challenge's arrows as bytes. Each is one little-endian number of 118 bits in 15 bytes, and then what a
//! station adds.

use super::arrow::{self, SentArrow, SentResult};
use crate::modes::{Rules, turn_at};
use crate::shot::{Attempt, Record};
use glam::DVec2;

/// From the lowest bits, each figure's width and its least value. They are the time since the turn
/// began, the hold, the sway and the draw, in [thousandths](Attempt::STEPS); the score; and the
/// spot, in [its own steps](SentResult::STEP).
const FIGURES: [(u32, i64); 9] = [
    (22, 0),
    (20, -524_288),
    (20, -524_288),
    (13, -4096),
    (13, -4096),
    (10, 0),
    (4, 0),
    (8, NO_SPOT),
    (8, NO_SPOT),
];
const BYTES: usize = 15;

/// Stands for a spot that is too far out to send, or for none.
const NO_SPOT: i64 = -128;

pub(super) fn write(records: &[Record], rules: &Rules) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (arrow_index, record) in records.iter().enumerate() {
        let mut inputs = Attempt::of(record).rounded().figures();
        inputs[0] -= turn_at(arrow_index);
        let spot = record.spot().map(|spot| (spot / SentResult::STEP).round());
        let near = spot.filter(|spot| spot.abs().max_element() < -NO_SPOT as f64);
        let figures = inputs
            .map(|input| (input * Attempt::STEPS).round())
            .into_iter()
            .chain([record.score.into()])
            .chain(near.unwrap_or(DVec2::splat(NO_SPOT as f64)).to_array());
        let mut packed = 0u128;
        let mut shift = 0;
        for (figure, (width, least)) in figures.zip(FIGURES) {
            packed |= ((figure as i64 - least).clamp(0, (1 << width) - 1) as u128) << shift;
            shift += width;
        }
        bytes.extend(&packed.to_le_bytes()[..BYTES]);
        if let Some(station) = rules.station() {
            let choices = arrow::choices(record, records, station);
            bytes.extend(choices.into_iter().flat_map(f64::to_le_bytes));
        }
    }
    bytes
}

/// Of so many `arrows`.
pub(super) fn read(bytes: &[u8], arrows: usize, rules: &Rules) -> Option<Vec<SentArrow>> {
    let read = |(arrow_index, bytes): (usize, &[u8])| {
        let (head, choices) = bytes.split_at(BYTES);
        let mut packed = head
            .iter()
            .rfold(0, |packed, &byte| packed << 8 | u128::from(byte));
        let [mut inputs @ .., score, x, y] = FIGURES.map(|(width, least)| {
            let figure = (packed & ((1 << width) - 1)) as i64 + least;
            packed >>= width;
            figure as f64
        });
        inputs[0] += turn_at(arrow_index) * Attempt::STEPS;
        let attempt = Attempt::from_figures(inputs.map(|input| input / Attempt::STEPS));
        let result = SentResult {
            score: Some(score as u32).filter(|&score| score <= rules.venue.best_score())?,
            spot: (x != NO_SPOT as f64).then(|| DVec2::new(x, y) * SentResult::STEP),
        };
        Some(SentArrow {
            result: Some(result),
            ..SentArrow::new(attempt, &arrow::doubles(choices), arrow_index, rules)?
        })
    };
    let each = arrow::each(bytes, BYTES, arrows, rules)?;
    each.into_iter().enumerate().map(read).collect()
}
