use super::*;

#[test]
fn density_follows_cipm_2007() {
    let mut weather = Weather::standard(0.0).unwrap();
    let [dry] = solved("air, 15 C and dry");
    let [moist] = solved("air, 20 C and 50 %");
    near(weather.density().unwrap(), dry, 1e-6);
    weather.temperature = 293.15;
    weather.humidity = 0.5;
    near(weather.density().unwrap(), moist, 1e-6);
}

#[test]
fn the_mean_follows_the_log_profile() {
    let mean = WindField::gusty(5.0, 270f64.to_radians(), 1)
        .unwrap()
        .mean();
    for height in [0.5, 2.0, 10.0f64] {
        near(
            mean.velocity(DVec3::Y * height, 3.0).x,
            5.0 * (height / 0.03).ln() / (2.0f64 / 0.03).ln(),
            1e-6,
        );
    }
    let gusty = WindField::gusty(5.0, 1.0, 1).unwrap();
    assert_eq!(
        [0.03, -1.0].map(|height| gusty.velocity(DVec3::Y * height, 3.0)),
        [DVec3::ZERO; 2]
    );
}

#[test]
fn gusts_have_their_deviations_and_are_carried_downwind() {
    let field = WindField::gusty(5.0, 270f64.to_radians(), 7).unwrap();
    let gust = |i: u32| field.velocity(DVec3::Y * 2.0, f64::from(i) * 0.73) - DVec3::X * 5.0;
    let deviation =
        ((0..40_000).map(|i| gust(i) * gust(i)).sum::<DVec3>() / 40_000.0).map(f64::sqrt);
    let friction = 0.4 * 5.0 / (2.0f64 / 0.03).ln();
    assert!(
        (deviation / friction).abs_diff_eq(DVec3::new(2.39, 1.25, 1.92), 0.02),
        "{deviation}"
    );
    let later = field.velocity(DVec3::new(15.0, 2.0, 0.0), 3.0);
    assert!(later.abs_diff_eq(field.velocity(DVec3::Y * 2.0, 0.0), 1e-9));
}

#[test]
fn beaufort_limits() {
    for (force, limit) in (0..).zip([0.2, 1.5, 3.3, 5.4, 7.9, 10.7, 13.8, 17.1, 20.7]) {
        assert_eq!((beaufort(limit), beaufort(limit + 0.1)), (force, force + 1));
    }
}
