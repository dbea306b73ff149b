//! The flexible loose, and bows as archers describe them.

use crate::{level, near, rig, seeded, steady};
use proptest::prelude::*;
use windage_archery::*;

const INCH: f64 = 0.0254;
const FOOT: f64 = 0.3048;
const GRAIN: f64 = 64.798_91e-6;
const POUND: f64 = 4.448_221_615_260_5;
/// A wooden shaft's pounds are this over its spine.
const SPINE_TIMES_POUNDS: f64 = 31_500.0;

/// A recurve and a carbon target arrow as long as its AMO draw, with a 100 gr point.
fn target(pounds: f64, inches: f64, spine: f64) -> Setup {
    let mut setup = Setup::default();
    setup.arrow.length = inches * INCH;
    setup.arrow.diameter = 0.0052;
    setup.arrow.spine = spine;
    setup.arrow.shaft = 7.0 * (600.0 / spine).powf(0.35) * GRAIN * inches;
    setup.arrow.point = 100.0 * GRAIN;
    setup.arrow.nock = 3.0 * GRAIN;
    setup.bow.draw_weight = pounds * POUND;
    setup.bow.draw_length = inches * INCH - BowSpec::AMO_ALLOWANCE;
    setup.bow.brace_height = 8.75 * INCH;
    setup.bow.release = Some(Release::default());
    setup
}

fn tune(setup: &Setup) -> Tune {
    rig(setup).tune(18.0).unwrap()
}

fn release(setup: &mut Setup) -> &mut Release {
    setup.bow.release.as_mut().unwrap()
}

/// Pounds, inches, and the spine in Easton's recurve chart, at second hand.
const CHART: [(f64, f64, f64); 9] = [
    (29.0, 26.0, 945.0),
    (29.0, 28.0, 779.0),
    (29.0, 30.0, 651.0),
    (41.5, 26.0, 694.0),
    (41.5, 28.0, 573.0),
    (41.5, 30.0, 479.0),
    (55.0, 26.0, 545.0),
    (55.0, 28.0, 449.0),
    (55.0, 30.0, 376.0),
];

#[test]
fn the_matched_spine_is_within_a_fifth_of_eastons_chart_whatever_the_search_starts_from() {
    for (pounds, inches, chart) in CHART {
        for spine in [chart, 300.0, 1200.0] {
            let matched = tune(&target(pounds, inches, spine)).matched_spine.unwrap();
            near(matched, chart, 0.2 * chart);
        }
    }
}

#[test]
fn a_matched_arrow_leaves_with_no_yaw_rate_and_clears_the_riser() {
    for (pounds, inches, chart) in CHART {
        let mut setup = target(pounds, inches, chart);
        setup.arrow.spine = tune(&setup).matched_spine.unwrap();
        let found = tune(&setup);
        near(found.yaw_rate, 0.0, 0.02);
        near(found.bare_right.unwrap(), 0.0, 0.05);
        assert!(found.verdict == Verdict::Matched && found.clearance > 0.0);
    }
}

#[test]
fn stiff_lands_left_and_weak_lands_right_and_a_left_hander_is_the_mirror() {
    for spine in [200.0, 300.0, 400.0, 700.0, 900.0, 1400.0, 2000.0] {
        let mut setup = target(40.0, 28.0, spine);
        let right = tune(&setup);
        let is_weak = spine > 600.0;
        assert_eq!(right.bare_right.unwrap() > 0.0, is_weak, "{spine}");
        assert_eq!(
            right.verdict,
            if is_weak {
                Verdict::Weak
            } else {
                Verdict::Stiff
            }
        );
        release(&mut setup).hand = Hand::Left;
        let left = tune(&setup);
        // Only the vanes' spin is not mirrored.
        near(left.bare_right.unwrap(), -right.bare_right.unwrap(), 1e-3);
        assert!(left.yaw_rate == -right.yaw_rate && left.verdict == right.verdict);
    }
}

#[test]
fn more_point_more_length_more_pull_and_a_softer_button_each_act_weaker() {
    let changes: [fn(&mut Setup); 6] = [
        |setup| setup.arrow.point += 20.0 * GRAIN,
        |setup| setup.arrow.insert += 20.0 * GRAIN,
        |setup| {
            setup.arrow.shaft *= 1.03;
            setup.arrow.length *= 1.03;
        },
        |setup| setup.bow.draw_weight += 3.0 * POUND,
        |setup| release(setup).button_stiffness /= 2.0,
        |setup| release(setup).button_preload /= 2.0,
    ];
    for (pounds, inches, chart) in CHART {
        let before = tune(&target(pounds, inches, chart));
        for (number, change) in changes.iter().enumerate() {
            let mut setup = target(pounds, inches, chart);
            change(&mut setup);
            let after = tune(&setup);
            assert!(
                after.bare_right > before.bare_right,
                "{pounds} {inches} {number}"
            );
            assert!(
                after.matched_spine < before.matched_spine,
                "{pounds} {inches} {number}"
            );
        }
    }
}

