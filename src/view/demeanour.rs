//! What the rival beside you is doing at one moment. The figure, the camera and the speech all go by it.

use super::ease::ease;
use crate::words::rivals::Occasion;
use windage_game::{Draw, Phase, Played, Rival, Role, Snapshot};

/// The camera is on their greeting for the first of these, and its words stay for the second, s.
const GREETS_FOR: [f64; 2] = [2.2, 5.0];
/// The bow takes this long to come up, and to go down, s.
const RAISING: f32 = 0.5;
/// The follow-through is kept until this long after the hit, s.
const FOLLOWS_FOR: f32 = 0.3;
/// They show what they think of an arrow for this long, s.
const REACTS_FOR: f32 = 2.8;

#[derive(Clone, Copy, Default)]
pub struct Demeanour {
    /// From 0 with the bow down to 1 with it on the target, and the share of the stroke that is drawn.
    pub raised: f32,
    pub pull: f32,
    /// Seconds since the loose, once the arrow has gone.
    pub loosed: Option<f32>,
    /// From −1 in despair to 1 in delight.
    pub mood: f32,
    /// From 0 to 1.
    pub waving: f32,
    pub says: Option<Occasion>,
}

/// The seconds since a match began, until you shoot in it or they have.
fn since_meeting(game: &Snapshot) -> Option<f64> {
    let is_fresh = game.last.is_none() && game.contest.tally(Role::You).arrows == 0;
    (is_fresh && game.phase == Phase::Aiming).then_some(game.phase_time)
}

/// Whether the camera should be on them, and not on your target.
pub fn has_the_stage(game: &Snapshot) -> bool {
    let is_greeting = since_meeting(game).is_some_and(|since| since < GREETS_FOR[0]);
    let is_untouched = game.draw.is_none() && game.hold == glam::DVec2::ZERO;
    game.contest.rules().host().is_some()
        && (game.archer.role() == Role::Rival || is_greeting && is_untouched)
}

impl Demeanour {
    pub fn of(game: &Snapshot, rival: Rival) -> Self {
        if let Some(result) = game.contest.result().filter(|_| game.phase == Phase::Over) {
            return Self {
                loosed: Some(f32::INFINITY),
                mood: if result.is_lt() { 1.0 } else { -1.0 },
                ..Self::default()
            };
        }
        let theirs = game.last.filter(|last| last.record.archer == Role::Rival);
        let mut demeanour = match (game.rival, theirs) {
            (Some(shot), _) if shot.clock < 0.0 => {
                Self::drawing((shot.clock + shot.draws_for) as f32)
            }
            (Some(shot), _) if let Some(played) = shot.played => {
                Self::after(rival, played, shot.clock)
            }
            (_, Some(last)) if game.phase == Phase::Aiming => {
                let lowered = last.hit().pose.time + f64::from(FOLLOWS_FOR + RAISING);
                Self::after(rival, last, lowered + game.phase_time)
            }
            _ => Self::default(),
        };
        if let Some(since) = since_meeting(game).filter(|&since| since < GREETS_FOR[1]) {
            demeanour.waving =
                ease(3.0 * (GREETS_FOR[0] - since) as f32) * (1.0 - demeanour.raised);
            demeanour.says = demeanour.says.or(Some(Occasion::Greeting));
        }
        demeanour
    }

    /// So many seconds into the draw, which are negative before it.
    fn drawing(time: f32) -> Self {
        Self {
            raised: ease(time / RAISING),
            pull: ease(time / Draw::TIME as f32),
            ..Self::default()
        }
    }

    /// So many seconds `since` the loose of an arrow.
    fn after(rival: Rival, played: &Played, since: f64) -> Self {
        let watched = (since - played.hit().pose.time) as f32 - FOLLOWS_FOR;
        let [poor, fine] = rival.hopes();
        let (mood, occasion) = match played.record.score {
            score if score >= fine => (1.0, Some(Occasion::Good)),
            score if score <= poor => (-1.0, Some(Occasion::Bad)),
            _ => (0.0, None),
        };
        Self {
            raised: 1.0 - ease(watched / RAISING),
            loosed: Some(since as f32),
            mood: mood * ease(watched / RAISING) * ease((REACTS_FOR - watched) / RAISING),
            says: occasion.filter(|_| (0.0..REACTS_FOR + 1.0).contains(&watched)),
            ..Self::default()
        }
    }
}
