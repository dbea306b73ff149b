//! Where a thing stands, or each of a row of them.

use super::layout::Thing;
use glam::DVec2;

/// The places of one entry of a layout.
pub(super) struct Row {
    /// Its two ends, each `[x, z]`.
    pub ends: [DVec2; 2],
    /// The way from the first to the second, about the upright, and how far it bends right, rad.
    turn: f64,
    bend: f64,
    count: u32,
}

/// The level unit vector along the x of a thing that has this `turn`, rad.
fn along(turn: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(turn);
    DVec2::new(cos, -sin)
}

impl Row {
    /// For things that are each so long (m), with all their places moved by `shift`.
    pub fn of(placed: &Thing, length: f64, shift: DVec2) -> Result<Self, String> {
        let at = placed.at + shift;
        let Some(to) = placed.to else {
            let turn = placed.turn.to_radians();
            let half = along(turn) * (0.5 * length);
            return Ok(Self {
                ends: [at - half, at + half],
                turn,
                bend: 0.0,
                count: 1,
            });
        };
        if length == 0.0 || to == placed.at {
            return Err("a row needs a length for each thing, and two different ends".into());
        }
        let ends = [at, to + shift];
        let bend = placed.bend.to_radians();
        let arc = ends[0].distance(ends[1]) / chord_of(bend);
        Ok(Self {
            ends,
            turn: libm::atan2(ends[0].y - ends[1].y, ends[1].x - ends[0].x),
            bend,
            count: (arc / length).ceil() as u32,
        })
    }

    /// Each thing's `[x, z]`, and its turn, rad.
    pub fn places(&self) -> impl Iterator<Item = (DVec2, f64)> {
        let [first, last] = self.ends;
        (0..self.count).map(move |i| {
            let share = (f64::from(i) + 0.5) / f64::from(self.count);
            if self.bend == 0.0 {
                return (first.lerp(last, share), self.turn);
            }
            let arc = first.distance(last) / chord_of(self.bend) * share;
            let chord = along(self.turn + self.bend * (1.0 - share) / 2.0);
            (
                first + chord * arc * chord_of(self.bend * share),
                self.turn + self.bend * (0.5 - share),
            )
        })
    }
}

/// The chord of an arc of unit length that bends by this `angle`, rad.
fn chord_of(angle: f64) -> f64 {
    if angle == 0.0 {
        1.0
    } else {
        libm::sin(angle / 2.0) / (angle / 2.0)
    }
}
