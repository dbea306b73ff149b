//! The view that each act wants.

use super::clearance::above_the_ground;
use super::lens::{Camera, WIDE, between_fields, clear_room};
use super::{course, rival};
use crate::view::ease::ease;
use crate::view::frame_state::{Act, FrameState};
use crate::view::replay::Angle;
use glam::{DVec2, Quat, Vec2, Vec3};
use windage_archery::{Range, Shot, Struck};
use windage_game::{EYE, Measure, Outcome, Played, Rules, aimed_at};

/// A decisive arrow is aimed through a field this much narrower.
const INTENT: f32 = 0.88;

/// The field of view at full draw.
pub fn drawn_field(rules: &Rules) -> f32 {
    let venue = &rules.venue;
    ((venue.view() / (venue.distance + EYE.z)) as f32).min(WIDE)
}

/// The field of view on the shooting line, which closes in with the draw.
pub fn aiming_field(state: &FrameState) -> f32 {
    let intent = if state.game.decisive { INTENT } else { 1.0 };
    between_fields(
        WIDE,
        drawn_field(state.rules()) * intent,
        ease(state.motion.zoom as f32),
    )
}

/// For a window of `size` pixels.
pub fn wanted(state: &FrameState, size: Vec2) -> Camera {
    let mut camera = in_the_lane(state, size);
    camera.eye += state.lane();
    camera.at += state.lane();
    camera
}

/// The same, from the feet of whoever shot the arrow that it is on.
fn in_the_lane(state: &FrameState, size: Vec2) -> Camera {
    let is_rivals = state.rules().host().is_some() && state.is_rivals_turn();
    if let Some(last) = state.game.last.filter(|_| state.is_after_the_hit())
        && let Some(outcome) = &last.outcome
    {
        let lift = match ease(state.motion.lift as f32) {
            lift if lift > 0.0 && state.settings.reduced_motion => 1.0,
            lift => lift,
        };
        let on_the_hit = || {
            course::aftermath(state, last, outcome, size).unwrap_or_else(|| close_up(state, last))
        };
        let behind_the_cards =
            || course::stepped_back(state).shifted(size, Vec2::NEG_Y * 0.2 * size.y);
        return match lift {
            0.0 => on_the_hit(),
            1.0 => behind_the_cards(),
            _ => on_the_hit().towards(behind_the_cards(), lift),
        };
    }
    match (state.motion.act, state.game.last) {
        (Act::Flying, Some(last)) if !state.settings.reduced_motion => chasing(state, last, size),
        (Act::Hit, Some(last)) if is_in_the_target(last) => close_up(state, last),
        (Act::Hit, Some(last)) if last.is_aimed_aside() => course::aside(state, last),
        (Act::Hit, Some(last)) => miss(state, last, size),
        (Act::Replay(replay), Some(last)) if matches!(replay.angle, Angle::Loose | Angle::Arc) => {
            whole_arc(state, last, size)
        }
        (Act::Replay(replay), Some(last)) => beside(state, last, replay.angle, size),
        (Act::Flying, _) if is_rivals => rival::portrait(state),
        (Act::Group, _) if state.rules().host().is_some() => rival::at_the_end(state, size),
        (Act::Group, _) if size.x > size.y => {
            group(state, 1.3).shifted(size, Vec2::X * 0.2 * size.x)
        }
        // A contest's ending leaves less room above it than a station's.
        (Act::Group, _) if state.station().is_none() => {
            group(state, 2.5).shifted(size, Vec2::NEG_Y * 0.385 * size.y)
        }
        (Act::Group, _) => group(state, 1.5).shifted(size, Vec2::NEG_Y * 0.3 * size.y),
        // On an upright screen the panel takes the lower part.
        (Act::Home, _) if size.x < size.y => {
            let lift = if state.game.offer.is_empty() {
                0.35
            } else {
                0.17
            };
            on_the_line(state).shifted(size, Vec2::NEG_Y * lift * size.y)
        }
        (Act::Portrait, _) => group(state, 1.25),
        (Act::Aiming, _) if state.rules().host().is_some() => {
            rival::beside(state, on_the_line(state), size)
        }
        (Act::Aiming, _) if !state.settings.reduced_motion => walking_up(state),
        _ => on_the_line(state),
    }
}

fn face(state: &FrameState) -> Vec3 {
    state.game.contest.range().place(DVec2::ZERO).as_vec3()
}

/// Of the face, or of the rings that a station's task has, m.
fn face_radius(state: &FrameState) -> f32 {
    let rules = state.rules();
    let rings = rules
        .station()
        .filter(|station| station.task.measure == Measure::Rings);
    rings.map_or(rules.venue.face.radius(), |station| station.task.bands[0]) as f32
}

/// Turns a level line of sight into this game's.
fn tilt(state: &FrameState) -> Quat {
    Quat::from_rotation_x(state.rules().venue.slope as f32)
}

