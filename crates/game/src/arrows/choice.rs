//! The arrows that a player can choose between.

use super::made::Made;
use serde::{Deserialize, Serialize};
use windage_archery::{ArrowSpec, Error, Setup};

/// The most that a point or a nock may weigh, kg.
const HEAVIEST_END: f64 = 0.1;

/// A flu-flu's drag coefficient on its shaft's cross-section. It is modelled, not measured.
const FLU_FLU_DRAG: f64 = 14.0;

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
    /// With half the shaft's mass: fast and flat, and easily blown.
    Light,
    /// With six great feathers, which the wind carries far.
    FluFlu,
    /// From the player's own file.
    Own(Box<ArrowSpec>),
    /// From the workshop.
    Made(Box<Made>),
}

impl ArrowChoice {
    /// Those that the course offers.
    pub const ON_THE_COURSE: [Self; 4] =
        [Self::Balanced, Self::Light, Self::HeavyPoint, Self::FluFlu];

    /// Those that practice offers.
    pub const STOCK: [Self; 4] = [
        Self::Balanced,
        Self::HeavyPoint,
        Self::Bare,
        Self::TailHeavy,
    ];

    /// What it makes of the arrow of this `setup`. A stock kind gets the spine that matches its
    /// masses, unless the loose is clean. Rounds of format 1 and old challenges name their arrows
    /// only by kind, so with a clean loose a kind must never change.
    pub(crate) fn spec(&self, mut setup: Setup) -> ArrowSpec {
        let arrow = &mut setup.arrow;
        match self {
            Self::Balanced => {}
            Self::HeavyPoint => arrow.point = (arrow.point + 0.012).min(HEAVIEST_END),
            Self::Bare => arrow.vanes.count = 0,
            Self::TailHeavy => {
                arrow.point = 0.001;
                arrow.nock = (arrow.nock + 0.006).min(HEAVIEST_END);
                arrow.vanes.count = 0;
            }
            Self::Light => arrow.shaft *= 0.5,
            Self::FluFlu => {
                arrow.vanes.count = 6;
                arrow.vanes.height = 0.03;
                arrow.vanes.feathers = true;
                arrow.drag_coefficient = Some(FLU_FLU_DRAG);
            }
            Self::Own(own) => *arrow = **own,
            Self::Made(made) => *arrow = made.arrow,
        }
        if self.is_a_variation()
            && !setup.bow.release().is_clean()
            && let Ok(Some(matched)) = setup.matched_spine()
        {
            setup.arrow.spine = matched;
        }
        setup.arrow
    }

    /// A game's `setup`, with an arrow of this kind that has these `parts`.
    pub(crate) fn in_bow(&self, mut setup: Setup, parts: ArrowSpec) -> Setup {
        if let Self::Made(made) = self {
            return made.in_bow(setup);
        }
        setup.arrow = parts;
        setup
    }

    /// Whether it is a stock kind other than the bow's own, whose parts a saved arrow must spell out.
    pub(crate) fn is_a_variation(&self) -> bool {
        !matches!(self, Self::Balanced | Self::Own(_) | Self::Made(_))
    }

    /// Fails if it has a part of its own that is out of range.
    pub(crate) fn check(&self) -> Result<(), Error> {
        match self {
            Self::Own(own) => own.check(),
            Self::Made(made) => made.arrow.check(),
            _ => Ok(()),
        }
    }
}
