//! A scene's bodies and joints as they were written, and how a body starts.

use super::{Member, Side, Tie};
use glam::{DMat3, DVec3};
use windage_mechanics::{self as mechanics, Joint, MassProperties, Part, Principal, RigidBody};

/// A rod or a point has no inertia about some axis, and so could not turn. It is given this share
/// of its moment about its joints, which is below the error of a step.
const THINNEST: f64 = 1e-7;

/// The arm that a point with no joint is taken to have for that, m.
const LONE_ARM: f64 = 1.0;

/// A joint as it was written.
pub struct Joined {
    /// The file, line and key that it came from.
    pub place: String,
    pub tie: Tie,
    pub joint: Joint,
    pub damping: f64,
}

/// A body as it was written.
pub struct Written {
    /// The file, line and table that it came from.
    pub place: String,
    pub name: String,
    pub parts: Vec<Part>,
    pub whole: MassProperties,
    pub velocity: Option<DVec3>,
    pub spin: Option<DVec3>,
    pub is_link: bool,
}

impl Written {
    /// The body of this `index`, ready to move. One with a spin and no velocity turns about its
    /// joint to the world or an anchor, if it has one.
    pub fn start(self, index: usize, ties: &[Tie]) -> Result<Member, mechanics::Error> {
        let mut arm: f64 = 0.0;
        let mut pivot = self.whole.centre;
        for tie in ties {
            for [(side, at), (other, _)] in [tie.ends, [tie.ends[1], tie.ends[0]]] {
                if side == Side::Body(index) {
                    arm = arm.max(at.distance(self.whole.centre));
                    if tie.stiffness.is_none() && !matches!(other, Side::Body(_)) {
                        pivot = at;
                    }
                }
            }
        }
        let mut start = RigidBody::new(&thickened(self.whole, arm))?;
        start.omega = self.spin.unwrap_or_default();
        let turning = start.omega.cross(start.centre - pivot);
        start.velocity = self.velocity.unwrap_or(turning);
        Ok(Member {
            name: self.name,
            parts: self.parts,
            start,
            is_link: self.is_link,
            is_launched: self.velocity.is_some() || self.spin.is_some(),
        })
    }
}

/// With some inertia about every axis. `arm` is from its centre to its furthest joint, m.
fn thickened(mut body: MassProperties, arm: f64) -> MassProperties {
    let [least, _, greatest] = Principal::of(body.inertia).moments;
    let mut about_joint = greatest + body.mass * arm * arm;
    if about_joint == 0.0 {
        about_joint = body.mass * LONE_ARM * LONE_ARM;
    }
    body.inertia += DMat3::IDENTITY * (THINNEST * about_joint - least).max(0.0);
    body
}
