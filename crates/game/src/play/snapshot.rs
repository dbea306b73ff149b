//! One moment of a contest, as it is to be shown.

use super::lesson::Lesson;
use super::phase::Phase;
use super::timing;
use crate::kit::Kit;
use crate::modes::{Contest, Entrant, Pick};
use crate::shot::{Attempt, Draw, Played};
use crate::weather::WindReadings;
use crate::world::{Air, Scenery, aimed_at};
use glam::{DVec2, DVec3};
use windage_archery::{Motion, Shot, Wind, WindField};

/// The air of the turn before, which gives way to this turn's without a jump.
#[derive(Clone, Debug)]
pub(crate) struct Fading {
    pub air: Air,
    /// How far its clock is ahead of this turn's, s.
    pub ahead: f64,
    /// How much of it is left, from 1 to 0.
    pub share: f64,
}

/// What the rival beside you is doing with an arrow.
#[derive(Clone, Copy)]
pub struct RivalsShot<'a> {
    /// The arrow, if it has been flown.
    pub played: Option<&'a Played>,
    /// Seconds since its loose, which are negative until then.
    pub clock: f64,
    /// From the start of the draw to the loose, s.
    pub draws_for: f64,
}

/// All that scene, HUD, camera and sound need to know. As a [`Wind`] it is the air on show.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    /// The arrows that count so far.
    pub contest: &'a Contest,
    /// The bow and arrow in hand.
    pub kit: &'a Kit,
    /// Where it has got to.
    pub phase: Phase,
    /// Seconds in that phase, by the player's clock.
    pub phase_time: f64,
    /// The wind's clock, s.
    pub time: f64,
    /// Whose turn it is, or was.
    pub archer: Entrant,
    /// Where they mean to hold the pin, m.
    pub hold: DVec2,
    /// The pull on the string, if there is one.
    pub draw: Option<Draw>,
    /// What a loose now would be.
    pub attempt: Attempt,
    /// The latest arrow to be shot, unless the clock took the one after it.
    pub last: Option<&'a Played>,
    /// In a challenge, the sender's arrow of the same number.
    pub ghost: Option<&'a Shot>,
    /// The moment of those shots that is on show, since the loose, s.
    pub shot_time: f64,
    /// The seconds left for this arrow, while a clock runs.
    pub clock: Option<f64>,
    /// Whether this turn's arrow has struck. It is still flying, as a phase, until its result is known.
    pub has_struck: bool,
    /// Whether the contest can be won or lost by this arrow.
    pub decisive: bool,
    /// What the latest arrow has to teach, if anything.
    pub lesson: Option<Lesson>,
    /// At a rival's ground, their arrow, from its being nocked until the next turn.
    pub rival: Option<RivalsShot<'a>>,
    /// In a roving or a duel, what is to be chosen from.
    pub offer: &'a [Pick],
    pub(crate) air: &'a Air,
    pub(crate) fading: Option<&'a Fading>,
}

impl Wind for Snapshot<'_> {
    fn velocity(&self, place: DVec3, time: f64) -> DVec3 {
        let now = self.air.velocity(place, time);
        match self.fading {
            Some(old) => now.lerp(old.air.velocity(place, time + old.ahead), old.share),
            None => now,
        }
    }
}

impl<'a> Snapshot<'a> {
    /// Whether a roving's mark can be left for an easy one now.
    pub fn may_take_a_detour(&self) -> bool {
        let run = self.contest.run().filter(|_| self.phase != Phase::Flying);
        run.is_some_and(|run| run.may_take_a_detour())
    }

