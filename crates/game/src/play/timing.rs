//! How long each phase of a turn is shown, and how fast the world runs in it.

use super::phase::{Phase, SLOWNESS};
use crate::modes::{Contest, Need, Rules};
use crate::shot::{Played, Role};
use crate::world::Outcome;

/// How long one turn's wind takes to give way to the next's, s.
pub(crate) const WIND_CHANGE: f64 = 0.6;
/// How long a hit is dwelt on, s: an ordinary one, one that is savoured, one that ends a set or a
/// contest, and any of them when the archer is already asking to draw.
const ORDINARY: f64 = 1.0;
const SAVOURED: f64 = 2.6;
const CLOSING: f64 = 2.0;
const HURRIED: f64 = 0.5;
/// A roving's and a duel's have more to be read, s.
const WITH_NEWS: f64 = 1.6;
/// An ordinary hit catches for an instant, so that the camera arrives while it still quivers. The
/// world falls this far behind, nearly all of it in the second time, s.
const CATCH: f64 = 0.25;
const CATCH_TIME: f64 = 0.3;
/// A thing that is split or shattered catches for longer, s.
const BREAKS_CATCH: f64 = 1.1;
/// The longest that a measured body is watched before its points are given, s.
const LONGEST_STIR: f64 = 5.5;
/// Once they are, things are watched for at least the first of these, and while they move briskly
/// for up to the second, s.
const TO_READ: [f64; 2] = [1.2, 2.8];
/// A rival's arrow is shown this many times faster than life, unless it is decisive.
const RIVALS_HASTE: f64 = 1.8;
/// The last so many seconds of a decisive arrow's flight are shown this many times slower.
const SUSPENSE: f64 = 0.16;
const SUSPENSE_SLOWNESS: f64 = 7.0;
/// Once the next arrow is nocked, the last is shown as it is this long after it came to rest, s.
const LONG_AFTER: f64 = 60.0;

/// How an arrow that has landed is shown.
#[derive(Clone, Copy)]
enum CloseUp {
    Ordinary,
    /// In slow motion.
    Savoured,
    /// For so many seconds, since it has set something moving. The world falls behind by the `catch`, s.
    Stirring {
        seconds: f64,
        catch: f64,
    },
}

pub(crate) struct Timing {
    pub phase: Phase,
    /// Seconds in this phase, by the player's clock.
    pub time: f64,
    /// Whether the contest can be won or lost by this turn's arrow.
    pub decisive: bool,
    /// Whether the arrow has been seen to strike. It counts only once its result is known, so
    /// where it has set many things moving it can be a while in the phase of flying yet.
    pub has_struck: bool,
    close_up: CloseUp,
}

impl Timing {
    /// At the start of the contest's next turn.
    pub fn before(contest: &Contest) -> Self {
        Self {
            phase: match contest.to_shoot() {
                Some(_) => Phase::Aiming,
                None if contest.is_finished() => Phase::Over,
                None => Phase::Choosing,
            },
            time: 0.0,
            decisive: contest.need().is_some_and(Need::decides),
            has_struck: false,
            close_up: CloseUp::Ordinary,
        }
    }

