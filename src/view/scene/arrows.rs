//! Which arrows are on the field: standing, flying, quivering, and as ghosts.

use super::brush::{Brush, Ring, ring};
use super::course;
use super::floor::Floor;
use super::mesh::rgb;
use super::shaft::{Butt, GOLD, Placed};
use crate::view::frame_state::{Act, FrameState};
use crate::view::replay::Angle;
use glam::Vec3;
use windage_archery::Shot;
use windage_game::{MOST_STANDING, Phase, Played, Record};

const PALE: Vec3 = rgb([170, 224, 255]);

pub fn draw(brush: &mut Brush, state: &FrameState, butt: Option<Butt>) {
    let floor = Floor::of(state);
    let lane = |record: &Record| state.rules().lane_of(record.archer).as_vec3();
    let standing: Vec<(Vec3, Placed)> = standing(state)
        .into_iter()
        .map(|record| (lane(record), at_rest(state, record)))
        .collect();
    let time = state.shot_time();
    for (lane, arrow) in &standing {
        brush.shifted(*lane, |brush| arrow.shadow(brush, floor, butt));
    }
    if let Some(last) = state.watched() {
        with_shot(state, last, &last.shot, time, |arrow| {
            brush.shifted(state.lane(), |brush| arrow.shadow(brush, floor, butt))
        });
    }
    for (lane, arrow) in &standing {
        brush.shifted(*lane, |brush| arrow.draw(brush));
    }
    riders(brush, state);
    ghosts(brush, state);
    if let Some((best, time)) = state.trophy() {
        with_shot(state, best, &best.shot, time, |arrow| arrow.draw(brush));
    }
    let clock = state
        .game
        .rival
        .map(|shot| shot.clock)
        .filter(|&clock| clock >= 0.0);
    if let Some((played, time)) = state.game.unseen().zip(clock) {
        with_shot(state, played, &played.shot, time, |arrow| {
            brush.shifted(lane(&played.record), |brush| arrow.draw(brush))
        });
    }
    if let Some(last) = state.watched() {
        brush.shifted(state.lane(), |brush| watched(brush, state, last));
    }
}

/// The arrow that the camera is on, and in a replay its path and its calm-air ghost.
fn watched(brush: &mut Brush, state: &FrameState, last: &Played) {
    let time = state.shot_time();
    if let (Some((replay, _)), Some(calm)) = (state.replayed(), &last.calm)
        && replay.angle != Angle::After
    {
        for (shot, colour) in [(calm, rgb([70, 160, 255])), (&last.shot, GOLD)] {
            if replay.angle == Angle::Arc {
                arc(brush, Floor::of(state), shot, time, colour);
            } else {
                dashes(brush, shot, time, colour);
            }
        }
        with_shot(state, last, calm, time, |arrow| ghost(brush, &arrow));
    }
    with_shot(state, last, &last.shot, time, |arrow| arrow.draw(brush));
}

/// All but the one that is being watched, which is drawn from its shot.
fn standing<'a>(state: &FrameState<'a>) -> Vec<&'a Record> {
    let all = state.game.contest.records();
    let mut records: Vec<&Record> = match (state.motion.act, state.watched()) {
        (Act::Group | Act::Portrait, _) => state.your_arrows().rev().take(MOST_STANDING).collect(),
        (_, Some(last)) => {
            let before = &all[..state.index_of(last)];
            before.iter().rev().take(last.record.standing).collect()
        }
        _ => state.game.contest.standing().iter().rev().collect(),
    };
    let unseen = state.game.unseen().map(|played| &played.record);
    records.retain(|record| record.hit.is_some() && !record.rode && Some(*record) != unseen);
    records
}

/// Those that have stuck in props, but for the one that is being watched.
fn riders(brush: &mut Brush, state: &FrameState) {
    let Some((scenery, time)) = course::on_show(state) else {
        return;
    };
    let records = state.game.contest.records();
    let before = &records[..state
        .watched()
        .map_or(records.len(), |last| state.index_of(last))];
    for rider in scenery.riders(time) {
        if let Some(record) = before.get(rider.arrow_index) {
            let arrow = Placed {
                tip: rider.tip.as_vec3(),
                axis: rider.axis.as_vec3(),
                ..at_rest(state, record)
            };
            arrow.draw(brush);
        }
    }
}

