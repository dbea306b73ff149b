//! A bow and an arrow as plain data. [`Rig::new`](crate::Rig::new) checks the ranges given here.

use crate::{BowKind, Release, Sight};

/// A bow and the arrow it shoots. Start from a preset or the default, and change what differs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Setup {
    /// The arrow.
    pub arrow: ArrowSpec,
    /// The bow.
    pub bow: BowSpec,
    /// Its sight, which only [`Marks`](crate::Marks) uses.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub sight: Option<Sight>,
}

/// The parts of an arrow. The default is a 21 g carbon target arrow.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ArrowSpec {
    /// From nock to tip: 0.2 to 1.5 m.
    pub length: f64,
    /// The shaft's diameter: 0.002 to 0.02 m.
    pub diameter: f64,
    /// The shaft's sag in thousandths of an inch, under 1.94 lb on a 28 in span: 50 to 3000.
    pub spine: f64,
    /// The bare shaft's mass: 0.002 to 0.2 kg.
    pub shaft: f64,
    /// The mass at the tip: 0 to 0.1 kg.
    pub point: f64,
    /// The mass at the nock: 0 to 0.1 kg.
    pub nock: f64,
    /// What holds the point, which is also at the tip: 0 to 0.02 kg.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
    pub insert: f64,
    /// What is wrapped round the tail: 0 to 0.1 kg.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "is_zero"))]
    pub wrap: f64,
    /// C_D on the shaft's cross-section: 0 to 50. `None` estimates it from the parts.
    pub drag_coefficient: Option<f64>,
    /// The quiver's damping ratio: 0.001 to 0.9.
    pub damping: f64,
    /// The fletching.
    pub vanes: Vanes,
}

/// An arrow's fletching.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Vanes {
    /// How many stand evenly round the shaft: 0 for a bare shaft, or 2 to 8.
    pub count: u32,
    /// Along the shaft: 0.005 to 0.25 m, and they must fit on it.
    pub length: f64,
    /// Above the shaft: 0.001 to 0.05 m.
    pub height: f64,
    /// The mass of each: 0 to 0.01 kg.
    pub mass: f64,
    /// From the nock to their rear ends, m.
    pub position: f64,
    /// Their angle to the shaft, which rolls the arrow: −0.18 to 0.18 rad.
    pub offset: f64,
    /// Whether they are feathers, which are rougher than plastic and drag more.
    pub feathers: bool,
}

/// A bow. The default is a 35 lb recurve that wind does not turn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(remote = "Self")
)]
#[non_exhaustive]
pub struct BowSpec {
    /// Its draw curve.
    pub kind: BowKind,
    /// The launch speed at full draw: 1 to 500 m/s. `None` takes it from the draw's energy.
    pub speed: Option<f64>,
    /// The greatest pull: 10 to 1000 N.
    pub draw_weight: f64,
    /// From the grip to the string at full draw: 0.2 to 1 m.
    pub draw_length: f64,
    /// The mass of the arrow that `speed` was measured with: 0.002 to 0.4 kg. With it, another
    /// arrow gets another speed.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub speed_with: Option<f64>,
    /// A compound's rated speed, at 70 lb and 30 in with 350 grains: 50 to 130 m/s. It stands for
    /// the draw's energy.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub ibo_speed: Option<f64>,
    /// From the grip to the string at rest: 0.05 m to 0.05 m short of the draw length.
    pub brace_height: f64,
    /// The share of the limbs' and string's mass that moves with the arrow: 0 to 0.1 kg.
    /// `None` takes 5.8 g + 0.058 of the arrow's mass.
    pub virtual_mass: Option<f64>,
    /// What the wind presses on. With `None`, wind does not turn the bow.
    pub frame: Option<BowFrame>,
    /// `None` is the [usual one](Release::usual) for its kind. But if `speed` is set, the draw may
    /// not be the bow's own, and so `None` is a [clean loose](Release::clean).
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub release: Option<Release>,
}

/// A part that an arrow does not have is not stored.
#[cfg(feature = "serde")]
fn is_zero(figure: &f64) -> bool {
    *figure == 0.0
}

impl BowSpec {
    /// How much longer the AMO draw length that shops quote is than `draw_length`, m.
    pub const AMO_ALLOWANCE: f64 = 1.75 * INCH;

    /// How it is loosed: as its `release` says, or else as is usual.
    pub fn release(&self) -> Release {
        match (self.release, self.speed) {
            (Some(release), _) => release,
            (None, Some(_)) => Release::clean(self.kind),
            (None, None) => Release::usual(self.kind),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for BowSpec {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

/// A stored bow may give its AMO draw length, which then stands for `draw_length`.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for BowSpec {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        struct Stored {
            #[serde(flatten, with = "BowSpec")]
            bow: BowSpec,
            amo_draw_length: Option<f64>,
        }
        let mut stored = Stored::deserialize(deserializer)?;
        if let Some(amo) = stored.amo_draw_length {
            stored.bow.draw_length = amo - Self::AMO_ALLOWANCE;
        }
        Ok(stored.bow)
    }
}

/// The bow as a body on a torsion spring at the grip.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BowFrame {
    /// From tip to tip: 0.5 to 2.5 m.
    pub length: f64,
    /// The limbs' thickness seen from the side: 0.003 to 0.06 m.
    pub limb_depth: f64,
    /// Without the stabiliser: 0.1 to 6 kg.
    pub mass: f64,
    /// The rod that points forward from the grip: 0 to 1.2 m.
    pub stabiliser_length: f64,
    /// That rod with its end weight: 0 to 2 kg.
    pub stabiliser_mass: f64,
    /// How firmly the hand holds the bow against turning: 20 to 100,000 N m/rad.
    pub grip_stiffness: f64,
    /// The hand's damping ratio: 0.3 to 0.99.
    pub grip_damping: f64,
}

pub(crate) const INCH: f64 = 0.0254;
pub(crate) const GRAIN: f64 = 64.798_91e-6;
pub(crate) const POUND: f64 = 4.448_221_615_260_5;

impl Default for ArrowSpec {
    fn default() -> Self {
        Self {
            length: 0.7,
            diameter: 0.0055,
            spine: 500.0,
            shaft: 0.0125,
            point: 0.0075,
            nock: 0.0004,
            insert: 0.0,
            wrap: 0.0,
            drag_coefficient: None,
            damping: 0.03,
            vanes: Vanes::default(),
        }
    }
}

impl Default for Vanes {
    fn default() -> Self {
        Self {
            count: 3,
            length: 1.75 * INCH,
            height: 0.5 * INCH,
            mass: 0.0002,
            position: 0.025,
            offset: 2f64.to_radians(),
            feathers: false,
        }
    }
}

impl Default for BowSpec {
    fn default() -> Self {
        Self {
            kind: BowKind::Recurve,
            speed: None,
            draw_weight: 35.0 * POUND,
            draw_length: 28.0 * INCH,
            brace_height: 0.23,
            virtual_mass: None,
            frame: None,
            speed_with: None,
            ibo_speed: None,
            release: None,
        }
    }
}

impl Default for BowFrame {
    fn default() -> Self {
        Self {
            length: 1.7,
            limb_depth: 0.012,
            mass: 1.4,
            stabiliser_length: 0.75,
            stabiliser_mass: 0.25,
            grip_stiffness: 120.0,
            grip_damping: 0.6,
        }
    }
}
