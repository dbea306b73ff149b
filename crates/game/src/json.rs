//! What scripts read: the keys of a shot, and the events of a contest.

use crate::modes::{Bout, Call, Contest, Goal, Pick, Run};
use crate::play::{Play, Snapshot};
use crate::request::link;
use crate::shot::Role;
use crate::weather::Breeze;
use crate::world::{Sighting, hold_at};
use glam::DVec2;
use serde_json::{Value, json};
use windage_archery::{Aim, Quiver, Shot};
use windage_notation::Named;

/// The keys of `windage shoot`.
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
        "slant_deg": shot.quiver().map(|quiver| quiver.slant().to_degrees()),
    })
}

/// The same keys for an arrow that the clock took.
fn no_shot() -> Value {
    json!({
        "elevation_deg": null, "azimuth_deg": null, "bow_turn_deg": null, "hit": null,
        "stuck": false, "score": 0, "right_m": null, "up_m": null, "time_s": null,
        "impact_speed_mps": null, "penetration_m": null, "quiver_hz": null, "quiver_amplitude_m": null,
        "slant_deg": null,
    })
}

/// With a `typed_wait`, the wind is as it will be that long into full draw.
pub(crate) fn ready(play: &Play, typed_wait: Option<f64>) -> Value {
    let now = play.snapshot();
    let time = typed_wait.map_or(now.time, |wait| play.typed_time(wait));
    let rules = now.contest.rules();
    let tally = now.contest.tally(now.archer.role());
    let station = rules.station();
    let dial = rules.has_a_dial().then(|| Breeze::read(now.air(), time));
    let is_marked = station.is_none_or(|station| !station.unmarked);
    let ribbons = rules.venue.readings(now.air(), time).ribbons.map(|ribbon| {
        json!({ "downrange_m": ribbon.downrange, "right_mps": ribbon.wind.x, "along_mps": ribbon.wind.y })
    });
    let keys = json!({
        "event": "ready",
        "wind_mps": dial.map(|dial| dial.speed),
        "wind_from_deg": dial.map(|dial| dial.from_degrees),
        "distance_m": is_marked.then_some(rules.venue.distance),
        "face_radius_m": rules.venue.face.radius(),
        "arrows": tally.arrows,
        "total": tally.total,
        "setup": rules.setup_name,
        "mode": rules.mode().name(),
        "archer": now.archer.role(),
        "ribbons": ribbons,
        "drift_m_per_mps": now.kit.advice().map(|advice| advice.across),
        "needs": now.contest.need().map(|need| need.score),
    });
    let station = at_a_station(&now, time).unwrap_or_default();
    joined([
        keys,
        station,
        of_the_run(now.contest),
        of_the_bout(now.contest),
    ])
}

/// How a roving stands. Any other contest has no such keys.
fn of_the_run(contest: &Contest) -> Value {
    let keys = |run: &Run| {
        let gear: Vec<_> = run.gear().all().map(|(gift, _)| gift).collect();
        json!({
            "quiver": run.quiver(),
            "multiplier": run.multiplier(),
            "mark_number": run.mark_number(),
            "marks": run.flag().marks,
            "total": run.flag().total,
            "gear": gear,
            "detour": run.may_take_a_detour(),
        })
    };
    contest.run().map(keys).unwrap_or_default()
}

/// The same for a duel. Its players are counted from 1.
fn of_the_bout(contest: &Contest) -> Value {
    let keys = |bout: &Bout| {
        let goal = bout.goal().map(|goal| match goal {
            Goal::Within(centimetres) => json!({ "within_m": f64::from(centimetres) / 100.0 }),
            Goal::Thing(name) => {
                joined([json!({ "thing": name }), offset(Some(contest.first_hold()))])
            }
        });
        json!({ "player": bout.player() + 1, "letters": bout.letters(), "to_match": goal })
    };
    contest.bout().map(keys).unwrap_or_default()
}

/// What a roving or a duel has on offer.
pub(crate) fn choice(play: &Play) -> Value {
    let option = |pick: &Pick| match pick {
        Pick::Gift(gift) => json!({ "name": gift, "arrows": gift.arrows() }),
        Pick::Mark(card) | Pick::Detour(card) => json!({
            "name": card.kind,
            "place": card.place,
            "distance_m": card.distance_m,
            "wind_mps": card.wind_mps,
            "gusty": card.gusty,
            "moving": card.is_moving(),
            "trick": card.is_a_trick(),
            "stake": card.stake,
        }),
    };
    let picks = &play.offer().picks;
    let is_of_gifts = matches!(picks.first(), Some(Pick::Gift(_)));
    let keys = json!({
        "event": "choice",
        "of": if is_of_gifts { "gift" } else { "mark" },
        "options": picks.iter().map(option).collect::<Vec<_>>(),
    });
    joined([
        keys,
        of_the_run(play.contest()),
        of_the_bout(play.contest()),
    ])
}

