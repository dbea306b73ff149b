//! Bodies on joints, which may touch fixed solids.

mod accuracy;
mod drift;
mod friction;
mod hull;
mod impact;
mod joint;
mod ledger;
mod link;
mod member;
mod pad;
mod plan;
mod spring;
mod step;
mod taut;
mod touch;
mod tree;
mod weight;

pub use joint::{AnchorId, BodyId, Joint, Mount};
pub use plan::Plan;

use crate::{Error, Limit, Motion, RigidBody};
use accuracy::Accuracy;
use glam::DVec3;
use impact::Rebound;
use joint::PLACE;
use ledger::Ledger;
use member::Member;
use plan::Surface;
use spring::Spring;
use taut::Tension;
use touch::Touch;
use tree::Tree;
use weight::Pair;

/// Bodies on ball, hinge, fixed and spring joints, from [`Plan::build`].
///
/// Its steps are of one length, give the same bits on every platform, and allocate nothing. Their
/// cost grows in proportion to the number of bodies, whatever their masses. A step in which a body
/// would turn far is taken in parts.
///
/// It is no general engine. Bodies touch fixed solids, by their corners, rims and rounded ends, and
/// never each other. Rigid joints make no loops, and have no limits or motors. Where you need any of
/// those, or heaps of bodies, take Rapier.
///
/// Where a chain is so taut that its links would zigzag faster than the step can follow, their
/// joints are given drag. A shorter step needs none. See [`steadying_loss`](Self::steadying_loss).
///
/// A fixed solid adds no energy, at any restitution and friction, beyond the error of a step. One
/// with a restitution of 1 and no friction takes none either.
///
/// ```
/// use windage_mechanics::{Amount, DVec3, Joint, Mount, Part, Plan, Shape};
///
/// let bob = Part::new(Shape::Sphere { radius: 0.05 }, Amount::Mass(2.0))?.at(DVec3::X);
/// let mut plan = Plan::new(DVec3::NEG_Y * 9.81);
/// let bob = plan.add_body("bob", &[bob])?;
/// plan.join(Mount::World, bob, Joint::hinge(DVec3::ZERO, DVec3::Z))?;
///
/// let mut pendulum = plan.build(1.0 / 120.0)?;
/// while pendulum.body(bob).centre.x > 0.0 {
///     pendulum.step()?;
/// }
/// let speed = pendulum.body(bob).velocity.length();
/// assert!((speed - f64::sqrt(2.0 * 9.81)).abs() < 0.01);
/// # Ok::<(), windage_mechanics::Error>(())
/// ```
///
/// # Panics
/// Its methods panic if they are given a body or an anchor that its plan does not have.
#[derive(Clone, Debug)]
pub struct Assembly {
    step: f64,
    steps: u64,
    accuracy: Accuracy,
    gravity: DVec3,
    names: Vec<String>,
    /// As they were after the latest whole step or blow, with the forces for the next step.
    bodies: Vec<RigidBody>,
    /// Where each anchor is to be after the next step.
    goals: Vec<DVec3>,
    /// The bodies, then the anchors, then the world.
    members: Vec<Member>,
    tree: Tree,
    springs: Vec<Spring>,
    /// The most that any one body has.
    springs_at_a_body: f64,
    surfaces: Vec<Surface>,
    touches: Vec<Touch>,
    /// One for each body, of which the roots' are used.
    rebounds: Vec<Rebound>,
    tensions: Vec<Tension>,
    ledger: Ledger,
    /// Each body's velocities as this part of a step began.
    starts: Vec<Pair>,
    /// Where each anchor was as this step began.
    origins: Vec<DVec3>,
}

impl Assembly {
    fn new(plan: &Plan, step: f64) -> Self {
        let count = plan.bodies.len();
        let mut members: Vec<Member> = plan.bodies.iter().map(Member::body).collect();
        members.extend(plan.anchors.iter().map(|&place| Member::anchor(place)));
        members.push(Member::anchor(DVec3::ZERO));
        let index = |side: Mount| match side {
            Mount::Body(BodyId(i)) => i,
            Mount::Anchor(AnchorId(i)) => count + i,
            Mount::World => members.len() - 1,
        };
        let joints = plan.joints.iter();
        let joints: Vec<_> = joints
            .map(|(sides, joint)| (sides.map(index), *joint))
            .collect();
        let springs = spring::among(&joints, &members);
        let mut assembly = Self {
            step,
            steps: 0,
            accuracy: Accuracy::of_step(step, plan.gravity.length()),
            gravity: plan.gravity,
            names: plan.names.clone(),
            bodies: plan.bodies.clone(),
            goals: plan.anchors.clone(),
            tree: Tree::new(count, &members, &joints),
            ledger: Ledger::new(members.len()),
            members,
            springs_at_a_body: spring::most_at_a_body(&springs, count),
            springs,
            surfaces: plan.surfaces.clone(),
            touches: touch::all_in(plan),
            rebounds: vec![Rebound::default(); count],
            tensions: vec![Tension::default(); count],
            starts: vec![Pair::ZERO; count],
            origins: plan.anchors.clone(),
        };
        assembly.reweigh();
        assembly
    }

    /// How long it has moved for, s.
    pub fn time(&self) -> f64 {
        self.steps as f64 * self.step
    }

    /// One of its bodies, as it is now.
    pub fn body(&self, body: BodyId) -> &RigidBody {
        &self.bodies[body.0]
    }

    /// That body's motion now, for drawing it or for a [`Track`](crate::Track).
    pub fn motion(&self, body: BodyId) -> Motion {
        self.body(body).motion(self.time())
    }

