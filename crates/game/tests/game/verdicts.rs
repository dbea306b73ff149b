//! The few words after a shot name the cause that the shot was given.

use super::*;
use {Fault::*, Praise::*};

fn shot(rules: &Rules, attempt: Attempt) -> Played {
    let contest = Contest::new(rules.clone()).unwrap();
    let kit = Kit::new(&contest, Role::You, contest.nocked()).unwrap();
    kit.play(&contest, attempt).unwrap()
}

fn verdict(rules: &Rules, attempt: Attempt) -> (Option<Praise>, Option<Fault>) {
    let verdict = Verdict::of(&shot(rules, attempt), &rules.venue);
    (verdict.praise, verdict.fault)
}

#[test]
fn each_way_to_shoot_in_a_steady_wind_has_its_own_words() {
    let rules = in_a_steady_wind(6.0).practice(1);
    let held = |hold: DVec2| Attempt::steady(hold, 0.0);
    let best = -shot(&rules, held(DVec2::ZERO)).record.spot().unwrap();
    let swayed = |hold, sway| Attempt {
        sway,
        ..held(hold + sway)
    };
    for (attempt, praise, fault) in [
        (held(best), Some(GoodRead), None),
        (held(0.3 * best), None, Some(TooLittle)),
        (held(2.0 * best), None, Some(TooMuch)),
        (held(-best), None, Some(WrongSide)),
        (held(best + DVec2::Y * 0.2), Some(GoodLine), Some(High)),
        (swayed(best, DVec2::X * 0.2), Some(GoodRead), Some(Swayed)),
        (swayed(DVec2::ZERO, best), Some(GoodRead), None),
        (
            Attempt {
                draw: 0.97,
                ..held(best)
            },
            Some(GoodRead),
            Some(Snatched),
        ),
    ] {
        assert_eq!(verdict(&rules, attempt), (praise, fault), "{attempt:?}");
    }
    let calm = calm().practice(1);
    assert_eq!(verdict(&calm, held(DVec2::ZERO)), (Some(GoodAim), None));
    assert_eq!(verdict(&calm, held(DVec2::X * -0.2)), (None, Some(Left)));
}

#[test]
fn a_hold_that_is_right_on_average_is_let_down_only_by_gusts_and_lulls() {
    let overrides = Overrides {
        gusty: Some(true),
        distance: Some(70.0),
        ..in_a_steady_wind(5.0)
    };
    let rules = overrides.practice(1);
    let times = (0..200).map(|arrow| 7.0 * f64::from(arrow));
    let spot = |time| {
        shot(&rules, Attempt::steady(DVec2::ZERO, time))
            .record
            .spot()
            .unwrap()
    };
    let usual = times.clone().map(spot).sum::<DVec2>() / 200.0;
    let mut wide = 0;
    for time in times {
        let off = spot(time) - usual;
        if off.x.abs() > 0.13 && off.x.abs() > 2.0 * off.y.abs() {
            let (_, fault) = verdict(&rules, Attempt::steady(-usual, time));
            assert_eq!(fault, Some(if off.x > 0.0 { Gust } else { Lull }));
            wide += 1;
        }
    }
    assert!(wide >= 10, "{wide}");
}

#[test]
fn at_a_station_a_solution_is_praised_and_a_miss_is_explained() {
    for station in Station::all() {
        let mut play = play(Rules::at(station, Sway::Off));
        play.command(Command::Nock(station.solution.arrow.clone()));
        if let Some(distance) = station.solution.sight {
            play.command(Command::Sight(distance));
        }
        for (shot, aside) in station
            .solution
            .shots
            .iter()
            .copied()
            .zip([0.0, 0.4 * station.view])
        {
            let hold = DVec2::new(shot[0] + aside, shot[1]);
            play.command(Command::Typed {
                hold,
                wait: shot[2],
            });
            let now = play.snapshot();
            let played = now.last.unwrap();
            let verdict = Verdict::of(played, &now.contest.rules().venue);
            let is_best = played.record.score == Station::BEST;
            assert_eq!(verdict.fault.is_none(), is_best, "{}", station.name);
            assert!(verdict.praise.is_some() || !is_best, "{}", station.name);
            play.command(Command::Skip);
            play.command(Command::Skip);
        }
    }
}
