//! Aiming from any place at any other, while either moves.

use super::search::Search;
use crate::range::Stance;
use crate::rig::check_platform;
use crate::{Error, Range, Rig, Wind};
use glam::{DQuat, DVec2, DVec3};
use windage_mechanics::{Motion, Path};

/// The search ends when the mark, as the arrow arrives, is this near the place aimed at, m.
const MET: f64 = 1e-6;
/// A mark that can be met at all needs far fewer rounds than this.
const ROUNDS: u32 = 24;

/// How to hit a mark, from [`Rig::lead`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lead {
    /// The unit vector to launch along, from full draw.
    pub direction: DVec3,
    /// How long the arrow will fly, s.
    pub time: f64,
    /// Where its tip will meet the mark, m.
    pub place: DVec3,
}

impl Rig {
    /// The low arc for a [`launch_from`](Self::launch_from) that meets the `place` of a `mark`, 0.1
    /// to 2000 m away, whose path keeps the wind's clock. Either may stand still, as a [`Motion`] with
    /// no velocity. It knows of no obstacles.
    ///
    /// Fails with [`Error::OutOfReach`] or [`Error::NoLead`]. An arrow that is not
    /// [stable](Self::is_stable) may get the aim of a point mass, and miss.
    pub fn lead(
        &self,
        from: &Motion,
        mark: &impl Path,
        wind: &(impl Wind + ?Sized),
    ) -> Result<Lead, Error> {
        check_platform(from)?;
        let place_after = |time: f64| mark.at(from.time + time).place;
        // The first guess is for a mark that keeps closing, or fleeing, as it does now.
        let now = mark.at(from.time);
        let (way, distance) = (now.place - from.place).normalize_and_length();
        let closing = self.launch_speed() + (from.velocity - now.velocity).dot(way);
        let mut guess = distance / closing.max(0.5 * self.launch_speed());
        let mut last: Option<(f64, f64)> = None;
        for _ in 0..ROUNDS {
            let lead = self.aim_from(from, place_after(guess), wind)?;
            if place_after(lead.time).distance(lead.place) <= MET {
                return Ok(lead);
            }
            // The secant method, on how late the arrow is.
            let late = lead.time - guess;
            let mut next = lead.time;
            if let Some((last_guess, last_late)) = last
                && late != last_late
            {
                next = guess - late * (guess - last_guess) / (late - last_late);
            }
            last = Some((guess, late));
            guess = next.clamp(0.5 * lead.time, 2.0 * lead.time);
        }
        Err(Error::NoLead)
    }

    /// Searches in axes that are turned about the upright, so that `to` lies downrange.
    fn aim_from(
        &self,
        from: &Motion,
        to: DVec3,
        wind: &(impl Wind + ?Sized),
    ) -> Result<Lead, Error> {
        let line = to - from.place;
        let distance = Range::DISTANCE.check(line.length())?;
        let to_world = DQuat::from_rotation_y(libm::atan2(-line.x, -line.z));
        let to_search = to_world.conjugate();
        let turned_wind = |place: DVec3, time: f64| {
            to_search * wind.velocity(from.place + to_world * place, from.time + time)
        };
        let slope = libm::atan2(line.y, line.with_y(0.0).length());
        let platform = Motion::new(0.0, DVec3::ZERO, to_search * from.velocity);
        let search = Search {
            rig: self,
            stance: &Stance::new(DVec3::ZERO, slope),
            distance,
            wind: &turned_wind,
            spot: DVec2::ZERO,
            platform: Some(platform.turning(DQuat::IDENTITY, to_search * from.omega)),
        };
        let Some(angles) = search.solve()? else {
            return self.as_point_mass()?.aim_from(from, to, wind);
        };
        Ok(Lead {
            direction: to_world * search.stance.direction(angles),
            time: search.time_of_flight(angles),
            place: to,
        })
    }
}
