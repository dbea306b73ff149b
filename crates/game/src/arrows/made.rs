//! An arrow from the workshop as it is taken to a game.

use super::design::Design;
use serde::{Deserialize, Serialize};
use windage_archery::{ArrowSpec, Field, Hand, Release, Setup, Slot};

/// The fields that a challenge carries, in its order, which can never change.
const LINKED: [&str; Made::FIGURES] = [
    "arrow.length",
    "arrow.diameter",
    "arrow.spine",
    "arrow.shaft",
    "arrow.point",
    "arrow.nock",
    "arrow.insert",
    "arrow.wrap",
    "arrow.damping",
    "arrow.vanes.count",
    "arrow.vanes.length",
    "arrow.vanes.height",
    "arrow.vanes.mass",
    "arrow.vanes.position",
    "arrow.vanes.offset",
    "arrow.vanes.feathers",
    "bow.release.hand",
    "bow.release.button_stiffness",
    "bow.release.button_preload",
];

/// It is shot from the game's own bow, with its own release.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Made {
    /// Empty if it has none.
    pub name: String,
    /// Its parts.
    pub arrow: ArrowSpec,
    /// The hand and the rest that it is loosed with.
    pub release: Release,
}

impl Made {
    /// How many figures it takes in a link.
    pub(crate) const FIGURES: usize = 19;

    /// A design, as it is shot with this hand.
    pub fn new(name: &str, design: &Design, hand: Hand) -> Self {
        let mut release = design.release();
        release.hand = hand;
        Self {
            name: name.into(),
            arrow: *design.arrow(),
            release,
        }
    }

    /// A game's `setup`, with this on the string.
    pub(crate) fn in_bow(&self, mut setup: Setup) -> Setup {
        setup.arrow = self.arrow;
        setup.bow.release = Some(self.release);
        setup
    }

    /// Whether all of it is from the workshop's shelves, for the bow of this `setup`.
    pub(crate) fn is_stock_in(&self, setup: Setup) -> bool {
        Design::exactly(self.in_bow(setup)).is_stock()
    }

    /// All that decides the flight of one that a station allows. Its name is not sent.
    pub(crate) fn figures(&self) -> [f64; Self::FIGURES] {
        let mut setup = self.in_bow(Setup::default());
        LINKED.map(
            |path| match Field::at(path).map(|field| field.slot(&mut setup)) {
                Some(Slot::Number(number)) => *number,
                Some(Slot::Count(count)) => f64::from(*count),
                Some(Slot::Flag(flag)) => f64::from(*flag),
                Some(Slot::Hand(hand)) => f64::from(*hand == Hand::Left),
                _ => unreachable!("each linked field is of one of those kinds"),
            },
        )
    }

    /// The one with these figures, for the bow of this `setup`.
    pub(crate) fn from_figures(figures: &[f64], mut setup: Setup) -> Option<Self> {
        setup.bow.release = Some(Release::usual(setup.bow.kind));
        for (path, &figure) in LINKED.into_iter().zip(figures) {
            let field = Field::at(path)?;
            match field.slot(&mut setup) {
                Slot::Number(number) => *number = figure,
                Slot::Count(count) => *count = figure as u32,
                Slot::Flag(flag) => *flag = figure != 0.0,
                Slot::Hand(hand) if figure != 0.0 => *hand = Hand::Left,
                _ => {}
            }
            field.check(&setup).ok()?;
        }
        Some(Self {
            name: String::new(),
            arrow: setup.arrow,
            release: setup.bow.release?,
        })
    }
}
