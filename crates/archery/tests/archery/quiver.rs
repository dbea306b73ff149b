use super::*;

#[test]
fn a_clean_shot_in_calm_air_moves_the_nock_three_millimetres() {
    for setup in presets().into_iter().chain([plain()]) {
        for step in 0..300 {
            let distance = 5.0 + 0.29 * f64::from(step);
            let amplitude = shot_at(&rig(&setup), &level(distance), 0.0, 0.0)
                .quiver()
                .unwrap()
                .amplitude();
            assert!(
                (0.003..0.08).contains(&amplitude),
                "{amplitude} at {distance} m"
            );
        }
    }
}

#[test]
fn stuck_arrow_keeps_its_place_and_angle_while_only_the_shaft_bends() {
    let shot = shot_at(&rig(&plain()), &level(30.0), 0.1, 0.0);
    let Impact {
        pose: arrival,
        depth,
        ..
    } = *shot.impact();
    for ms in 0..400 {
        let pose = shot.pose(arrival.time + 0.001 * f64::from(ms));
        assert_eq!(
            (pose.tip, pose.axis),
            (arrival.tip + arrival.axis * depth, arrival.axis)
        );
        assert_eq!(
            [0.7, 0.7 - depth].map(|from_nock| shot.bend(&pose, from_nock)),
            [DVec3::ZERO; 2]
        );
        near(shot.bend(&pose, 0.0).dot(pose.axis), 0.0, 1e-12);
    }
    near(
        shot.bend(&shot.pose(arrival.time + 5.0), 0.0).length(),
        0.0,
        1e-9,
    );
}

#[test]
fn it_rings_at_its_cantilever_frequency_and_fades_by_its_damping() {
    for damping in [0.02, 0.04] {
        let mut setup = plain();
        setup.arrow.damping = damping;
        let rig = rig(&setup);
        let shot = shot_at(&rig, &level(30.0), 0.0, 0.0);
        let quiver = shot.quiver().unwrap();
        let hz = rig.arrow().stuck_hz(shot.impact().depth).unwrap()[0];
        let root = f64::sqrt(1.0 - damping * damping);
        // By then the second mode has gone. Ten cycles on, the nock is where it was, but nearer rest.
        let [early, late] = [0.8, 0.8 + 10.0 / (hz * root)].map(|time| quiver.bend(time, 0.0));
        let fade = f64::exp(-10.0 * std::f64::consts::TAU * damping / root);
        near(late.distance(early * fade) / late.length(), 0.0, 1e-4);
    }
}

#[test]
fn a_point_mass_has_no_quiver() {
    assert!(
        shot_at(&point_mass(), &level(30.0), 0.0, 0.0)
            .quiver()
            .is_none()
    );
}
