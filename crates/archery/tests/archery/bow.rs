use super::*;

#[test]
fn speed_comes_from_the_measured_energy() {
    let mut setup = Setup::default();
    setup.bow.brace_height = setup.bow.draw_length - 0.48;
    near(
        rig(&setup).launch_speed(),
        f64::sqrt(2.0 * 43.0 / (0.021 + 0.0058 + 0.058 * 0.021)),
        0.03,
    );
}

#[test]
fn a_short_draw_stores_less() {
    let speed = |setup: &Setup, draw| {
        rig(setup)
            .launch(DVec3::ZERO, DVec3::X, draw, 0.0)
            .unwrap()
            .pose()
            .velocity
            .x
    };
    near(
        speed(&Setup::longbow(), 0.5),
        speed(&Setup::longbow(), 1.0) / 2.0,
        1e-9,
    );
    for setup in presets() {
        assert!(
            (0..20).all(
                |i| speed(&setup, f64::from(i) / 20.0) < speed(&setup, f64::from(i + 1) / 20.0)
            )
        );
    }
}

#[test]
fn a_steady_wind_turns_the_bow_by_torque_over_stiffness() {
    let turn = |speed| rig(&Setup::recurve()).bow_turn(&steady(speed, 270.0), 0.0, 0.0);
    let pressure = 0.5 * 1.225 * 1.2 * 16.0;
    near(
        turn(4.0),
        pressure * (0.75 * 0.018 * 0.375 - 1.7 * 0.012 * 0.115) / 120.0,
        1e-12,
    );
    near(turn(8.0) / turn(4.0), 4.0, 1e-9);
    assert_eq!(rig(&plain()).bow_turn(&steady(8.0, 270.0), 0.0, 0.0), 0.0);
}

#[test]
fn a_sudden_gust_swings_the_bow_past_where_it_settles() {
    let rig = rig(&Setup::recurve());
    let gust = |_: DVec3, time: f64| DVec3::X * if time > 0.0 { 5.0 } else { 0.0 };
    let peak = (0..500)
        .map(|ms| rig.bow_turn(&gust, 0.0, f64::from(ms) * 1e-3))
        .fold(0.0, f64::max);
    // A step overshoots by e^(−πζ/√(1 − ζ²)), and ζ is 0.6.
    near(
        peak / rig.bow_turn(&gust, 0.0, 9.0),
        1.0 + f64::exp(-std::f64::consts::PI * 0.75),
        0.005,
    );
}

#[test]
fn the_arrow_leaves_along_the_turned_bow() {
    let shot = rig(&clean(Setup::recurve()))
        .shoot(&level(30.0), &steady(9.0, 270.0), Loose::new(raised(3.0)))
        .unwrap();
    let axis = shot.pose(0.0).axis;
    assert!(shot.bow_turn() > 1e-3);
    near(axis.x.atan2(-axis.z), shot.bow_turn(), 1e-12);
}
