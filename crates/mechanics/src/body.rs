//! A rigid body that forces and impulses move.

use crate::{Error, Limit, MassProperties, Motion, Principal};
use glam::{DMat3, DQuat, DVec3, DVec4};
use std::f64::consts::TAU;

/// A rigid body in motion. Its rotation follows Euler's equation, M = Iω̇ + ω × Iω, with the full
/// tensor and no cap on the spin.
///
/// Add forces, then [`step`](Self::step). Nothing here allocates.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RigidBody {
    /// The centre of mass in the world, m.
    pub centre: DVec3,
    /// The unit quaternion that turns the body's axes into the world's.
    pub orientation: DQuat,
    /// The velocity of the centre of mass in the world, m/s.
    pub velocity: DVec3,
    /// The angular velocity in the body's own axes, rad/s.
    pub omega: DVec3,
    /// In the body's own axes.
    pub(crate) own: MassProperties,
    pub(crate) inverse_inertia: DMat3,
    pub(crate) force: DVec3,
    pub(crate) torque: DVec3,
    body_torque: DVec3,
}

/// The most that the body turns in one internal step, rad.
const TURN_PER_STEP: f64 = 0.02;
/// A least moment that is under this share of the greatest is lost in rounding.
const SINGULAR: f64 = 1e-12;

// Butcher's seven-stage, sixth-order Runge–Kutta method. To hold energy and angular momentum to
// 1e-9 over a thousand turns, the classical fourth-order one needs ten times the steps.
const STAGES: [&[f64]; 7] = [
    &[],
    &[1.0 / 3.0],
    &[0.0, 2.0 / 3.0],
    &[1.0 / 12.0, 1.0 / 3.0, -1.0 / 12.0],
    &[-1.0 / 16.0, 9.0 / 8.0, -3.0 / 16.0, -3.0 / 8.0],
    &[0.0, 9.0 / 8.0, -3.0 / 8.0, -3.0 / 4.0, 1.0 / 2.0],
    &[
        9.0 / 44.0,
        -9.0 / 11.0,
        63.0 / 44.0,
        18.0 / 11.0,
        0.0,
        -16.0 / 11.0,
    ],
];
const WEIGHTS: [f64; 7] = [
    11.0 / 120.0,
    0.0,
    27.0 / 40.0,
    27.0 / 40.0,
    -4.0 / 15.0,
    -4.0 / 15.0,
    11.0 / 120.0,
];

impl RigidBody {
    /// The most turns that one [`step`](Self::step) will follow.
    pub const TURNS: Limit = Limit::new("number of turns", 0.0, 20_000.0, "");

    /// A body at rest, with its axes along the world's. Fails if the tensor is singular.
    pub fn new(properties: &MassProperties) -> Result<Self, Error> {
        Limit::new("mass", 1e-40, 1e40, "kg").check(properties.mass)?;
        let moments = Principal::of(properties.inertia).moments;
        if !properties.inertia.is_finite() || moments[0] <= SINGULAR * moments[2] {
            return Err(Error::Singular(moments.into()));
        }
        Ok(Self {
            centre: properties.centre,
            orientation: DQuat::IDENTITY,
            velocity: DVec3::ZERO,
            omega: DVec3::ZERO,
            own: *properties,
            inverse_inertia: (properties.inertia / moments[2]).inverse() / moments[2],
            force: DVec3::ZERO,
            torque: DVec3::ZERO,
            body_torque: DVec3::ZERO,
        })
    }

    /// Its mass, centre of mass and tensor, in its own axes.
    pub fn mass_properties(&self) -> MassProperties {
        self.own
    }

    /// Its place and speed, marked with `time` (s).
    pub fn motion(&self, time: f64) -> Motion {
        Motion {
            time,
            pivot: self.own.centre,
            place: self.centre,
            rotation: self.orientation,
            velocity: self.velocity,
            omega: self.orientation * self.omega,
        }
    }

    /// Has `other` lodge in it where that now is, as an arrow does. The two go on as one, in this
    /// body's own axes, with the momentum and the angular momentum of both.
    pub fn absorb(&mut self, other: &Self) -> Result<(), Error> {
        let here = self.motion(0.0);
        let turn = self.orientation.conjugate() * other.orientation;
        let lodged = MassProperties {
            centre: here.to_own(other.centre),
            ..other.own.placed(turn, DVec3::ZERO)
        };
        let mut whole = Self::new(&MassProperties::combine([self.own, lodged])?)?;
        whole.centre = here.to_world(whole.own.centre);
        whole.orientation = self.orientation;
        let mut angular = DVec3::ZERO;
        for body in [&*self, other] {
            let momentum = body.velocity * body.own.mass;
            whole.velocity += momentum / whole.own.mass;
            angular += body.angular_momentum() + (body.centre - whole.centre).cross(momentum);
        }
        whole.omega = whole.inverse_inertia * (whole.orientation.conjugate() * angular);
        Limit::new("speed", 0.0, 1e8, "m/s").check(whole.velocity.length())?;
        Limit::new("spin", 0.0, 1e12, "rad/s").check(whole.omega.length())?;
        whole.add_force_at(self.force, self.centre);
        whole.add_torque(self.torque);
        whole.add_body_torque(self.body_torque);
        *self = whole;
        Ok(())
    }

    /// Adds a force (N) at `point` (m), both in the world, and its torque about the centre of mass.
    pub fn add_force_at(&mut self, force: DVec3, point: DVec3) {
        self.force += force;
        self.torque += (point - self.centre).cross(force);
    }

    /// Adds a torque (N m) that is fixed in the world's axes.
    pub fn add_torque(&mut self, torque: DVec3) {
        self.torque += torque;
    }

