//! The things that a roving offers after every third mark, and what a rover carries of them.

use crate::arrows::ArrowChoice;
use crate::shot::Support;
use crate::world::{Card, Outfit};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use windage_archery::{Release, Setup};
use windage_notation::{Named, Preset};

/// One thing on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    /// Two more for the quiver.
    TwoArrows,
    /// Three more, and all are light from now on: quick, and easily blown.
    LightArrows,
    /// Slow arrows that the wind moves less.
    HeavyPoints,
    /// Fast, with thin arrows, and tiring to hold.
    Olympic,
    /// Fast, and easy to hold, but heavy in the hand. It costs arrows.
    Compound,
    /// The heaviest and the fastest. It costs an arrow, and shakes the arm.
    Hunter,
    /// It wanders in the hand. Every richer card has a stake that is one higher.
    Longbow,
    /// The pin floats less.
    Stabiliser,
    /// The string leaves the fingers cleanly.
    FingerTab,
    /// The arm lasts twice as long.
    Tea,
    /// Shows the wind down the whole lane, as one figure.
    Windsock,
    /// A closer view at full draw.
    Spyglass,
    /// Shows where a moving mark will be when the arrow comes to it.
    HawksEye,
    /// The box and the printed hold, for three arrows.
    Aids,
    /// Fetches two arrows that have missed.
    Dog,
    /// Three marks stand nearer.
    Shortcut,
    /// Three marks have less wind.
    Lull,
    /// Three marks have a wider centre.
    Paint,
}

impl Named for Gift {
    const ALL: &'static [(&'static str, Self)] = &[
        ("two-arrows", Self::TwoArrows),
        ("light-arrows", Self::LightArrows),
        ("heavy-points", Self::HeavyPoints),
        ("olympic", Self::Olympic),
        ("compound", Self::Compound),
        ("hunter", Self::Hunter),
        ("longbow", Self::Longbow),
        ("stabiliser", Self::Stabiliser),
        ("finger-tab", Self::FingerTab),
        ("tea", Self::Tea),
        ("windsock", Self::Windsock),
        ("spyglass", Self::Spyglass),
        ("hawks-eye", Self::HawksEye),
        ("aids", Self::Aids),
        ("dog", Self::Dog),
        ("shortcut", Self::Shortcut),
        ("lull", Self::Lull),
        ("paint", Self::Paint),
    ];
}

/// What a shortcut leaves of a distance, and a lull of a wind.
const NEARER: f64 = 0.8;
const CALMER: f64 = 0.6;
/// How many times wider paint makes a centre, and how many times closer a spyglass makes the view.
const WIDER: f64 = 1.45;
const CLOSER: f64 = 1.35;

impl Gift {
    /// How many arrows it adds to the quiver, or takes from it. It never takes the last.
    pub fn arrows(self) -> i32 {
        match self {
            Self::TwoArrows => 2,
            Self::LightArrows => 3,
            Self::Compound => -2,
            Self::Hunter => -1,
            _ => 0,
        }
    }

    /// How many arrows or marks it serves for, unless it is kept.
    fn uses(self) -> Option<u32> {
        match self {
            Self::TwoArrows => Some(0),
            Self::Dog => Some(2),
            Self::Aids | Self::Shortcut | Self::Lull | Self::Paint => Some(3),
            _ => None,
        }
    }

    /// The bow that it is, if it is one.
    pub fn bow(self) -> Option<Preset> {
        Preset::named(self.name())
    }

    fn arrow(self) -> Option<ArrowChoice> {
        match self {
            Self::LightArrows => Some(ArrowChoice::Light),
            Self::HeavyPoints => Some(ArrowChoice::HeavyPoint),
            _ => None,
        }
    }

    fn support(self) -> Support {
        let (give, stamina) = match self {
            Self::Stabiliser => (0.65, 1.0),
            Self::Tea => (0.9, 2.0),
            _ => return self.bow().map(Support::of).unwrap_or_default(),
        };
        Support { give, stamina }
    }
}

/// What a rover carries. It begins as a club recurve and its own arrows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear(BTreeMap<Gift, Option<u32>>);

impl Gear {
    /// Whether it has this, and has not used it up.
    pub fn has(&self, gift: Gift) -> bool {
        self.0.contains_key(&gift)
    }

    /// Each thing, with the uses that it has left unless it is kept.
    pub fn all(&self) -> impl Iterator<Item = (Gift, Option<u32>)> {
        self.0.iter().map(|(&gift, &uses)| (gift, uses))
    }

    /// A bow takes the place of a bow, and arrows of arrows.
    pub(super) fn add(&mut self, gift: Gift) {
        self.0.retain(|held, _| {
            let is_a_bow = held.bow().and(gift.bow()).is_some();
            !is_a_bow && held.arrow().and(gift.arrow()).is_none()
        });
        let left = self.0.get(&gift).copied().flatten().unwrap_or(0);
        if gift.uses() != Some(0) {
            self.0.insert(gift, gift.uses().map(|uses| uses + left));
        }
    }

    /// Uses a thing once. Says whether it was there to be used.
    pub(super) fn spend(&mut self, gift: Gift) -> bool {
        let Some(Some(uses)) = self.0.remove(&gift) else {
            return false;
        };
        if uses > 1 {
            self.0.insert(gift, Some(uses - 1));
        }
        true
    }

    /// A `card` as it is for one who carries this.
    pub(crate) fn eased(&self, mut card: Card) -> Card {
        if self.has(Gift::Shortcut) && !card.is_a_trick() {
            card.distance_m = (f64::from(card.distance_m) * NEARER).round() as u32;
        }
        if self.has(Gift::Lull) {
            card.wind_mps = (card.wind_mps * CALMER * 2.0).round() / 2.0;
        }
        card.stake += u32::from(card.stake > 1 && self.has(Gift::Longbow));
        card
    }

    pub(super) fn outfit(&self) -> Outfit {
        let mut gifts = self.0.keys();
        Outfit {
            bow: gifts
                .clone()
                .find_map(|gift| gift.bow())
                .unwrap_or_default(),
            arrow: gifts.find_map(|gift| gift.arrow()).unwrap_or_default(),
            zoom: if self.has(Gift::Spyglass) {
                CLOSER
            } else {
                1.0
            },
            centre: if self.has(Gift::Paint) { WIDER } else { 1.0 },
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let mut setup = self.outfit().bow.setup();
        if self.has(Gift::FingerTab) {
            setup.bow.release = Some(Release::clean(setup.bow.kind));
        }
        setup
    }

    pub(super) fn support(&self) -> Support {
        let each = || self.0.keys().map(|gift| gift.support());
        Support {
            give: each().map(|support| support.give).product(),
            stamina: each().map(|support| support.stamina).product(),
        }
    }
}
