//! What the archer does: how the bow is held, and how the string is loosed.

use glam::DVec3;

/// Where the arrow's tip starts on a range, m.
pub(crate) const START: DVec3 = DVec3::new(0.0, 1.3, 0.0);

/// The direction in which a bow is held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Aim {
    /// Above level, rad.
    pub elevation: f64,
    /// Right of downrange, rad.
    pub azimuth: f64,
}

impl Aim {
    /// The unit vector along it.
    pub fn direction(self) -> DVec3 {
        let (up, level) = libm::sincos(self.elevation);
        let (right, ahead) = libm::sincos(self.azimuth);
        DVec3::new(level * right, up, -level * ahead)
    }

    /// The same aim, swung `turn` radians to the right.
    #[must_use]
    pub fn turned(self, turn: f64) -> Self {
        Self {
            azimuth: self.azimuth + turn,
            ..self
        }
    }
}

/// What the archer does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Loose {
    /// Where the bow is held, before wind turns it.
    pub aim: Aim,
    /// The share of the full stroke that is drawn, 0 to 1.
    pub draw: f64,
    /// The wind's clock, s.
    pub time: f64,
}

impl Loose {
    /// From full draw, at time zero.
    pub fn new(aim: Aim) -> Self {
        Self {
            aim,
            draw: 1.0,
            time: 0.0,
        }
    }
}
