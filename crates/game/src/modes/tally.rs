//! The running figures of one archer.

use crate::shot::{Cost, Record};

/// How many arrows in a row make the sum that practice chases.
pub(crate) const RUN: usize = 6;

/// Kept up arrow by arrow, so that a long round costs no more to show than a short one.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// How many arrows have been counted.
    pub arrows: usize,
    /// Their points.
    pub total: u64,
    /// How many were in the inner ten.
    pub xs: u32,
    /// How many were in the gold.
    pub golds: u32,
    /// How many of the latest were, one after another.
    pub golds_in_a_row: u32,
    /// The most that have been.
    pub most_golds_in_a_row: u32,
    /// The latest scores, oldest first.
    pub last_six: Vec<u32>,
    /// The best sum of six arrows in a row, once there have been six.
    pub best_six: Option<u32>,
    /// What the dropped points were lost to.
    pub cost: Cost,
}

impl Tally {
    pub(crate) fn add(&mut self, record: &Record, is_gold: bool) {
        if !record.is_spent() {
            return;
        }
        self.arrows += 1;
        self.total += u64::from(record.score);
        self.xs += u32::from(record.x);
        self.golds += u32::from(is_gold);
        self.golds_in_a_row = if is_gold { self.golds_in_a_row + 1 } else { 0 };
        self.most_golds_in_a_row = self.most_golds_in_a_row.max(self.golds_in_a_row);
        self.cost.add(&record.cost);
        if self.last_six.len() == RUN {
            self.last_six.remove(0);
        }
        self.last_six.push(record.score);
        if self.last_six.len() == RUN {
            self.best_six = self.best_six.max(Some(self.last_six.iter().sum()));
        }
    }
}
