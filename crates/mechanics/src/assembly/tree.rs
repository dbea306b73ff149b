//! The velocities that keep a tree of joints whole, found directly in time linear in its size.
//!
//! They are the nearest, in kinetic energy, to those that the bodies would have alone. Going from
//! the leaves in, each body's free turning is solved for, and what is left of its inertia is added
//! to its parent's. Going back out, each body's velocities follow from its parent's. Iterating over
//! the joints, as general engines do, needs more rounds the heavier the load on a light chain is;
//! this needs one pass at any ratio.

use super::joint::{Joint, Kind};
use super::link::{Link, Turning};
use super::member::Member;
use super::weight::{Pair, Weight, symmetric_inverse};
use glam::{DMat3, DVec3};

/// The bodies, each with its link towards an anchor or towards a free body at the root.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    /// One for each body. Members past these are anchors.
    pub nodes: Vec<Node>,
    /// Every body, each after its parent.
    pub order: Vec<usize>,
}

/// One body's share of a solve. It is about the body's joint, or a free root's centre of mass.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub link: Option<Link>,
    /// The topmost body that it hangs from, or itself. No impulse passes between two roots' trees.
    pub root: usize,
    /// One of the bodies that hang from it.
    pub child: Option<usize>,
    /// From the centre of mass to the joint, and the same for the parent, m.
    pub arm: DVec3,
    pub parent_arm: DVec3,
    /// How much faster than the parent's side of the joint the body's is to move and turn.
    pub lead: Pair,
    /// The angular impulse that resists each rad/s of the joint's turning, kg m².
    pub drag: f64,
    /// The body and all that hangs from it.
    pub weight: Weight,
    pub momenta: Pair,
    /// The impulse that the joint gave the body in the latest solve, N s.
    pub impulse: DVec3,
    yielding: DMat3,
}

impl Tree {
    /// The first `bodies` members, with `joints` that make no loop between members.
    pub fn new(bodies: usize, members: &[Member], joints: &[([usize; 2], Joint)]) -> Self {
        let mut neighbours = vec![Vec::new(); members.len()];
        for ([first, second], joint) in joints {
            if !matches!(joint.kind, Kind::Spring { .. }) {
                neighbours[*first].push((*second, joint));
                neighbours[*second].push((*first, joint));
            }
        }
        let mut nodes = vec![Node::FREE; bodies];
        let mut order = Vec::new();
        let mut reached = vec![false; members.len()];
        // Anchors come first, so that a body is a root only if nothing ties it down.
        for root in (bodies..members.len()).chain(0..bodies) {
            let mut waiting = vec![root];
            while let Some(member) = waiting.pop() {
                if std::mem::replace(&mut reached[member], true) {
                    continue;
                }
                if member < bodies {
                    order.push(member);
                    let parent = nodes[member].link.and_then(|link| nodes.get(link.parent));
                    nodes[member].root = parent.map_or(member, |parent| parent.root);
                }
                for &(child, joint) in &neighbours[member] {
                    if !reached[child] {
                        nodes[child].link = Some(Link::new(joint, child, member, members));
                        waiting.push(child);
                        if member < bodies {
                            nodes[member].child = Some(child);
                        }
                    }
                }
            }
        }
        Self { nodes, order }
    }

    /// Takes note of where the members now stand.
    pub fn place(&mut self, members: &[Member]) {
        for (node, member) in self.nodes.iter_mut().zip(members) {
            if let Some(link) = &node.link {
                node.arm = member.arm(link.point);
                node.parent_arm = members[link.parent].arm(link.parent_point);
            }
        }
    }

    /// Starts a solve with each body's own inertia and momenta. Contacts may then add to them.
    pub fn load(&mut self, members: &[Member]) {
        for (node, member) in self.nodes.iter_mut().zip(members) {
            node.weight = Weight::of_body(member.mass, member.inertia, -node.arm);
            node.momenta = member.momenta;
            node.momenta.angular -= node.arm.cross(member.momenta.linear);
        }
    }

    /// Gives every body its velocities.
    pub fn solve(&mut self, members: &mut [Member]) {
        for i in (0..self.order.len()).rev() {
            let body = self.order[i];
            self.hand_up(body, &members[body]);
        }
        for &body in &self.order {
            let node = &mut self.nodes[body];
            let velocities = match &node.link {
                Some(link) => node.follow(&members[link.parent]),
                None => node.fly_free(),
            };
            members[body].omega = velocities.angular;
            members[body].velocity = velocities.linear - velocities.angular.cross(node.arm);
        }
    }

    /// Adds to a body's parent what it feels of the body through their joint.
    #[inline]
    fn hand_up(&mut self, body: usize, member: &Member) {
        let node = &mut self.nodes[body];
        let Some(link) = &node.link else {
            return;
        };
        let weight = &node.weight;
        node.yielding = link.yielding(member, weight.angular, node.drag);
        let parent = link.parent;
        let sway = weight.mixed * node.yielding;
        let mut felt = Weight {
            linear: weight.linear - sway * weight.mixed.transpose(),
            ..Weight::ZERO
        };
        let mut momenta = Pair {
            linear: node.momenta.linear - sway * node.momenta.angular,
            angular: DVec3::ZERO,
        };
        // The share of a torque that the joint passes on. An easy ball joint passes none.
        let passed = match link.turning {
            Turning::Free if node.drag == 0.0 => None,
            Turning::Free => Some(node.yielding * node.drag),
            _ => Some(DMat3::IDENTITY - node.yielding * weight.angular),
        };
        if let Some(passed) = passed {
            felt.mixed = weight.mixed * passed;
            felt.angular = weight.angular * passed;
            momenta.angular = passed.transpose() * node.momenta.angular;
        }
        let spent = felt.times(node.lead);
        let parent_arm = node.parent_arm;
        let Some(parent) = self.nodes.get_mut(parent) else {
            return;
        };
        let offset = parent_arm - parent.arm;
        if passed.is_some() {
            parent.weight.add(&felt, offset);
        } else {
            parent.weight.add_point(felt.linear, offset);
        }
        parent.momenta.push(momenta.linear - spent.linear, offset);
        parent.momenta.angular += momenta.angular - spent.angular;
    }
}

impl Node {
    const FREE: Self = Self {
        link: None,
        root: 0,
        child: None,
        arm: DVec3::ZERO,
        parent_arm: DVec3::ZERO,
        lead: Pair::ZERO,
        drag: 0.0,
        weight: Weight::ZERO,
        momenta: Pair::ZERO,
        impulse: DVec3::ZERO,
        yielding: DMat3::ZERO,
    };

    /// Its velocities at its joint, now that its parent's are known.
    #[inline]
    fn follow(&mut self, parent: &Member) -> Pair {
        let mut velocities = Pair {
            linear: parent.velocity_at(self.parent_arm) + self.lead.linear,
            angular: parent.omega + self.lead.angular,
        };
        let spare = self.momenta.angular - self.weight.times(velocities).angular;
        velocities.angular += self.yielding * spare;
        self.impulse = self.weight.times(velocities).linear - self.momenta.linear;
        velocities
    }

    /// The velocities of a root that nothing holds.
    fn fly_free(&self) -> Pair {
        let Weight {
            linear,
            mixed,
            angular,
        } = self.weight;
        let per_mass = symmetric_inverse(linear);
        let sway = mixed.transpose() * per_mass;
        let spare = self.momenta.angular - sway * self.momenta.linear;
        let omega = symmetric_inverse(angular - sway * mixed) * spare;
        Pair {
            linear: per_mass * (self.momenta.linear - mixed * omega),
            angular: omega,
        }
    }
}
