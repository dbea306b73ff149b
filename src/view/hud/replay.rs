//! What the replay draws over the arrow: its balance point, and the forces where they act.

use super::pen::{CREAM, GOLD, INK, Pen};
use crate::view::play::{Last, Play};
use crate::words::{Phrase, phrases as p};
use egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::DVec3;
use windage_archery::{Force, ForceKind, Pose, Wind};

/// All forces share one scale, which is this many metres to the newton unless that makes one too long.
const METRES_PER_NEWTON: f64 = 1.25;
const LONGEST_FORCE: f64 = 0.5;

const KINDS: [(ForceKind, Phrase, Color32); 4] = [
    (ForceKind::Weight, p::WEIGHT, GOLD),
    (ForceKind::Drag, p::DRAG, Color32::from_rgb(255, 150, 130)),
    (ForceKind::Vanes, p::VANES, Color32::from_rgb(140, 230, 255)),
    (ForceKind::CrossFlow, p::CROSS_FLOW, CREAM),
];

/// The arrow now, or as it struck, and the air there.
fn moment(play: &Play, last: &Last) -> (Pose, DVec3) {
    let (played, impact) = (&last.played, last.played.shot.impact().pose);
    let pose = if play.shot_time() < impact.time {
        played.shot.pose(play.shot_time())
    } else {
        impact
    };
    (
        pose,
        played
            .wind
            .velocity(balance(last, &pose), played.loose.time + pose.time),
    )
}

fn balance(last: &Last, pose: &Pose) -> DVec3 {
    pose.tip - pose.axis * (last.arrow.spec().length - last.arrow.balance())
}

pub fn facts(pen: &Pen, play: &Play, last: &Last) -> String {
    let (pose, air) = moment(play, last);
    let attack = format!(
        "{:.1}",
        pose.axis.angle_between(pose.velocity - air).to_degrees()
    );
    let rpm = (pose.omega.dot(pose.axis).abs() * 6.0 / std::f64::consts::TAU).round() * 10.0;
    pen.language.fill(
        p::REPLAY_FACTS,
        &[
            &pose.tip.z.abs().round(),
            &pose.velocity.length().round(),
            &attack,
            &rpm,
        ],
    )
}

/// Labels that step aside for those already placed, each with a leader to what it names.
struct Labels<'a>(&'a Pen, Vec<Rect>);

impl Labels<'_> {
    fn add(&mut self, at: Pos2, offset: Vec2, text: &str, colour: Color32) {
        let size = vec2(self.0.width(text, super::pen::sans(14.0)) + 18.0, 28.0);
        let mut rect = Rect::from_center_size(
            at + offset + vec2(size.x / 2.0 * offset.normalized().x, 0.0),
            size,
        );
        while self.1.iter().any(|placed| placed.intersects(rect)) {
            rect = rect.translate(vec2(0.0, 4.0f32.copysign(offset.y)));
        }
        self.0
            .painter
            .line_segment([at, rect.clamp(at)], Stroke::new(1.0, colour));
        self.0
            .label(rect.center(), Align2::CENTER_CENTER, text, colour);
        self.1.push(rect);
    }
}

pub fn draw(pen: &Pen, play: &Play) {
    let Some(last) = play.last.as_ref().filter(|_| play.phase_time > 0.45) else {
        return;
    };
    let ((pose, air), shot, language) = (moment(play, last), &last.played.shot, pen.language);
    let project = |place: DVec3| pen.project(place.as_vec3());
    let centre = balance(last, &pose);
    let (Some(point), Some(ahead)) = (
        project(centre),
        project(centre + pose.velocity.normalize_or_zero() * 0.1),
    ) else {
        return;
    };
    // Labels stand off the path: above it from the side, and from above on the side away from the ghost.
    let ghost = last
        .ghost
        .as_ref()
        .map(|ghost| ghost.pose(play.shot_time()))
        .and_then(|pose| project(pose.tip));
    let mut aside = (ahead - point).normalized().rot90() * 46.0;
    if aside.x.abs() > aside.y.abs() && ghost.is_some_and(|ghost| (ghost - point).dot(aside) > 0.0)
    {
        aside = -aside;
    }
    let forces: Vec<Force> = shot
        .forces(pose.time, air)
        .filter(|_| play.shot_time() < shot.impact().pose.time)
        .collect();
    let scale = forces
        .iter()
        .map(|force| LONGEST_FORCE / force.force.length())
        .fold(METRES_PER_NEWTON, f64::min);
    let mut ends = Vec::new();
    for (kind, name, colour) in KINDS {
        let (mut sum, mut end) = (DVec3::ZERO, None);
        for force in forces.iter().filter(|force| force.kind == kind) {
            (sum, end) = (
                sum + force.force,
                project(force.place + force.force * scale),
            );
            if let Some((from, to)) = project(force.place)
                .zip(end)
                .filter(|(from, to)| from.distance(*to) > 3.0)
            {
                pen.arrow(from, to, 4.0, colour);
            }
        }
        // The flow across the shaft is named only when it matters.
        let named = sum.length()
            > if kind == ForceKind::CrossFlow {
                0.1
            } else {
                0.0
            };
        ends.extend(end.filter(|_| named).map(|end| {
            (
                end,
                language.fill(name, &[&format!("{:.2}", sum.length())]),
                colour,
            )
        }));
    }
    let mut labels = Labels(pen, vec![Rect::from_center_size(point, Vec2::splat(20.0))]);
    labels.add(point, aside, language.say(p::BALANCE_POINT), CREAM);
    for (end, text, colour) in ends {
        let hangs = end.y > point.y + 10.0
            && (end.x - point.x).abs() < 20.0
            && aside.y.abs() > aside.x.abs();
        labels.add(
            end,
            if hangs { vec2(0.0, 20.0) } else { aside },
            &text,
            colour,
        );
    }
    if let Some(ghost) = ghost.filter(|&ghost| pen.screen.contains(ghost)) {
        labels.add(
            ghost,
            -aside,
            language.say(p::GHOST),
            Color32::from_rgb(214, 240, 255),
        );
    }

    // The usual sign for a centre of mass: a circle with two dark quarters.
    pen.painter.circle(point, 8.0, CREAM, Stroke::new(1.5, INK));
    for start in [0.0, std::f32::consts::PI] {
        let rim = (0..=6u8).map(|i| {
            point + Vec2::angled(start + f32::from(i) * std::f32::consts::PI / 12.0) * 8.0
        });
        pen.painter.add(Shape::convex_polygon(
            rim.chain([point]).collect(),
            INK,
            Stroke::NONE,
        ));
    }
}
