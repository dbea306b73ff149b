//! Sight marks against the solver's figures, real marks, and closed forms in a vacuum.

use super::*;
use rand_core::{Rng, SeedableRng};
use std::sync::LazyLock;

const GRAVITY: f64 = 9.80665;

/// The plain arrow as a point mass, with the peep 11 cm up and the pin 0.9 m ahead: m, and mm.
static SOLVED: LazyLock<[(f64, f64); 8]> = LazyLock::new(|| {
    let distances = [3.0, 5.0, 10.0, 18.0, 30.0, 50.0, 70.0, 90.0];
    let marks: [f64; 8] = solved("marks at 3 5 10 18 30 50 70 90 m, mm");
    std::array::from_fn(|i| (distances[i], marks[i]))
});

/// Two sets of marks for one compound with two kinds of arrow, in mm at 20, 30, 40, 50 and 60 m. Braian
/// Vaylet measured them, and trusts the first more: BraianVaylet/sight-mapper-archery-project on GitHub.
const REAL: [[f64; 5]; 2] = [[3.0, 8.0, 16.0, 26.0, 36.0], [4.0, 10.0, 18.0, 25.0, 35.0]];

fn sighted(speed: f64) -> Setup {
    let mut setup = Setup::default();
    setup.arrow.drag_coefficient = Some(1.9);
    setup.bow.speed = Some(speed);
    setup.sight = Some(Sight::default());
    setup
}

fn fitted(setup: &Setup, readings: &[(f64, f64)]) -> Result<Marks, Error> {
    let mut conditions = Conditions::default();
    conditions.model = Model::PointMass;
    let readings: Vec<_> = readings
        .iter()
        .map(|&(at, mark)| Reading::new(at, mark))
        .collect();
    Marks::new(setup, &conditions, &readings)
}

#[test]
fn marks_from_a_setup_are_the_solvers_and_turn_back() {
    let marks = fitted(&sighted(60.0), &[]).unwrap();
    for (distance, mark) in *SOLVED {
        near(marks.at(distance, 0.0).unwrap().mark, mark, 0.05);
    }
    let [uphill, downhill] = solved("cuts for 45 m on slopes of 25 and -25");
    for (slope, cut) in [(25f64, uphill), (-25.0, downhill)] {
        near(
            marks.at(45.0, slope.to_radians()).unwrap().cut.unwrap(),
            cut,
            0.01,
        );
    }
    // For small angles the drop is R (gD/2v² + h/D), which is least at D = v √(2h/g).
    let vacuum = marks.in_air(0.0).unwrap();
    near(vacuum.turn_back(), 60.0 * (0.22 / GRAVITY).sqrt(), 0.01);
}

#[test]
fn the_path_and_the_point_on_in_a_vacuum_follow_the_parabola() {
    let marks = fitted(&sighted(60.0), &[]).unwrap().in_air(0.0).unwrap();
    let elevation = |distance: f64| (GRAVITY * distance / 3600.0).asin() / 2.0;
    let top = 40.0 * elevation(40.0).tan() / 4.0;
    near(
        marks.passing(40.0, 20.0, 0.0).unwrap().above,
        top - 0.055,
        2e-4,
    );
    near(marks.passing(40.0, 40.0, 0.0).unwrap().above, 0.0, 1e-6);

    // There the eye, the point and the target are in line.
    let on = marks.point_on().unwrap();
    let (sin, cos) = elevation(on).sin_cos();
    near((on * sin + 0.11) / (on * cos), 0.11 / 0.7, 1e-6);
    near(marks.at(on, 0.0).unwrap().gap, 0.0, 1e-4);
    assert!(marks.at(on / 2.0, 0.0).unwrap().gap < 0.0);
}

