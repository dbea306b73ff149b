use super::*;
use windage_mechanics::{Error, Principal, RigidBody};

fn spun(omega: DVec3) -> RigidBody {
    let mut body = RigidBody::new(&hammer()).unwrap();
    body.omega = omega;
    body
}

#[test]
fn hammer_tumbles_as_another_solver_says() {
    let mut body = spun(DVec3::new(10.0, 1.0, 0.5));
    for time in [1.5, 3.0] {
        let want = solved(&format!("hammer, omega after {time} s"));
        body.step(1.5).unwrap();
        assert!(body.omega.abs_diff_eq(want.into(), 1e-6), "{}", body.omega);
    }
}

#[test]
fn energy_and_momentum_hold_over_a_thousand_turns() {
    for omega in [DVec3::new(10.0, 1.0, 0.5), DVec3::new(300.0, 900.0, -200.0)] {
        let mut body = spun(omega);
        let energy = body.kinetic_energy();
        let momentum = body.angular_momentum();
        body.step(1000.0 * std::f64::consts::TAU / omega.length())
            .unwrap();
        near(body.kinetic_energy() / energy, 1.0, 1e-9);
        near(
            body.angular_momentum().distance(momentum) / momentum.length(),
            0.0,
            1e-9,
        );
    }
}

#[test]
fn only_the_middle_axis_flips() {
    let axes = Principal::of(hammer().inertia).axes;
    let flips = axes.map(|axis| {
        let mut body = spun(axis * 10.0 + DVec3::splat(0.01));
        (0..200).any(|_| body.step(0.05).is_ok() && body.omega.dot(axis) < -9.0)
    });
    assert_eq!(flips, [false, true, false]);
}

#[test]
fn a_point_cannot_spin_and_an_endless_step_is_refused() {
    let point = Part::new(
        Shape::Point {
            inertia: DVec3::ZERO,
        },
        Amount::Mass(1.0),
    )
    .unwrap();
    assert!(matches!(
        RigidBody::new(&point.mass_properties()),
        Err(Error::Singular(_))
    ));
    assert!(spun(DVec3::X * 1e6).step(1e6).is_err());
    assert!(spun(DVec3::NAN).step(1.0).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_force_through_the_centre_turns_nothing(
        force in vector(-9.0..9.0),
        along in -2.0..2.0,
        turn in rotation(),
    ) {
        let mut body = spun(DVec3::ZERO);
        body.orientation = turn;
        body.add_force_at(force, body.centre + force * along);
        body.step(0.5).unwrap();
        near(body.omega.length(), 0.0, 1e-10);
        prop_assert!(
            body.velocity
                .abs_diff_eq(force * 0.5 / hammer().mass, 1e-12)
        );
    }

    #[test]
    fn a_force_beside_the_centre_adds_its_moment(
        force in vector(-1.0..1.0),
        arm in vector(-0.1..0.1),
    ) {
        let mut body = spun(DVec3::new(3.0, 2.0, 1.0));
        let want = body.angular_momentum() + arm.cross(force) * 0.3;
        body.add_force_at(force, body.centre + arm);
        body.step(0.3).unwrap();
        prop_assert!(body.angular_momentum().abs_diff_eq(want, 1e-11));
    }
}
