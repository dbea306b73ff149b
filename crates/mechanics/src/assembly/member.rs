//! A body or an anchor as a step sees it.

use super::drift::Drift;
use super::weight::Pair;
use crate::RigidBody;
use glam::{DMat3, DQuat, DVec3};

/// One thing that joints hold. An anchor is one too, with no mass and a velocity that is given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub mass: f64,
    /// The centre of mass in its own axes, and in the world.
    pub own_centre: DVec3,
    pub centre: DVec3,
    pub orientation: DQuat,
    /// The same as a matrix.
    pub axes: DMat3,
    /// The rest are in the world's axes.
    pub inertia: DMat3,
    pub velocity: DVec3,
    pub omega: DVec3,
    /// The momenta that it would have if no joint or solid acted.
    pub momenta: Pair,
    /// Where its present velocities would take it in this step.
    pub next_centre: DVec3,
    pub next_orientation: DQuat,
    /// What turns it, if it is a body.
    pub drift: Option<Drift>,
    own_inertia: DMat3,
    own_inverse: DMat3,
}

impl Member {
    /// An anchor at rest at `place`. Its own axes are the world's, from where it starts.
    pub fn anchor(place: DVec3) -> Self {
        Self {
            mass: 0.0,
            own_centre: place,
            centre: place,
            orientation: DQuat::IDENTITY,
            axes: DMat3::IDENTITY,
            inertia: DMat3::ZERO,
            velocity: DVec3::ZERO,
            omega: DVec3::ZERO,
            momenta: Pair::ZERO,
            next_centre: place,
            next_orientation: DQuat::IDENTITY,
            drift: None,
            own_inertia: DMat3::ZERO,
            own_inverse: DMat3::ZERO,
        }
    }

    pub fn body(body: &RigidBody) -> Self {
        let mut member = Self {
            mass: body.own.mass,
            own_centre: body.own.centre,
            drift: Some(Drift::of(body.own.inertia)),
            own_inertia: body.own.inertia,
            own_inverse: body.inverse_inertia,
            ..Self::anchor(body.centre)
        };
        member.turn_to(body.orientation);
        member.velocity = body.velocity;
        member.omega = member.axes * body.omega;
        member
    }

    /// Gives a body this member's place and velocities.
    pub fn tell(&self, body: &mut RigidBody) {
        body.centre = self.centre;
        body.orientation = self.orientation;
        body.velocity = self.velocity;
        body.omega = self.axes.transpose() * self.omega;
    }

    /// From its centre of mass to a point in its own axes, in the world's axes, m.
    #[inline]
    pub fn arm(&self, point: DVec3) -> DVec3 {
        self.axes * (point - self.own_centre)
    }

    /// Where a place in the world is in its own axes, m.
    pub fn to_own(self, place: DVec3) -> DVec3 {
        self.own_centre + self.axes.transpose() * (place - self.centre)
    }

    /// The velocity of its centre of mass, and its angular velocity.
    #[inline]
    pub fn velocities(&self) -> Pair {
        Pair {
            linear: self.velocity,
            angular: self.omega,
        }
    }

    /// The velocity of the piece of it at the end of an [`arm`](Self::arm), m/s.
    #[inline]
    pub fn velocity_at(&self, arm: DVec3) -> DVec3 {
        self.velocity + self.omega.cross(arm)
    }

    /// Where a point in its own axes would be after this step, m.
    #[inline]
    pub fn next_place(&self, point: DVec3) -> DVec3 {
        self.next_centre + self.next_orientation * (point - self.own_centre)
    }

    /// Starts a solve from the velocities that it has.
    #[inline]
    pub fn let_go(&mut self) {
        self.momenta.linear = self.velocity * self.mass;
        self.momenta.angular = self.inertia * self.omega;
    }

    /// Works out where its velocities would take it in `time`.
    #[inline]
    pub fn look_ahead(&mut self, time: f64) {
        self.next_centre = self.centre + self.velocity * time;
        if let Some(drift) = &self.drift {
            self.next_orientation = drift.after(self.orientation, self.inertia * self.omega, time);
        }
    }

    /// Its mean angular velocity over the `time` that it has looked ahead, rad/s.
    #[inline]
    pub fn mean_omega(&self, time: f64) -> DVec3 {
        if self.drift.is_none_or(|drift| drift.is_steady()) {
            return self.omega;
        }
        // The vector part of a turn by θ is s = sin θ/2 long, and θ = 2s(1 + s²/6) to 1e-5 or
        // better. `to_scaled_axis` would round the slight turn of a short step to none.
        let sine = (self.next_orientation * self.orientation.conjugate()).xyz();
        sine * ((2.0 + sine.length_squared() / 3.0) / time)
    }

    /// Goes there, and keeps its angular momentum.
    #[inline]
    pub fn go_ahead(&mut self) {
        self.centre = self.next_centre;
        if self.drift.is_some() {
            let momentum = self.inertia * self.omega;
            self.turn_to(self.next_orientation);
            self.omega = self.axes * (self.own_inverse * (self.axes.transpose() * momentum));
        }
    }

    /// The inverse of the mass that a push along the unit `way` meets at the end of an arm, were
    /// the body free, 1/kg.
    pub fn give(&self, arm: DVec3, way: DVec3) -> f64 {
        if self.drift.is_none() {
            return 0.0;
        }
        let lever = self.axes.transpose() * arm.cross(way);
        1.0 / self.mass + lever.dot(self.own_inverse * lever)
    }

    #[inline]
    fn turn_to(&mut self, orientation: DQuat) {
        self.orientation = orientation.normalize();
        self.axes = DMat3::from_quat(self.orientation);
        self.inertia = self.axes * self.own_inertia * self.axes.transpose();
    }
}