#[test]
fn two_marks_mend_a_wrong_speed_on_a_scale_that_runs_either_way() {
    for (per_mm, speed) in [(1.0, 56.0), (-1.0, 64.0), (1.0 / 25.4, 40.0), (-20.0, 85.0)] {
        let mut setup = sighted(speed);
        setup.sight.as_mut().unwrap().unit = 1e-3 / f64::abs(per_mm);
        let scale = |mm: f64| 7.0 + per_mm * mm;
        let marks = fitted(&setup, &[(18.0, scale(27.93)), (70.0, scale(93.73))]).unwrap();
        near(
            marks.at(50.0, 0.0).unwrap().mark,
            scale(66.39),
            0.4 * per_mm.abs(),
        );
        near(marks.speed(), 60.0, 1.0);
        assert_eq!(marks.overrules_setup(), (speed - 60.0).abs() > 10.0);
    }
}

#[test]
fn a_reading_that_disagrees_is_named_and_left_out() {
    assert_eq!(
        fitted(&sighted(58.0), &SOLVED[3..]).unwrap().suspect(),
        None
    );
    for wrong in 0..5 {
        for slip in [-7.0, 7.0, 400.0] {
            let mut readings = SOLVED[3..].to_vec();
            readings[wrong].1 += slip;
            let marks = fitted(&sighted(58.0), &readings).unwrap();
            let (distance, mark) = SOLVED[3 + wrong];
            assert_eq!(
                marks.suspect().map(|reading| reading.distance),
                Some(distance)
            );
            near(marks.at(distance, 0.0).unwrap().mark, mark, 0.5);
        }
    }
}

#[test]
fn readings_that_cannot_be_fitted_are_refused_with_their_cause() {
    for (readings, error) in [
        (&[(18.0, 28.0)][..], Error::OneReading),
        (&[(18.0, 28.0), (18.0, 29.0)], Error::RepeatedDistance(18.0)),
        (&[(5.0, 26.0), (15.0, 25.5)], Error::ReadingsTooAlike),
        (&[(18.0, 28.0), (70.0, 28.0)], Error::ImpossibleReadings),
        (&[(18.0, 2.8), (70.0, 9.4)], Error::ImpossibleReadings),
        (&[(18.0, 28.0), (20.0, 9000.0)], Error::ImpossibleReadings),
        (
            &[(20.0, 30.0), (40.0, 70.0), (60.0, 50.0)],
            Error::ImpossibleReadings,
        ),
    ] {
        assert_eq!(
            fitted(&sighted(60.0), readings).err(),
            Some(error),
            "{readings:?}"
        );
    }
}

#[test]
fn with_noisy_readings_the_true_mark_is_inside_the_bar_at_least_9_times_in_10() {
    const TRIALS: u32 = 500;
    let mut dice = rand_pcg::Pcg64::seed_from_u64(1);
    let mut uniform = || (f64::from(dice.next_u32()) + 0.5) / 2f64.powi(32);
    let mut normal = || (-2.0 * uniform().ln()).sqrt() * (std::f64::consts::TAU * uniform()).cos();
    for shot in [&[3, 6][..], &[3, 4, 5, 6]] {
        let mut inside = [0; 5];
        for _ in 0..TRIALS {
            let noisy = |&i: &usize| (SOLVED[i].0, SOLVED[i].1 + normal());
            let readings: Vec<_> = shot.iter().map(noisy).collect();
            let marks = fitted(&sighted(58.0), &readings).unwrap();
            for (count, &(distance, truth)) in inside.iter_mut().zip(&SOLVED[3..]) {
                let mark = marks.at(distance, 0.0).unwrap();
                *count += u32::from((mark.mark - truth).abs() <= 2.0 * mark.sd);
            }
        }
        let shares = inside.map(|count| 100.0 * f64::from(count) / f64::from(TRIALS));
        println!("{} readings: {shares:?}", shot.len());
        assert!(shares.iter().all(|share| *share >= 90.0), "{shares:?}");
    }
}

fn with_preset(setup: Setup, readings: &[(f64, f64)]) -> Marks {
    let readings: Vec<_> = readings
        .iter()
        .map(|&(at, mark)| Reading::new(at, mark))
        .collect();
    Marks::new(&setup, &Conditions::default(), &readings).unwrap()
}

