//! One step of an assembly, by the method called RATTLE.
//!
//! Half the step's forces act. The joints and solids add the impulses with which everything, flying
//! freely, ends the step whole. Then the other half acts, and they add those that leave no joint
//! opening. It is of second order and reversible, so a swing's energy wavers a little and never
//! drifts. An implicit Euler step, as most engines take, would lose a part of it at every swing.

use super::Assembly;
use super::accuracy::{Accuracy, EXACT, NEAR_ENOUGH};
use super::touch::Touch;
use super::weight::Pair;
use glam::DVec3;

/// The most that a body turns, or a spring's swing advances, in one part of a step, rad.
const TURN_PER_PART: f64 = 0.2;
/// A part is taken again in halves if a body turned this many times more than was foreseen.
const SURPRISE: f64 = 1.5;
/// The most parts that a step is divided into.
const MOST_PARTS: f64 = 4096.0;

/// Why a part of a step was not taken.
enum TooLong {
    /// A body would turn too far, or the joints would not be whole.
    ToSolve,
    /// A bounce or a rim's landing falls inside it.
    PastABlow,
}

impl Assembly {
    /// Takes one step, in as many parts as it needs. Says whether that was few enough.
    pub(super) fn advance(&mut self) -> bool {
        let mut left = self.step;
        let mut caution = 1.0;
        // The longest part to try, after one that went past a blow, s.
        let mut reach = f64::INFINITY;
        let mut bounces = 0;
        while left > 0.0 {
            let lead = self.lead(bounces);
            if self.bounce(2.0 * lead) {
                bounces += 1;
            }
            let parts = (left * self.quickest_rate() / TURN_PER_PART)
                .ceil()
                .max(1.0)
                * caution;
            let mut time = left / parts;
            if time * MOST_PARTS < self.step || time.is_nan() {
                return false;
            }
            let longest = reach.min(self.time_to_bounce() - lead);
            if longest < time - lead && time > 2.0 * lead {
                time = longest.max(lead);
            }
            match self.take_part(time, time > 2.0 * lead) {
                Ok(()) => {
                    left -= time;
                    caution = (caution - 1.0).max(1.0);
                    reach *= 2.0;
                }
                Err(TooLong::ToSolve) => caution *= 2.0,
                Err(TooLong::PastABlow) => reach = 0.5 * time,
            }
        }
        true
    }

    fn quickest_rate(&self) -> f64 {
        let springs = self.springs.iter().map(|spring| spring.rate(&self.members));
        // Springs that meet at one body add their stiffness.
        springs.fold(0.0, f64::max) * self.springs_at_a_body.sqrt() + self.quickest_turn()
    }

    fn quickest_turn(&self) -> f64 {
        let squares = self
            .members
            .iter()
            .map(|member| member.omega.length_squared());
        squares.fold(0.0, f64::max).sqrt()
    }

    /// Moves on by `time`, or leaves everything where it is. Unless it `may_be_cut`, it goes past
    /// any blow, and so stops that dead.
    fn take_part(&mut self, time: f64, may_be_cut: bool) -> Result<(), TooLong> {
        for (start, member) in self.starts.iter_mut().zip(&self.members) {
            *start = member.velocities();
        }
        let is_taut = self.set_drags(time);
        self.kick(0.5 * time);
        for touch in &mut self.touches {
            touch.approach(&self.members[touch.body], time, self.accuracy.slack);
        }
        if !self.aim(time, is_taut) {
            self.take_back();
            return Err(TooLong::ToSolve);
        }
        if may_be_cut && self.has_missed_a_blow(time) {
            self.take_back();
            return Err(TooLong::PastABlow);
        }
        for (tension, node) in self.tensions.iter_mut().zip(&self.tree.nodes) {
            tension.force = node.impulse / time;
        }
        self.count_work(0.5 * time);
        for member in &mut self.members {
            member.go_ahead();
        }
        self.ledger.start_from(&self.members);
        self.place();
        self.kick(0.5 * time);
        self.settle();
        self.count_work(0.5 * time);
        for (tension, node) in self.tensions.iter_mut().zip(&self.tree.nodes) {
            tension.force += node.impulse / time;
        }
        Ok(())
    }

    /// Goes back to the velocities with which this part began.
    fn take_back(&mut self) {
        for (start, member) in self.starts.iter().zip(&mut self.members) {
            member.velocity = start.linear;
            member.omega = start.angular;
        }
        self.touches.iter_mut().for_each(Touch::part);
    }

    fn has_missed_a_blow(&self, time: f64) -> bool {
        let digs_in =
            |touch: &Touch| touch.would_dig_in(&self.members[touch.body], self.accuracy.sink);
        self.has_missed_a_bounce(time) || self.touches.iter().any(digs_in)
    }