fn is_in_the_target(last: &Played) -> bool {
    let shot = &last.shot;
    course::is_at_the_mark(last)
        || last.record.split
        || shot.impact().stuck && shot.struck() != Struck::Ground
}

/// Behind the arrow, with the pin's resting place in the middle of the view.
fn on_the_line(state: &FrameState) -> Camera {
    let at = aimed_at(state.game.contest.range(), state.game.hold).as_vec3();
    let turn = Quat::from_rotation_y(-at.x.atan2(-at.z));
    Camera {
        eye: Range::START.as_vec3() + turn * tilt(state) * EYE.as_vec3(),
        at,
        field: aiming_field(state),
    }
}

/// The same, from as far back as there is still to walk to a roving's mark.
fn walking_up(state: &FrameState) -> Camera {
    /// Where the walk sets out from, m.
    const BACK: Vec3 = Vec3::new(0.0, 3.5, 26.0);
    let mut camera = on_the_line(state);
    if state.motion.to_walk > 0.0 {
        let left = (state.motion.to_walk as f32).powi(3);
        camera.eye = above_the_ground(state, camera.eye + BACK * left);
    }
    camera
}

/// Just behind the arrow and to its left, slowing to a halt before it strikes. If it is going to
/// fly past the target, the camera stops short of that, and so keeps it in view.
fn chasing(state: &FrameState, last: &Played, size: Vec2) -> Camera {
    /// How far before a hit it stops, before a prop, and before a target that is missed, m.
    const SHORT_OF_HIT: f64 = 0.6;
    const SHORT_OF_PROP: f64 = 2.5;
    const SHORT_OF_MISS: f64 = 5.0;
    /// The flight's seconds over which it brakes.
    const BRAKING: f64 = 0.06;
    /// The player's seconds for which it stays to see the bow tip, and in which it then catches up.
    const STAYING: f32 = 0.24;
    const CATCHING_UP: f32 = 0.3;
    /// How many times wider the view is in mid flight.
    const RUSH: f32 = 1.22;

    let shot = &last.shot;
    let time = state.shot_time();
    let impact = last.hit().pose;
    let distance = -f64::from(face(state).z);
    // A thing that moves is watched from further back, so that the two are seen to meet.
    let is_stirring = last.outcome.as_ref().is_some_and(Outcome::is_stirring);
    let short_of_hit = if is_stirring {
        SHORT_OF_PROP
    } else {
        SHORT_OF_HIT
    };
    let flies_past = !is_in_the_target(last) && !last.is_aimed_aside() && -impact.tip.z > distance;
    let (stop, subject) = if flies_past {
        (
            impact.time * (distance - SHORT_OF_MISS) / -impact.tip.z,
            face(state),
        )
    } else {
        (
            impact.time - short_of_hit / impact.velocity.length().max(1.0),
            impact.tip.as_vec3(),
        )
    };
    let stop = stop.max(0.0);
    // A parabola rounds off the corner of min(time, stop).
    let braking = (BRAKING.min(stop) - (time - stop).abs()).max(0.0);
    let followed = shot.pose(time.min(stop) - braking * braking / (4.0 * BRAKING));
    let tip = followed.tip.as_vec3();
    let along = followed.velocity.as_vec3().normalize_or(Vec3::NEG_Z);
    // An upright screen has room for the arrow below the target, and not beside it.
    let aside = if size.x > size.y { -0.3 } else { -0.13 };
    let eye =
        tip - along * 1.45 + along.cross(Vec3::Y).normalize_or(Vec3::X) * aside + Vec3::Y * 0.2;
    let arriving = ease((time / stop.max(1e-3)) as f32 * 3.0 - 2.0);
    let chase = Camera {
        eye: above_the_ground(state, eye),
        at: (tip + along * 4.0).lerp(subject, arriving),
        // The view stretches with the speed, and gathers in on the hit.
        field: WIDE * (RUSH + (1.0 - RUSH) * arriving),
    };
    let line = match state.lane() {
        Vec3::ZERO => on_the_line(state),
        _ => rival::portrait(state),
    };
    let since = state.motion.act_time as f32;
    let opening = Camera {
        field: between_fields(line.field, WIDE, 0.6 * ease(since / STAYING)),
        ..line
    };
    opening.towards(chase, ease((since - STAYING) / CATCHING_UP))
}