/// The task, the choices, and the mark as it will be at `time`.
fn at_a_station(now: &Snapshot, time: f64) -> Option<Value> {
    let (scenery, _) = now.scenery()?;
    let station = &scenery.station;
    let range = now.contest.range();
    let (spot, going) = scenery.mark_on(range, time);
    let is_a_trick = station.is_a_trick();
    let thing = |thing: Sighting| {
        let hold = hold_at(range, thing.place);
        json!({ "name": thing.name, "right_m": hold.x, "up_m": hold.y })
    };
    Some(json!({
        "station": station.number,
        "measure": station.task.measure,
        "bands": (!is_a_trick).then_some(station.task.bands),
        "goal": is_a_trick.then_some(station.task.goal),
        "done": is_a_trick.then(|| scenery.done(time)),
        "things": is_a_trick.then(|| scenery.sightings(time).into_iter().map(thing).collect::<Vec<_>>()),
        "par": is_a_trick.then_some(station.task.par),
        "stars_at": station.task.stars,
        "slope_deg": range.slope().to_degrees(),
        "arrow": now.contest.nocked(),
        "choices": station.arrows,
        "sight_m": now.contest.sight(),
        "mark": { "right_m": spot.x, "up_m": spot.y, "right_mps": going.x, "up_mps": going.y },
    }))
}

fn offset(by: Option<DVec2>) -> Value {
    json!({ "right_m": by.map(|by| by.x), "up_m": by.map(|by| by.y) })
}

/// For the arrow that has just been counted.
pub(crate) fn hit(play: &Play) -> Value {
    let mut now = play.snapshot();
    now.last = play.latest();
    let records = now.contest.records();
    let rules = now.contest.rules();
    let record = records.last().expect("an arrow has been counted");
    let tally = now.contest.tally(record.archer);
    let why = now.last.map(|played| played.why);
    let ghost = now.contest.ghosts().get(records.len() - 1);
    let met = now.last.into_iter().flat_map(|played| &played.met);
    let secret = rules.station().and_then(|station| station.secret.as_ref());
    let counts = json!({
        "setup": rules.setup_name,
        "arrows": tally.arrows,
        "total": tally.total,
        "why": {
            "hold": offset(why.and_then(|why| why.hold)),
            "draw": offset(why.and_then(|why| why.draw)),
            "bow_turn": offset(why.and_then(|why| why.bow_turn)),
            "wind": offset(why.and_then(|why| why.wind)),
            "glance": offset(why.map(|why| why.glance + 0.0)),
        },
        "archer": record.archer,
        "x": record.x,
        "sway": offset(why.map(|why| why.sway + 0.0)),
        "hit": record.hit,
        "score": record.score,
        "right_m": record.right_m,
        "up_m": record.up_m,
        "met": met.map(|(name, _)| name).collect::<Vec<_>>(),
        "split": record.split,
        "secret": secret.filter(|_| record.secret),
        "timed_out": record.hit.is_none(),
        "ghost": ghost.map(|ghost| joined([json!({ "score": ghost.score }), offset(ghost.spot())])),
    });
    let flight = now
        .last
        .map_or_else(no_shot, |played| shot(played.loose.aim, &played.shot));
    let judged = now.last.and_then(|played| {
        let outcome = played.outcome.as_ref()?;
        Some(json!({
            "thing": Some(&outcome.thing).filter(|thing| !thing.is_empty()),
            "figure": outcome.figure,
            "mark": offset(Some(played.why.mark + 0.0)),
            "sight": offset(Some(played.why.sight + 0.0)),
        }))
    });
    let called = now.contest.bout().and_then(|bout| {
        let (player, call) = bout.call()?;
        let call = match call {
            Call::Set => "set",
            Call::NotSet => "not-set",
            Call::Matched => "matched",
            Call::Again(_) => "again",
            Call::Letter => "letter",
        };
        Some(json!({ "player": player + 1, "call": call, "letters": bout.letters() }))
    });
    let left = now.contest.run().map(|run| {
        let points = run.legs().last().map(|leg| leg.points());
        json!({ "points": points, "quiver": run.quiver(), "multiplier": run.multiplier() })
    });
    joined([
        json!({ "event": "hit" }),
        flight,
        counts,
        judged.unwrap_or_default(),
        left.unwrap_or_default(),
        called.unwrap_or_default(),
    ])
}

pub(crate) fn end(contest: &Contest) -> Value {
    let tally = contest.tally(Role::You);
    let ghosts = contest.ghosts();
    json!({
        "event": "end",
        "mode": contest.rules().mode().name(),
        "arrows": tally.arrows,
        "total": tally.total,
        "won": contest.result().map(|result| result.is_gt()),
        "sets": contest.sets().map(|sets| sets.points()),
        "ghost_total": (!ghosts.is_empty()).then(|| contest.ghost_total(ghosts.len())),
        "link": link::write(contest).filter(|_| contest.rules().can_be_sent()),
        "stars": contest.stars(),
        "marks": contest.run().map(|run| run.flag().marks),
        "letters": contest.bout().map(Bout::letters),
    })
}

/// One object with the keys of them all, in order.
pub fn joined(objects: impl IntoIterator<Item = Value>) -> Value {
    let mut joined = serde_json::Map::new();
    for object in objects {
        if let Value::Object(keys) = object {
            joined.extend(keys);
        }
    }
    Value::Object(joined)
}