    pub fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.time = 0.0;
    }

    /// The `last` arrow has struck, and time goes by from then.
    pub fn strike(&mut self, last: &Played) {
        self.has_struck = true;
        self.time = 0.0;
        self.close_up = CloseUp::Stirring {
            seconds: f64::INFINITY,
            catch: last.outcome.as_ref().map_or(CATCH, catch),
        };
    }

    /// The `last` arrow has been counted, or else the clock has taken one. Slow motion is kept
    /// for a gold in practice, an arrow that could decide a contest, and one that splits another.
    pub fn land(&mut self, last: Option<&Played>, rules: &Rules) {
        self.phase = Phase::Landed;
        let Some(last) = last else {
            self.time = 0.0;
            return;
        };
        let is_a_practice_gold = !rules.is_a_contest() && rules.venue.is_gold(last.record.score);
        self.close_up = match &last.outcome {
            _ if last.record.split => CloseUp::Savoured,
            Some(outcome) if outcome.is_stirring() => {
                let [least, most] = TO_READ.map(|after| final_after(outcome) + after);
                let catch = catch(outcome);
                let seconds = (outcome.calms() + catch).clamp(least, most).max(CLOSING);
                CloseUp::Stirring { seconds, catch }
            }
            _ if last.shot.quiver().is_some() && (is_a_practice_gold || self.decisive) => {
                CloseUp::Savoured
            }
            _ => CloseUp::Ordinary,
        };
    }

    /// Gives the seconds that pass in the world, which are fewer in slow motion.
    pub fn advance(&mut self, dt: f64) -> f64 {
        let before = self.since_the_hit();
        self.time += dt;
        if self.has_struck || self.phase == Phase::Landed {
            self.since_the_hit() - before
        } else {
            dt
        }
    }

    /// Once an arrow has landed, the seconds that have passed in the world.
    fn since_the_hit(&self) -> f64 {
        match self.close_up {
            CloseUp::Ordinary => self.time + CATCH * libm::expm1(-self.time / CATCH_TIME),
            CloseUp::Savoured => self.time / SLOWNESS,
            CloseUp::Stirring { catch, .. } => self.time + catch * libm::expm1(-self.time / catch),
        }
    }

    fn dwell(&self, contest: &Contest) -> f64 {
        let ends_a_set = contest.sets().is_some_and(|sets| sets.result().is_some());
        match self.close_up {
            CloseUp::Stirring { seconds, .. } => seconds,
            CloseUp::Savoured => SAVOURED,
            CloseUp::Ordinary if ends_a_set || contest.is_finished() => CLOSING,
            CloseUp::Ordinary if contest.has_many_marks() => WITH_NEWS,
            CloseUp::Ordinary => ORDINARY,
        }
    }

    /// The moment of the latest shot that is on show, since its loose, s.
    pub fn shot_time(&self, last: Option<&Played>) -> f64 {
        let Some(last) = last else { return 0.0 };
        let impact = last.hit().pose.time;
        match self.phase {
            Phase::Aiming | Phase::Over => last.shot.duration() + LONG_AFTER,
            Phase::Flying if self.has_struck => impact + self.since_the_hit(),
            Phase::Flying if self.decisive => {
                let slow_for = (self.time - (impact - SUSPENSE).max(0.0)).max(0.0);
                (self.time - slow_for + slow_for / SUSPENSE_SLOWNESS).min(impact)
            }
            Phase::Flying if last.record.archer == Role::Rival && last.outcome.is_none() => {
                (self.time * RIVALS_HASTE).min(impact)
            }
            Phase::Flying => self.time.min(impact),
            Phase::Landed | Phase::Choosing => impact + self.since_the_hit(),
        }
    }

    /// Whether a flight or a hit has been shown for long enough.
    pub fn has_run(&self, last: Option<&Played>, contest: &Contest, hurried: bool) -> bool {
        match self.phase {
            Phase::Flying => last.is_none_or(|shown| self.shot_time(last) >= shown.hit().pose.time),
            Phase::Landed if hurried => self.time >= HURRIED,
            Phase::Landed => self.time >= self.dwell(contest),
            Phase::Aiming | Phase::Choosing | Phase::Over => false,
        }
    }
}

/// How long after a hit its points are given, s.
pub(crate) fn final_after(outcome: &Outcome) -> f64 {
    match outcome.settles() {
        0.0 => 0.0,
        settles if outcome.scenery.station.is_a_trick() => settles + catch(outcome),
        settles => (settles + catch(outcome)).min(LONGEST_STIR),
    }
}

fn catch(outcome: &Outcome) -> f64 {
    if outcome.stuff.is_fragile() {
        BREAKS_CATCH
    } else {
        CATCH
    }
}
