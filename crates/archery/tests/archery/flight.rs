use super::*;
use windage_mechanics::{DQuat, RigidBody};

/// 6° up, to 70 m.
fn at_seventy(rig: &Rig, wind: &WindField, yaw_degrees: f64) -> Pose {
    let mut flight = rig
        .launch(DVec3::ZERO, raised(6.0).direction(), 1.0, 0.0)
        .unwrap()
        .yawed(yaw_degrees.to_radians());
    flight
        .fly_to(DVec3::NEG_Z * 70.0, DVec3::Z, wind)
        .unwrap()
        .unwrap()
}

#[test]
fn a_point_mass_flies_as_another_solver_says() {
    for (wind, name) in [
        (WindField::CALM, "calm"),
        (steady(3.0, 270.0), "3 m/s from 270"),
        (steady(3.0, 0.0), "3 m/s from 0"),
        (steady(3.0, 180.0), "3 m/s from 180"),
    ] {
        let [up, right, time, speed] = solved(&format!("point mass, {name}, up right time speed"));
        let pose = at_seventy(&point_mass(), &wind, 0.0);
        near(pose.tip.y, up, 1e-5);
        near(pose.tip.x, right, 1e-5);
        near(pose.time, time, 1e-6);
        near(pose.velocity.length(), speed, 1e-4);
    }
    let [right] = solved("point mass, 8 m/s from 270, right");
    let pose = at_seventy(&point_mass(), &steady(8.0, 270.0), 0.0);
    near(pose.tip.x, right, 5e-4);
}

#[test]
fn the_rigid_arrow_flies_as_another_solver_says() {
    let rig = rig(&plain());
    let [point_up, _, _, _] = solved("point mass, calm, up right time speed");
    let [below] = solved("rigid, calm, below the point mass");
    let calm = at_seventy(&rig, &WindField::CALM, 0.0);
    near(point_up - calm.tip.y, below, 0.005);
    for (speed, tolerance) in [(3.0, 0.002), (8.0, 0.005)] {
        let [right] = solved(&format!("rigid, {speed} m/s from 270, right"));
        let pose = at_seventy(&rig, &steady(speed, 270.0), 0.0);
        near(pose.tip.x, right, tolerance);
    }
    let [attack] = solved("rigid, launched 5 degrees off, attack");
    let yawed = at_seventy(&rig, &WindField::CALM, 5.0);
    near(yawed.attack(DVec3::ZERO).to_degrees(), attack, 0.02);
}

#[test]
fn the_step_keeps_within_a_millimetre_of_converged() {
    for setup in [
        plain(),
        Setup::longbow(),
        Setup::recurve(),
        Setup::compound(),
    ] {
        let fine = rig_in(&setup, |conditions| conditions.step_scale = 0.05);
        for (speed, yaw) in [(0.0, 0.0), (3.0, 0.0), (8.0, 0.0), (0.0, 5.0)] {
            let wind = steady(speed, 270.0);
            near(
                at_seventy(&rig(&setup), &wind, yaw)
                    .tip
                    .distance(at_seventy(&fine, &wind, yaw).tip),
                0.0,
                1e-3,
            );
        }
    }
}

#[test]
fn it_noses_over_turns_into_the_wind_and_rolls() {
    let pose = at_seventy(&rig(&plain()), &steady(4.0, 270.0), 0.0);
    assert!(pose.axis.y < -0.09 && pose.axis.x < -0.05);
    assert!(pose.attack(DVec3::X * 4.0).to_degrees() < 0.3);
    // The vanes screw through the air: 2° at 9.1 mm from the axis.
    near(
        pose.omega.dot(pose.axis),
        54.7 * 2f64.to_radians().tan() / 0.0091,
        5.0,
    );
}

#[test]
fn in_a_vacuum_nothing_turns_it() {
    let pose = at_seventy(
        &rig_in(&plain(), |conditions| conditions.air_density = 0.0),
        &WindField::CALM,
        0.0,
    );
    let launch = raised(6.0).direction();
    let time = 70.0 / (60.0 * -launch.z);
    near(
        pose.tip.y,
        60.0 * launch.y * time - 0.5 * 9.80665 * time * time,
        1e-9,
    );
    near(pose.axis.distance(launch), 0.0, 1e-12);
}

#[test]
fn a_tail_heavy_arrow_tumbles() {
    let mut setup = plain();
    setup.arrow.point = 0.0;
    setup.arrow.nock = 0.008;
    setup.arrow.vanes.count = 0;
    // With no drag along it, the air still acts across it.
    let mut slippery = setup;
    slippery.arrow.drag_coefficient = Some(0.0);
    assert!(!rig(&slippery).is_stable());
    let rig = rig(&setup);
    let shot = rig
        .shoot(&level(70.0), &WindField::CALM, Loose::new(raised(20.0)))
        .unwrap();
    assert!(!rig.is_stable());
    assert!(
        (0..200)
            .map(|i| shot.pose(0.01 * f64::from(i)))
            .any(|pose| pose.axis.dot(pose.velocity) < 0.0)
    );
}

