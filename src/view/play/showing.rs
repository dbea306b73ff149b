//! What the state of play puts on show: which moment, in what wind, and where the pin is.

use super::{Last, Phase, Play, SLOWNESS, WIND_CHANGE};
use crate::game::{Attempt, Difficulty, Played};
use glam::{DVec2, DVec3};
use windage_archery::Wind;

impl Play {
    /// Whether the world runs in slow motion.
    pub fn is_slow(&self) -> bool {
        let quivers = self
            .last
            .as_ref()
            .is_some_and(|last| last.played.shot.quiver().is_some());
        matches!(self.phase, Phase::Replay { .. }) || self.phase == Phase::CloseUp && quivers
    }

    /// The moment of the latest shot that is on show, since its loose.
    pub fn shot_time(&self) -> f64 {
        let Some(Last {
            played: Played { shot, .. },
            ..
        }) = &self.last
        else {
            return 0.0;
        };
        let impact = shot.impact().pose.time;
        match self.phase {
            Phase::Aiming => shot.duration() + 60.0,
            Phase::Flying => self.phase_time.min(impact),
            Phase::CloseUp => {
                impact + self.phase_time / if self.is_slow() { SLOWNESS } else { 1.0 }
            }
            Phase::Replay { .. } => (self.phase_time / SLOWNESS) % (impact + 0.2),
        }
    }

    /// The wind on show, and its clock. The flags, the grass, the dial and the sound all read this.
    pub fn wind(&self) -> (impl Wind + '_, f64) {
        let (now, blend, time) = match (self.phase, &self.last) {
            (Phase::Replay { .. }, Some(Last { played, .. })) => {
                (&played.wind, 1.0, played.loose.time + self.shot_time())
            }
            _ => (
                &self.wind,
                (self.earlier_wind.1 / WIND_CHANGE).min(1.0),
                self.time,
            ),
        };
        let field = move |place: DVec3, time: f64| match blend {
            1.0 => now.velocity(place, time),
            _ => self
                .earlier_wind
                .0
                .velocity(place, time)
                .lerp(now.velocity(place, time), blend),
        };
        (field, time)
    }

    /// Where the pin is on the face's plane, once shake and wind have moved the bow.
    pub fn pin(&self) -> DVec2 {
        let (attempt, round) = (self.attempt(), self.round());
        let turn =
            round
                .rig()
                .bow_turn(&self.wind().0, round.loose(attempt).aim.azimuth, self.time);
        attempt.hold + DVec2::X * (turn * round.rules().distance)
    }

    /// On easy, where a full draw loosed now would land.
    pub fn landing_mark(&self) -> Option<DVec3> {
        let round = self.round();
        let loose = round.loose(Attempt {
            draw: 1.0,
            ..self.attempt()
        });
        let shown = round.rules().difficulty == Difficulty::Easy
            && self.phase == Phase::Aiming
            && self.zoom > 0.5;
        let shot = shown
            .then(|| round.rig().shoot(round.range(), &self.wind, loose))?
            .ok()?;
        Some(
            shot.crossing()
                .map_or(shot.impact().pose.tip, |spot| round.range().place(spot)),
        )
    }
}