#[test]
fn a_weak_arrows_tail_strikes_the_riser_and_an_aid_hardly_bends_one() {
    let mut setup = target(40.0, 28.0, 900.0);
    assert!(tune(&setup).clearance < 0.0);
    release(&mut setup).kind = ReleaseKind::Aid;
    assert!(tune(&setup).clearance > 0.0 && tune(&setup).nock_swing < 0.003);
}

/// Such a bow is sold with shafts of 300 or 340.
#[test]
fn a_release_aid_forgives_a_stiff_shaft_and_not_a_weak_one() {
    for spine in [200.0, 300.0, 340.0, 500.0, 800.0, 1000.0, 1500.0] {
        let mut setup = Setup::hunter();
        setup.arrow.spine = spine;
        assert_eq!(tune(&setup).verdict == Verdict::Weak, spine > 340.0);
        assert_ne!(tune(&setup).verdict, Verdict::Stiff);
    }
}

/// A longbow and an 11/32 in wooden arrow with a 125 gr point, drawn to 3/4 in short of its length.
fn wooden(pounds: f64, inches: f64, pounds_of_spine: f64) -> Setup {
    let mut setup = Setup::longbow();
    setup.arrow.length = inches * INCH;
    setup.arrow.diameter = 11.0 / 32.0 * INCH;
    setup.arrow.spine = SPINE_TIMES_POUNDS / pounds_of_spine;
    setup.arrow.shaft = 10.6 * GRAIN * inches;
    setup.arrow.point = 125.0 * GRAIN;
    setup.bow.draw_weight = pounds * POUND;
    setup.bow.draw_length = (inches - 0.75) * INCH - BowSpec::AMO_ALLOWANCE;
    setup.bow.brace_height = 7.0 * INCH;
    setup.bow.virtual_mass = None;
    setup.bow.release = Some(Release::usual(BowKind::Longbow));
    setup
}

/// The middles of the rows of Bearpaw's chart for wood, at second hand: the bow's pounds, and the
/// shaft's at 28 in. Each inch adds 5 lb.
const WOOD_CHART: [(f64, f64); 5] = [
    (32.5, 37.5),
    (38.0, 42.5),
    (45.5, 52.5),
    (52.5, 57.5),
    (57.5, 62.5),
];

#[test]
fn a_longbow_does_not_call_the_wood_charts_shafts_weak() {
    let mut matched = 0;
    for (pounds, at_28) in WOOD_CHART {
        for inches in (26..=32).map(f64::from) {
            let chart = at_28 + 5.0 * (inches - 28.0);
            let found = tune(&wooden(pounds, inches, chart));
            matched += usize::from(found.is_tuned());
            let wanted = SPINE_TIMES_POUNDS / found.matched_spine.unwrap();
            near(wanted, chart, 0.2 * chart);
        }
    }
    assert!(matched >= 28, "{matched} of 35");
}

#[test]
fn a_shelf_has_no_spring_to_set_and_a_thicker_plate_acts_stiffer() {
    for (pounds, chart) in WOOD_CHART {
        let mut setup = wooden(pounds, 28.0, chart);
        let before = tune(&setup);
        release(&mut setup).button_stiffness = 0.0;
        release(&mut setup).button_preload = 0.0;
        assert_eq!(tune(&setup).yaw_rate, before.yaw_rate);
        release(&mut setup).centre_shot = Some(0.007);
        let after = tune(&setup);
        assert!(after.bare_right < before.bare_right && after.matched_spine > before.matched_spine);
    }
}

#[test]
fn off_a_shelf_too_more_point_more_length_and_more_pull_each_act_weaker() {
    for (pounds, chart) in WOOD_CHART {
        let matched = |grains: f64, inches: f64, pounds: f64| {
            let mut setup = wooden(pounds, 28.0, chart);
            setup.arrow.point = grains * GRAIN;
            setup.arrow.shaft *= inches / 28.0;
            setup.arrow.length = inches * INCH;
            tune(&setup).matched_spine.unwrap()
        };
        let by_point = [100.0, 125.0, 160.0, 200.0].map(|grains| matched(grains, 28.0, pounds));
        assert!(by_point.is_sorted_by(|a, b| a > b), "{by_point:?}");
        assert!(matched(125.0, 29.0, pounds) < by_point[1]);
        assert!(matched(125.0, 28.0, pounds + 3.0) < by_point[1]);
    }
}

