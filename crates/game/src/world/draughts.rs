//! How a place shapes the wind. All three effects are modelled: they have the size and the reach
//! that such things usually have, and solve no flow.
//!
//! - Behind a hedge, wall or barn of height h, the wind loses 85 %, and has won half of that back
//!   after 7h. The shelter ends between h and 2h above the ground, and at the barrier's ends.
//! - Through a gap of width w it gains a stated share, in a band that fades over 6w downwind.
//! - It follows the ground, so it rises over a crest. That lift fades over 12 m of height.

use super::ground::{Ground, smooth};
use super::layout::Jet;
use glam::{DVec2, DVec3};
use windage_archery::Wind;

const SHELTERED: f64 = 0.85;
const SHELTER_HALVES: f64 = 7.0;
const JET_FADES: f64 = 6.0;
const LIFT_FADES: f64 = 12.0;

/// A straight barrier, in the wind's axes: x across the wind, and y down it.
#[derive(Clone, Copy, Debug)]
struct Shelter {
    /// Its two ends, the one with the lesser x first.
    ends: [DVec2; 2],
    height: f64,
}

/// What a site does to a wind from its own usual quarter.
#[derive(Clone, Debug)]
pub(crate) struct Draughts {
    pub(super) ground: Ground,
    /// The level unit vector that the wind blows along, as `[x, z]`.
    downwind: DVec2,
    shelters: Vec<Shelter>,
    /// In the wind's axes.
    jets: Vec<Jet>,
}

impl Draughts {
    /// For a wind `from` this bearing, rad.
    pub(super) fn new(ground: Ground, from: f64) -> Self {
        let (sin, cos) = libm::sincos(from);
        Self {
            ground,
            downwind: DVec2::new(-sin, cos),
            shelters: Vec::new(),
            jets: Vec::new(),
        }
    }

    /// The same ground, with nothing on it.
    pub(super) fn bare(&self) -> Self {
        Self {
            shelters: Vec::new(),
            jets: Vec::new(),
            ..self.clone()
        }
    }

    /// Adds a barrier between two places on the ground, each `[x, z]`.
    pub(super) fn shelter(&mut self, ends: [DVec2; 2], height: f64) {
        let mut ends = ends.map(|end| self.in_wind_axes(end));
        ends.sort_by(|a, b| a.x.total_cmp(&b.x));
        // One that lies along the wind stops none of it.
        if ends[1].x - ends[0].x > height {
            self.shelters.push(Shelter { ends, height });
        }
    }

    pub(super) fn jet(&mut self, jet: Jet) {
        let at = self.in_wind_axes(jet.at);
        self.jets.push(Jet { at, ..jet });
    }

    /// What becomes of an `open` wind, whose heights are above level ground, at `place` and `time`.
    pub fn shape(&self, open: &impl Wind, place: DVec3, time: f64) -> DVec3 {
        let (floor, grade) = self.ground.lie(place);
        let above = place.y - floor;
        let spot = self.in_wind_axes(DVec2::new(place.x, place.z));
        let lees = self.shelters.iter().map(|shelter| shelter.lee(spot, above));
        let mut strength = 1.0 - SHELTERED * lees.fold(0.0, f64::max);
        for jet in &self.jets {
            let offset = (spot - jet.at) / jet.width;
            let band = smooth(1.5 - 2.0 * offset.x.abs());
            strength += jet.gain * band / (1.0 + (offset.y / JET_FADES).powi(2));
        }
        let air = open.velocity(place.with_y(above), time) * strength;
        let lift = grade.dot(DVec2::new(air.x, air.z)) / (1.0 + above.max(0.0) / LIFT_FADES);
        air + DVec3::Y * lift
    }

    fn in_wind_axes(&self, spot: DVec2) -> DVec2 {
        DVec2::new(spot.perp_dot(self.downwind), spot.dot(self.downwind))
    }
}

impl Shelter {
    /// How much of its shelter, 0 to 1, reaches a spot that is so far `above` the ground.
    fn lee(&self, spot: DVec2, above: f64) -> f64 {
        let [first, last] = self.ends;
        let within = (spot.x - first.x).min(last.x - spot.x) / self.height;
        if within < -0.5 {
            return 0.0;
        }
        let share = ((spot.x - first.x) / (last.x - first.x)).clamp(0.0, 1.0);
        let behind = (spot.y - first.lerp(last, share).y) / self.height;
        let along = if behind < 0.0 {
            smooth(1.0 + behind)
        } else {
            1.0 / (1.0 + (behind / SHELTER_HALVES).powi(2))
        };
        along * smooth(within + 0.5) * smooth(2.0 - above / self.height)
    }
}
