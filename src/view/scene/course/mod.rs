//! A station of the course. What looks solid is drawn from the very shapes that are struck.

mod chain;
mod cords;
mod finish;
mod form;
mod herb;
mod lamps;
mod look;
mod movers;
mod paint;
mod patterns;
mod pieces;
mod plants;
mod soil;
mod sunshine;
mod terrain;
mod thicket;

pub use form::Form;
pub use look::Look;
pub use paint::butt;
pub use patterns::patterns;
pub use soil::{RELIEF_SPAN, SOFTENING, squeeze};

use super::blowing::Blowing;
use super::brush::{Brush, Faces};
use super::grass::Sward;
use super::mesh::{Layer, Layers};
use super::silhouettes::Silhouettes;
use super::still::Still;
use super::{Slot, flags, grass, hills};
use crate::view::camera::Lens;
use crate::view::frame_state::{Act, FrameState};
use glam::Vec3;
use soil::Soil;
use sunshine::Sunshine;
use thicket::Thicket;
use windage_game::{Quality, Scenery, Station, Stuff};

/// The part of a station that is looked at from the line, and so is never stretched.
#[derive(Clone, Copy)]
struct Lane {
    /// From the archer to the mark, over the ground, m.
    length: f32,
}

impl Lane {
    /// To each side, and past the mark, m.
    const HALF_WIDTH: f32 = 3.5;
    const BEYOND: f32 = 5.0;
    /// What is within this share of it from the archer is too near to be aimed at.
    const NEAR: f32 = 0.25;

    fn of(station: &Station) -> Self {
        Self {
            length: -station.site.pin.z as f32,
        }
    }

    fn holds(self, place: Vec3) -> bool {
        let along = Self::NEAR * self.length..self.length + Self::BEYOND;
        place.x.abs() < Self::HALF_WIDTH && along.contains(&-place.z)
    }
}

pub struct Course {
    lane: Lane,
    /// The fixed pieces that are in the lane.
    sharp: Vec<Form>,
    lamps: Vec<Form>,
    thicket: Thicket,
    soil: Soil,
}

impl Course {
    /// Adds what does not move to `still`.
    pub fn lay_out(
        station: &Station,
        quality: Quality,
        lens: &Lens,
        silhouettes: &Silhouettes,
        still: &mut Still,
    ) -> Self {
        let look = Look::of(station.place);
        let lane = Lane::of(station);
        let forms = station.site.fixed().map(Form::of);
        let (lamps, forms): (Vec<Form>, Vec<Form>) = forms.partition(Form::is_a_lamp);
        let trees = thicket::trees(station, &forms);
        let solids: Vec<Form> = forms.into_iter().filter(|form| !form.is_a_bush()).collect();
        let sunshine = Sunshine::new(station, &solids, &trees, silhouettes);
        let soil = Soil::new(station, &sunshine, quality);

        let mut layers = Layers::default();
        let mut brush = Brush::new(*lens, &look.light, &mut layers, false);
        brush.faces = Faces::All;
        let (sharp, mut around): (Vec<Form>, Vec<Form>) =
            solids.iter().partition(|form| lane.holds(form.centre));
        brush.solid = Layer::Pieces;
        for form in sharp.iter().filter(|form| !form.is_thin()) {
            form.draw(&mut brush, None);
        }
        still.add(Layer::Pieces, brush.layer(Layer::Pieces));
        // Nearest first, so that from the line little is drawn over.
        around.sort_by(|a, b| a.centre.length().total_cmp(&b.centre.length()));
        brush.solid = Layer::Surroundings;
        for form in &around {
            form.draw(&mut brush, Some(&sunshine));
            still.add(Layer::Surroundings, brush.layer(Layer::Surroundings));
            brush.layer(Layer::Surroundings).clear();
        }
        terrain::lay(still, station, &sharp);
        paint::clout(still, station);
        let (light, sky) = Look::over(station);
        sky.dome(still, &light);
        hills::raise(still, &look.ridges, lane.length, terrain::lowest(station));

        still.paint(Slot::Soil, soil.map.clone());
        still.paint(Slot::Relief, soil.relief.clone());
        Self {
            lane,
            sharp,
            lamps,
            thicket: Thicket::new(station, trees, &soil, quality),
            soil,
        }
    }

    pub fn draw(
        &self,
        brush: &mut Brush,
        state: &FrameState,
        silhouettes: &Silhouettes,
        wind: &Blowing,
    ) {
        let lens = brush.lens;
        for form in self
            .sharp
            .iter()
            .filter(|form| lens.sees(form.centre, form.reach))
        {
            if form.is_thin() {
                form.draw_thin(brush, false);
            } else if form.stuff != Stuff::Leaves {
                // It has as many sides as it was laid out with.
                brush.outline_of(|brush| {
                    let usual = std::mem::replace(&mut brush.solid, Layer::Pieces);
                    form.draw(brush, None);
                    brush.solid = usual;
                });
            }
        }
        self.thicket.draw(brush, self.lane, silhouettes, wind);
        grass::draw(brush, state.quality, &self.soil, wind);
        if let Some((scenery, time)) = on_show(state) {
            movers::draw(brush, &scenery, time, self.lane, &self.soil);
            for cord in scenery.cords(time) {
                cords::draw(brush, &cord, self.soil.floor());
            }
            paint::draw(brush, &scenery, time, &self.sharp);
        }
        lamps::draw(brush, &self.lamps, wind.clock);
        flags::of_a_roving(brush, state, wind);
    }
}

/// The scenery that is on show, and its moment on the wind's clock, s.
pub fn on_show(state: &FrameState) -> Option<(Scenery, f64)> {
    /// Behind a panel, things go round this much of their motion again and again, s.
    const IDLE_ROUND: f64 = 60.0;
    if let Some((_, last)) = state.replayed() {
        return Some((last.outcome.as_ref()?.scenery.clone(), state.time()));
    }
    if let Some((best, time)) = state.trophy() {
        return Some((
            best.outcome.as_ref()?.scenery.clone(),
            best.loose.time + time,
        ));
    }
    let (scenery, time) = state.game.scenery()?;
    let idle = match state.motion.act {
        Act::Home => state.motion.idle % IDLE_ROUND,
        _ => 0.0,
    };
    Some((scenery, time + idle))
}
