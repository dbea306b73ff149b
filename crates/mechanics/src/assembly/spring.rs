//! A spring between two members.

use super::joint::{Joint, Kind};
use super::member::Member;
use super::weight::Pair;
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Spring {
    /// Each end's member, and its point in that member's own axes.
    pub ends: [(usize, DVec3); 2],
    /// N/m, m and N s/m.
    pub stiffness: f64,
    pub length: f64,
    pub damping: f64,
    /// What its damping added to its tension in the latest pull, N.
    drag: f64,
}

/// A spring as it lies at one moment.
struct Lie {
    arms: [DVec3; 2],
    /// The unit vector from the first end to the second, or zero where they meet.
    way: DVec3,
    stretch: f64,
}

impl Spring {
    /// Adds its impulse over `time` to both ends.
    pub fn pull(&mut self, members: &mut [Member], time: f64) {
        let Lie { arms, way, stretch } = self.lie(members);
        let [first, second] = self.ends.map(|(member, _)| member);
        let parting = members[second].velocity_at(arms[1]) - members[first].velocity_at(arms[0]);
        self.drag = self.damping * parting.dot(way);
        let tension = self.stiffness * stretch + self.drag;
        let impulse = way * (tension * time);
        members[first].momenta.push(impulse, arms[0]);
        members[second].momenta.push(-impulse, arms[1]);
    }

    /// How fast its latest pull added energy, W: an anchor adds to what is in it, and its damping
    /// acts on a body. Its two ends' members had those `mean` velocities.
    pub fn power(&self, members: &[Member], mean: [Pair; 2]) -> f64 {
        let Lie { arms, way, stretch } = self.lie(members);
        let mut power = 0.0;
        for (end, inward) in [way, -way].into_iter().enumerate() {
            let member = &members[self.ends[end].0];
            if member.drift.is_some() {
                let velocity = mean[end].linear + mean[end].angular.cross(arms[end]);
                power += self.drag * inward.dot(velocity);
            } else {
                power -= self.stiffness * stretch * inward.dot(member.velocity);
            }
        }
        power
    }

    /// The energy in it, J.
    pub fn energy(&self, members: &[Member]) -> f64 {
        let stretch = self.lie(members).stretch;
        0.5 * self.stiffness * stretch * stretch
    }

    /// At most how fast it makes its ends swing or settle, rad/s. Joints only slow that.
    pub fn rate(&self, members: &[Member]) -> f64 {
        let Lie { arms, way, stretch } = self.lie(members);
        let mut give = 0.0;
        let mut wobble = 0.0;
        for ((member, _), arm) in self.ends.into_iter().zip(arms) {
            let member = &members[member];
            give += member.give(arm, way);
            // Tension also swings a body back into line, as gravity does a pendulum.
            if let Some(along) = arm.try_normalize() {
                let (one, other) = along.any_orthonormal_pair();
                let across = member.give(arm, one).max(member.give(arm, other));
                wobble += stretch.abs() / arm.length() * (across - member.give(arm, along));
            }
        }
        (self.stiffness * (give + wobble)).sqrt() + self.damping * give
    }

    fn lie(&self, members: &[Member]) -> Lie {
        let arms = self.ends.map(|(member, point)| members[member].arm(point));
        let [from, to] = [0, 1].map(|i| members[self.ends[i].0].centre + arms[i]);
        let length = from.distance(to);
        Lie {
            arms,
            way: (to - from).normalize_or_zero(),
            stretch: length - self.length,
        }
    }
}

/// The springs among some joints, each with the indices of its members.
pub(super) fn among(joints: &[([usize; 2], Joint)], members: &[Member]) -> Vec<Spring> {
    let mut springs = Vec::new();
    for (sides, joint) in joints {
        if let Kind::Spring { stiffness, length } = joint.kind {
            springs.push(Spring {
                ends: [0, 1].map(|i| (sides[i], members[sides[i]].to_own(joint.ends[i]))),
                stiffness,
                length,
                damping: joint.damping,
                drag: 0.0,
            });
        }
    }
    springs
}

/// The most springs that any of the first `bodies` members has.
pub(super) fn most_at_a_body(springs: &[Spring], bodies: usize) -> f64 {
    let mut counts = vec![0.0; bodies];
    for (member, _) in springs.iter().flat_map(|spring| spring.ends) {
        if member < bodies {
            counts[member] += 1.0;
        }
    }
    counts.into_iter().fold(0.0, f64::max)
}
