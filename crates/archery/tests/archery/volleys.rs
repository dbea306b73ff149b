use super::*;

/// Shoots `count` arrows at the centre as a volley and one at a time, and compares where they land.
/// Gives the volley, and the points that the single shots scored.
#[track_caller]
fn volley_beside_single_shots(
    rig: &Rig,
    range: &Range,
    wind: &WindField,
    count: u32,
) -> (Group, u32) {
    let aim = rig.aim(range, &wind.mean(), DVec2::ZERO).unwrap();
    let group = rig
        .volley(range, wind, &Volley::new(aim, count.into()), |_| {})
        .unwrap();
    let shoot = |number: u32| {
        let mut loose = Loose::new(aim);
        loose.time = f64::from(number) * Volley::INTERVAL;
        rig.shoot(range, wind, loose).unwrap()
    };
    let shots: Vec<Shot> = (0..count).map(shoot).collect();
    let crossings: Vec<DVec2> = shots.iter().filter_map(Shot::crossing).collect();
    assert_eq!(group.sample().len(), crossings.len());
    for (abreast, alone) in group.sample().iter().zip(&crossings) {
        near(abreast.distance(*alone), 0.0, 1e-3);
    }
    (group, shots.iter().map(Shot::score).sum())
}

#[test]
fn a_volley_lands_within_a_millimetre_of_single_shots() {
    for (setup, distance) in [
        (plain(), 70.0),
        (Setup::longbow(), 150.0),
        (Setup::recurve(), 40.0),
    ] {
        for wind in [steady(3.0, 270.0), WindField::gusty(7.0, 4.0, 11).unwrap()] {
            let (group, points) =
                volley_beside_single_shots(&rig(&setup), &level(distance), &wind, 203);
            near(group.mean_score(), f64::from(points) / 203.0, 0.01);
        }
    }
}

#[test]
fn so_does_a_volley_from_any_bow_in_gusts_up_to_a_storm() {
    // Into a storm, not every bow reaches 90 m.
    let winds = [5.0, 12.0, 19.5]
        .into_iter()
        .flat_map(|speed| [0.0, 1.6, 3.1, 4.0].map(|from| (speed, from)))
        .chain([(26.0, 2.0), (26.0, 3.1), (26.0, 4.0)]);
    let mut seed = 0;
    for setup in presets() {
        let rig = rig(&setup);
        for (distance, slope) in [(18.0, 0.0), (50.0, -0.2), (70.0, 0.2), (90.0, 0.0)] {
            let range = Range::new(distance, slope, Face::Wa122).unwrap();
            for (speed, from) in winds.clone() {
                seed += 1;
                let wind = WindField::gusty(speed, from, seed).unwrap().over(&range);
                let (group, _) = volley_beside_single_shots(&rig, &range, &wind, 35);
                assert!(group.crossed() > 0);
            }
        }
    }
}

#[test]
fn a_handicap_gives_its_expected_score() {
    let rig = rig(&plain());
    let range = Range::new(70.0, 0.0, Face::Wa122).unwrap();
    let mut volley = Volley::new(
        rig.aim(&range, &WindField::CALM, DVec2::ZERO).unwrap(),
        200_000,
    );
    for handicap in [10, 30, 50] {
        let [want] = solved(&format!("score, handicap {handicap}"));
        volley.spread = 5e-4 * 1.035f64.powi(handicap + 6) * f64::exp(0.00365 * 70.0) / 2f64.sqrt();
        let group = rig
            .volley(&range, &WindField::CALM, &volley, |_| {})
            .unwrap();
        near(72.0 * group.mean_score(), want, 1.5);
        near(
            group.deviation().unwrap().x / (70.0 * volley.spread),
            1.0,
            0.015,
        );
    }
}

#[test]
fn threads_change_no_figure_and_memory_does_not_grow() {
    let rig = rig(&Setup::recurve());
    let range = level(18.0);
    let wind = WindField::gusty(4.0, 1.0, 2).unwrap();
    let run = |wind, shots, threads| {
        let mut volley = Volley::new(raised(2.0), shots);
        volley.spread = 0.02;
        volley.threads = threads;
        rig.volley(&range, wind, &volley, |_| {}).unwrap()
    };
    assert_eq!(run(&wind, 5000, 1), run(&wind, 5000, 3));
    let peak =
        |shots| allocation_counter::measure(|| drop(run(&WindField::CALM, shots, 1))).bytes_max;
    assert!(peak(600_000) <= peak(140_000));
}
