//! Where the map's places, stations and path lie. The places run from left to right, or on an
//! upright screen from the bottom up, and the path winds through them.

use crate::view::ease::ease;
use crate::view::panel::Map;
use egui::{Pos2, Rect};
use std::f32::consts::{PI, TAU};

/// The points of the path from one station to the next.
pub const STEPS: usize = 12;

const STOPS_PER_BAND: usize = 6;

pub struct Layout {
    pub is_upright: bool,
    pub places: Vec<Rect>,
    pub stops: Vec<Pos2>,
    /// Of a station's disc.
    pub radius: f32,
    /// From the first station to the last.
    pub path: Vec<Pos2>,
}

impl Layout {
    pub fn new(land: Rect, map: &Map) -> Self {
        let is_upright = land.height() > land.width();
        let mut places = Vec::new();
        let mut stops = Vec::new();
        // The land is cut into equal bands, and a place has as many as its stations fill.
        let band = |number: usize| {
            let count = map.stops.len().div_ceil(STOPS_PER_BAND) as f32;
            let [from, to] = [number, number + 1].map(|end| end as f32 / count);
            let corners = if is_upright {
                [[0.0, 1.0 - to], [1.0, 1.0 - from]]
            } else {
                [[from, 0.0], [to, 1.0]]
            };
            let [min, max] = corners.map(|shares| land.lerp_inside(shares));
            Rect::from_min_max(min, max)
        };
        for region in &map.places {
            let mut whole = Rect::NOTHING;
            for _ in map.stops.iter().filter(|stop| stop.place == region.place) {
                let number = stops.len() / STOPS_PER_BAND;
                let along = ((stops.len() % STOPS_PER_BAND) as f32 + 0.5) / STOPS_PER_BAND as f32;
                let rect = band(number);
                stops.push(rect.lerp_inside(share(is_upright, rect, number, along)));
                whole = whole.union(rect);
            }
            places.push(whole);
        }
        let closest = stops.windows(2).map(|pair| pair[0].distance(pair[1]));
        Self {
            is_upright,
            radius: (0.29 * closest.fold(f32::MAX, f32::min)).clamp(14.0, 25.0),
            path: through(&stops),
            places,
            stops,
        }
    }

    /// How far a point is from the path.
    pub fn clearance(&self, at: Pos2) -> f32 {
        let distances = self.path.iter().map(|point| point.distance(at));
        distances.fold(f32::MAX, f32::min)
    }
}

/// Where the path is, so far `along` the band of this `number`: shares across and down its `rect`.
fn share(is_upright: bool, rect: Rect, number: usize, along: f32) -> [f32; 2] {
    // It crosses every other band the other way, so that it goes on where it left off.
    let to_and_fro = if number.is_multiple_of(2) {
        along
    } else {
        1.0 - along
    };
    if is_upright {
        let down = 0.66 - 0.12 * along - 0.06 * (3.0 * PI * along).sin();
        [0.02 + 0.96 * to_and_fro, down]
    } else if rect.height() > rect.width() {
        // There is room for hairpins.
        let across = 0.5 - 0.33 * (3.6 * PI * (along - 0.5) + 1.5 * PI).cos();
        [across, 0.95 - 0.8 * to_and_fro]
    } else {
        [0.03 + 0.94 * along, 0.55 + 0.25 * (TAU * along).sin()]
    }
}

/// A Catmull–Rom curve.
fn through(stops: &[Pos2]) -> Vec<Pos2> {
    let stop = |i: usize| stops[i.min(stops.len() - 1)];
    let mut path = Vec::new();
    for leg in 0..stops.len() - 1 {
        let from = stop(leg);
        let to = stop(leg + 1);
        let leaving = (to - stop(leg.saturating_sub(1))) / 2.0;
        let arriving = (stop(leg + 2) - from) / 2.0;
        for step in 0..STEPS {
            let t = step as f32 / STEPS as f32;
            let eased = from.lerp(to, ease(t));
            path.push(eased + (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t));
        }
    }
    path.extend(stops.last());
    path
}
