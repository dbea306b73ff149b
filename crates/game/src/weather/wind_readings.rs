//! What an archer can see of the wind, whether a person or a program.

use glam::{DVec2, DVec3};
use windage_archery::{Wind, WindField};

/// How many ribbons stand down the lane.
pub const RIBBONS: usize = 5;

/// Where the dial takes the wind: over the archer's head.
const DIAL: DVec3 = DVec3::new(0.0, WindField::QUOTED_AT, 0.0);

/// What the dial shows: the level wind at 2 m over the archer, gusts included.
#[derive(Clone, Copy, Debug)]
pub struct Breeze {
    /// m/s.
    pub speed: f64,
    /// 0 is from the target, and 90 from the right.
    pub from_degrees: f64,
}

impl Breeze {
    /// The dial at `time`, s.
    pub fn read(wind: &(impl Wind + ?Sized), time: f64) -> Self {
        let air = wind.velocity(DIAL, time);
        Self {
            speed: libm::hypot(air.x, air.z),
            from_degrees: (libm::atan2(-air.x, air.z).to_degrees() + 360.0) % 360.0,
        }
    }

    /// Its part that blows to the right, m/s.
    pub fn rightwards(self) -> f64 {
        -self.speed * libm::sin(self.from_degrees.to_radians())
    }
}

/// The level wind at one place on the lane.
#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// From the shooting line, m.
    pub downrange: f64,
    /// To the right, and towards the target, m/s.
    pub wind: DVec2,
}

/// The dial and the ribbons at one moment. A rival is given nothing else of the wind.
#[derive(Clone, Copy, Debug)]
pub struct WindReadings {
    /// The dial.
    pub dial: Reading,
    /// From near to far.
    pub ribbons: [Reading; RIBBONS],
}

impl WindReadings {
    /// What shows at `time` (s), with the ribbons tied at these places (m).
    pub(crate) fn at(ribbons: [DVec3; RIBBONS], wind: &(impl Wind + ?Sized), time: f64) -> Self {
        let read = |place: DVec3| {
            let air = wind.velocity(place, time);
            Reading {
                downrange: place.z.abs(),
                wind: DVec2::new(air.x, -air.z),
            }
        };
        Self {
            dial: read(DIAL),
            ribbons: ribbons.map(read),
        }
    }

    /// The wind down the whole lane, m/s. A push early in the flight has longer to act, so each
    /// reading counts by how far the arrow has still to go from there.
    pub fn down_the_lane(&self) -> DVec2 {
        // The dial stands for half as much of the lane as a ribbon does.
        let mut weights = (RIBBONS + 1) as f64 / 2.0;
        let mut sum = self.dial.wind * weights;
        for (i, ribbon) in self.ribbons.iter().enumerate() {
            let weight = (RIBBONS - i) as f64;
            sum += ribbon.wind * weight;
            weights += weight;
        }
        sum / weights
    }
}
