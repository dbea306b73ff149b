//! Weather that lasts.

use super::*;
use glam::DVec3;
use windage_archery::Wind;

/// The mean crosswind and speed at the dial as each arrow of a daily is nocked.
fn means(date: Date) -> Vec<DVec3> {
    let play = play(Rules::daily(date, Sway::Off));
    let mean = play.snapshot().air().mean();
    (1..=12)
        .map(|arrow| mean.velocity(DVec3::Y * 2.0, 10.0 * f64::from(arrow)))
        .collect()
}

#[test]
fn it_changes_little_from_one_arrow_to_the_next_and_much_over_a_daily() {
    for date in TODAY.iter_days().take(60) {
        let means = means(date);
        let step = means
            .windows(2)
            .map(|pair| pair[0].distance(pair[1]))
            .fold(0.0, f64::max);
        let apart = |a: &DVec3| means.iter().map(|b| a.distance(*b)).fold(0.0, f64::max);
        let range = means.iter().map(apart).fold(0.0, f64::max);
        assert!(
            step < 0.6 * range && range > 1.0,
            "{date}: {step} of {range}"
        );
    }
    assert_ne!(means(TODAY), means(TODAY.succ_opt().unwrap()));
}

#[test]
fn a_gust_shows_on_the_ribbons_before_it_reaches_the_lane() {
    let mut errors = [0.0; 3];
    for date in TODAY.iter_days().take(30) {
        let play = play(Rules::daily(date, Sway::Off));
        let now = play.snapshot();
        let ribbon = now.contest.rules().venue.banner(now.air()).top;
        for time in (0..100).map(f64::from) {
            let shown = now.air().velocity(ribbon, time).x;
            for (error, later) in errors.iter_mut().zip([-0.6, 0.0, 0.6]) {
                *error += (now.air().velocity(ribbon.with_x(0.0), time + later).x - shown).powi(2);
            }
        }
    }
    assert!(errors[2] < errors[1] && errors[1] < errors[0], "{errors:?}");
}

#[test]
fn everyone_meets_the_same_gusts_at_each_arrow_however_long_they_took() {
    let [quick, slow] = [1.0, 40.0].map(|seconds| {
        let mut play = play(Rules::daily(TODAY, Sway::Normal));
        play.command(Command::Draw);
        play.advance(seconds);
        play.command(Command::Loose);
        play.command(Command::Skip);
        play.command(Command::Skip);
        play.advance(1.0);
        play.snapshot()
            .wind_readings()
            .ribbons
            .map(|ribbon| ribbon.wind)
    });
    assert_eq!(quick, slow);
}
