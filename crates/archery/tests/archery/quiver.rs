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

fn in_a_crosswind(setup: &Setup, distance: f64, speed: f64) -> Shot {
    let rig = rig(setup);
    let range = level(distance);
    let wind = steady(speed, 270.0);
    let aim = rig.aim(&range, &wind, DVec2::ZERO).unwrap();
    rig.shoot(&range, &wind, Loose::new(aim)).unwrap()
}

#[test]
fn no_wind_swings_a_presets_nock_by_a_tenth_of_what_sticks_out() {
    let tuned = [Setup::olympic(), Setup::barebow(), Setup::hunter()];
    for setup in presets().into_iter().chain(tuned) {
        for distance in [5.0, 18.0, 30.0, 70.0] {
            for speed in [0.0, 4.0, 8.0, 12.0, 16.0] {
                let shot = in_a_crosswind(&setup, distance, speed);
                let exposed = setup.arrow.length - shot.impact().depth;
                let amplitude = shot.quiver().unwrap().amplitude();
                assert!(
                    (0.001..0.1 * exposed).contains(&amplitude),
                    "{amplitude} at {distance} m in {speed} m/s"
                );
            }
        }
    }
}

#[test]
fn a_gale_leaves_the_nock_leaning_downwind_about_the_mouth_of_the_hole() {
    let setup = Setup::recurve();
    let slant = |speed| {
        in_a_crosswind(&setup, 30.0, speed)
            .quiver()
            .unwrap()
            .slant()
    };
    assert!(slant(0.0) == 0.0 && slant(6.0) > 0.0 && slant(9.0) > slant(6.0));

    let shot = in_a_crosswind(&setup, 30.0, 9.0);
    let impact = shot.impact();
    let lean = shot.quiver().unwrap().turn(f64::INFINITY);
    let rest = shot.pose(shot.duration()).leant(lean, impact.depth);
    near(rest.axis.angle_between(impact.pose.axis), slant(9.0), 1e-9);
    near(
        (rest.tip - rest.axis * impact.depth).distance(impact.pose.tip),
        0.0,
        1e-12,
    );
    // The quiver starts from the shaft as it arrived, and ends where that pose has it.
    let late = shot.pose(impact.pose.time + 9.0);
    let nock = |pose: Pose| pose.tip - pose.axis * setup.arrow.length;
    near(
        (nock(late) + shot.bend(&late, 0.0)).distance(nock(rest)),
        0.0,
        1e-9,
    );
    assert!(nock(rest).x > nock(late).x + 0.05);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_arrow_swings_by_a_quarter_of_what_sticks_out(
        length in prop_oneof![Just(1.5), 0.2..1.5],
        spine in prop_oneof![Just(3000.0), 50.0..3000.0],
        shaft in 0.004..0.06,
        nock in 0.0..0.01,
        vanes in prop_oneof![Just(0), Just(3)],
        damping in 0.001..0.9,
        speed in 0.0..25.0,
        elevation in 0.0..12.0,
    ) {
        let mut setup = clean(Setup::recurve());
        setup.arrow.length = length;
        setup.arrow.spine = spine;
        setup.arrow.shaft = shaft;
        setup.arrow.nock = nock;
        setup.arrow.vanes.count = vanes;
        setup.arrow.damping = damping;
        let loose = Loose::new(raised(elevation));
        let shot = rig(&setup).shoot(&level(8.0), &steady(speed, 270.0), loose).unwrap();
        if let Some(quiver) = shot.quiver() {
            let exposed = length - shot.impact().depth;
            prop_assert!(quiver.amplitude() < 0.25 * exposed);
            prop_assert!(quiver.slant() < 1.0 && quiver.bend(0.1, 0.0).is_finite());
        }
    }
}