fn covers(marks: &Marks, (distance, truth): (f64, f64)) -> bool {
    let mark = marks.at(distance, 0.0).unwrap();
    (mark.mark - truth).abs() <= 2.0 * mark.sd
}

#[test]
fn any_two_or_three_real_marks_put_the_rest_inside_the_bar_19_times_in_20() {
    for set in REAL {
        let all: Vec<_> = (0..5).map(|i| (20.0 + 10.0 * i as f64, set[i])).collect();
        let mut inside = Vec::new();
        for chosen in (0..32u32).filter(|bits| (2..=3).contains(&bits.count_ones())) {
            let those = |is_chosen| (0..5).filter(move |i| (chosen >> i & 1 == 1) == is_chosen);
            let shot_in: Vec<_> = those(true).map(|i| all[i]).collect();
            let marks = with_preset(Setup::compound(), &shot_in);
            inside.extend(those(false).map(|i| covers(&marks, all[i])));
        }
        let count = inside.iter().filter(|&&is_inside| is_inside).count();
        println!("{count} of {}", inside.len());
        assert!(20 * count >= 19 * inside.len(), "{count}");
        assert!(with_preset(Setup::compound(), &all).readings_agree());
    }
}

/// Between two marks the bar has a closed form, since the curve is nearly straight there: each
/// reading's 1 mm, shared by the lever rule. The stray may add as much again, and no more.
#[test]
fn the_bar_is_at_most_twice_what_the_readings_alone_would_give() {
    let marks = fitted(&sighted(60.0), &[SOLVED[3], SOLVED[6]]).unwrap();
    for distance in [18.0, 30.0, 50.0, 70.0] {
        let share: f64 = (distance - 18.0) / (70.0 - 18.0);
        let of_readings = share.hypot(1.0 - share);
        let sd = marks.at(distance, 0.0).unwrap().sd;
        assert!(sd > 0.95 * of_readings && sd < 2.0 * of_readings, "{sd}");
    }
}

#[test]
fn a_slip_that_the_fit_could_swallow_is_doubted_and_the_bar_reaches_the_truth() {
    for (shot, wrong, slip) in [
        (&[3, 4, 5, 6][..], 6, 6.0),
        (&[3, 4, 5, 6], 6, -6.0),
        (&[3, 4, 6], 4, 9.0),
        (&[3, 4, 6], 3, 9.0),
        (&[3, 5, 6], 6, 12.0),
    ] {
        let reading = |&i: &usize| {
            (
                SOLVED[i].0,
                SOLVED[i].1 + if i == wrong { slip } else { 0.0 },
            )
        };
        let readings: Vec<_> = shot.iter().map(reading).collect();
        let marks = fitted(&sighted(60.0), &readings).unwrap();
        assert!(!marks.readings_agree(), "{readings:?}");
        for truth in &SOLVED[3..7] {
            assert!(covers(&marks, *truth), "{readings:?} at {truth:?}");
        }
    }
}

#[test]
fn a_sight_that_was_set_on_the_level_is_not_set_again_for_a_slope() {
    let marks = fitted(&sighted(60.0), &[]).unwrap();
    let path: [f64; 3] =
        solved("path at 20 30 50 m on a slope of -30, sighted in at 30 m on the level");
    for (distance, above) in [20.0, 30.0, 50.0].into_iter().zip(path) {
        let passing = marks.passing(30.0, distance, -30f64.to_radians());
        near(passing.unwrap().above, above, 1e-3);
    }
}

#[test]
fn the_shortest_step_reaches_as_far_as_the_usual_one() {
    let mut conditions = Conditions::default();
    conditions.model = Model::PointMass;
    conditions.step_scale = 0.01;
    let marks = Marks::new(&sighted(60.0), &conditions, &[]).unwrap();
    let &(distance, mark) = SOLVED.last().unwrap();
    near(marks.at(distance, 0.0).unwrap().mark, mark, 0.05);
}