/// With so hard a button the yaw rate only comes near to zero, and does not cross it until 24 lb.
#[test]
fn a_57_lb_bow_is_not_matched_with_a_24_lb_shaft() {
    for start in [30.0, 62.5, 120.0] {
        let mut setup = wooden(57.5, 28.0, start);
        release(&mut setup).rest = Rest::Button;
        release(&mut setup).button_stiffness = 1e4;
        release(&mut setup).centre_shot = Some(0.003);
        let wanted = SPINE_TIMES_POUNDS / tune(&setup).matched_spine.unwrap();
        near(wanted, 60.0, 5.0);
    }
}

#[test]
fn a_stiff_shaft_that_lands_on_the_weak_side_is_said_to_have_reversed() {
    for (hand, weak_side) in [(Hand::Right, 1.0), (Hand::Left, -1.0)] {
        // The chart would have about 30 lb for this bow.
        for (pounds_of_spine, is_reversed) in [(105.0, true), (40.0, false)] {
            let mut setup = wooden(25.0, 28.0, pounds_of_spine);
            release(&mut setup).rest = Rest::Button;
            release(&mut setup).hand = hand;
            let found = tune(&setup);
            assert_eq!(found.verdict, Verdict::Stiff);
            assert_eq!(found.bare_right.unwrap() * weak_side > 0.0, is_reversed);
            assert_eq!(found.is_reversed, is_reversed);
        }
    }
}

/// Where an arrow that is launched straight down the range is after 18 m, m to the right.
fn strays(setup: &Setup) -> f64 {
    let mut flight = rig(setup)
        .launch(DVec3::ZERO, DVec3::NEG_Z, 1.0, 0.0)
        .unwrap();
    let arrival = flight.fly_to(DVec3::NEG_Z * 18.0, DVec3::Z, &DVec3::ZERO);
    arrival.unwrap().unwrap().tip.x
}

#[test]
fn spine_steers_the_arrow_of_any_bow_unless_its_loose_is_clean() {
    for (mut setup, least) in [
        (Setup::longbow(), 0.02),
        (Setup::recurve(), 0.02),
        (Setup::compound(), 0.002),
    ] {
        let matched = strays(&setup);
        // A thousandth of the distance is under half a ring at any distance.
        near(matched, 0.0, 0.018);
        setup.arrow.spine *= 2.0;
        assert!((strays(&setup) - matched).abs() > least, "{setup:?}");
        let mut measured = setup;
        measured.bow.speed = Some(60.0);
        setup.bow.release = Some(Release::clean(setup.bow.kind));
        // Only the roll that its vanes give it is not the same to both sides.
        near(strays(&setup), 0.0, 2e-4);
        near(strays(&measured), 0.0, 2e-4);
    }
}