    /// Kinetic energy, with that of height above the origin and that in springs, J.
    pub fn energy(&self) -> f64 {
        let mut energy = 0.0;
        for body in &self.bodies {
            energy += body.kinetic_energy() - body.own.mass * self.gravity.dot(body.centre);
        }
        for spring in &self.springs {
            energy += spring.energy(&self.members);
        }
        energy
    }

    /// The work that its anchors have done on it so far, less what its dampers have taken, J.
    ///
    /// If no solid takes any energy and no force or blow is added, the [`energy`](Self::energy)
    /// should have changed by this much. What is left over is the error of the steps.
    pub fn work(&self) -> f64 {
        self.ledger.totals.work
    }

    /// How much energy the drag that steadies taut chains has taken so far, J. No real chain
    /// loses this, so where it matters, take a shorter step.
    pub fn steadying_loss(&self) -> f64 {
        self.ledger.totals.steadying_loss
    }

    /// How far apart the two sides of each ball, hinge and fixed joint are, added up, m.
    pub fn gap(&self) -> f64 {
        let mut gap = 0.0;
        for (node, body) in self.tree.nodes.iter().zip(&self.members) {
            if let Some(link) = &node.link {
                gap += link.gap(body, &self.members[link.parent]);
            }
        }
        gap
    }

    /// Has an anchor go steadily `to` a place (m) during the next step. It then stays there.
    pub fn move_anchor(&mut self, anchor: AnchorId, to: DVec3) -> Result<(), Error> {
        PLACE.check(to.length())?;
        self.goals[anchor.0] = to;
        Ok(())
    }

    /// Adds a force (N) at `point` (m), both in the world, for the next step.
    pub fn add_force_at(&mut self, body: BodyId, force: DVec3, point: DVec3) {
        self.bodies[body.0].add_force_at(force, point);
    }

    /// Adds a torque (N m) in the world's axes, for the next step.
    pub fn add_torque(&mut self, body: BodyId, torque: DVec3) {
        self.bodies[body.0].add_torque(torque);
    }

    /// Strikes a body at `point` (m) with an impulse (N s), both in the world. The joints pass the
    /// blow on at once.
    pub fn apply_impulse_at(
        &mut self,
        body: BodyId,
        impulse: DVec3,
        point: DVec3,
    ) -> Result<(), Error> {
        Limit::new("impulse", 0.0, 1e12, "N s").check(impulse.length())?;
        PLACE.check(point.length())?;
        self.bodies[body.0].apply_impulse_at(impulse, point);
        self.reweigh();
        Ok(())
    }

    /// Has `other` lodge in a body, which takes its mass and its momentum. The body keeps its own
    /// axes and its outline. See [`RigidBody::absorb`].
    pub fn absorb(&mut self, body: BodyId, other: &RigidBody) -> Result<(), Error> {
        self.bodies[body.0].absorb(other)?;
        self.reweigh();
        Ok(())
    }

    /// Moves on by one step, under gravity and the forces added, then clears those.
    ///
    /// Fails with [`Error::TooQuick`] if something moves too fast for even a 4,096th of the step to
    /// follow. The bodies and anchors are then left as they were, and the forces are cleared.
    pub fn step(&mut self) -> Result<(), Error> {
        let anchors = &mut self.members[self.bodies.len()..];
        for (anchor, goal) in anchors.iter_mut().zip(&self.goals) {
            anchor.velocity = (*goal - anchor.centre) / self.step;
        }
        let totals = self.ledger.totals;
        let result = if self.advance() {
            self.steps += 1;
            self.origins.copy_from_slice(&self.goals);
            self.publish();
            Ok(())
        } else {
            self.ledger.totals = totals;
            Err(self.give_up())
        };
        for body in &mut self.bodies {
            body.clear_forces();
        }
        result
    }

    /// Goes back to the start of the step, and names the body that could not be followed.
    #[cold]
    fn give_up(&mut self) -> Error {
        let mut rates: Vec<f64> = self
            .members
            .iter()
            .map(|body| body.omega.length())
            .collect();
        for spring in &self.springs {
            for (member, _) in spring.ends {
                rates[member] += spring.rate(&self.members);
            }
        }
        let quickest = (0..self.bodies.len()).max_by(|&a, &b| rates[a].total_cmp(&rates[b]));
        self.goals.copy_from_slice(&self.origins);
        let anchors = &mut self.members[self.bodies.len()..];
        for (anchor, origin) in anchors.iter_mut().zip(&self.origins) {
            anchor.centre = *origin;
            anchor.velocity = DVec3::ZERO;
        }
        for touch in &mut self.touches {
            touch.part();
            touch.first_closing = 0.0;
        }
        self.take_bodies();
        self.ledger.start_from(&self.members);
        Error::TooQuick {
            body: quickest.map_or(String::new(), |body| self.names[body].clone()),
            time: self.time(),
            step: self.step,
        }
    }

    /// Starts again from the bodies as they now are.
    fn take_bodies(&mut self) {
        for (member, body) in self.members.iter_mut().zip(&self.bodies) {
            *member = Member::body(body);
            member.let_go();
        }
        self.place();
        taut::weigh(&mut self.tensions, &self.tree, &self.members);
    }

    /// Shares out, through the joints, whatever has just been done to the bodies.
    fn reweigh(&mut self) {
        self.take_bodies();
        // No time passes in a blow, so nothing drags.
        self.set_drags(0.0);
        self.settle();
        self.ledger.start_from(&self.members);
        self.publish();
    }

    fn publish(&mut self) {
        for (member, body) in self.members.iter().zip(&mut self.bodies) {
            member.tell(body);
        }
    }
}
