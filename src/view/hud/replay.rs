//! What the replay draws over the arrow: its balance point, and the forces where they act.

use super::pen::Pen;
use super::style::{CREAM, GOLD, MUTED, SKY, sans};
use super::{target, workshop};
use crate::view::frame_state::FrameState;
use crate::view::replay::Angle;
use crate::words::{Phrase, screen as p, workshop as w};
use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use glam::{DVec3, Vec3Swizzles};
use windage_archery::{Force, ForceKind, Pose, Wind};
use windage_game::Played;

/// All forces share one scale, which is this many metres to the newton unless that makes one too long.
const METRES_PER_NEWTON: f64 = 1.25;
const LONGEST_FORCE: f64 = 0.4;
/// The flow across the shaft is named only above this, N.
const WORTH_NAMING: f64 = 0.1;
/// The ghost is named only once it is this far from the arrow, m.
const APART: f64 = 0.005;
/// Nothing is drawn until the camera has all but arrived, s.
const ARRIVAL: f64 = 0.45;

const KINDS: [(ForceKind, Phrase, Color32); 4] = [
    (ForceKind::Weight, p::WEIGHT, GOLD),
    (ForceKind::Drag, p::DRAG, Color32::from_rgb(255, 150, 130)),
    (ForceKind::Vanes, p::VANES, Color32::from_rgb(140, 230, 255)),
    (ForceKind::CrossFlow, p::CROSS_FLOW, CREAM),
];

/// The arrow now, or as it struck.
struct Moment<'a> {
    played: &'a Played,
    angle: Angle,
    pose: Pose,
    balance: DVec3,
    air: DVec3,
}

impl<'a> Moment<'a> {
    fn of(state: &FrameState<'a>) -> Option<Self> {
        let (replay, played) = state.replayed()?;
        if matches!(replay.angle, Angle::Loose | Angle::After) {
            return None;
        }
        let pose = if replay.share < 1.0 {
            played.shot.pose(state.shot_time())
        } else {
            played.hit().pose
        };
        let balance = pose.tip - pose.axis * (played.arrow.spec().length - played.arrow.balance());
        Some(Self {
            played,
            angle: replay.angle,
            pose,
            balance,
            air: played.air.velocity(balance, played.loose.time + pose.time),
        })
    }

    fn settled(state: &FrameState<'a>) -> Option<Self> {
        Self::of(state).filter(|_| state.motion.act_time > ARRIVAL)
    }

    fn ghost(&self) -> Option<DVec3> {
        Some(self.played.calm.as_ref()?.pose(self.pose.time).tip)
    }

    /// Each force, with the place where its arrow ends.
    fn forces(&self) -> Vec<(Force, DVec3)> {
        let forces: Vec<Force> = self.played.shot.forces(self.pose.time, self.air).collect();
        let fitting = forces
            .iter()
            .map(|force| LONGEST_FORCE / force.force.length());
        let scale = fitting.fold(METRES_PER_NEWTON, f64::min);
        forces
            .into_iter()
            .map(|force| (force, force.place + force.force * scale))
            .collect()
    }
}

pub fn facts(state: &FrameState) -> Option<String> {
    let moment = Moment::of(state)?;
    let words = state.words;
    let pose = moment.pose;
    let station = state.station();
    let is_unmarked = station.is_some_and(|station| station.unmarked);
    if moment.angle == Angle::Arc {
        let aside = (pose.tip.x - moment.ghost()?.x).abs();
        if is_unmarked {
            let above = state.game.contest.range().spot(pose.tip).y.max(0.0);
            return Some(words.fill(
                p::UNMARKED_ARC_FACTS,
                &[&words.distance(above), &words.length(aside)],
            ));
        }
        let ground = station.map_or(0.0, |station| station.site.ground().at(pose.tip.xz()).y);
        let out = words.distance(pose.tip.z.abs().round());
        return Some(words.fill(
            p::ARC_FACTS,
            &[
                &out,
                &words.distance((pose.tip.y - ground).max(0.0)),
                &words.length(aside),
            ],
        ));
    }
    let attack = format!("{:.1}", pose.attack(moment.air).to_degrees());
    let rpm = (pose.omega.dot(pose.axis).abs() * 6.0 / std::f64::consts::TAU).round() * 10.0;
    let speed = pose.velocity.length().round();
    if is_unmarked {
        return Some(words.fill(p::UNMARKED_REPLAY_FACTS, &[&speed, &attack, &rpm]));
    }
    Some(words.fill(
        p::REPLAY_FACTS,
        &[&pose.tip.z.abs().round(), &speed, &attack, &rpm],
    ))
}

/// The figures of the shot: why it landed where it did, and at its end how it quivers.
pub fn why(state: &FrameState) -> Option<String> {
    let (replay, played) = state.replayed()?;
    let words = state.words;
    match played.shot.quiver() {
        _ if matches!(replay.angle, Angle::Loose | Angle::After) => None,
        Some(quiver) if replay.angle != Angle::Arc && replay.share >= 1.0 => {
            let millimetres = (quiver.amplitude() * 1e3).round();
            Some(words.fill(p::QUIVER, &[&quiver.hz().round(), &millimetres]))
        }
        _ => (replay.angle == Angle::Arc).then(|| words.why_in(state.game.contest, played)),
    }
}

fn name(angle: Angle) -> Phrase {
    match angle {
        Angle::After => p::WHAT_IT_DID,
        Angle::Loose => w::THE_LOOSE,
        Angle::Arc => p::WHOLE_ARC,
        Angle::Side => p::FROM_SIDE,
        Angle::Above => p::FROM_ABOVE,
    }
}

