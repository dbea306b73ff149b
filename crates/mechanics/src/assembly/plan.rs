//! An assembly as it is put together.

use super::joint::{AnchorId, BodyId, Joint, Kind, Mount, PLACE};
use super::pad::Pad;
use super::{Assembly, hull};
use crate::{Error, Limit, Part, RigidBody, Solid};
use glam::DVec3;

/// The bodies, joints and surroundings of an [`Assembly`], before it starts to move.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) gravity: DVec3,
    pub(super) names: Vec<String>,
    pub(super) bodies: Vec<RigidBody>,
    pub(super) hulls: Vec<Vec<Pad>>,
    pub(super) anchors: Vec<DVec3>,
    pub(super) joints: Vec<([Mount; 2], Joint)>,
    pub(super) surfaces: Vec<Surface>,
    /// For each body, another that rigid joints tie it to, or itself. Following these leads to the
    /// same one from all that are tied together, and to `None` from all that are tied to the world.
    tied_to: Vec<Option<usize>>,
}

/// A fixed solid, and how it meets bodies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surface {
    pub solid: Solid,
    pub friction: f64,
    pub restitution: f64,
}

impl Plan {
    /// The most bodies in one assembly.
    pub const BODIES: Limit = Limit::new("number of bodies", 0.0, 10_000.0, "");

    /// An empty world with `gravity`, m/s².
    pub fn new(gravity: DVec3) -> Self {
        Self {
            gravity,
            names: Vec::new(),
            bodies: Vec::new(),
            hulls: Vec::new(),
            anchors: Vec::new(),
            joints: Vec::new(),
            surfaces: Vec::new(),
            tied_to: Vec::new(),
        }
    }

    /// Adds a body at rest, made of `parts` that are placed in the world. Errors call it `name`.
    ///
    /// Its own axes are the world's as it starts, and the parts' shapes are what touch solids.
    pub fn add_body(&mut self, name: &str, parts: &[Part]) -> Result<BodyId, Error> {
        let properties = Part::combine(parts)?;
        self.add_rigid_body(name, RigidBody::new(&properties)?, parts)
    }

    /// Adds a body that may already be moving. Only the shapes of its `outline` touch solids, and
    /// they are placed in the body's own axes. With none, it passes through everything.
    pub fn add_rigid_body(
        &mut self,
        name: &str,
        body: RigidBody,
        outline: &[Part],
    ) -> Result<BodyId, Error> {
        let index = self.bodies.len();
        Self::BODIES.check(index as f64 + 1.0)?;
        PLACE.check(body.centre.length())?;
        Limit::new("speed", 0.0, 1e4, "m/s").check(body.velocity.length())?;
        Limit::new("spin", 0.0, 1e5, "rad/s").check(body.omega.length())?;
        Limit::new("the quaternion's length", 0.999, 1.001, "").check(body.orientation.length())?;
        self.names.push(name.to_owned());
        self.bodies.push(body);
        self.hulls.push(hull::of(outline));
        self.tied_to.push(Some(index));
        Ok(BodyId(index))
    }

    /// Adds an anchor that starts `at` a place, m.
    pub fn add_anchor(&mut self, at: DVec3) -> Result<AnchorId, Error> {
        PLACE.check(at.length())?;
        self.anchors.push(at);
        Ok(AnchorId(self.anchors.len() - 1))
    }

    /// Adds a fixed solid for bodies to touch, such as the ground. `friction` is Coulomb's
    /// coefficient, 0 to 10, and `restitution` the share of a blow's speed that comes back, 0 to 1.
    ///
    /// Exactly, it is the share of the push that stopped the body which the solid gives again. The
    /// two differ only where friction stops or turns a slide during the blow. A body that starts
    /// inside the solid goes no deeper, and is not lifted out, since that would add energy.
    pub fn add_solid(
        &mut self,
        solid: Solid,
        friction: f64,
        restitution: f64,
    ) -> Result<(), Error> {
        let (distance, normal) = solid.distance(DVec3::ZERO);
        PLACE.check(distance.abs())?;
        Limit::new("the normal's length", 0.999, 1.001, "").check(normal.length())?;
        self.surfaces.push(Surface {
            solid,
            friction: Limit::new("friction", 0.0, 10.0, "").check(friction)?,
            restitution: Limit::new("restitution", 0.0, 1.0, "").check(restitution)?,
        });
        Ok(())
    }

    /// Joins two things, of which at least one is a body.
    ///
    /// Fails with [`Error::Loop`] if ball, hinge or fixed joints already tie the two together,
    /// even by way of the world or the anchors. Springs may close any loop.
    pub fn join(
        &mut self,
        first: impl Into<Mount>,
        second: impl Into<Mount>,
        joint: Joint,
    ) -> Result<(), Error> {
        let sides = [first.into(), second.into()];
        joint.check()?;
        let names = [self.name(sides[0])?, self.name(sides[1])?];
        let has_body = sides.iter().any(|side| matches!(side, Mount::Body(_)));
        if sides[0] == sides[1] || !has_body {
            return Err(Error::NothingJoined(names));
        }
        if !matches!(joint.kind, Kind::Spring { .. }) {
            match sides.map(|side| self.group(side)) {
                [one, other] if one == other => return Err(Error::Loop(names)),
                [Some(body), None] | [None, Some(body)] => self.tied_to[body] = None,
                // The later group joins the earlier, so that a chain laid in order stays shallow.
                [one, other] => self.tied_to[one.max(other).unwrap_or(0)] = one.min(other),
            }
        }
        self.joints.push((sides, joint));
        Ok(())
    }

    /// The assembly, to be moved `step` seconds at a time: 1 µs to 0.1 s. A 120th of a second
    /// suits a game. Errors in energy and period fall with the square of the step.
    ///
    /// Starting velocities that the joints do not allow are shared out, as a blow's would be.
    pub fn build(&self, step: f64) -> Result<Assembly, Error> {
        Limit::new("gravity", 0.0, 1e4, "m/s²").check(self.gravity.length())?;
        Limit::new("time step", 1e-6, 0.1, "s").check(step)?;
        let pads: usize = self.hulls.iter().map(Vec::len).sum();
        let pairs = pads as f64 * self.surfaces.len() as f64;
        Limit::new("contact points times solids", 0.0, 200_000.0, "").check(pairs)?;
        Ok(Assembly::new(self, step))
    }

    fn name(&self, side: Mount) -> Result<String, Error> {
        match side {
            Mount::World => Ok("the world".to_owned()),
            Mount::Anchor(AnchorId(i)) if i < self.anchors.len() => Ok("an anchor".to_owned()),
            Mount::Body(BodyId(i)) if i < self.names.len() => Ok(format!("`{}`", self.names[i])),
            _ => Err(Error::NotInPlan),
        }
    }

    /// The body that stands for all that `side` is tied to, or `None` for the world.
    fn group(&self, side: Mount) -> Option<usize> {
        let Mount::Body(BodyId(mut body)) = side else {
            return None;
        };
        loop {
            let next = self.tied_to[body]?;
            if next == body {
                return Some(body);
            }
            body = next;
        }
    }
}
