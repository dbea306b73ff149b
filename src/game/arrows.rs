//! The arrows that a player can choose between.

use serde::{Deserialize, Serialize};
use windage_archery::ArrowSpec;

/// A variation on the arrow that comes with the round's bow.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArrowChoice {
    #[default]
    Balanced,
    HeavyPoint,
    Bare,
    TailHeavy,
    /// From the player's own file.
    Own(Box<ArrowSpec>),
}

impl ArrowChoice {
    pub const STOCK: [Self; 4] = [
        Self::Balanced,
        Self::HeavyPoint,
        Self::Bare,
        Self::TailHeavy,
    ];

    pub fn spec(&self, mut arrow: ArrowSpec) -> ArrowSpec {
        let heavier = |mass: f64, by: f64| (mass + by).min(0.1);
        match self {
            Self::Balanced => {}
            Self::HeavyPoint => arrow.point = heavier(arrow.point, 0.012),
            Self::Bare => arrow.vanes.count = 0,
            // Vanes would save even this one, so it has none.
            Self::TailHeavy => {
                (arrow.point, arrow.nock, arrow.vanes.count) =
                    (0.001, heavier(arrow.nock, 0.006), 0)
            }
            Self::Own(own) => arrow = **own,
        }
        arrow
    }
}