/// The flight's equations use the arrow's symmetry. The general body, with its whole tensor and
/// the same forces applied at their points, must agree.
#[test]
fn the_general_rigid_body_flies_the_same_path() {
    let rig = rig_in(&plain(), |conditions| conditions.step_scale = 0.05);
    let wind = DVec3::X * 6.0;
    let shot = rig
        .shoot(&level(70.0), &wind, Loose::new(raised(6.0)))
        .unwrap();
    let start = shot.pose(0.0);
    let ahead = 0.7 - rig.arrow().balance();
    let mut body = RigidBody::new(rig.arrow().mass_properties()).unwrap();
    body.centre = start.tip - start.axis * ahead;
    body.velocity = start.velocity;
    body.orientation = DQuat::from_rotation_arc(DVec3::Y, start.axis);
    for step in 0..2000 {
        let time = (f64::from(step) + 0.5) * 1e-4;
        let pose = shot.pose(time);
        for force in shot.forces(time, wind) {
            body.add_force_at(
                force.force,
                body.centre + force.place - (pose.tip - pose.axis * ahead),
            );
        }
        body.step(1e-4).unwrap();
    }
    let end = shot.pose(0.2);
    let axis = body.orientation * DVec3::Y;
    near((body.centre + axis * ahead).distance(end.tip), 0.0, 3e-4);
    near(axis.distance(end.axis), 0.0, 1e-3);
    assert!(end.axis.distance(start.axis) > 0.03);
}

fn any_setup() -> impl Strategy<Value = Setup> {
    // Half of all values sit at an end of their range, where trouble is likeliest.
    let share = prop_oneof![Just(0.0), Just(1.0), 0.0..1.0, 0.0..1.0];
    (prop::collection::vec(share, 14), 0u32..9).prop_map(|(s, count): (Vec<f64>, u32)| {
        let at = |i: usize, low: f64, high: f64| (low + (high - low) * s[i] * s[i]).min(high);
        let mut setup = Setup::recurve();
        let arrow = &mut setup.arrow;
        arrow.length = at(0, 0.2, 1.5);
        arrow.diameter = at(1, 0.002, 0.02);
        arrow.spine = at(2, 50.0, 3000.0);
        arrow.shaft = at(3, 0.002, 0.2);
        arrow.point = at(4, 0.0, 0.1);
        arrow.nock = at(5, 0.0, 0.1);
        if s[6] > 0.5 {
            arrow.drag_coefficient = Some(at(7, 0.0, 50.0));
        }
        arrow.vanes.count = if count == 1 { 0 } else { count };
        arrow.vanes.length = at(8, 0.005, 0.19);
        arrow.vanes.height = at(9, 0.001, 0.05);
        arrow.vanes.position = at(10, 0.0, arrow.length - arrow.vanes.length);
        arrow.vanes.mass = at(11, 0.0, 0.01);
        arrow.vanes.offset = at(12, -0.18, 0.18);
        setup.bow.speed = Some(at(13, 1.0, 500.0));
        setup
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_setup_within_the_limits_gives_a_finite_shot_that_ends(
        setup in any_setup(),
        elevation in -90.0..90.0,
        speed in 0.0..60.0,
        slope in -1.0..1.0,
        seed: u64,
    ) {
        let range = Range::new(20.0, slope, Face::Wa122).unwrap();
        let wind = WindField::gusty(speed, seed as f64 % 6.0, seed)
            .unwrap()
            .over(&range);
        match rig(&setup).shoot(&range, &wind, Loose::new(raised(elevation))) {
            Ok(shot) => {
                let rest = shot.pose(shot.duration());
                prop_assert!(
                    shot.duration() < 141.0 && rest.tip.is_finite() && rest.axis.is_finite()
                );
                prop_assert!(
                    shot.quiver()
                        .is_none_or(|quiver| quiver.amplitude().is_finite())
                );
            }
            Err(error) => prop_assert!(matches!(error, Error::StillAloft(_)), "{error}"),
        }
    }
}

#[test]
fn the_angle_of_attack_is_measured_against_the_air() {
    let flight = rig(&plain()).launch(Range::START, DVec3::NEG_Z, 1.0, 0.0);
    let pose = flight.unwrap().pose();
    near(pose.attack(DVec3::ZERO), 0.0, 0.0);
    near(pose.attack(DVec3::X * 60.0), 45f64.to_radians(), 1e-15);
    near(pose.attack(DVec3::Y * 6e-9), 1e-10, 1e-24);
    // A tailwind that outruns the arrow meets it nock first.
    near(pose.attack(DVec3::NEG_Z * 70.0), 180f64.to_radians(), 1e-15);
    near(pose.attack(pose.velocity), 0.0, 0.0);
}
