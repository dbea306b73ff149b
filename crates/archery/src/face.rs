//! Target faces and their scoring.

/// A face of concentric rings of equal width.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Face {
    /// 80 cm across, scoring 5 to 1.
    #[default]
    FiveRing,
    /// 122 cm across, scoring 10 to 1.
    Wa122,
    /// 80 cm across, scoring 10 to 1.
    Wa80,
    /// 60 cm across, scoring 10 to 1.
    Wa60,
    /// 40 cm across, scoring 10 to 1.
    Wa40,
}

impl Face {
    /// The outer ring's radius, m.
    pub fn radius(self) -> f64 {
        match self {
            Self::Wa122 => 0.61,
            Self::FiveRing | Self::Wa80 => 0.4,
            Self::Wa60 => 0.3,
            Self::Wa40 => 0.2,
        }
    }

    /// How many rings it has, which is also its best score.
    pub fn rings(self) -> u32 {
        if self == Self::FiveRing { 5 } else { 10 }
    }

    /// The width of one ring, m.
    pub fn ring_width(self) -> f64 {
        self.radius() / f64::from(self.rings())
    }

    /// The score of a shaft of `diameter` whose middle enters `distance` from the centre, both in
    /// metres. It takes the best ring that it touches.
    pub fn score(self, distance: f64, diameter: f64) -> u32 {
        // A picometre of grace keeps rounding from robbing a shaft that exactly touches a line.
        const GRACE: f64 = 1e-12;
        let inner_edge = distance - diameter / 2.0 - GRACE;
        (1..=self.rings())
            .filter(|&ring| inner_edge <= f64::from(ring) * self.ring_width())
            .count() as u32
    }
}
