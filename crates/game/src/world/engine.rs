//! Rapier, which steps the props.
//!
//! An engine is set up afresh from a [`Disarray`] whenever anything but a step changes that. So what
//! happens follows from that value alone. A prop is put into it only once something that moves
//! comes near, so one that is left alone stays still to the last bit.

use super::disarray::{Disarray, Placing};
use super::piece::{Piece, rod, shape};
use super::prop::{Pivot, Prop, Rope};
use super::site::Site;
use super::stuff::Stuff;
use glam::{DMat3, DQuat, DVec3};
use rapier3d_f64::prelude::{
    ColliderBuilder, GenericJoint, MassProperties, PhysicsWorld, Pose, RevoluteJointBuilder,
    RigidBodyBuilder, RigidBodyHandle, RopeJointBuilder, Rotation, SphericalJointBuilder, Vector,
};
use std::collections::{BTreeMap, BTreeSet};
use windage_archery::{Conditions, Wind};
use windage_mechanics::{Principal, Shape};

/// The size of a usual prop, which Rapier's tolerances go by, m.
const LENGTH_UNIT: f64 = 0.2;
/// A prop's drag coefficient, which is a ball's.
const DRAG: f64 = 0.47;
/// A free prop's spin dies at this rate, for the grass that it rolls on, 1/s.
const ROLLING: f64 = 0.4;
/// One that turns more slowly than this may be left to sleep, rad/s.
const STILL: f64 = 0.05;
/// Nothing that is fixed further than this from all that moves is met, m.
const IN_REACH: f64 = 15.0;
/// An arrow in a prop touches things as a rod of this radius, m.
const SHAFT: f64 = 0.005;

fn vector(ours: DVec3) -> Vector {
    ours.to_array().into()
}

fn ours(vector: Vector) -> DVec3 {
    vector.to_array().into()
}

fn pose(place: DVec3, rotation: DQuat) -> Pose {
    Pose::from_parts(vector(place), Rotation::from_array(rotation.to_array()))
}

pub(super) struct Engine {
    world: PhysicsWorld,
    earth: RigidBodyHandle,
    /// Each prop and each fixture that has been put in.
    bodies: BTreeMap<usize, RigidBodyHandle>,
    fixtures: BTreeMap<usize, RigidBodyHandle>,
    /// The other props, with their places.
    dormant: Vec<(usize, DVec3)>,
    air_density: f64,
}

impl Engine {
    /// With the props that are `woken` awake, though they may not move yet.
    pub fn new(site: &Site, disarray: &Disarray, woken: &BTreeSet<usize>) -> Self {
        let conditions = Conditions::default();
        let mut world = PhysicsWorld::new();
        world.gravity = vector(DVec3::NEG_Y * conditions.gravity);
        world.integration_parameters.length_unit = LENGTH_UNIT;
        let (friction, restitution) = Stuff::Turf.touch();
        let ground = ColliderBuilder::new(site.floor().0.clone())
            .friction(friction)
            .restitution(restitution);
        let (earth, _) = world.insert(RigidBodyBuilder::fixed(), ground);
        let place = |prop| (prop, disarray.motion(site, prop, 0.0).place);
        let mut engine = Self {
            world,
            earth,
            bodies: BTreeMap::new(),
            fixtures: BTreeMap::new(),
            dormant: disarray.props(site).map(place).collect(),
            air_density: conditions.air_density,
        };
        engine.rouse(site, disarray, |prop, _| {
            woken.contains(&prop) || disarray.is_awake(site, prop)
        });
        engine
    }

