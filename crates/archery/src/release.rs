//! How the string is let go, and what the shaft rests against.

use crate::BowKind;

/// How a bow is loosed. The default is a right-hander's fingers and a middling button.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Release {
    /// What holds the string.
    pub kind: ReleaseKind,
    /// Which hand draws it.
    pub hand: Hand,
    /// What the shaft lies against. A stored release that does not say has a button.
    #[cfg_attr(feature = "serde", serde(default))]
    pub rest: Rest,
    /// The button's spring: 0 to 10,000 N/m. A shelf uses neither this nor the preload.
    pub button_stiffness: f64,
    /// The push at which it starts to give: 0 to 50 N.
    pub button_preload: f64,
    /// How far outside the string's line the rest holds the shaft's middle: −0.005 to 0.02 m. With
    /// fingers, `None` is 2 mm for a button and 4 mm for a shelf. With a release aid it is nothing.
    pub centre_shot: Option<f64>,
    /// Whether it is a test jig in place of a bow. A jig has no riser behind its rest for the shaft
    /// to strike, and no sight: it is aimed along its string's line.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "std::ops::Not::not")
    )]
    pub is_a_jig: bool,
}

/// What holds the string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum ReleaseKind {
    /// The string rolls off them, and so starts to one side.
    #[default]
    Fingers,
    /// A mechanical release, which moves it far less.
    Aid,
    /// A clean loose, as from a machine. The arrow leaves along its shaft, whatever its spine.
    None,
}

/// What the side of the shaft lies against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rest {
    /// A sprung plunger that stands out from the riser.
    #[default]
    Button,
    /// The strike plate of a shelf, which is part of the bow and has no spring to set.
    Shelf,
}

/// The hand that draws the string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Hand {
    /// The arrow lies on the left of the riser.
    #[default]
    Right,
    /// It lies on the right.
    Left,
}

impl Hand {
    /// What a right-hander's sideways figures are multiplied by.
    pub(crate) fn sign(self) -> f64 {
        match self {
            Self::Right => 1.0,
            Self::Left => -1.0,
        }
    }
}

impl Default for Release {
    fn default() -> Self {
        Self {
            kind: ReleaseKind::Fingers,
            hand: Hand::Right,
            rest: Rest::Button,
            button_stiffness: 1200.0,
            button_preload: 1.2,
            centre_shot: None,
            is_a_jig: false,
        }
    }
}

impl Release {
    /// Fingers and a shelf for a longbow, fingers and a button for a recurve, and a release aid and
    /// a button for a compound.
    pub fn usual(bow: BowKind) -> Self {
        let (kind, rest) = match bow {
            BowKind::Longbow => (ReleaseKind::Fingers, Rest::Shelf),
            BowKind::Recurve => (ReleaseKind::Fingers, Rest::Button),
            BowKind::Compound => (ReleaseKind::Aid, Rest::Button),
        };
        Self {
            kind,
            rest,
            ..Self::default()
        }
    }

    /// A clean loose, as from a machine.
    pub fn clean(bow: BowKind) -> Self {
        Self {
            kind: ReleaseKind::None,
            ..Self::usual(bow)
        }
    }

    /// Whether the arrow leaves along its shaft, whatever its spine.
    pub fn is_clean(&self) -> bool {
        self.kind == ReleaseKind::None
    }

    /// The same, loosed by an archer: a clean loose gives way to the kind that is usual for the `bow`.
    #[must_use]
    pub fn by_hand(mut self, bow: BowKind) -> Self {
        if self.is_clean() {
            self.kind = Self::usual(bow).kind;
        }
        self
    }

    /// The centre shot, given or usual, m. A usual shelf is cut to the string's line, and so holds
    /// a wooden shaft out by half of its thickness.
    pub fn offset(&self) -> f64 {
        self.centre_shot.unwrap_or(match (self.kind, self.rest) {
            (ReleaseKind::Fingers, Rest::Button) => 0.002,
            (ReleaseKind::Fingers, Rest::Shelf) => 0.004,
            (ReleaseKind::Aid | ReleaseKind::None, _) => 0.0,
        })
    }
}