/// From the sunny side and a little above, where both the shaft and its sway show.
fn close_up(state: &FrameState, last: &Played) -> Camera {
    /// How far from the gold a hit shows beside it as it is, and how much further is allowed for, m.
    const NEAR_THE_GOLD: f32 = 0.3;
    const WIDEST: f32 = 1.0;

    let pose = last.shot.pose(state.shot_time());
    let from_tip = 0.3 * last.arrow.spec().length + last.shot.impact().depth / 2.0;
    let focus = (pose.tip - pose.axis * from_tip).as_vec3();
    let drift = if state.settings.reduced_motion {
        0.0
    } else {
        0.03 * state.motion.act_time as f32
    };
    // A larger face is seen from further off, so that its gold shows with the hit.
    let away = (4.0 * face_radius(state)).max(1.6);
    // So is a hit that is wide, from part of the way towards the gold.
    let to_the_gold = face(state) - pose.tip.as_vec3();
    let wide =
        (to_the_gold.length() - NEAR_THE_GOLD).clamp(0.0, WIDEST) * f32::from(!last.record.split);
    let focus = focus + to_the_gold.normalize_or_zero() * 0.5 * wide;
    let from = Vec3::new(-0.62 - drift, 0.26, 0.75).normalize();
    Camera {
        eye: above_the_ground(state, focus + from * (away + 3.0 * wide)),
        at: focus - Vec3::Y * 0.02,
        field: WIDE * 0.85,
    }
}

/// The arrow where it came to rest, with the target that it missed.
fn miss(state: &FrameState, last: &Played, size: Vec2) -> Camera {
    let face = face(state);
    let shot = &last.shot;
    let rest = shot.pose(shot.duration()).tip.as_vec3();
    let radius = Range::BOSS_RADIUS as f32;
    let mut points = vec![
        rest,
        face + Vec3::Y * radius,
        face - Vec3::X * radius,
        face + Vec3::X * radius,
    ];
    let eye = if rest.z > face.z + 3.0 {
        rest + (rest - face).with_y(0.0).normalize() * 3.4 + Vec3::new(-0.4, 0.7, 0.0)
    } else {
        // From the side that it passed on, so that the boss does not hide it.
        face + Vec3::new(2.2f32.copysign(rest.x), 0.5, 7.0 + 1.5 * rest.x.abs())
    };
    if let Some(spot) = shot.crossing() {
        points.push(state.game.contest.range().place(spot).as_vec3());
    }
    Camera::framing(eye, &points, size, clear_room(size)).no_narrower(0.4)
}

/// From behind the line and off to one side, where the rise and the drift both show.
fn whole_arc(state: &FrameState, last: &Played, size: Vec2) -> Camera {
    let flight_time = last.hit().pose.time;
    let place = |step: u8| {
        last.shot
            .pose(flight_time * f64::from(step) / 12.0)
            .tip
            .as_vec3()
    };
    let mut points: Vec<Vec3> = (0..=12).map(place).collect();
    points.extend([face(state), face(state) - Range::START.as_vec3()]);
    let length = points.iter().map(|point| -point.z).fold(5.0, f32::max);
    let wide = size.x > size.y * 1.3;
    let aside = if wide { 0.075 } else { 0.035 };
    let mut eye = Vec3::new(
        (aside * length).min(18.0),
        1.6 + 0.02 * length,
        0.5 * length,
    );
    if state.surroundings().is_some() {
        // Further back there may be a hill or a barn in the way.
        eye = above_the_ground(state, tilt(state) * Vec3::new(3.0, 2.6, 7.0));
    }
    let room = if wide {
        size * Vec2::new(0.3, 0.22)
    } else {
        size * Vec2::new(0.42, 0.13)
    };
    Camera::framing(eye, &points, size, room)
}

/// Flying along with the arrow and its calm-air ghost.
fn beside(state: &FrameState, last: &Played, angle: Angle, size: Vec2) -> Camera {
    let middle = |shot: &Shot| {
        let pose = shot.pose(state.shot_time());
        (pose.tip - pose.axis * last.arrow.spec().length / 2.0).as_vec3()
    };
    let arrow = middle(&last.shot);
    let apart = (last.calm.as_ref().map_or(arrow, middle) - arrow).clamp_length_max(0.5);
    let focus = arrow + apart / 3.0;
    let from = match angle {
        Angle::Above => Vec3::new(0.0, 1.7, 0.55),
        _ => Vec3::new(1.55, 0.22, 0.2),
    };
    // An upright window has less room between its cards.
    let room = if size.x > size.y { 1.0 } else { 1.25 };
    Camera {
        eye: focus + from * room * (1.0 + 0.6 * apart.length()),
        at: focus - Vec3::Y * 0.05,
        field: WIDE * 0.85,
    }
}

/// The boss from in front, in a view that is so many times as wide as it is.
fn group(state: &FrameState, width: f32) -> Camera {
    if let Some((best, _)) = state.trophy() {
        return course::trophy(state, best, width);
    }
    let mut from = Vec3::new(-1.1, 0.45, 4.5);
    if let Some(station) = state.station() {
        // Only the lane itself is sure to be clear.
        from = (from * station.view as f32 / 3.0).with_x(-0.8);
        return Camera {
            eye: above_the_ground(state, face(state) + from),
            at: face(state),
            field: width * 0.7 * station.view as f32 / from.length(),
        };
    }
    Camera {
        eye: face(state) + from,
        at: face(state),
        field: width * 2.0 * Range::BOSS_RADIUS as f32 / from.length() * 1.15,
    }
}
