//! What the camera does differently at a station, where the ground slopes and the mark may move.

use super::chain;
use super::clearance::above_the_ground;
use super::lens::{Camera, WIDE, clear_room};
use crate::view::frame_state::FrameState;
use glam::{DVec2, DVec3, Vec2, Vec3};
use windage_archery::Range;
use windage_game::{EYE, Measure, Outcome, Played};

/// How many moments of a prop's motion are kept in view, and how far apart they are, s.
const MOMENTS: u8 = 12;
const APART: f64 = 0.25;

/// Whether it came to the task's thing or near it, so that one view can hold both.
pub fn is_at_the_mark(last: &Played) -> bool {
    let outcome = last.outcome.as_ref();
    outcome.is_some_and(|outcome| outcome.figure.is_some() || outcome.is_stirring())
}

/// The view of what an arrow has done, unless the usual close-up serves.
pub fn aftermath(
    state: &FrameState,
    last: &Played,
    outcome: &Outcome,
    size: Vec2,
) -> Option<Camera> {
    if outcome.has_disturbed_the_props() {
        return Some(chain::following(state, outcome, size));
    }
    let impact = last.hit();
    let hit = impact.point.as_vec3();
    let struck_at = last.loose.time + impact.pose.time;
    let task = outcome.task();
    let mark = outcome.scenery.mark(struck_at).place.as_vec3();
    let (points, from) = if outcome.is_stirring() {
        (stirred(last), side_to_watch_from(task.measure))
    } else if last.record.split {
        return None;
    } else if last.is_aimed_aside() || last.record.secret {
        return Some(aside(state, last));
    } else if task.measure == Measure::Clout {
        let ring = task.bands[2] as f32;
        let points = vec![
            hit,
            mark - Vec3::X * ring,
            mark + Vec3::X * ring,
            mark + Vec3::Y * 3.0,
        ];
        (points, Vec3::new(-0.25, 0.6, 1.0))
    } else if outcome.figure.is_some() && impact.stuck {
        return None;
    } else {
        return Some(miss(state, last, mark, size));
    };
    let middle = points.iter().sum::<Vec3>() / points.len() as f32;
    let reach = points
        .iter()
        .map(|point| point.distance(middle))
        .fold(0.6, f32::max);
    let eye = above_the_ground(state, middle + from.normalize() * (2.0 + 2.6 * reach));
    let camera = Camera::framing(eye, &points, size, clear_room(size) * 1.25);
    Some(camera.no_narrower(0.6 * WIDE))
}

/// The mark with what stands round it, from a little way back along the lane, which is sure to be clear.
pub fn stepped_back(state: &FrameState) -> Camera {
    /// m.
    const BACK: f32 = 9.0;
    let at = state.game.contest.range().place(DVec2::ZERO).as_vec3();
    let lane = (Range::START + EYE).as_vec3() - at;
    Camera {
        eye: above_the_ground(state, at + lane.clamp_length_max(BACK)),
        at,
        field: 0.7 * WIDE,
    }
}

/// An arrow that was not meant for the mark, in whatever it struck.
pub fn aside(state: &FrameState, last: &Played) -> Camera {
    let hit = last.hit();
    let back = -hit
        .pose
        .velocity
        .as_vec3()
        .with_y(0.0)
        .normalize_or(Vec3::NEG_Z);
    let at = hit.point.as_vec3();
    Camera {
        eye: above_the_ground(
            state,
            at + back * 3.2 + back.cross(Vec3::Y) * 1.2 + Vec3::Y * 0.5,
        ),
        at,
        field: WIDE,
    }
}

/// Where the arrow and the thing that it has set moving go in the next seconds.
fn stirred(last: &Played) -> Vec<Vec3> {
    // A thing that is knocked far is followed only this far from the hit, m.
    const FURTHEST: f64 = 3.0;
    let impact = last.shot.impact();
    let length = last.arrow.spec().length;
    let near = |place: DVec3| impact.point + (place - impact.point).clamp_length_max(FURTHEST);
    let mut points = vec![impact.point + DVec3::Y * 0.5, impact.point - DVec3::Y * 0.4];
    // An arrow that has glanced off is not followed.
    if impact.stuck {
        for moment in 0..MOMENTS {
            let pose = last.pose(impact.pose.time + APART * f64::from(moment));
            points.extend([near(pose.tip), near(pose.tip - pose.axis * length)]);
        }
    }
    points.into_iter().map(|point| point.as_vec3()).collect()
}

/// A swing downrange shows from the side, and a turn about the upright from above.
fn side_to_watch_from(measure: Measure) -> Vec3 {
    match measure {
        Measure::Swing => Vec3::new(-1.0, 0.15, 0.5),
        Measure::Turns | Measure::Twist => Vec3::new(-0.3, 0.45, 1.0),
        _ => Vec3::new(-0.55, 0.25, 1.0),
    }
}

/// The arrow in whatever stopped it, or where it passed the mark, and the mark with it.
fn miss(state: &FrameState, last: &Played, mark: Vec3, size: Vec2) -> Camera {
    let hit = last.shot.impact().point.as_vec3();
    let velocity = last.shot.impact().pose.velocity.as_vec3();
    let back = -velocity.normalize_or(Vec3::NEG_Z);
    let mut points = vec![mark + Vec3::ONE * 0.6, mark - Vec3::ONE * 0.6];
    let eye = match last.record.spot() {
        Some(spot) => {
            let passed = state.game.contest.range().place(spot).as_vec3();
            points.push(passed);
            mark + back * (7.0 + 1.5 * spot.length() as f32) + Vec3::X * 1.5f32.copysign(passed.x)
        }
        None => {
            points.push(hit);
            hit + back * 4.0 + Vec3::new(0.9, 0.0, 0.0)
        }
    };
    let eye = above_the_ground(state, eye);
    Camera::framing(eye, &points, size, clear_room(size)).no_narrower(0.4)
}

/// An arrow in a prop, from far enough aside to show its shaft, in a view so many times as wide.
pub fn trophy(state: &FrameState, best: &Played, width: f32) -> Camera {
    /// What is shown of the two, m.
    const ACROSS: f32 = 1.6;
    let at = best.shot.impact().point.as_vec3();
    // Only the lane itself is sure to be clear.
    let aside = if at.x < -1.0 { 1.8 } else { -1.8 };
    let from = Vec3::new(aside, 0.4, 2.6);
    Camera {
        eye: above_the_ground(state, at + from),
        at,
        field: width * ACROSS / from.length(),
    }
}
