//! The arrows that a player can choose between.

use serde::{Deserialize, Serialize};
use windage_archery::ArrowSpec;

/// The most that a point or a nock may weigh, kg.
const HEAVIEST_END: f64 = 0.1;

/// A variation on the arrow that comes with the round's bow.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArrowChoice {
    /// The bow's own.
    #[default]
    Balanced,
    /// With 12 g more at the tip.
    HeavyPoint,
    /// With no vanes.
    Bare,
    /// With its weight at the nock, and no vanes, which would save even this one.
    TailHeavy,
    /// From the player's own file.
    Own(Box<ArrowSpec>),
}

impl ArrowChoice {
    /// Those that need no file.
    pub const STOCK: [Self; 4] = [
        Self::Balanced,
        Self::HeavyPoint,
        Self::Bare,
        Self::TailHeavy,
    ];

    /// What it makes of the bow's own `arrow`. Rounds of format 1 name their arrows only by kind,
    /// so a kind must never change.
    pub(crate) fn spec(&self, mut arrow: ArrowSpec) -> ArrowSpec {
        match self {
            Self::Balanced => {}
            Self::HeavyPoint => arrow.point = (arrow.point + 0.012).min(HEAVIEST_END),
            Self::Bare => arrow.vanes.count = 0,
            Self::TailHeavy => {
                arrow.point = 0.001;
                arrow.nock = (arrow.nock + 0.006).min(HEAVIEST_END);
                arrow.vanes.count = 0;
            }
            Self::Own(own) => arrow = **own,
        }
        arrow
    }

    /// The parts that a saved arrow must spell out: those of a stock kind other than the bow's own.
    pub(crate) fn saved_spec(&self, arrow: ArrowSpec) -> Option<Box<ArrowSpec>> {
        match self {
            Self::Balanced | Self::Own(_) => None,
            _ => Some(Box::new(self.spec(arrow))),
        }
    }
}
