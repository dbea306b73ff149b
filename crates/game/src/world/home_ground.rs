//! A rival's ground: one of the course's places, made level and still, with a lane for each archer.

use super::built_in::PLACES;
use super::contacts::meet_the_fixtures;
use super::definition::{Definition, Place};
use super::met::soonest;
use super::station::Station;
use super::things::{kind_of, name_of};
use glam::DVec3;
use std::sync::Arc;
use toml::Spanned;
use windage_archery::{Contact, Range, Surroundings, Sweep};
use windage_notation::Named;

/// From your place on the line to a rival's, and from your target to theirs, m.
pub const RIVALS_LANE: DVec3 = DVec3::new(-1.6, 0.0, 0.0);

/// The station that holds a `place` round targets at a `distance`, m. It is never shot as one, so its
/// task is only a peg under the turf.
pub(crate) fn home_ground(place: Place, distance: f64) -> Arc<Station> {
    let text = format!(
        r#"place = "{}"
        bow = "recurve"
        view = 4
        weather = {{ speed = 0 }}
        task = {{ thing = "peg", mark = [0, 1.3, 0], measure = "heart", bands = [3, 2, 1] }}
        layout.things = [{{ name = "peg", at = [0, {}], pieces = [{{ ball = 0.01, at = [0, -0.5, 0] }}] }}]"#,
        place.name(),
        -distance
    );
    let mut layout = PLACES[place.name()].clone();
    layout.rolling = 0.0;
    for placed in layout.things.iter_mut().map(Spanned::get_mut) {
        let Ok(kind) = kind_of(placed).cloned() else {
            continue;
        };
        placed.name = name_of(placed).into();
        placed.length = kind.length;
        placed.pieces = kind.pieces;
        placed
            .pieces
            .extend(kind.body.into_iter().flat_map(|body| body.pieces));
        (placed.kind, placed.body) = (None, None);
    }
    let definition: Definition = toml::from_str(&text).expect("its text is the game's own");
    let station = Station::assemble(None, place.name().into(), &text, definition, &layout);
    Arc::new(station.expect("a test builds each rival's ground"))
}

/// What is round one archer's lane there: the place's things, and the other's target.
#[derive(Clone, Copy)]
pub(crate) struct Neighbourhood<'a> {
    pub ground: &'a Station,
    /// Where this archer stands, m.
    pub lane: DVec3,
}

impl Neighbourhood<'_> {
    /// A `sweep` is from this archer's own feet, as their `range` is.
    pub fn meet(self, range: &Range, sweep: Sweep) -> Option<Contact> {
        let moved = |by: DVec3| {
            let mut moved = sweep;
            (moved.from, moved.to) = (sweep.from + by, sweep.to + by);
            moved
        };
        let other = RIVALS_LANE - self.lane;
        let thing = meet_the_fixtures(&self.ground.site, moved(self.lane));
        soonest([thing, range.meet(moved(self.lane - other))])
    }
}
