//! A challenge of format 2, which is `SUBJECT.SWAY.BYTES` and ends with the whole hash.
//!
//! Each arrow is six little-endian doubles (time, hold right and up, sway right and up, draw), and
//! what a station adds. It has no results. Its arrows score as they did when they are flown from a
//! bow like the sender's.

use super::arrow::{self, SentArrow};
use crate::modes::Rules;
use crate::shot::Attempt;

pub(super) const SEAL: usize = 8;

pub(super) fn read(bytes: &[u8], rules: &Rules) -> Option<Vec<SentArrow>> {
    let read = |(arrow_index, bytes)| {
        let figures = arrow::doubles(bytes);
        let (&inputs, choices) = figures.split_first_chunk()?;
        SentArrow::new(Attempt::from_figures(inputs), choices, arrow_index, rules)
    };
    let each = arrow::each(bytes, 6 * size_of::<f64>(), rules.arrows()?, rules)?;
    each.into_iter().enumerate().map(read).collect()
}