/// A challenge's sender's: those that have landed, and the one that flies beside yours.
fn ghosts(brush: &mut Brush, state: &FrameState) {
    let mut landed = state.ghosts();
    if let (Some(last), Some(shot)) = (state.watched(), state.game.ghost) {
        with_shot(state, last, shot, state.shot_time(), |arrow| {
            ghost(brush, &arrow)
        });
        if state.game.phase != Phase::Flying {
            landed = &landed[..landed.len().saturating_sub(1)];
        }
    }
    for record in landed.iter().filter(|record| !record.rode) {
        ghost(brush, &at_rest(state, record));
    }
}

fn ghost(brush: &mut Brush, arrow: &Placed) {
    brush.ribbon(&arrow.outline(PALE * 1.5), None, 0.65);
}

fn at_rest<'a>(state: &FrameState<'a>, record: &'a Record) -> Placed<'a> {
    let setup = state.rules().setup_of(record.archer);
    let tip = record.tip_m.as_vec3() + lying(record.stuck);
    Placed {
        spec: record.parts(&setup.arrow),
        bow: setup.bow.kind,
        archer: record.archer,
        tip,
        is_on_the_ground: Floor::of(state).clearance(tip) < 0.01,
        axis: record.axis.as_vec3().normalize_or(Vec3::NEG_Z),
        roll: record.roll_rad as f32,
        bend: None,
    }
}

/// Places the arrow of `played` at a `time` of `shot`, which is its own or a ghost's.
fn with_shot(
    state: &FrameState,
    played: &Played,
    shot: &Shot,
    time: f64,
    draw: impl FnOnce(Placed),
) {
    // Only its own may ride with what it has struck.
    let is_own = std::ptr::eq(shot, &played.shot);
    let pose = if is_own {
        played.pose(time)
    } else {
        shot.pose(time)
    };
    let bend = |from_nock: f32| {
        if is_own {
            played.bend(&pose, from_nock.into()).as_vec3()
        } else {
            shot.bend(&pose, from_nock.into()).as_vec3()
        }
    };
    let is_flying = time <= shot.impact().pose.time;
    draw(Placed {
        spec: played.arrow.spec(),
        bow: state.rules().setup_of(played.record.archer).bow.kind,
        archer: played.record.archer,
        tip: pose.tip.as_vec3() + lying(is_flying || shot.impact().stuck),
        is_on_the_ground: false,
        axis: pose.axis.as_vec3(),
        roll: pose.roll as f32,
        bend: Some(&bend),
    });
}

/// A fallen arrow's middle line is on the ground, and is drawn on top of the grass.
fn lying(is_clear_of_the_ground: bool) -> Vec3 {
    if is_clear_of_the_ground {
        Vec3::ZERO
    } else {
        Vec3::Y * 0.015
    }
}

/// Dashes along the path just flown.
fn dashes(brush: &mut Brush, shot: &Shot, time: f64, colour: Vec3) {
    const DASH: f64 = 0.002;
    let latest = ((time.min(shot.impact().pose.time) - 0.018) / DASH) as i32;
    for dash in (latest - 30).max(0)..latest {
        let end = |part: f64| {
            ring(
                shot.pose((f64::from(dash) + part) * DASH).tip.as_vec3(),
                0.0022,
                colour * 1.4,
            )
        };
        brush.ribbon(&[end(0.0), end(0.45)], None, 0.75);
    }
}

/// The whole path, faint ahead of the arrow and bold behind it, over its track on the ground.
fn arc(brush: &mut Brush, floor: Floor, shot: &Shot, time: f64, colour: Vec3) {
    const PIECES: u8 = 48;
    let lens = brush.lens;
    let half_width = lens.size.min_element() / 420.0;
    let path = |until: f64, place: &dyn Fn(Vec3) -> Vec3| -> Vec<Ring> {
        let point = |i: u8| {
            place(
                shot.pose(until * f64::from(i) / f64::from(PIECES))
                    .tip
                    .as_vec3(),
            )
        };
        (0..=PIECES)
            .map(point)
            .map(|at| ring(at, half_width * lens.pixel_at(at), colour * 1.5))
            .collect()
    };
    let whole = shot.impact().pose.time;
    brush.ribbon(
        &path(time.min(whole), &|at| floor.under(at) + Vec3::Y * 0.03),
        None,
        0.35,
    );
    brush.ribbon(&path(whole, &|at| at), None, 0.3);
    brush.ribbon(&path(time.min(whole), &|at| at), None, 1.0);
}
