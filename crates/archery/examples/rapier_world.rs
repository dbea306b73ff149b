//! An arrow that strikes the colliders of a Rapier world, and knocks over what it hits.

use rapier3d_f64::prelude::{
    ColliderBuilder, PhysicsWorld, QueryFilter, Ray, RigidBodyBuilder, Vector,
};
use windage_archery::{Conditions, Contact, DVec3, Error, Material, Obstacles, Rig, Setup};

const CRATE: u64 = 1;

struct Colliders<'a>(&'a PhysicsWorld);

/// Through an array, since Rapier may use another version of glam.
fn theirs(v: DVec3) -> Vector {
    v.to_array().into()
}

impl Obstacles for Colliders<'_> {
    fn sweep(&self, from: DVec3, to: DVec3) -> Option<Contact> {
        let ray = Ray::new(theirs(from), theirs(to - from));
        let (collider, hit) =
            self.0
                .cast_ray_and_get_normal(&ray, 1.0, true, QueryFilter::default())?;
        let tag = self.0.colliders[collider].user_data as u64;
        let material = if tag == CRATE {
            Material::WOOD
        } else {
            Material::TURF
        };
        // A ray that starts inside a collider has no normal, and meets nothing.
        let normal = DVec3::from(hit.normal.to_array()).try_normalize()?;
        Some(Contact::new(hit.time_of_impact, normal, material).tagged(tag))
    }
}

fn main() -> Result<(), Error> {
    let mut world = PhysicsWorld::new();
    world.insert(
        RigidBodyBuilder::fixed().translation(Vector::NEG_Y),
        ColliderBuilder::cuboid(99.0, 1.0, 99.0),
    );
    let (target, _) = world.insert(
        RigidBodyBuilder::dynamic().translation(Vector::new(0.0, 0.5, -20.0)),
        ColliderBuilder::cuboid(0.5, 0.5, 0.5)
            .mass(2.0)
            .user_data(CRATE.into()),
    );

    let rig = Rig::new(&Setup::compound(), &Conditions::default())?;
    let mut arrow = rig.launch(DVec3::Y * 1.2, DVec3::NEG_Z, 1.0, 0.0)?;
    while arrow.impact().is_none() {
        world.step();
        arrow.step(
            world.integration_parameters.dt,
            &DVec3::X,
            &Colliders(&world),
        )?;
    }
    let impact = arrow.impact().expect("the loop ends at the impact");
    assert!(impact.stuck && impact.contact.tag == CRATE);

    let momentum = impact.pose.velocity * rig.arrow().mass();
    world.bodies[target].apply_impulse_at_point(theirs(momentum), theirs(impact.pose.tip), true);
    println!(
        "{:.0} mm into the crate, which moves off at {:.2} m/s",
        impact.depth * 1e3,
        world.bodies[target].linvel()
    );
    Ok(())
}