/// The shaft bending round the bow, as the workshop shows it, clear of the buttons under it.
fn loose(pen: &mut Pen, played: &Played, share: f64) {
    const LARGEST: Vec2 = vec2(1000.0, 380.0);
    const BUTTONS: f32 = 100.0;
    let inside = pen.room.inside();
    let room = inside.with_max_y(inside.bottom() - BUTTONS);
    let size = room
        .size()
        .min(LARGEST)
        .min(vec2(f32::MAX, 0.7 * room.width()));
    let rect = Rect::from_center_size(room.center(), size);
    pen.plate(rect);
    workshop::loose::draw(
        pen,
        rect.shrink(5.0),
        &played.bending,
        played.arrow.spec(),
        share,
    );
}

pub fn is_at_the_loose(state: &FrameState) -> bool {
    state
        .replayed()
        .is_some_and(|(replay, _)| replay.angle == Angle::Loose)
}

pub fn mark(pen: &mut Pen, state: &FrameState) {
    if let Some((replay, played)) = state.replayed()
        && replay.angle == Angle::Loose
    {
        return loose(pen, played, replay.share);
    }
    let Some(moment) = Moment::settled(state) else {
        return;
    };
    let Some(point) = pen.project(moment.balance) else {
        return;
    };
    pen.room.take_around(point, 22.0);
    if moment.angle == Angle::Arc {
        let shot = &moment.played.shot;
        for step in 0..=16 {
            let time = moment.played.hit().pose.time * f64::from(step) / 16.0;
            if let Some(place) = pen.project(shot.pose(time).tip) {
                pen.room.take_around(place, 8.0);
            }
        }
        if let Some(ghost) = moment.ghost().and_then(|ghost| pen.project(ghost)) {
            pen.dot(ghost, 3.5, SKY, 1.0);
        }
        pen.dot(
            pen.project(moment.pose.tip).unwrap_or(point),
            4.0,
            GOLD,
            1.0,
        );
        if let Some((face, radius)) = target::on_screen(pen, state) {
            pen.room.take_around(face, 3.0 * radius);
        }
        return;
    }
    // Labels keep off the shaft.
    for step in 0..=8 {
        let along = moment.played.arrow.spec().length * f64::from(step) / 8.0;
        if let Some(place) = pen.project(moment.pose.tip - moment.pose.axis * along) {
            pen.room.take_around(place, 12.0);
        }
    }
    for (force, end) in moment.forces() {
        let colour = KINDS
            .iter()
            .find(|(kind, ..)| *kind == force.kind)
            .map_or(CREAM, |kind| kind.2);
        if let (Some(from), Some(to)) = (pen.project(force.place), pen.project(end))
            && from.distance(to) > 3.0
        {
            pen.arrow(from, to, 4.0, colour);
        }
    }
    pen.centre_of_mass(point);
}

pub fn label(pen: &mut Pen, state: &FrameState) {
    let Some((replay, _)) = state.replayed().filter(|_| !is_at_the_loose(state)) else {
        return;
    };
    let words = pen.words;
    let angle = name(replay.angle);
    let slow = words.fill(p::SLOW_MOTION, &[&replay.angle.slowness()]);
    let title = [
        (words.say(angle).into(), sans(17.0)),
        (slow, sans(13.0).ink(MUTED)),
    ];
    pen.card(pen.room.inside().min, Align2::LEFT_TOP, 260.0, &title);

    let Some(moment) = Moment::settled(state) else {
        return;
    };
    let heading = moment.balance + moment.pose.velocity.normalize_or_zero() * 0.1;
    let (Some(point), Some(ahead)) = (pen.project(moment.balance), pen.project(heading)) else {
        return;
    };

    let ghost = moment.ghost().and_then(|ghost| pen.project(ghost));
    // Labels stand off the path: above it from the side, and from above on the side away from the ghost.
    let mut aside = (ahead - point).normalized().rot90() * 46.0;
    if aside.x.abs() > aside.y.abs() && ghost.is_some_and(|ghost| (ghost - point).dot(aside) > 0.0)
    {
        aside = -aside;
    }
    if moment.angle == Angle::Arc {
        aside = vec2(0.0, 44.0);
    } else {
        pen.label(point, aside, words.say(p::BALANCE_POINT), CREAM);
        label_forces(pen, &moment, point, aside);
    }
    let is_apart = moment
        .ghost()
        .is_some_and(|ghost| ghost.distance(moment.pose.tip) > APART);
    if let Some(ghost) = ghost.filter(|&ghost| is_apart && pen.screen.contains(ghost)) {
        pen.label(ghost, -aside, words.say(p::IN_CALM_AIR), SKY);
    }
}

fn label_forces(pen: &mut Pen, moment: &Moment, point: Pos2, aside: Vec2) {
    let forces = moment.forces();
    for (kind, name, colour) in KINDS {
        let own = || forces.iter().filter(|(force, _)| force.kind == kind);
        let size = own().map(|(force, _)| force.force).sum::<DVec3>().length();
        let least = if kind == ForceKind::CrossFlow {
            WORTH_NAMING
        } else {
            0.0
        };
        let end = own().next_back().and_then(|(_, end)| pen.project(*end));
        if let Some(end) = end.filter(|_| size > least) {
            let hangs = end.y > point.y + 10.0
                && (end.x - point.x).abs() < 20.0
                && aside.y.abs() > aside.x.abs();
            let text = pen.words.fill(name, &[&format!("{size:.2}")]);
            pen.label(
                end,
                if hangs { vec2(0.0, 20.0) } else { aside },
                &text,
                colour,
            );
        }
    }
}
