//! The names by which users choose things, in flags, files and links.

use crate::units::{METRES, Unit, YARDS};
use windage_archery::{BowKind, Face, Hand, Model, ReleaseKind, Rest};

/// One of a few things, each with a fixed name.
pub trait Named: Copy + PartialEq + 'static {
    /// Each with its name. A thing's first name is the one that is written.
    const ALL: &'static [(&'static str, Self)];

    /// Each of them, once for each of its names.
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().map(|&(_, item)| item)
    }

    /// The name to write.
    fn name(self) -> &'static str {
        Self::ALL
            .iter()
            .find(|(_, item)| *item == self)
            .map_or("", |(name, _)| name)
    }

    /// In any letter case, and with any or no separators.
    fn named(name: &str) -> Option<Self> {
        let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        Self::ALL
            .iter()
            .find(|(own, _)| plain(own) == plain(name))
            .map(|&(_, item)| item)
    }

    /// The one `steps` further on, going round.
    fn cycled(self, steps: isize) -> Self {
        cycled(&Vec::from_iter(Self::all()), &self, steps)
    }
}

/// The one of some `items` that is `steps` further on than the `current`, or than the first if that is none of them. It goes round.
pub fn cycled<T: Clone + PartialEq>(items: &[T], current: &T, steps: isize) -> T {
    let place = items.iter().position(|item| item == current).unwrap_or(0);
    items[(place as isize + steps).rem_euclid(items.len() as isize) as usize].clone()
}

impl Named for Face {
    const ALL: &'static [(&'static str, Self)] = &[
        ("five-ring", Self::FiveRing),
        ("wa122", Self::Wa122),
        ("wa80", Self::Wa80),
        ("wa60", Self::Wa60),
        ("wa40", Self::Wa40),
    ];
}

impl Named for Model {
    const ALL: &'static [(&'static str, Self)] =
        &[("rigid", Self::Rigid), ("point-mass", Self::PointMass)];
}

impl Named for BowKind {
    const ALL: &'static [(&'static str, Self)] = &[
        ("longbow", Self::Longbow),
        ("recurve", Self::Recurve),
        ("compound", Self::Compound),
    ];
}

impl Named for ReleaseKind {
    const ALL: &'static [(&'static str, Self)] = &[
        ("fingers", Self::Fingers),
        ("aid", Self::Aid),
        ("none", Self::None),
    ];
}

impl Named for Rest {
    const ALL: &'static [(&'static str, Self)] =
        &[("shelf", Self::Shelf), ("button", Self::Button)];
}

impl Named for Hand {
    const ALL: &'static [(&'static str, Self)] = &[
        ("right", Self::Right),
        ("left", Self::Left),
        ("rh", Self::Right),
        ("lh", Self::Left),
    ];
}

/// A unit of distance.
impl Named for &'static Unit {
    const ALL: &'static [(&'static str, Self)] = &[
        ("m", METRES),
        ("yd", YARDS),
        ("metres", METRES),
        ("yards", YARDS),
    ];
}

impl Named for bool {
    const ALL: &'static [(&'static str, Self)] = &[
        ("true", true),
        ("false", false),
        ("yes", true),
        ("no", false),
    ];
}
