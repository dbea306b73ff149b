//! The smooth path between two steps, which are over a metre apart.

use super::equations::{Equations, State};
use crate::plane::Plane;
use crate::{Contact, Model, Pose, Surroundings, Sweep};
use glam::DVec3;

impl Equations {
    pub fn pose(&self, state: &State<f64>) -> Pose {
        let velocity = state.velocity.get();
        let mut axis = state.axis.get();
        if self.model == Model::PointMass {
            axis = velocity.normalize_or(axis);
        }
        let omega = axis.cross(state.swing.get()) + axis * state.spin;
        Pose {
            time: state.time,
            tip: state.at(self.tip).get(),
            axis,
            roll: state.roll,
            velocity,
            omega,
        }
    }
}

/// One step's path, as the cubic that has the right places and velocities at both ends.
#[derive(Clone, Copy)]
pub(crate) struct Curve<'a>(pub &'a State<f64>, pub &'a State<f64>);

/// Where a point on a [`Curve`] met an obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Meeting {
    /// How far through the step, 0 to 1.
    pub share: f64,
    pub place: DVec3,
    pub contact: Contact,
}

/// Hermite's cubic and its rate, a share `s` of the way through a step of `h` seconds.
#[inline]
fn hermite([from, leaving, to, arriving]: [DVec3; 4], h: f64, s: f64) -> (DVec3, DVec3) {
    let mean = (to - from) * (1.0 / h);
    let square = 3.0 * mean - 2.0 * leaving - arriving;
    let cube = leaving + arriving - 2.0 * mean;
    (
        from + (leaving + (square + cube * s) * s) * (s * h),
        leaving + (2.0 * square + cube * (3.0 * s)) * s,
    )
}

impl Curve<'_> {
    /// The state at `time`, or at the nearer end.
    pub fn at_time(self, time: f64) -> State<f64> {
        if time >= self.1.time {
            return *self.1;
        }
        let time = time.max(self.0.time);
        let state = self.at((time - self.0.time) / (self.1.time - self.0.time));
        State { time, ..state }
    }

    /// The state a share `s` of the way along.
    pub fn at(self, s: f64) -> State<f64> {
        let a = self.0;
        let b = self.1;
        let h = self.1.time - self.0.time;
        if h <= 0.0 {
            return *b;
        }
        let (centre, velocity) = hermite(
            [a.centre, a.velocity, b.centre, b.velocity].map(|v| v.get()),
            h,
            s,
        );
        let (axis, swing) = hermite([a.axis, a.swing, b.axis, b.swing].map(|v| v.get()), h, s);
        let axis = axis.normalize_or(b.axis.get());
        State {
            time: a.time + h * s,
            centre: centre.into(),
            velocity: velocity.into(),
            axis: axis.into(),
            swing: swing.reject_from_normalized(axis).into(),
            roll: a.roll + (b.roll - a.roll) * s,
            spin: a.spin + (b.spin - a.spin) * s,
        }
    }

    /// The path of the point `x` ahead of the balance point: its place and velocity at each share.
    fn point(self, x: f64) -> impl Fn(f64) -> (DVec3, DVec3) {
        let a = self.0;
        let b = self.1;
        let ends = [
            a.at(x),
            a.velocity + a.swing * x,
            b.at(x),
            b.velocity + b.swing * x,
        ]
        .map(|v| v.get());
        let h = b.time - a.time;
        move |s| hermite(ends, h, s)
    }

    /// The state in which the point `x` passes through `plane` from the front.
    pub fn crossing(self, x: f64, plane: Plane) -> Option<State<f64>> {
        // The chord's answer is so near that two steps of Newton's method reach rounding.
        const NEWTON_STEPS: u32 = 2;
        // Keeps a point that grazes the plane from dividing by zero, in metres a step.
        const LEAST_DESCENT: f64 = 1e-12;
        let before = plane.height(self.0.at(x).get());
        let after = plane.height(self.1.at(x).get());
        if !(before > 0.0 && after <= 0.0) {
            return None;
        }
        let path = self.point(x);
        let h = self.1.time - self.0.time;
        let mut s = before / (before - after);
        for _ in 0..NEWTON_STEPS {
            let (place, velocity) = path(s);
            let slope = (velocity.dot(plane.normal) * h).min(-LEAST_DESCENT);
            s = (s - plane.height(place) / slope).clamp(0.0, 1.0);
        }
        Some(self.at(s))
    }

    /// Where the point `x` first meets something, for a loose at that time on the wind's clock.
    /// Eight chords stay within 0.01 mm of a falling arrow's curve; one would be 0.5 mm inside it.
    #[inline]
    pub fn sweep(
        self,
        x: f64,
        loosed_at: f64,
        obstacles: &(impl Surroundings + ?Sized),
    ) -> Option<Meeting> {
        const CHORDS: u32 = 8;
        // Far more than a step's curve strays from its one chord, m.
        const BULGE: f64 = 0.05;
        let mut from = self.0.at(x).get();
        let end = self.1.at(x).get();
        let time = |chord: u32| {
            let share = f64::from(chord) / f64::from(CHORDS);
            loosed_at + self.0.time + (self.1.time - self.0.time) * share
        };
        if !obstacles.may_meet(Sweep::new(from, end, [time(0), time(CHORDS)]), BULGE) {
            return None;
        }
        let path = self.point(x);
        for chord in 1..=CHORDS {
            let to = if chord == CHORDS {
                end
            } else {
                path(f64::from(chord) / f64::from(CHORDS)).0
            };
            if let Some(contact) =
                obstacles.meet(Sweep::new(from, to, [time(chord - 1), time(chord)]))
            {
                let share = (f64::from(chord - 1) + contact.fraction) / f64::from(CHORDS);
                return Some(Meeting {
                    share,
                    place: from.lerp(to, contact.fraction),
                    contact,
                });
            }
            from = to;
        }
        None
    }
}