    /// A rival's arrow that counts already, but has yet to be seen to land. Yours is never scored before it.
    pub fn unseen(&self) -> Option<&'a Played> {
        let shot = self
            .rival
            .filter(|_| self.contest.rules().is_side_by_side())?;
        let is_early = matches!(self.phase, Phase::Aiming | Phase::Flying);
        shot.played
            .filter(|played| is_early && shot.clock < played.hit().pose.time)
    }

    /// The air of this turn, with nothing of the last one's in it.
    pub fn air(&self) -> &Air {
        self.air
    }

    /// At a station, its site and the moment of it that is on show, on the wind's clock (s). From
    /// the loose until the next arrow is nocked, that is the latest arrow's.
    pub fn scenery(&self) -> Option<(Scenery, f64)> {
        match (self.phase, self.last) {
            (Phase::Flying | Phase::Landed | Phase::Choosing, Some(last)) => Some((
                last.outcome.as_ref()?.scenery.clone(),
                last.loose.time + self.shot_time,
            )),
            _ => Some((self.contest.scenery()?, self.time)),
        }
    }

    /// Where a mark that moves would be met by an arrow that was `loosed` then on the wind's clock, s.
    pub fn mark_met(&self, loosed: f64) -> Option<Motion> {
        let scenery = self.contest.scenery().filter(Scenery::is_mark_moving)?;
        let arrives = loosed + self.kit.advice()?.flight;
        Some(scenery.loosed_at(loosed).mark(arrives))
    }

    /// Whether the points of the arrow that has just landed are [final](Self::until_final).
    pub fn is_final(&self) -> bool {
        self.until_final() <= 0.0
    }

    /// How long until the points of the arrow that has just landed are final, s. It is below zero
    /// once they are. They wait for whatever the arrow has set moving, if its motion is what scores.
    pub fn until_final(&self) -> f64 {
        if self.phase == Phase::Flying && self.has_struck {
            return f64::INFINITY;
        }
        let landed = self.last.filter(|_| self.phase == Phase::Landed);
        let outcome = landed.and_then(|last| last.outcome.as_ref());
        outcome.map_or(0.0, timing::final_after) - self.phase_time
    }

    /// The dial and the ribbons.
    pub fn wind_readings(&self) -> WindReadings {
        let ribbons = self.contest.rules().venue.ribbons(self.air);
        WindReadings::at(ribbons.map(|ribbon| ribbon.top), self, self.time)
    }

    /// Where the pin is on the face's plane, once the arm and the wind have moved the bow, m.
    pub fn pin(&self) -> DVec2 {
        let range = self.contest.range();
        let azimuth = self.kit.loose(range, self.attempt).aim.azimuth;
        let turn = self.kit.rig().bow_turn(self, azimuth, self.time);
        self.attempt.hold + DVec2::X * (turn * range.distance())
    }

    /// The place that the pin covers, as far off as the mark, m.
    pub fn pinned(&self) -> DVec3 {
        aimed_at(self.contest.range(), self.pin())
    }

    /// Whether the archer has turned so far that the mark is out of the view at full draw.
    pub fn is_turned_away(&self) -> bool {
        self.hold.length() > self.contest.rules().venue.view()
    }

    /// For one who has turned away, where a full draw would strike in calm air, m. The pin is
    /// sighted in only for the mark's distance.
    pub fn calm_mark(&self) -> Option<DVec3> {
        self.draw.filter(|_| self.is_turned_away())?;
        let (range, rig) = (self.contest.range(), self.kit.rig());
        let mut loose = self.kit.loose(range, self.attempt);
        loose.draw = 1.0;
        let (archer, past) = (self.archer.role(), self.contest.past());
        let world = self.contest.world(archer, past, rig.arrow(), loose.time);
        let flight = rig.loose(&WindField::CALM, loose).ok()?;
        let shot = flight.into_shot(range, &WindField::CALM, &world).ok()?;
        Some(shot.passes().first().unwrap_or(shot.impact()).point)
    }

    /// In easy practice, where a full draw loosed now would land, m.
    pub fn landing_mark(&self) -> Option<DVec3> {
        let rules = self.contest.rules();
        let range = self.contest.range();
        if !rules.is_easy_practice() || self.draw.is_none() {
            return None;
        }
        let mut loose = self.kit.loose(range, self.attempt);
        loose.draw = 1.0;
        let shot = self.kit.rig().shoot(range, self.air, loose).ok()?;
        Some(match shot.crossing() {
            Some(spot) => range.place(spot),
            None => shot.impact().pose.tip,
        })
    }
}
