//! A daily's medals.

/// From the least. `windage bench skill` shows which skills each one takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    /// For learning from the last arrow, and allowing for the dial.
    Bronze,
    /// For reading the ribbons too.
    Silver,
    /// For choosing the moment as well.
    Gold,
}

impl Medal {
    const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The least total that wins it.
    pub fn least(self) -> u64 {
        match self {
            Self::Bronze => 84,
            Self::Silver => 100,
            Self::Gold => 110,
        }
    }

    /// The best that a `total` wins.
    pub fn won_by(total: u64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|medal| total >= medal.least())
    }

    /// The least that it does not.
    pub fn above(total: u64) -> Option<Self> {
        Self::ALL.into_iter().find(|medal| total < medal.least())
    }
}
