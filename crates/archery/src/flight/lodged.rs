//! An arrow that has stuck in something that moves.

use super::Flight;
use crate::{Error, Pose, Quiver};
use glam::{DQuat, DVec3};
use windage_mechanics::{MassProperties, Motion, Path, RigidBody};

/// A stuck arrow that rides with what it struck, from [`Flight::lodged`].
///
/// Give its methods that thing's [`Motion`] at any moment after the hit, on the wind's clock.
#[derive(Clone, Copy, Debug)]
pub struct Lodged {
    /// Its buried tip and its orientation, in the thing's own axes.
    tip: DVec3,
    orientation: DQuat,
    /// The arrow as it arrived, and how far it then went in, m.
    arrival: Pose,
    depth: f64,
    /// The thing's rotation at the hit.
    rotation: DQuat,
    /// The wind's time at the loose, s.
    loosed_at: f64,
    length: f64,
    mass: MassProperties,
    quiver: Option<Quiver>,
}

impl Flight {
    /// The wind's time at the loose, s. An impact's is this and its pose's together.
    pub fn loosed_at(&self) -> f64 {
        self.loosed_at
    }

    /// The arrow as part of the thing on `path`, once it has stuck there.
    pub fn lodged(&self, path: &impl Path) -> Option<Lodged> {
        self.impact()?;
        self.will_lodge(path)
    }

    /// The same, even if the impact is still ahead of its time.
    pub(crate) fn will_lodge(&self, path: &impl Path) -> Option<Lodged> {
        let impact = self.impact.filter(|impact| impact.stuck)?;
        let arrival = impact.pose;
        let struck = path.at(self.loosed_at + arrival.time);
        Some(Lodged {
            tip: struck.to_own(arrival.tip + arrival.axis * impact.depth),
            orientation: struck.rotation.conjugate() * arrival.orientation(),
            arrival,
            depth: impact.depth,
            rotation: struck.rotation,
            loosed_at: self.loosed_at,
            length: self.arrow.spec().length,
            mass: *self.arrow.mass_properties(),
            quiver: self.quiver().copied(),
        })
    }
}

impl Lodged {
    /// Where the arrow is, with its tip at the bottom of its hole.
    pub fn pose(&self, carrier: &Motion) -> Pose {
        let orientation = carrier.rotation * self.orientation;
        let axis = orientation * DVec3::Y;
        let twist = DQuat::from_rotation_arc(DVec3::Y, axis).conjugate() * orientation;
        let tip = carrier.to_world(self.tip);
        Pose {
            time: carrier.time - self.loosed_at,
            tip,
            axis,
            roll: 2.0 * libm::atan2(twist.y, twist.w),
            velocity: carrier.velocity_at(self.balance_point(tip, axis)),
            omega: carrier.omega,
        }
    }

    /// How far its quiver has the shaft from the straight line of that pose (m), `from_nock` metres
    /// along it.
    pub fn bend(&self, carrier: &Motion, from_nock: f64) -> DVec3 {
        let Some(quiver) = &self.quiver else {
            return DVec3::ZERO;
        };
        let since = carrier.time - self.loosed_at - self.arrival.time;
        carrier.rotation * (self.rotation.conjugate() * quiver.bend(since, from_nock))
    }

    /// The arrow as a body, where it rides, with the momentum that it arrived with. Have the thing
    /// [`absorb`](windage_mechanics::Assembly::absorb) it once, to give it that and its mass.
    pub fn body(&self, carrier: &Motion) -> Result<RigidBody, Error> {
        let pose = self.pose(carrier);
        let mut body = RigidBody::new(&self.mass)?;
        body.orientation = carrier.rotation * self.orientation;
        body.centre = self.balance_point(pose.tip, pose.axis);
        body.omega = body.orientation.conjugate() * self.arrival.omega;
        // It had this momentum before it went in, so that is the line along which it acts.
        let before = body.centre - pose.axis * self.depth;
        body.apply_impulse_at(self.arrival.velocity * self.mass.mass, before);
        Ok(body)
    }

    fn balance_point(&self, tip: DVec3, axis: DVec3) -> DVec3 {
        tip - axis * (self.length - self.mass.centre.y)
    }
}
