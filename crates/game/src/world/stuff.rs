//! What things are made of, and what each does to an arrow. The figures are modelled, not measured.

use serde::{Deserialize, Serialize};
use windage_archery::Material;

/// What a piece is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stuff {
    /// Timber.
    #[default]
    Wood,
    /// A boss, a bale or a sack.
    Straw,
    /// A wall or a rock, which no arrow enters.
    Stone,
    /// A bell, a churn or a chain, which rings.
    Metal,
    /// A hedge or a tree's crown.
    Leaves,
    /// An apple, which splits.
    Fruit,
    /// The ground.
    Turf,
    /// A rope, which is cut.
    Hemp,
    /// A balloon, which bursts.
    Rubber,
    /// A pot, which shatters.
    Clay,
    /// A tent or a flag, which an arrow goes through.
    Cloth,
    /// A lamp, which is lit.
    Glass,
}

impl Stuff {
    /// How it resists an arrow.
    pub(super) fn material(self) -> Material {
        let (mut material, resistance) = match self {
            Self::Wood | Self::Stone | Self::Metal => (Material::WOOD, None),
            Self::Straw | Self::Leaves => (Material::STRAW, None),
            Self::Turf => (Material::TURF, None),
            Self::Fruit => (Material::STRAW, Some((7e3, 800.0))),
            Self::Hemp | Self::Rubber => (Material::STRAW, Some((14e3, 900.0))),
            Self::Cloth => (Material::STRAW, Some((40e3, 500.0))),
            Self::Clay | Self::Glass => (Material::WOOD, Some((120e3, 2000.0))),
        };
        if let Some((grip, inertia)) = resistance {
            material.grip = grip;
            material.inertia = inertia;
        }
        match self {
            Self::Wood | Self::Straw | Self::Turf => {}
            // These take an arrow at any angle, and hold it only once it is well in.
            Self::Leaves | Self::Fruit | Self::Cloth => material.least_angle = 0.0,
            _ => material.least_depth = f64::INFINITY,
        }
        material
    }

    /// How much of it an arrow must get through, along a line that is inside it for so long a
    /// `chord` (m). What is hollow has two walls, and the rest lets no arrow out.
    pub(super) fn thickness(self, chord: f64) -> f64 {
        match self {
            Self::Fruit | Self::Hemp | Self::Cloth => chord,
            Self::Rubber => chord.min(0.0006),
            Self::Glass => chord.min(0.002),
            Self::Clay => chord.min(0.01),
            _ => f64::INFINITY,
        }
    }

    /// An arrow that meets it at less than this slides off it and flies on, rad.
    pub(super) fn glancing_angle(self) -> f64 {
        match self {
            Self::Wood => Material::WOOD.least_angle,
            Self::Stone | Self::Metal => 30f64.to_radians(),
            _ => 0.0,
        }
    }

    /// Coulomb's coefficient and the restitution, where it meets another thing.
    pub(super) fn touch(self) -> (f64, f64) {
        match self {
            Self::Metal | Self::Glass => (0.4, 0.25),
            Self::Rubber => (0.6, 0.5),
            Self::Straw | Self::Turf | Self::Cloth | Self::Leaves | Self::Hemp => (0.7, 0.05),
            Self::Wood | Self::Stone | Self::Fruit | Self::Clay => (0.5, 0.15),
        }
    }

    /// Whether a body that is made of it comes apart when an arrow goes through.
    pub fn is_fragile(self) -> bool {
        matches!(self, Self::Fruit | Self::Rubber | Self::Clay)
    }

    pub(super) fn colour(self) -> [u8; 3] {
        match self {
            Self::Wood => [150, 108, 68],
            Self::Straw => [208, 170, 98],
            Self::Stone => [158, 152, 140],
            Self::Metal => [92, 96, 104],
            Self::Leaves => [74, 104, 48],
            Self::Fruit | Self::Rubber => [206, 44, 36],
            Self::Turf => [128, 148, 54],
            Self::Hemp => [240, 214, 150],
            Self::Clay => [200, 112, 70],
            Self::Cloth => [240, 232, 214],
            Self::Glass => [255, 214, 120],
        }
    }
}
