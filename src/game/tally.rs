//! The running figures of a round.

/// Kept up arrow by arrow, so that a long round costs no more to show than a short one.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub total: u64,
    /// Oldest first.
    pub last_six: Vec<u32>,
    /// The best sum of six arrows in a row, once there have been six.
    pub best_six: Option<u32>,
}

impl Tally {
    pub fn add(&mut self, score: u32) {
        self.total += u64::from(score);
        if self.last_six.len() == 6 {
            self.last_six.remove(0);
        }
        self.last_six.push(score);
        if self.last_six.len() == 6 {
            self.best_six = self.best_six.max(Some(self.last_six.iter().sum()));
        }
    }
}
