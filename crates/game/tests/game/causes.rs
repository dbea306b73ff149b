//! The causes of a miss, each against a shot that is flown here with that cause alone.

use super::*;
use windage_archery::{Aim, Loose, Range, Rig, Setup, Wind, WindField};

const HOLD: DVec2 = DVec2::new(-0.18, 0.1);

fn played(rules: Rules, choice: &ArrowChoice, attempt: Attempt) -> Played {
    let contest = Contest::new(rules).unwrap();
    Kit::new(&contest, Role::You, choice)
        .unwrap()
        .play(&contest, attempt)
        .unwrap()
}

/// Where a bow that wind does not turn puts its arrow, held `by` radians from its calm sight mark.
fn alone(rules: &Rules, by: DVec2, draw: f64, wind: &impl Wind) -> DVec2 {
    let mut setup: Setup = rules.setup;
    setup.bow.frame = None;
    let rig = Rig::new(&setup, &rules.venue.conditions).unwrap();
    let range = Range::new(rules.venue.distance, 0.0, rules.venue.face).unwrap();
    let mark = rig.aim(&range, &WindField::CALM, DVec2::ZERO).unwrap();
    let mut loose = Loose::new(Aim {
        elevation: mark.elevation + by.y,
        azimuth: mark.azimuth + by.x,
    });
    loose.draw = draw;
    loose.time = 3.0;
    rig.shoot(&range, wind, loose).unwrap().crossing().unwrap()
}

/// A cause is measured with those before it switched on, which changes it by a few parts in a hundred.
#[track_caller]
fn agrees(cause: Option<DVec2>, alone: DVec2, least: f64) {
    assert!(
        alone.length() > least,
        "{alone} is too small to show anything"
    );
    assert!(
        cause.unwrap().distance(alone) < 0.04 * alone.length(),
        "{cause:?} and {alone}"
    );
}

#[test]
fn each_cause_is_what_it_does_alone() {
    for seed in 0..6 {
        let mut rules = Rules::practice(Difficulty::Normal, seed);
        // A long rod on a loose grip, so that the bow's turn is large enough to check.
        let frame = rules.setup.bow.frame.as_mut().unwrap();
        frame.stabiliser_length = 1.2;
        frame.grip_stiffness = 20.0;
        let attempt = Attempt {
            draw: 0.99,
            ..Attempt::steady(HOLD, 3.0)
        };
        let Played { why, air, shot, .. } = played(rules.clone(), &ArrowChoice::Balanced, attempt);
        let calm = &WindField::CALM;
        agrees(why.hold, alone(&rules, HOLD / 40.0, 1.0, calm), 0.2);
        agrees(why.draw, alone(&rules, DVec2::ZERO, 0.99, calm), 0.04);
        agrees(
            why.bow_turn,
            alone(&rules, DVec2::X * shot.bow_turn(), 1.0, calm),
            0.005,
        );
        agrees(why.wind, alone(&rules, DVec2::ZERO, 1.0, &air), 0.05);
    }
}

#[test]
fn a_pin_on_the_centre_is_never_blamed() {
    let mut rules = Rules::practice(Difficulty::Normal, 0);
    rules.venue.distance = 130.0;
    let why = played(
        rules,
        &ArrowChoice::Balanced,
        Attempt::steady(DVec2::ZERO, 0.0),
    )
    .why;
    assert!(why.hold.unwrap().length() < 1e-6);
}

#[test]
fn a_tail_heavy_arrows_miss_is_blamed_on_the_arrow_at_any_distance() {
    for (distance, seed) in [10.0, 18.0, 40.0]
        .into_iter()
        .flat_map(|d| (0..8).map(move |s| (d, s)))
    {
        let mut rules = Rules::practice(Difficulty::Normal, seed);
        rules.venue.distance = distance;
        for choice in ArrowChoice::STOCK {
            let played = played(rules.clone(), &choice, Attempt::steady(DVec2::ZERO, 3.0));
            if choice != ArrowChoice::TailHeavy {
                assert!(!played.why.veered && !played.why.tumbled);
            } else if played.record.score < 4 {
                assert!(played.why.veered, "{distance} m, seed {seed}");
            }
        }
    }
}

#[test]
fn the_dearest_cause_is_the_one_that_was_put_in() {
    let wind = MeanWind {
        speed: 2.0,
        from: MeanWind::FROM_THE_LEFT,
    };
    let mut rules = Rules::daily(TODAY, Sway::Normal);
    rules.venue.gusty = false;
    rules.venue.wind = Some(wind);
    let at = |hold| Attempt::steady(hold, 0.0);
    let drift = played(rules.clone(), &ArrowChoice::Balanced, at(DVec2::ZERO))
        .record
        .spot()
        .unwrap();
    let swayed = Attempt {
        sway: DVec2::Y * 0.2,
        ..at(DVec2::Y * 0.2 - drift)
    };
    for (attempt, cause) in [
        (at(DVec2::ZERO), Cause::Wind),
        (at(-drift * 2.0), Cause::Hold),
        (swayed, Cause::Sway),
        (
            Attempt {
                draw: 0.98,
                ..at(-drift)
            },
            Cause::Draw,
        ),
    ] {
        let record = played(rules.clone(), &ArrowChoice::Balanced, attempt).record;
        let (dearest, points) = record.cost.ranked()[0];
        assert_eq!(dearest, cause);
        assert!(
            record.score < 9 && points > 0.9 * (10 - record.score) as f32,
            "{cause:?}"
        );
    }
}

#[test]
fn advice_brings_any_bows_arrow_to_the_middle_at_any_distance() {
    for setup in [Setup::longbow(), Setup::recurve(), Setup::compound()] {
        for distance in [10.0, 40.0, 90.0] {
            let mut rules = Rules::practice(Difficulty::Normal, 0);
            rules.setup = setup;
            rules.venue.distance = distance;
            rules.venue.gusty = false;
            rules.venue.wind = Some(MeanWind {
                speed: 3.0,
                from: MeanWind::FROM_THE_LEFT,
            });
            let advice = play(rules.clone()).snapshot().kit.advice().unwrap();
            let hold = -advice.drift(DVec2::X * 3.0);
            let landed = played(rules, &ArrowChoice::Balanced, Attempt::steady(hold, 0.0));
            let off = landed.shot.impact().pose.tip.x;
            assert!(
                off.abs() < 0.003 + 0.05 * hold.length(),
                "{distance} m: {off} for {hold}"
            );
        }
    }
}
