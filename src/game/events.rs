//! What scripts read: the keys of a shot, and the events of a round.

use super::{Breeze, Played, Round};
use glam::DVec2;
use serde_json::{Value, json};
use windage_archery::{Aim, Quiver, Shot};

pub fn shot(aim: Aim, shot: &Shot) -> Value {
    let impact = shot.impact();
    json!({
        "elevation_deg": aim.elevation.to_degrees(),
        "azimuth_deg": aim.azimuth.to_degrees() + 0.0,
        "bow_turn_deg": shot.bow_turn().to_degrees() + 0.0,
        "hit": shot.struck(),
        "stuck": impact.stuck,
        "score": shot.score(),
        "right_m": shot.crossing().map(|spot| spot.x),
        "up_m": shot.crossing().map(|spot| spot.y),
        "time_s": impact.pose.time,
        "impact_speed_mps": impact.pose.velocity.length(),
        "penetration_m": impact.depth,
        "quiver_hz": shot.quiver().map(Quiver::hz),
        "quiver_amplitude_m": shot.quiver().map(Quiver::amplitude),
    })
}

pub fn ready(round: &Round, time: f64) -> Value {
    let dial = Breeze::read(&round.wind(), time);
    json!({
        "event": "ready",
        "wind_mps": dial.speed,
        "wind_from_deg": dial.from_degrees,
        "distance_m": round.rules().distance,
        "face_radius_m": round.rules().face.radius(),
        "arrows": round.records().len(),
        "total": round.tally().total,
        "setup": round.rules().setup_name,
    })
}

/// For an arrow that has been added to the round.
pub fn hit(round: &Round, played: &Played) -> Value {
    let cause =
        |spot: Option<DVec2>| json!({ "right_m": spot.map(|s| s.x), "up_m": spot.map(|s| s.y) });
    let why = played.why;
    let counts = json!({
        "setup": round.rules().setup_name,
        "arrows": round.records().len(),
        "total": round.tally().total,
        "why": {
            "hold": cause(why.hold),
            "draw": cause(why.draw),
            "bow_turn": cause(why.bow_turn),
            "wind": cause(why.wind),
        },
    });
    joined([
        json!({ "event": "hit" }),
        shot(played.loose.aim, &played.shot),
        counts,
    ])
}

/// One object with the keys of them all, in order.
pub fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    objects
        .into_iter()
        .filter_map(|object| {
            if let Value::Object(keys) = object {
                Some(keys)
            } else {
                None
            }
        })
        .flatten()
        .collect()
}
