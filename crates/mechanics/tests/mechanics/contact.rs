use super::*;
use windage_mechanics::{RigidBody, Solid};

#[test]
fn a_sweep_finds_the_first_surface_and_no_other() {
    let disc = Solid::Disc {
        front: DVec3::ZERO,
        normal: DVec3::Z,
        radius: 1.0,
        thickness: 0.5,
    };
    let through = |x| disc.sweep(DVec3::new(x, 0.0, 100.0), DVec3::new(x, 0.0, -300.0));
    assert_eq!(
        (through(0.999), through(1.001)),
        (Some((0.25, DVec3::Z)), None)
    );
    assert_eq!(
        disc.sweep(DVec3::new(3.0, 0.0, -0.2), DVec3::new(-1.0, 0.0, -0.2)),
        Some((0.5, DVec3::X))
    );
    let block = Solid::Block {
        centre: DVec3::Y,
        rotation: DQuat::IDENTITY,
        size: DVec3::ONE,
    };
    assert_eq!(
        block.sweep(DVec3::Y * 2.0, DVec3::ZERO),
        Some((0.25, DVec3::Y))
    );
    assert_eq!(block.sweep(DVec3::Y, DVec3::ZERO), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_bounce_keeps_momentum_about_the_contact_and_makes_no_energy(
        omega in vector(-9.0..9.0),
        arm in vector(-0.1..0.1),
        friction in 0.0..1.0,
    ) {
        let mut body = RigidBody::new(&hammer()).unwrap();
        body.omega = omega;
        body.velocity = DVec3::new(1.0, -5.0, 0.0);
        let point = body.centre + arm;
        let about = |b: &RigidBody| b.angular_momentum() - arm.cross(b.velocity) * hammer().mass;
        let before = body.clone();
        let mut elastic = body.clone();
        elastic.bounce(point, DVec3::Y, 1.0, 0.0);
        near(elastic.kinetic_energy(), before.kinetic_energy(), 1e-10);
        near(
            elastic.velocity_at(point).y,
            -before.velocity_at(point).y,
            1e-10,
        );
        body.bounce(point, DVec3::Y, 0.4, friction);
        prop_assert!(body.kinetic_energy() < before.kinetic_energy());
        prop_assert!(about(&body).abs_diff_eq(about(&before), 1e-12));
    }
}
