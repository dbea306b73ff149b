//! The statistics of many arrows, in constant memory.

use crate::shot::Outcome;
use glam::DVec2;

/// How many crossings a group keeps for drawing.
const SAMPLE: usize = 2000;

/// Where a volley's arrows went. Places are metres right of and above the face's centre.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    shots: u64,
    points: u64,
    crossed: u64,
    mean: DVec2,
    /// The sums of the squares, and of the products, of the distances from the mean.
    squares: DVec2,
    products: f64,
    sample: Vec<DVec2>,
}

impl Group {
    /// How many arrows were shot.
    pub fn shots(&self) -> u64 {
        self.shots
    }

    /// How many of them crossed the face's plane.
    pub fn crossed(&self) -> u64 {
        self.crossed
    }

    /// The mean score of them all.
    pub fn mean_score(&self) -> f64 {
        self.points as f64 / self.shots.max(1) as f64
    }

    /// The middle of those that crossed, if any did.
    pub fn mean(&self) -> Option<DVec2> {
        (self.crossed > 0).then_some(self.mean)
    }

    /// Their standard deviation on each axis, m.
    pub fn deviation(&self) -> Option<DVec2> {
        (self.crossed > 0).then(|| (self.squares / self.crossed as f64).map(f64::sqrt))
    }

    /// The covariance of right with up, m².
    pub fn covariance(&self) -> Option<f64> {
        (self.crossed > 0).then(|| self.products / self.crossed as f64)
    }

    /// The first crossings, at most 2000 of them.
    pub fn sample(&self) -> &[DVec2] {
        &self.sample
    }

    pub(super) fn add(&mut self, outcome: Outcome) {
        self.shots += 1;
        self.points += u64::from(outcome.score);
        if let Some(spot) = outcome.crossing {
            self.pool(1, spot, &[spot]);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.shots += other.shots;
        self.points += other.points;
        self.squares += other.squares;
        self.products += other.products;
        if other.crossed > 0 {
            self.pool(other.crossed, other.mean, &other.sample);
        }
    }

    /// Chan's update, which never subtracts two large sums.
    fn pool(&mut self, count: u64, mean: DVec2, sample: &[DVec2]) {
        let apart = mean - self.mean;
        let share = count as f64 / (self.crossed + count) as f64;
        let weight = self.crossed as f64 * share;
        self.squares += apart * apart * weight;
        self.products += apart.x * apart.y * weight;
        self.mean += apart * share;
        self.crossed += count;
        self.sample
            .extend(sample.iter().take(SAMPLE - self.sample.len()));
    }
}
