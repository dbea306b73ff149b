//! A flight put away in mid-air, and taken up again.

use super::Flight;
use super::departure::Departure;
use crate::flex::Kick;
use crate::{Error, Surroundings, Wind};
use glam::DVec3;
use windage_mechanics::Limit;

/// An arrow in mid-air, as plain data, from [`Flight::save`]. With the `serde` feature it can be
/// stored, and what one release stores every later one reads.
///
/// It is the start of the step that the arrow was in. So it goes on, to the last bit, as the arrow
/// would have, if the format keeps every digit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SavedFlight {
    pub(crate) loosed_at_s: f64,
    /// Since the loose: when it was saved, and when that step began.
    time_s: f64,
    step_began_s: f64,
    centre_m: DVec3,
    velocity_mps: DVec3,
    axis: DVec3,
    swing_radps: DVec3,
    roll_rad: f64,
    spin_radps: f64,
    /// How the nock's flexing began, at the loose.
    bend_m: DVec3,
    bend_mps: DVec3,
}

impl Flight {
    /// The arrow as plain data, or `None` once it has struck something.
    pub fn save(&self) -> Option<SavedFlight> {
        if self.impact().is_some() {
            return None;
        }
        Some(SavedFlight {
            loosed_at_s: self.loosed_at,
            time_s: self.time,
            step_began_s: self.from.time,
            centre_m: self.from.centre.get(),
            velocity_mps: self.from.velocity.get(),
            axis: self.from.axis.get(),
            swing_radps: self.from.swing.get(),
            roll_rad: self.from.roll,
            spin_radps: self.from.spin,
            bend_m: self.flex.kick.offset,
            bend_mps: self.flex.kick.rate,
        })
    }
}

impl SavedFlight {
    /// The motion that it is taken up with.
    pub(crate) fn departure(&self) -> Result<Departure, Error> {
        self.check()?;
        Ok(Departure {
            axis: self.axis,
            velocity: self.velocity_mps,
            swing: self.swing_radps,
            spin: self.spin_radps,
            bend: Kick {
                offset: self.bend_m,
                rate: self.bend_mps,
            },
            ..Departure::default()
        })
    }

    /// Brings a `flight` that has just left with that motion to where this one was.
    pub(crate) fn restore(
        &self,
        mut flight: Flight,
        wind: &(impl Wind + ?Sized),
        obstacles: &(impl Surroundings + ?Sized),
    ) -> Result<Flight, Error> {
        flight.to.time = self.step_began_s;
        flight.to.centre = self.centre_m.into();
        flight.to.roll = self.roll_rad;
        flight.from = flight.to;
        flight.step(self.time_s, wind, obstacles)?;
        Ok(flight)
    }

    /// What was stored may have been damaged.
    fn check(&self) -> Result<(), Error> {
        let began = self.step_began_s;
        let at_most = |name, most, unit| Limit::new(name, 0.0, most, unit);
        Limit::new("the saved loose's time", -1e12, 1e12, "s").check(self.loosed_at_s)?;
        at_most("the saved step's time", 200.0, "s").check(began)?;
        Limit::new("the saved time", began, began + 1.0, "s").check(self.time_s)?;
        at_most("the saved distance from the origin", 2e8, "m").check(self.centre_m.length())?;
        at_most("the saved speed", 1e4, "m/s").check(self.velocity_mps.length())?;
        Limit::new("the saved axis's length", 0.999, 1.001, "").check(self.axis.length())?;
        at_most("the saved swing", 1e5, "rad/s").check(self.swing_radps.length())?;
        at_most("the saved roll", 1e9, "rad").check(self.roll_rad.abs())?;
        at_most("the saved spin", 1e7, "rad/s").check(self.spin_radps.abs())?;
        at_most("the saved bend", 1.0, "m").check(self.bend_m.length())?;
        at_most("the saved bend's speed", 1e4, "m/s").check(self.bend_mps.length())?;
        Ok(())
    }
}
