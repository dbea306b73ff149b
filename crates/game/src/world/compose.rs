//! Builds a card's station: its pattern, on ground of its own, in a frame of its place's things.

use super::built_in::PLACES;
use super::card::Card;
use super::definition::{Definition, Solution, Weather};
use super::layout::{Layout, Mound, Thing, Wood};
use super::pattern::{DRESSINGS, Dressing};
use super::station::Station;
use super::things::name_of;
use crate::arrows::ArrowChoice;
use crate::streams::{Stream, one_of};
use glam::{DVec2, DVec3};
use std::sync::Arc;
use toml::Spanned;
use windage_archery::rng::Rng;
use windage_notation::{Named, Preset};

/// The usual seconds from one lull to the next, in a wind that comes and goes.
const LULLS: f64 = 7.0;
/// What a place has within this far of its mark makes way for the frame, m.
const CLEARED: f64 = 7.5;

/// What the archer brings to a mark.
pub(crate) struct Outfit {
    pub bow: Preset,
    pub arrow: ArrowChoice,
    /// How many times closer the view at full draw is.
    pub zoom: f64,
    /// How many times wider the centre is painted.
    pub centre: f64,
}

fn unspanned<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl Card {
    /// Its station, for an archer with this `outfit`. It must have been [checked](Self::check).
    pub(crate) fn station(&self, outfit: &Outfit) -> Arc<Station> {
        let pattern = self.pattern();
        let length = f64::from(self.distance_m);
        let mut rng = Stream::Dressing.of(self.seed.into());
        let dressing = &DRESSINGS[self.place.name()];

        let mut layout = moved(&pattern.layout, length);
        if layout.profile.is_empty() && !pattern.is_a_trick() {
            shape_the_ground(&mut layout, dressing.slope, length, &mut rng);
        }
        frame(&mut layout, dressing, pattern.half_width, length, &mut rng);
        let place = surroundings(&PLACES[self.place.name()], side(&mut rng));

        let mut task = pattern.task.as_ref().clone();
        if pattern.is_a_trick() {
            task.mark.z -= length;
        } else {
            task.bands = task.bands.map(|band| band * self.rings);
            task.bands[2] *= outfit.centre;
        }
        let definition = Definition {
            title: None,
            brief: None,
            place: self.place,
            bow: unspanned(outfit.bow.name().into()),
            arrows: Some(unspanned(vec![outfit.arrow.clone()])),
            sight: None,
            unmarked: false,
            no_dial: false,
            view: pattern.view(self.rings) / outfit.zoom,
            weather: Weather {
                speed: self.wind_mps,
                from: self.wind_from_deg,
                lulls: self.gusty.then_some(self.lulls_s.unwrap_or(LULLS)),
            },
            seed: self.seed.into(),
            task: unspanned(task),
            solution: Solution::default(),
            other_solutions: Vec::new(),
            secret: None,
            layout,
        };
        let station = Station::assemble(None, self.kind.clone(), "", definition, &place);
        Arc::new(Station {
            card: Some(self.clone()),
            key: pattern.key.map(|key| key - DVec3::Z * length),
            ..station.expect("a test builds each mark in each place, from near to far")
        })
    }
}

/// −1 or 1.
fn side(rng: &mut Rng) -> f64 {
    *one_of(&[-1.0, 1.0], rng)
}

/// A pattern's layout, so many metres down the lane.
fn moved(pattern: &Layout, length: f64) -> Layout {
    let mut layout = pattern.clone();
    for knot in &mut layout.profile {
        knot.get_mut().x -= length;
    }
    for thing in layout.things.iter_mut().map(Spanned::get_mut) {
        for spot in thing.to.iter_mut().chain([&mut thing.at]) {
            spot.y -= length;
        }
    }
    layout
}

