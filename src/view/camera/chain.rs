//! The view that follows a chain of events, from the hit to wherever things are moving.

use super::clearance::above_the_ground;
use super::lens::{Camera, WIDE};
use crate::view::frame_state::FrameState;
use glam::{DQuat, DVec3, Vec2};
use windage_game::{Action, Outcome, Stuff};

/// It looks this far ahead of what is on show, and over about this long a stretch, s.
const AHEAD: f64 = 0.2;
const STRETCH: f64 = 0.45;
/// It stays on the hit for about this long, s.
const ON_THE_HIT: f64 = 0.22;
/// What it shows round a hit, round a fruit that splits, and at the most, m.
const HIT: f64 = 0.7;
const FRUIT: f64 = 0.16;
const WIDEST: f64 = 3.2;
/// The view of a fruit widens no faster than this, m/s.
const PARTING: f64 = 0.45;

/// For an arrow that has set props moving, at the moment on show. It depends on that moment alone,
/// so a replay can be scrubbed.
pub fn following(state: &FrameState, outcome: &Outcome, size: Vec2) -> Camera {
    let since = if state.settings.reduced_motion {
        outcome.settles()
    } else {
        (state.shot_time() - outcome.hit.pose.time).max(0.0)
    };
    let action = outcome.scenery.action();
    let hit = Action {
        time: outcome.time(),
        centre: outcome.hit.point,
        reach: if outcome.stuff == Stuff::Fruit {
            FRUIT
        } else {
            HIT
        },
        speed: 1.0,
    };
    let weight = |action: &Action| {
        let off = (action.time - hit.time - since - AHEAD) / STRETCH;
        action.speed.min(2.0) / (1.0 + off * off).powi(3)
    };
    let on_the_hit = 1e-9 + 60.0 * (-(since / ON_THE_HIT).powi(2)).exp();
    let weighed: Vec<(f64, &Action)> = action
        .iter()
        .map(|action| (weight(action), action))
        .chain([(on_the_hit, &hit)])
        .collect();
    let whole: f64 = weighed.iter().map(|(weight, _)| weight).sum();
    let centre = weighed
        .iter()
        .map(|(weight, action)| *weight * action.centre)
        .sum::<DVec3>()
        / whole;
    let spread = |(weight, action): &(f64, &Action)| {
        weight * (action.reach + action.centre.distance(centre))
    };
    let widest = match outcome.stuff {
        Stuff::Fruit => (FRUIT + PARTING * since).min(WIDEST),
        _ => WIDEST,
    };
    let reach = (weighed.iter().map(spread).sum::<f64>() / whole).clamp(hit.reach, widest);

    // What runs away from the archer is seen from further round.
    let back = -outcome
        .hit
        .pose
        .velocity
        .with_y(0.0)
        .normalize_or(DVec3::NEG_Z);
    let runs = (centre - hit.centre).dot(-back).clamp(0.0, 2.0);
    // A fruit's cut faces show from the side, where nothing that the arrow came past is in the way.
    let angle = match outcome.stuff {
        Stuff::Fruit => (0.6 + 1.6 * since).min(1.35),
        _ => 0.4 + 0.18 * runs,
    };
    let round = DQuat::from_rotation_y(-angle) * back;
    let room = if size.x > size.y { 3.9 } else { 4.3 };
    let from = (round + DVec3::Y * 0.3).normalize() * (0.25 + room * reach);
    Camera {
        eye: above_the_ground(state, (centre + from).as_vec3()),
        at: centre.as_vec3(),
        field: WIDE,
    }
}