    /// Adds a torque (N m) that is given in the body's axes and turns with it, as a thruster's does.
    pub fn add_body_torque(&mut self, torque: DVec3) {
        self.body_torque += torque;
    }

    /// The world velocity (m/s) of the piece of the body that is at `point` in the world.
    pub fn velocity_at(&self, point: DVec3) -> DVec3 {
        self.velocity + (self.orientation * self.omega).cross(point - self.centre)
    }

    /// Angular momentum about the centre of mass, in the world's axes, kg m²/s.
    pub fn angular_momentum(&self) -> DVec3 {
        self.orientation * (self.own.inertia * self.omega)
    }

    /// Kinetic energy of translation and rotation, J.
    pub fn kinetic_energy(&self) -> f64 {
        0.5 * (self.own.mass * self.velocity.length_squared()
            + self.omega.dot(self.own.inertia * self.omega))
    }

    /// ω̇ in the body's axes under the torques added so far, rad/s².
    pub fn angular_acceleration(&self) -> DVec3 {
        self.euler(self.omega, self.orientation)
    }

    /// Strikes the body at `point` (m) with an impulse (N s), both in the world.
    pub fn apply_impulse_at(&mut self, impulse: DVec3, point: DVec3) {
        self.velocity += impulse / self.own.mass;
        self.omega += self.inverse_inertia
            * (self.orientation.conjugate() * (point - self.centre).cross(impulse));
    }

    /// Bounces the body off a fixed surface that touches it at `point`, with the unit `normal`.
    ///
    /// `restitution` (0 to 1) is the share of the closing speed that comes back, and `friction` is
    /// Coulomb's coefficient. A point that is already leaving the surface is let go.
    pub fn bounce(&mut self, point: DVec3, normal: DVec3, restitution: f64, friction: f64) {
        let closing = -self.velocity_at(point).dot(normal);
        if closing <= 0.0 {
            return;
        }
        let push = (1.0 + restitution) * closing * self.mass_felt(point, normal);
        self.apply_impulse_at(normal * push, point);
        let (along, slip) = self
            .velocity_at(point)
            .reject_from_normalized(normal)
            .normalize_and_length();
        if slip > 0.0 {
            self.apply_impulse_at(
                -along * (slip * self.mass_felt(point, along)).min(friction * push),
                point,
            );
        }
    }

    /// Moves on by `dt` seconds under the forces and torques added, then clears them.
    ///
    /// Any `dt` is as accurate as a short one, since it is divided to suit the spin. A step past
    /// [`TURNS`](Self::TURNS) is refused, and the body is left as it was.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        Limit::new("time step", 0.0, 1e9, "s").check(dt)?;
        let torque = self.orientation.conjugate() * self.torque + self.body_torque;
        let spin_up = (self.inverse_inertia * torque).length();
        Self::TURNS.check((self.omega.length() + 0.5 * spin_up * dt) * dt / TAU)?;
        let mut omega = self.omega;
        let mut orientation = self.orientation;
        let mut left = dt;
        let mut turns = 0.0;
        while left > 0.0 {
            let rate = omega.length() + spin_up.sqrt();
            let h = left.min(TURN_PER_STEP / rate);
            turns += h * rate / TAU;
            // A thin body can trade a slow tumble for a fast roll, which the estimate above misses.
            Self::TURNS.check(turns / 2.0)?;
            (omega, orientation) = self.turn(omega, orientation, h);
            left -= h;
        }
        let acceleration = self.force / self.own.mass;
        self.centre += (self.velocity + acceleration * (0.5 * dt)) * dt;
        self.velocity += acceleration * dt;
        self.omega = omega;
        self.orientation = orientation;
        self.clear_forces();
        Ok(())
    }

    pub(crate) fn clear_forces(&mut self) {
        self.force = DVec3::ZERO;
        self.torque = DVec3::ZERO;
        self.body_torque = DVec3::ZERO;
    }

    /// The mass that a push along `direction` at `point` meets: 1/(1/m + (r × n)·I⁻¹(r × n)).
    fn mass_felt(&self, point: DVec3, direction: DVec3) -> f64 {
        let arm = self.orientation.conjugate() * (point - self.centre).cross(direction);
        1.0 / (1.0 / self.own.mass + arm.dot(self.inverse_inertia * arm))
    }

    fn euler(&self, omega: DVec3, orientation: DQuat) -> DVec3 {
        let torque = self.body_torque + orientation.normalize().conjugate() * self.torque;
        self.inverse_inertia * (torque - omega.cross(self.own.inertia * omega))
    }

    fn turn(&self, omega: DVec3, orientation: DQuat, h: f64) -> (DVec3, DQuat) {
        let mut rates = [(DVec3::ZERO, DVec4::ZERO); 7];
        let ahead = |rates: &[(DVec3, DVec4)], weights: &[f64]| {
            let mut w = DVec3::ZERO;
            let mut q = DVec4::ZERO;
            for ((omega_rate, orientation_rate), &weight) in rates.iter().zip(weights) {
                w += *omega_rate * weight;
                q += *orientation_rate * weight;
            }
            (omega + w * h, orientation + DQuat::from_vec4(q * h))
        };
        for (stage, weights) in STAGES.iter().enumerate() {
            let (w, q) = ahead(&rates, weights);
            rates[stage] = (
                self.euler(w, q),
                (q * DQuat::from_vec4((w * 0.5).extend(0.0))).into(),
            );
        }
        let (omega, orientation) = ahead(&rates, &WEIGHTS);
        (omega, orientation.normalize())
    }
}