/// In a jig its tail goes straight through where the riser would be. A riser only pushes, and
/// only away from itself. So it sends the tail away, which turns the tip towards it.
#[test]
fn a_tail_that_strikes_the_riser_is_stopped_there_and_deflected() {
    for (hand, towards_the_riser) in [(Hand::Right, 1.0), (Hand::Left, -1.0)] {
        let [(struck, after_a_blow), (through, unhindered)] = [false, true].map(|is_a_jig| {
            let mut setup = target(40.0, 28.0, 1100.0);
            release(&mut setup).hand = hand;
            release(&mut setup).is_a_jig = is_a_jig;
            let moments = rig(&setup).loose_moments(1.0, 100).unwrap();
            let [.., before, last] = &moments[..] else {
                unreachable!()
            };
            let nock_speed = (last.shaft[0].x - before.shaft[0].x) / (last.time - before.time);
            let found = tune(&setup);
            (
                found.clearance,
                [found.yaw_rate, nock_speed].map(|x| x * towards_the_riser),
            )
        });
        assert!(through < -0.004, "{through}");
        assert!((-0.002..0.0).contains(&struck), "{struck}");
        assert!(
            after_a_blow[0] > unhindered[0] + 1.0,
            "{after_a_blow:?} {unhindered:?}"
        );
        assert!(
            after_a_blow[1] < unhindered[1],
            "{after_a_blow:?} {unhindered:?}"
        );
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_bow_that_was_stored_with_its_amo_draw_has_that_draw() {
    let mut stored = serde_json::to_value(Setup::recurve()).unwrap();
    stored["bow"]["amo_draw_length"] = (30.0 * INCH).into();
    let read: Setup = serde_json::from_value(stored).unwrap();
    near(read.bow.draw_length, 28.25 * INCH, 1e-12);
}

#[test]
fn a_shaft_that_would_buckle_is_refused() {
    let refusal = Rig::new(&target(120.0, 30.0, 2500.0), &Conditions::default()).unwrap_err();
    assert_eq!(refusal, Error::Buckles(2500.0));
}

/// A pull that is in proportion to the draw is a spring, which takes a quarter of its period.
#[test]
fn a_longbows_arrow_is_on_the_string_for_a_quarter_of_a_cycle() {
    let mut setup = target(40.0, 28.0, 600.0);
    setup.bow.kind = BowKind::Longbow;
    let stroke = (28.0 - 1.75 - 8.75) * INCH;
    let quarter = std::f64::consts::FRAC_PI_2 * stroke / rig(&setup).launch_speed();
    near(tune(&setup).time_on_string, quarter, 5e-5);
}

#[test]
fn the_moments_run_from_full_draw_to_the_nock_at_the_button() {
    let moments = rig(&target(40.0, 28.0, 600.0))
        .loose_moments(1.0, 7)
        .unwrap();
    assert_eq!(moments.len(), 7);
    assert!(moments[0].shaft[0].abs_diff_eq(DVec2::new(0.0, -26.25 * INCH), 1e-9));
    near(moments[6].shaft[0].y, 0.0, 0.002);
    assert!(
        moments[2].shaft[0].x < -0.01,
        "the nock goes left off the fingers"
    );
}

#[test]
fn aiming_shooting_and_volleys_agree_on_a_flexible_loose() {
    for spine in [400.0, 900.0] {
        let rig = rig(&target(40.0, 28.0, spine));
        let range = level(50.0);
        let wind = steady(3.0, 270.0);
        let aim = rig.aim(&range, &wind, DVec2::new(0.1, 0.2)).unwrap();
        let shot = rig.shoot(&range, &wind, Loose::new(aim)).unwrap();
        assert!(
            shot.crossing()
                .unwrap()
                .abs_diff_eq(DVec2::new(0.1, 0.2), 1e-4)
        );
        let group = rig
            .volley(&range, &wind, &Volley::new(aim, 20), |_| {})
            .unwrap();
        assert!(
            group
                .mean()
                .unwrap()
                .abs_diff_eq(DVec2::new(0.1, 0.2), 1e-3)
        );
    }
}

#[test]
fn every_preset_is_tuned_and_as_fast_as_such_bows_are() {
    for (setup, fps) in [
        (Setup::longbow(), 150.0..175.0),
        (Setup::recurve(), 160.0..185.0),
        (Setup::compound(), 230.0..270.0),
        (Setup::olympic(), 185.0..205.0),
        (Setup::barebow(), 170.0..190.0),
        (Setup::hunter(), 275.0..300.0),
    ] {
        assert_eq!(tune(&setup).verdict, Verdict::Matched);
        assert!(tune(&setup).clearance > 0.0);
        assert!(fps.contains(&(rig(&setup).launch_speed() / FOOT)));
    }
}

/// With an arrow of so many grains, in feet a second.
fn fps(mut setup: Setup, grains: f64) -> f64 {
    setup.arrow.shaft += grains * GRAIN - rig(&setup).arrow().mass();
    rig(&setup).launch_speed() / FOOT
}

/// Pull (N), stroke (m) and energy (J), of four recurves, at second hand from Tuyn and Kooi.
#[test]
fn recurves_store_the_energy_that_was_measured() {
    for (pull, stroke, energy) in [
        (170.5, 0.43, 42.6),
        (170.0, 0.509, 50.3),
        (178.0, 0.44, 45.6),
        (130.0, 0.429, 33.2),
    ] {
        let mut setup = Setup::default();
        setup.bow.draw_weight = pull;
        setup.bow.draw_length = setup.bow.brace_height + stroke;
        setup.bow.virtual_mass = Some(0.0);
        let rig = rig(&setup);
        near(
            0.5 * rig.arrow().mass() * rig.launch_speed().powi(2),
            energy,
            0.04 * energy,
        );
    }
}

/// Karger and others measured 0.10 to 0.18 m/s for each metre, at 45 to 67 m/s.
#[test]
fn arrows_lose_speed_as_measured_ones_do() {
    for setup in [Setup::longbow(), Setup::recurve()] {
        let rig = rig(&setup);
        let mut flight = rig.launch(DVec3::ZERO, DVec3::NEG_Z, 1.0, 0.0).unwrap();
        let pose = flight
            .fly_to(DVec3::NEG_Z * 20.0, DVec3::Z, &DVec3::ZERO)
            .unwrap()
            .unwrap();
        assert!((0.10..0.18).contains(&((rig.launch_speed() + pose.velocity.z) / 20.0)));
    }
}

/// A radar had a compound lose 24 fps when 93 gr was added.
#[test]
fn a_measured_speed_follows_the_arrows_mass() {
    let mut setup = Setup::compound();
    setup.bow.speed = Some(306.5 * FOOT);
    near(fps(setup, 547.6), 306.5, 1e-9);
    setup.bow.speed_with = Some(454.6 * GRAIN);
    near(fps(setup, 454.6), 306.5, 1e-6);
    near(fps(setup, 547.6), 306.5 - 24.0, 1.0);
}

#[test]
fn a_compound_makes_its_rating_and_loses_ten_feet_a_second_for_an_inch() {
    let mut setup = Setup::hunter();
    setup.bow.draw_weight = 70.0 * POUND;
    setup.bow.draw_length = 30.0 * INCH - BowSpec::AMO_ALLOWANCE;
    near(fps(setup, 350.0), 335.0, 1e-6);
    setup.bow.draw_length = 28.0 * INCH - BowSpec::AMO_ALLOWANCE;
    near(fps(setup, 350.0), 315.0, 1.0);
}

/// A chronograph gave 163 and 150 fps for two wooden bows. One virtual mass serves for both.
#[test]
fn self_bows_have_the_speeds_that_were_measured() {
    for (pounds, measured) in [(50.0, 163.0), (43.0, 150.0)] {
        let mut setup = Setup::longbow();
        setup.bow.draw_weight = pounds * POUND;
        setup.bow.draw_length = 28.0 * INCH - BowSpec::AMO_ALLOWANCE;
        setup.bow.virtual_mass = Some(0.02);
        near(fps(setup, 400.0), measured, 2.0);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The distant root is under half as stiff as the chart's shaft, which has 1.1 lb for each of
    /// the bow's at 28 in.
    #[test]
    fn however_the_rest_is_set_the_matched_spine_is_not_a_distant_root(
        pounds in 30.0..70.0,
        has_a_button: bool,
        stiffness in 200.0..1e4,
        preload in 0.0..10.0,
        centre_shot in -0.003..0.02,
    ) {
        let chart = 1.1 * pounds;
        let mut setup = wooden(pounds, 28.0, chart);
        if has_a_button {
            release(&mut setup).rest = Rest::Button;
        }
        release(&mut setup).button_stiffness = stiffness;
        release(&mut setup).button_preload = preload;
        release(&mut setup).centre_shot = Some(centre_shot);
        if let Some(spine) = tune(&setup).matched_spine {
            prop_assert!(SPINE_TIMES_POUNDS / spine > 0.65 * chart, "{spine}");
        }
        setup.arrow.spine = SPINE_TIMES_POUNDS / (0.5 * chart);
        if let Ok(rig) = Rig::new(&setup, &Conditions::default()) {
            prop_assert_eq!(rig.tune(18.0).unwrap().verdict, Verdict::Weak);
        }
    }

    #[test]
    fn any_loose_within_the_limits_gives_a_flight_or_a_refusal(
        spine in 50.0..3000.0,
        inches in 10.0..40.0,
        pounds in 3.0..220.0,
        stiffness in 0.0..1e4,
        preload in 0.0..50.0,
        centre_shot in -0.005..0.02,
        draw in 0.0..1.0,
    ) {
        let mut setup = target(pounds, 28.0, spine);
        setup.arrow.length = inches * INCH;
        release(&mut setup).button_stiffness = stiffness;
        release(&mut setup).button_preload = preload;
        release(&mut setup).centre_shot = Some(centre_shot);
        if let Ok(rig) = Rig::new(&setup, &Conditions::default()) {
            let mut flight = rig.launch(DVec3::ZERO, DVec3::NEG_Z, draw, 0.0).unwrap();
            prop_assert!(flight.pose().velocity.length() < 1.2 * rig.launch_speed());
            flight.step(0.2, &DVec3::ZERO, &()).unwrap();
            prop_assert!(flight.pose().tip.is_finite() && flight.bend(0.0).length() < setup.arrow.length);
        }
    }
}