    /// Takes note of where the members now stand.
    pub(super) fn place(&mut self) {
        self.tree.place(&self.members);
        let sink = self.accuracy.sink;
        for touch in &mut self.touches {
            let solid = &self.surfaces[touch.surface].solid;
            touch.place(&self.members[touch.body], solid, sink);
        }
    }

    /// Gives the members the momenta that gravity, springs and the caller would, after `time`.
    fn kick(&mut self, time: f64) {
        for (member, body) in self.members.iter_mut().zip(&self.bodies) {
            member.let_go();
            member.momenta.linear += (self.gravity * member.mass + body.force) * time;
            member.momenta.angular += body.torque * time;
        }
        for spring in &mut self.springs {
            spring.pull(&mut self.members, time);
        }
    }

    /// Finds the velocities with which every joint is whole after `time`, if there are any nearby.
    fn aim(&mut self, time: f64, is_taut: bool) -> bool {
        let accuracy = self.accuracy;
        self.correct_leads(time);
        self.follow_curves(time);
        for round in 0..accuracy.most_rounds {
            let stands = self.solve(&accuracy, round);
            let turn = self.quickest_turn() * time;
            let is_too_far = turn > SURPRISE * TURN_PER_PART;
            if is_too_far && stands {
                return false;
            }
            let mut error = self.correct_leads(time);
            if accuracy.may_loosen(round) {
                error = error.max(self.follow_curves(time));
            }
            let is_touching = self.touches.iter().any(Touch::is_touching);
            let tolerance = if is_taut || is_touching {
                accuracy.near_enough
            } else {
                EXACT
            };
            if stands && error <= tolerance {
                return true;
            }
            if round + 1 == accuracy.most_rounds {
                return stands && error <= NEAR_ENOUGH;
            }
        }
        false
    }

    /// Looks `time` ahead, and sets each joint's lead to close what it finds there. Gives the worst
    /// of that, in metres or radians, or infinity if anything is not a number.
    fn correct_leads(&mut self, time: f64) -> f64 {
        let mut finite = DVec3::ZERO;
        for member in &mut self.members {
            member.look_ahead(time);
            finite += member.velocity + member.omega;
        }
        let per_time = 1.0 / time;
        let mut worst: f64 = 0.0;
        for (node, body) in self.tree.nodes.iter_mut().zip(&self.members) {
            let Some(link) = &node.link else {
                continue;
            };
            let parent = &self.members[link.parent];
            let (gap, twist) = link.next_error(body, parent);
            let parting = body.velocity_at(node.arm) - parent.velocity_at(node.parent_arm);
            node.lead = Pair {
                linear: parting - gap * per_time,
                angular: link.forbidden(body.omega - parent.omega - twist * per_time, body),
            };
            worst = worst.max(gap.length_squared() + twist.length_squared());
        }
        if finite.is_finite() {
            worst.sqrt()
        } else {
            f64::INFINITY
        }
    }

    /// Has each touch allow for the curve of its path. Gives the worst that any had it wrong, m.
    fn follow_curves(&mut self, time: f64) -> f64 {
        let mut worst: f64 = 0.0;
        for touch in &mut self.touches {
            worst = worst.max(touch.follow_curve(&self.members[touch.body], time));
        }
        worst
    }

    /// Ends a part of a step: no joint is left opening, and no touching point closing.
    pub(super) fn settle(&mut self) {
        for index in 0..self.touches.len() {
            let least = self.least_leaving(&self.touches[index]);
            self.touches[index].arrive(least);
        }
        let accuracy = self.accuracy;
        self.solve_at_once(&accuracy);
    }

    /// Turns the members' momenta into velocities that the joints and touches allow where they are.
    pub(super) fn solve_at_once(&mut self, accuracy: &Accuracy) {
        for node in &mut self.tree.nodes {
            node.lead = Pair::ZERO;
        }
        for round in 0..accuracy.most_rounds {
            if self.solve(accuracy, round) {
                break;
            }
        }
    }

    /// One pass over the tree. Says whether the contacts did as it supposed they would.
    fn solve(&mut self, accuracy: &Accuracy, round: u32) -> bool {
        self.tree.load(&self.members);
        for touch in &self.touches {
            touch.load(&mut self.tree.nodes[touch.body]);
        }
        self.tree.solve(&mut self.members);

        let mut worst: f64 = 0.0;
        for touch in &mut self.touches {
            let friction = self.surfaces[touch.surface].friction;
            let error = touch.review(&self.members[touch.body], friction, accuracy, round);
            worst = worst.max(error);
        }
        worst <= accuracy.slack
    }
}
