//! The same arrow, with the same forces, in Rapier.
//!
//! To be fair to it, its arrows have no colliders, do not roll, and fly many to a world; their forces
//! are summed before they are handed over; and building the world is not timed.

use rapier3d_f64::prelude::*;
use std::time::{Duration, Instant};
use windage_archery::Rig;

/// A cylinder's drag coefficient across the flow.
const CROSS_FLOW: f64 = 1.2;

/// The constants of the air's forces. Places are ahead of the balance point.
struct Forces {
    drag: f64,
    shaft: [(f64, f64); 3],
    vanes: (f64, f64),
}

impl Forces {
    fn new(rig: &Rig) -> Self {
        let arrow = rig.arrow();
        let spec = rig.arrow().spec();
        let half = 0.5 * rig.conditions().air_density;
        let radius = spec.diameter / 2.0;
        let vanes = spec.vanes;
        let gauss = [
            (-0.6f64.sqrt(), 5.0 / 18.0),
            (0.0, 8.0 / 18.0),
            (0.6f64.sqrt(), 5.0 / 18.0),
        ];
        let lift =
            f64::from(vanes.count) / 4.0 * std::f64::consts::TAU * (vanes.height + radius).powi(2);
        Self {
            drag: half * arrow.drag_coefficient() * std::f64::consts::PI * radius * radius,
            shaft: gauss.map(|(node, weight)| {
                (
                    (1.0 + node) * spec.length / 2.0 - arrow.balance(),
                    half * CROSS_FLOW * spec.diameter * spec.length * weight,
                )
            }),
            vanes: (
                vanes.position + vanes.length / 2.0 - arrow.balance(),
                half * lift,
            ),
        }
    }

    fn on(&self, body: &RigidBody, wind: Vector) -> (Vector, Vector) {
        let axis = *body.rotation() * Vector::Y;
        let through = body.linvel() - wind;
        let sideways = through - axis * through.dot(axis);
        let swing = body.angvel().cross(axis);
        let speed = through.length();
        let vanes = (sideways + swing * self.vanes.0) * (-self.vanes.1 * speed);
        let mut force = through * (-self.drag * speed) + vanes;
        let mut moment = vanes * self.vanes.0;
        for (x, area) in self.shaft {
            let local = sideways + swing * x;
            let push = local * (-area * local.length());
            force += push;
            moment += push * x;
        }
        (force, axis.cross(moment))
    }
}

/// Flies `count` arrows to 70 m in steps of `dt`. Gives where they land, right and up, and the time
/// taken. `tuned` is one substep and a half-step start, which makes its method second order.
pub fn fly(
    rig: &Rig,
    direction: [f64; 3],
    wind: [f64; 3],
    dt: f64,
    tuned: bool,
    count: usize,
) -> ([f64; 2], Duration) {
    let forces = Forces::new(rig);
    let direction = Vector::from(direction);
    let wind = Vector::from(wind);
    let mass = rig.arrow().mass();
    let tensor = rig.arrow().mass_properties().inertia;
    let moments = Vector::new(tensor.x_axis.x, tensor.y_axis.y, tensor.z_axis.z);
    let ahead = rig.arrow().spec().length - rig.arrow().balance();
    let mut world = PhysicsWorld::new();
    world.gravity = Vector::NEG_Y * rig.conditions().gravity;
    world.integration_parameters.dt = dt;
    let mut arrow = RigidBodyBuilder::dynamic()
        .pose(Pose::from_parts(
            -direction * ahead,
            Rotation::from_rotation_arc(Vector::Y, direction),
        ))
        .linvel(direction * rig.launch_speed())
        .additional_mass_properties(MassProperties::new(Vector::ZERO, mass, moments))
        .can_sleep(false)
        .build();
    if tuned {
        world.integration_parameters.num_solver_iterations = 1;
        let (force, torque) = forces.on(&arrow, wind);
        arrow.set_linvel(
            arrow.linvel() - (force / mass + world.gravity) * (dt / 2.0),
            false,
        );
        arrow.set_angvel(-torque / moments.x * (dt / 2.0), false);
    }
    let handles: Vec<_> = (0..count)
        .map(|_| world.insert_body(arrow.clone()))
        .collect();
    let tip = |body: &RigidBody| body.translation() + *body.rotation() * Vector::Y * ahead;
    let began = Instant::now();
    loop {
        let before = tip(&world.bodies[handles[0]]);
        for &handle in &handles {
            let body = &mut world.bodies[handle];
            let (force, torque) = forces.on(body, wind);
            body.add_force(force - body.user_force(), false);
            body.add_torque(torque - body.user_torque(), false);
        }
        world.step();
        let after = tip(&world.bodies[handles[0]]);
        if after.z <= -70.0 {
            let landing = before.lerp(after, (before.z + 70.0) / (before.z - after.z));
            return ([landing.x, landing.y], began.elapsed());
        }
    }
}
