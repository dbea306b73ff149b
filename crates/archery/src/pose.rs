//! Where an arrow is, and how it moves.

use glam::{DQuat, DVec3};

/// An arrow at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Pose {
    /// Since the loose, s.
    pub time: f64,
    /// Where the tip is, m.
    pub tip: DVec3,
    /// The unit vector from nock to tip.
    pub axis: DVec3,
    /// How far it has rolled about that axis since the loose, rad.
    pub roll: f64,
    /// The balance point's velocity over the ground, m/s.
    pub velocity: DVec3,
    /// Its angular velocity in the world's axes, roll included, rad/s.
    pub omega: DVec3,
}

impl Pose {
    /// The unit quaternion that turns the arrow's own axes into the world's. In its own axes it
    /// points along +y, and its first vane stands along +x.
    pub fn orientation(&self) -> DQuat {
        DQuat::from_rotation_arc(DVec3::Y, self.axis) * DQuat::from_rotation_y(self.roll)
    }

    /// A stuck arrow that has leant about the mouth of its hole, which is `depth` metres deep.
    /// [`Quiver::turn`](crate::Quiver::turn) gives the `lean`.
    #[must_use]
    pub fn leant(self, lean: DQuat, depth: f64) -> Self {
        let axis = lean * self.axis;
        let unrolled = |axis| DQuat::from_rotation_arc(DVec3::Y, axis);
        let twist = unrolled(axis).conjugate() * lean * unrolled(self.axis);
        Self {
            tip: self.tip + (axis - self.axis) * depth,
            axis,
            roll: self.roll + 2.0 * libm::atan2(twist.y, twist.w),
            ..self
        }
    }

    /// The angle of attack, 0 to π rad: between the shaft and its velocity through air that moves at
    /// `air` (m/s). It is zero for an arrow that the air does not pass.
    pub fn attack(&self, air: DVec3) -> f64 {
        let through = self.velocity - air;
        if through == DVec3::ZERO {
            return 0.0;
        }
        // An arc cosine would lose half the figures of the small angles that are usual.
        libm::atan2(self.axis.cross(through).length(), self.axis.dot(through))
    }
}