    /// Puts in each dormant prop that is `wanted` at its place, with all that touch it or are tied to it.
    fn rouse(&mut self, site: &Site, disarray: &Disarray, wanted: impl Fn(usize, DVec3) -> bool) {
        let mut roused: Vec<_> = self
            .dormant
            .extract_if(.., |&mut (prop, at)| wanted(prop, at))
            .collect();
        let mut next = 0;
        while let Some(&(prop, place)) = roused.get(next) {
            next += 1;
            self.add_the_fixtures_near(site, place);
            self.add(site, disarray, prop);
            let is_joined = |&mut (other, at): &mut (usize, DVec3)| {
                at.distance(place) <= site.props[prop].reach + site.props[other].reach
                    || site
                        .ropes
                        .iter()
                        .any(|rope| rope.holds(prop) && rope.holds(other))
            };
            roused.extend(self.dormant.extract_if(.., is_joined));
        }
        for (index, rope) in site.ropes.iter().enumerate() {
            if disarray.is_tied(site, index) && roused.iter().any(|&(prop, _)| rope.holds(prop)) {
                self.tie(site, rope);
            }
        }
    }

    fn add(&mut self, site: &Site, disarray: &Disarray, index: usize) {
        let prop = &site.props[index];
        let motion = disarray.motion(site, index, 0.0);
        let mass = disarray.mass(site, index);
        let Principal { moments, axes } = Principal::of(mass.inertia);
        let frame = DQuat::from_mat3(&DMat3::from_cols(axes[0], axes[1], axes[2])).normalize();
        let [linear, angular] = damping(site, index);
        let mut body = RigidBodyBuilder::dynamic()
            .pose(pose(motion.place, motion.rotation))
            .linvel(vector(motion.velocity_at(motion.to_world(mass.centre))))
            .angvel(vector(motion.omega))
            .additional_mass_properties(MassProperties::with_principal_inertia_frame(
                vector(mass.centre - motion.pivot),
                mass.mass,
                moments.into(),
                Rotation::from_array(frame.to_array()),
            ))
            .gravity_scale(1.0 - self.air_density * prop.volume / mass.mass)
            .linear_damping(linear)
            .angular_damping(angular)
            .can_sleep(!prop.is_restless)
            .build();
        let activation = body.activation_mut();
        activation.angular_threshold = activation.angular_threshold.min(STILL);
        let handle = self.world.insert_body(body);
        self.bodies.insert(index, handle);

        let riders = disarray.riders.iter().filter(|rider| rider.prop == index);
        let shafts = riders.map(|rider| {
            let nock = rider.tip_m - rider.axis * rider.length_m;
            Piece::new(rod(rider.tip_m, nock, SHAFT), Stuff::Wood)
        });
        let solid = prop.pieces.iter().filter(|piece| piece.mass > 0.0).copied();
        for piece in solid.chain(shafts) {
            self.world
                .insert_collider(collider(&piece, motion.pivot), Some(handle));
        }
        if let Some(pivot) = prop.pivot {
            let stand = self
                .fixtures
                .get(&pivot.stand)
                .copied()
                .unwrap_or(self.earth);
            self.world
                .insert_impulse_joint(stand, handle, joint(prop, pivot));
        }
    }

    fn tie(&mut self, site: &Site, rope: &Rope) {
        let [(first, from), (second, to)] = rope.ends.map(|(prop, at)| match prop {
            Some(prop) => (self.bodies[&prop], at - site.props[prop].mass.centre),
            None => (self.earth, at),
        });
        let joint = RopeJointBuilder::new(rope.length)
            .local_anchor1(vector(from))
            .local_anchor2(vector(to));
        self.world.insert_impulse_joint(first, second, joint);
    }

    fn add_the_fixtures_near(&mut self, site: &Site, place: DVec3) {
        for (index, fixture) in site.fixtures.iter().enumerate() {
            let is_near = place.distance(fixture.centre) < IN_REACH + fixture.reach;
            if !is_near || fixture.pieces.is_empty() || self.fixtures.contains_key(&index) {
                continue;
            }
            let body = self.world.insert_body(RigidBodyBuilder::fixed());
            self.fixtures.insert(index, body);
            let is_firm = |piece: &&Piece| !matches!(piece.stuff, Stuff::Leaves | Stuff::Glass);
            for piece in fixture.pieces.iter().filter(is_firm) {
                self.world
                    .insert_collider(collider(piece, DVec3::ZERO), Some(body));
            }
        }
    }