/// Up a slope, down one, or across a hollow. The ground always lies under the line of sight.
fn shape_the_ground(layout: &mut Layout, steepest: f64, length: f64, rng: &mut Rng) {
    let rise = steepest * length * rng.between(0.4, 1.0);
    let knots = |knots: [[f64; 2]; 2]| knots.map(|knot| unspanned(knot.into())).into();
    match (3.0 * rng.uniform()) as u32 {
        0 => layout.profile = knots([[-0.2 * length, 0.0], [-1.3 * length, 1.25 * rise]]),
        1 => layout.profile = knots([[0.4 * length, 0.0], [-0.9 * length, -1.25 * rise]]),
        _ => layout.mounds.push(Mound {
            at: DVec2::new(0.0, -0.5 * length),
            height: -0.4 * rise,
            reach: DVec2::new(16.0, 0.25 * length),
        }),
    }
}

/// Something large a little behind on one side, and two small things a little ahead on the other. A
/// row may close the view behind, or lead the eye down the lane, and a tree may stand over it all.
fn frame(layout: &mut Layout, dressing: &Dressing, half_width: f64, length: f64, rng: &mut Rng) {
    let heavy = side(rng);
    let own = layout.things.len();
    let spot = |aside: f64, back: f64| DVec2::new(aside, -length - back);
    let mut stand = |kind: &String, at: DVec2, to: Option<DVec2>, turn: f64| {
        let thing = Thing {
            kind: Some(kind.clone()),
            at,
            to,
            turn,
            ..Thing::default()
        };
        // A second of the mark's own kind would be taken for it.
        let is_alike = |other: &Spanned<Thing>| name_of(other.as_ref()) == name_of(&thing);
        if !layout.things[..own].iter().any(is_alike) {
            layout.things.push(unspanned(thing));
        }
    };
    let out = half_width + rng.between(2.2, 2.9);
    let at = spot(heavy * out, rng.between(0.5, 2.0));
    stand(
        one_of(&dressing.large, rng),
        at,
        None,
        -heavy * rng.between(5.0, 30.0),
    );
    for (out, back) in [(1.6, -0.8), (3.4, 0.9)] {
        let at = spot(-heavy * (half_width + out), back + rng.between(-0.4, 0.4));
        stand(
            one_of(&dressing.small, rng),
            at,
            None,
            heavy * rng.between(0.0, 35.0),
        );
    }
    let row = one_of(&dressing.rows, rng);
    let back = 3.0 + half_width;
    let aside = heavy * (half_width + 2.0).max(3.4);
    match (3.0 * rng.uniform()) as u32 {
        0 => stand(row, spot(-6.0, back), Some(spot(6.0, back)), 0.0),
        1 => stand(
            row,
            spot(aside, -0.45 * length),
            Some(spot(aside, -2.0)),
            0.0,
        ),
        _ => {}
    }
    if dressing.slope > 0.0 {
        let [near, far] = [[4.5, 4.0], [9.0, 10.0]].map(|[x, z]| spot(heavy * (half_width + x), z));
        layout.woods.push(unspanned(Wood {
            at: near,
            to: far,
            from_mark: false,
            count: (3.0 * rng.uniform()) as u32,
            height: rng.between(6.0, 10.0),
        }));
    }
}

/// A place with the ground about its mark cleared. With a `side` of −1 it is seen in a mirror.
fn surroundings(place: &Layout, side: f64) -> Layout {
    let mut layout = place.clone();
    layout.things.retain(|thing| {
        let thing = thing.as_ref();
        !thing.from_mark || thing.to.is_some() || thing.at.abs().max_element() > CLEARED
    });
    for thing in layout.things.iter_mut().map(Spanned::get_mut) {
        thing.turn *= side;
        for spot in thing.to.iter_mut().chain([&mut thing.at]) {
            spot.x *= side;
        }
    }
    for wood in layout.woods.iter_mut().map(Spanned::get_mut) {
        wood.at.x *= side;
        wood.to.x *= side;
    }
    layout
}