    /// Moves on by `dt` seconds from `time`, in the `air`. Gives each prop that moves or has just stopped.
    pub fn step(
        &mut self,
        site: &Site,
        disarray: &Disarray,
        air: &impl Wind,
        time: f64,
        dt: f64,
    ) -> Vec<(usize, Placing)> {
        let mut were_awake = BTreeSet::new();
        // A ball for each prop that moves, which holds it throughout the step.
        let mut swept = Vec::new();
        for (&prop, &handle) in &self.bodies {
            if self.world.bodies[handle].is_sleeping() {
                continue;
            }
            were_awake.insert(prop);
            let body = &mut self.world.bodies[handle];
            swept.push((
                ours(body.translation()),
                site.props[prop].reach + 2.0 * dt * body.linvel().length(),
            ));
            let wind = air.velocity(ours(body.translation()), time) - ours(body.linvel());
            let rate = 0.5 * self.air_density * DRAG * site.props[prop].area * wind.length();
            // Taken at the step's end, so that the lightest thing cannot overtake the wind.
            let force = wind * rate / (1.0 + rate * dt / site.props[prop].mass.mass);
            body.reset_forces(false);
            body.add_force(vector(force), false);
        }
        self.rouse(site, disarray, |prop, at| {
            let reach = site.props[prop].reach;
            swept
                .iter()
                .any(|&(place, its)| place.distance_squared(at) <= (its + reach).powi(2))
        });
        self.world.integration_parameters.dt = dt;
        self.world.step();
        let mut placings = Vec::new();
        for (&prop, &handle) in &self.bodies {
            let body = &self.world.bodies[handle];
            if !body.is_sleeping() || were_awake.contains(&prop) {
                let moves = f64::from(!body.is_sleeping());
                let placing = Placing {
                    place_m: ours(body.translation()),
                    rotation: DQuat::from_array(body.rotation().to_array()).normalize(),
                    velocity_mps: ours(body.velocity_at_point(body.translation())) * moves,
                    omega_radps: ours(body.angvel()) * moves,
                };
                placings.push((prop, placing));
            }
        }
        placings
    }
}

/// How fast a prop's speed and its spin die away, 1/s.
fn damping(site: &Site, index: usize) -> [f64; 2] {
    let prop = &site.props[index];
    let Some(pivot) = prop.pivot else {
        return [0.0, ROLLING];
    };
    let axis = pivot.axis.unwrap_or(DVec3::X);
    [pivot.damping / axis.dot(prop.mass.inertia_about(pivot.at) * axis); 2]
}

fn joint(prop: &Prop, pivot: Pivot) -> GenericJoint {
    let mut joint: GenericJoint = match pivot.axis {
        Some(axis) => RevoluteJointBuilder::new(vector(axis)).into(),
        None => SphericalJointBuilder::new().into(),
    };
    joint.set_contacts_enabled(false);
    joint.set_local_anchor1(vector(pivot.at));
    joint.set_local_anchor2(vector(pivot.at - prop.mass.centre));
    joint
}

/// With no mass of its own, on a body whose own `origin` is there.
fn collider(piece: &Piece, origin: DVec3) -> ColliderBuilder {
    let (shape, centre, rotation) = shape(piece.solid);
    let collider = match shape {
        Shape::Box { size } => ColliderBuilder::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0),
        Shape::Cylinder { radius, length } => ColliderBuilder::cylinder(length / 2.0, radius),
        _ => ColliderBuilder::ball(piece.reach),
    };
    let (friction, restitution) = piece.stuff.touch();
    collider
        .position(pose(centre - origin, rotation))
        .density(0.0)
        .friction(friction)
        .restitution(restitution)
}
